"""The notation doesn't say what kind a hazard is, so this tells it from a heading or a well-known name."""

import re

from ordeal.rulesets.chimera.character.threat import BURN, DISEASE, POISON, POWER, TRAP, Threat

_HEADINGS = {
    BURN: "burn",
    DISEASE: "disease illness sickness",
    POISON: "poison toxin venom",
    POWER: "power spell",
    TRAP: "trap",
}
_NAMES = {
    BURN: "acid fire flame frost lava magma lightning electricity steam lye quicklime",
    DISEASE: "influenza flu fever plague pox smallpox cholera typhus typhoid malaria dysentery leprosy rabies cough",
    POISON: "hemlock arsenic cyanide nightshade belladonna wolfsbane aconite curare strychnine",
    POWER: "curse hex charm",
    TRAP: "pit pitfall snare deadfall net tripwire caltrop portcullis",
}


def _kinds(words: list[str], *lists: dict[str, str]) -> list[str]:
    forms = [{word, word.removesuffix("s"), word.removesuffix("es")} for word in words]
    return [kind for form in forms for known in lists for kind, names in known.items() if form & set(names.split())]


def _words(text: str) -> list[str]:
    return re.findall(r"\w+", text[:200].lower())


def kind_of_heading(heading: str, *, alone: bool) -> str:
    """`alone` takes only the kind's own word, as in "Poisons" or "Poison (First Aid)", and not "Marsh poisons"."""
    words = _words(heading.partition("(")[0])
    kinds = set(_kinds(words, _HEADINGS))
    return kinds.pop() if len(kinds) == 1 and (len(words) == 1 or not alone) else ""


def stated_kind(threat: Threat) -> str:
    """From its heading or prefix, or from what only one kind can have."""
    if threat.kind:
        return threat.kind
    if threat.rounds or threat.ability:
        return POWER
    if threat.onset is not None:
        return POISON
    return TRAP if threat.capture else ""


def kind_of_name(name: str) -> str:
    """From the word that says what the thing is. A pit viper is no pit.

    >>> [kind_of_name(each) for each in ("Acid pit", "Curse of fire", "Hemlock (dried)", "Pit Viper")]
    ['trap', 'power', 'poison', '']
    """
    words = [word for word in _words(re.split(r"(?i)[(,]| of ", name)[0]) if not word.isdecimal()]
    return next(iter(_kinds(words[-1:], _HEADINGS, _NAMES)), "")


def kind_of_any_word(name: str) -> str:
    """From the last well-known word in the name. It is too loose to offer a GM, but a script has nobody to ask."""
    return next(reversed(_kinds(_words(name), _HEADINGS, _NAMES)), "")
