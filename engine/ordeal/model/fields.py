"""How a field describes itself, as `Annotated[type, Input]`. Its form, its checks and its JSON all come from this."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import KW_ONLY, Field, dataclass, field, fields, is_dataclass, replace
from functools import cache
from typing import Any, ClassVar, TypeVar
from unicodedata import category, normalize

from ordeal.basics.numerals import plain, quoted, read_number, read_whole, tidy
from ordeal.dice.dice import Dice
from ordeal.refusal import Refused

MAX_NAME = 100
MAX_NOTE = 5000
MAX_ITEMS = 100

_OVERRIDES = re.compile("[\u202a-\u202e\u2066-\u2069]")
_BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0"
T = TypeVar("T")

Patch = tuple[tuple[str, Any], ...]
"""Some of a scene's facts, each with its value, in order of name."""


@dataclass(eq=False, repr=False)
class Input:
    label: str = ""
    _: KW_ONLY
    hint: str = ""
    more: bool = False  # folded away under "More" in a form
    hidden: bool = False  # carried by the form, and not shown
    marks: tuple[str, ...] = ()  # see `ordeal.model.facts`
    widget: ClassVar[str] = "text"

    def may_be_empty(self, default: object) -> bool:
        """Return whether a form may leave it empty, which gives it this default."""
        return True

    def read(self, raw: object) -> object:
        """Return the value that was typed or scripted, or refuse it."""
        raise NotImplementedError

    def vet(self, value: Any) -> Any:
        """Return a value that was read, with any new name in it made safe to show, or refuse it. See `vetted`."""
        return value

    def show(self, value: Any, metric: bool) -> str:
        """Return the value as it stands in a form's box."""
        return str(value)

    def phrase(self, value: Any, metric: bool) -> str:
        """Return the value in a few words that stand alone."""
        return f"{self.label if self.label.isupper() else self.label.lower()} {self.show(value, metric)}"


class When:
    """Shows a field in a form only while a choice or a switch beside it, shown or hidden, has one of these values.

    It follows the `Input`: `Annotated[bool, Switch("Wet cloths"), When("kind", "smoke", "burning_room")]`.
    """

    def __init__(self, field: str, *values: str | bool) -> None:
        self.field = field
        self.values = values


@dataclass(eq=False, repr=False)
class Number(Input):
    low: float = 0
    high: float = 100
    unit: str = ""
    whole: bool = True
    required: bool = False  # in a form, even where its default is nothing
    unless: str = ""  # a field that, filled in, stands in for this one
    widget = "number"

    def may_be_empty(self, default: object) -> bool:
        """Return true only where empty plainly means none: no number at all, or no amount of something."""
        return not self.required and (default is None or default == self.low == 0)

    @property
    def step(self) -> int:
        """What a form's plus and minus buttons change it by."""
        return 1

    def read(self, raw: object) -> float:
        _refuse_empty(self, raw)
        return self.within(read_whole(raw) if self.whole else read_number(raw), metric=False)

    def within(self, number: float, metric: bool) -> float:
        if not self.low <= number <= self.high:
            limits = f"{self.show(self.low, metric)} to {self.show(self.high, metric)} {self.unit_for(metric)}"
            raise Refused(f"{self.label} must be from {limits.strip()}.")
        return number

    def show(self, value: Any, metric: bool) -> str:
        return plain(value)

    def unit_for(self, metric: bool) -> str:
        return self.unit


@dataclass(eq=False, repr=False)
class Measure(Number):
    """Held in the book's unit, and typed in that or in metric: a bare number is the book's."""

    suffixes: ClassVar[Mapping[str, bool]]  # each way to write a unit, and whether it is metric
    units: ClassVar[tuple[str, str]]
    scale: ClassVar[tuple[int, int]]  # the book's units to a metric one, as a ratio, so that conversion is exact
    zero: ClassVar[int] = 0

    def read(self, raw: object) -> float:
        _refuse_empty(self, raw)
        metric = False
        if isinstance(raw, str):
            text = tidy(raw).replace("°", "").replace("º", "")
            if suffix := next((suffix for suffix in self.suffixes if text.endswith(suffix)), ""):
                raw, metric = text.removesuffix(suffix), self.suffixes[suffix]
            elif text != tidy(raw):
                raw = text
        number = read_number(raw)
        return self.within(round(number * self.scale[0] / self.scale[1] + self.zero, 9) if metric else number, metric)

    def converted(self, value: float, metric: bool) -> float:
        return (value - self.zero) * self.scale[1] / self.scale[0] if metric else value

    def show(self, value: Any, metric: bool) -> str:
        return plain(round(self.converted(value, metric), 1))

    def unit_for(self, metric: bool) -> str:
        return self.units[metric]

    def phrase(self, value: Any, metric: bool) -> str:
        return f"{self.show(value, metric)}\N{NO-BREAK SPACE}{self.unit_for(metric)}"


class Degrees(Measure):
    suffixes: ClassVar[Mapping[str, bool]] = {"fahrenheit": False, "celsius": True, "f": False, "c": True}
    units = ("°F", "°C")
    scale = (9, 5)
    zero = 32

    @property
    def step(self) -> int:
        return 5


