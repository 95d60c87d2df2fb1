"""Commands that a GM could send, drawn from what a rule set offers and from its fields' own descriptions."""

from collections import Counter
from contextlib import contextmanager

import pytest
from hypothesis import HealthCheck, settings
from hypothesis import strategies as st

from ordeal.adventure import supplies
from ordeal.adventure.journeys.commands import choices
from ordeal.adventure.journeys.fallen import ways_onward
from ordeal.adventure.journeys.progress import progress_of
from ordeal.adventure.sites.commands import EnterRoom
from ordeal.adventure.sites.delve import here_in
from ordeal.adventure.timers import choices as timer_choices
from ordeal.campaign import new_campaign
from ordeal.commands.scene import SetScene
from ordeal.formats.codec import codec
from ordeal.model.climates import CLIMATES
from ordeal.model.facts import TERRAINS
from ordeal.model.fields import DiceText, Number, OneOf, Someone, Switch, Who, inputs
from ordeal.model.registry import rule_set_titles
from ordeal.model.ruleset import rules_of
from ordeal.play.apply import apply, prompt
from ordeal.refusal import Refused
from tests.engine.parties import IN_FIXED_WEATHER

QUICK = settings(derandomize=True, deadline=None, database=None, suppress_health_check=list(HealthCheck))
every_rule_set = pytest.mark.parametrize("rules", rule_set_titles())


class Takings(Counter):
    """Counts the commands that were taken, by name, and those that were refused."""

    def played(self, campaign, data, dice=None):
        """Return the outcome, or None if the command is refused."""
        try:
            outcome = apply(campaign, codec(campaign.world.rules_name).read_command(data), dice)
        except Refused:
            self["refused"] += 1
            return None
        self[data["do"]] += 1
        return outcome

    def after(self, campaign, data, dice=None):
        return outcome.campaign if (outcome := self.played(campaign, data, dice)) else campaign


@contextmanager
def mostly_taken(*wanted):
    """Fails unless most of the commands played inside were taken, and each of those wanted at least once."""
    yield (takings := Takings())
    assert takings["refused"] < takings.total() / 3, takings
    assert all(takings[name] for name in wanted), takings


def sample(rules, seed):
    """Return the sample party: on its journey if the seed is odd, or else in fixed weather."""
    campaign = new_campaign(rules, seed)
    for command in rules_of(campaign.world).sample() if seed % 2 else IN_FIXED_WEATHER[rules]:
        campaign = apply(campaign, command).campaign
    return campaign


def all_cards(world):
    return [rules_of(world).card(member, world) for member in world.members] + [
        each.card(world) for each in world.fixtures
    ]


def value_for(spec, world):
    names = st.sampled_from([member.name for member in world.members] or ["Nobody"])
    if isinstance(spec, Who):
        return st.lists(names, min_size=1, max_size=3)
    if isinstance(spec, Someone):
        return names
    if isinstance(spec, Switch):
        return st.booleans()
    if isinstance(spec, OneOf):
        return st.sampled_from(list(spec.options))
    if isinstance(spec, DiceText):
        return st.sampled_from(spec.quick or ("d6", "2d6", "4d6+2"))
    if isinstance(spec, Number):
        low, high = int(spec.low), int(spec.high)
        return st.sampled_from([n for n in (low, -20, -2, 0, 1, 2, 3, 5, 20, 100, 120, 12_000) if low <= n <= high])
    return None


def some_fields(described, world):
    values = {name: value_for(spec, world) for name, (spec, _) in inputs(described).items() if not spec.hidden}
    return st.fixed_dictionaries({}, optional={name: value for name, value in values.items() if value is not None})


@st.composite
def varied(draw, command, world):
    """The command's data, with some of its form's fields filled in differently."""
    reader = codec(world.rules_name)
    data = reader.write_command(command)
    for described in filter(None, (type(command), reader.hazards.get(data.get("hazard")))):
        data |= draw(some_fields(described, world))
    if isinstance(who := inputs(type(command)).get("who", [None])[0], Who) and not data.get("who"):
        data["who"] = draw(value_for(who, world))
    return data


