"""A Savage character's card."""

from collections.abc import Iterator

from ordeal.cards import Action, Card, Due, Severity, Track
from ordeal.commands.scene import SetScene
from ordeal.savage.causes import OTHER, cause_of, wearing
from ordeal.savage.exposure import progress, threatens
from ordeal.savage.helping import best_helper
from ordeal.savage.hero import DEATH, INCAPACITATED, LIFT, OUT, Hero, SavageMember, SavageWorld
from ordeal.savage.house import HouseRules
from ordeal.savage.overrides import NEXT_ROLL, EndTimer, SetBennies, SetDead, SetFatigue, SetTimer
from ordeal.savage.rolls import penalties, question, trait_title
from ordeal.savage.scene import Scene
from ordeal.savage.treatment import REVIVE, Treat, why_cannot_revive

_TIMERS = {DEATH: "Dies of {}", OUT: "Comes round", LIFT: "A level of {} lifts"}
_BY_FATIGUE = (("Fine", Severity.FINE), ("Fatigued", Severity.HURT), ("Exhausted", Severity.BAD))


def status(hero: Hero) -> tuple[str, Severity]:
    if hero.is_dead:
        return "Dead", Severity.DEAD
    if hero.death_clock:
        return "Dying", Severity.DYING
    if hero.is_incapacitated:
        return "Incapacitated", Severity.DOWN
    return _BY_FATIGUE[len(hero.fatigue)]


def report(hero: Hero) -> dict[str, object]:
    states = {
        "incapacitated": hero.is_incapacitated and not hero.is_dead,
        "dying": bool(hero.death_clock),
        "dead": hero.is_dead,
    }
    held = [state for state, holds in states.items() if holds]
    return {"fatigue": len(hero.fatigue), "wounds": hero.wounds, "bennies": hero.bennies, "states": held}


def card(member: SavageMember, world: SavageWorld) -> Card:
    hero, scene, name = member.character, world.scene_of(member), member.name
    word, severity = status(hero)
    if hero.is_dead:
        revive = Action("Bring back to life", SetDead(who=name, dead=False))
        return Card(word, severity, tags=(hero.died_of,), facts=_facts(hero), overrides=(revive,))
    clock, sheet = hero.death_clock, hero.sheet
    causes = [cause_of(hero, each) for each in dict.fromkeys(hero.fatigue)]
    return Card(
        word,
        severity,
        dies_in=clock.left if clock else None,
        dies_of=clock.cause if clock else "",
        penalties=penalties(hero),
        tracks=tuple(_tracks(hero, scene, world.house)),
        due=tuple(sorted(_due(hero, scene, world.house), key=lambda due: due.seconds or 0)),
        helps=tuple(cause.helps for cause in causes if not cause.recovers(hero, scene)),
        actions=tuple(_actions(member, scene, world)),
        subtitle=f"×{sheet.heads}" if sheet.heads > 1 else "" if sheet.wild_card else "Extra",
        facts=_facts(hero),
        overrides=(Action("Mark as dead", SetDead(who=name), icon="skull"),),
    )


def _tracks(hero: Hero, scene: Scene, house: HouseRules) -> Iterator[Track]:
    name = hero.sheet.name
    likely = next((each for each in wearing(hero) if threatens(each, hero, scene)), OTHER)
    yield Track(
        "Fatigue", len(hero.fatigue), INCAPACITATED, hero.fatigue, SetFatigue(who=name, count=0, cause=likely.name)
    )
    if house.track_bennies:
        yield Track("Bennies", hero.bennies, set_by=SetBennies(who=name, count=0), always=hero.sheet.wild_card)


def _due(hero: Hero, scene: Scene, house: HouseRules) -> Iterator[Due]:
    def change(kind: str, cause: str) -> Action:
        return Action("Set", SetTimer(who=hero.sheet.name, kind=kind, cause=cause), asks=True)

    for timer in hero.timers:
        end = Action("End", EndTimer(who=hero.sheet.name, kind=timer.kind, cause=timer.cause))
        actions = (change(timer.kind, timer.cause), *((end,) if timer.kind == DEATH else ()))
        yield Due(_TIMERS[timer.kind].format(timer.cause), timer.left, actions=actions, quiet=timer.kind == DEATH)
    for hazard in wearing(hero):
        if threatens(hazard, hero, scene) and hazard.is_rolled_for(hero):
            left, roll = progress(hazard, hero, scene, house).left, question(hero, hazard.check(hero, scene))
            yield Due(f"{hazard.title} roll", left, roll, (change(NEXT_ROLL, hazard.name),))


def _actions(member: SavageMember, scene: Scene, world: SavageWorld) -> Iterator[Action]:
    hero = member.character
    if not hero.is_spent:
        return
    for name in dict.fromkeys(reversed(hero.fatigue)):
        cause = cause_of(hero, name)
        if cause.rescue and not cause.recovers(hero, scene):
            label, changes = cause.rescue
            yield Action(label, SetScene(who=(member.name,), changes=changes))
    if healer := best_helper(world, member, REVIVE):
        yield Action("Treat", Treat(who=member.name, by=healer.name), asks=True, why_not=why_cannot_revive(hero, scene))


def _facts(hero: Hero) -> tuple[tuple[str, str], ...]:
    traits = ", ".join(f"{trait_title(name)} {dice}" for name, dice in hero.sheet.traits)
    facts = (("Traits", traits), ("Abilities", ", ".join(hero.sheet.abilities)))
    return tuple(fact for fact in facts if fact[1])
