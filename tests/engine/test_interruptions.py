"""However the table is interrupted, the same answers come to the same thing."""

from collections import Counter
from random import Random

from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.commands.settings import SetPreferences
from ordeal.commands.time import GoOn, PassTime
from ordeal.dice.questions import ACCEPT, Offer
from ordeal.formats import saves
from ordeal.model.answers import wording
from ordeal.model.ruleset import rules_of
from ordeal.model.world import Preferences
from ordeal.play.answerers import AppDice
from ordeal.play.apply import apply, prompt, rerun
from ordeal.play.clock import overdue
from ordeal.play.prompts import AnswerQuestion, Stop, TakeBack
from ordeal.play.stopping import loose_ends
from tests.engine.random_play import QUICK, commands, every_rule_set, mostly_taken, sample, varied

ALL_BY_TABLE = Preferences(dice="table", table_rolls_extras=True, table_rolls_incidentals=True)


def reply_to(campaign, row):
    """The same question at the same time always gets the same reply."""
    return Random(f"{row.member.id} {campaign.world.clock} {wording(row.open)}").choice(row.open.bands).reply


def hazards(world):
    tiles = [each.command for each in (*rules_of(world).picker(world), *rules_of(world).starters())]
    return st.sampled_from(tiles).flatmap(lambda command: varied(command, world))


def in_trouble(data, rules, takings):
    campaign = sample(rules, data.draw(st.integers(0, 99)))
    for _ in range(4):
        command = data.draw(st.one_of(hazards(campaign.world), commands(campaign)))
        campaign = takings.after(campaign, command, AppDice(campaign.luck))
    return campaign


def played_out(outcome, meddle, counts):
    """Answer every question. With `meddle`, in any order, taking answers back, stopping and reloading."""
    campaign, events = outcome.campaign, list(outcome.events)
    while campaign.pending or overdue(campaign.world) or campaign.world.time_left:
        rows = prompt(campaign)
        waiting = [row for row in rows if row.open]
        whim = meddle.random() if meddle else 1
        if not campaign.pending:
            command = GoOn()
        elif whim < 0.1 and (done := [row for row in rows if row.can_take_back]):
            command = TakeBack(who=meddle.choice(done).member.name)
        elif whim < 0.4 and can_stop(campaign, waiting):
            command = Stop()
        else:
            row = meddle.choice(waiting) if meddle else waiting[0]
            command = AnswerQuestion(who=row.member.name, reply=str(reply_to(campaign, row)))
        outcome = apply(saves.load(saves.dump(campaign)) if whim < 0.2 else campaign, command)
        campaign, events = outcome.campaign, events + list(outcome.events)
        counts[command.tag] += 1
    told = Counter(repr(event) for event in events if event.kind != "called_off")
    return campaign.world.members, campaign.world.fixtures, told


def can_stop(campaign, waiting):
    """Whether stopping would decide nothing for anyone."""
    accepts = all(reply_to(campaign, row) == ACCEPT for row in waiting if isinstance(row.open, Offer))
    return accepts and not loose_ends(campaign, campaign.pending).is_half_done


@every_rule_set
def test_any_order_with_stops_take_backs_and_reloads_ends_as_answering_in_turn_does(rules):
    @settings(QUICK, max_examples=60)
    @given(st.data(), st.integers(0, 999))
    def check(data, seed):
        campaign = in_trouble(data, rules, takings)
        for settling in ({"do": "abandon"}, {"do": "pass_time", "rounds": 1}):
            campaign = takings.after(campaign, settling, AppDice(campaign.luck))
        campaign = apply(campaign, SetPreferences(preferences=ALL_BY_TABLE)).campaign
        is_hectic = any(
            rules_of(campaign.world).card(each, campaign.world).in_rounds for each in campaign.world.members
        )
        time = {"do": "pass_time", "rounds": 2} if is_hectic else {"do": "pass_time", "hours": 4}
        if outcome := takings.played(campaign, data.draw(st.one_of(st.just(time), hazards(campaign.world)))):
            assert played_out(outcome, Random(seed), takings) == played_out(outcome, None, Counter())

    with mostly_taken("stop", "take_back", "go_on", "answer") as takings:
        check()
    assert takings["stop"] > 20


def test_every_wounding_hit_on_a_wild_card_with_a_benny_offers_a_soak():
    hits_seen = Counter()

    @settings(QUICK, max_examples=150)
    @given(st.data(), st.sampled_from(["never", "grave", "always"]))
    def check(data, stops):
        campaign = in_trouble(data, "savage", takings)
        for setting in ({"do": "set_house_rules", "stop_for_benny": stops}, {"do": "set_preferences"}):
            campaign = takings.after(campaign, setting)
        everyone = [each.name for each in campaign.world.active]
        harms = [
            {"hazard": "fire", "dice": 3, "hit": True, "flammability": "volatile"},
            {"hazard": "fall", "feet": 50, "water": True},
            {"hazard": "damage", "dice": "15"},
        ]
        outcome = takings.played(campaign, {"do": "hazard", "who": everyone, **data.draw(st.sampled_from(harms))})
        for _ in range(3):
            if not outcome:
                return
            campaign = outcome.campaign
            rows, events = prompt(campaign), outcome.events
            offers = [offer for row in rows for offer in row.late_offers] + list(
                campaign.latest.offers if campaign.latest else ()
            )
            soaks = Counter(each.member for each in offers if each.label.startswith("Soak"))
            soaks.update(row.member.id for row in rows if isinstance(row.open, Offer) and row.open.lasts)
            events += tuple(rerun(campaign.pending).events) if campaign.pending else ()
            hits = Counter(
                each.member for each in events if each.roll and each.roll.outcome.endswith(("Wound", "Wounds"))
            )
            for member in campaign.world.members:
                if member.character.bennies and not member.character.sheet.is_extra:
                    assert soaks[member.id] == hits[member.id]
                    hits_seen[hits[member.id]] += 1
            if campaign.pending:
                return
            outcome = apply(campaign, PassTime(rounds=5))

    with mostly_taken() as takings:
        check()
    assert hits_seen[1] > 100 and hits_seen[2] > 10
