"""When each character will really roll next, once camps, routes and recoveries are counted."""

from ordeal.dice.questions import ACCEPT, Answer, Question, Roll
from ordeal.model.command import Command
from ordeal.model.table import StepRun
from ordeal.model.world import AnyMember, AnyWorld
from ordeal.play.apply import step
from ordeal.play.clock import Jump


def next_rolls(world: AnyWorld, seconds: int, *, wanted: set[int], most_steps: int) -> dict[int, tuple[int, Roll]]:
    """By member id, the seconds until their next roll, and the roll. It runs the clock ahead, and keeps nothing."""
    start, found = world.clock, dict[int, tuple[int, Roll]]()

    def passing(member: AnyMember, question: Question) -> Answer:
        if not isinstance(question, Roll):
            return Answer(ACCEPT)
        found.setdefault(member.id, (world.clock - start, question))
        return Answer(question.needs or question.lowest)

    rest: Command | None = Jump(seconds=seconds)
    for _ in range(most_steps):
        if not rest or (found and wanted <= found.keys()):
            break
        world, rest = step(rest, StepRun(world, passing))
    return found
