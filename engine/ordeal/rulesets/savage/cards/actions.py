"""A character's buttons: just what applies now, with the best helper picked already."""

from collections.abc import Iterator
from dataclasses import replace

from ordeal.commands.exceptions import Rescue
from ordeal.model.cards import Action
from ordeal.refusal import Refused
from ordeal.rulesets.savage.cards.status import states
from ordeal.rulesets.savage.character import timers
from ordeal.rulesets.savage.character.abilities import ENCUMBERED
from ordeal.rulesets.savage.character.afflictions import BUMPS, DISEASE, DROWNING, POISON, SMOKE, WOUNDS
from ordeal.rulesets.savage.character.helping import at_hand, best_helper
from ordeal.rulesets.savage.character.hero import Hero, SavageMember, SavageWorld
from ordeal.rulesets.savage.commands.aid import (
    SMOTHER,
    Extinguish,
    GiveDose,
    HealingPower,
    Leave,
    RouseExtra,
    Support,
    Unshake,
)
from ordeal.rulesets.savage.commands.countdowns import EndTimer
from ordeal.rulesets.savage.commands.modifiers import AddModifier, EndAffliction, SetEncumbered
from ordeal.rulesets.savage.commands.overrides import FELLED, STATES, SetDead, SetState
from ordeal.rulesets.savage.commands.striking import SplitGroup, Strike
from ordeal.rulesets.savage.commands.treatment import HEALING, SYMPTOMS, Treat, healing_time, spent_by
from ordeal.rulesets.savage.hazards.breath import Smoke
from ordeal.rulesets.savage.hazards.disease import LETHAL
from ordeal.rulesets.savage.hazards.poison import by_urgency
from ordeal.rulesets.savage.trek.causes import cause_of

_NOBODY = "Nobody on their team is able to help, and within reach."


def _needs(hero: Hero) -> Iterator[tuple[str, str, str, str]]:
    """Yield what Healing could do, the most urgent first: a label, what a healer does, what it is for, and which."""
    if hero.has(timers.HEART):
        yield "Treat the heart", "treats the heart", "heart_attack", ""
    if hero.has(timers.BLEEDING):
        yield "Stop the bleeding", "stops the bleeding", "bleeding", ""
    for poisoning in by_urgency(hero):
        poison = poisoning.name if hero.poisonings[1:] else "the poison"
        yield f"Treat {poison}", f"treats {poison}", POISON, poisoning.name
    for cause in spent_by(hero):
        if cause not in (BUMPS, DISEASE):
            whom = "them" if cause == hero.fatigue[-1] else f"them from {cause}"
            yield f"Revive {whom}", f"revives {whom}", "fatigue", cause
    if hero.has(timers.FRESH):
        wounds = f"the Wound{'s' * (hero.wounds != 1)} ({healing_time(hero)})"
        yield f"Heal {wounds}", f"heals {wounds}", WOUNDS, ""
    if BUMPS in hero.fatigue:
        yield "Treat the bruises", "treats the bruises", BUMPS, ""
    if DISEASE in hero.fatigue and not hero.has_remedy:
        yield "Make a remedy", "makes a remedy", SYMPTOMS, ""


def _why_not(treat: Treat, world: SavageWorld) -> str:
    try:
        treat.care(world)
    except Refused as refusal:
        return str(refusal)
    return ""


def _treatment(label: str, deed: str, treat: Treat, patient: SavageMember, world: SavageWorld) -> Action:
    if healer := best_helper(world, patient, HEALING, lambda each: not _why_not(replace(treat, by=each.name), world)):
        return Action(healer.subject.does(deed), replace(treat, by=healer.name), icon="heart-pulse")
    if not (healer := best_helper(world, patient, HEALING)):
        return Action(label, treat, icon="heart-pulse", why_not=_NOBODY)
    treat = replace(treat, by=healer.name)
    why_not = _why_not(replace(treat, again=True), world) or "Everyone who could has tried."
    return Action(label, treat, icon="heart-pulse", why_not=why_not)


def treatments(member: SavageMember, world: SavageWorld) -> list[tuple[str, Action]]:
    """Each with its label before a healer is named."""
    blank = Treat(who=member.name, by=member.name, kit=True)
    return [
        (label, _treatment(label, deed, replace(blank, what=what, which=which), member, world))
        for label, deed, what, which in _needs(member.character)
    ]


def actions(member: SavageMember, world: SavageWorld, cures: list[tuple[str, Action]]) -> Iterator[Action]:
    """Yield the best first. Any treatment is urgent for someone who is down or dying."""
    hero, who = member.character, member.name
    yield from (replace(each, urgent=True) for each in _ways_out(member, world))
    yield from _rescues(member, world)
    is_grave = hero.is_incapacitated or hero.death_clock is not None
    for _, action in cures:
        # The form for Wounds asks about the kit, and shows the time that it takes.
        yield replace(action, asks=isinstance(action.command, Treat) and action.command.what == WOUNDS, urgent=is_grave)
    for sickness in hero.sicknesses:
        if sickness.kind == LETHAL:
            treat = Treat(who=who, by=who, what=DISEASE, which=sickness.name, medicine=True)
            medicine = _treatment("Give the right medicine", "gives the right medicine", treat, member, world)
            yield replace(medicine, urgent=True)
    if hero.has_remedy and DISEASE in hero.fatigue and not hero.has(timers.DOSE):
        yield Action("Give a dose", GiveDose(who=who), icon="pill")
    if hero.rolls_nothing:
        yield Action("Roll to see if they live", RouseExtra(who=who), icon="dices", urgent=True)
    if hero.is_shaken and (hero.bennies or not world.house.track_bennies):
        yield Action("Shake it off for a Benny", Unshake(who=who), icon="circle-star")
    if not world.house.roll_recovery:
        yield from _endings(hero, (timers.SHAKEN, timers.STUNNED))


