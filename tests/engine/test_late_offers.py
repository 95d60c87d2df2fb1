"""Taking an offer after it was declined, at a table where some roll their own dice and the app rolls for others."""

from collections import Counter
from dataclasses import replace

from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.play.apply import apply, prompt, rerun
from ordeal.play.prompts import Reopen, Stop
from tests.engine.random_play import QUICK, commands, mostly_taken, sample

HARMS = (
    {"hazard": "fire", "dice": 3, "hit": True, "flammability": "volatile"},
    {"hazard": "fall", "feet": 40, "water": True, "evasion": True},
    {"hazard": "damage", "dice": "13", "split": True},
    {"hazard": "fear"},
)


def offers_in(campaign):
    if campaign.pending:
        return [offer for row in prompt(campaign) for offer in row.late_offers]
    return campaign.latest.offers if campaign.latest else ()


def check_taking(campaign, offer):
    step = campaign.pending or campaign.latest.pending
    before = rerun(step)
    name = next(each.member.name for each in before.asked if each.member.id == offer.member)
    outcome = apply(campaign, Reopen(who=name, place=offer.place))
    taken = outcome.campaign
    events = [*outcome.events, *(rerun(taken.pending).events if taken.pending else ())]

    def others_rolls(events):
        return [each for each in events if each.roll and each.member != offer.member]

    if step.command.tag != "treat":  # where a healer's reroll changes what the patient rolls
        assert others_rolls(events)[: len(others_rolls(before.events))] == others_rolls(before.events)
    if step.command.tag == "hazard" and step.world.house.track_bennies:
        spent = Counter(each.member for each in events if each.kind == "benny")
        had = {each.id: each.character.bennies for each in step.world.members}
        assert all(each.character.bennies == had.get(each.id, 0) - spent[each.id] >= 0 for each in taken.world.members)
    if taken.pending and taken.pending.reopened and not outcome.events and is_waiting_on_it(taken, offer):
        assert apply(taken, Stop()).campaign.world == campaign.world


def is_waiting_on_it(campaign, offer):
    return any(row.member.id == offer.member and row.open and row.asked[-2].took_offer for row in prompt(campaign))


def test_every_offer_shown_can_be_taken_for_its_price_and_leaves_the_dice_of_others():
    seen = Counter()

    @settings(QUICK, max_examples=60)
    @given(st.data(), st.integers(0, 99), st.sampled_from(["never", "grave", "always"]), st.booleans())
    def check(data, seed, stops, tracked):
        campaign = sample("savage", seed)
        campaign = takings.after(campaign, {"do": "set_house_rules", "stop_for_benny": stops, "track_bennies": tracked})
        rollers = st.sampled_from(["app", "table"])
        members = tuple(replace(each, roller=data.draw(rollers)) for each in campaign.world.members)
        campaign = replace(campaign, world=replace(campaign.world, members=members))
        for _ in range(10):
            everyone = [each.name for each in campaign.world.active]
            harms = st.sampled_from([{"do": "hazard", "who": everyone, **each} for each in HARMS])
            choices = commands(campaign) if campaign.pending else st.one_of(harms, commands(campaign))
            campaign = takings.after(campaign, data.draw(choices))
            if offers := offers_in(campaign):
                check_taking(campaign, offer := data.draw(st.sampled_from(offers)))
                seen[offer.label.startswith("Soak"), bool(campaign.pending)] += 1

    with mostly_taken("answer", "stop", "reopen") as takings:
        check()
    assert len(seen) == 4 and min(seen.values()) > 3, seen