class Feet(Measure):
    suffixes: ClassVar[Mapping[str, bool]] = {
        **dict.fromkeys(("feet", "foot", "ft", "'", "′"), False),
        **dict.fromkeys(("metres", "meters", "m"), True),
    }
    units = ("ft", "m")
    scale = (1250, 381)

    @property
    def step(self) -> int:
        return 500 if self.low < 0 else 1 if self.high <= 100 else 10


class Miles(Measure):
    suffixes: ClassVar[Mapping[str, bool]] = {
        **dict.fromkeys(("miles", "mile", "mi"), False),
        **dict.fromkeys(("kilometres", "kilometers", "kms", "km"), True),
    }
    units = ("mi", "km")
    scale = (15625, 25146)


@dataclass(eq=False, repr=False)
class Switch(Input):
    off: str = ""
    widget = "switch"

    def read(self, raw: object) -> bool:
        word = str(raw).strip().lower() if isinstance(raw, bool | str) else ""
        if word not in ("true", "yes", "false", "no"):
            raise Refused(f"{self.label} is true or false, not {quoted(raw)}.")
        return word in ("true", "yes")

    def phrase(self, value: Any, metric: bool) -> str:
        return (self.label if value else self.off or f"no {self.label}").lower()


def free_name(wanted: str, taken: Iterable[str]) -> str:
    """
    >>> free_name("Mist", ["mist", "Mist 2"]), free_name("Fog", ["Mist"])
    ('Mist 3', 'Fog')
    """
    folded = {name.casefold() for name in taken}
    numbered = (f"{wanted[: MAX_NAME - 5].rstrip()} {number}" for number in range(2, len(folded) + 2))
    return next(name for name in numbered if name.casefold() not in folded) if wanted.casefold() in folded else wanted


def key_of(name: str) -> str:
    """
    >>> key_of(" First Aid")
    'first_aid'
    """
    return "_".join(re.split(r"[\s_-]+", name.strip().casefold()))


@dataclass(eq=False, repr=False)
class OneOf(Input):
    options: Mapping[str, str] = field(default_factory=dict)
    as_menu: bool = False  # even with few enough options to set side by side
    widget = "one_of"

    def read(self, raw: object) -> str:
        if not isinstance(raw, str) or key_of(raw) not in self.options:
            raise Refused(f"{self.label} is one of {', '.join(filter(None, self.options))}; not {quoted(raw)}.")
        return key_of(raw)

    def phrase(self, value: Any, metric: bool) -> str:
        return self.options[value].lower()


@dataclass(eq=False, repr=False)
class Text(Input):
    longest: int = MAX_NAME
    required: bool = False
    lines: bool = False

    def read(self, raw: object) -> str:
        if not isinstance(raw, str):
            raise Refused(f"{self.label} must be text, not {quoted(raw)}.")
        text = "\n".join(raw.strip().splitlines()) if self.lines else " ".join(raw.split())
        if len(text) > self.longest:
            raise Refused(f"{self.label} is limited to {self.longest:,} characters.")
        if self.required:
            _refuse_empty(self, text)
        return normalize("NFC", text.encode(errors="replace").decode())

    def vet(self, value: str) -> str:
        if self.lines or self.hidden:
            return value
        return self.read(without_overrides(value) if any(map(_is_visible, value)) else "")

    def read_new(self, raw: object) -> str:
        """Return a name that someone has just given, read and made safe to show."""
        return self.vet(self.read(raw))


def without_overrides(text: str) -> str:
    """Return the text without the marks that change the direction of all that follows them."""
    return _OVERRIDES.sub("", text)


def _is_visible(character: str) -> bool:
    """Return whether it shows by itself, as a joiner, an accent or a control character doesn't."""
    return category(character) not in ("Cc", "Cf", "Mn", "Zs") and character not in _BLANK_LETTERS


@dataclass(eq=False, repr=False)
class Words(Input):
    """A list of names, which a form takes with commas between."""

    suggestions: tuple[str, ...] = ()
    widget = "words"

    def read(self, raw: object) -> tuple[str, ...]:
        if isinstance(raw, str):
            raw = re.findall(r"(?:\([^()]*\)|[^,;\n])+", raw[: MAX_ITEMS * MAX_NOTE])
        if not isinstance(raw, list | tuple) or len(raw) > MAX_ITEMS:
            raise Refused(f"{self.label} must be a list of up to {MAX_ITEMS} names.")
        return tuple(dict.fromkeys(filter(None, map(Text(self.label).read, raw))))

    def vet(self, value: tuple[str, ...]) -> tuple[str, ...]:
        return self.read(list(map(Text(self.label).vet, value)))

    def show(self, value: Any, metric: bool) -> str:
        return ", ".join(value)


class Reference(Input):
    """Names that already stand, and so must be left as they are."""

    def vet(self, value: Any) -> Any:
        return value


