"""Commands and campaigns to and from JSON's kinds of data, checked by their fields' own descriptions."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import fields
from functools import cache, partial
from typing import Any, TypeVar, get_args, get_origin

from cattrs import Converter
from cattrs.cols import is_namedtuple, namedtuple_dict_structure_factory, namedtuple_dict_unstructure_factory
from cattrs.errors import (
    ClassValidationError,
    ForbiddenExtraKeysError,
    IterableValidationError,
    StructureHandlerNotFoundError,
)

from ordeal.adventure import animals, supplies, timers, waiting
from ordeal.adventure.journeys import commands as journeys
from ordeal.adventure.journeys import fallen
from ordeal.adventure.journeys.trek import Trek
from ordeal.adventure.sites import commands as sites
from ordeal.adventure.sites.delve import Delves
from ordeal.basics.numerals import quoted
from ordeal.campaign import Campaign
from ordeal.commands import exceptions, hazards, party, route, scene, settings, time, weather
from ordeal.dice.dice import Dice
from ordeal.dice.questions import Reply
from ordeal.model.command import Command, Hazard
from ordeal.model.events import Fact
from ordeal.model.facts import OWNERS, owner_class, patch
from ordeal.model.fields import Changes, Named, Nested, Patch, Rows, inputs, key_of, spec_of, vetted
from ordeal.model.ruleset import rule_set
from ordeal.model.world import FixtureData, HouseRules, Sheet
from ordeal.play import prompts
from ordeal.play.clock import Jump
from ordeal.refusal import Refused

T = TypeVar("T")
Data = dict[str, Any]
Hook = Callable[[Any, Any], Any]
_CORE: tuple[type[Command], ...] = (
    *prompts.COMMANDS,
    *party.COMMANDS,
    *scene.COMMANDS,
    *exceptions.COMMANDS,
    *supplies.COMMANDS,
    *time.COMMANDS,
    *route.COMMANDS,
    *journeys.COMMANDS,
    *fallen.COMMANDS,
    *animals.COMMANDS,
    *timers.COMMANDS,
    *waiting.COMMANDS,
    *sites.COMMANDS,
    *weather.COMMANDS,
    *settings.COMMANDS,
    *hazards.COMMANDS,
)


def inline_field(described: type) -> str:
    return next((name for name, (spec, _) in inputs(described).items() if isinstance(spec, Nested) and spec.inline), "")


class _Converter(Converter):
    """Makes each type's writer and reader once. cattrs compiles one for each field that has the type, which is slow."""

    def __init__(self) -> None:
        self._writers: dict[object, Any] = {}
        self._readers: dict[object, Any] = {}
        super().__init__(omit_if_default=True, forbid_extra_keys=True)

    def get_unstructure_hook(self, type: Any, cache_result: bool = True) -> Any:
        if type not in self._writers:
            self._writers[type] = super().get_unstructure_hook(type, cache_result)
        return self._writers[type]

    def get_structure_hook(self, type: Any, cache_result: bool = True) -> Any:
        if type not in self._readers:
            self._readers[type] = super().get_structure_hook(type, cache_result)
        return self._readers[type]


