"""The Fatigue track: gaining a level, the third level, and losing one."""

from dataclasses import replace

from ordeal.dice import Dice
from ordeal.durations import HOUR
from ordeal.fields import Patch
from ordeal.questions import Roll
from ordeal.savage.hero import DEATH, LIFT, OUT, Hero, Table
from ordeal.savage.scene import Scene

OUT_HOURS = Dice(2, 6)


class Cause:
    """Something that gives Fatigue. As it stands here, it has no death clock and no condition for recovery."""

    name = "other"
    helps = "time"  # its condition for recovery, as a card words it
    first_lift = HOUR
    next_lift = HOUR
    death_hours: Dice | None = None
    rescue: tuple[str, Patch] | None = None  # a button, and the scene that removes the cause

    @property
    def title(self) -> str:
        return self.name[:1].upper() + self.name[1:]

    @property
    def can_kill(self) -> bool:
        return self.death_hours is not None

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        return True

    def time_to_die(self, hero: Hero, table: Table) -> int:
        assert self.death_hours is not None
        return roll_duration("Hours to live", self.death_hours, HOUR, table.in_secret())


def roll_duration(title: str, dice: Dice, unit: int, table: Table) -> int:
    return max(1, table.total(Roll(title, dice, incidental=True))) * unit


def gain_fatigue(hero: Hero, cause: Cause, table: Table) -> Hero:
    """There is no fourth level: at three, a failure only starts its cause's death clock."""
    if not hero.is_spent:
        hero = replace(hero.without_timer(LIFT, cause.name), fatigue=(*hero.fatigue, cause.name))
        table.tell("fatigue", cause=cause.name, level=len(hero.fatigue))
    if hero.is_spent and cause.can_kill and not hero.timer(DEATH, cause.name):
        seconds = cause.time_to_die(hero, table)
        table.in_secret().tell("death_clock", cause=cause.name, seconds=seconds)
        hero = hero.with_timer(DEATH, cause.name, seconds)
    return ensure_way_out(hero, table)


def ensure_way_out(hero: Hero, table: Table) -> Hero:
    """Ruling: three levels with no death clock last 2d6 hours."""
    if not hero.is_spent or hero.timer(DEATH) or hero.timer(OUT):
        return hero
    seconds = roll_duration("Hours out", OUT_HOURS, HOUR, table)
    table.tell("out", seconds=seconds)
    return hero.with_timer(OUT, "", seconds)


def lift_fatigue(hero: Hero, cause: Cause, table: Table) -> Hero:
    """The cause's newest level. Ruling: below three levels, the death clocks and the 2d6 hours end."""
    index = max(index for index, name in enumerate(hero.fatigue) if name == cause.name)
    hero = replace(hero, fatigue=hero.fatigue[:index] + hero.fatigue[index + 1 :])
    table.tell("lifted", cause=cause.name, level=len(hero.fatigue))
    return hero.without_timer(DEATH).without_timer(OUT).with_timer(LIFT, cause.name, cause.next_lift)
