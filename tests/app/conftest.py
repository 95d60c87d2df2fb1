"""The app without a browser: a stand-in for the shell, which posts the page's own forms.

Given `--site`, as by `python build.py test`, whatever works in a test here must also work in that site's own Python.
"""

import json
from contextlib import contextmanager, nullcontext
from itertools import count, islice
from pathlib import Path
from unittest.mock import patch

import pytest
from bs4 import BeautifulSoup
from jinja2 import FileSystemLoader

from ordeal.formats import saves
from ordeal.model.ruleset import rule_set
from ordeal_web import jobs
from ordeal_web.app import App
from ordeal_web.protocol import FILE
from ordeal_web.storage import campaigns
from tests.app.moves import FOOT
from tests.app.replay import recording, replaying
from tests.engine.parties import IN_FIXED_WEATHER

TEMPLATES = Path(__file__).parents[2] / "templates"
RECORDS_A_PAGE = 50
FILE_PAGE = 5000
SHEET_REGIONS = {"asked": "sheet", "scene": "scenes", "time": "dock"}


class Tab:
    def __init__(self, app, records, entropy):
        self.app, self.records, self.entropy = app, records, entropy
        self.regions = {**app.first_screen(), "sheet": ""}
        self.stamp, self.open, self.watch, self.now, self.wide = "", "", [], 1_800_000_000_000, False
        self.response, self.read, self.slices, self.taps = {}, [], [], 0

    def another(self):
        """A second tab on the same device, or this one reloaded."""
        tab = Tab(self.app, self.records, self.entropy)
        tab.post("open")
        return tab

    def post(self, op, form=(), files=(), **fields):
        form = {"op": [op]} | dict(form) | {name: [value] for name, value in fields.items()}
        request = {"form": form, "files": list(files), "stamp": self.stamp, "now": self.now, "wide": self.wide}
        request["today"] = "2027-01-15"
        if paged := [file["text"] for file in files if file.get("is_paged")]:
            self._file = paged[0]
            request |= {"files": [], "paged": [{"id": str(hash(self._file)), "size": len(self._file)}]}
        request["entropy"], self.read = f"{next(self.entropy):08x}"[::-1] * 4, list(self.watch)
        self.request, self.slices = request, []
        while True:
            records = dict.fromkeys(self.read) | {key: self.records[key] for key in self._under(self.read)}
            self.response = response = self._to_the_end({**request, "records": records})
            if "need" not in response:
                break
            assert not set(response["need"]) <= set(self.read)
            self.read += response["need"]
        assert "went wrong" not in self.fault or self.expects_trouble, self.fault
        assert all(self.records.get(key) == text for key, text in response.get("expect", {}).items())
        for key, text in response.get("writes", {}).items():
            for gone in self._under([key]):
                del self.records[gone]
            if text is not None:
                self.records[key] = text
        self.records |= response.get("staged", {})
        self.regions |= response.get("regions", {})
        self.stamp, self.open = response.get("stamp", self.stamp), response.get("open", self.open)
        self.watch = response.get("watch", self.watch)
        if "then" in response and (self.takes_files or "download" not in response):
            slices = self.slices
            self.response, self.slices = response | self.post("", response["then"]), slices
        return self.response

    expects_trouble = False
    takes_files = True  # or else the GM closes the share sheet
    _cancel_at = None

    def _to_the_end(self, request):
        """Resume a job until it ends. `slices` has the responses on the way, and a preview's add up to the last."""
        response, shown, pages = self._call(request), {}, {}
        while "working" in response:
            self.slices.append(response)
            if self._cancel_at is not None and response["working"]["done"] >= self._cancel_at:
                self._cancel_at = None
                return {}
            shown = _laid_over(shown, response)
            page = self._next_page(pages, response["page"]) if "page" in response else {}
            response = self._call({"resume": request["entropy"], "records": page})
        if not response.keys() & {"writes", "download"}:
            shown = {name: value for name, value in shown.items() if not name.startswith("staged")}
        response = _laid_over(shown, response)
        if "download" in response:
            response["download"]["text"] = response.pop("staged_text", "") + response["download"]["text"]
        return response

    def _call(self, request):
        return json.loads(self.app.handle(json.dumps(request)))

    def _next_page(self, pages, prefix):
        if prefix not in pages:
            pages[prefix] = self._pages(prefix)
        if not (page := next(pages[prefix], {})):
            del pages[prefix]
        return page

    def _pages(self, prefix):
        if prefix == FILE:
            text = self._file.removeprefix("\ufeff")
            yield from ({FILE: text[at : at + FILE_PAGE]} for at in range(0, len(text), FILE_PAGE))
        keys = iter(sorted(self._under([prefix])))
        while page := list(islice(keys, RECORDS_A_PAGE)):
            yield {key: self.records[key] for key in page}

    @contextmanager
    def cancelling(self, at=0):
        """Tap Cancel once the job inside has got this far, from 0 to 1. Fails if it never offers the chance."""
        self._cancel_at = at
        with short_slices():
            yield
        assert self._cancel_at is None, "there was no job to cancel"

    def _under(self, keys):
        prefixes = tuple(key for key in keys if key.endswith("/"))
        found = [key for key in keys if key in self.records]
        return found + ([key for key in self.records if key.startswith(prefixes)] if prefixes else [])

    def do(self, command, **fields):
        """As a button that carries this command would."""
        self.post("commands.do " + json.dumps({"do": command, **fields}))
        assert not self.fault

    def tap(self, label, fields=(), *, ticks=(), within="", files=(), preview=False):
        """Press the first button whose name starts so, after typing `fields` into its form and tapping its `ticks`."""
        scope = self.screen.select_one(within) if within else self.screen
        names = [(each, _name(each)) for each in scope.select("button:not([hidden])")]
        button = next((each for each, name in names if name.startswith(label)), None)
        assert button and not button.has_attr("disabled"), (label, [name for _, name in names])
        self.taps += 1 + len(ticks)
        if button.has_attr("data-open") or button.has_attr("data-close"):
            self.open = button.get("data-open", "")
            return {}
        for name in ticks:
            _tick(button.find_parent("form"), name)
        form = _values(button.find_parent("form"))
        for name, value in dict(fields).items():
            assert button.find_parent("form").find(attrs={"name": name}), name
            form[name] = value if isinstance(value, list) else [value]
        if button.get("name"):
            form.setdefault(button["name"], []).append(button["value"])
        return self.post("", form | ({"preview": ["1"]} if preview else {}), files)

    def pass_time(self, length):
        """Tap a length of time: on the time bar if it is there, or else in the sheet behind it."""
        if not self.screen.select_one(f'button[aria-label^="Pass {length}"]'):
            self.tap("More ways to pass time")
        return self.tap(f"Pass {length}")

    def show_preview(self):
        """Fill the open form's preview in, as the shell does."""
        sheet, html = self.screen, self.tap("", within=FOOT, preview=True)["preview"]
        sheet.select_one("[data-preview]").append(_parse(html))
        self.regions["sheet"] = str(sheet)

    @property
    def screen(self):
        """The open sheet, or else the table and the dock."""
        if self.open:
            return _parse(self.regions[SHEET_REGIONS.get(self.open.partition("-")[0], "sheets")]).find(id=self.open)
        page = _parse(self.regions["table"] + self.regions["dock"])
        for sheet in page.select("dialog"):
            sheet.extract()
        return page

    def text(self, selector=""):
        return _text(self.screen.select_one(selector) if selector else self.screen)

    def card(self, name=""):
        """The words on the card of a character or a hazard; with no name, on the last card."""
        cards = _parse(self.regions["table"]).select("[data-card], [data-fixture]")
        named = {each.get("data-card") or each["data-fixture"]: each for each in reversed(cards)}
        return _text(named[name] if name else cards[-1])

    @property
    def asked(self):
        """The names on the roll sheet."""
        return [each["data-row"] for each in _parse(self.regions["dock"]).select("[data-row]")]

    @property
    def clock(self):
        return _text(_parse(self.regions["table"]).select_one("[data-clock]"))

    @property
    def fault(self):
        return self.response.get("fault", {}).get("message", "")

    def head(self, campaign_id):
        return campaigns.parse_head(campaign_id, self.records[campaigns.head_key(campaign_id)])

    @property
    def campaign(self):
        """As it is stored."""
        head = self.head(self.stamp.split(":")[1])
        return saves.load(self.records[campaigns.state_key(head.id, head.position)])


