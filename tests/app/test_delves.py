"""Timers and sites, through their screens."""

import json
import re

import pytest

from tests.app.moves import FOOT, answer, journal, on_card, pick
from tests.app.prep_moves import add_leg, new_journey, previewed
from tests.app.test_backup import restore
from tests.engine.random_play import every_rule_set
from tests.engine.sites.test_keyed_document import HOUSE


def bars(tab):
    return [" ".join(each.get_text(" ").split()) for each in tab.screen.select(".timer")]


def counting(tab, *moves):
    """Return how many taps these labels and moves take."""
    before = tab.taps
    for move in moves:
        tab.tap(move) if isinstance(move, str) else move()
    assert not tab.fault
    return tab.taps - before


def paste(tab, text=HOUSE):
    tab.post("prep.show_all")
    tab.tap("Paste a keyed document")
    tab.tap("Read", {"paste": text})


def shown(tab):
    opened = tab.open
    tab.post("players.show")
    tab.open = opened
    return " ".join((tab.records["players"], tab.post("players.copy")["copy"]))


def room_list(tab):
    return [" ".join(each.button.get_text(" ").split()) for each in tab.screen.select(".rooms li")]


@pytest.fixture
def inside(table):
    """In the first room of the ready-made site."""
    counting(table, "Prep", "The Sunken Bell", "Go in")
    return table


def test_a_torch_is_two_taps_and_a_second_burns_beside_it(inside):
    assert counting(inside, "Timer", "Torch") == 2
    assert counting(inside, "Pass 10 minutes") == 1
    counting(inside, "Timer", "Torch")
    assert bars(inside) == ["Torch 50 min", "Torch 2 1 h"]
    counting(inside, "Torch 50", "Put out", "Pass 10 minutes")
    assert bars(inside) == ["Torch Out · 50 min", "Torch 2 50 min"]
    counting(inside, "Torch Out", "Relight")
    assert bars(inside.another()) == ["Torch 50 min", "Torch 2 50 min"]


def test_a_power_on_two_is_five_taps_and_shows_on_their_rows_and_cards(inside):
    assert counting(inside, "Timer", "Protection", lambda: inside.tap("Start it", ticks=["Mira", "Tor"])) == 5
    assert "Protection" in inside.card("Mira") and "Protection" in inside.card("Tor")
    on_card(inside, "Tor", "Tor")
    assert "Protection (+2 Armor) ends in 5 rounds" in inside.text()
    counting(inside, "End: Protection", "Close")
    assert "Protection" in inside.card("Mira") and "Protection" not in inside.card("Tor")


def test_a_halt_at_a_lights_end_leads_with_another_and_one_of_the_gms_own_with_going_on(inside):
    inside.do("start_timer", name="Torch", minutes=5)
    inside.do("start_timer", name="Guards", minutes=8)
    inside.tap("Pass 10 minutes")
    assert (inside.text(".halt p"), inside.text("[data-pass]")) == ("Torch has gone out", "Light another")
    counting(inside, "Light another", "Go on 5 min")
    assert (inside.text(".halt p"), inside.text(".times")) == ("Time is up: Guards", "Go on 2 min Start again")


def test_turns_are_counted_and_rounds_while_time_passes_by_them(inside):
    def count(tab=inside):
        return tab.text(".window-foot .day").removeprefix("The day: ")

    counting(inside, "Pass 10 minutes", "Pass 10 minutes")
    assert count() == "Turn 3"
    inside.do("use_power", power="protection", who="Mira")
    assert (count(), inside.text("[data-pass]")) == ("Turn 3 · round 1", "+1 round")
    counting(inside, "Pass 1 round", "Pass 1 round")
    inside.do("set_clock", day=4, hour=2)
    assert count(inside.another()) == "Turn 3 · round 3"
    inside.do("stop_timer", name="Protection")
    counting(inside, "Pass 10 minutes")
    assert (count(), inside.text("[data-pass]")) == ("Turn 4", "+10 min")


def test_a_timer_of_your_own_has_its_effect_picked_by_name_and_can_be_changed(table):
    counting(table, "Timer", "Your own")
    table.tap("Start it", {"name": "Furs", "minutes": "90", "effect": "+2 against cold"}, ticks=["Mira"])
    counting(table, "Furs")
    assert "Who has it Mira Effect +2 against cold" in table.text()
    table.tap("Change")
    table.tap("Save", {"minutes": "20"}, ticks=["Mira", "Tor", "Kept from"])
    assert bars(table) == ["Furs , secret, 20 min"] and "Furs" in table.card("Tor") and "Furs" not in table.card("Mira")


