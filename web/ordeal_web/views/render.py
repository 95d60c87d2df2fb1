"""The Jinja environment. Everything that a user typed is escaped unless a template says otherwise, and none does."""

import json
from functools import cache, partial
from typing import Any

from jinja2 import BaseLoader, Environment, StrictUndefined, Template
from markupsafe import Markup

from ordeal.basics.durations import day_of, moment, time_of_day
from ordeal.basics.numerals import counted, signed
from ordeal.dice.questions import Roll
from ordeal.model.fields import without_overrides
from ordeal.model.registry import has_reader


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#i-{}"/></svg>').format(name) if name else Markup()


def initial(name: str) -> str:
    """Return the letter for someone's face: the first in their name, or else its first sign."""
    return next((each for each in name if each.isalnum()), name[:1]).upper()[:1]


class _Template(Template):
    def render(self, *args: Any, **kwargs: Any) -> str:
        """Return the page without direction overrides, by which a stored name could reverse all that follows it."""
        return without_overrides(super().render(*args, **kwargs))


def environment(loader: BaseLoader) -> Environment:
    jinja = Environment(
        loader=loader,
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        auto_reload=False,
    )
    jinja.template_class = _Template
    jinja.globals.update(icon=icon, initial=initial, signed=signed, counted=counted)
    jinja.globals.update(has_reader=has_reader, moment=moment, day_of=day_of, time_of_day=time_of_day)
    jinja.filters["json"] = partial(json.dumps, separators=(",", ":"))
    jinja.tests["roll"] = lambda question: isinstance(question, Roll)
    return jinja
