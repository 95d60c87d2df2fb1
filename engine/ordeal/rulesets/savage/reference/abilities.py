"""Each ability, worded from its data."""

from collections.abc import Iterable, Iterator

from ordeal.adventure.reference import article
from ordeal.basics.numerals import counted, signed
from ordeal.rulesets.savage.character.abilities import ABILITIES, ENVIRONMENTAL, HEALER_BONUS, Ability
from ordeal.rulesets.savage.character.sheet import MOST_WOUNDS_FROM_SIZE, SIZES_PER_WOUND, TRAITS, WILD_CARD_WOUNDS
from ordeal.rulesets.savage.fixtures.traps.commands import SENSING_DANGER
from ordeal.rulesets.savage.harm.wounds import FAST_HEALING
from ordeal.rulesets.savage.reference.wording import time

_TAGS = {**TRAITS, "fatigue": "Vigor to resist Fatigue", "fear_table": "the Fear table", "soak": "Soak", "fear": "Fear"}


def _listed(tags: Iterable[str]) -> str:
    return ", ".join(_TAGS.get(tag, tag.replace("_", " ")) for tag in tags)


def _effects(ability: Ability) -> Iterator[str]:
    for amount in dict.fromkeys(ability.bonuses.values()):
        yield f"{signed(amount)} on {_listed(tag for tag, each in ability.bonuses.items() if each == amount)}"
    for tag, points in ability.offsets.items():
        yield f"ignores {points} points of penalty on {_listed([tag])}"
    said = (
        (ability.free_reroll, f"a free reroll on {_listed(ability.free_reroll)}"),
        (ability.immune, f"no {_listed(ability.immune)}"),
        (ability.benny_bonus, f"{signed(ability.benny_bonus)} on a reroll bought with a Benny"),
        (ability.bennies, f"{signed(ability.bennies)} to their Bennies each session"),
        (ability.ignored_wounds, f"ignores {counted(ability.ignored_wounds, 'point')} of Wound penalty"),
        (ability.wild_card_wounds, f"a Wild Card holds {WILD_CARD_WOUNDS + ability.wild_card_wounds} Wounds"),
        (ability.extra_wounds, f"an Extra holds {counted(ability.extra_wounds, 'Wound')}"),
        (ability.toughness, f"{signed(ability.toughness)} Toughness"),
        (ability.size, f"Size {signed(ability.size)}"),
        (ability.also, ability.also),
    )
    yield from (words for has, words in said if has)


ARTICLES = (
    article(
        "Edges, Hindrances and abilities",
        "A roll names each one that it used. A name that isn't listed stays on the sheet and changes nothing. A "
        "Toughness, Size or Benny count that the sheet states already includes them.",
        *(f"{ability.name}: {'; '.join(_effects(ability))}." for ability in sorted(ABILITIES, key=lambda a: a.name)),
        f"Environmental Resistance (X): {signed(ENVIRONMENTAL)} to resist X, and {ENVIRONMENTAL} less damage from it. "
        "Environmental Weakness is the reverse, and with Immunity X does nothing. Heat covers fire. X is a whole name: "
        "Cold Iron isn't cold.",
        f"Size: one more Wound for every full {SIZES_PER_WOUND}, up to {MOST_WOUNDS_FROM_SIZE} more.",
        "“Vigor to resist Fatigue” means the clock's hazards, smoke, mild poison, and a chronic disease's roll each "
        f"session. A Fast Healer rolls every {time(FAST_HEALING)}. Danger Sense's extra try is at "
        f"{signed(SENSING_DANGER)}.",
        f"Setting: Healer can add {signed(HEALER_BONUS)}, as in the core game, in place of its reroll.",
        "You can also give anyone a named modifier, from their opened card: for the rolls that you choose, for one "
        "roll, for a time, or for good.",
    ),
)
