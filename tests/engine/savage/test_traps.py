"""Traps and haunts, placed and pasted."""

from tests.engine.savage.evening import CRIT, Evening, refused


def test_a_critical_failure_springs_it_on_the_thief_however_small():
    game = Evening(size=-1).play("place").play("disarm", CRIT, 5, 6, trap="pit", by="Mira")
    assert (game.traps, game.wounds) == ({"pit": "sprung"}, 1)


def test_once_someone_heavy_sets_off_the_pit_the_small_fall_too():
    assert (
        Evening(size=-1, friends=1).play("place").play("spring", 5, 5, 6, trap="pit", who=["Mira", "Tor"]).wounds == 1
    )


def test_a_failed_notice_or_evasion_offers_a_reroll():
    game = Evening(bennies=2).play("place").play("notice", 2, "reroll", 6, trap="pit", by="Mira")
    assert (game.traps, game.on_mira("spring", 2, "reroll", 6, trap="pit").states) == ({"pit": "noticed"}, set())


def test_a_disabled_trap_does_not_fire():
    game = Evening().play("place").tap("Notice", 6, name="pit").tap("Mira disarms it", 6, name="pit").wait(days=9)
    with refused("disabled"):
        game.on_mira("spring", trap="pit")


def test_danger_sense_may_notice_what_allows_no_roll_at_minus_two():
    game = Evening("Danger Sense").play("place", trap="ghost").play("notice", 5, trap="ghost", by="Mira")
    assert (game.traps["ghost"], game.play("notice", 6, trap="ghost").traps["ghost"]) == ("hidden", "noticed")


def test_a_haunt_is_disabled_by_the_power_and_returns_until_destroyed():
    game = Evening().play("place_trap", name="Wail", type="haunt", wounds=2, reset_hours=3)
    assert [game.play("heal_haunt", trap="Wail").traps["Wail"] for _ in range(2)] == ["hidden", "disabled"]
    assert (game.wait(minutes=179).traps["Wail"], game.wait(minutes=1).traps["Wail"]) == ("disabled", "hidden")
    assert game.play("heal_haunt", trap="Wail").traps["Wail"] == "hidden"
    assert game.tap("Destroy its source", name="Wail").wait(days=9).traps["Wail"] == "destroyed"


def test_a_trap_has_any_effects_in_order():
    game = Evening().play("place_trap", effects=[{"hazard": "damage"}, {"hazard": "poison"}])
    assert game.on_mira("spring", 5, 2, trap="Trap").states == {"shaken", "poisoned"}


def test_a_hidden_trap_and_the_search_for_it_are_secret():
    game = Evening().play("place")
    assert all(event.secret for event in (*game.events, *game.play("notice", 2, trap="pit").events))
    assert game.campaign.world.fixtures[0].is_secret
