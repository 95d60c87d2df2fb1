"""An evening's play: five players with their own dice, two hirelings and a mule cross a winter pass in five days."""

from playwright.sync_api import expect

from tests.browser.game_master import GameMaster

PLAYERS = {"Mira": "d6", "Tor": "d8", "Wen": "d6", "Asha": "d4", "Dov": "d10"}
EXTRAS = {"First porter": "d6", "Second porter": "d6", "Mule": "d8"}


def set_up(gm):
    gm.tap("Start your own")
    gm.tick("The table")
    gm.tap("Start")
    for name, vigor in (PLAYERS | EXTRAS).items():
        gm.tap("Add a character")
        gm.page.keyboard.type(name)
        gm.tick(vigor)
        if name in EXTRAS:
            gm.tick("Wild Card")
        gm.tap("Add")
    gm.tap("Scene:", "main", exact=False)
    gm.tap("Blizzard")
    gm.tap("Scene:", "main", exact=False)
    gm.tick("Cold gear")
    gm.tap("Set the scene")


def test_the_winter_pass(page):
    gm = GameMaster(page)
    set_up(gm)
    gm.taps = 0

    def day(number, **results):
        """In furs there is one roll a day, at dawn. The app rolls for the Extras, so only the players are asked."""
        gm.pass_time("1 day")
        expect(gm.page.locator("[data-row]")).to_have_count(len(PLAYERS))
        for name, taps in results.items():
            for label in taps:
                gm.tap(label, f'[data-row="{name}"]', exact=False)
        gm.tap("The rest passed")
        expect(gm.page.locator("[data-clock]")).to_have_text(f"Day {number + 1}, 08:00")

    def expect_fatigued(*names):
        for name in PLAYERS:
            expect(gm.card(name)).to_contain_text("Fatigued" if name in names else "Fine")
            expect(gm.card(name)).to_contain_text("Cold roll in 1 day")

    day(1, Asha=["Fail"])
    expect_fatigued("Asha")
    expect(gm.card("Asha")).to_contain_text("warmth and shelter")

    # The warm camp lifts yesterday's level.
    day(2, Tor=["Fail", "Benny", "Pass"], Wen=["Crit"])
    expect_fatigued("Wen")
    expect(gm.card("Tor")).to_contain_text("Bennies 2")

    # Two scouts go ahead, and spend the night in the open: Wen's level stays.
    gm.tap("Party")
    gm.tap("Split the party")
    gm.tick("Wen")
    gm.tick("Dov")
    gm.tap("Split")
    gm.tap("Scene: Scouts", "main", exact=False)
    gm.tick("In a refuge", "fieldset fieldset")
    gm.tap("Set the scene")
    gm.pass_time("1 day")
    gm.tap("Fail", '[data-row="Wen"]')
    expect(gm.page.locator('[data-row="Dov"]')).to_contain_text("needs 6")
    gm.tap("The rest passed")
    # The scouts rolled in the last of the night, and the others as they left their camp.
    gm.tap("The rest passed")
    expect(gm.card("Wen")).to_contain_text("Exhausted")
    gm.tap("Regroup")

    day(4, Mira=["Fail", "Accept"], Dov=["Raise"])
    expect_fatigued("Mira")
    day(5)
    expect_fatigued()

    for name in EXTRAS:
        expect(gm.card(name)).to_contain_text("Cold roll in 1 day")
    gm.tap("Log")
    expect(gm.page.locator("dialog .journal p", has_text="Mule, Cold")).to_have_count(5)
    assert gm.taps <= 100
