"""The hazard picker's tiles: the book's hazards, and those in a paste."""

from dataclasses import replace

from ordeal.cards import Action
from ordeal.chimera.hazards import NOTED, Burn, Disease, Fall, Fatigue, Noted, Poison, Power, Trap, Written
from ordeal.chimera.threat import Threat
from ordeal.chimera.traps import Place
from ordeal.command import Hazard
from ordeal.commands.hazards import Strike


def tile(hazard: Hazard, label: str = "", icon: str = "") -> Action:
    return Action(label or hazard.label, Strike(what=hazard), icon or hazard.icon, asks=True)


def _sampled(kind: type[Noted]) -> Action:
    return tile(kind.from_threat(kind.sample), kind.title)


TILES = (
    *map(_sampled, (Burn, Disease)),
    tile(Fall()),
    tile(Fatigue()),
    *map(_sampled, (Poison, Power, Trap)),
    Action(Place.title, Place(what=Trap.from_threat(Trap.sample)), icon="eye-off", asks=True),
    tile(Written(), Written.title),
)


def pasted(text: str) -> list[Action]:
    from ordeal.chimera.notation import read_list

    return list(map(_pasted, read_list(text)))


def _pasted(threat: Threat) -> Action:
    """Where nothing tells its kind, its form shows a guess for the GM to change."""
    from ordeal.chimera.kinds import evident_kind
    from ordeal.chimera.notation import written

    if kind := evident_kind(threat):
        return tile(NOTED[kind].from_threat(threat))
    guess = Written(notation=written(threat), kind="burn")
    return tile(guess if threat.damage else replace(guess, kind="disease"), icon="circle-question-mark")
