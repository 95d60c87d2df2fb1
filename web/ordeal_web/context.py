"""One request being answered: what was posted, the campaign that it is about, and the response so far."""

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property
from importlib import import_module
from importlib.util import find_spec
from typing import TYPE_CHECKING

from jinja2 import Environment

from ordeal.basics.work import Work
from ordeal.campaign import AnyCampaign
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Summary, tallied
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused
from ordeal_web.protocol import Records, Request, Response
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Damaged, Head
from ordeal_web.storage.entry import Entry
from ordeal_web.storage.store import Store

if TYPE_CHECKING:
    from ordeal.formats.codec import Codec

SCREEN_FOLDERS = ("table", "library", "prep", "sites", "journal", "players", "campaigns", "importing", "backups")

Op = Callable[["Context"], None]
_OPS: dict[str, Op] = {}


def op(function: Op) -> Op:
    """Register a function as the answer to `op=MODULE.FUNCTION ARGUMENT`. Its module loads at the first such post."""
    _OPS[f"{function.__module__.rpartition('.')[2]}.{function.__name__}"] = function
    return function


def _import_screen(name: str) -> None:
    """Import the module of this name, from whichever folder of `screens/` has it."""
    paths = (f"ordeal_web.screens.{folder}.{name}" for folder in SCREEN_FOLDERS)
    if name.isidentifier() and (path := next(filter(find_spec, paths), None)):
        import_module(path)


class Stale(Exception):
    """The tap was made on a screen that is out of date."""


