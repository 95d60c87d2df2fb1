"""The best that can be made of a campaign's records, none of which is trusted."""

import json
from dataclasses import dataclass, field, replace

from jinja2 import Environment

from ordeal import saves
from ordeal.campaign import AnyCampaign
from ordeal.codec import codec
from ordeal.durations import DAY
from ordeal.numerals import counted, quoted
from ordeal.refusal import Refused
from ordeal.world import MAX_CARDS
from ordeal_web import shelf
from ordeal_web.entry import Entry
from ordeal_web.look import Look
from ordeal_web.screens.campaigns_shelf import Copy
from ordeal_web.screens.table import paint
from ordeal_web.shelf import Head
from ordeal_web.store import Store
from ordeal_web.visit import Visit

_MAX_CLOCK = 10**7 * DAY
_MAX_DIGITS = 20
_MAX_PIPS = 100_000


@dataclass(slots=True)
class Parts:
    """One campaign's records, by position."""

    head: str | None = None
    states: dict[int, str] = field(default_factory=dict)
    journal: dict[int, str] = field(default_factory=dict)


class _Blank(Store):
    """Holds nothing, and asks the shell for nothing."""

    def require(self, *keys: str) -> None:
        self._records |= dict.fromkeys(keys)


def salvage(campaign_id: str, parts: Parts, jinja: Environment) -> tuple[Copy, list[str]]:
    """The latest state that opens, with the journal up to it."""
    repairs: list[str] = []
    try:
        head = shelf.parse_head(campaign_id, parts.head)
    except Refused as refusal:
        head = Head(campaign_id, "Recovered campaign", "", position=max(parts.states, default=0))
        repairs.append(f"{refusal} Its saves are used without it.")
    trouble = "" if head.position in parts.states else "The latest save is missing."
    for position in sorted((at for at in parts.states if at <= head.position), reverse=True):
        try:
            campaign = _opened(parts.states[position], jinja)
            break
        except Refused as refusal:
            trouble = trouble or str(refusal)
    else:
        raise Refused(f"{quoted(head.name if head.rules else campaign_id)} can't be restored. {trouble}")
    if trouble:
        repairs.append(f"{trouble} The last good one is used, from {counted(head.position - position, 'step')} before.")

    look, rules = Look(campaign.world, jinja), campaign.world.rules_name
    due = {at: text for at, text in sorted(parts.journal.items()) if at <= position}
    journal = {at: text for at, text in due.items() if _can_tell(text, rules, look)}
    if bad := [at for at in due if at not in journal]:
        entries = counted(len(bad), "journal entry", "journal entries")
        repairs.append(f"It comes without {entries} that can't be read, from number {bad[0]}.")
    head = replace(head, rules=rules, position=position, oldest=position, newest=position)
    return Copy(head, parts.states[position], journal), repairs


def _opened(text: str, jinja: Environment) -> AnyCampaign:
    """A state that loads, keeps to the limits, and can be shown."""
    campaign = saves.load(text)
    save = json.loads(text.removeprefix("\ufeff"), parse_int=_modest, parse_float=_modest, parse_constant=_not_a_number)
    world = campaign.world
    members, teams = world.members, {team.name for team in world.teams}
    sound = {
        "rules": world.rules_name == save["rules"],
        "clock": 0 <= world.clock <= _MAX_CLOCK,
        "cards": len(members) + len(world.fixtures) <= MAX_CARDS,
        "teams": 0 < len(teams) == len(world.teams) <= MAX_CARDS and all(each.team in teams for each in members),
        "names": len({each.name.casefold() for each in members}) == len(members),
        "ids": len({each.id for each in members if 0 < each.id <= world.last_id}) == len(members),
    }
    if wrong := next((part for part, is_sound in sound.items() if not is_sound), ""):
        raise Refused(f"The save is damaged in its {wrong}.")
    try:
        _rehearse(campaign, jinja)
    except Exception as error:
        cause = str(error) if isinstance(error, Refused) else f"Its table can't be shown ({type(error).__name__})."
        raise Refused(f"The save is damaged. {cause}") from error
    return campaign


def _rehearse(campaign: AnyCampaign, jinja: Environment) -> None:
    world, pips = campaign.world, 0
    cards = {each.name: world.rules.card(each, world) for each in world.members}
    for name, card in (*cards.items(), *((each.name, each.card(world)) for each in world.fixtures)):
        for track in card.tracks:
            pips += max(track.size, track.count) if track.size else 0
            if pips > _MAX_PIPS:
                raise Refused(f"{quoted(name)} has {track.label} {track.count:,}, too many to draw.")
    rehearsal = Visit({}, jinja, "")
    rehearsal.store = _Blank({})
    rehearsal.move_to(Head("", "", world.rules_name), campaign)
    paint(rehearsal, Entry("", world.clock))


def _modest(number: str) -> None:
    if not abs(float(number)) < 10**_MAX_DIGITS:
        raise Refused(f"The save holds a number that is far too large: {quoted(number)}.")


def _not_a_number(word: str) -> None:
    raise Refused(f"The save holds {word} where a number should be.")


def _can_tell(text: str, rules: str, look: Look) -> bool:
    """Whether the journal could show this entry."""
    try:
        for event in codec(rules).read(json.loads(text), Entry).events:
            if event.kind.startswith("_"):  # It would name the template's own workings, and not a macro.
                return False
            look.sentence(event)
            if event.roll:
                look.dice(event.roll)
    except Exception:
        return False
    return True
