"""A campaign's state as text, with a format number so that every later version can open it."""

import json
from collections.abc import Callable
from typing import Any

from ordeal.campaign import AnyCampaign
from ordeal.formats.codec import Data, codec
from ordeal.refusal import Refused


def _steps_hold_their_worlds(save: Data) -> Data:
    """To format 2: a waiting step and the latest one each hold the world before them, and offers are a list.

    A fire's damage now bears the fire's own name, so answers to it are kept without a title.
    """
    campaign = save["campaign"]
    if pending := campaign.get("pending"):
        pending["world"] = campaign["world"]
    if latest := campaign.get("latest"):
        latest["pending"]["world"] = latest.pop("world")
        latest["offers"] = [{"member": member, "label": label} for member, label in latest["offers"].items()]
    for step in filter(None, (pending, latest and latest["pending"])):
        for given in step.get("given", ()):
            given["question"] = given["question"].removeprefix("Fire: ")
    return save


MIGRATIONS: tuple[Callable[[Data], Data], ...] = (_steps_hold_their_worlds,)
"""Entry n turns a save of format n + 1 into one of the next format."""

FORMAT = len(MIGRATIONS) + 1


def dump(campaign: AnyCampaign) -> str:
    rules = campaign.world.rules_name
    state = codec(rules).write(campaign, codec(rules).campaign)
    return json.dumps({"format": FORMAT, "rules": rules, "campaign": state}, separators=(",", ":"))


def load(text: str) -> AnyCampaign:
    save = parse_json(text, "The save")
    if not isinstance(save, dict) or type(save.get("format")) is not int or save["format"] < 1:
        raise Refused("This isn't an Ordeal save.")
    if save["format"] > FORMAT:
        raise Refused(
            f"The save is from a newer version of Ordeal (format {save['format']}). Update the app to open it."
        )
    try:
        for migrate in MIGRATIONS[save["format"] - 1 :]:
            save = migrate(save)
    except (AttributeError, KeyError, TypeError):
        raise Refused(f"The save is damaged: it isn't laid out as format {save['format']} is.") from None
    reader = codec(str(save.get("rules")))
    try:
        campaign: AnyCampaign = reader.read(save.get("campaign"), reader.campaign)
    except Refused as refusal:
        raise Refused(f"The save is damaged at {refusal.field or 'its start'}: {refusal}") from None
    return campaign


def parse_json(text: str, what: str) -> Any:
    """JSON that someone brought, or a refusal that names the place where it goes wrong."""
    try:
        return json.loads(text.removeprefix("\N{ZERO WIDTH NO-BREAK SPACE}"))
    except json.JSONDecodeError as error:
        if not text.strip():
            raise Refused(f"{what} is empty.") from None
        is_cut = error.pos >= len(text.rstrip()) or error.msg.startswith("Unterminated")
        problem = "is cut short" if is_cut else "isn't valid JSON"
        raise Refused(f"{what} {problem}: line {error.lineno}, column {error.colno}: {error.msg}.") from None
    except RecursionError:
        raise Refused(f"{what} is nested too deeply.") from None
    except ValueError:
        raise Refused(f"{what} holds a number that is far too large.") from None