def test_of_many_timers_the_soonest_are_on_the_table_and_all_are_a_tap_away(table):
    for number in range(9, 0, -1):
        table.do("start_timer", name=f"T{number}", hours=number)
    assert bars(table) == ["T5 5 h", "T4 4 h", "T3 3 h", "T2 2 h", "T1 1 h", "4 more"]
    table.tap("4 more")
    assert len(bars(table)) == 9


@every_rule_set
def test_a_rooms_trap_is_sprung_on_one_character_in_two_taps_and_stays_sprung(tab, rules):
    tab.post(f"start.sample {rules}")
    tab.tap("Prep")
    counting(
        tab, {"savage": "The Sunken", "chimera": "The Old Salt"}[rules], "Enter 3" if rules == "savage" else "Enter 2"
    )
    assert ("A flagstone that gives" if rules == "savage" else "The board beyond the cord") in tab.card("Poison darts")
    name = tab.campaign.world.members[0].name
    assert counting(tab, "Spring", tab.show_preview, f"Only {name}") - 1 == 2  # The preview is no tap.
    counting(tab, "The next room")
    assert not tab.screen.select('[data-fixture="Poison darts"]')
    counting(tab, "Rooms", "3 ·" if rules == "savage" else "2 ·")
    assert "Sprung" in tab.another().card("Poison darts")


def test_a_site_is_typed_room_by_room_and_kept_as_it_is_typed(table):
    counting(table, "Prep", "New site")
    table.tap("Done", {"name": "Barrow"})
    table.tap("Add a room")
    table.tap("Next room", {"key": "B9", "name": "Mouth", "words": "A low door."})
    previewed(table, {"name": "Cist"})
    again = table.another()
    counting(again, "Prep", "Barrow")
    assert room_list(again) == ["B9 · Mouth", "B10 · Cist"]
    counting(again, "B10", "Move it earlier", "B9", "Remove this room")
    assert room_list(again) == ["B10 · Cist"]
    counting(again, "Bring back")
    assert sorted(room_list(again)) == ["B10 · Cist", "B9 · Mouth"]


def test_any_hazard_is_put_in_a_room_from_the_picker_with_its_trigger_and_edited_there(table):
    paste(table)
    counting(table, "A1", lambda: table.tap("Add a trap", {"notes": "Typed first."}), "Fire")
    table.tap("Fireball", {"_trigger": "The bell pull"})
    table.tap("Put it in the room")
    assert "Fireball The bell pull · Fire" in table.text() and "Typed first." in table.text()
    counting(table, "Fireball")
    table.tap("Done", {"name": "Gout", "_trigger": "The gate"})
    counting(table, "Add a trap", "Deep water", "Put it in the room", "Done", "Go in")
    assert "The gate" in table.card("Gout") and "Empty" in table.card("Deep water")
    counting(table, "Edit this room", "Gout", "Take it out", "Done")
    assert "Gout" not in table.text()


def test_a_pasted_trap_goes_into_a_room_too(table):
    paste(table)
    counting(table, "A1", "Add a trap", "Paste or import")
    table.tap("Read", {"paste": "Oubliette\nType: Mechanical; Trigger: The rug\nEffect: They fall 20 feet."})
    table.tap("Put it in the room")
    assert "Oubliette The rug · Fall: 20 ft" in table.text()


def test_an_edit_to_the_room_on_the_table_shows_at_once_and_keeps_its_traps_state(inside):
    counting(inside, "Rooms", "3 ·")
    inside.do("set_trap", trap="Poison darts", state="noticed")
    counting(inside, "Edit this room", "Poison darts")
    inside.tap("Done", {"name": "Bolts"})
    inside.tap("Done", {"words": "New words."})
    assert inside.open == "" and "New words." in inside.text("#room") and "Noticed" in inside.card("Bolts")


def test_what_is_typed_about_the_room_on_the_table_outlasts_a_reload_and_reaches_the_players_only_at_done(inside):
    counting(inside, "Show players", "Edit this room")
    previewed(inside, {"words": "Half a thought"})
    again = inside.another()
    assert "Half a thought" not in shown(again)
    counting(again, "Edit this room", "Done")
    assert "Half a thought" in again.text("#room") and "Half a thought" in shown(again)


def send_in_scouts(tab, rules):
    """Send the sample's last member into the ready-made site's room of darts, and return their name."""
    tab.post(f"start.sample {rules}")
    scout = tab.screen.select("[data-card]")[-1]["data-card"]
    tab.do("split_party", who=[scout], team="Scouts")
    tab.do("set_preferences", dice="table")
    tab.post("prep.show_all")
    counting(tab, {"savage": "The Sunken", "chimera": "The Old Salt"}[rules], "Scouts", "Rooms")
    tab.tap("3 ·" if rules == "savage" else "2 ·")
    return scout


