"""Finds rule sets without loading their rules. Each is a package in `rulesets/`, with
`TITLE`, `RANK` and a module `rules`.
"""

from functools import cache
from importlib import import_module
from importlib.util import find_spec
from types import ModuleType

from ordeal.basics.numerals import quoted
from ordeal.refusal import Refused


@cache
def rule_set_titles() -> dict[str, str]:
    """Return each rule set's title by its name, the best known first."""
    from pkgutil import iter_modules

    folders = import_module("ordeal.rulesets").__path__
    packages = {each.name: import_module(f"ordeal.rulesets.{each.name}") for each in iter_modules(folders)}
    ranked = sorted((package.RANK, name, package.TITLE) for name, package in packages.items())
    return {name: title for _, name, title in ranked}


def has_reader(name: str) -> bool:
    """Return whether these rules have a `CharacterReader`, without loading it."""
    return find_spec(f"ordeal.rulesets.{name}.importing") is not None


def module_of(name: str, module: str) -> ModuleType:
    """Return one of a rule set's modules, importing it if need be. An unknown rule set is refused."""
    if name not in rule_set_titles():
        raise Refused(f"The rules are {' or '.join(rule_set_titles())}, not {quoted(name)}.", "rules")
    return import_module(f"ordeal.rulesets.{name}.{module}")
