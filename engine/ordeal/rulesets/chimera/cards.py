"""A Chimera character's card, and their entry in a script's report."""

from collections import Counter
from collections.abc import Iterator

from ordeal.basics.durations import MINUTE
from ordeal.basics.numerals import signed
from ordeal.model.cards import Action, Card, Due, Severity, Track
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Affliction, ChimeraMember, ChimeraWorld
from ordeal.rulesets.chimera.character.sheet import Item, ability_title
from ordeal.rulesets.chimera.character.threat import DISEASE, FATIGUE, POISON, POWER, ROUND, TRAP
from ordeal.rulesets.chimera.clock import strain_left
from ordeal.rulesets.chimera.commands import (
    EndAffliction,
    HealWound,
    SetDead,
    SetFatigue,
    SetItems,
    SetTimeLeft,
    SetWounds,
    TakeDamage,
)
from ordeal.rulesets.chimera.harm.disease import weekly_roll
from ordeal.rulesets.chimera.harm.fatigue import PUSH, PUSHING_ON, REST, UNNAMED, fatigue_roll, is_recovering
from ordeal.rulesets.chimera.house import HouseRules
from ordeal.rulesets.chimera.scene import Scene

MOST_PIPS = 12  # past this, a track is a plain count
BY_THE_ROUND = 10 * MINUTE
_STATES = {DISEASE: "sick", POISON: "poisoned", POWER: "affected", TRAP: "captured"}
_ENDINGS = {DISEASE: "Cure", POISON: "Antidote", POWER: "End", TRAP: "Free", FATIGUE: "Leave"}


def status_of(who: Adventurer) -> tuple[str, Severity]:
    ranked = (
        (who.is_dead, "Dead", Severity.DEAD),
        (who.is_incapacitated, "Incapacitated", Severity.DOWN),
        (who.is_spent, "Spent", Severity.BAD),
        (2 * who.severity > who.sheet.wound_limit, "Badly wounded", Severity.BAD),
        (who.under(TRAP), "Captured", Severity.BAD),
        (who.under(POISON), "Poisoned", Severity.HURT),
        (who.wounds, "Wounded", Severity.HURT),
        (who.under(DISEASE), "Sick", Severity.HURT),
        (who.under(POWER), "Affected", Severity.HURT),
        (who.fatigue, "Fatigued", Severity.HURT),
    )
    return next(((word, severity) for holds, word, severity in ranked if holds), ("Fine", Severity.FINE))


def harm_done(before: Adventurer, after: Adventurer) -> tuple[Severity, str]:
    if after.is_incapacitated and not before.is_incapacitated:
        return Severity.DOWN, "Incapacitated"
    if (severity := after.severity - before.severity) > 0:
        return (Severity.HURT if severity == 1 else Severity.BAD), f"Severity {severity}"
    if (fatigue := after.fatigue_penalty - before.fatigue_penalty) > 0:
        return (Severity.HURT if fatigue == 1 else Severity.BAD), f"Fatigue {fatigue}"
    for new in Counter(after.afflictions) - Counter(before.afflictions):
        threat = new.threat
        if threat.kind == POISON:
            return (Severity.HURT, "Half dose") if new.halved else (Severity.BAD, "Full dose")
        if threat.kind == POWER:
            is_whole = new.left == threat.rounds * ROUND
            return (Severity.BAD, "Full duration") if is_whole else (Severity.HURT, "Half duration")
        if threat.kind in _STATES:
            return Severity.BAD, _STATES[threat.kind].title()
    return (Severity.HURT, "Gear damaged") if after.sheet != before.sheet else (Severity.FINE, "Nothing")


def forecast_level_of(who: Adventurer) -> tuple[int, str, tuple[str, ...]]:
    """For a forecast's chart: how worn they are, in a number and in words, and by what."""
    diseases, penalty = who.under(DISEASE), who.fatigue_penalty
    words = ("Sick" * bool(diseases), f"Fatigue {signed(-penalty)}" * bool(penalty), "Wounded" * bool(who.wounds))
    causes = (*(each.threat.name for each in diseases), *(source for source, _ in who.fatigue))
    return penalty + who.severity + bool(diseases), ", ".join(filter(None, words)) or "Fine", causes


