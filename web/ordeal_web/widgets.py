"""A described dataclass and its data, as the controls of a form."""

import json
from collections.abc import Iterator, Mapping
from dataclasses import MISSING, Field, dataclass
from typing import Any, get_args

from ordeal.codec import Codec, Data
from ordeal.command import Hazard
from ordeal.fields import Changes, DiceText, Input, Measure, Named, Nested, Number, Rows, Units, Words, inputs, key_of
from ordeal.refusal import Refused
from ordeal.registry import has_units
from ordeal.world import AnyWorld


@dataclass(slots=True)
class Widget:
    kind: str  # the name of a macro in widgets.html
    name: str  # the dotted path, as a refusal names it
    spec: Input
    label: str
    value: Any = None  # text for a box; a bool, a key or a list of names for a choice
    more: bool = False
    children: "tuple[Widget, ...]" = ()
    options: Mapping[str, str] | None = None
    ticked: tuple[str, ...] = ()
    unit: str = ""
    memo: str = ""  # for a measure: what was shown and what it stood for, so that rounding never changes it


class Widgets:
    """Data is as `Codec.write` gives it, or as it was typed: a value that can't be read is shown as it is."""

    def __init__(self, codec: Codec, world: AnyWorld) -> None:
        self._codec = codec
        self._world = world
        self._metric = world.preferences.metric

    def of(self, described: type, data: Data, path: str = "") -> tuple[Widget, ...]:
        return tuple(self._each(described, data, path))

    def carried(self, described: type, data: Data) -> Data:
        """The tags and hidden fields, which a form posts back as they are."""
        hidden = {name for name, (spec, _) in inputs(described).items() if spec.hidden}
        if hazard := self._codec.hazards.get(data.get("hazard", "")):
            hidden |= {name for name, (spec, _) in inputs(hazard).items() if spec.hidden}
        return {name: value for name, value in data.items() if name in hidden or name in ("do", "hazard")}

    def _each(self, described: type, data: Data, path: str) -> Iterator[Widget]:
        for name, (spec, field) in inputs(described).items():
            if (spec.hidden and not path) or (isinstance(spec, Units) and not has_units(self._world.rules_name)):
                continue
            if isinstance(spec, Named):
                yield from self._named(spec, path + name, data.get(name, self._default(field)) or {})
            elif not isinstance(spec, Nested):
                yield self._plain(spec, path + name, data.get(name, self._default(field)))
            elif spec.inline:
                yield from self._inside(spec, field, data, path)
            elif isinstance(spec, Rows):
                yield self._rows(spec, field, data.get(name, self._default(field)) or [], path + name)
            else:
                children = self._inside(spec, field, data.get(name, self._default(field)) or {}, f"{path}{name}.")
                yield Widget("group", path + name, spec, spec.label, more=spec.more, children=children)

    def _inside(self, spec: Nested, field: Field[Any], data: Data, path: str) -> tuple[Widget, ...]:
        if isinstance(spec, Changes):
            specs = {name: each for name, (each, _) in inputs(self._codec.rules.scene).items()}
            shown = (name for name, each in specs.items() if not spec.only or spec.only in each.marks)
            return tuple(self._plain(specs[name], path + name, data.get(name)) for name in shown)
        kind = get_args(field.type)[0]
        return self._object(next(iter(get_args(kind)), kind), data, path)

    def _object(self, kind: type, data: Data, path: str) -> tuple[Widget, ...]:
        if kind is not Hazard:
            return self.of(self._codec.concrete.get(kind, kind), data, path)
        tag = Widget("hidden", f"{path}hazard", Input(), "", data["hazard"])
        return (tag, *self.of(self._codec.hazards[data["hazard"]], data, path))

    def _rows(self, spec: Rows, field: Field[Any], rows: list[Data], name: str) -> Widget:
        kind = get_args(get_args(field.type)[0])[0]
        hazards = {tag: each.title for tag, each in self._codec.hazards.items()} if kind is Hazard else None
        children = tuple(
            Widget(
                "row",
                f"{name}.{index}",
                spec,
                hazards[row["hazard"]] if hazards else "",
                children=self._object(kind, row, f"{name}.{index}."),
            )
            for index, row in enumerate(rows)
        )
        return Widget("grid" if spec.fixed else "rows", name, spec, spec.label, None, spec.more, children, hazards)

    def _plain(self, spec: Input, name: str, raw: Any) -> Widget:
        widget = Widget(spec.widget, name, spec, spec.label, more=spec.more)
        value: Any = None
        try:
            value = None if raw is None else spec.read(raw)
        except Refused:
            widget.value = raw
        else:
            is_choice = spec.widget in ("switch", "one_of", "who")
            widget.value = value if is_choice else "" if value is None else spec.show(value, self._metric)
            if isinstance(spec, Measure):
                widget.memo = json.dumps([spec.unit_for(self._metric), widget.value, value])
        if spec.hidden:
            widget.kind = "hidden"
        elif spec.widget in ("who", "someone"):
            widget.options = {member.name: member.name for member in self._world.active}
        elif spec.widget == "team":
            widget.options = {"": "Everyone", **{team.name: team.name for team in self._world.teams}}
        elif isinstance(spec, Number):
            widget.unit = spec.unit_for(self._metric)
        elif isinstance(spec, DiceText):
            widget.options = {each: each for each in (*spec.quick, widget.value) if each}
        elif isinstance(spec, Words) and spec.suggestions and value is not None:
            widget.ticked = tuple(each for each in value if each in spec.suggestions)
            widget.options = {each: each for each in (*widget.ticked, *sorted(spec.suggestions))}
            widget.value = spec.show([each for each in value if each not in spec.suggestions], self._metric)
        return widget

    def _named(self, spec: Named, path: str, values: Data) -> Iterator[Widget]:
        values = {key_of(name): value for name, value in values.items()}
        for name in dict.fromkeys((*spec.lead, *spec.usual, *values)):
            widget = self._plain(spec.each, f"{path}.{name}", values.get(name))
            widget.label, widget.more = name.replace("_", " ").title(), name not in spec.lead
            yield widget
        yield Widget("another", path, spec, spec.label, more=True)

    def _default(self, field: Field[Any]) -> Any:
        return None if field.default in (MISSING, None) else self._codec.write(field.default, field.type)
