"""What holds on any journey, in any rules."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.adventure.journeys.progress import progress_of
from ordeal.adventure.journeys.ready_made import READY_MADE
from ordeal.basics.durations import HOUR
from ordeal.basics.work import finished
from ordeal.commands.time import PassTime
from ordeal.forecast.timeline import itinerary
from ordeal.forecast.trip import Trip
from ordeal.formats import packs
from ordeal.formats.codec import codec
from ordeal.model.ruleset import rules_of
from ordeal.model.table import StepRun
from ordeal.play.answerers import AppDice
from ordeal.play.apply import apply, step
from ordeal.play.clock import Jump
from ordeal.play.lookahead import passing
from ordeal.refusal import Refused
from tests.engine.random_play import QUICK, every_rule_set, journeys, sample


def done(campaign, command):
    command = codec(campaign.world.rules_name).read_command(command) if isinstance(command, dict) else command
    return apply(campaign, command, AppDice(campaign.luck)).campaign


def trek_of(campaign):
    return progress_of(campaign.world, campaign.world.teams[0])


@every_rule_set
@settings(QUICK, max_examples=25)
@given(st.integers(0, 99), journeys(), st.lists(st.integers(1, 3000), min_size=2, max_size=4), st.integers(0, 5))
def test_one_jump_equals_any_split_of_it_and_distance_only_grows_up_to_the_end(rules, seed, journey, parts, push):
    start = done(sample(rules, seed), {"do": "set_out", **journey})
    if push and not start.world.teams[0].lying_up and not trek_of(start).has_arrived:
        start = done(start, {"do": "push_on", "hours": push})
    split, positions = start, [0]
    for part in parts:
        split = done(split, PassTime(rounds=5 * part + 1))
        positions.append(trek_of(split).position)
    whole = done(start, PassTime(rounds=sum(5 * part + 1 for part in parts)))
    assert (split.world, split.luck) == (whole.world, whole.luck)
    assert positions == sorted(positions) and positions[-1] <= trek_of(whole).journey.distance


@every_rule_set
@settings(QUICK, max_examples=15)
@given(st.integers(0, 99), journeys())
def test_the_forecast_follows_the_scenes_that_the_clock_brings(rules, seed, journey):
    plain = {name: value for name, value in journey.items() if name not in ("navigate", "forage", "encounters")}
    campaign = sample(rules, seed)
    command = codec(rules).read_command({"do": "set_out", **plain})
    way = finished(itinerary(campaign.world, Trip(journey=command.journey, team="Party")))
    world, rest = done(campaign, command).world, Jump(seconds=way.seconds)
    start, simplified = world.clock, rules_of(world).simplified_scene
    while rest:
        before, (world, rest) = world, step(rest, StepRun(world, passing))
        if world.clock > before.clock:
            assert not progress_of(before, before.teams[0]).has_arrived
            expected = next(scene for scene, end in way.timelines[1][1:] if end >= world.clock - start)
            assert simplified(before.scene_of(before.members[0])) == expected
    assert progress_of(world, world.teams[0]).has_arrived


@every_rule_set
@pytest.mark.parametrize("journey", READY_MADE, ids=lambda each: each.name)
def test_a_ready_made_journey_takes_some_days_and_survives_a_pack_and_reversing_twice(rules, journey):
    way = finished(itinerary(sample(rules, 0).world, Trip(journey=journey, team="Party")))
    assert 4 * 24 * HOUR < way.seconds < 12 * 24 * HOUR
    assert packs.load(packs.dump(packs.Pack(rules, (), (journey,)))).journeys == (journey,)
    assert journey.reversed().reversed() == journey != journey.reversed()


@pytest.mark.parametrize(
    ("journeys", "words"),
    [
        ('[{"name": "Over", "legs": [{"miles": 0}]}]', r"Journey 1 \(“Over”\), at “legs.0.miles”"),
        ("[3]", "Journey 1 must be"),
        ("[" + ", ".join(["{}"] * 51) + "]", "up to 50"),
    ],
)
def test_a_bad_journey_in_a_pack_is_refused_with_its_place(journeys, words):
    with pytest.raises(Refused, match=words):
        packs.load(f'{{"ordeal_pack": 1, "rules": "savage", "journeys": {journeys}}}')
