"""The Fatigue track: gaining a level, the third level, and losing one."""

from ordeal.basics.durations import DAY, HOUR, MINUTE
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Roll
from ordeal.model.fields import Patch
from ordeal.rulesets.savage.character.hero import ROUND, Hero, Table
from ordeal.rulesets.savage.character.timers import DEATH, LIFT, OUT
from ordeal.rulesets.savage.scene import Scene

OUT_HOURS = Dice(2, 6)
UNITS = {"round": ROUND, "minute": MINUTE, "hour": HOUR, "day": DAY}


class Cause:
    """Something that gives Fatigue. As it stands here, it has no death clock and no condition for recovery."""

    name = "other"
    icon = "battery-low"
    helps = "time"  # its condition for recovery, as a card words it
    first_lift = HOUR
    next_lift = HOUR
    death_hours: Dice | None = None
    reviving = 0  # the modifier on a Healing roll to lift its third level
    rescue: tuple[str, Patch] | None = None  # a button, and the scene that removes the cause

    @property
    def title(self) -> str:
        return self.name[:1].upper() + self.name[1:]

    @property
    def can_kill(self) -> bool:
        return self.death_hours is not None

    def recovers(self, hero: Hero, scene: Scene) -> bool:
        return True

    def is_rolled_for(self, hero: Hero) -> bool:
        """At three levels, only a cause that could still start its death clock."""
        return not hero.is_spent or (self.can_kill and not hero.timer(DEATH, self.name))

    def time_to_die(self, hero: Hero, table: Table) -> int:
        assert self.death_hours is not None
        return roll_duration("Hours to live", self.death_hours, HOUR, table.in_secret())


def roll_duration(title: str, dice: Dice, unit: int, table: Table) -> int:
    return max(1, table.total(Roll(title, dice, incidental=True))) * unit


def roll_time_out(table: Table) -> int:
    """Ruling: an Incapacitation with no other way out lasts 2d6 hours."""
    seconds = roll_duration("Hours out", OUT_HOURS, HOUR, table)
    table.tell("out", seconds=seconds)
    return seconds


def start_death_clock(hero: Hero, kind: str, cause: str, seconds: int, table: Table) -> Hero:
    table.in_secret().tell("death_clock", cause=cause, seconds=seconds)
    return hero.with_timer(kind, cause, seconds)


def gain_fatigue(hero: Hero, cause: Cause, table: Table) -> Hero:
    """There is no fourth level: at three, a failure only starts its cause's death clock."""
    if not hero.is_spent:
        hero = hero.without_timer(LIFT, cause.name).but(fatigue=(*hero.fatigue, cause.name))
        table.tell("fatigue", cause=cause.name, level=len(hero.fatigue))
        table.update(hero)
        if hero.is_spent:
            table.goes_down(hero)
    if hero.is_spent and cause.can_kill and not hero.timer(DEATH, cause.name):
        hero = start_death_clock(hero, DEATH, cause.name, cause.time_to_die(hero, table), table)
    return ensure_way_out(hero, table)


def ensure_way_out(hero: Hero, table: Table) -> Hero:
    if not hero.is_spent or hero.timer(DEATH) or hero.timer(OUT):
        return hero
    return hero.with_timer(OUT, "", roll_time_out(table))


def lift_fatigue(hero: Hero, cause: Cause, table: Table) -> Hero:
    """The cause's newest level. Ruling: below three levels, the death clocks and the 2d6 hours end."""
    index = max(index for index, name in enumerate(hero.fatigue) if name == cause.name)
    hero = hero.but(fatigue=hero.fatigue[:index] + hero.fatigue[index + 1 :])
    table.tell("lifted", cause=cause.name, level=len(hero.fatigue))
    return hero.without_timer(DEATH).without_timer(OUT).with_timer(LIFT, cause.name, cause.next_lift)
