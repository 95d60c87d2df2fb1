"""Fire: catching, burning, growing and dying down."""

from dataclasses import dataclass, replace
from typing import Annotated

from ordeal.dice.dice import Dice
from ordeal.dice.questions import Band, Roll
from ordeal.dice.ranges import table_roll
from ordeal.model.fields import Number, OneOf, Switch
from ordeal.rulesets.savage.character.afflictions import FIRE, SMOKE, Flames
from ordeal.rulesets.savage.character.hero import ROUND, Hero, Table
from ordeal.rulesets.savage.character.timers import BURNING, CATCHING
from ordeal.rulesets.savage.harm.damage import suffer_damage
from ordeal.rulesets.savage.hazards.sprung import OwnName, Sprung, shrugs_off

FIRES = {1: "a touch or steam", 2: "a bonfire or burning room", 3: "a fireball", 5: "lava"}
USUAL_MOST, MAX_FIRE_DICE = 3, 20
GROWS_ON, SHRINKS_ON = 6, 1
ALWAYS, NEVER = 1, 7
CATCHES_ON = {"flammable": 6, "very_flammable": 4, "volatile": 2, "engulfed": ALWAYS, "none": NEVER}

_SIZES = "; ".join(f"{dice} is {what}" for dice, what in FIRES.items()) + "."
_FLAMMABILITY = {name: name.replace("_", " ").capitalize() for name in CATCHES_ON} | {"none": "Not flammable"}
FireDice = Annotated[int, Number("Size", 1, MAX_FIRE_DICE, "d6", hint=_SIZES)]
FoldedDice = Annotated[int, Number("Size of the fire", 1, MAX_FIRE_DICE, "d6", hint=_SIZES, more=True)]
Flammability = Annotated[str, OneOf("They are", _FLAMMABILITY, as_menu=True)]
FoldedFlammability = Annotated[str, OneOf("They are", _FLAMMABILITY, as_menu=True, more=True)]
MostDice = Annotated[int, Number("It can grow to", 1, MAX_FIRE_DICE, "d6", more=True)]

_GROWTH = table_roll(  # each row's change in dice
    "The fire",
    Dice(1, 6),
    {SHRINKS_ON: ("it dies down", -1), SHRINKS_ON + 1: ("it burns on", 0), GROWS_ON: ("it flares", 1)},
)


def scorch(hero: Hero, flames: Flames, table: Table) -> Hero:
    return suffer_damage(hero, flames.name or "Fire", Dice(flames.dice, 6), table, source=FIRE, armor=flames.armor)


def set_alight(hero: Hero, flames: Flames, table: Table) -> Hero:
    """Ruling: a second fire merges into the larger."""
    burning = hero.flames or flames
    larger = flames if flames.dice > burning.dice else burning
    table.tell("burning", dice=larger.dice)
    merged = Flames(larger.dice, max(flames.most, burning.most), larger.armor, name=larger.name)
    hero = replace(hero, flames=merged).keeping_timer(BURNING, FIRE, ROUND)
    table.update(hero)
    return hero


def roll_to_catch(hero: Hero, flames: Flames, table: Table) -> Hero:
    """Ruling: no roll for someone engulfed."""
    if hero.rolls_nothing or flames.catches_on == NEVER:
        return hero
    if flames.catches_on != ALWAYS:
        outcomes = (Band(1, "Safe", "doesn't catch"), Band(flames.catches_on, "Catches", "catches fire"))
        roll = Roll(
            "Catching fire", Dice(1, 6), against=f"{flames.catches_on} to catch", outcomes=outcomes, incidental=True
        )
        if table.total(roll) < flames.catches_on:
            return hero
    return scorch(set_alight(hero, flames, table), flames, table)


def put_out(hero: Hero, table: Table) -> Hero:
    table.tell("state_ended", state="burning")
    return replace(hero.without_timer(BURNING), flames=None)


def burn(hero: Hero, _: str, table: Table) -> Hero:
    """The damage, and then a d6. A fire that is already past its maximum just doesn't grow."""
    if not (flames := hero.flames):
        return hero
    hero = scorch(hero.with_timer(BURNING, FIRE, ROUND), flames, table)
    if hero.rolls_nothing:
        return hero
    dice = min(flames.dice + table.band(_GROWTH).meaning, max(flames.most, flames.dice))
    if not dice:
        return put_out(hero, table)
    if dice != flames.dice:
        table.tell("burning", dice=dice)
    return replace(hero, flames=replace(flames, dice=dice))


def _room_flames(hero: Hero) -> Flames | None:
    flames = spot.flames if (spot := hero.spot(SMOKE)) else None
    return flames if flames and flames.catches_on != NEVER and not hero.is_immune(FIRE) else None


def roll_in_burning_room(hero: Hero, _: str, table: Table) -> Hero:
    flames = _room_flames(hero)
    return roll_to_catch(hero, flames, table) if flames and not hero.flames else hero


def watch_flames(hero: Hero) -> Hero:
    if not (hero.flames or hero.spots or hero.has(CATCHING)):
        return hero
    if hero.flames and not hero.has(BURNING):
        hero = replace(hero, flames=None)
    return hero.keeping_timer(CATCHING, FIRE, ROUND, wanted=_room_flames(hero) is not None)


@dataclass(frozen=True, kw_only=True)
class Fire(Sprung):
    tag = FIRE
    title = "Fire"
    icon = "flame"
    keywords = "burn flame blaze lava steam ignite alight"
    note = (
        "A d6 to catch. Whoever does takes the damage now and every round, and the fire may grow or die down. "
        "Ruling: someone engulfed catches with no roll."
    )

    dice: FireDice = 2
    flammability: Flammability = "flammable"
    hit: Annotated[bool, Switch("The hit itself deals the damage", hint="As a fireball's does.", more=True)] = False
    max_dice: MostDice = USUAL_MOST
    armor: Annotated[bool, Switch("Armor counts", off="Armor is no help", more=True)] = True
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        if shrugs_off(hero, FIRE, table):
            return hero
        flames = Flames(self.dice, self.max_dice, self.armor, CATCHES_ON[self.flammability], self.name)
        return roll_to_catch(scorch(hero, flames, table) if self.hit else hero, flames, table)


@dataclass(frozen=True, kw_only=True)
class FlamingWeapon(Sprung):
    tag = "flaming_weapon"
    title = "Flaming weapon"
    icon = "sword"
    keywords = "fire burn torch arrow sword"
    note = "The flame adds nothing to the blow. Ruling: it is the roll to catch alone, for a 1d6 fire."

    flammability: Flammability = "flammable"
    name: OwnName = ""

    def befall(self, hero: Hero, table: Table) -> Hero:
        return Fire(dice=1, flammability=self.flammability, name=self.name).befall(hero, table)
