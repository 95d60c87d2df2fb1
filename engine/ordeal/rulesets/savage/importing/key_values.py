"""Blocks of keys and values (YAML, TOML, a wiki's template), rewritten as a stat block's labels and lists."""

import re

from ordeal.basics.work import Work

from .words import Rewrite, rewritten

_KEY = r"(?m)^(?P<lead>[ \t]*+(?:- )?)\"?(?P<key>[^\W\d][\w -]{0,30}?)\"?"
_LIST = r"(?m)^(?P<label>[ \t]*+(?:edges|hindrances|specials?|(?:special )?abilities):\n)"
_HAS_KEYS = re.compile(r"(?m)::|=|: [\"'\[{]|^[ \t-]*+[a-z][\w-]*+:")
_QUOTED = re.compile(r"(?:^|(?<=[,:] )|(?<=,))([\"'])([^\"]{0,300}?)\1(?=[,:]|$)")


def _label(pair: re.Match[str]) -> str:
    """A key such as `wild_card`, `wild-card` or `wildCard`, as words. A capitalised one is a name, and stays."""
    key = pair["key"]
    return pair["lead"] + (re.sub(r"[_-]|(?<=[a-z])(?=[A-Z])", " ", key) if key[0].islower() else key) + ":"


def _pair(pair: re.Match[str]) -> str:
    value = pair["value"].strip()
    if value[:1] + value[-1:] in ("[]", "{}"):
        value = value[1:-1].strip()
    value = "" if value in ("|", ">", "|-", ">-") else _QUOTED.sub(r"\2", value)
    return f"{_label(pair)} {value}".rstrip()


def _record(record: re.Match[str]) -> str:
    """An entry with a `name` and other fields, as its name and then their values."""
    return f"{record['lead']}{record['name']}: {' '.join(re.findall(r': (.*)', record['fields']))}"


def _bullets(listed: re.Match[str]) -> str:
    """The lines that stand under a list's key, as its bullets."""
    return listed["label"] + re.sub(rf"(?m)^{listed['indent']}(?=\w)", "- ", listed["entries"])


_REWRITES: tuple[Rewrite, ...] = (
    (rf"{_KEY}(?: ?= ?|::? )(?P<value>.*)", _pair),
    (rf"{_KEY}::?$", _label),
    (r"(?m)^([ \t]*+- )([\"'])(.{1,300})\2$", r"\1\3"),
    (
        r"(?m)^(?P<lead>[ \t]*+- )name: (?P<name>.*+)"
        r"(?P<fields>(?:\n[ \t]++(?:desc|description|text|effect|notes?|die|value|severity): .*+)++)",
        _record,
    ),
    (rf"{_LIST}desc: .*+\n", r"\g<label>"),
    (rf"{_LIST}(?P<entries>(?P<indent>[ \t]++)\w[\w ']{{0,40}}:.*+(?:\n(?P=indent).*+)*+)", _bullets),
    (rf"{_LIST}(?P<indent>)(?P<entries>(?:[A-Z].*+\n?)++)", _bullets),
)


def as_labels(text: str) -> Work[str]:
    """Return the text with one kind of separator after each key, and no quotes or brackets around a value.

    >>> from ordeal.basics.work import finished
    >>> finished(as_labels('special_abilities = ["Hardy", "Undead"]'))
    'special abilities: Hardy, Undead'
    """
    return (yield from rewritten(text, _REWRITES)) if _HAS_KEYS.search(text) else text
