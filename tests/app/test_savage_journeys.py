"""Each Savage hazard, from its tile to a changed card, with the table's dice."""

import pytest

from ordeal.rulesets.savage.picker import picker
from tests.app.moves import enter, in_card, on_card, open_add, spring

# By tile: what to tap after springing it on Mira, and what her card, or the hazard's own, then says.
OUTCOMES = {
    "Fall": (["2 Wounds", "Accept"], "Wounded"),
    "Fire": (["Catches", "Shaken"], "Burning"),
    "Poison": (["Crit"], "Exhausted"),
    "Disease": (["Crit", "Roll the rest for me"], "Fatigued"),
    "Fear": (["Crit", 8], "Shaken"),
    "Damage": (["Shaken"], "Shaken"),
    "Trait roll": (["Fail", "Benny: 3 left", "Pass"], "Bennies 2"),
    "Pit trap": ([], "Hidden"),
    "Ghost": ([], "Hidden"),
    "Burning room": ([], "Burning room"),
    "Deep water": ([], "Deep water"),
    "Smoke": ([], "Smoke roll in 1 round"),
    "Swim": (["Crit"], "drowning"),
    "Hold breath": ([], "9 rounds"),
    "Climb": (["Crit", "Shaken"], "Shaken"),
    "Long ascent": ([], "Mira"),
    "Timed ascent": ([], "Mira"),
    "Bumps and bruises": (["Crit"], "bumps"),
    "Electricity": (["1 Wound", "Soak: 3 left", "Crit"], "Bennies 2"),
    "Fireball": (["Shaken", "Safe"], "Shaken"),
    "Flaming weapon": (["Catches", "Nothing"], "Burning"),
    "Your own trap": ([], "Hidden"),
    "Your own, on the clock": ([], "roll in"),
}
VARIANTS = ("Fireball", "Flaming weapon", "Long ascent", "Timed ascent", "Swim", "Hold breath")


def gather(gm, **party):
    """The table rolls everything, so that the test chooses each result."""
    gm.tap("Start your own")
    gm.tap("Start", ticks=["The table"])
    for name, healing in party.items():
        open_add(gm)
        gm.tap("Add", {"name": name} | ({"traits.healing": healing} if healing else {}), ticks=["d6"])
    gm.tap("Menu")
    gm.tap("Dice and display")
    gm.tap("Save", ticks=["durations and tables"])
    return gm


def answer(gm, *replies, who=""):
    """Tap a band's label, or type a number for what the dice show."""
    for reply in replies:
        if isinstance(reply, int):
            enter(gm, who or gm.asked[0], reply)
        else:
            gm.tap(reply, within=f'[data-row="{who}"]' if who else ".prompt")


def test_every_tile_is_covered():
    assert sorted(tile.label for tile in picker()) == sorted(OUTCOMES)


@pytest.mark.parametrize("tile", OUTCOMES)
def test_each_form_leads_to_a_changed_card_in_three_taps_or_four_for_a_variant(tab, tile):
    gm, (replies, words) = gather(tab, Mira=""), OUTCOMES[tile]
    gm.taps, before = 0, gm.text("main")
    spring(gm, tile)
    assert gm.taps == (4 if tile in VARIANTS else 3)
    answer(gm, *replies)
    assert not gm.campaign.pending and not gm.asked
    assert words.lower() in gm.card().lower()
    for _ in range(len(replies) + 1):
        gm.tap("Undo")
    assert gm.text("main") == before


def test_a_dungeon_evening(tab):
    gm = gather(tab, Mira="", Tor="d8", Wen="")

    # A pit that nobody sees. Tor, the best healer, patches Mira up.
    spring(gm, "Pit trap")
    on_card(gm, "Pit trap", "Spring")
    gm.show_preview()
    gm.tap("Only Mira")
    answer(gm, "Fail", "Accept", "1 Wound", "Accept")
    assert "Wounded" in gm.card("Mira")
    in_card(gm, "Mira", "Shake it off for a Benny")
    gm.tap("Close")
    in_card(gm, "Mira", "Tor heals")
    gm.tap("Roll Healing")
    answer(gm, "Pass", who="Tor")
    assert "Fine" in gm.card("Mira")

    # A haunt, which is back the next day.
    spring(gm, "Ghost")
    on_card(gm, "Ghost", "Spring")
    gm.tap("Spring it")
    answer(gm, "Fail", "The rest passed", 11)
    assert "Shaken" in gm.card("Mira")

    # A burning room, in the middle of a fight.
    spring(gm, "Burning room", "Wen")
    on_card(gm, "Wen", "Their turn")
    answer(gm, "Catches", "Nothing", "Fail", "Accept")
    assert "Burning" in gm.card("Wen")
    gm.pass_time("1 round")
    assert gm.asked == ["Mira"]
    answer(gm, "Pass", who="Mira")
    on_card(gm, "Wen", "Get out")
    on_card(gm, "Wen", "Mira puts it out")
    answer(gm, "Pass")
    assert "Burning" not in gm.card("Wen")

    # A lethal poisoning: two taps from the card to the healer's result.
    spring(gm, "Poison", "Mira", "Lethal")
    answer(gm, "Fail", "Accept", 3)
    assert "Dies in 3 rounds" in gm.card("Mira")
    gm.taps = 0
    on_card(gm, "Mira", "Tor treats the poison")
    answer(gm, "Pass", who="Tor")
    assert gm.taps == 2
    assert "Dies" not in gm.card("Mira")

    # A near drowning. The clock halts by itself when Tor starts to die.
    spring(gm, "Hold breath", "Tor")
    gm.pass_time("1 hour")
    assert "Tor is dying" in gm.text(".halt")
    assert "Dies in 6 rounds" in gm.card("Tor")
    gm.tap("Help Tor, Pull them out")
    gm.tap("Help Tor, Mira revives them")
    answer(gm, "Pass")
    assert "Exhausted" in gm.card("Tor")
    gm.pass_time("1 day")
    assert "Fine" in gm.card("Tor")
    assert "Hidden" in gm.card("Ghost")
