"""A save leaves out whatever has its default. So every saved class's fields and defaults are part of the format.

After adding a field or a class, run this file as a program to write the snapshot again. Changing or removing a line of
it needs a migration.
"""

import json
from dataclasses import MISSING, fields, is_dataclass
from pathlib import Path
from typing import get_args, get_origin, get_type_hints

from ordeal.dice.dice import Dice
from ordeal.formats.codec import codec
from ordeal.model.facts import OWNERS, owner_class
from ordeal.model.registry import rule_set_titles
from ordeal.play.clock import Jump
from ordeal_web.storage.campaigns import Head
from ordeal_web.storage.entry import Entry

SNAPSHOT = Path(__file__).with_name("saves") / "defaults.json"
REQUIRED = "(required)"


def plain(value):
    """A default as JSON, with a class's own defaults left to its own line."""
    if isinstance(value, Dice):
        return str(value)
    if is_dataclass(value):
        return {each.name: plain(getattr(value, each.name)) for each in fields(value)}
    return [plain(each) for each in value] if isinstance(value, tuple | frozenset) else value


def defaults_of(kind):
    if not is_dataclass(kind):
        return {name: plain(kind._field_defaults.get(name, REQUIRED)) for name in kind._fields}
    found = {}
    for each in fields(kind):
        default = each.default if each.default_factory is MISSING else each.default_factory()
        found[each.name] = REQUIRED if default is MISSING else plain(default)
    return found


def saved_classes(roots):
    found, waiting = set(), list(roots)
    while waiting:
        kind = waiting.pop()
        waiting += get_args(kind)
        kind = get_origin(kind) or kind
        if isinstance(kind, type) and (is_dataclass(kind) or hasattr(kind, "_fields")) and kind not in found | {Dice}:
            found.add(kind)
            waiting += get_type_hints(kind).values()
    return found


def snapshot():
    """By rule set and by each class's tag, or else its name. A base class that is never stored itself is left out."""
    found = {}
    for rules in rule_set_titles():
        reader = codec(rules)
        owners = [owner_class(reader.rules.scene, each) for each in OWNERS]
        families = {
            "do": [*reader.commands.values(), Jump],
            "hazard": reader.hazards.values(),
            "kind": reader.fixtures.values(),
        }
        tagged = {each: f"{key} {each.tag}" for key, kinds in families.items() for each in kinds}
        classes = saved_classes([reader.campaign, Entry, Head, *reader.concrete.values(), *owners, *tagged])
        classes.remove(reader.rules.scene)  # which is derived
        classes -= {base for each in classes for base in each.__mro__[1:] if base not in tagged}
        named = {f"{rules}: {tagged.get(each, each.__name__)}": each for each in classes}
        found |= {name: defaults_of(kind) for name, kind in sorted(named.items())}
        assert len(named) == len(classes), classes - set(named.values())
    return json.loads(json.dumps(found))


def test_every_saved_class_has_the_fields_and_defaults_of_the_snapshot():
    assert snapshot() == json.loads(SNAPSHOT.read_text(encoding="utf-8"))


if __name__ == "__main__":
    lines = (f"{json.dumps(name)}: {json.dumps(each, ensure_ascii=False)}" for name, each in snapshot().items())
    SNAPSHOT.write_text("{\n" + ",\n".join(lines) + "\n}\n", encoding="utf-8")
