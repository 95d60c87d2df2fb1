"""The count of a delve's turns, and of a fight's rounds."""

from ordeal.basics.durations import MINUTE
from ordeal.basics.numerals import capitalised
from ordeal.model.ruleset import rules_of
from ordeal.model.team import Team
from ordeal.model.world import AnyWorld

TURN = 10 * MINUTE


def counts(world: AnyWorld, team: Team, *, in_rounds: bool) -> str:
    """Return "Turn 7 · round 3", or whichever of those applies. A team that marches underground counts no turns."""
    parts = []
    if team.delving_since is not None and not (team.keeps_routine and not team.place.indoors):
        parts.append(f"turn {(world.clock - team.delving_since) // TURN + 1:,}")
    if in_rounds or world.rounds_from is not None:
        since = world.clock if world.rounds_from is None else world.rounds_from
        parts.append(f"round {(world.clock - since) // rules_of(world).round_length + 1:,}")
    return capitalised(" · ".join(parts))
