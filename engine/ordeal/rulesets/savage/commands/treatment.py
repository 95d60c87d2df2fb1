"""Healing rolls, and what each is for."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from typing import Annotated, NamedTuple, TypeVar

from ordeal.basics.durations import DAY, MINUTE, span
from ordeal.basics.numerals import capitalised, signed
from ordeal.commands.wording import OwnWording, Wording
from ordeal.dice.questions import Modifier
from ordeal.model.command import Command
from ordeal.model.fields import MAX_NAME, OneOf, Someone, Switch, Text, When
from ordeal.refusal import Refused
from ordeal.rulesets.savage.character.afflictions import (
    BUMPS,
    DISEASE,
    HEART_ATTACK,
    POISON,
    WOUNDS,
    Poisoning,
    Sickness,
)
from ordeal.rulesets.savage.character.helping import helper_for
from ordeal.rulesets.savage.character.hero import ROUND, Hero, SavageMember, SavageWorld, Table
from ordeal.rulesets.savage.character.rolls import ACTION, TARGET, Check, Result, from_gm, roll_trait
from ordeal.rulesets.savage.character.timers import BLEEDING, DEATH, HEART, KNOCKED_OUT, TRIED
from ordeal.rulesets.savage.harm.fatigue import lift_fatigue, roll_time_out
from ordeal.rulesets.savage.harm.wounds import MOST_HEALED, fresh_wounds, heal_wounds, stanch, take_wounds
from ordeal.rulesets.savage.hazards.disease import LETHAL, cure, give_dose
from ordeal.rulesets.savage.hazards.fear import HEART_HEALING
from ordeal.rulesets.savage.hazards.poison import by_urgency, neutralize, with_poisoning
from ordeal.rulesets.savage.hazards.sprung import Adjustment
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.causes import CAUSES, cause_of
from ordeal.rulesets.savage.trek.recovery import recover

NO_KIT = -1
TIME_PER_WOUND = 10 * MINUTE
SYMPTOMS, SYMPTOMS_EVERY = "symptoms", DAY
HEALING = Check("Healing", "healing", (ACTION,))
Affliction = TypeVar("Affliction", Poisoning, Sickness)


class Care(NamedTuple):
    """A try that the rules allow."""

    title: str
    outcome: Callable[[Hero, Result, Table], Hero]
    modifier: Modifier = Modifier(0, "")
    is_rolled: bool = True


def _on_success(effect: Callable[[Hero, Table], Hero]) -> Callable[[Hero, Result, Table], Hero]:
    return lambda hero, result, table: effect(hero, table) if result.is_success else hero


def _tried(healer: SavageMember, when: str = "") -> Refused:
    return Refused(healer.subject.does(f"has already tried{when}. Someone else can."), "by")


def picked(afflictions: Iterable[Affliction], which: str, lack: str) -> list[Affliction]:
    """Those of that name, or all if none is named."""
    if found := [each for each in afflictions if which.casefold() in ("", each.name.casefold())]:
        return found
    raise Refused(lack, "what")


def _wounds(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    if not hero.wounds and not hero.felled:
        raise Refused(hero.sheet.subject.does("has no Wounds."), "what")
    if not (fresh := fresh_wounds(hero)):
        whose = capitalised(hero.sheet.subject.own)
        raise Refused(f"{whose} Wounds are over an hour old. Only rest or magic heals them now.", "what")
    if healer.id in hero.tried_wounds and not treat.again:
        raise _tried(healer)

    def outcome(hero: Hero, result: Result, table: Table) -> Hero:
        tried = tuple(sorted({*hero.tried_wounds, healer.id}))
        if result.is_success:
            hero = heal_wounds(hero, min(result.successes, MOST_HEALED, fresh), table)
        elif result.is_critical_failure:
            hero = take_wounds(hero, 1, table)
        return hero if hero.is_dead else replace(hero, tried_wounds=tried)

    return Care(f"Healing ({healing_time(hero)})", outcome, Modifier(0 if treat.kit else NO_KIT, "no kit"))


def healing_time(hero: Hero) -> str:
    return span(max(hero.wounds, 1) * TIME_PER_WOUND, ROUND)


def _bleeding(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    if not hero.has(BLEEDING):
        raise Refused(hero.sheet.subject.does("isn't Bleeding Out."), "what")
    return Care("Stopping the bleeding", _on_success(stanch))


def _heart(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    if not hero.has(HEART):
        raise Refused(hero.sheet.subject.does("isn't having a heart attack."), "what")

    def save(hero: Hero, table: Table) -> Hero:
        table.tell("cured", what=HEART_ATTACK)
        return hero.rid_of(HEART_ATTACK).with_timer(KNOCKED_OUT, "", roll_time_out(table))

    return Care("Treating a heart attack", _on_success(save), Modifier(HEART_HEALING, "heart attack"))


def _bumps(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    if BUMPS not in hero.fatigue:
        raise Refused(hero.sheet.subject.does("has no bumps and bruises."), "what")
    if healer.id in hero.tried_bumps and not treat.again:
        raise _tried(healer)

    def outcome(hero: Hero, result: Result, table: Table) -> Hero:
        for _ in range(min(result.successes, MOST_HEALED)):
            hero = recover(hero, BUMPS, table)
        return replace(hero, tried_bumps=tuple(sorted({*hero.tried_bumps, healer.id})))

    return Care("Treating bruises", outcome)


def _poison(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    poisonings = picked(by_urgency(hero), treat.which, hero.sheet.subject.does("has no such poisoning."))
    if not (untried := [each for each in poisonings if healer.id not in each.tried or treat.again]):
        raise _tried(healer)
    poisoning = untried[0]

    def outcome(hero: Hero, result: Result, table: Table) -> Hero:
        if result.is_success:
            return neutralize(hero, poisoning, table)
        return with_poisoning(hero, replace(poisoning, tried=tuple(sorted({*poisoning.tried, healer.id}))))

    return Care(f"Treating {poisoning.name}", outcome, Modifier(poisoning.modifier, "the poison"))


def worst_sickness(hero: Hero, which: str) -> Sickness:
    sicknesses = picked(hero.sicknesses, which, hero.sheet.subject.does("has no such disease."))
    return min(sicknesses, key=lambda each: each.kind != LETHAL)


def _disease(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    sickness = worst_sickness(hero, treat.which)
    if not treat.medicine:
        raise Refused("Only the right medicine, or magic, cures a disease. Its symptoms can be treated.", "medicine")
    outcome = _on_success(lambda hero, table: cure(hero, sickness.name, table))
    return Care(f"Treating {sickness.name}", outcome, is_rolled=sickness.kind == LETHAL)


def _symptoms(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    """Ruling: one try per healer per day, for each patient."""
    if not hero.sicknesses:
        raise Refused(hero.sheet.subject.does("isn't sick."), "what")
    if hero.timer(TRIED, str(healer.id)) and not treat.again:
        raise _tried(healer, " today")

    def outcome(hero: Hero, result: Result, table: Table) -> Hero:
        hero = hero.with_timer(TRIED, str(healer.id), SYMPTOMS_EVERY)
        return give_dose(hero, table) if result.is_success else hero

    return Care("Making a remedy", outcome)


def spent_by(hero: Hero) -> list[str]:
    """The cause of the third level, and any other whose death clock runs."""
    clocks = (timer.cause for timer in hero.timers if timer.kind == DEATH)
    return list(dict.fromkeys((hero.fatigue[-1], *clocks))) if hero.is_spent else []


def _reviving(treat: "Treat", hero: Hero, scene: Scene, healer: SavageMember) -> Care:
    """With its cause removed, a success lifts the third level. Ruling: it may be tried again."""
    if not (causes := spent_by(hero)):
        raise Refused(hero.sheet.subject.does("isn't Incapacitated by Fatigue."), "what")
    name = treat.what if treat.what in CAUSES else treat.which or causes[0]
    if name not in causes:
        raise Refused(f"It is {causes[0]} that Incapacitated {hero.sheet.subject}.", "what")
    cause = cause_of(hero, name)
    if not cause.recovers(hero, scene):
        raise Refused(f"That takes {cause.helps} first.")

    def revive(hero: Hero, table: Table) -> Hero:
        if name in hero.fatigue:
            return lift_fatigue(hero, cause, table)
        table.tell("cured", what=name)
        return hero.without_timer(DEATH, name)

    return Care("Reviving", _on_success(revive), Modifier(cause.reviving, name))


_CARE = {
    **dict.fromkeys(("fatigue", *CAUSES), _reviving),
    WOUNDS: _wounds,
    "bleeding": _bleeding,
    BLEEDING: _bleeding,
    "heart_attack": _heart,
    BUMPS: _bumps,
    POISON: _poison,
    DISEASE: _disease,
    SYMPTOMS: _symptoms,
}
_WORDS = {  # a form's title, and the rule in brief
    "fatigue": ("Revive", "A success lifts the third level of Fatigue."),
    WOUNDS: (
        "Heal Wounds",
        f"Wounds take {span(TIME_PER_WOUND, ROUND)} each to treat, which is yours to pass: a success heals one, "
        "a raise two, and a Critical Failure adds one.",
    ),
    **dict.fromkeys(("bleeding", BLEEDING), ("Stop the bleeding", "A success stops it.")),
    "heart_attack": ("Treat a heart attack", f"A success at {signed(HEART_HEALING)} saves them."),
    BUMPS: ("Treat bruises", "A success lifts one level, and a raise two."),
    POISON: ("Treat {}", "A success, at the poison's modifier, ends it. Each healer gets one try."),
    DISEASE: ("Medicine for {}", "With the right medicine, a success ends a lethal disease."),
    SYMPTOMS: ("Make a remedy", "A success makes a remedy, and gives the first dose. Each healer gets one try a day."),
}


@dataclass(frozen=True, kw_only=True)
class Treat(Command, OwnWording):
    tag = "treat"
    title = "Treat"
    verb = "Roll Healing"
    note = "Only the healer's own penalties count."

    who: Annotated[str, Someone("Patient", hidden=True)]
    by: Annotated[str, Someone("Healer")]
    what: Annotated[str, OneOf("For", {name: name for name in _CARE}, hidden=True)] = "fatigue"
    which: Annotated[str, Text("Which", 2 * MAX_NAME, hidden=True)] = ""
    kit: Annotated[bool, Switch("A healer's kit", hint=f"Without one, {signed(NO_KIT)}."), When("what", WOUNDS)] = False
    modifier: Adjustment = 0
    medicine: Annotated[bool, Switch("The right medicine for the disease"), When("what", DISEASE)] = False
    again: Annotated[bool, Switch("Allow another try", more=True), When("what", WOUNDS, BUMPS, POISON, SYMPTOMS)] = (
        False
    )

    def describe(self, world: SavageWorld) -> str:
        return world.subject(self.by).does(f"treats {world.subject(self.who)}")

    def wording(self, world: SavageWorld) -> Wording:
        title, note = _WORDS.get(self.what, _WORDS["fatigue"])
        return Wording(title.format(self.which or self.what), self.verb, f"{note} {self.note}")

    def care(self, world: SavageWorld) -> Care:
        """Or a refusal that says why not."""
        patient = world.member(self.who)
        if patient.character.is_dead:
            raise Refused(patient.subject.does("is dead."))
        healer = helper_for(world, patient, self.by)
        return _CARE[self.what](self, patient.character, world.scene_of(patient), healer)

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        care, healer, result = self.care(world), world.member(self.by), Result(TARGET)
        if care.is_rolled:
            cared_for = world.member(self.who).character
            is_grave = bool(cared_for.death_clock) or cared_for.has(BLEEDING)
            modifiers = (care.modifier, from_gm(self.modifier))
            check = HEALING._replace(title=care.title, modifiers=modifiers, is_grave=is_grave)
            rolled, result = roll_trait(healer.character, check, table.for_member(healer))
            world = world.with_character(healer, rolled)
        patient = world.member(self.who)
        hero, their_table = patient.character, table.for_member(patient)
        hero = care.outcome(hero, result, their_table)
        # Anyone's Healing success stops the bleeding, whatever it was for.
        return world.with_character(
            patient, stanch(hero, their_table) if care.is_rolled and result.is_success else hero
        )
