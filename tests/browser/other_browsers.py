"""The main journey in Firefox and WebKit. They need programs of their own, so: `python build.py browsers`."""

import os
import shutil
import subprocess

import pytest
from selenium import webdriver
from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.support.wait import WebDriverWait


def program(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    assert found, f"{names[0]} isn't on the PATH: see docs/hosting.md"
    return found


@pytest.fixture
def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = program("firefox-esr", "firefox")
    options.add_argument("-headless")
    with webdriver.Firefox(options, webdriver.FirefoxService(program("geckodriver"))) as driver:
        yield driver


@pytest.fixture
def webkit():
    with subprocess.Popen([program("Xvfb"), "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            service = webdriver.WebKitGTKService(program("WebKitWebDriver"), env=os.environ | display)
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as driver:
                yield driver
        finally:
            screen.terminate()


class Table:
    def __init__(self, driver):
        self.driver = driver
        self.until = WebDriverWait(driver, 90, 0.1, [StaleElementReferenceException]).until

    def find(self, selector):
        return self.until(lambda driver: driver.find_element("css selector", selector), selector)

    def open(self, url):
        self.driver.get(url)
        self.find("html[data-ready]")

    def tap(self, name):
        def press(driver):
            buttons = driver.find_elements(
                "xpath", f'//button[normalize-space()="{name}" or starts-with(@aria-label, "{name}")]'
            )
            button = next((each for each in buttons if each.is_displayed()), None)
            return button and (button.click() or True)

        self.until(press, name)
        self.find("html:not([data-busy])")

    def shows(self, selector, text):
        self.until(lambda _: text in self.find(selector).get_attribute("textContent"), f"{text} in {selector}")


@pytest.mark.parametrize("engine", ["firefox", "webkit"])
def test_the_main_journey(engine, server, request):
    table = Table(request.getfixturevalue(engine))
    table.driver.set_window_size(500, 900)
    table.open(server.url)
    table.tap("Try a sample party")
    table.shows("[data-card]", "%")
    table.tap("More ways to pass time")
    table.tap("Pass 4 hours")
    table.shows("[data-clock]", "12:00")
    table.tap("Undo")
    table.shows("[data-clock]", "08:00")

    table.tap("Party")
    table.tap("Add a character")
    table.find("dialog[open] [name=name]").send_keys("Wren")
    table.tap("Add")
    table.find("[data-card=Wren]")
    table.tap("Pass 1 hour")
    table.tap("Journal")
    table.shows("dialog[open]", "Wren")
    table.driver.back()
    table.until(lambda driver: not driver.find_elements("css selector", "dialog[open]"))

    table.find("html[data-offline]")
    server.is_up = False
    table.open(server.url + "?again")
    table.find("[data-card=Wren]")
    table.tap("Pass 1 hour")
    table.shows("[data-clock]", "10:00")
