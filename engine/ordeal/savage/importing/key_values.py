"""Blocks of keys and values (YAML, TOML, a wiki's template), rewritten as a stat block's labels and lists."""

import re

from .words import Rewrite, rewritten

_KEY = r"(?m)^(?P<lead>[ \t]*+(?:- )?)\"?(?P<key>[^\W\d][\w ]{0,30}?)\"?"
_HAS_KEYS = re.compile(r"(?m)::|=|: [\"'\[{]|^[ \t-]*+[a-z_]++:")
_QUOTED = re.compile(r"(?:^|(?<=[,:] )|(?<=,))([\"'])([^\"]{0,300}?)\1(?=[,:]|$)")


def _pair(pair: re.Match[str]) -> str:
    value = pair["value"].strip()
    if value[:1] + value[-1:] in ("[]", "{}"):
        value = value[1:-1].strip()
    value = "" if value in ("|", ">", "|-", ">-") else _QUOTED.sub(r"\2", value)
    return f"{pair['lead']}{pair['key'].replace('_', ' ')}: {value}"


def _record(record: re.Match[str]) -> str:
    """An entry with a `name` and other fields, as its name and then their values."""
    return f"{record['lead']}{record['name']}: {' '.join(re.findall(r': (.*)', record['fields']))}"


def _mapping(mapping: re.Match[str]) -> str:
    """The keys that are indented under a list's label, as its bullets."""
    return mapping["label"] + re.sub(rf"(?m)^{mapping['indent']}(?=\w)", "- ", mapping["entries"])


_REWRITES: tuple[Rewrite, ...] = (
    (rf"{_KEY}(?: ?= ?|::? )(?P<value>.*)", _pair),
    (rf"{_KEY}::?$", lambda label: f"{label['lead']}{label['key'].replace('_', ' ')}:"),
    (r"(?m)^([ \t]*+- )([\"'])(.{1,300})\2$", r"\1\3"),
    (
        r"(?m)^(?P<lead>[ \t]*+- )name: (?P<name>.*+)"
        r"(?P<fields>(?:\n[ \t]++(?:desc|description|text|effect|notes?|die|value|severity): .*+)++)",
        _record,
    ),
    (
        r"(?m)^(?P<label>[ \t]*+(?:edges|hindrances|specials?|(?:special )?abilities): ?\n)"
        r"(?P<entries>(?P<indent>[ \t]++)\w[\w ']{0,40}:.*+(?:\n(?P=indent).*+)*+)",
        _mapping,
    ),
)


def as_labels(text: str) -> str:
    """The text with one kind of separator after each key, and no quotes or brackets around a value.

    >>> as_labels('special_abilities = ["Hardy", "Undead"]')
    'special abilities: Hardy, Undead'
    """
    return rewritten(text, _REWRITES) if _HAS_KEYS.search(text) else text
