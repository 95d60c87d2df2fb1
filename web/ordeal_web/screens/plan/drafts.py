"""The route that the GM is laying out. It is kept in the campaign's head, where undo doesn't reach."""

import json
from dataclasses import replace

from ordeal.commands.route import Travel
from ordeal.formats.saves import parse_json
from ordeal.refusal import Refused
from ordeal_web.context import Context
from ordeal_web.storage import campaigns

_BEFORE = "before setting out"


def draft_of(context: Context) -> Travel | None:
    """Return the plan that was last edited: before setting out, or while a route is under way, at this very halt."""
    try:
        data = _drafts(context).get(_slot(context))
        plan = context.codec.read(data, Travel) if data else None
    except Refused:
        return None
    if not plan or not plan.legs:
        return None
    # A team that has since regrouped leaves its route to the party.
    return plan if any(each.name == plan.team for each in context.world.teams) else replace(plan, team="")


def keep_draft(context: Context, plan: Travel) -> None:
    """Store the plan. One that is edited at a halt leaves the original, which undoing the departure brings back."""
    kept = {name: data for name, data in _drafts(context).items() if name == _BEFORE}
    kept[_slot(context)] = context.codec.write(plan)
    context.found = replace(context.head, plan=json.dumps(kept, separators=(",", ":")))
    campaigns.write_head(context.store, context.head)


def _slot(context: Context) -> str:
    return str(context.world.clock) if any(each.route for each in context.world.teams) else _BEFORE


def _drafts(context: Context) -> dict[str, object]:
    """Return the stored plans, by when they apply. Any that can't be read count as none."""
    try:
        drafts = parse_json(context.head.plan, "The plan")
    except Refused:
        return {}
    return drafts if isinstance(drafts, dict) else {}
