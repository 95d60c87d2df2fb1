"""A campaign's state as text, with a format number so that every later version can open it."""

import json
from dataclasses import replace
from typing import Any

from ordeal.campaign import AnyCampaign
from ordeal.formats.codec import codec
from ordeal.formats.migrations import MIGRATIONS
from ordeal.play.apply import rerun
from ordeal.refusal import Refused

FORMAT = len(MIGRATIONS) + 1


def dump(campaign: AnyCampaign) -> str:
    """Return the campaign as a save of the newest format."""
    rules = campaign.world.rules_name
    state = codec(rules).write(campaign, codec(rules).campaign)
    return json.dumps({"format": FORMAT, "rules": rules, "campaign": state}, separators=(",", ":"))


def load(text: str) -> AnyCampaign:
    """Return the campaign in a save of any format, or refuse with what is wrong with it."""
    save = parse_json(text, "The save")
    if not isinstance(save, dict) or type(save.get("format")) is not int or save["format"] < 1:
        raise Refused("This isn't an Ordeal save.")
    if save["format"] > FORMAT:
        raise Refused(
            f"The save is from a newer version of Ordeal (format {save['format']}). Update the app to open it."
        )
    is_format_1 = save["format"] == 1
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
    if is_format_1 and campaign.pending:
        # It held the world from before the step, and not what the answers so far have come to.
        return replace(campaign, world=rerun(campaign.pending).so_far)
    return campaign


def parse_json(text: str, what: str) -> Any:
    """Return the JSON that someone brought, or refuse with the place where it goes wrong."""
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
