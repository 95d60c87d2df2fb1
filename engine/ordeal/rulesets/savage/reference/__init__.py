"""The rules reference, in our own words. Its numbers are the engine's own."""

from ordeal.adventure import reference
from ordeal.model.cards import Article
from ordeal.rulesets.savage.reference import abilities, core, sprung, trek


def articles() -> tuple[Article, ...]:
    return (
        *core.ARTICLES,
        *trek.ARTICLES,
        reference.USUAL_SPEEDS,
        *reference.ARTICLES,
        *sprung.ARTICLES,
        *abilities.ARTICLES,
    )