@every_rule_set
def test_with_one_team_at_a_site_the_bar_leads_with_ten_minutes_though_another_is_on_the_road(tab, rules):
    send_in_scouts(tab, rules)
    assert tab.screen.select_one(".times button").get_text().strip() == "+10 min"
    tab.do("set_preferences", dice="app")
    tab.do("start_timer", name="Guards", minutes=5, repeat=True)
    tab.do("pass_time", minutes=10, halt=True)
    assert "Guards" in tab.text(".halt") and "+10 min" in tab.text(".times") and "Camp" not in tab.text(".times")


@every_rule_set
def test_the_room_leaves_the_table_when_the_last_team_there_rejoins_one_outside(tab, rules):
    send_in_scouts(tab, rules)
    tab.do("set_trap", trap="Poison darts", state="disabled")
    tab.do("regroup", at="Party")
    assert not tab.screen.select("#room") and "Poison darts" not in tab.text(".table main .column")
    tab.post("prep.show_all")
    assert "the party is here" not in tab.text()
    counting(tab, {"savage": "The Sunken", "chimera": "The Old Salt"}[rules], f"Enter {3 if rules == 'savage' else 2}")
    assert "Disabled" in tab.card("Poison darts")


@every_rule_set
def test_a_rooms_trap_with_nobody_ticked_catches_only_those_at_the_site(tab, rules):
    scout = send_in_scouts(tab, rules)
    on_card(tab, "Poison darts", "Spring")
    tab.tap("Spring it")
    assert list(tab.asked) == [scout]


@every_rule_set
def test_only_someone_at_the_site_is_picked_to_find_or_disarm_its_trap(tab, rules):
    scout = send_in_scouts(tab, rules)
    if rules == "savage":
        on_card(tab, "Poison darts", "Notice")
        assert list(tab.asked) == [scout]
        answer(tab, scout, "Raise")
    assert re.search(f"{scout} (disarms it|tinkers)", tab.card("Poison darts"))


def test_a_hazard_from_any_form_can_be_set_to_spring_later(table):
    pick(table, "Fall")
    table.tap("Set it, to spring later", {"feet": "40"})
    assert "Fall: 40 ft" in table.card("Fall") and not table.asked
    on_card(table, "Fall", "Spring")
    table.tap("Spring it", ticks=["Tor"])
    assert table.asked == ["Tor"]


def test_a_paste_that_is_not_read_whole_lists_what_was_left_until_it_is_seen_to(table):
    paste(table, HOUSE + "## A3. Loft\nThe beam falls for 2d6 damage.")
    assert "“The beam falls for 2d6 damage.” isn't in the book's notation" in table.text(".unread")
    table.tap("A3 · Loft", within=".unread")
    assert table.screen.select_one("[name=notes]").text == "The beam falls for 2d6 damage."
    table.tap("Done")
    assert not table.screen.select(".unread")


def test_a_paste_with_no_rooms_is_refused_and_nothing_is_stored(table):
    before = dict(table.records)
    paste(table, "Some prose.")
    assert "No rooms were found" in table.fault and table.records == before


def test_more_rooms_can_be_pasted_into_a_site(table):
    paste(table)
    table.tap("Paste rooms")
    table.tap("Read", {"paste": "# The cellar\nDamp.\n## B1. Stair\n## B2. Bins"})
    assert [each[:2] for each in room_list(table)] == ["A1", "A2", "B1", "B2"]
    assert "Closed since the fire. The cellar Damp." in table.text()


def test_the_players_see_a_rooms_name_and_words_only_once_they_are_shown_them(inside):
    counting(inside, "Rooms", "3 ·")
    assert not any(each in shown(inside) for each in ("Sunken", "vestry", "robes"))
    inside.tap("Show players")
    assert all(shown(inside).count(each) == 2 for each in ("Sunken", "vestry", "robes"))
    assert not any(each in shown(inside) for each in ("robbers", "darts", "flagstone", "3 ·"))
    inside.tap("The next room")
    assert not any(each in shown(inside) for each in ("nave", "vestry", "Deep water"))


def test_a_hidden_trap_is_not_given_away_by_a_known_one_of_the_same_name(table):
    pit = [{"name": "Pit", "command": {"do": "place_trap"}}]
    for room, state in (("Hall", "noticed"), ("Crypt", "disabled"), ("Yard", "sprung"), ("Crypt", "destroyed")):
        table.do("enter_room", name=room, hazards=pit)
        table.do("set_trap", trap="Pit", state=state)
    recap = table.post("journal.export players")["download"]["text"]
    assert [line.split()[-1] for line in recap.splitlines() if "Pit" in line] == ["noticed", "sprung"]


