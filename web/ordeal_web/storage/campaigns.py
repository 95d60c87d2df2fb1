"""The keys that campaigns are stored under, and reading and writing their records.

    current                  the id of the campaign that was last opened
    head/ID                  its name, and where its history stands
    state/ID/POSITION        a save, for each position that undo or redo can reach
    journal/ID/POSITION      what the command at that position did, for every position
    undone/ID                the head's position again, while there are steps to redo
    prep/ID/NAME             its prepared journeys; the list of its sites; and each site
    players                  the players' view, once it has been asked for

A tap reads a head and one state, and writes a head, one state and one journal entry, however long the campaign is.
The codec is imported only where a record is read or written, since a first visit has none and it is slow to load.
"""

import json
from dataclasses import asdict, dataclass, fields, replace

from ordeal.basics.numerals import quoted
from ordeal.campaign import AnyCampaign
from ordeal.model.fields import Text, Words
from ordeal.model.registry import rule_set_titles
from ordeal.play.history import History
from ordeal.refusal import Refused
from ordeal_web.storage.entry import Entry
from ordeal_web.storage.store import Store

CURRENT = "current"
HEADS = "head/"
UNDONE = "undone/"
PREP = "prep/"
PLAYERS = "players"
MAX_POSITION = 10**7
_MAX_NUMBER = 10**14  # milliseconds that reach past the year 5000


class Damaged(Exception):
    """A stored record can't be read. It is left exactly as it is."""


@dataclass(frozen=True, slots=True)
class Head:
    """A campaign's index: its name, and which of its saves is the current one."""

    id: str
    name: str
    rules: str
    revision: int = 0  # goes up with every change, an undo too
    position: int = 0
    oldest: int = 0
    newest: int = 0
    saved_at: int = 0  # milliseconds since 1970
    backed_up_at: int = 0
    deleted_at: int = 0
    recent: tuple[str, ...] = ()  # the picker's tiles, the last used first

    @property
    def history(self) -> History:
        return History(self.position, self.oldest, self.newest)

    def at(self, history: History, now: int) -> "Head":
        """Return the head's next revision, at this point in its history."""
        return replace(self, **asdict(history), revision=self.revision + 1, saved_at=now)


def head_key(campaign_id: str) -> str:
    return HEADS + campaign_id


def undone_key(campaign_id: str) -> str:
    return UNDONE + campaign_id


def prep_key(campaign_id: str, name: str = "") -> str:
    """Return the key of one of a campaign's records in Prep, or with no name the prefix of them all."""
    return f"{PREP}{campaign_id}/{name}"


def state_key(campaign_id: str, position: int | None = None) -> str:
    """Return the key of a save, or with no position the prefix of all the campaign's saves."""
    return f"state/{campaign_id}/" + ("" if position is None else f"{position:08}")


def journal_key(campaign_id: str, position: int | None = None) -> str:
    return f"journal/{campaign_id}/" + ("" if position is None else f"{position:08}")


def position_in(key: str) -> int:
    """Return the position in a state's or a journal entry's key."""
    return int(key.rpartition("/")[2])


def parse_head(campaign_id: str, text: str | None) -> Head:
    """Return the head that a record holds, or refuse it with the cause."""
    from ordeal.formats.saves import parse_json

    data = parse_json(text or "", "Its index")
    if not isinstance(data, dict) or not {"id", "name", "rules"} <= data.keys() <= {f.name for f in fields(Head)}:
        raise Refused("Its index has the wrong fields, or is from a newer version of Ordeal.")
    if data["id"] != campaign_id:
        raise Refused("Its index belongs to another campaign.")
    if not isinstance(data["rules"], str) or data["rules"] not in rule_set_titles():
        raise Refused(f"Its index names rules that Ordeal doesn't have: {quoted(data['rules'])}.")
    for name, value in data.items():
        if Head.__annotations__[name] is int and not (type(value) is int and 0 <= value < _MAX_NUMBER):
            raise Refused(f"Its index has {quoted(value)} for `{name}`.")
    name, recent = Text("Its name", required=True).read(data["name"]), Words("`recent`").read(data.get("recent", []))
    head = Head(**{**data, "name": name, "recent": recent})
    if not head.oldest <= head.position <= head.newest <= MAX_POSITION:
        raise Refused("Its index has a `position` outside its history.")
    return head


def read_head(store: Store, campaign_id: str) -> Head | None:
    """Return a campaign's head, or None if there is none. Raises `Damaged` if it can't be read."""
    text = store.get(head_key(campaign_id))
    try:
        return None if text is None else parse_head(campaign_id, text)
    except Refused as refusal:
        raise Damaged(f"The campaign is damaged. {refusal}") from None


def write_head(store: Store, head: Head) -> None:
    """Write the head, and note any undoing, so that recovery from a damaged head doesn't redo it."""
    _write_index(store, head)
    if head.history.can_redo:
        store.put(undone_key(head.id), str(head.position))
    else:
        store.delete(undone_key(head.id))


def _write_index(store: Store, head: Head) -> None:
    """Write the head, on condition that no other tab has changed it. If one has, the whole request is dropped."""
    store.update(head_key(head.id), json.dumps(asdict(head)))


# The state that one tap wrote is the one that the next tap reads.
_last_state: dict[str, AnyCampaign] = {}


def _remember(text: str, campaign: AnyCampaign) -> None:
    _last_state.clear()
    _last_state[text] = campaign


def read_state(store: Store, head: Head) -> AnyCampaign:
    """Return the campaign as saved at the head's position. Raises `Damaged` if it can't be read."""
    from ordeal.formats import saves

    text = store.get(state_key(head.id, head.position))
    if text is None:
        raise Damaged("The latest save is missing.")
    if text not in _last_state:
        try:
            _remember(text, saves.load(text))
        except Refused as refusal:
            raise Damaged(str(refusal)) from None
    return _last_state[text]


def parse_entry(text: str | None, rules: str) -> Entry:
    """Return a journal entry. One that can't be read comes back as a placeholder, so that the rest still show."""
    from ordeal.formats import saves
    from ordeal.formats.codec import codec

    try:
        return codec(rules).read(saves.parse_json(text or "", "The entry"), Entry)
    except Refused:
        return Entry("(An entry that can't be read)", 0)


def read_entry(store: Store, head: Head, position: int) -> Entry:
    return parse_entry(store.get(journal_key(head.id, position)), head.rules)


def write_revision(store: Store, head: Head, campaign: AnyCampaign, entry: Entry) -> None:
    """Write the head, and the save and the journal entry at its position."""
    from ordeal.formats import saves
    from ordeal.formats.codec import codec

    text = saves.dump(campaign)
    _write_index(store, head)
    store.put(state_key(head.id, head.position), text)
    store.put(journal_key(head.id, head.position), json.dumps(codec(head.rules).write(entry), separators=(",", ":")))
    _remember(text, campaign)


def advance(store: Store, head: Head, now: int) -> Head:
    """Return the head one step on, and delete the records that undo and redo can no longer reach from there."""
    after = head.at(head.history.advanced(), now)
    if head.history.can_redo:
        store.delete(undone_key(head.id))
    for position in range(after.newest + 1, head.newest + 1):
        store.delete(state_key(head.id, position))
        store.delete(journal_key(head.id, position))
    for position in range(head.oldest, after.oldest):
        store.delete(state_key(head.id, position))
    return after