def short_slices():
    """While this is entered, a job pauses at its every yield."""
    return patch.multiple(jobs, TAP_SECONDS=0, PREVIEW_SECONDS=0)


def _laid_over(shown, response):
    both = {name: value for name, value in (shown | response).items() if name not in ("working", "page")}
    for name in shown.keys() & response.keys() & {"regions", "staged", "staged_text"}:
        both[name] = shown[name] + response[name] if name == "staged_text" else shown[name] | response[name]
    return both


def _parse(html):
    return BeautifulSoup(html, "html.parser")


def _text(element):
    return " ".join(element.get_text(" ").split())


def _name(button):
    """Return what a screen reader calls it."""
    spoken = (each for each in button.find_all(string=True) if not each.find_parent(attrs={"aria-hidden": "true"}))
    return button.get("aria-label") or " ".join(" ".join(spoken).split())


def _tick(form, name):
    """Tap the first chip or switch whose label has these words. One in a group is named as "Legend > Label"."""
    *legends, words = name.split(" > ")
    for legend in legends:
        form = next(each.parent for each in form.select("legend") if _text(each).startswith(legend))
    boxes = form.select("label input[type=radio], label input[type=checkbox]")
    box = next((each for each in boxes if words in _text(each.find_parent("label"))), None)
    assert box, (name, [_text(each.find_parent("label")) for each in boxes])
    was_on = box["type"] == "checkbox" and box.has_attr("checked")
    for each in boxes:
        if each is box or (each["name"] == box["name"] and box["type"] == "radio"):
            del each["checked"]
    if not was_on:
        box["checked"] = ""


