"""Edges, Hindrances and special abilities that change hazard rolls.

A roll carries tags: its Trait, what it is against or for, and "fatigue" if it is Vigor to resist Fatigue.
"""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from functools import lru_cache

ENVIRONMENTAL = 4
HEALER_BONUS = 2


@dataclass(frozen=True, slots=True, eq=False)
class Ability:
    name: str
    bonuses: Mapping[str, int] = field(default_factory=dict)  # by tag; a roll takes the first that it has
    offsets: Mapping[str, int] = field(default_factory=dict)  # by tag, points of the roll's own penalty to ignore
    damage: Mapping[str, int] = field(default_factory=dict)  # by its source
    free_reroll: tuple[str, ...] = ()
    immune: tuple[str, ...] = ()
    benny_bonus: int = 0
    bennies: int = 0
    ignored_wounds: int = 0
    wild_card_wounds: int = 0  # held, beyond the usual
    extra_wounds: int = 0
    toughness: int = 0
    size: int = 0
    replaces: str = ""
    also: str = ""  # what a rule does on seeing it, for the reference


_BREATHLESS = ("drowning", "smoke")
_UNLIVING = (*_BREATHLESS, "thirst", "hunger", "sleep", "poison", "disease", "bleeding_out", "natural_healing")

ENCUMBERED = Ability("Encumbered", {"fatigue": -2, "agility": -2, "athletics": -2, "thievery": -2})
HARDY = Ability("Hardy", also="a second Shaken result is not a Wound")
UNSTOPPABLE = Ability("Unstoppable", also="at most one Wound from one hit, after any Soak, unless from a Weakness")
HARD_TO_KILL = Ability("Hard to Kill", also="no Wound penalty on the Incapacitation and Bleeding Out rolls")
HARDER_TO_KILL = Ability("Harder to Kill", also="on any death, an even d6 ends the cause and leaves them out instead")
FAST_HEALER = Ability("Fast Healer", {"natural_healing": 2}, also="natural healing comes sooner")
HEALER = Ability("Healer", free_reroll=("healing",))
DANGER_SENSE = Ability("Danger Sense", {"noticing_a_trap": 2}, also="may try to Notice a trap that allows no roll")

ABILITIES = (
    Ability("Soldier", free_reroll=("cold", "heat", "altitude", "thirst", "hunger", "sleep", "smoke")),
    Ability("Anemic", {"fatigue": -2}),
    Ability("Ailment (Minor)", {"fatigue": -1}),
    Ability("Ailment (Major)", {"fatigue": -2}, replaces="Ailment (Minor)"),
    ENCUMBERED,
    Ability("Elderly", {"agility": -1, "strength": -1, "vigor": -1}),
    Ability("Slender", {"vigor": -1}, toughness=-1),
    Ability("Elan", benny_bonus=2),
    Ability("Nerves of Steel", ignored_wounds=1),
    Ability("Improved Nerves of Steel", ignored_wounds=2, replaces="Nerves of Steel"),
    Ability("Tough as Nails", wild_card_wounds=1),
    Ability("Tougher than Nails", wild_card_wounds=2, replaces="Tough as Nails"),
    Ability("Resilient", extra_wounds=1),
    Ability("Very Resilient", extra_wounds=2, replaces="Resilient"),
    HARDY,
    UNSTOPPABLE,
    Ability("Iron Jaw", {"soak": 2}),
    HARD_TO_KILL,
    HARDER_TO_KILL,
    Ability("Combat Reflexes", {"ending_shaken": 2, "ending_stunned": 2}),
    FAST_HEALER,
    HEALER,
    Ability("Woodsman", {"survival": 2}),
    Ability("Alertness", {"notice": 2}),
    Ability("Clueless", {"notice": -1}),
    DANGER_SENSE,
    Ability("Trap Sense", offsets={"disarming": 2, "evading_a_noticed_trap": 2}),
    Ability("Uncanny Reflexes", offsets={"evasion": 2}),
    Ability("Thief", {"thievery": 1}),
    Ability("Free Runner", {"climbing": 2}),
    Ability("Clumsy", {"athletics": -2}),
    Ability("Slow (Major)", {"athletics": -2}),
    Ability("Can't Swim", {"swimming": -2}),
    Ability("Brave", {"fear": 2, "fear_table": -2}),
    Ability("Yellow", {"fear": -2}, replaces="Timid"),
    Ability("Timid", {"fear": -2}),
    Ability("Fearless", immune=("fear",)),
    Ability("Iron Constitution", {"poison": 1}),
    Ability("Aquatic", immune=("drowning",)),
    Ability("Doesn't Breathe", immune=_BREATHLESS),
    Ability("Construct", {"ending_shaken": 2}, immune=_UNLIVING, ignored_wounds=1),
    Ability("Undead", {"ending_shaken": 2}, immune=_UNLIVING, ignored_wounds=1, toughness=2),
    Ability("Elemental", immune=_UNLIVING, ignored_wounds=1),
    Ability("Brawny", size=1),
    Ability("Obese", size=1),
    Ability("Small", size=-1),
    Ability("Luck", bennies=1),
    Ability("Great Luck", bennies=2, replaces="Luck"),
    Ability("Bad Luck", bennies=-1),
)
RESISTANCE, WEAKNESS, IMMUNITY = "Environmental Resistance", "Environmental Weakness", "Immunity"
ABILITY_NAMES = (
    *(ability.name for ability in ABILITIES),
    *(f"{kind} ({what})" for kind in (RESISTANCE, WEAKNESS, IMMUNITY) for what in ("Cold", "Heat", "Poison")),
)

