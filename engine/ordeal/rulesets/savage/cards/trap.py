"""A trap's or a haunt's card."""

from collections.abc import Iterator

from ordeal.basics.durations import span
from ordeal.basics.numerals import signed
from ordeal.model.cards import Action, Card, Due, Severity, Track
from ordeal.model.command import Hazard
from ordeal.model.fields import inputs
from ordeal.rulesets.savage.character.helping import best_at, why_cannot_act
from ordeal.rulesets.savage.character.hero import ROUND, SavageWorld
from ordeal.rulesets.savage.commands.traps import Disarm, HealHaunt, Notice, SetTrap, Spring, can_notice, disarming
from ordeal.rulesets.savage.fixtures.traps import DESTROYED, DISABLED, HAUNT, HIDDEN, NOTICED, Trap


def trap_card(trap: Trap, world: SavageWorld) -> Card:
    design, is_haunt = trap.design, trap.design.type == HAUNT
    facts = (
        ("Trigger", design.trigger),
        ("Set off by", "" if design.least_size is None else f"Size {design.least_size} or more"),
        ("Notice", _allowed(design.notice)),
        ("Thievery", _allowed(design.thievery)),
        ("Evasion", "Avoids it" if design.evasion else ""),
        *(("Effect", _effect(each, world.preferences.metric)) for each in design.effects),
        ("Resets in", span(design.reset_time, ROUND) if design.reset_time else ""),
        ("Notes", design.notes),
    )
    return Card(
        trap.state.title(),
        Severity.HURT if trap.is_armed else Severity.FINE,
        subtitle="Haunt" if is_haunt else f"{design.type.title()} trap",
        tracks=(Track("Healed", trap.healed, design.wounds),) if is_haunt else (),
        due=() if trap.resets_in is None else (Due("Armed again", trap.resets_in),),
        actions=tuple(_actions(trap, world)),
        facts=tuple(fact for fact in facts if fact[1]),
        overrides=tuple(_overrides(trap, world)),
    )


def _allowed(modifier: int | None) -> str:
    return "No roll" if modifier is None else f"At {signed(modifier)}" if modifier else "Unmodified"


def _effect(hazard: Hazard, metric: bool) -> str:
    """Its first field, and any other that is out of the ordinary."""
    details = (
        spec.phrase(value, metric)
        for index, (name, (spec, field)) in enumerate(inputs(type(hazard)).items())
        if name != "name" and ((value := getattr(hazard, name)) != field.default or not index)
    )
    return ": ".join(filter(None, (hazard.label, ", ".join(details))))


def _actions(trap: Trap, world: SavageWorld) -> Iterator[Action]:
    if trap.state == HIDDEN and any(can_notice(trap, each) and not why_cannot_act(each) for each in world.members):
        yield Action("Notice", Notice(trap=trap.name), icon="eye")
    if trap.state == NOTICED and (disarm := _disarm(trap, world)):
        yield Action(f"Disarm: {disarm.by}", disarm, icon="wrench")
    if trap.is_armed:
        yield Action("Spring", Spring(trap=trap.name), icon="zap", asks=True)
    if trap.design.type == HAUNT and trap.state not in (DISABLED, DESTROYED):
        yield Action("Healing power", HealHaunt(trap=trap.name), icon="sparkles", asks=True)


def _disarm(trap: Trap, world: SavageWorld) -> Disarm | None:
    thief = None if trap.design.thievery is None else best_at(world, disarming(trap), lambda _: True)
    return Disarm(trap=trap.name, by=thief.name) if thief else None


def _overrides(trap: Trap, world: SavageWorld) -> Iterator[Action]:
    if trap.state == HIDDEN:
        yield Action("Notice…", Notice(trap=trap.name), icon="eye", asks=True)
        yield Action("Reveal it", SetTrap(trap=trap.name, state=NOTICED))
    if trap.is_armed and (disarm := _disarm(trap, world)):
        yield Action("Disarm…", disarm, icon="wrench", asks=True)
    if not trap.is_armed:
        yield Action("Arm it again", SetTrap(trap=trap.name, state=HIDDEN))
    if trap.state != DESTROYED:
        label = "Destroy its source" if trap.design.type == HAUNT else "Destroy it"
        yield Action(label, SetTrap(trap=trap.name, state=DESTROYED))
    yield Action("Set its state…", SetTrap(trap=trap.name, state=trap.state), asks=True)
