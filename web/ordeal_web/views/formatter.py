"""How templates put a campaign's values into words and buttons."""

import json
from functools import cached_property, lru_cache
from importlib.util import find_spec

from jinja2 import Environment, UndefinedError
from jinja2.runtime import Macro
from markupsafe import Markup

from ordeal.basics.durations import span, spoken_span
from ordeal.basics.grammar import Subject, subject
from ordeal.basics.numerals import capitalised, plain
from ordeal.dice.questions import Modifier, Question, Roll, total_of
from ordeal.formats.codec import codec
from ordeal.model.cards import Action
from ordeal.model.command import Command
from ordeal.model.events import Event, Fact, Rolled
from ordeal.model.fields import Degrees, Feet, Miles
from ordeal.model.ruleset import rule_set, rules_of
from ordeal.model.world import AnyWorld
from ordeal_web.views.scenery import SKY_LOOKS

UNREADABLE = "(An entry that can't be read)"
SHORT = 10  # a distance under this is given to a tenth
_MILES, _FEET, _DEGREES = Miles(), Feet(), Degrees()
WHO = "\0"  # stands for the subject in an event's wording


class Formatter:
    """Formats values by one campaign's rules and preferences. Templates know it as `fmt`."""

    def __init__(self, world: AnyWorld, jinja: Environment) -> None:
        self.world = world
        self._jinja = jinja
        self.metric = world.preferences.metric
        # The shell adds the library for odds once the table is running.
        self.has_odds = find_spec("icepool") is not None

    def span(self, seconds: int) -> str:
        """Return a length of time in words."""
        return span(seconds, rules_of(self.world).round_length)

    def distance(self, miles: float) -> str:
        """Return a distance with its unit in short: "36 mi"."""
        return _MILES.phrase(miles, self.metric)

    def spoken_distance(self, miles: float) -> str:
        return _spoken_distance(miles, self.metric)

    def so_far(self, miles: float, whole: float) -> str:
        """Return how far along a journey they are: "52 of 140 mi". It is never rounded up to the whole."""
        gone, length = (_MILES.converted(each, self.metric) for each in (miles, whole))
        places = int(length < SHORT)
        shown = min(round(gone, places), round(length, places) - 10**-places if gone < length else length)
        return (
            f"{plain(max(shown, 0))} of {plain(round(length, places))}\N{NO-BREAK SPACE}{_MILES.unit_for(self.metric)}"
        )

    def height(self, feet: float) -> str:
        return f"{plain(round(_FEET.converted(feet, self.metric)))}\N{NO-BREAK SPACE}{_FEET.unit_for(self.metric)}"

    def degrees(self, fahrenheit: float, *, unit: bool = True) -> str:
        """Return a temperature to the nearest degree: "12 °F", or without its `unit`, "12°"."""
        number = plain(round(_DEGREES.converted(fahrenheit, self.metric)))
        return f"{number}\N{NO-BREAK SPACE}{_DEGREES.unit_for(self.metric)}" if unit else f"{number}°"

    def sky_icon(self, sky: str) -> str:
        return SKY_LOOKS[sky].icon

    def total(self, modifiers: tuple[Modifier, ...]) -> int:
        return total_of(modifiers)

    def data(self, command: Command) -> str:
        """Return a command as JSON."""
        return json.dumps(codec(self.world.rules_name).write_command(command), separators=(",", ":"))

    def do(self, command: Command) -> str:
        """Return the `op` of a button that runs the command."""
        return f"commands.do {self.data(command)}"

    def ask(self, command: Command) -> str:
        """Return the `op` of a button that opens the command's form."""
        return f"forms.show {self.data(command)}"

    def op(self, action: Action) -> str:
        """Return the `op` of an action's button."""
        return self.ask(action.command) if action.asks else self.do(action.command)

    def percent(self, chance: float) -> str:
        from ordeal.forecast.percent import percent

        return percent(chance)

    def chance(self, roll: Question | None) -> str:
        """Return the chance to pass a roll, or "" if there is nothing to pass or the odds haven't loaded."""
        if not self.has_odds or not isinstance(roll, Roll) or roll.needs is None:
            return ""
        from ordeal.dice.odds import chance_to_pass

        return self.percent(chance_to_pass(roll))

    def dice(self, roll: Rolled) -> str:
        """Return a roll's dice and modifiers in words."""
        return Markup(self._jinja.get_template("parts/events.html").module.dice(roll)).unescape()  # type: ignore[attr-defined]

    def subject(self, member: int, name: str, is_group: bool) -> Subject:
        """Return who an event befell. A journal of 1.0.0 doesn't say who was a group, so the party is asked too."""
        return subject(name, is_group=is_group or (member, name) in self._groups)

    @cached_property
    def _groups(self) -> set[tuple[int, str]]:
        return {(each.id, each.name) for each in self.world.members if each.subject.is_plural}

    def sentence(self, event: Event) -> str:
        """Return an event in words, with no full stop."""
        who = self.subject(event.member, event.who, event.is_group)
        sentence = filled(wording := self.wording(event), who)
        return capitalised(sentence) if who.is_plural or not wording.startswith(WHO) else sentence

    def wording(self, event: Event) -> str:
        """Return an event in words that fit anyone, with `WHO` in their place. It is `UNREADABLE` if it has none."""
        facts = event.roll or tuple(event.facts.items())
        return _wording(self._jinja, self.world.rules_name, event.kind, WHO if event.who else "", facts, self.metric)


def _spoken_distance(miles: float, metric: bool) -> str:
    """Return a distance as it is said: "11 miles", "1 kilometre"."""
    number = _MILES.converted(miles, metric)
    shown = plain(round(number, int(number < SHORT)))
    return f"{shown} {'kilometre' if metric else 'mile'}{'s' * (shown != '1')}"


def filled(wording: str, who: Subject) -> str:
    """Return an event's wording as it is said of someone."""
    if wording.startswith(f"{WHO} "):
        return f"{who} {who.agreeing(wording.removeprefix(f'{WHO} '))}"
    return wording.replace(f"{WHO}'s", who.own).replace(WHO, who.words)


@lru_cache(maxsize=1024)
def _wording(
    jinja: Environment, rules: str, kind: str, who: str, facts: Rolled | tuple[tuple[str, Fact], ...], metric: bool
) -> str:
    """Return what the macro for a kind of event says: the rule set's, or else the core's."""
    given = facts if isinstance(facts, Rolled) else dict(facts)
    if isinstance(given, dict) and isinstance(seconds := given.get("seconds"), int):
        given["time"] = spoken_span(seconds, rule_set(rules).round_length)
    if isinstance(given, dict) and isinstance(tenths := given.get("tenths"), int):
        given["distance"] = _spoken_distance(tenths / 10, metric)
    for template in (f"rulesets/{rules}/events.html", "parts/events.html"):
        if isinstance(macro := getattr(jinja.get_template(template).module, kind, None), Macro):
            try:
                return Markup(macro(who, given)).unescape()
            except (UndefinedError, TypeError, ValueError, AttributeError):
                return UNREADABLE  # A backup's events may lack their facts, or have others.
    return f"{who} {kind.replace('_', ' ')}".strip()
