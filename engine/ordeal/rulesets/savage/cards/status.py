"""A character's condition in a word or two."""

from dataclasses import replace

from ordeal.basics.numerals import counted
from ordeal.model.cards import Severity
from ordeal.rulesets.savage.character.hero import EXHAUSTED, Hero
from ordeal.rulesets.savage.character.timers import BLEEDING, FATAL, FLEEING, PARALYZED

BY_FATIGUE = ("Fine", "Fatigued", "Exhausted", "Incapacitated")


def status(hero: Hero) -> tuple[str, Severity]:
    """The worst state."""
    if hero.is_dead:
        return "Dead", Severity.DEAD
    if hero.death_clock:
        return "Dying", Severity.DYING
    if hero.has(BLEEDING):
        return "Bleeding Out", Severity.DYING
    if hero.is_incapacitated:
        return "Incapacitated", Severity.DOWN
    if hero.is_stunned:
        return "Paralyzed" if hero.has(PARALYZED) else "Stunned", Severity.BAD
    if hero.flames:
        return f"Burning {hero.flames.dice}d6", Severity.BAD
    if len(hero.fatigue) == EXHAUSTED:
        return "Exhausted", Severity.BAD
    if hero.wounds:
        return "Wounded", Severity.BAD if hero.wounds > 1 else Severity.HURT
    if hero.is_shaken:
        return "Shaken", Severity.HURT
    if hero.fatigue:
        return "Fatigued", Severity.HURT
    return ("Sick", Severity.HURT) if hero.sicknesses else ("Fine", Severity.FINE)


def states(hero: Hero) -> list[str]:
    holds = {
        "incapacitated": hero.is_incapacitated,
        "dying": hero.death_clock is not None,
        "bleeding_out": hero.has(BLEEDING),
        "doomed": bool(hero.doomed_by),
        "shaken": hero.is_shaken,
        "stunned": hero.is_stunned,
        "prone": hero.is_stunned,
        "distracted": hero.is_distracted,
        "vulnerable": hero.is_vulnerable,
        "fleeing": hero.has(FLEEING),
        "burning": hero.flames is not None,
        "poisoned": bool(hero.poisonings),
        "sick": bool(hero.sicknesses),
    }
    return ["dead"] if hero.is_dead else [state for state, does in holds.items() if does]


def report(hero: Hero) -> dict[str, object]:
    return {"fatigue": len(hero.fatigue), "wounds": hero.wounds, "bennies": hero.bennies, "states": states(hero)}


def harm(before: Hero, after: Hero) -> tuple[Severity, str]:
    word, severity = status(after)
    if severity >= Severity.DOWN and word != status(before)[0]:
        return severity, word
    if wounds := max(after.wounds - before.wounds, 0):
        return Severity.BAD, counted(wounds, "Wound")
    gained = set(states(after)) - set(states(before))
    if state := next((each for each in ("stunned", "burning") if each in gained), ""):
        return Severity.BAD, state.title()
    if len(after.fatigue) > len(before.fatigue):
        return (Severity.BAD, "Exhausted") if len(after.fatigue) == EXHAUSTED else (Severity.HURT, "Fatigued")
    if state := next((each for each in states(after) if each in gained), ""):
        return Severity.HURT, state.replace("_", " ").title()
    if any(mark not in before.marks and mark.amount <= 0 for mark in after.marks):
        return Severity.HURT, "Marked"
    return Severity.FINE, "Nothing"


def without_secrets(hero: Hero) -> Hero:
    """Players see that someone is dying, but not when; and nothing of doom."""
    timers = tuple(timer._replace(left=0) if timer.kind in FATAL else timer for timer in hero.timers)
    return replace(hero, timers=timers, doomed_by="")