def offered(world):
    rules, cards = rules_of(world), all_cards(world)
    on_faces = [action for card in cards for action in card.actions]
    inside = [action for card in cards for action in (*card.overrides, *(a for due in card.due for a in due.actions))]
    groups = (rules.picker(world), rules.starters(), rules.menu(world), supplies.menu(world), on_faces, inside)
    pips = [track.set_by for card in cards for track in card.tracks if track.set_by]
    commands = [[action.command for action in group] for group in groups] + [pips]
    return [st.sampled_from(group).flatmap(lambda command: varied(command, world)) for group in commands if group]


def scene_changes(world):
    rules, team = rules_of(world), st.sampled_from(["", *(each.name for each in world.teams)])
    presets = [
        codec(world.rules_name).write_command(SetScene.from_preset(each, rules.scene())) for each in rules.presets
    ]
    facts = st.one_of(some_fields(rules.scene, world), st.sampled_from(presets))
    return st.tuples(facts, team).map(lambda pair: {"do": "set_scene", **pair[0], "team": pair[1]})


def travels(world):
    leg = st.fixed_dictionaries(
        {"hours": st.sampled_from([1, 6, 30]), "changes": some_fields(rules_of(world).scene, world)},
        optional={"routine": st.fixed_dictionaries({"follow": st.booleans(), "hours": st.sampled_from([4, 10, 16])})},
    )
    team = st.sampled_from(["", *(each.name for each in world.teams)])
    fields = {"legs": st.lists(leg, min_size=1, max_size=3), "team": team, "halt": st.booleans()}
    return st.fixed_dictionaries({"do": st.just("travel"), **fields})


def journeys():
    """Short ones, so that legs end and teams arrive."""
    leg = st.fixed_dictionaries(
        {"miles": st.sampled_from([0.1, 1.7, 9, 12, 31])},
        optional={
            "terrain": st.sampled_from(list(TERRAINS)),
            "means": st.sampled_from(["foot", "horse", "rowboat", "early_car"]),
            "altitude_ft": st.sampled_from([0, 9000]),
            "climate": st.sampled_from(["polar", "desert"]),
            "road": st.booleans(),
            "shelter": st.booleans(),
        },
    )
    event = st.fixed_dictionaries(
        {"name": st.just("A sign"), "on": st.sampled_from(["day", "mile"]), "day": st.integers(1, 3)},
        optional={"mile": st.sampled_from([0.05, 3.3, 12]), "sky": st.just("storm"), "day_f": st.just(-20)},
    )
    orders = {name: st.booleans() for name in ("navigate", "encounters", "sit_out_storms")}
    return st.fixed_dictionaries(
        {"legs": st.lists(st.one_of(leg, leg, st.just({"days": 0.5})), min_size=1, max_size=4)},
        optional={
            "events": st.lists(event, max_size=2),
            "climate": st.sampled_from(list(CLIMATES)),
            "day_of_year": st.sampled_from([15, 197]),
            "forage": st.sampled_from(["best", "everyone"]),
            "hours": st.sampled_from([3, 8, 14]),
            **orders,
        },
    )


def on_the_road(world):
    setting_out = journeys().map(lambda journey: {"do": "set_out", **journey})
    weather = st.sampled_from(
        [
            *({"do": "set_weather", "climate": each} for each in ("subarctic", "tropical")),
            {"do": "change_weather", "sky": "storm"},
            *({"do": do} for do in ("fix_weather", "reroll_weather", "add_animal")),
        ]
    )
    going = [(trek, team) for team in world.teams if (trek := progress_of(world, team))]
    actions = [each for pair in going for each in choices(*pair)]
    actions += [action for member in world.members for action in ways_onward(world, member)]
    orders = [{"do": "push_on", "hours": 2}, {"do": "push_on", "hours": 5}, {"do": "wait"}] if going else []
    groups = [setting_out, weather, *([st.sampled_from(orders)] if orders else [])]
    if actions:
        groups.append(_any_of(actions, world))
    return st.one_of(groups)


