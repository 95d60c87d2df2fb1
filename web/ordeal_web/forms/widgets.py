"""A described dataclass and its data, as the controls of a form."""

import json
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import MISSING, Field, dataclass
from typing import Any, get_args

from ordeal.adventure.timers import EffectName
from ordeal.commands.weather import DayOfYear
from ordeal.formats.codec import Codec, Data
from ordeal.model.command import Hazard
from ordeal.model.fields import (
    Changes,
    DiceText,
    Input,
    Measure,
    Named,
    Nested,
    Number,
    OneOf,
    Rows,
    Switch,
    TeamName,
    Text,
    When,
    Words,
    condition_of,
    inputs,
    key_of,
)
from ordeal.model.world import AnyWorld
from ordeal.refusal import Refused


@dataclass(slots=True)
class Widget:
    kind: str  # the name of a macro in widgets.html
    name: str  # the dotted path, as a refusal names it
    spec: Input
    label: str
    value: Any = None  # text for a box; a bool, a key or a list of names for a choice
    more: bool = False
    hint: str = ""  # in place of its description's
    children: "tuple[Widget, ...]" = ()
    options: Mapping[str, str] | None = None
    ticked: tuple[str, ...] = ()
    unit: str = ""
    placeholder: str = ""  # what an empty number stands for
    memo: str = ""  # for a measure: what was shown and what it stood for, so that rounding never changes it
    is_needed: bool = False  # left empty, it is refused
    unless: str = ""  # the name of a box that, filled in, stands in for this one
    when: tuple[str, ...] = ()  # the name of a choice, and then those of its values for which this is shown
    is_open: bool = False  # it holds a row that has just come or gone, so it mustn't be folded away
    takes_focus: bool = False  # when its sheet opens
    is_unusual: bool = False  # it holds something other than its default
    gist_id: str = ""  # of the element that says what its fold holds, in a form that can have that said again

    @property
    def gist(self) -> str:
        """What a row holds: its first field, and any other that is unusual."""
        shown = [each for each in self.children if each.kind != "hidden"]
        return " · ".join(each.in_words for each in shown if each.is_unusual or each is shown[0])

    @property
    def in_words(self) -> str:
        """What it holds, in a few words for the fold that hides it."""
        if isinstance(self.spec, Switch):
            return self.label if self.value else self.spec.off or f"{self.label}: no"
        if isinstance(self.spec, OneOf):
            return f"{self.label}: {self.spec.options.get(self.value, '')}"
        if isinstance(self.spec, Rows):
            return f"{self.label}: {len(self.children)}"
        if isinstance(self.spec, Words):
            return ", ".join(filter(None, (*self.ticked, str(self.value))))
        if isinstance(self.spec, Text):
            return f"{self.label}: {self.value}"
        return f"{self.label} {self.value} {self.unit}".strip()


def gists(widgets: Sequence[Widget]) -> dict[str, str]:
    """Return what is unusual in each fold among these controls, by the `gist_id` of its row or its first control."""
    found = {}
    if folded := [each for each in widgets if each.more]:
        found[folded[0].gist_id] = " · ".join(each.in_words for each in folded if each.is_unusual)
    for widget in widgets:
        if widget.kind == "row":
            found[widget.gist_id] = widget.gist
        found |= gists(widget.children)
    return found


def name_gists(widgets: Sequence[Widget]) -> None:
    """Give these controls their `gist_id`. Only one form in a page can have them."""
    for widget in widgets:
        widget.gist_id = f"gist-{widget.name}"
        name_gists(widget.children)


