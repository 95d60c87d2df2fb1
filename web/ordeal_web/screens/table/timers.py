"""The sheets for starting a timer, and for one that runs."""

from ordeal.adventure.timers import StartTimer, choices
from ordeal.model.ruleset import rules_of
from ordeal_web.context import Context, op
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.timers import bar_of

USUAL_MINUTES = 10


@op
def show(context: Context) -> None:
    world, rules = context.world, rules_of(context.world)
    fmt = Formatter(world, context.jinja)
    lights = [each for each in rules.ready_timers(world.house) if each.is_light]
    own = {"do": StartTimer.tag, "name": "", "minutes": USUAL_MINUTES, "another": True}
    context.show_sheet(
        "timers/picker.html",
        fmt=fmt,
        lights=[
            (each, StartTimer(name=each.name, another=True).lasting(each.length, rules.round_length)) for each in lights
        ],
        powers=rules.powers,
        own=own,
        bars=[bar_of(fmt, each) for each in world.timers],
    )


@op
def open(context: Context) -> None:
    """Show the timer that the argument names, unless it has just ended."""
    world, fmt = context.world, Formatter(context.world, context.jinja)
    for timer in (each for each in world.timers if each.name == context.argument):
        values = {"bar": bar_of(fmt, timer), "holders": world.holders(timer), "actions": choices(world, timer)}
        context.show_sheet("timers/timer.html", fmt=fmt, timer=timer, **values)