_SPELLINGS = {
    "imp": "improved",
    "anaemic": "anemic",
    "ailin": "ailment",
    "élan": "elan",
    "cannot": "cant",
    "maj": "major",
    "min": "minor",
    "flame": "fire",
    "lightning": "electricity",
    "electrical": "electricity",
    "falling": "fall",
    "falls": "fall",
    "poisons": "poison",
    "diseases": "disease",
    "stun": "stunned",
}
_AGAINST = re.compile(
    r"\W*(?:env(?:ironmental)?\W+)?(resistance|weakness|immun)(?:s|es?|ity|ities)?\b\W*(?:to\b\W*)?([^()\[\]:]+)"
)
_BETWEEN_SUBJECTS = re.compile(r"[,;/&]|\b(?:and|or)\b")
# Words that can stand beside a hazard's name without making it something else, as "iron" does.
QUALIFIERS = frozenset(
    {"all", "any", "the", "to", "vs", "against", "from", "extreme", "natural", "normal", "mundane", "most"}
    | {"based", "damage", "attacks", "effects", "hazards", "environmental", "environments", "weather", "climates"}
)
_KINDS = {"resistance": RESISTANCE, "weakness": WEAKNESS, "immun": IMMUNITY}
_SIZE = re.compile(r"\s*size[\s:(]{0,4}([-+−–]?)\s?(\d{1,2})\b", re.IGNORECASE)


def _words(name: str) -> list[str]:
    return [_SPELLINGS.get(word, word) for word in re.findall(r"\w+", re.sub("['’]", "", name.casefold()))]


def _key(name: str) -> str:
    """The same for "Imp. Nerves of Steel" and "nerves of steel (improved)"."""
    return " ".join(sorted(_words(name)))


_BY_KEY = {_key(ability.name): ability for ability in ABILITIES}
_BY_KEY |= {
    _key(alias): _BY_KEY[_key(name)]
    for alias, name in {"Ailment": "Ailment (Minor)", "Does not breathe": "Doesn't Breathe"}.items()
}


def ability_named(name: str) -> Ability | None:
    """A remark in brackets, as in "Clumsy (Major)", doesn't hide the name."""
    return _BY_KEY.get(_key(name)) or _BY_KEY.get(_key(re.split(r"[(\[:]", name)[0]))


def _hazard_in(subject: str) -> str:
    """The whole name that is left without its qualifiers: "extreme cold" is cold, and "cold iron" isn't."""
    return " ".join(word for word in _words(subject) if word not in QUALIFIERS and not word.isdecimal())


def _against_hazards(names: tuple[str, ...]) -> Iterator[Ability]:
    """One ability of each kind, so that heat and fire don't count twice."""
    subjects: dict[str, list[str]] = {}
    for name in names:
        if match := _AGAINST.match(name.casefold()):
            subjects.setdefault(_KINDS[match[1]], []).extend(map(str.strip, _BETWEEN_SUBJECTS.split(match[2])))
    for kind, written in subjects.items():
        if not (listed := dict.fromkeys(filter(None, map(_hazard_in, written)))):
            continue
        title = f"{kind} ({', '.join(listed).title()})"
        # A hazard of the GM's own goes by its name as written.
        covered = [*listed, *filter(None, written)]
        covered += ["fire"] if "heat" in covered else []
        if kind == IMMUNITY:
            yield Ability(title, immune=tuple(covered))
        else:
            amount = ENVIRONMENTAL if kind == RESISTANCE else -ENVIRONMENTAL
            yield Ability(title, dict.fromkeys(covered, amount), damage=dict.fromkeys(covered, -amount))


@lru_cache(maxsize=256)
def abilities_named(names: tuple[str, ...]) -> tuple[Ability, ...]:
    """Each known one once, without those that a greater one replaces. Other names change nothing."""
    found = dict.fromkeys(filter(None, map(ability_named, names)))
    replaced = {ability.replaces for ability in found}
    return (*(each for each in found if each.name not in replaced), *_against_hazards(names))


def size_among(names: tuple[str, ...]) -> int | None:
    """From an entry such as "Size 5" or "Size −1 (Small)"."""
    match = next(filter(None, map(_SIZE.match, names)), None)
    return None if match is None else int(match[2]) * (1 if match[1] in "+" else -1)
