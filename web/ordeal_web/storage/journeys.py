"""A campaign's prepared journeys. They have a record of their own, where undo doesn't reach."""

import json
from dataclasses import dataclass, field, replace
from typing import Any

from ordeal.adventure.journeys.plan import Journey
from ordeal.formats.codec import Data, codec
from ordeal.formats.packs import MAX_JOURNEYS
from ordeal.formats.saves import parse_json
from ordeal.model.fields import free_name
from ordeal.refusal import Refused
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.store import Store

JOURNEYS = "journeys"


@dataclass(frozen=True, slots=True)
class Prepared:
    """Journeys stay as JSON data until one is wanted, so that an edit costs no more for there being fifty."""

    rules: str
    journeys: dict[str, Data] = field(default_factory=dict)  # by id
    last: str = ""  # the id of the one that was last opened
    edition: int = 0  # goes up with each change that could leave an open form pointing at the wrong leg
    deleted: Data | None = None  # the last one to be
    unreadable: str = ""  # an earlier record that was damaged, kept for a backup

    def journey(self, journey_id: str) -> Journey:
        """Return the journey with this id, or refuse if it is damaged."""
        try:
            return codec(self.rules).read_stored(self.journeys[journey_id], Journey).checked()
        except Refused as refusal:
            raise Refused(f"That journey can't be read. {refusal}") from None

    def with_journey(self, journey_id: str, journey: Journey) -> "Prepared":
        data = codec(self.rules).write(journey)
        return replace(self, journeys=self.journeys | {journey_id: data}, last=journey_id)

    def adding(self, journey: Journey) -> "Prepared":
        """Return it with another journey, under a name of its own. That one is `last`."""
        if len(self.journeys) >= MAX_JOURNEYS:
            raise Refused(f"A campaign holds at most {MAX_JOURNEYS} journeys. Delete one first.")
        name = free_name(journey.title, (str(each.get("name", "")) for each in self.journeys.values()))
        new_id = free_name(str(self.edition + 1), self.journeys).replace(" ", "-")
        return replace(self.with_journey(new_id, replace(journey, name=name)), edition=self.edition + 1)

    def without(self, journey_id: str) -> "Prepared":
        others = {key: each for key, each in self.journeys.items() if key != journey_id}
        return replace(self, journeys=others, last="", edition=self.edition + 1, deleted=self.journeys[journey_id])


def read(store: Store, head: Head) -> Prepared:
    text = store.get(campaigns.prep_key(head.id, JOURNEYS))
    if not text:
        return Prepared(head.rules)
    try:
        data = parse_json(text, "The journeys")
    except Refused:
        data = None
    return Prepared(head.rules, **data) if _is_sound(data) else Prepared(head.rules, unreadable=text)


def _is_sound(data: Any) -> bool:
    kinds = {"journeys": dict, "last": str, "edition": int, "deleted": dict | None, "unreadable": str}
    if not isinstance(data, dict) or data.keys() != kinds.keys():
        return False
    is_typed = all(isinstance(data[name], kind) for name, kind in kinds.items())
    return is_typed and all(isinstance(each, dict) for each in data["journeys"].values())


def write(store: Store, head: Head, prepared: Prepared) -> None:
    data = {name: getattr(prepared, name) for name in ("journeys", "last", "edition", "deleted", "unreadable")}
    store.update(campaigns.prep_key(head.id, JOURNEYS), json.dumps(data, separators=(",", ":")))
