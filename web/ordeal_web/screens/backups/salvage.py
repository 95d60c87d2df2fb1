"""Finding the last good save among a campaign's records, none of which is trusted."""

import json
import re
from dataclasses import dataclass, field, replace

from jinja2 import Environment

from ordeal.basics.durations import DAY
from ordeal.basics.numerals import counted, quoted
from ordeal.basics.work import Work
from ordeal.campaign import AnyCampaign
from ordeal.formats import saves
from ordeal.model.fixture import fixtures_in
from ordeal.model.ruleset import rules_of
from ordeal.model.world import MAX_CARDS
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.screens.campaigns.start import sample_campaign
from ordeal_web.screens.table.table import paint
from ordeal_web.storage import campaigns
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.copies import Copy
from ordeal_web.storage.store import Store

NAMELESS = "Recovered campaign"
_MAX_CLOCK = 10**7 * DAY
_MAX_DIGITS = 20
_MAX_PIPS = 100_000
_POSITION = re.compile(r'"position": ?([0-9]{1,8}),')


@dataclass(slots=True)
class Parts:
    """One campaign's records, without its journal."""

    head: str | None = None
    undone: str | None = None
    prep: dict[str, str] = field(default_factory=dict)
    states: dict[int, str] = field(default_factory=dict)

    def add(self, key: str, text: str) -> None:
        if key.startswith(campaigns.HEADS):
            self.head = text
        elif key.startswith(campaigns.UNDONE):
            self.undone = text
        elif key.startswith(campaigns.PREP):
            self.prep[key.rpartition("/")[2]] = text
        elif key.startswith("state/"):
            self.states[campaigns.position_in(key)] = text

    @property
    def likely_position(self) -> int:
        """The position of a campaign whose head is damaged, as far as can be told. Later saves were undone."""
        noted = re.fullmatch(r"([0-9]{1,8})", self.undone or "") or _POSITION.search(self.head or "")
        return int(noted[1]) if noted and int(noted[1]) in self.states else max(self.states, default=0)


class _EmptyStore(Store):
    """Holds nothing, and asks the shell for nothing."""

    def require(self, *keys: str) -> None:
        self._records |= dict.fromkeys(keys)


def salvage(campaign_id: str, parts: Parts, jinja: Environment) -> Work[tuple[Copy, list[str]]]:
    """Return the latest state that opens, and what was wrong on the way to it."""
    repairs: list[str] = []
    try:
        head = campaigns.parse_head(campaign_id, parts.head)
    except Refused as refusal:
        head = Head(campaign_id, NAMELESS, "", position=parts.likely_position)
        repairs.append(f"{refusal} Its saves are used without it.")
    trouble = "" if head.position in parts.states else "The latest save is missing."
    for position in sorted((at for at in parts.states if at <= head.position), reverse=True):
        yield 1
        try:
            campaign = _load_checked(parts.states[position], jinja)
            break
        except Refused as refusal:
            trouble = trouble or str(refusal)
    else:
        raise Refused(f"{quoted(head.name if head.rules else campaign_id)} can't be restored. {trouble}")
    if trouble:
        repairs.append(f"{trouble} The last good one is used, from {counted(head.position - position, 'step')} before.")
    head = replace(head, rules=campaign.world.rules_name, position=position, oldest=position, newest=position)
    return Copy(head, parts.states[position], parts.prep), repairs


def _load_checked(text: str, jinja: Environment) -> AnyCampaign:
    """Return the campaign in a save. Refuse one that doesn't load, breaks a limit, or can't be shown."""
    campaign = saves.load(text)
    save = json.loads(
        text.removeprefix("\ufeff"), parse_int=_check_number, parse_float=_check_number, parse_constant=_refuse_constant
    )
    world = campaign.world
    members, teams = world.members, {team.name for team in world.teams}
    sound = {
        "rules": world.rules_name == save["rules"],
        "clock": 0 <= world.clock <= _MAX_CLOCK,
        "cards": world.cards <= MAX_CARDS,
        "teams": 0 < len(teams) == len(world.teams) <= MAX_CARDS and all(each.team in teams for each in members),
        "names": len({each.name.casefold() for each in members}) == len(members),
        "ids": len({each.id for each in members if 0 < each.id <= world.last_id}) == len(members),
    }
    if wrong := next((part for part, is_sound in sound.items() if not is_sound), ""):
        raise Refused(f"The save is damaged in its {wrong}.")
    try:
        _try_showing(campaign, jinja)
    except Refused as refusal:
        raise Refused(f"The save is damaged. {refusal}") from None
    except (LookupError, ValueError, ArithmeticError) as error:
        # A value of the right type but out of range can cause these. So can a bug, which a sound campaign shows too.
        _try_showing(sample_campaign(world.rules_name, 0), jinja)
        raise Refused(f"The save is damaged. Its table can't be shown ({type(error).__name__}).") from error
    return campaign


def _try_showing(campaign: AnyCampaign, jinja: Environment) -> None:
    """Render the campaign's table and discard it, to see whether that fails."""
    world, pips = campaign.world, 0
    cards = {each.name: rules_of(world).card(each, world) for each in world.members}
    for name, card in (*cards.items(), *((each.name, each.card(world)) for each in fixtures_in(world))):
        for track in card.tracks:
            pips += max(track.size, track.count) if track.size else 0
            if pips > _MAX_PIPS:
                raise Refused(f"{quoted(name)} has {track.label} {track.count:,}, too many to draw.")
    trial = Context({}, jinja, "")
    trial.store = _EmptyStore({})
    trial.move_to(Head("", "", world.rules_name), campaign)
    paint(trial)


def _check_number(number: str) -> None:
    if not abs(float(number)) < 10**_MAX_DIGITS:
        raise Refused(f"The save holds a number that is far too large: {quoted(number)}.")


def _refuse_constant(word: str) -> None:
    raise Refused(f"The save holds {word} where a number should be.")