def _ways_out(member: SavageMember, world: SavageWorld) -> Iterator[Action]:
    """Yield the ways out of what is harming them now."""
    hero, who = member.character, member.name
    if hero.flames:
        helper = best_helper(world, member, SMOTHER)
        label, by = (helper.subject.does("puts it out"), helper.name) if helper else ("Put it out", who)
        yield Action(label, Extinguish(who=who, by=by), icon="fire-extinguisher", why_not="" if helper else _NOBODY)
    for spot in hero.spots:
        if spot.hazard in (SMOKE, DROWNING):
            label = "Pull them out" if hero.is_incapacitated else "Get out"
            yield Action(label, Leave(who=(who,), hazard=spot.hazard), icon="log-out")
        elif spot.hazard in hero.fatigue and hero.is_spent:
            yield Action(f"Leave {spot.hazard}", Leave(who=(who,), hazard=spot.hazard), icon="log-out")
    if hero.has(timers.BREATH) and not hero.is_incapacitated:
        yield Action("Up for air", EndTimer(who=who, kind=timers.BREATH, cause=DROWNING), icon="wind")


def _rescues(member: SavageMember, world: SavageWorld) -> Iterator[Action]:
    """Yield a way to meet each need that has brought them down. One that would take too long to save them can wait."""
    hero, scene = member.character, world.scene_of(member)
    for name in dict.fromkeys((*spent_by(hero), *reversed(hero.fatigue))) if hero.is_spent else ():
        cause = cause_of(hero, name)
        if cause.rescue and not cause.recovers(hero, scene):
            rescue = Rescue(who=member.name, cause=name, changes=cause.rescue[1])
            is_in_time = not hero.death_clock or cause.first_lift < hero.death_clock.left
            yield Action(cause.rescue[0], rescue, icon="hand-helping", urgent=is_in_time)


def _endings(hero: Hero, among: tuple[str, ...]) -> Iterator[Action]:
    held = {*states(hero), *(timer.kind for timer in hero.timers)} - (set() if hero.felled else {FELLED})
    for state in among:
        if state in held and (state not in (timers.DISTRACTED, timers.VULNERABLE) or hero.has(state)):
            yield Action(f"No longer {STATES[state]}", SetState(who=hero.sheet.name, state=state, on=False))


def overrides(member: SavageMember, world: SavageWorld, cures: list[tuple[str, Action]]) -> Iterator[Action]:
    hero, who = member.character, member.name
    for label, action in cures:
        yield Action(f"{label}…", action.command, icon="heart-pulse", asks=True)
    if helper := best_helper(world, member, HEALING) if hero.sicknesses else None:
        for sickness in hero.sicknesses:
            treat = Treat(who=who, by=helper.name, what=DISEASE, which=sickness.name, medicine=True)
            is_rolled = sickness.kind == LETHAL
            yield Action(f"Medicine for {sickness.name}{'…' * is_rolled}", treat, icon="pill", asks=is_rolled)
    if hero.flames:
        helper = best_helper(world, member, SMOTHER) or member
        yield Action("Put it out…", Extinguish(who=who, by=helper.name), icon="fire-extinguisher", asks=True)
    if hero.wounds or hero.felled or hero.poisonings or hero.sicknesses:
        power = HealingPower(who=who, wounds=int(hero.wounds > 0 or hero.felled))
        yield Action("The healing power…", power, icon="sparkles", asks=True)
    for spot in hero.spots:
        if spot.hazard == SMOKE:
            label = "Drop the wet cloth" if spot.wet_cloth else "Wet cloth"
            yield Action(label, Strike(who=(who,), what=Smoke(wet_cloth=not spot.wet_cloth)))
        elif spot.hazard != DROWNING and not (spot.hazard in hero.fatigue and hero.is_spent):
            yield Action(f"Leave {spot.hazard}", Leave(who=(who,), hazard=spot.hazard), icon="log-out")
    yield from _endings(hero, tuple(STATES))
    for name in (each.name for group in (hero.poisonings, hero.sicknesses, hero.marks) for each in group):
        yield Action(f"End {name}", EndAffliction(who=who, name=name))
    if helper := next((each for each in at_hand(world, member) if each is not member), None):
        yield Action("Support…", Support(who=who, by=helper.name), icon="handshake", asks=True)
    yield Action("Add a modifier…", AddModifier(who=who), icon="plus", asks=True)
    yield Action("Set a state…", SetState(who=who), asks=True)
    is_encumbered = ENCUMBERED in hero.sheet.known_abilities
    yield Action(
        "Drop the load" if is_encumbered else "Encumbered", SetEncumbered(who=who, on=not is_encumbered), icon="weight"
    )
    if hero.sheet.heads > 1:
        yield Action("Split one off", SplitGroup(who=who), icon="split")
    yield Action("Their doom comes now" if hero.doomed_by else "Mark as dead", SetDead(who=who), icon="skull")
