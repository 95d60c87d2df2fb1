"""A GM in 1.0.0, and the campaigns that they leave half done."""

import json
import re

OWN_HAZARDS = {"Route": "Scree slope", "Chimera": "Widow's tea"}
POST = """op => {
  const form = document.body.appendChild(document.createElement("form"));
  form.requestSubmit(form.appendChild(Object.assign(document.createElement("button"), {name: "op", value: op})));
  form.remove();
}"""


class FirstRelease:
    """A GM in 1.0.0. It shares nothing with `GameMaster`, which follows today's screens."""

    def __init__(self, page):
        self.page, self.screen = page, page.locator("dialog[open], body:not(:has(dialog[open]))")
        self.clock, self.cards, self.rows = map(page.locator, ("[data-clock]", "[data-card]", "[data-row]"))
        page.goto("./")
        page.wait_for_selector("html[data-offline]", state="attached")

    def tap(self, *names, within=""):
        for name in names:
            self.page.evaluate("skippedMs += 1000")
            scope, start = self.screen.locator(within or ":scope"), re.escape(name.removesuffix("…"))
            scope.get_by_role("button", name=re.compile(f"^{start}" + ("" if "…" in name else "$"))).first.click()
            self._settle()
        return self

    def post(self, op):
        self.page.evaluate(POST, op)
        self._settle()

    def do(self, command, **fields):
        before = self.page.inner_text("#dock")
        self.post(f"commands.do {json.dumps({'do': command, **fields})}")
        assert self.page.inner_text("#dock") != before, command

    def _settle(self):
        self.page.wait_for_selector("html:not([data-busy])", state="attached")

    def begin(self, name, rules="savage"):
        self.post(f"start.sample {rules}")
        self.tap("Menu", "Campaigns", "Rename, copy or delete Sample party")
        self.screen.get_by_role("textbox", name="Name").fill(name)
        self.tap("Rename", "Close")
        self.do("set_preferences", dice="table")

    def keep_hazard(self, tile, name):
        self.tap("Hazard", tile, "Save as mine")
        self.screen.get_by_role("textbox", name="Name").fill(name)
        self.tap("Save", "Close")

    def answer(self, **labels):
        for name, each in labels.items():
            self.tap(*each, within=f'[data-row="{name}"]')

    def switch_to(self, name):
        self.tap("Menu", "Campaigns", f"{name}…")

    def pass_time(self, length):
        self.tap(f"Pass {length}…")

    def undo(self):
        self.tap("Undo…")

    def redo(self):
        self.tap("Redo…")

    def journal(self):
        with self.page.expect_download() as download:
            self.post("journal.export")
        return download.value.path().read_text(encoding="utf-8")

    def hazards(self):
        names = self.tap("Hazard").screen.locator(".tiles button").all_inner_texts()
        self.tap("Close")
        return names


def play(old):
    """Leave each campaign in the middle of something, with the roll's on the screen."""
    old.begin("Route")
    old.keep_hazard("Fall", OWN_HAZARDS["Route"])
    legs = [{"hours": 2}, {"hours": 9, "changes": {"temperature_f": 10, "altitude_ft": 6000}}]
    old.do("travel", legs=[*legs, {"days": 1, "changes": {"temperature_f": 60}}], halt=True)
    old.answer(Kestrel=["Crit"])
    old.tap("The rest passed", "Stop here")

    old.begin("Camp")
    old.do("set_scene", food="half")
    old.do("make_camp", hours=10, refuge=False, halt=True)
    old.answer(Kestrel=["Crit"])
    old.tap("The rest passed", "Stop here")

    old.begin("Rescue")
    old.do("set_scene", temperature_f=-30)
    old.do("set_fatigue", who="Kestrel", count=3, cause="cold")
    old.tap("Get to warmth", within='[data-card="Kestrel"]')
    old.do("pass_time", minutes=10)

    old.begin("Chimera", "chimera")
    old.keep_hazard("Poison", OWN_HAZARDS["Chimera"])
    old.tap("Hazard", OWN_HAZARDS["Chimera"], "Spring it…", "The rest passed")
    for name in ("Wren", "Garrow"):
        old.do("add_character", name=name)

    old.begin("Roll")
    old.tap("Pass 1 hour…", "Pass 4 hours…")
    old.answer(Kestrel=["Crit"], Brannoch=["Fail"])
