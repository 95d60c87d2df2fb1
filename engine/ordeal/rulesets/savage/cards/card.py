"""A Savage character's card."""

from collections.abc import Iterator

from ordeal.basics.numerals import counted, signed
from ordeal.dice.questions import Modifier
from ordeal.model.cards import Action, Card, Track
from ordeal.model.timers import bonuses
from ordeal.rulesets.savage.cards.actions import actions, overrides, treatments
from ordeal.rulesets.savage.cards.due import due, runs_by_the_round
from ordeal.rulesets.savage.cards.status import states, status
from ordeal.rulesets.savage.character.abilities import ENCUMBERED
from ordeal.rulesets.savage.character.afflictions import DROWNING, SMOKE, Mark
from ordeal.rulesets.savage.character.hero import INCAPACITATED, Hero, SavageMember, SavageWorld
from ordeal.rulesets.savage.character.rolls import MOST_SUPPORT, penalties
from ordeal.rulesets.savage.character.sheet import trait_title
from ordeal.rulesets.savage.character.timers import BREATH
from ordeal.rulesets.savage.commands.overrides import SetBennies, SetDead, SetFatigue, SetWounds
from ordeal.rulesets.savage.house import HouseRules
from ordeal.rulesets.savage.scene import Scene
from ordeal.rulesets.savage.trek.causes import OTHER, RECURRING, cause_of
from ordeal.rulesets.savage.trek.exposure import threatens

_SPOTS = {SMOKE: "In smoke", DROWNING: "In the water"}
_SAID_OTHERWISE = ("dying", "burning", "poisoned", "sick", "prone")


def card(member: SavageMember, world: SavageWorld) -> Card:
    hero, scene, sheet = member.character, world.scene_of(member), member.character.sheet
    word, severity = status(hero)
    subtitle = f"×{sheet.heads}" if sheet.heads > 1 else "Extra" if sheet.is_extra else ""
    if hero.is_dead:
        revive = Action("Bring back to life", SetDead(who=member.name, dead=False))
        return Card(word, severity, tags=(hero.died_of,), subtitle=subtitle, facts=_facts(hero), overrides=(revive,))
    clock, cures = hero.death_clock, treatments(member, world)
    causes = [cause_of(hero, each) for each in dict.fromkeys(hero.fatigue)]
    everywhere = (Modifier(mark.amount, mark.name) for mark in hero.marks if mark.amount and not mark.rolls)
    return Card(
        word,
        severity,
        dies_in=clock.left or None if clock else None,
        dies_of=clock.cause if clock else "",
        penalties=(*penalties(hero), *everywhere, *bonuses(hero.effects, ())),
        tracks=tuple(_tracks(hero, scene, world.house)),
        tags=tuple(
            tag for tag in _tags(hero) if tag.casefold() not in (word.casefold(), clock and clock.cause.casefold())
        ),
        due=due(hero, scene, world.house),
        helps=tuple(cause.helps for cause in causes if not cause.recovers(hero, scene)),
        actions=() if member.benched else tuple(actions(member, world, cures)),
        in_rounds=runs_by_the_round(hero),
        subtitle=subtitle,
        facts=_facts(hero),
        overrides=tuple(overrides(member, world, cures)),
    )


def _tracks(hero: Hero, scene: Scene, house: HouseRules) -> Iterator[Track]:
    who = hero.sheet.name
    likely = next((each for each in RECURRING if threatens(each, hero, scene)), OTHER)
    icons = tuple(cause_of(hero, each).icon for each in hero.fatigue)
    set_fatigue = SetFatigue(who=who, count=0, cause=likely.name)
    yield Track("Fatigue", len(hero.fatigue), INCAPACITATED, hero.fatigue, set_fatigue, icons=icons)
    if most := hero.sheet.most_wounds:
        words = counted(hero.wounds, "Wound")
        yield Track("Wounds", hero.wounds, most, set_by=SetWounds(who=who, count=0), icon="heart-crack", in_words=words)
    if house.track_bennies:
        set_bennies = SetBennies(who=who, count=0)
        yield Track("Bennies", hero.bennies, set_by=set_bennies, always=not hero.sheet.is_extra, icon="circle-star")


def _tags(hero: Hero) -> Iterator[str]:
    implied = ("distracted", "vulnerable") if hero.is_stunned else ()
    for state in states(hero):
        if state not in (*_SAID_OTHERWISE, *implied):
            yield state.replace("_", " ").title()
    if hero.flames:
        yield f"Burning {hero.flames.dice}d6" + (hero.flames.name and f" ({hero.flames.name})")
    for spot in hero.spots:
        is_under = spot.hazard == DROWNING and hero.has(BREATH)
        where = "Under water" if is_under else spot.place or _SPOTS.get(spot.hazard, spot.hazard)
        yield where + (spot.name and f" ({spot.name})")
    for name in (each.name for group in (hero.poisonings, hero.sicknesses) for each in group):
        yield name[:1].upper() + name[1:]
    yield from (f"{mark.name} {signed(mark.amount)}" if mark.amount else mark.name for mark in hero.marks)
    if hero.support:
        yield f"Support {signed(min(hero.support, MOST_SUPPORT))}"
    if ENCUMBERED in hero.sheet.known_abilities:
        yield ENCUMBERED.name


def _meaning(mark: Mark) -> str:
    if mark.amount:
        rolls = ", ".join(mark.rolls).replace("_", " ") or "every Trait roll"
        return f"{signed(mark.amount)} on {rolls}" + (", once" if mark.once else "")
    return "Until all Wounds are healed" if mark.until_healed else "Lasting"


def _facts(hero: Hero) -> tuple[tuple[str, str], ...]:
    sheet = hero.sheet
    facts = (
        ("Toughness", f"{hero.toughness()} ({hero.armor})" if hero.armor else str(hero.toughness())),
        ("Size", signed(sheet.total_size) if sheet.total_size else ""),
        ("Traits", ", ".join(f"{trait_title(name)} {hero.trait(name)}" for name, _ in sheet.traits)),
        ("Abilities", ", ".join(sheet.abilities)),
        ("Stunned", "Prone, Distracted and Vulnerable" if hero.is_stunned else ""),
        *((mark.name, _meaning(mark)) for mark in hero.marks),
    )
    return tuple(fact for fact in facts if fact[1])
