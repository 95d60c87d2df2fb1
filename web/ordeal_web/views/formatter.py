"""How templates put a campaign's values into words and buttons."""

import json
from importlib.util import find_spec

from jinja2 import Environment, UndefinedError
from jinja2.runtime import Macro
from markupsafe import Markup

from ordeal.basics.durations import span
from ordeal.dice.questions import Modifier, Question, Roll, total_of
from ordeal.formats.codec import codec
from ordeal.model.cards import Action
from ordeal.model.command import Command
from ordeal.model.events import Event, Rolled
from ordeal.model.ruleset import rules_of
from ordeal.model.world import AnyWorld

UNREADABLE = "(An entry that can't be read)"


class Formatter:
    """Formats values by one campaign's rules and preferences. Templates know it as `fmt`."""

    def __init__(self, world: AnyWorld, jinja: Environment) -> None:
        self._world = world
        self._jinja = jinja
        self.metric = world.preferences.metric
        # The shell adds the library for odds once the table is running.
        self.has_odds = find_spec("icepool") is not None

    def span(self, seconds: int) -> str:
        """Return a length of time in words."""
        return span(seconds, rules_of(self._world).round_length)

    def total(self, modifiers: tuple[Modifier, ...]) -> int:
        return total_of(modifiers)

    def data(self, command: Command) -> str:
        """Return a command as JSON."""
        return json.dumps(codec(self._world.rules_name).write_command(command), separators=(",", ":"))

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

    def dice(self, roll: Rolled) -> Markup:
        """Return a roll's dice and modifiers in words."""
        return Markup(self._jinja.get_template("parts/events.html").module.dice(roll))  # type: ignore[attr-defined]

    def sentence(self, event: Event) -> Markup:
        """Return an event in words, from the macro for its kind: the rule set's, or else the core's."""
        facts = dict(event.facts)
        if isinstance(seconds := facts.get("seconds"), int):
            facts["time"] = self.span(seconds)
        for template in (f"rulesets/{self._world.rules_name}/events.html", "parts/events.html"):
            if isinstance(macro := getattr(self._jinja.get_template(template).module, event.kind, None), Macro):
                try:
                    return Markup(macro(event.who, event.roll or facts))
                except (UndefinedError, TypeError, AttributeError):
                    return Markup.escape(UNREADABLE)  # A backup's events may lack their facts, or have others.
        return Markup("{} {}").format(event.who, event.kind.replace("_", " "))
