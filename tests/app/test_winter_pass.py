"""An evening's play: five players with their own dice, two hirelings and a mule cross a winter pass in five days."""

from tests.app.moves import answer, choose_preset, open_add

PLAYERS = {"Mira": "d6", "Tor": "d8", "Wen": "d6", "Asha": "d4", "Dov": "d10"}
EXTRAS = {"First porter": "d6", "Second porter": "d6", "Mule": "d8"}


def set_up(gm):
    gm.tap("Start your own")
    gm.tap("Start", ticks=["The table"])
    for name, vigor in (PLAYERS | EXTRAS).items():
        open_add(gm)
        gm.tap("Add", {"name": name}, ticks=[vigor, "Wild Card"] if name in EXTRAS else [vigor])
    choose_preset(gm, "Blizzard")
    gm.tap("Scene:")
    gm.tap("Set the scene", ticks=["Cold gear"])
    return gm


def test_the_winter_pass(tab):
    gm = set_up(tab)
    gm.taps = 0

    def day(number, **results):
        """In furs there is one roll a day, at dawn. The app rolls for the Extras, so only the players are asked."""
        gm.pass_time("1 day")
        assert gm.asked == list(PLAYERS)
        for name, labels in results.items():
            answer(gm, name, *labels)
        gm.tap("The rest passed")
        assert gm.clock == f"Day {number + 1}, 08:00"

    def expect_fatigued(*names):
        for name in PLAYERS:
            assert ("Fatigued" if name in names else "Fine") in gm.card(name)
            assert "Cold roll in 1 day" in gm.card(name)

    day(1, Asha=["Fail"])
    expect_fatigued("Asha")
    assert "warmth and shelter" in gm.card("Asha")

    # The warm camp lifts yesterday's level.
    day(2, Tor=["Fail", "Benny", "Pass"], Wen=["Crit"])
    expect_fatigued("Wen")
    assert "Bennies 2" in gm.card("Tor")

    # Two scouts go ahead, and spend the night in the open: Wen's level stays.
    gm.tap("Party")
    gm.tap("Split the party")
    gm.tap("Split", ticks=["Wen", "Dov"])
    gm.tap("Scene: Scouts")
    gm.tap("Set the scene", ticks=["Sheltered nights"])
    gm.pass_time("1 day")
    answer(gm, "Wen", "Fail")
    assert "needs 6" in gm.text('[data-row="Dov"]')
    gm.tap("The rest passed")
    # The scouts rolled in the last of the night, and the others as they left their camp.
    gm.tap("The rest passed")
    assert "Exhausted" in gm.card("Wen")
    gm.tap("Party")
    gm.tap("Regroup")
    gm.tap("Regroup")

    day(4, Mira=["Fail", "Accept"], Dov=["Raise"])
    expect_fatigued("Mira")
    day(5)
    expect_fatigued()

    for name in EXTRAS:
        assert "Cold roll in 1 day" in gm.card(name)
    gm.tap("Journal")
    assert gm.text(".journal").count("Mule, Cold") == 5
    assert gm.taps <= 100
