"""The hazards of the picker and the library: grouped by situation, each with the words that a search finds it by."""

from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

from ordeal.commands.hazards import Strike
from ordeal.formats import packs
from ordeal.formats.codec import codec
from ordeal.formats.packs import Saved
from ordeal.model.cards import Tile
from ordeal.model.fields import OneOf, inputs
from ordeal.model.ruleset import rule_set

ANYTHING_ELSE = "Anything else"


class Listed(NamedTuple):
    """A hazard, as a tile or as a row of the library."""

    name: str
    icon: str
    words: str  # that a search finds it by
    is_starter: bool = False  # Ordeal's own, and not the book's
    variants: "tuple[Listed, ...]" = ()  # the others that its form offers
    options: tuple[tuple[str, str], ...] = ()  # of its tile's `choice`: each key, with its label


@cache
def situations(rules: str) -> Mapping[str, list[Listed]]:
    """Return the built-in hazards under their headings. A variant is held by the hazard whose form offers it."""
    tiles, groups = packs.tiles(rules), dict[str, list[Listed]]()
    starters = {each.label for each in rule_set(rules).starters()}

    def listed(tile: Tile) -> Listed:
        variants = tuple(listed(each) for each in tiles if each.variant_of == tile.label)
        words = f"{tile.label} {tile.keywords}"
        return Listed(tile.label, tile.icon, words, tile.label in starters, variants, _options(tile))

    for tile in sorted((each for each in tiles if not each.variant_of), key=lambda each: not each.situation):
        groups.setdefault(tile.situation or ANYTHING_ELSE, []).append(listed(tile))
    return groups


def _options(tile: Tile) -> tuple[tuple[str, str], ...]:
    if not (tile.choice and isinstance(tile.command, Strike)):
        return ()
    spec, _ = inputs(type(tile.command.what))[tile.choice]
    return tuple(spec.options.items()) if isinstance(spec, OneOf) else ()


@cache
def families(rules: str) -> Mapping[str, tuple[Listed, ...]]:
    """Return, by each built-in hazard's name, all the variants that its form offers, itself among them."""
    leaders = (each for group in situations(rules).values() for each in group)
    return {each.name: (leader, *leader.variants) for leader in leaders for each in (leader, *leader.variants)}


def built_in(rules: str, name: str) -> Listed | None:
    """Return the built-in hazard of this name, if there is one."""
    return next((each for each in families(rules).get(name, ()) if each.name == name), None)


def own(rules: str, hazard: Saved) -> Listed:
    """Return one of the GM's hazards, which is found by its name, by what it says and by the keywords of its kind."""
    return Listed(hazard.name, hazard.icon, " ".join((hazard.name, *_words(rules, hazard.command))))


def _words(rules: str, data: Mapping[str, object]) -> Iterator[str]:
    for name, value in data.items():
        if name == "hazard":
            kind = codec(rules).hazards[str(value)]
            yield f"{kind.title} {kind.keywords}"
        elif isinstance(value, str) and name not in ("name", "notes"):
            yield value.replace("_", " ")
        elif isinstance(value, list | tuple):
            yield from (word for row in value if isinstance(row, dict) for word in _words(rules, row))
