"""Every screen and sheet can be read, reached and tapped, whatever the device."""

import pytest
from playwright.sync_api import expect

from tests.browser.game_master import GameMaster, settle

# The taps that lead from the table to each sheet. A name that ends in "…" is the start of one.
SHEETS = (
    ["Scene: …"],
    ["Add a character"],
    ["More ways to pass time"],
    ["More ways to pass time", "Make camp"],
    ["Kestrel"],
    ["Kestrel", "Edit sheet"],
    ["Kestrel", "Same as the others"],
    ["Party"],
    ["Party", "After the fight"],
    ["Hazard"],
    ["Hazard", "Fall"],
    ["Hazard", "Your own trap"],
    ["Plan"],
    ["Log"],
    ["Menu"],
    *(["Menu", item] for item in ("For the players", "Rules reference", "House rules", "Campaigns", "About")),
)
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], .prompt-rows")]
  .filter(each => each.scrollWidth > Math.min(each.clientWidth, screen.width) + 1)
  .map(each => each.id || each.tagName)"""
# A switch is tapped by its label, and a card's name by the card's whole face.
TOO_SMALL = """() => [...document.querySelectorAll("button, a, select, summary, input:not([type=hidden])")]
  .filter(each => each.checkVisibility({visibilityProperty: true}))
  .map(each => each.closest(".switch, .face") ?? each)
  .filter(each => Math.min(each.getBoundingClientRect().width, each.getBoundingClientRect().height) < 43.5)
  .map(each => each.outerHTML.slice(0, 120))"""


def screens(page):
    """Shows each in turn, with a party in plenty of trouble, and yields its name."""
    gm = GameMaster(page)
    yield "first screen"
    gm.tap("Start your own")
    yield "new campaign"
    gm.tap("Close")
    gm.tap("Try a sample party")
    gm.pass_time("4 hours")
    for tile in ("Burning room", "Pit trap"):
        gm.tap("Hazard")
        gm.tap(tile)
        gm.tap("", ".sheet-foot", exact=False)
    yield "table"
    for taps in SHEETS:
        for name in taps:
            gm.tap(name.removesuffix("…"), exact=not name.endswith("…"))
        page.locator("dialog[open] details").evaluate_all("all => all.slice(0, 3).forEach(each => each.open = true)")
        yield " > ".join(taps)
        gm.tap("Close")
    gm.tap("Menu")
    gm.tap("Dice and display")
    gm.tick("The table")
    gm.tap("Save")
    gm.pass_time("1 round")
    gm.tap("Fail", ".prompt")
    yield "prompt"


def test_axe_finds_nothing_light_or_dark(page, axe):
    found = []
    for name in screens(page):
        for scheme in ("light", "dark"):
            page.emulate_media(color_scheme=scheme)
            found += [f"{name}, {scheme}: {violation}" for violation in axe(page)]
    assert found == []


@pytest.mark.parametrize(
    ("width", "height", "text"), [(320, 568, 100), (360, 740, 200), (740, 360, 100), (820, 1180, 100)]
)
def test_nothing_scrolls_sideways_and_targets_are_large_enough(new_device, visit, width, height, text):
    size = {"width": width, "height": height}
    page = visit(new_device(viewport=size, screen=size).new_page())
    page.add_style_tag(content=f":root {{ font-size: {text}% }}")
    found = [f"{name}: {each}" for name in screens(page) for each in page.evaluate(SIDEWAYS) + page.evaluate(TOO_SMALL)]
    assert found == []


def test_six_healthy_characters_fit_one_screen(page):
    gm = GameMaster(page)
    gm.tap("Try a sample party")
    for name in ("Garrow", "Wren"):
        gm.tap("Add a character")
        page.keyboard.type(name)
        gm.tap("Add")
    page.evaluate("scrollTo(0, 0)")
    last = gm.card("Wren").bounding_box()
    assert last["y"] + last["height"] <= page.locator("#dock").bounding_box()["y"]


def test_a_trek_can_be_run_by_keyboard_alone(page):
    def reach(name, key="Enter"):
        for _ in range(80):
            focused = page.evaluate("(e = document.activeElement).ariaLabel ?? (e.closest('label') ?? e).textContent")
            if page.evaluate("document.activeElement !== document.body") and focused.strip().startswith(name):
                page.keyboard.press(key)
                return settle(page)
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    reach("Start your own")
    reach("The app", "ArrowRight")
    reach("Start")
    reach("Add a character")
    page.keyboard.type("Mira\n")
    settle(page)
    reach("Scene")
    reach("Blizzard")
    reach("Pass 4 hours")
    reach("Mira: what the dice show", "2")
    page.keyboard.press("Enter")
    settle(page)
    reach("Accept")
    expect(page.locator("[data-card]")).to_contain_text("Fatigued")
    reach("Pass 1 hour")
    expect(page.get_by_role("button", name="Pass 1 hour")).to_be_focused()
    reach("Mira")
    page.keyboard.press("Escape")
    expect(page.locator("dialog[open]")).to_have_count(0)