def report_of(who: Adventurer, house: HouseRules) -> dict[str, object]:
    states = ["incapacitated"] * who.is_incapacitated + [state for kind, state in _STATES.items() if who.under(kind)]
    return {
        "fatigue": who.fatigue_penalty,
        "wounds": who.severity,
        "movement_rate": who.movement_rate(house),
        "items": {item.name: "destroyed" if item.destroyed else item.quality for item in who.sheet.items},
        "states": ["dead"] if who.is_dead else states,
    }


def card_of(member: ChimeraMember, world: ChimeraWorld) -> Card:
    who, scene, house = member.character, world.scene_of(member), world.house
    status, severity = status_of(who)
    facts = tuple(fact for fact in _facts(who, house) if fact[1])
    if who.is_dead:
        back = Action("Bring back to life", SetDead(who=member.name, dead=False), icon="heart-pulse")
        return Card(status, severity, facts=facts, overrides=(back,))
    return Card(
        status,
        severity,
        penalties=who.penalties(house),
        tracks=_tracks(who),
        tags=tuple(_tags(who, house)),
        due=tuple(sorted(_due(who, scene, house), key=lambda due: (due.seconds is None, due.seconds))),
        helps=tuple(_helps(who, scene)),
        actions=tuple(_actions(who)),
        in_rounds=any(
            each.left is not None and each.left <= BY_THE_ROUND for each in who.under(POISON) + who.under(POWER)
        ),
        facts=facts,
        overrides=tuple(_overrides(who)),
    )


def _tracks(who: Adventurer) -> tuple[Track, ...]:
    name, by_source = who.sheet.name, who.fatigue_by_source
    if len(by_source) > 1:
        sources = tuple(f"{source} {signed(-amount)}" for source, amount in by_source)
    else:
        sources = tuple(source for source, _ in by_source if source != UNNAMED)
    limit = who.sheet.wound_limit if who.severity <= max(MOST_PIPS, who.sheet.wound_limit) else 0
    wounds = Track(
        "Wounds",
        who.severity,
        limit,
        causes=(f"Severity {' + '.join(map(str, who.wounds))}",) if who.wounds else (),
        set_by=SetWounds(who=name, count=0),
        icon="heart-crack",
    )
    fatigue = Track(
        "Fatigue",
        who.fatigue_penalty,
        causes=sources,
        set_by=SetFatigue(who=name, count=0),
        icon="battery-low",
        in_words=f"Fatigue {signed(-who.fatigue_penalty)}",
    )
    return wounds, fatigue


def _tags(who: Adventurer, house: HouseRules) -> Iterator[str]:
    if (rate := who.movement_rate(house)) != who.sheet.movement_rate:
        yield f"Moves {rate}″"
    for each in who.afflictions:
        if each.threat.kind in _STATES:
            yield f"Held by {each.threat.name}" if each.threat.kind == TRAP else each.threat.name
    yield from (_item(item) for item in who.sheet.items if item.destroyed or item.quality < 0)


def _item(item: Item) -> str:
    if item.destroyed:
        return f"{item.name} destroyed"
    return f"{item.name} {signed(item.quality)}" if item.quality else item.name


def _numbered(who: Adventurer) -> Iterator[tuple[Affliction, int]]:
    """Each affliction, and which it is of those with its name."""
    seen: Counter[str] = Counter()
    for each in who.afflictions:
        seen[each.threat.name.casefold()] += 1
        yield each, seen[each.threat.name.casefold()]


