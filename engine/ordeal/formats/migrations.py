"""Turning a save of one format into the next. These work on plain data, and name each format's fields themselves."""

from collections.abc import Callable
from typing import Any

from ordeal.model.fields import free_name

Data = dict[str, Any]


def _to_format_2(save: Data) -> Data:
    """Give each fact of a scene its owner, and give a waiting step and the latest one the world before them.

    A fire's damage now bears the fire's own name, so answers to it are kept without a title.
    """
    campaign, is_chimera = save["campaign"], save.get("rules") == "chimera"
    seed = campaign["luck"].get("seed", 0)
    campaign["world"] = _world(campaign["world"], is_chimera, seed)
    if pending := campaign.get("pending"):
        pending["world"] = campaign["world"]
    if latest := campaign.get("latest"):
        latest["pending"]["world"] = _world(latest.pop("world"), is_chimera, seed)
        latest["offers"] = [{"member": member, "label": label} for member, label in latest["offers"].items()]
    for step in filter(None, (pending, latest and latest["pending"])):
        for given in step.get("given", ()):
            given["question"] = given["question"].removeprefix("Fire: ")
    return save


_OWNERS = {
    **dict.fromkeys(("climate", "altitude_ft", "refuge"), "place"),
    **dict.fromkeys(("temperature_f", "night_f", "strain", "strain_hours", "sky"), "weather"),
    **dict.fromkeys(("resting", "sleep"), "activity"),
    **dict.fromkeys(("food", "water", "provisioned", "stimulants"), "ration"),
    **dict.fromkeys(("cold_gear", "acclimated"), "gear"),
}
_LACKS = {"food": "none", "water": "short"}
_SNOWY_PRESETS = ({"temperature_f": -10, "night_f": -25}, {"strain": "exposure", "strain_hours": 2})
_RESCUES = {
    ("refuge", True): ("cold", "heat"),
    ("resting", True): ("altitude",),
    ("water", "enough"): ("thirst",),
    ("food", "full"): ("hunger",),
    ("sleep", "enough"): ("sleep",),
}


def _world(world: Data, is_chimera: bool, weather_seed: int) -> Data:
    supplies = next((each for each in world.get("fixtures", ()) if each["kind"] == "supplies"), None)
    out = [need for need in _LACKS if supplies and _part_stock_from_ration(supplies[need], need, world["teams"])]
    for team in world["teams"]:
        members = [each for each in world.get("members", ()) if each["team"] == team["name"]]
        if is_chimera:
            _shelter_the_resting(team, members)
        _give_facts_owners(team)
        team["almanac"] = {"seed": weather_seed}
        for member in members:
            member["gear"] = team["gear"]
            own = member.pop("own", {})
            member["exceptions"] = [_exception(name, value, member["character"], out) for name, value in own.items()]
    for member in world.get("members", ()):
        _make_modifiers_timers(member, world.setdefault("timers", []))
    return world


def _make_modifiers_timers(member: Data, timers: list[Data]) -> None:
    """Move each of the GM's timed modifiers from a character to the timers. Equal ones become one."""
    character = member["character"]
    clocks = {each["cause"]: each for each in character.get("timers", ()) if each["kind"] == "mark"}
    for mark in [each for each in character.get("marks", ()) if each["name"] in clocks]:
        title, amount, rolls = mark["name"], mark.get("amount", 0), mark.get("rolls", [])
        if mark.get("once") or (title.startswith("Injury: ") and not amount):
            continue
        words = "{} to " + (", ".join(rolls).replace("_", " ") or "every Trait roll")
        effects = [{"kind": "bonus", "words": words, "amount": amount, "on": rolls}] if amount else []
        timer = {"title": title, "length": clocks[title]["left"], "left": clocks[title]["left"], "effects": effects}
        if not (same := next((each for each in timers if timer.items() <= each.items()), None)):
            timers.append(same := timer | {"name": free_name(title, (each["name"] for each in timers))})
        member.setdefault("holds", []).append(same["name"])
        character["marks"].remove(mark)
        character["timers"].remove(clocks[title])
    if holds := member.get("holds"):
        holds.sort()
        held = (each for each in timers if each["name"] in holds)
        character["effects"] = [effect | {"reason": each["title"]} for each in held for effect in each["effects"]]