@dataclass(eq=False, repr=False)
class Who(Reference, Words):
    """Characters, by name."""

    everyone: bool = True  # what a form means when nobody is ticked
    widget = "who"

    def read(self, raw: object) -> tuple[str, ...]:
        return super().read([raw] if isinstance(raw, str) else raw)


class Someone(Reference, Text):
    """One character, by name."""

    widget = "someone"

    def read(self, raw: object) -> str:
        return super().read(raw[0] if isinstance(raw, list) and len(raw) == 1 else raw)


@dataclass(eq=False, repr=False)
class TeamName(Reference, Text):
    everyone: bool = True  # whether a form offers all the teams at once
    widget = "team"


@dataclass(eq=False, repr=False)
class DiceText(Input):
    """Dice of one kind, with any bonus."""

    quick: tuple[str, ...] = ()  # offered as one-tap choices
    widget = "dice"

    def may_be_empty(self, default: object) -> bool:
        return default is None

    def read(self, raw: object) -> Dice:
        _refuse_empty(self, raw)
        dice = Dice.from_text(raw, "d8 or 2d6+1")
        if len(dice.groups) != 1:
            raise Refused(f"{quoted(raw)} isn't dice of one kind. Write them like d8 or 2d6+1.")
        return dice


class DamageText(DiceText):
    """Any dice, or a flat amount."""

    def read(self, raw: object) -> Dice:
        _refuse_empty(self, raw)
        return Dice.from_text(raw)


@dataclass(eq=False, repr=False)
class Named(Input):
    """Values under names of the GM's choosing: an object in JSON, and sorted pairs in Python."""

    each: Input = field(default_factory=Text)
    lead: tuple[str, ...] = ()  # the names that a form always shows
    usual: tuple[str, ...] = ()  # and those that it folds away
    widget = "named"

    def read(self, raw: object) -> tuple[tuple[str, object], ...]:
        if not isinstance(raw, dict) or len(raw) > MAX_ITEMS:
            raise Refused(f"{self.label} must be up to {MAX_ITEMS} names, each with its value.")
        values = {}
        for name, value in raw.items():
            key = key_of(Text("A name", required=True).read(name))
            if key in values:
                raise Refused(f"{quoted(name)} is there twice.", name)
            try:
                values[key] = self.each.read(value)
            except Refused as refusal:
                raise Refused(str(refusal), name) from None
        return tuple(sorted(values.items()))

    def vet(self, value: tuple[tuple[str, object], ...]) -> tuple[tuple[str, object], ...]:
        return tuple(sorted({Text("A name", required=True).vet(name): each for name, each in value}.items()))


@dataclass(eq=False, repr=False)
class Nested(Input):
    """Read by its type, not by itself. An inline one's fields stand beside its command's own in JSON."""

    inline: bool = False

    def vet(self, value: Any) -> Any:
        return vetted(value)


class Group(Nested):
    """A dataclass."""

    widget = "group"


@dataclass(eq=False, repr=False)
class Rows(Nested):
    """A tuple of dataclasses. A form can add and remove rows unless they are `fixed`."""

    most: int = MAX_ITEMS
    fixed: bool = False
    widget = "rows"

    def vet(self, value: tuple[object, ...]) -> tuple[object, ...]:
        return tuple(vetted(row, f"{index}.") for index, row in enumerate(value))


@dataclass(eq=False, repr=False)
class Changes(Nested):
    """A `Patch` to the rule set's scene. A form shows the fields that carry the mark `only`, or else all."""

    only: str = ""
    widget = "changes"


def vetted(value: T, path: str = "") -> T:
    """Return a described dataclass with its new names made safe to show, or refuse one that can't be seen.

    This is for what is typed, pasted or scripted. What is stored opens as it is, whatever its names.
    """
    if not is_dataclass(value) or isinstance(value, type):
        return value
    changes = {}
    for name, (spec, _) in inputs(type(value)).items():
        try:
            if (given := getattr(value, name)) and (safe := spec.vet(given)) != given:
                changes[name] = safe
        except Refused as refusal:
            steps = (refusal.field,) if isinstance(spec, Nested) and spec.inline else (name, refusal.field)
            raise Refused(str(refusal), path + ".".join(filter(None, steps))) from None
    return replace(value, **changes) if changes else value


def _refuse_empty(spec: Input, raw: object) -> None:
    if raw == "":
        raise Refused(f"{spec.label or 'This'} can't be empty.")


def condition_of(annotation: object) -> When | None:
    return next((each for each in getattr(annotation, "__metadata__", ()) if isinstance(each, When)), None)


def spec_of(annotation: object) -> Input | None:
    return next((each for each in getattr(annotation, "__metadata__", ()) if isinstance(each, Input)), None)


def inputs(described: type) -> Mapping[str, tuple[Input, Field[Any]]]:
    """Return the described fields of a dataclass, in order."""
    return _inputs(described)


@cache
def _inputs(described: type) -> Mapping[str, tuple[Input, Field[Any]]]:
    return {each.name: (spec, each) for each in fields(described) if (spec := spec_of(each.type))}