def _due(who: Adventurer, scene: Scene, house: HouseRules) -> Iterator[Due]:
    name = who.sheet.name
    for each, nth in _numbered(who):
        kind, cause = each.threat.kind, each.threat.name
        actions = (
            Action("Set", SetTimeLeft(who=name, name=cause, nth=nth).lasting(each.left or 0, ROUND), asks=True),
            Action(_ENDINGS[kind], EndAffliction(who=name, name=cause, nth=nth)),
        )
        if kind == DISEASE:
            yield Due(f"{cause} roll", each.left, weekly_roll(who, each, house), actions)
        elif kind == FATIGUE:
            yield Due(f"{cause} roll", each.left, fatigue_roll(who, cause, house, each.modifier), actions)
        elif kind == POISON:
            yield Due(f"{cause} onset{' (halved)' if each.halved else ''}", each.left, actions=actions)
        elif each.left is not None:
            yield Due(f"{cause} ends", each.left, actions=actions)
    if scene.is_straining:
        left = strain_left(who, scene)
        change = Action("Set", SetTimeLeft(who=name).lasting(left, ROUND), asks=True)
        yield Due("Fatigue roll", left, fatigue_roll(who, scene.strain_name, house), (change,), by_scene=True)
    if scene.is_overdoing_it:
        yield Due(f"{PUSHING_ON} roll", PUSH - who.pushed, fatigue_roll(who, PUSHING_ON, house), by_scene=True)
    if who.fatigue and is_recovering(who, scene):
        yield Due("1 Fatigue lifts", REST - who.rested, relieves=True)


def _helps(who: Adventurer, scene: Scene) -> Iterator[str]:
    if who.fatigue and not is_recovering(who, scene):
        sources = " and ".join(each.threat.name for each in who.under(FATIGUE))
        rest = "rest and shelter" if scene.is_exposed else "rest"
        yield f"{rest}, away from {sources}" if sources else rest


def _actions(who: Adventurer) -> Iterator[Action]:
    name = who.sheet.name
    for each, nth in _numbered(who):
        ending = EndAffliction(who=name, name=each.threat.name, nth=nth)
        if each.threat.kind == TRAP:
            yield Action(f"Free from {each.threat.name}", ending, icon="lock-open", urgent=True)
        elif each.threat.kind == FATIGUE:
            yield Action(f"Leave {each.threat.name}", ending, icon="log-out", urgent=who.is_spent)
    if who.wounds:
        yield Action("Heal 1", SetWounds(who=name, count=who.severity - 1), icon="bandage")
    if who.is_incapacitated:
        yield Action("They die", SetDead(who=name), icon="skull")


def _overrides(who: Adventurer) -> Iterator[Action]:
    name = who.sheet.name
    yield Action("Take damage", TakeDamage(who=name), icon="swords", asks=True)
    yield Action("Set wounds", SetWounds(who=name, count=who.severity), icon="pencil", asks=True)
    for severity in dict.fromkeys(who.wounds):
        yield Action(f"Heal severity {severity} wound", HealWound(who=name, severity=severity), icon="bandage")
    if len(who.wounds) > 1:
        yield Action("Heal all wounds", SetWounds(who=name, count=0), icon="heart-pulse")
    yield Action("Items", SetItems(who=name, items=who.sheet.items), icon="backpack", asks=True)
    if not who.is_incapacitated:
        yield Action("Mark as dead", SetDead(who=name), icon="skull")


def _facts(who: Adventurer, house: HouseRules) -> Iterator[tuple[str, str]]:
    sheet, rate = who.sheet, who.movement_rate(house)
    yield "Level", str(sheet.level)
    yield (
        "Defence",
        f"{who.full_df} ({sheet.base_df} without armour)" if who.full_df != sheet.base_df else str(sheet.base_df),
    )
    yield "Wound Limit", str(sheet.wound_limit)
    yield "Movement Rate", f"{rate}″" + (f" of {sheet.movement_rate}″" if rate != sheet.movement_rate else "")
    yield "Abilities", ", ".join(f"{ability_title(name)} {signed(value)}" for name, value in sheet.abilities)
    yield "Exposed gear", ", ".join(_item(item) for item in sheet.items if item.exposed)
    yield "Packed gear", ", ".join(_item(item) for item in sheet.items if not item.exposed)
    for each in (*who.under(DISEASE), *who.under(POISON)):
        from ordeal.rulesets.chimera.hazards.notation import terms

        so_far = (f"Fatigue {each.fatigue}" * bool(each.fatigue), f"{each.damage} damage" * bool(each.damage))
        effect = " and ".join(filter(None, so_far))
        yield each.threat.name, terms(each.threat) + (f"; so far {effect}" if effect else "")
