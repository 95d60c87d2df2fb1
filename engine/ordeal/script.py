"""Scripts for `ordeal play`: a party, and steps with their dice written down."""

from ordeal.basics.numerals import quoted
from ordeal.formats.codec import Data
from ordeal.game import Game
from ordeal.model.fields import key_of
from ordeal.refusal import Refused

_KEYS = ("rules", "party", "steps", "seed")


def play(script: object) -> list[Data]:
    """Return one report for each step. A refused step changes nothing, and the script goes on."""
    if not isinstance(script, dict):
        raise Refused("A script is a JSON object with `rules`, `party` and `steps`.")
    if unknown := script.keys() - _KEYS:
        raise Refused(f"A script has no field {quoted(min(unknown))}. It has: {', '.join(_KEYS)}.")
    rules, party, steps, seed = (script.get(key) for key in _KEYS)
    if not isinstance(rules, str):
        raise Refused("`rules` must name the rule set.")
    if not isinstance(party, list) or not all(isinstance(sheet, dict) for sheet in party):
        raise Refused("`party` must be a list of character sheets.")
    if not isinstance(steps, list):
        raise Refused("`steps` must be a list.")
    if seed is not None and type(seed) is not int:
        raise Refused("`seed` must be a whole number.")
    game = Game(key_of(rules), party, seed)
    return [_report(game, step) for step in steps]


def _report(game: Game, step: object) -> Data:
    try:
        if not isinstance(step, dict) or not isinstance(step.get("do"), str):
            raise Refused("A step is an object whose `do` names a command.")
        if not isinstance(step.get("answers", []), list):
            raise Refused("`answers` must be a list.")
        return game.do(key_of(step["do"]), **{name: value for name, value in step.items() if name != "do"})
    except Refused as refusal:
        place = refusal.field if refusal.field and refusal.field not in str(refusal) else ""
        return {"refused": f"{refusal} ({place})" if place else str(refusal)}
