"""A rule set's commands and their fields, as text, from the descriptions that also make their forms and checks."""

from collections.abc import Iterator
from dataclasses import MISSING
from typing import Any, get_args

from ordeal.formats.codec import Codec, codec
from ordeal.model.command import Hazard
from ordeal.model.fields import Changes, Input, Nested, Number, OneOf, inputs

_KINDS = {"switch": "true or false", "who": "names", "someone": "a name", "words": "a list", "rows": "a list"}


def manual(rules_name: str) -> str:
    reader, lines = codec(rules_name), []
    for tag, command in sorted(reader.commands.items()):
        lines += [f"{tag}: {command.title}", *_fields(reader, command, "  ")]
    for tag, hazard in reader.hazards.items():
        lines += [f'hazard, with "hazard": "{tag}": {hazard.title}', *_fields(reader, hazard, "  ")]
    return "\n".join(lines)


def _fields(reader: Codec, described: type, indent: str) -> Iterator[str]:
    for name, (spec, field) in inputs(described).items():
        kind: Any = get_args(field.type)[0]
        if not isinstance(spec, Nested):
            default = "required" if field.default is MISSING else ""
            if field.default not in (MISSING, None, (), ""):
                default = f"default {str(reader.write(field.default, field.type)).lower()}"
            yield f"{indent}{name}: {'; '.join(filter(None, (spec.label, _values(spec), default)))}"
            continue
        kind = reader.rules.scene if isinstance(spec, Changes) else next(iter(get_args(kind)), kind)
        inner = indent if spec.inline else f"{indent}  "
        if not spec.inline:
            yield f"{indent}{name}: {'; '.join(filter(None, (spec.label, _values(spec))))}"
        if kind is Hazard:
            yield f"{inner}hazard: {', '.join(reader.hazards)}; and that hazard's fields"
        elif isinstance(spec, Changes) and described is not reader.commands["set_scene"]:
            yield f"{inner}any of set_scene's fields for the scene"
        else:
            yield from _fields(reader, reader.concrete.get(kind, kind), inner)


def _values(spec: Input) -> str:
    if isinstance(spec, Number):
        return f"{spec.show(spec.low, False)} to {spec.show(spec.high, False)} {spec.unit_for(False)}".strip()
    return ", ".join(filter(None, spec.options)) if isinstance(spec, OneOf) else _KINDS.get(spec.widget, "")
