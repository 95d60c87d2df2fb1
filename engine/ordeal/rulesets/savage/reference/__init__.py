"""The rules reference, in our own words. Its numbers are the engine's own."""

from ordeal.model.cards import Article
from ordeal.rulesets.savage.reference import abilities, core, sprung, trek


def articles() -> tuple[Article, ...]:
    return (*core.ARTICLES, *trek.ARTICLES, *sprung.ARTICLES, *abilities.ARTICLES)