def test_moving_on_while_a_roll_waits_keeps_what_was_answered(inside):
    counting(inside, "Rooms", "9 ·", "Spring", "Spring it")
    answer(inside, "Mira", "Shaken")
    counting(inside, "Rooms", "1 ·")
    inside.tap("", within=FOOT)
    assert "lych stair" in inside.text("#room") and "Shaken" in inside.card("Mira") and inside.asked == ["Tor"]


def test_a_journeys_event_leads_into_a_site_even_once_it_is_renamed_and_a_pack_carries_both(table, new_device):
    paste(table)
    new_journey(table)
    add_leg(table, 30)
    table.tap("Add an event")
    table.tap("Done", {"name": "A chimney", "on": "mile", "mile": "6", "site": "The Tallow House"})
    counting(table, "Back", "The Tallow House", "Its name")
    table.tap("Done", {"name": "The Works"})
    counting(table, "Back", "The way", "More for this journey")
    pack = table.tap("Share it")["download"]["text"]

    other = new_device()
    other.tap("Try a sample party")
    other.do("set_scene", temperature_f=60)
    paste(other, "# The Works\n## 1. Another place")
    for toast in ("Added 1 journey and 1 site.", "The campaign has all of that already."):
        other.post("prep.paste")
        assert other.tap("Read", {"paste": pack})["toast"] == toast
    for tab, site in ((table, "The Works"), (other, "The Works 2")):
        tab.post("prep.show_all")
        counting(tab, "The way", "Set out", "Travel on", "Go in")
        assert site in tab.text(".weather") and "The yard" in tab.text("#room")
        assert tab.text("[data-pass]") == "+10 min" and not tab.screen.select(".notice, .halt")
        counting(tab, "Prep", "Leave")
        assert "6 of 30" in tab.text(".window-foot") and tab.text("[data-pass]") == "Travel on"


def test_a_site_is_copied_deleted_brought_back_and_started_afresh(inside):
    counting(inside, "The next room", "Prep", "More for this site", "Make a copy", "More for this site", "Delete")
    assert "Bring back The Sunken Bell 2" in inside.text()
    counting(inside, "Bring back", "The Sunken Bell 2")
    assert len(room_list(inside)) == 9 and not any("Seen" in each for each in room_list(inside))
    counting(inside, "Close", "Prep")
    assert room_list(inside)[0].endswith("Seen")
    counting(inside, "More for this site", "Start it afresh", "Prep")
    assert room_list(inside)[:2] == ["1 · The lych stair", "2 · The porch They are here · Rockfall"]


def test_undoing_back_into_a_deleted_site_still_lets_them_leave(inside):
    counting(inside, "Prep", "Leave", "Prep", "The Sunken Bell", "More for this site", "Delete", "Close", "Undo")
    inside.tap("The next room")
    assert "no longer in Prep" in inside.fault
    counting(inside, "Prep", "Leave The Sunken Bell")
    assert not inside.screen.select("#room")


def test_sites_go_into_a_backup_and_come_back_with_their_state(inside, new_device):
    counting(inside, "Rooms", "3 ·")
    inside.do("set_trap", trap="Poison darts", state="disabled")
    inside.tap("The next room")
    other = restore(new_device(), inside.post("backup.save")["download"]["text"])
    counting(other, "Rooms", "3 ·")
    assert "Disabled" in other.card("Poison darts") and "Sunken Bell" in journal(other)


def test_a_damaged_list_is_made_again_and_a_damaged_site_is_named_and_left_as_it_is(inside):
    index, site = (next(key for key in inside.records if key.endswith(end)) for end in ("/sites", "/site-1"))
    inside.records[index] = "{"
    inside.post("prep.show_all")
    assert "The Sunken Bell 9 rooms" in inside.text()
    inside.records[site] = damaged = json.dumps({"rooms": 3})
    inside.post("sites.show 1")
    assert inside.fault and inside.records[site] == damaged
    counting(inside, "Close", "Prep", "Leave")


def test_a_save_holds_one_room_however_large_the_site(table):
    paste(table, "".join(f"## {number}. Cell\n> {'Damp. ' * 200}\n" for number in range(1, 201)))
    counting(table, "Go in", "The next room", "Pass 10 minutes")
    assert not any(key.startswith("prep/") for key in table.read)
    assert max(len(text) for key, text in table.records.items() if key.startswith("state/")) < 4000
