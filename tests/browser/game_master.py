"""A GM with a phone, who taps what is on the screen. What the tests know of the markup belongs here."""

import json
import re

from playwright.sync_api import expect

from benchmarks.table import POST
from sitebuild.tools import NODE_MODULES
from tests.browser.storage import Storage

AXE = NODE_MODULES / "axe-core" / "axe.min.js"
# The shell knows a double tap by the clicks' own times. Adding to those spares the tests a real wait between taps.
SKIPPED_TIME = """
window.skippedMs = 0;
addEventListener("click", tap => Object.defineProperty(tap, "timeStamp", {value: tap.timeStamp + skippedMs}), true);
"""
STILL_WORKING = "[data-preview]:empty, form progress, .picture:not([data-forecast])"
BLIZZARD = {"follow": True, "night": {"refuge": True, "temperature_f": -25}}
FINISH_ANIMATIONS = "document.getAnimations().forEach(a => a.effect.getTiming().iterations < Infinity && a.finish())"


class GameMaster:
    """One tab. Names are matched whole, or by their start if they end in "…"."""

    def __init__(self, page):
        self.page, self.device, self.storage = page, page.context, Storage(page)
        self.table, self.dock, self.sheet = page.locator("#table"), page.locator("#dock"), page.locator("dialog[open]")
        self.screen = page.locator("dialog[open], body:not(:has(dialog[open]))")
        self.cards, self.fixtures = page.locator("[data-card]"), page.locator("[data-fixture]")
        self.clock, self.scene = page.locator("[data-clock]").first, page.locator(".weather").first
        self.title, self.journal_beside = page.locator("h1"), page.locator("aside[aria-label=Journal]")
        self.prompt, self.rows = page.locator(".prompt"), page.locator("[data-row]")
        self.toast, self.working = page.locator("#toast"), page.locator("#working")
        self.banners, self.preview = page.locator("#banners > .banner"), self.sheet.locator("[data-preview]")
        self.tiles = self.sheet.locator(".tiles button:visible")
        self.forecast, self.remedies = page.locator("[data-forecast]"), page.locator("[data-remedies]")
        self.charts = page.locator("[data-outlook] svg")
        self.players_view = page.locator("#players")

    # Coming and going

    def open(self, url="./"):
        """Load the app, or load it again, and wait until Python answers."""
        self.page.goto(url)
        return self.settle()

    def another_tab(self):
        return GameMaster(self.device.new_page()).open()

    def wait_for(self, selector):
        # Playwright's own wait looks only twice a second, after its first few tries.
        self.page.wait_for_function("selector => !!document.querySelector(selector)", arg=selector, polling=10)
        return self

    def settle(self):
        """Wait until Python is up, and every tap has been answered, stored and shown."""
        return self.wait_for("html[data-ready]:not([data-busy])")

    def wait_until_kept_offline(self):
        return self.wait_for("html[data-offline]")

    def wait_for_odds(self):
        """Wait for start-up's last request, which fills in the cards' odds."""
        expect(self.cards.first).to_contain_text("% to pass")
        return self

    def wait_for_preview(self):
        """Wait until the open sheet has worked out whatever it previews."""
        self.wait_for(f"body:not(:has(dialog[open] :is({STILL_WORKING})))")

    def clear_cache(self):
        """Empty the browser's own cache, which isn't the service worker's."""
        self.device.new_cdp_session(self.page).send("Network.clearBrowserCache")
        return self

    def return_to_tab(self):
        self.page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")

    # Finding things

    def button(self, name, within=None):
        start = re.compile("^" + re.escape(name.removesuffix("…")))
        return (
            (within or self.screen).get_by_role("button", name=start if name.endswith("…") else name, exact=True).first
        )

    def field(self, name):
        return self.sheet.locator(f"[name='{name}']")

    def fault(self, field):
        return self.sheet.locator(f"[data-fault='{field}']")

    def card(self, name):
        return self.page.locator(f'[data-card="{name}"]')

    def row(self, name):
        return self.page.locator(f'[data-row="{name}"]')

    def banner(self, name):
        return self.page.locator(f"#{name}")

    @property
    def file_field(self):
        return self.sheet.locator("input[type=file]")

    @property
    def main_button(self):
        return self.sheet.locator(".sheet-foot .primary")

    # Reading

    @property
    def time(self):
        return _tidied(self.clock.text_content())

    @property
    def party(self):
        """Return the cards' words, without the odds, which are filled in a moment after start-up."""
        return [_tidied(re.sub(r"· \S+ to pass", "", text)) for text in self.cards.all_text_contents()]

    def violations(self):
        """Return what axe finds against the screen, in the dark scheme and the light."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text(encoding="utf-8"))
        found = []
        for scheme in ("dark", "light"):
            self.page.emulate_media(color_scheme=scheme)
            # Contrast can't be judged halfway through a fade.
            self.page.evaluate(FINISH_ANIMATIONS)
            for rule in self.page.evaluate("axe.run({resultTypes: ['violations']}).then(result => result.violations)"):
                found += [f"{scheme}, {rule['id']}: {node['html']}: {node['failureSummary']}" for node in rule["nodes"]]
        return found

    # Tapping

    def press(self, control):
        """Tap a locator, too long after the last tap to make a double one, and don't wait for the answer."""
        self.page.evaluate("skippedMs += 1000")
        control.click()

    def tap(self, *buttons, within=None):
        """Tap each button in turn, given its name or its locator, and wait for each answer."""
        for button in buttons:
            self.press(self.button(button, within) if isinstance(button, str) else button)
            self.settle()
        return self

    def post(self, op):
        """Post an op as a button would, to get somewhere that isn't what the test is about."""
        self.page.evaluate(POST, op)
        return self.settle()

    def do(self, command, **fields):
        return self.post(f"commands.do {json.dumps({'do': command, **fields})}")

    def tick(self, name):
        """Tap a chip or a switch."""
        radio, checkbox = (self.screen.get_by_role(role, name=name, exact=True) for role in ("radio", "checkbox"))
        self.press(radio.or_(checkbox).or_(self.screen.get_by_role("switch", name=name)).first)

    def unfold(self, summary="More"):
        self.press(self.sheet.locator("summary", has_text=re.compile(f"^{re.escape(summary)}")))

    def tap_to_reload(self, name, within=None):
        with self.page.expect_navigation():
            self.press(self.button(name, within))
        return self.settle()

    def download(self, name, within=None):
        """Return the path of the file that this button gives."""
        with self.page.expect_download() as download:
            self.press(self.button(name, within))
        return download.value.path()

    def choose(self, *texts):
        """Choose files with these contents."""
        files = [{"name": "chosen.json", "mimeType": "application/json", "buffer": text.encode()} for text in texts]
        self.file_field.set_input_files(files)
        self.settle()

    # Common moves

    def start_sample(self):
        """Open the sample party, and take it off its journey and into a blizzard, where every day is the same."""
        self.tap("Try a sample party")
        expect(self.cards).to_have_count(4)
        return self.into_a_blizzard()

    def into_a_blizzard(self):
        self.do("end_journey").do("stop_supplies")
        return self.do("set_scene", temperature_f=-10, sky="snow", altitude_ft=0, acclimated=False, routine=BLIZZARD)

    def pass_time(self, length):
        """Tap a length of time: on the time bar if it is there, or else in the sheet behind it."""
        if not self.button(f"Pass {length}…").is_visible():
            self.tap("More ways to pass time")
        return self.tap(f"Pass {length}…")

    def pass_an_hour(self):
        """Return the clock's new reading."""
        before = self.time
        assert self.pass_time("1 hour").time != before
        return self.time

    def undo(self):
        return self.tap("Undo…")

    def redo(self):
        return self.tap("Redo…")

    def switch_to(self, campaign):
        return self.tap("Menu", "Campaigns", f"{campaign}…")

    def journal(self):
        """Return the journal, as it is exported."""
        file = self.tap(self.dock.locator("nav button").last).download("Markdown")
        self.tap("Close")
        return file.read_text(encoding="utf-8")

    def hazards(self):
        """Return the names on the picker's tiles."""
        names = self.tap("Hazard").tiles.all_inner_texts()
        self.tap("Close")
        return names

    def open_scene(self):
        return self.tap("Scene:…")

    def choose_preset(self, name):
        return self.open_scene().tap(name, "Set the scene")

    def open_add(self):
        """Open the sheet that adds a character, which is on the table while there are none."""
        return self.tap("Party", "Add a character") if self.cards.count() else self.tap("Add a character")

    def add_character(self, name):
        self.open_add()
        self.page.keyboard.type(name)
        return self.tap("Add")

    def spring(self, tile):
        return self.tap("Hazard", tile, self.main_button)

    def use_the_tables_dice(self):
        self.tap("Menu", "Dice and display").tick("The table")
        return self.tap("Save")

    def reach_a_question(self):
        """Pass time until the table is asked for a roll, and return the clock's reading."""
        self.use_the_tables_dice().pass_time("4 hours")
        expect(self.rows.first).to_be_visible()
        return self.time

    def restore(self, file):
        self.tap("Restore a backup").file_field.set_input_files(file)
        return self.tap("Restore")

    def rescue(self, within):
        """Return the path of the rescue file that this banner, or the table, offers."""
        return self.download("Save to a file", within)


def _tidied(text):
    return " ".join(text.split())
