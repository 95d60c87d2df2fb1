"""Whatever is played, and wherever it is interrupted, the GM's secrets reach no player."""

import itertools
import json
import re

from hypothesis import given, settings
from hypothesis import strategies as st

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


@every_rule_set
def test_no_hidden_character_trap_poison_or_death_clock_reaches_the_players(rules, new_device):
    def post(tab, command):
        tab.post(f"commands.do {json.dumps(command)}")
        if tab.open == "asked":
            tab.post(tab.screen.select_one(".primary")["value"])
        takings["refused" if tab.fault else command["do"]] += 1
        tab.open = ""

    @settings(QUICK, max_examples=15)
    @given(st.data(), st.sampled_from(["app", "table"]), st.integers(1, 99))
    def check(data, dice, seed):
        tab = new_device()
        tab.entropy = itertools.count(seed)
        tab.post(f"start.sample {rules}")
        tab.do("add_character", name=SPY)
        tab.do("set_seat", who=SPY, hidden=True)
        tab.do("set_preferences", dice=dice, table_rolls_incidentals=True)
        tab.post("players.show")
        tab.open, (trap, poison) = "", SETUPS[rules]
        for command in (trap, poison | {"who": [each.name for each in tab.campaign.world.members]}):
            post(tab, command)
            assert not tab.fault
        secrets = {SPY, TRAP, POISON, SECRET_TIMES}
        for left in reversed(range(10)):
            post(tab, data.draw(commands(tab.campaign)) if left else DISABLING)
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