class Widgets:
    """Data is as `Codec.write` gives it, or as it was typed: a value that can't be read is shown as it is."""

    def __init__(self, codec: Codec, world: AnyWorld, changed_rows: str = "") -> None:
        self._changed_rows = changed_rows
        self._codec = codec
        self._world = world
        self.metric = world.preferences.metric

    def of(self, described: type, data: Data, path: str = "", only: Collection[str] = ()) -> tuple[Widget, ...]:
        """Return the controls for a class's fields, or for `only` some."""
        return tuple(self._each(described, data, path, only))

    def carried(self, described: type, data: Data) -> Data:
        """Return the tags and hidden fields, which a form posts back as they are."""
        hidden = {name for name, (spec, _) in inputs(described).items() if spec.hidden}
        if hazard := self._codec.hazards.get(data.get("hazard", "")):
            hidden |= {name for name, (spec, _) in inputs(hazard).items() if spec.hidden}
        return {name: value for name, value in data.items() if name in hidden or name in ("do", "hazard")}

    def _each(self, described: type, data: Data, path: str, only: Collection[str]) -> Iterator[Widget]:
        for spec, field in (each for name, each in inputs(described).items() if not only or name in only):
            if spec.hidden and not path:
                continue
            for widget in self._field(spec, field, data, path):
                widget.is_open = f"{self._changed_rows}.".startswith(f"{widget.name}.")
                if when := condition_of(field.type):
                    self._make_conditional(widget, when, described, data, path)
                yield widget

    def _field(self, spec: Input, field: Field[Any], data: Data, path: str) -> Iterator[Widget]:
        name, value = path + field.name, data.get(field.name, self._default(field))
        if isinstance(spec, Named):
            yield from self._named(spec, name, value or {})
        elif not isinstance(spec, Nested):
            widget = self._plain(spec, name, value)
            widget.is_needed = not spec.may_be_empty(field.default)
            widget.is_unusual = _differs(spec, value, field.default)
            widget.unless = path + spec.unless if isinstance(spec, Number) and spec.unless else ""
            yield widget
        elif spec.inline:
            yield from self._inside(spec, field, data, path)
        elif isinstance(spec, Rows):
            yield self._rows(spec, field, value or [], name)
        else:
            children = self._inside(spec, field, value or {}, f"{name}.")
            yield Widget("group", name, spec, spec.label, more=spec.more, children=children)

    def _make_conditional(self, widget: Widget, when: When, described: type, data: Data, path: str) -> None:
        """Make the control follow a choice that is shown, or hide it now if a hidden choice rules it out."""
        choice, field = inputs(described)[when.field]
        if not choice.hidden:
            widget.when = (path + when.field, *(str(value).lower() for value in when.values))
        elif data.get(when.field, field.default) not in when.values:
            widget.kind, widget.more = "hidden", False

    def _inside(self, spec: Nested, field: Field[Any], data: Data, path: str) -> tuple[Widget, ...]:
        if isinstance(spec, Changes):
            specs = {name: each for name, (each, _) in inputs(self._codec.rules.scene).items()}
            shown = (name for name, each in specs.items() if not spec.only or spec.only in each.marks)
            return tuple(self._change(specs[name], path + name, data.get(name)) for name in shown)
        kind = get_args(field.type)[0]
        return self._object(next(iter(get_args(kind)), kind), data, path)

    def _change(self, spec: Input, name: str, raw: Any) -> Widget:
        """Return the control for one of a scene's facts. If it opens empty, it may stay so, and changes nothing."""
        widget = self._plain(spec, name, raw)
        widget.is_needed = raw is not None
        return widget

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
        if children and name == self._changed_rows:
            children[-1].takes_focus = True
        widget = Widget("grid" if spec.fixed else "rows", name, spec, spec.label, more=spec.more, children=children)
        widget.options, widget.is_unusual = hazards, bool(children)
        return widget

    def _plain(self, spec: Input, name: str, raw: Any) -> Widget:
        widget = Widget(spec.widget, name, spec, spec.label, more=spec.more)
        value: Any = None
        try:
            value = None if raw is None else spec.read(raw)
        except Refused:
            widget.value = raw
        else:
            is_choice = spec.widget in ("switch", "one_of", "who")
            widget.value = value if is_choice else "" if value is None else spec.show(value, self.metric)
            if isinstance(spec, Measure):
                widget.memo = json.dumps([spec.unit_for(self.metric), widget.value, value])
        widget.takes_focus = isinstance(spec, Text) and spec.required and not widget.value and not self._changed_rows
        if spec.hidden:
            widget.kind = "hidden"
        elif spec.widget in ("who", "someone"):
            widget.options = {member.name: member.name for member in self._world.active}
        elif isinstance(spec, TeamName):
            widget.options = ({"": "Everyone"} if spec.everyone else {}) | {
                team.name: team.name for team in self._world.teams
            }
        elif isinstance(spec, DayOfYear):
            widget.options = {"": "As it is then"} | spec.choices(str(widget.value))
        elif isinstance(spec, EffectName):
            widget.options = {"": "None"} | {each.name: each.name for each in self._codec.rules.timer_effects}
        elif isinstance(spec, Number):
            widget.unit = spec.unit_for(self.metric)
        elif isinstance(spec, DiceText):
            widget.options = {each: each for each in (*spec.quick, widget.value) if each}
        elif isinstance(spec, Words) and spec.suggestions and value is not None:
            widget.ticked = tuple(each for each in value if each in spec.suggestions)
            widget.options = {each: each for each in (*widget.ticked, *sorted(spec.suggestions))}
            widget.value = spec.show([each for each in value if each not in spec.suggestions], self.metric)
        return widget

    def _named(self, spec: Named, path: str, values: Data) -> Iterator[Widget]:
        values = {key_of(name): value for name, value in values.items()}
        for name in dict.fromkeys((*spec.lead, *spec.usual, *values)):
            widget = self._plain(spec.each, f"{path}.{name}", values.get(name))
            widget.label, widget.more = name.replace("_", " ").title(), name not in spec.lead
            widget.is_unusual = name in values
            yield widget
        yield Widget("another", path, spec, spec.label, more=True)

    def _default(self, field: Field[Any]) -> Any:
        return None if field.default in (MISSING, None) else self._codec.write(field.default, field.type)


def _differs(spec: Input, raw: object, default: object) -> bool:
    """Return whether a field was given something other than its default."""
    try:
        return raw not in (None, "") and spec.read(raw) != default
    except Refused:
        return True
