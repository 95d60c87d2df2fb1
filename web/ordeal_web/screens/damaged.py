"""The screen for a save that can't be read."""

from ordeal.registry import rule_set_titles
from ordeal_web.visit import Visit


def show(visit: Visit, reason: str) -> None:
    sheets = visit.render("first_sheets.html", rule_sets=rule_set_titles())
    visit.paint(table=visit.render("damaged.html", reason=reason), dock="", sheets=sheets)
    visit.response.update({"stamp": f"{visit.build}:{visit.campaign_id}:damaged", "open": ""})
