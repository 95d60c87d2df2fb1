"""Every screen and sheet can be read, reached and tapped, whatever the device."""

from playwright.sync_api import expect

from sitebuild.chromium import PHONE
from tests.browser.game_master import FINISH_ANIMATIONS

# The taps that lead from the table to each sheet.
SHEETS = (
    ["Scene:…"],
    ["Party", "Add a character"],
    ["More ways to pass time"],
    ["Day 1…"],
    ["More ways to pass time", "Camp"],
    ["Kestrel"],
    ["Kestrel", "Edit sheet"],
    ["Kestrel", "Their own scene…"],
    ["Party"],
    ["Party", "After the fight"],
    ["Hazard"],
    ["Hazard", "Fall"],
    ["Hazard", "Your own trap"],
    ["Journal"],
    ["Menu"],
    *(
        ["Menu", item]
        for item in ("For the players", "Rules reference", "House rules", "End session", "Campaigns", "About")
    ),
)
# Each goes on from the last.
PREP = (
    ["Prep"],
    ["The weather, day by day"],
    ["Back", "The salt flats…"],
    ["Back", "The last cairn…"],
    ["Back", "Weather and orders…"],
    ["Back", "Back"],
)
DELVE = (
    ["Close", "Timer"],
    ["Protection"],
    ["Close", "Timer", "Your own…"],
    ["Close", "Timer", "Torch…", "Torch…"],
    ["Close", "Prep", "Back", "Paste a keyed document"],
    ["Back", "The Sunken Bell…"],
    ["3 · The vestry…"],
    ["Poison darts…"],
    ["Back", "Back", "Enter 3…", "Show players"],
)
# Width, height and the size of text in percent. The last is the one that the walk is made at.
SIZES = [
    (320, 568, 100),
    (360, 740, 200),
    (740, 360, 100),
    (820, 1180, 100),
    (1280, 760, 100),
    (*PHONE["viewport"].values(), 100),
]
WIDE = 768
LONG_NAME = "Sir Maximilian Featherstonehaugh-Cholmondeley the Third"
SIDEWAYS = """() => [document.documentElement, ...document.querySelectorAll("dialog[open], .prompt-rows")]
  .filter(each => each.scrollWidth > Math.min(each.clientWidth, screen.width) + 1)
  .map(each => each.id || each.tagName)"""
# A switch is tapped by its label, and a name by its whole row.
TOO_SMALL = """() => [...document.querySelectorAll("button, a, select, summary, input:not([type=hidden])")]
  .filter(each => each.checkVisibility({visibilityProperty: true}))
  .map(each => each.closest(".switch, .person") ?? each)
  .filter(each => Math.min(each.getBoundingClientRect().width, each.getBoundingClientRect().height) < 43.5)
  .map(each => each.outerHTML.slice(0, 120))"""
# Wherever it is scrolled to, its middle is covered or off the screen.
OUT_OF_REACH = """() => {
  const isOnTop = (button, block) => {
    button.scrollIntoView({block, inline: "nearest"});
    const {x, y, width, height} = button.getBoundingClientRect();
    return button.contains(document.elementFromPoint(x + width / 2, y + height / 2));
  };
  return [...(document.querySelector("dialog[open]") ?? document).querySelectorAll("button:enabled")]
    .filter(each => each.checkVisibility({visibilityProperty: true}))
    .filter(each => !["center", "end", "start"].some(block => isOnTop(each, block)))
    .map(each => each.outerHTML.slice(0, 120));
}"""
LAYOUT_FAULTS = {"scrolls sideways": SIDEWAYS, "too small": TOO_SMALL, "out of reach": OUT_OF_REACH}


def screens(gm):
    """Show each in turn, with a party in plenty of trouble, and yield its name."""
    yield "first screen"
    gm.tap("Start your own")
    yield "new campaign"
    gm.tap("Close", "Try a sample party", "Travel on")
    yield "on a journey"
    for taps in (*PREP, *DELVE):
        gm.tap(*taps).wait_for_preview()
        yield " > ".join(taps)
    gm.post("start.sample savage").into_a_blizzard().pass_time("4 hours")
    for tile in ("Burning room", "Pit trap"):
        gm.tap("Hazard", tile)
        yield tile
        gm.tap(gm.main_button)
    yield "table"
    for taps in SHEETS:
        gm.tap(*taps).wait_for_preview()
        gm.sheet.locator("details").evaluate_all("all => all.slice(0, 3).forEach(each => each.open = true)")
        yield " > ".join(taps)
        gm.tap("Close")
    gm.tap("Menu", "Dice and display").tick("The table")
    yield "Dice and display"
    gm.tap("Save").pass_time("1 round").tap("Fail", within=gm.prompt)
    yield "prompt"
    gm.post("start.sample chimera").tap("Party", "Count supplies", "Save").add_character(LONG_NAME)
    gm.tap("Party", "Bench Maud", "Split the party").tick("Dagny")
    gm.tap("Split", "Pell", "Wounds 4").unfold("By hand")
    gm.tap("Take damage").sheet.get_by_role("textbox").first.fill("9")
    gm.tap(gm.main_button, "Close", "Menu", "End session", "End session")
    yield "Chimera, split, with one down, between sessions"