class Codec:
    """For one rule set. A field that has its default is left out, so a default is part of the save format."""

    def __init__(self, rules_name: str) -> None:
        rules = self.rules = rule_set(rules_name)
        self.commands: dict[str, type[Command]] = {each.tag: each for each in (*_CORE, *rules.commands)}
        self.hazards = {each.tag: each for each in rules.hazards}
        fixtures: tuple[type[FixtureData], ...] = (
            supplies.Supplies,
            Trek,
            Delves,
            waiting.WaitingHazard,
            *rules.fixtures,
        )
        self.fixtures = {each.tag: each for each in fixtures}
        self.campaign: Any = Campaign[rules.character, rules.scene, rules.house_rules]  # type: ignore[name-defined]
        self.concrete: dict[type, type] = {Sheet: rules.sheet, HouseRules: rules.house_rules}

        self._converter = converter = _Converter()
        converter.register_structure_hook_factory(lambda kind: spec_of(kind) is not None, self._reader)
        converter.register_unstructure_hook_factory(lambda kind: spec_of(kind) is not None, self._writer)
        # The smallest and commonest values are named tuples, for speed. They are stored by name like the rest.
        converter.register_structure_hook_factory(is_namedtuple, namedtuple_dict_structure_factory)
        converter.register_unstructure_hook_factory(is_namedtuple, self._tuple_writer)
        self._register(Dice, partial(Dice.from_text, fewest_sides=1), lambda dice: str(dice).replace("−", "-"))
        self._register(Patch, self._read_patch, dict)
        for plain in (Reply, Fact):
            self._register(plain, _plain, _plain)
        for base, concrete in self.concrete.items():
            self._register_as(base, concrete)
        for owner in OWNERS:
            self._register(owner, partial(self._read_owner, owner_class(rules.scene, owner)), _unusual_facts)
        self._register_family(Command, "do", {**self.commands, Jump.tag: Jump})
        self._register_family(Hazard, "hazard", self.hazards)
        self._register_family(FixtureData, "kind", self.fixtures)

    def read(self, data: object, kind: type[T]) -> T:
        """Return the value that the data stands for. Bad data is refused, with the field at fault."""
        return vetted(self.read_stored(data, kind))

    def read_stored(self, data: object, kind: type[T]) -> T:
        """Return what `read` does, but with every name left as it is."""
        try:
            return self._converter.structure(data, kind)
        except Exception as error:
            raise _refusal(error) from error

    def write(self, value: object, kind: object = None) -> Any:
        return self._converter.unstructure(value, kind)

    def read_command(self, data: object) -> Command:
        command = self.read(data, Command)
        if isinstance(command, Jump):
            raise Refused("Use `pass_time` to move the clock.", "do")
        return command

    def write_command(self, command: Command) -> Data:
        data: Data = self.write(command, Command)
        return data

    def _register(self, kind: object, read: Callable[[Any], object], write: Callable[[Any], object]) -> None:
        self._converter.register_structure_hook_func(lambda each: each == kind, lambda data, _: read(data))
        self._converter.register_unstructure_hook_func(lambda each: each == kind, write)

    def _register_as(self, base: type, concrete: type) -> None:
        self._register(base, lambda data: self.read_stored(_fields(data), concrete), self.write)

    def _register_family(self, base: type, key: str, members: Mapping[str, type]) -> None:
        """Register subclasses that are told apart by a tag, with their inline fields spread beside the others."""

        def read(raw: object) -> object:
            data = dict(_fields(raw))
            tag = data.pop(key, None)
            if not (kind := members.get(key_of(tag)) if isinstance(tag, str) else None):
                known = ", ".join(sorted(members.keys() - {Jump.tag}))
                raise Refused(f"`{key}` is one of {known}; not {quoted(tag)}.", key)
            if not (inline := inline_field(kind)):
                return self.read_stored(data, kind)
            own = {each.name: data.pop(each.name) for each in fields(kind) if each.name in data and each.name != inline}
            try:
                return self.read_stored({**own, inline: data}, kind)
            except Refused as refusal:
                raise Refused(str(refusal), refusal.field.removeprefix(inline).removeprefix(".")) from None

        def write(value: Any) -> Data:
            data: Data = self.write(value)
            spread = data.pop(inline_field(type(value)), {})
            return {key: value.tag, **data, **spread}

        self._register(base, read, write)

    def _reader(self, annotation: Any) -> Hook:
        spec, kind = spec_of(annotation), get_args(annotation)[0]
        assert spec is not None
        is_optional = type(None) in get_args(kind) and get_origin(kind) is not tuple

        def read(data: Any, _: object) -> object:
            if data is None and is_optional:
                return None
            if isinstance(spec, Rows):
                if not isinstance(data, list | tuple) or len(data) > spec.most:
                    raise Refused(f"{spec.label} must be a list of up to {spec.most}.")
            elif isinstance(spec, Nested):
                _fields(data)
            else:
                return spec.read(data)
            return self.read_stored(data, kind)

        return read

    def _writer(self, annotation: Any) -> Callable[[Any], object]:
        spec, kind = spec_of(annotation), get_args(annotation)[0]
        if isinstance(spec, Named):
            return lambda pairs: {name: self.write(value) for name, value in pairs}
        if isinstance(spec, Changes):
            return dict
        return lambda value: self.write(value, kind if isinstance(spec, Nested) else None)

    def _tuple_writer(self, kind: Any) -> Callable[[Any], object]:
        omit_if_default = True
        return namedtuple_dict_unstructure_factory(kind, self._converter, omit_if_default)

    def _read_patch(self, data: object) -> Patch:
        return _read_facts(self.rules.scene, data)

    def _read_owner(self, kind: type, data: object) -> object:
        return kind(**dict(_read_facts(kind, data)))


@cache
def codec(rules_name: str) -> Codec:
    return Codec(rules_name)


def _read_facts(kind: type, data: object) -> Patch:
    """Return those of a class's described fields that the data names. One that may be None is so if it is empty."""
    known, changes = inputs(kind), {}
    for name, raw in _fields(data).items():
        if name not in known:
            raise _unknown([name], known)
        spec, field = known[name]
        try:
            changes[name] = None if field.default is None and raw in (None, "") else spec.read(raw)
        except Refused as refusal:
            raise Refused(str(refusal), name) from None
    return patch(**changes)


def _unusual_facts(owner: object) -> Data:
    return {name: value for name, value in vars(owner).items() if value != getattr(type(owner), name)}


def _plain(value: object) -> object:
    if not isinstance(value, int | str):
        raise Refused(f"{quoted(value)} isn't a number or a word.")
    return value


def _fields(data: object) -> Data:
    if not isinstance(data, dict):
        raise Refused(f"{quoted(data)} stands where a group of named fields should be.")
    return data


def _unknown(names: Iterable[str], known: Iterable[str]) -> Refused:
    name = min(names)
    return Refused(f"There is no field {quoted(name)} here. There are: {', '.join(known) or 'none'}.", name)


def _refusal(error: BaseException) -> Refused:
    """Return the first fault that cattrs gathered, with its path. One that isn't the data's is raised instead."""
    if isinstance(error, ClassValidationError | IterableValidationError):
        noted, others = error.group_exceptions()
        if others:
            return _refusal(others[0])
        fault, note = noted[0]
        place, inner = str(getattr(note, "name", None) or getattr(note, "index", "")), _refusal(fault)
        if isinstance(fault, KeyError):
            return Refused(f"`{place}` is missing.", place)
        return Refused(str(inner), ".".join(filter(None, (place, inner.field))))
    if isinstance(error, ForbiddenExtraKeysError):
        return _unknown(error.extra_fields, (each.name for each in fields(get_origin(error.cl) or error.cl)))
    if isinstance(error, Refused):
        return error
    if _is_bug(error):
        raise error
    return Refused("That is the wrong kind of value.")


def _is_bug(error: BaseException) -> bool:
    """Return whether it came from a type with no reader, or from our code, which meets bad data with `Refused`."""
    step = error.__traceback__
    while step and (step := step.tb_next):  # The first is where it was caught.
        if step.tb_frame.f_globals.get("__name__", "").partition(".")[0] == "ordeal":
            return True
    return isinstance(error, StructureHandlerNotFoundError)