def timers(world):
    """Short ones, so that they run out."""
    rules, who = rules_of(world), value_for(Who(), world)
    length = st.sampled_from([{"rounds": 1}, {"rounds": 5}, {"minutes": 10}, {"hours": 4}])
    held = st.fixed_dictionaries({"who": who, "effect": st.sampled_from([each.name for each in rules.timer_effects])})
    switches = st.fixed_dictionaries(
        {}, optional=dict.fromkeys(("repeat", "secret", "light", "another"), st.booleans())
    )
    own = st.tuples(st.sampled_from(["Torch", "Ward", "Drums"]), length, st.one_of(held, st.just({})), switches)
    starting = own.map(lambda parts: {"do": "start_timer", "name": parts[0], **parts[1], **parts[2], **parts[3]})
    groups = (rules.powers, [action for each in world.timers for action in timer_choices(world, each)])
    return st.one_of(starting, *(_any_of(group, world) for group in groups if group))


def _any_of(actions, world):
    return st.sampled_from(actions).flatmap(lambda action: varied(action.command, world))


def delving(world):
    """Going about the ready-made site."""
    [site] = rules_of(world).sites()
    rooms = st.sampled_from([EnterRoom(room=each, site=site.name) for each in site.rooms])
    others = [{"do": "leave_site"}, {"do": "reveal_room"}, {"do": "reset_site", "site": site.name}]
    entering = rooms.map(codec(world.rules_name).write_command)
    return st.one_of(entering, entering, st.sampled_from(others)) if here_in(world) else entering


def core_commands(world):
    rules, someone = rules_of(world), value_for(Someone(), world)

    def command(do, **fields):
        return st.fixed_dictionaries({"do": st.just(do), **fields})

    def with_fields(do, described, **fields):
        return st.tuples(command(do, **fields), some_fields(described, world)).map(lambda pair: pair[0] | pair[1])

    return st.one_of(
        with_fields("set_scene", rules.scene, who=someone),
        with_fields("set_house_rules", rules.house_rules),
        with_fields("set_preferences", type(world.preferences)),
        with_fields("add_character", rules.sheet, name=st.sampled_from(["Ann", "Bo", "Cy"])),
        with_fields("edit_character", rules.sheet, who=someone, name=st.sampled_from(["Di", "Ed"])),
        command("make_camp", hours=st.sampled_from([1, 8]), halt=st.booleans()),
        command("pass_until", until=st.sampled_from(["dawn", "dusk", "next_roll"])),
        command("bench", who=someone, benched=st.booleans()),
        command("move_character", who=someone, position=st.integers(1, 3)),
        command("split_party", who=someone),
        command("set_clock", day=st.integers(1, 3), hour=st.integers(0, 23)),
        *(command(do, who=someone) for do in ("take_turn", "reopen", "follow_scene", "remove_character")),
        *(command(do) for do in ("go_on", "abandon", "regroup", "end_session")),
    )


def commands(campaign):
    if campaign.pending:
        rows = prompt(campaign)
        answers = [
            {"do": "answer", "who": row.member.name, "reply": str(band.reply), "exact": False}
            for row in rows
            if row.open
            for band in row.open.bands
        ]
        others = [{"do": do, "who": row.member.name} for row in rows for do in ("take_back", "reopen")]
        whole_sheet = [{"do": do} for do in ("rest_passed", "roll_rest")]
        return st.one_of(
            *(st.sampled_from(group) for group in (answers, others, whole_sheet, [{"do": "stop"}]) if group)
        )
    return new_commands(campaign)


def new_commands(campaign):
    """Any but those that answer the roll sheet."""
    spans = st.sampled_from([{"rounds": 1}, {"rounds": 5}, {"minutes": 10}, {"hours": 1}, {"hours": 4}, {"days": 1}])
    time = st.tuples(spans, st.booleans()).map(lambda pair: {"do": "pass_time", **pair[0], "halt": pair[1]})
    world = campaign.world
    groups = [
        time,
        time,
        scene_changes(world),
        travels(world),
        on_the_road(world),
        timers(world),
        delving(world),
        core_commands(world),
        *offered(world),
    ]
    return st.sampled_from(groups).flatmap(lambda group: group)