def layout_faults(gm):
    """Yield what is wrong with the screen at each size."""
    for width, height, text in SIZES:
        gm.page.set_viewport_size({"width": width, "height": height})
        gm.page.evaluate(f"document.documentElement.style.fontSize = '{text}%'")
        if width >= WIDE and gm.cards.count():
            gm.journal_beside.wait_for(state="attached")
        gm.page.evaluate(FINISH_ANIMATIONS)
        for fault, find in LAYOUT_FAULTS.items():
            yield from (f"{width}×{height} at {text}%, {fault}: {each}" for each in gm.page.evaluate(find))
    gm.page.evaluate(
        "[document.documentElement, ...document.querySelectorAll('dialog')].forEach(e => e.scrollTo(0, 0))"
    )


def test_every_screen_passes_axe_light_and_dark_and_fits_every_size_with_large_targets(new_phone):
    gm = new_phone(reduced_motion="no-preference").open()
    found = [f"{name}, {each}" for name in screens(gm) for each in (*gm.violations(), *layout_faults(gm))]
    assert not found, "\n".join(found)


def test_six_characters_with_one_dying_fit_a_phone_with_no_scrolling(new_phone):
    gm = new_phone(viewport={"width": 390, "height": 844}).open().start_sample()
    gm.add_character("Garrow").add_character("Wren").pass_time("4 hours")
    gm.tap("Old Osk", "Fatigue 3", "Close").pass_time("1 day")
    expect(gm.card("Old Osk")).to_contain_text("Dies in")
    expect(gm.dock).to_contain_text("Drop the rest")
    last, latest = gm.card("Wren").bounding_box(), gm.button("Latest:…").bounding_box()
    assert last["y"] + last["height"] <= latest["y"] and latest["y"] + latest["height"] <= gm.dock.bounding_box()["y"]
    assert gm.page.evaluate("document.documentElement.scrollHeight") == 844


def test_on_a_tablet_a_sheet_stands_beside_the_party_which_stays_in_reach(new_phone):
    gm = new_phone(viewport={"width": 820, "height": 1180}).open().start_sample().tap("Kestrel")
    row = gm.card("Brannoch").bounding_box()
    assert row["x"] + row["width"] <= gm.sheet.bounding_box()["x"]
    gm.tap("Brannoch", within=gm.table)
    expect(gm.sheet.get_by_role("heading").first).to_have_text("Brannoch")
    gm.page.keyboard.press("Escape")
    expect(gm.sheet).to_have_count(0)

    gm.open_scene().field("temperature_f").fill("5")
    gm.page.set_viewport_size({"width": 390, "height": 844})
    gm.wait_for("dialog:modal").settle().tap("Set the scene")
    expect(gm.scene).to_contain_text("5\N{NO-BREAK SPACE}°F")


def test_a_trek_can_be_run_by_keyboard_alone(newcomer):
    gm, page = newcomer, newcomer.page

    def reach(name, key="Enter"):
        for _ in range(80):
            focused = page.evaluate("(e = document.activeElement).ariaLabel ?? (e.closest('label') ?? e).textContent")
            if page.evaluate("document.activeElement !== document.body") and focused.strip().startswith(name):
                page.keyboard.press(key)
                return gm.settle()
            page.keyboard.press("Tab")
        raise AssertionError(f"Tab never reaches {name}")

    reach("Start your own")
    reach("The app", "ArrowRight")
    reach("Start")
    reach("Add a character")
    page.keyboard.type("Mira\n")
    gm.settle()
    reach("Scene")
    reach("Blizzard")
    reach("Set the scene")
    reach("More ways")
    reach("Pass 4 hours")
    reach("Mira: what the dice show", "2")
    page.keyboard.press("Enter")
    gm.settle()
    reach("Accept")
    expect(gm.cards).to_contain_text("Fatigued")
    reach("Pass 1 hour")
    expect(gm.button("Pass 1 hour…")).to_be_focused()
    reach("Mira")
    page.keyboard.press("Escape")
    expect(gm.sheet).to_have_count(0)
