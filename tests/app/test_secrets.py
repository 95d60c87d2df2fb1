"""Whatever is played, and wherever it is interrupted, the GM's secrets reach no player."""

import itertools
import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

from ordeal.model.ruleset import rule_set
from tests.app.moves import journal
from tests.engine.random_play import QUICK, commands, every_rule_set, mostly_taken

SPY, TRAP, POISON = "Spymaster", "Oubliette", "Nightshade"
SECRET_TIMES = r"to live|will die|[Dd]oom|dies in|will feel"
DISABLING = {"do": "set_trap", "trap": TRAP, "state": "disabled"}
SETUPS = {
    "savage": [
        {"do": "place_trap", "name": TRAP, "notice": -4, "thievery": -2, "effects": [{"hazard": "fall"}]},
        {"do": "hazard", "hazard": "poison", "kind": "lethal", "modifier": -4},
    ],
    "chimera": [
        {"do": "place", "name": TRAP, "tn": 20, "damage": "2d6"},
        {"do": "hazard", "hazard": "poison", "name": POISON, "tn": 20, "damage": "2d6", "onset": 100},
    ],
}


def shown_to_players(tab):
    recap, chat = tab.post("journal.export players")["download"]["text"], tab.post("players.copy")["copy"]
    return "\n".join((recap, chat, tab.records["players"]))


def is_revealed(world):
    traps = {name: state for each in world.fixtures for name, state in each.report().get("traps", {}).items()}
    return traps.get(TRAP) in ("noticed", "found", "sprung")


def with_sample(tab, rules, seed):
    tab.entropy = itertools.count(seed)
    tab.post(f"start.sample {rules}")
    return tab


def post(tab, command, takings):
    tab.post(f"commands.do {json.dumps(command)}")
    if tab.open == "asked":
        tab.post(tab.screen.select_one(".primary")["value"])
    takings["refused" if tab.fault else command["do"]] += 1
    tab.open = ""


@every_rule_set
def test_no_hidden_character_trap_poison_or_death_clock_reaches_the_players(rules, new_device):
    @settings(QUICK, max_examples=15)
    @given(st.data(), st.sampled_from(["app", "table"]), st.integers(1, 99))
    def check(data, dice, seed):
        tab = with_sample(new_device(), rules, seed)
        tab.do("add_character", name=SPY)
        tab.do("set_seat", who=SPY, hidden=True)
        tab.do("set_preferences", dice=dice, table_rolls_incidentals=True)
        tab.post("players.show")
        tab.open, (trap, poison) = "", SETUPS[rules]
        for command in (trap, poison | {"who": [each.name for each in tab.campaign.world.members]}):
            post(tab, command, takings)
            assert not tab.fault
        secrets = {SPY, TRAP, POISON, SECRET_TIMES}
        for left in reversed(range(10)):
            post(tab, data.draw(commands(tab.campaign)) if left else DISABLING, takings)
            world, told = tab.campaign.world, journal(tab)
            if not all(each.hidden for each in world.members if each.name.startswith(SPY)):
                secrets.discard(SPY)
            if is_revealed(world) or f"disarms “{TRAP}”" in told:
                secrets.discard(TRAP)
            if f"{POISON} takes hold" in told:
                secrets.discard(POISON)
            if world.preferences.show_death_clocks:
                secrets.discard(SECRET_TIMES)
            assert not secrets or not re.findall("|".join(secrets), shown_to_players(tab))

    with mostly_taken("answer", "stop") as takings:
        check()


ROOM_SECRETS = ("Xanadu", "Zq9", "Xebec", "Xylem", "Xenon", "Xyst", "Xiphoid", "Xeric")
SITE, KEY, ROOM, WORDS, NOTES, TRIGGER, LURKER, TIMER = ROOM_SECRETS


@every_rule_set
def test_nothing_of_a_room_a_hidden_trap_or_a_secret_timer_reaches_the_players(rules, new_device):
    trap = SETUPS[rules][0]
    hazards = [
        {"name": TRAP, "trigger": TRIGGER, "command": trap},
        {"name": LURKER, "trigger": TRIGGER, "command": {"do": "hazard", "hazard": "fall", "name": LURKER}},
    ]
    room = {
        "do": "enter_room",
        "site": SITE,
        "key": KEY,
        "name": ROOM,
        "words": WORDS,
        "notes": NOTES,
        "hazards": hazards,
    }
    effect = next(each.name for each in rule_set(rules).timer_effects if each.amount < 0)

    @settings(QUICK, max_examples=15)
    @given(st.data(), st.sampled_from(["app", "table"]), st.integers(1, 99))
    def check(data, dice, seed):
        tab = with_sample(new_device(), rules, seed)
        tab.do("set_preferences", dice=dice)
        tab.post("players.show")
        before, everyone = tab.records["players"], [each.name for each in tab.campaign.world.members]
        timer = {"do": "start_timer", "name": TIMER, "secret": True, "who": everyone, "effect": effect, "rounds": 15}
        post(tab, timer | {"repeat": seed % 2 == 0}, takings)
        assert tab.records["players"] == before
        post(tab, room, takings)
        secrets = {*ROOM_SECRETS, TRAP}
        for _ in range(10):
            command = data.draw(st.one_of(commands(tab.campaign), commands(tab.campaign), st.just(room)))
            post(tab, command, takings)
            world, told = tab.campaign.world, journal(tab)
            secrets -= {SITE, ROOM, WORDS} if f"Show the players {KEY}" in told else set()
            secrets -= {TIMER} if any(each.title == TIMER and not each.is_secret for each in world.timers) else set()
            secrets -= {LURKER} if f"Spring: {LURKER}" in told else set()
            secrets -= {TRAP} if is_revealed(world) or f"disarms “{TRAP}”" in told else set()
            assert not re.findall("|".join(secrets), shown_to_players(tab))

    with mostly_taken("pass_time", "enter_room") as takings:
        check()