class Context:
    """What an op is given: it reads the form and the campaign here, and adds to the response."""

    def __init__(self, request: Request, jinja: Environment, build: str) -> None:
        self.request = request
        self.jinja = jinja
        self.build = build
        self.form = request.get("form", {})
        self.now = request.get("now", 0)
        self.store = Store(request.get("records", {}))
        self.response: Response = {}
        self.op = self.field("op")
        self.argument = ""
        self.is_preview = bool(self.field("preview"))
        self.jobs: list[tuple[Work[None], str]] = []
        self.page_wanted = ""
        self.page: Records = {}
        self._staged_text: list[str] = []

    def field(self, name: str, default: str = "") -> str:
        """Return a posted field's last value, so that a button's wins over a hidden field's."""
        return self.form.get(name, [default])[-1]

    def go(self, posted: str) -> None:
        """Run an op, written as a button's value is. One that doesn't exist came from an older build's screen."""
        name, _, self.argument = posted.partition(" ")
        name = name if "." in name else f"start.{name}"
        if name not in _OPS:
            _import_screen(name.partition(".")[0])
        if name not in _OPS:
            raise Stale
        _OPS[name](self)

    # Long jobs

    def work(self, job: Work[None], label: str) -> None:
        """Finish this request with a job that may be long. Call it last. `label` says what is being done.

        A record that the job lacks starts the whole request again, so `store.require` them before the long part.
        """
        self.jobs.append((job, label))

    def next_page(self, prefix: str, done: float) -> Work[dict[str, str]]:
        """Return the next records under a prefix, in order of key, or none at their end. `done` is the progress."""
        self.page_wanted = prefix
        yield done
        return {key: text for key, text in self.page.items() if text is not None}

    def stage_text(self, text: str) -> None:
        """Add to the start of a large `download`. A job hands the text to the shell as it goes."""
        self._staged_text.append(text)

    def pause(self, label: str, done: float) -> Response:
        """Return the response to a slice that didn't end the job. A preview shows what it has painted so far."""
        response: Response = {}
        if self.is_preview:
            response, self.response = self.response, {}
        response["working"] = {"label": label, "done": done}
        if self.page_wanted:
            response["page"], self.page_wanted = self.page_wanted, ""
        return self._with_staged(response)

    def _with_staged(self, response: Response) -> Response:
        if self.store.staged:
            response["staged"], self.store.staged = self.store.staged, {}
        if self._staged_text:
            response["staged_text"], self._staged_text = "".join(self._staged_text), []
        return response

    # The campaign

    @cached_property
    def campaign_id(self) -> str:
        """The id of the campaign that this tab shows, or else of the one that was last opened."""
        return self.shown_id or self.store.get(campaigns.CURRENT) or ""

    @property
    def shown_id(self) -> str:
        """The id of the campaign that was on screen at the tap, or ""."""
        return self.request.get("stamp", "").partition(":")[2].partition(":")[0]

    @cached_property
    def found(self) -> Head | None:
        """The campaign's head, or None if there is no campaign or it has been deleted."""
        head = campaigns.read_head(self.store, self.campaign_id) if self.campaign_id else None
        return head if head and not head.deleted_at else None

    @property
    def head(self) -> Head:
        """The campaign's head. If there is none, the tap was stale."""
        if not self.found:
            raise Stale
        return self.found

    @cached_property
    def campaign(self) -> AnyCampaign:
        return campaigns.read_state(self.store, self.head)

    @property
    def world(self) -> AnyWorld:
        return self.campaign.world

    @property
    def codec(self) -> "Codec":
        from ordeal.formats.codec import codec

        return codec(self.head.rules)

    @property
    def stamp(self) -> str:
        """The build, campaign and revision, by which a later tap says which screen it was made on."""
        return f"{self.build}:{self.head.id}:{self.head.revision}"

    @property
    def new_id(self) -> str:
        """An id for something that this request creates. It shares no digits with a new campaign's seed."""
        return self.request.get("entropy", "")[16:28]

    def require_fresh(self) -> None:
        """Raise `Stale` unless the tap was made on the latest revision."""
        if self.request.get("stamp") != self.stamp:
            raise Stale

    def commit(self, head: Head, campaign: AnyCampaign, entry: Entry, summary: Summary | None = None) -> None:
        """Store a step: its save, its journal entry and the head that points to them. Then move to it.

        `head` is a new campaign's, or comes from `campaigns.advance`. The entry's events are added to `summary`, if
        the step goes on with an earlier one's command.
        """
        summary = summary or Summary(entry.label)
        tallies = tallied(summary.tallies, entry.events, rules_of(campaign.world).sum_up)
        campaign = replace(campaign, summary=replace(summary, step=entry.label, tallies=tallies))
        campaigns.write_revision(self.store, head, campaign, entry)
        self.move_to(head, campaign)

    def move_to(self, head: Head, campaign: AnyCampaign | None = None) -> None:
        """Make this revision the current one for the rest of the request. Its save is read unless it is given."""
        self.campaign_id, self.found = head.id, head
        try:
            self.campaign = campaign or campaigns.read_state(self.store, head)
        except Damaged:
            raise Refused("The save for that step is damaged. The campaign is fine, and stays as it is.") from None

    def prepared(self) -> None:
        """Note a change in Prep, which counts as play that isn't backed up. Later reads see it."""
        self.found = replace(self.head, saved_at=self.now)
        campaigns.write_head(self.store, self.head)
        self.see_writes()

    def see_writes(self) -> None:
        """Make later reads include this request's writes. Only for showing: `store.update` would then conflict."""
        self.store.see_writes()

    # The response

    def render(self, template: str, **values: object) -> str:
        return self.jinja.get_template(template).render(values)

    def paint(self, **regions: str) -> None:
        """Set the HTML of some of the page's regions, by their ids."""
        self.response.setdefault("regions", {}).update(regions)

    def post_again_as(self, posted: str) -> None:
        """Have a preview's form posted again to an op that may store it, which a preview may not."""
        self.response["then"] = {**self.form, "op": [posted], "preview": [""]}

    def show_sheet(self, template: str, **values: object) -> None:
        """Open a sheet. Its template makes the <dialog> with `ui.sheet`."""
        self.paint(sheet=self.render(template, **values))
        self.response["open"] = "asked"

    def finish(self) -> Response:
        """Return the final response, with the records to write and those to send next time."""
        if self.store.writes:
            self.response["writes"], self.response["expect"] = self.store.writes, self.store.expect
        if "stamp" in self.response:
            head = self.__dict__.get("found")
            keys = (
                [campaigns.head_key(head.id), campaigns.state_key(head.id, head.position), campaigns.PLAYERS]
                if head
                else []
            )
            self.response["watch"] = keys
        return self._with_staged(self.response)
