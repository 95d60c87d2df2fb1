"""The powers that run on a timer."""

from dataclasses import dataclass
from typing import Annotated

from ordeal.adventure.timers import started
from ordeal.basics.durations import HOUR, MINUTE, spoken_span
from ordeal.basics.numerals import counted, listed
from ordeal.commands.wording import OwnWording, Wording
from ordeal.model.cards import Action
from ordeal.model.command import Command
from ordeal.model.fields import OneOf, Switch, When, Who
from ordeal.model.timers import SPARED, Timer, TimerEffect
from ordeal.rulesets.savage.character.afflictions import DROWNING, SMOKE
from ordeal.rulesets.savage.character.effects import HIGHER_DIE, MORE_ARMOR, RELIEF, TOUGHNESS, bonus
from ordeal.rulesets.savage.character.hero import ROUND, SavageWorld, Table
from ordeal.rulesets.savage.character.sheet import TRAITS, trait_title

SHORT = 5 * ROUND
WARDED_ON_A_RAISE = 8 * HOUR
LIGHT = Timer.new("Light", 10 * MINUTE, is_light=True)
WARD = TimerEffect(
    SPARED,
    "No rolls for cold, heat, altitude, smoke, breath or radiation",
    on=("cold", "heat", "altitude", SMOKE, DROWNING, "radiation"),
)
BOOST_TRAIT = "boost_trait"
# The engine rolls none of these by itself, but a table boosts them most.
_OTHER_SKILLS = "fighting shooting stealth intimidation persuasion taunt spellcasting faith riding repair"
BOOSTED = TRAITS | {name: trait_title(name) for name in _OTHER_SKILLS.split()}
POWERS = {
    "protection": "Protection",
    BOOST_TRAIT: "Boost Trait",
    "environmental_protection": "Environmental protection",
    RELIEF: "Relief",
}


def power_timer(power: str, *, raised: bool = False, trait: str = "vigor") -> Timer:
    """Return one of the `POWERS`, as it is on a success or on a raise."""
    title, steps = POWERS[power], 1 + raised
    match power:
        case "protection":
            return Timer.new(title, SHORT, bonus(MORE_ARMOR.amount, TOUGHNESS) if raised else MORE_ARMOR)
        case "boost_trait":
            words = f"{trait_title(trait)} {counted(steps, 'die type')} up"
            return Timer.new(f"Boost {trait_title(trait)}", SHORT, TimerEffect(HIGHER_DIE, words, steps, (trait,)))
        case "relief":
            words = f"Ignores {counted(steps, 'point')} of Wound or Fatigue penalties"
            return Timer.new(title, HOUR, TimerEffect(RELIEF, words, steps))
    return Timer.new(title, WARDED_ON_A_RAISE if raised else HOUR, WARD)


def in_words(power: str) -> str:
    """Return what a power does, and what a raise changes."""
    plain, raised = (power_timer(power, raised=each) for each in (False, True))
    does, better = (each.effects[0].name for each in (plain, raised))
    if power == BOOST_TRAIT:
        does, better = "A Trait is one die type up", "two die types"
    better = better if better != does else spoken_span(raised.length, ROUND)
    return f"{does}, for {spoken_span(plain.length, ROUND)}. With a raise: {better}."


@dataclass(frozen=True, kw_only=True)
class UsePower(Command, OwnWording):
    """Ruling: the same power doesn't stack. It takes the place of the one that they had."""

    tag = "use_power"
    title = "A power"
    verb = "Start it"
    settles = True
    may_roll = False

    power: Annotated[str, OneOf("Power", POWERS, hidden=True)]
    who: Annotated[tuple[str, ...], Who("On whom", everyone=False)] = ()
    trait: Annotated[str, OneOf("Trait", BOOSTED), When("power", BOOST_TRAIT)] = "vigor"
    raised: Annotated[bool, Switch("With a raise")] = False

    @property
    def timer(self) -> Timer:
        return power_timer(self.power, raised=self.raised, trait=self.trait)

    def wording(self, world: SavageWorld) -> Wording:
        return Wording(POWERS[self.power], self.verb, in_words(self.power))

    def describe(self, world: SavageWorld) -> str:
        return f"{self.timer.title}: {listed(self.who)}"

    def run(self, world: SavageWorld, table: Table) -> SavageWorld:
        return started(world, self.timer, world.named(self.who))


TILES = (
    Action(POWERS["protection"], UsePower(power="protection"), icon="shield", asks=True),
    Action(POWERS[BOOST_TRAIT], UsePower(power=BOOST_TRAIT), icon="chevrons-up", asks=True),
    Action(POWERS["environmental_protection"], UsePower(power="environmental_protection"), icon="umbrella", asks=True),
    Action(POWERS[RELIEF], UsePower(power=RELIEF), icon="heart-pulse", asks=True),
)
