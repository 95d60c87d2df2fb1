"""The hazard picker's tiles: the book's hazards, and those in a paste."""

from ordeal.basics.work import Work
from ordeal.commands.hazards import Strike
from ordeal.commands.pasting import Reading
from ordeal.model.cards import Tile
from ordeal.model.command import Hazard
from ordeal.rulesets.chimera.character.threat import Threat
from ordeal.rulesets.chimera.hazards.sprung import (
    NOTED,
    Burn,
    Disease,
    Fall,
    Fatigue,
    Noted,
    Poison,
    Power,
    Trap,
    Written,
)
from ordeal.rulesets.chimera.hazards.traps import Place

WILDS, AILMENTS, TRAPS = "In the wild", "Body and mind", "Traps"


def tile(
    hazard: Hazard, situation: str = "", *, label: str = "", icon: str = "", variant_of: str = "", keywords: str = ""
) -> Tile:
    """Return a hazard's tile. Any `keywords` stand in for those of its kind."""
    return Tile(
        label or hazard.label,
        Strike(what=hazard),
        icon or hazard.icon,
        situation=situation,
        variant_of=variant_of,
        keywords=f"{hazard.title} {keywords or hazard.keywords}",
    )


def _sampled(kind: type[Noted], situation: str) -> Tile:
    return tile(kind.from_threat(kind.sample), situation, label=kind.title)


TILES = (
    *(_sampled(kind, AILMENTS) for kind in (Burn, Disease, Poison, Power)),
    tile(Fall(), WILDS),
    tile(Fatigue(), WILDS),
    _sampled(Trap, TRAPS),
    Tile(
        Place.title,
        Place(what=Trap.from_threat(Trap.sample)),
        icon="eye-off",
        variant_of=Trap.title,
        keywords=f"hidden later {Trap.keywords}",
    ),
    tile(Written(), label=Written.title),
)


def pasted(text: str) -> Work[list[Reading]]:
    from ordeal.rulesets.chimera.hazards.notation import read_with_remarks

    found = yield from read_with_remarks(text)
    return [_reading(threat, remarks) for threat, remarks in found]


def _reading(threat: Threat, remarks: list[str]) -> Reading:
    """Where nothing tells its kind, it stays as notation until the GM says."""
    from ordeal.rulesets.chimera.hazards.kinds import kind_of_name, stated_kind
    from ordeal.rulesets.chimera.hazards.notation import written

    guessed = "" if stated_kind(threat) else kind_of_name(threat.name)
    kind = stated_kind(threat) or guessed
    hazard = NOTED[kind].from_threat(threat) if kind else Written(notation=written(threat))
    guess = guessed and f"Taken for a {guessed}, from its name."
    return Reading(threat.name, Strike(what=hazard), hazard.icon, asks=True, unread=tuple(remarks), guess=guess)