def _part_stock_from_ration(stock: Data, need: str, teams: list[Data]) -> bool:
    """Return whether the stock is out. Running out overwrote the ration, and kept it in the stock's `before`."""
    ordered = stock.pop("before", "")
    if not ordered or (stock.get("grains") and any(team["scene"].get(need) != _LACKS[need] for team in teams)):
        stock.pop("missed", None)
        return False
    for team in teams:
        if team["scene"].get(need) == _LACKS[need]:
            team["scene"][need] = ordered
    stock["is_out"] = True
    return True


def _shelter_the_resting(team: Data, members: list[Data]) -> None:
    """Give shelter to whoever is resting out of exposure. In Chimera, format 1's rest alone ended it."""
    legs = [leg.setdefault("changes", {}) for leg in team.get("route", ())]
    facts = [team["scene"], *legs, *(member.get("own", {}) for member in members)]
    if any(each.get("strain") == "exposure" for each in facts):
        for each in facts:
            if "resting" in each:
                each["refuge"] = each["resting"]
    if camp := team.get("camp"):
        camp["changes"]["refuge"] = camp["changes"].get("resting", False)


def _give_facts_owners(team: Data) -> None:
    scene = team.pop("scene")
    if (degrees := _take_night_temperature(team.get("routine", {}))) is not None:
        scene["night_f"] = degrees
    for leg in team.get("route", ()):
        if (routine := leg.get("routine")) is not None:
            degrees = _take_night_temperature(routine)
            if degrees is not None or "night_f" in scene:
                leg.setdefault("changes", {})["night_f"] = degrees
    _add_snow(scene, [leg["changes"] for leg in team.get("route", ()) if "changes" in leg])
    if camp := team.get("camp"):
        camp["gives"] = camp.pop("changes", {})
    team.update({owner: {} for owner in _OWNERS.values()})
    for name, value in scene.items():
        team[_OWNERS[name]][name] = value


def _add_snow(scene: Data, legs: list[Data]) -> None:
    """Give snow to a scene or a leg that is in a snowy preset. Format 1 had no sky."""

    def sky(facts: Data) -> str:
        return "snow" if any(preset.items() <= facts.items() for preset in _SNOWY_PRESETS) else "clear"

    for leg in legs:
        if sky(scene | leg) != sky(scene):
            leg["sky"] = sky(scene | leg)
    if sky(scene) == "snow":
        scene["sky"] = "snow"


def _take_night_temperature(routine: Data) -> float | None:
    """Remove it from a routine, and return it if it had any effect."""
    degrees: float | None = routine.get("night", {}).pop("temperature_f", None)
    return degrees if routine.get("follow") else None


def _exception(name: str, value: object, character: Data, out: list[str]) -> Data:
    """Return one fact of a character's own scene as an exception: a rescue, if it is what their Fatigue calls for."""
    exception: Data = {"facts": {name: value}, "from_stock": name in _LACKS and name not in out}
    if _OWNERS[name] == "gear":
        return exception | {"until": "hand"}
    causes = [*_RESCUES.get((name, value), ())]
    if (name, value) == ("resting", True):
        causes += (each["name"] for each in character.get("trials", ()) if each["recovery"] == "rest")
    cause = next((each for each in causes if each in character.get("fatigue", ())), "")
    return exception | {"until": "recovered", "reason": cause} if cause else exception


MIGRATIONS: tuple[Callable[[Data], Data], ...] = (_to_format_2,)
"""Entry n turns a save of format n + 1 into one of the next format."""
