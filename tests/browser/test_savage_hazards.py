"""Each Savage hazard, from its tile to a changed card, with the table's dice."""

import pytest
from playwright.sync_api import expect

from ordeal.rulesets.savage.picker import picker
from tests.browser.game_master import GameMaster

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


def gather(page, **party):
    """The table rolls everything, so that the test chooses each result."""
    gm = GameMaster(page)
    gm.tap("Start your own")
    gm.tick("The table")
    gm.tap("Start")
    for name, healing in party.items():
        gm.tap("Add a character")
        page.keyboard.type(name)
        gm.tick("d6")
        if healing:
            page.locator("dialog[open] summary", has_text="More").click()
            page.get_by_role("combobox", name="Healing").select_option(healing)
        gm.tap("Add")
    gm.tap("Menu")
    gm.tap("Dice and display")
    gm.tick("durations and tables")
    gm.tap("Save")
    return gm


def spring(gm, tile, *ticks):
    gm.tap("Hazard")
    gm.tap(tile)
    for each in ticks:
        gm.tick(each)
    gm.tap("", ".sheet-foot", exact=False)


def answer(gm, *replies, who=""):
    """A band's label, or a number for what the dice show."""
    for reply in replies:
        within = f'[data-row="{who}"]' if who else ".prompt"
        if isinstance(reply, int):
            gm.page.locator(within).get_by_role("textbox").fill(str(reply))
            gm.tap("Enter", within, exact=False)
        else:
            gm.tap(reply, within)


def test_every_tile_is_covered():
    assert [tile.label for tile in picker()] == list(OUTCOMES)


@pytest.mark.parametrize("half", [0, 1])
def test_each_form_leads_to_a_changed_card_in_three_taps(page, half):
    gm = gather(page, Mira="")
    for tile, (replies, words) in list(OUTCOMES.items())[half::2]:
        gm.taps, before = 0, gm.page.locator("main").inner_text()
        spring(gm, tile)
        assert gm.taps == 3
        answer(gm, *replies)
        expect(page.locator(".prompt"), tile).to_have_count(0)
        expect(page.locator("main .card").last, tile).to_contain_text(words, ignore_case=True)
        for _ in range(len(replies) + 1):
            gm.tap("Undo", "header", exact=False)
        assert gm.page.locator("main").inner_text() == before


def test_a_dungeon_evening(page):
    gm = gather(page, Mira="", Tor="d8", Wen="")
    mira, tor, wen = map(gm.card, ("Mira", "Tor", "Wen"))

    def on(card, label):
        gm.tap(label, f'[data-card="{card}"], [data-fixture="{card}"]', exact=False)

    # A pit that nobody sees. Tor, the best healer, patches Mira up.
    spring(gm, "Pit trap")
    on("Pit trap", "Spring")
    gm.tap("Only Mira")
    answer(gm, "Fail", "Accept", "1 Wound", "Accept")
    expect(mira).to_contain_text("Wounded")
    on("Mira", "Benny")
    on("Mira", "Heal")
    gm.tap("Roll Healing")
    answer(gm, "Pass", who="Tor")
    expect(mira).to_contain_text("Fine")

    # A haunt, which is back the next day.
    spring(gm, "Ghost")
    on("Ghost", "Spring")
    gm.tap("Spring it", exact=False)
    answer(gm, "Fail", "The rest passed", 11)
    expect(mira).to_contain_text("Shaken")

    # A burning room, in the middle of a fight.
    spring(gm, "Burning room", "Wen")
    on("Wen", "Their turn")
    answer(gm, "Catches", "Nothing", "Fail", "Accept")
    expect(wen).to_contain_text("Burning")
    gm.pass_time("1 round")
    expect(page.locator("[data-row]")).to_have_count(1)
    answer(gm, "Pass", who="Mira")
    on("Wen", "Get out")
    on("Wen", "Put out")
    answer(gm, "Pass")
    expect(wen).not_to_contain_text("Burning")

    # A lethal poisoning: two taps from the card to the healer's result.
    spring(gm, "Poison", "Mira", "Lethal")
    answer(gm, "Fail", "Accept", 3)
    expect(mira).to_contain_text("Dies in 3 rounds")
    gm.taps = 0
    on("Mira", "Treat poison")
    answer(gm, "Pass", who="Tor")
    assert gm.taps == 2
    expect(mira).not_to_contain_text("Dies")

    # A near drowning. The clock halts by itself when Tor starts to die.
    spring(gm, "Hold breath", "Tor")
    gm.pass_time("1 hour")
    expect(page.locator(".halt")).to_contain_text("Tor is dying")
    expect(tor).to_contain_text("Dies in 6 rounds")
    on("Tor", "Pull out")
    on("Tor", "Revive")
    answer(gm, "Pass")
    expect(tor).to_contain_text("Exhausted")
    gm.pass_time("1 day")
    expect(tor).to_contain_text("Fine")
    expect(page.locator('[data-fixture="Ghost"]')).to_contain_text("Hidden")