def _values(form):
    values = {}
    for field in form.select("input[name]:not([type=file]), textarea[name], select[name]"):
        if field.get("type") in ("checkbox", "radio") and not field.has_attr("checked"):
            continue
        chosen = field.select_one("option[selected]") or field.select_one("option") or field
        values.setdefault(field["name"], []).append(field.text if field.name == "textarea" else chosen.get("value", ""))
    return values


@pytest.fixture(scope="session")
def app():
    made = App(FileSystemLoader(TEMPLATES), "build")
    made.first_screen()  # Its picture is kept, and is of the sample as it is shipped.
    return made


@pytest.fixture(scope="session")
def faults_in_bundle(app, request, tmp_path_factory):
    site = request.config.getoption("--site")
    replay = replaying(app, Path(site), tmp_path_factory.mktemp("bundle")) if site else nullcontext(lambda _: [])
    with replay as faults:
        yield faults


@pytest.fixture(autouse=True)
def replayed(app, faults_in_bundle):
    """Fails a test, as it ends, if one of its requests worked here and doesn't in the given site's Python."""
    with recording(app) as recorder:
        yield
    assert faults_in_bundle(recorder) == []


@pytest.fixture
def on_the_road():
    """Asked for by a test that wants the sample parties as they are shipped: on a journey."""


@pytest.fixture(autouse=True)
def in_fixed_weather(request, replayed, monkeypatch):
    """Otherwise they are in fixed weather and on no journey, which is all that most screens need.

    It asks for `replayed` first, so that every patch is undone before the replay.
    """
    if "on_the_road" not in request.fixturenames:
        for rules, commands in IN_FIXED_WEATHER.items():
            monkeypatch.setattr(type(rule_set(rules)), "sample", lambda _, commands=commands: commands)


@pytest.fixture
def sliced():
    with short_slices():
        yield


@pytest.fixture
def new_device(app):
    """Makes a tab with storage of its own, on the first screen."""
    entropy = count(1)
    return lambda: Tab(app, {}, entropy)


@pytest.fixture
def tab(new_device):
    return new_device()


@pytest.fixture
def sample(tab):
    tab.tap("Try a sample party")
    return tab


@pytest.fixture
def table(tab):
    """Mira and Tor, Vigor d6 with two Bennies each, rolling their own dice in mild weather."""
    tab.tap("Start your own")
    tab.tap("Start", {"dice": "table"})
    for name in ("Mira", "Tor"):
        tab.do("add_character", name=name, traits={"vigor": "d6", "healing": "d6"}, bennies=2)
    return tab
