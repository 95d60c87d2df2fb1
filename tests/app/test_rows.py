"""A character's row is compact, and only someone who needs the GM now has buttons on it."""

from tests.app.moves import answer, in_card


def row(tab, name):
    return tab.screen.select_one(f'[data-card="{name}"]')


def buttons(tab, name):
    return [each.text for each in row(tab, name).select(".actions button")]


def pips(tab, name):
    return [each.use and each.use["href"].removeprefix("#i-") for each in row(tab, name).select(".pip")]


def test_each_level_is_a_pip_with_its_causes_icon_and_is_named_for_a_screen_reader(table):
    table.do("set_scene", temperature_f=20, altitude_ft=9000)
    table.do("set_fatigue", who="Tor", count=1, cause="cold")
    table.do("set_fatigue", who="Tor", count=2, cause="altitude")
    assert pips(table, "Tor") == ["snowflake", "mountain", None] and pips(table, "Mira") == []
    assert "Fatigue 2 of 3: cold, altitude" in table.card("Tor")


def test_wounds_are_pips_too_or_words_beside_fatigue(table):
    table.do("set_wounds", who="Tor", count=1)
    assert pips(table, "Tor") == ["heart-crack", None, None]
    table.do("set_fatigue", who="Tor", count=1, cause="hunger")
    assert pips(table, "Tor") == ["wheat", None, None] and "1 Wound" in table.card("Tor")


def test_someone_who_is_only_hurt_has_their_actions_in_the_opened_card(table):
    table.do("set_wounds", who="Tor", count=2)
    assert buttons(table, "Tor") == []
    in_card(table, "Tor", "Mira heals the Wounds")


def test_an_emergency_has_its_two_best_actions(table):
    table.do("hazard", hazard="smoke", who=["Tor"])
    table.do("set_state", who="Tor", state="burning")
    table.do("set_wounds", who="Tor", count=1)
    assert buttons(table, "Tor") == ["Mira puts it out", "Get out"] and buttons(table, "Mira") == []


def test_a_reroll_is_on_the_row_only_of_someone_whom_the_roll_brought_down(table):
    table.do("set_scene", temperature_f=20)
    table.do("set_fatigue", who="Tor", count=2, cause="cold")
    table.pass_time("4 hours")
    for name in ("Mira", "Tor"):
        answer(table, name, "Fail", "Accept")
    assert buttons(table, "Tor") == ["Reroll · Benny: 2 left", "Get to warmth"] and buttons(table, "Mira") == []


def test_the_benched_are_listed_last_and_can_come_back_from_their_card(table):
    table.do("bench", who="Mira")
    assert [each["data-card"] for each in table.screen.select("[data-card]")] == ["Tor", "Mira"]
    assert table.card("Mira") == "M Mira On the bench"
    in_card(table, "Mira", "Unbench")
    assert not table.campaign.world.member("Mira").benched


def test_each_keeps_a_colour_of_their_own_through_a_new_order(sample):
    def colours():
        return {each["data-card"]: each.select_one(".face")["style"] for each in sample.screen.select("[data-card]")}

    before = colours()
    sample.do("move_character", who="Old Osk", position=1)
    assert colours() == before and len(set(before.values())) == 4


def test_the_first_screen_shows_a_party_in_play_with_none_of_a_tables_marks(on_the_road, tab):
    assert "Fatigued" in tab.text(".sample") and "of 140 mi" in tab.text(".sample")
    assert not tab.screen.select("[data-card], [data-clock], [data-pass], .sample button")


def test_a_group_is_plural_on_buttons_in_labels_and_in_refusals(table):
    table.do("add_character", name="Guard", wild_card=False, heads=3, traits={"vigor": "d6", "athletics": "d12"})
    table.do("set_state", who="Tor", state="burning")
    assert buttons(table, "Tor")[0] == "The guards put it out"
    table.do("set_dead", who="Guard")
    assert table.text(".latest .heading") == "Latest: The guards die"
    table.post('commands.do {"do": "set_dead", "who": "Guard"}')
    assert table.fault == "The guards are already dead."
