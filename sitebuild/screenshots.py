"""Makes the README's screenshots, by playing the sample party in a phone-sized browser."""

from pathlib import Path

from playwright.sync_api import Page, sync_playwright

from sitebuild.chromium import PHONE, launch_options
from sitebuild.pages import Pages
from sitebuild.tools import ROOT

FOLDER = ROOT / "docs" / "screenshots"
# A campaign takes its seed from here, so the pictures come out the same each time.
SAME_DICE = "let n = 0; crypto.getRandomValues = bytes => bytes.map(() => (++n * 37) % 256)"


def tap(page: Page, *names: str) -> None:
    for name in names:
        sheet = page.locator("dialog[open]")
        (sheet if sheet.count() else page).get_by_role("button", name=name).last.click()
        page.wait_for_timeout(500)
        page.wait_for_selector("html:not([data-busy])", state="attached")


def take_screenshots(site: Path) -> None:
    FOLDER.mkdir(exist_ok=True)
    with Pages(site) as pages, sync_playwright() as playwright:
        browser = playwright.chromium.launch(**launch_options())
        page = browser.new_page(**PHONE, device_scale_factor=2, reduced_motion="reduce")
        page.add_init_script(SAME_DICE)
        page.goto(pages.url)
        page.wait_for_selector("html[data-ready][data-offline]", state="attached")
        tap(page, "Try a sample party", "Travel on", "More ways to pass time", "Pass 4 hours")
        page.get_by_text("to pass").first.wait_for(state="attached")
        page.screenshot(path=FOLDER / "table.png")

        tap(page, "Prep")
        page.wait_for_selector("[data-forecast]")
        page.wait_for_timeout(3000)
        page.screenshot(path=FOLDER / "journey.png")

        page.emulate_media(color_scheme="dark")
        page.get_by_role("button", name="Back", exact=True).click()
        tap(page, "The Sunken Bell", "Enter 3", "Timer", "Torch", "Pass 10 minutes", "Timer", "Boost Trait")
        page.get_by_role("checkbox", name="Brannoch").check()
        tap(page, "Start it", "Pass 1 round")
        page.screenshot(path=FOLDER / "delve.png")
