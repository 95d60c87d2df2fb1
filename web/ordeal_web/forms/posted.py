"""A posted form's flat fields, as the nested data that the codec reads.

A field's name is its dotted path. Names that begin with "_" say how to read the others:

    _base            JSON that the other fields are laid over
    _many            names that hold a list, even of one
    _rows            names that hold rows, even none
    _also.NAME       names that were ticked, beside those typed in NAME
    _text            names for which nothing typed means empty text, and not the default
    _unless.NAME     a name that, if filled in, lets NAME be left out all the same
    _when.NAME       a name and some of its values: with any other, NAME was out of sight, and is left out
    _measure.NAME    the unit, the number that was shown, and the exact value that it stood for
    _key.NAME        with _value.NAME: one more named value under NAME
"""

import json
from typing import Any

from ordeal.formats.codec import Data
from ordeal.model.fields import Text
from ordeal.refusal import Refused
from ordeal_web.protocol import Form


def data_of(form: Form) -> Data:
    data: Data = json.loads(form.get("_base", ["{}"])[-1])
    for name in form.get("_rows", ()):
        if not any(other.startswith(f"{name}.") for other in form):
            _put(data, name.split("."), [])
    for name, values in form.items():
        if name.startswith("_") or name in ("op", "preview") or not _applies(form, name):
            continue
        typed = _typed(form, name)
        if name in form.get("_many", ()):
            _put(data, name.split("."), values)
        elif ticked := form.get(f"_also.{name}"):
            _put(data, name.split("."), ", ".join((*ticked, typed)))
        elif typed or (name in form.get("_text", ()) and not _typed(form, _typed(form, f"_unless.{name}"))):
            _put(data, name.split("."), _with_unit(typed, form.get(f"_measure.{name}")))
    for name in form:
        if name.startswith("_key."):
            _put_named(data, form, name.removeprefix("_key."))
    return {name: _listed(value) for name, value in data.items()}


def _typed(form: Form, name: str) -> str:
    """Return the last of a name's values that isn't blank: a switch's box comes after its hidden "false"."""
    return next((value for value in reversed(form.get(name, ())) if value.strip()), "")


def _applies(form: Form, name: str) -> bool:
    condition = _typed(form, f"_when.{name}").split()
    return not condition or _typed(form, condition[0]) in condition[1:]


def _with_unit(typed: str, memo: list[str] | None) -> object:
    if not typed or not memo or not memo[-1]:
        return typed
    unit, shown, value = json.loads(memo[-1])
    if typed == shown:
        return value
    return typed if typed.strip()[-1].isalpha() or typed.strip()[-1] in "'′" else f"{typed} {unit}"


def _put_named(data: Data, form: Form, path: str) -> None:
    key, value = Text("The name").read(form[f"_key.{path}"][-1]), form.get(f"_value.{path}", [""])[-1].strip()
    if bool(key) != bool(value):
        raise Refused("Give both a name and a value, or neither.", f"_key.{path}")
    if key:
        _put(data, [*path.split("."), key.replace(".", " ")], value)


def _put(data: Data, path: list[str], value: object) -> None:
    for step in path[:-1]:
        data = data.setdefault(step, {})
    data[path[-1]] = value


def _listed(value: Any) -> Any:
    """Return the value with any rows, which were gathered under their numbers, as a list."""
    if not isinstance(value, dict):
        return value
    if value and all(key.isdecimal() for key in value):
        return [_listed(value[key]) for key in sorted(value, key=int)]
    return {key: _listed(each) for key, each in value.items()}
