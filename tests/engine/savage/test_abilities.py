"""Each ability in the table, and its name as people type it."""

import pytest

from ordeal.rulesets.savage.character.abilities import abilities_named
from tests.engine.savage.evening import CRIT, FELLING, Evening

ROLLS = {
    "cold": lambda game: game.scene(temperature_f=20).wait(20, hours=4),
    "heat": lambda game: game.scene(temperature_f=99).wait(20, hours=4),
    "smoke": lambda game: game.hit("smoke").wait(20, rounds=1),
    "mild poison": lambda game: game.hit("poison", 20),
    "lethal poison": lambda game: game.hit("poison", 20, kind="lethal"),
    "catching": lambda game: game.hit("disease", 20),
    "chronic": lambda game: game.hit("disease", 2, kind="chronic").play("new_session", 20),
    "heatstroke": lambda game: game.scene(temperature_f=99).wait(CRIT, 20, hours=4),
    "evasion": lambda game: game.hit("damage", 20, evasion=True),
    "climb": lambda game: game.hit("climb", 20),
    "swim": lambda game: game.hit("swim", 20),
    "fear": lambda game: game.hit("fear", 20),
    "fear table": lambda game: game.hit("fear", CRIT, 5),
    "soak": lambda game: game.on_mira("set_bennies", count=1).hit("damage", 10, "soak", 20),
    "shaken": lambda game: game.on_mira("set_state", state="shaken").wait(20, rounds=1),
    "stunned": lambda game: game.on_mira("set_state", state="stunned").wait(20, rounds=1),
    "bleeding": lambda game: game.on_mira("set_state", state="bleeding_out").wait(20, rounds=1),
    "wounded": lambda game: game.wound(3).hit("roll", 20, trait="spirit"),
    "natural healing": lambda game: game.wound(1).wait(20, days=5),
    "notice trap": lambda game: game.play("place").play("notice", 20, trap="pit", by="Mira"),
    "disarm": lambda game: game.play("place").play("disarm", 20, trap="pit", by="Mira"),
    "hidden trap": lambda game: game.play("place").on_mira("spring", 20, trap="pit"),
    "noticed trap": lambda game: game.play("place").tap("Reveal it", name="pit").on_mira("spring", 20, trap="pit"),
    "fire damage": lambda game: game.hit("fire", 6, 1, dice=1),
    **{
        trait: lambda game, trait=trait: game.hit("roll", 20, trait=trait)
        for trait in ("vigor", "strength", "notice", "survival", "thievery")
    },
}
_FATIGUE = ("cold", "smoke", "mild poison", "chronic")
CHANGES = {
    "Anemic": dict.fromkeys(_FATIGUE, -2) | dict.fromkeys(("lethal poison", "catching", "heatstroke", "vigor"), 0),
    "Ailment (Minor)": dict.fromkeys(_FATIGUE, -1),
    "Ailment (Major)": dict.fromkeys(_FATIGUE, -2),
    "Encumbered": dict.fromkeys((*_FATIGUE, "evasion", "climb", "disarm"), -2) | {"catching": 0},
    "Elderly": {"vigor": -1, "strength": -1, "evasion": -1, "climb": 0},
    "Slender": {"vigor": -1},
    "Nerves of Steel": {"wounded": 1},
    "Improved Nerves of Steel": {"wounded": 2},
    "Iron Jaw": {"soak": 2, "vigor": 0},
    "Hard to Kill": {"bleeding": 3, "wounded": 0},
    "Combat Reflexes": {"shaken": 2, "stunned": 2},
    "Fast Healer": {"natural healing": 2},
    "Woodsman": {"survival": 2},
    "Alertness": {"notice": 2},
    "Clueless": {"notice trap": -1},
    "Danger Sense": {"notice trap": 2, "notice": 0},
    "Trap Sense": {"disarm": 2, "thievery": 0, "noticed trap": 2, "hidden trap": 0},
    "Uncanny Reflexes": {"evasion": 2},
    "Uncanny Reflexes, Trap Sense": {"noticed trap": 2},
    "Thief": {"disarm": 1},
    "Free Runner": {"climb": 2, "swim": 0},
    "Clumsy": {"climb": -2},
    "Slow (Major)": {"swim": -2},
    "Slow (Minor)": {"swim": 0},
    "Can't Swim": {"swim": -2, "climb": 0},
    "Brave": {"fear": 2, "fear table": -2},
    "Yellow": {"fear": -2},
    "Timid": {"fear": -2, "fear table": 0},
    "Iron Constitution": {"lethal poison": 1, "catching": 0},
    "Environmental Resistance (Heat)": {"heat": 4, "fire damage": -4, "cold": 0},
    "Environmental Resistance (Heat), Environmental Resistance (Fire)": {"fire damage": -4},
    "Resistance (cold, heat)": {"cold": 4, "heat": 4},
    "Env. Resistance (Cold +4)": {"cold": 4},
    "Weakness (Cold Iron)": {"cold": 0},
    "Environmental Weakness (Cold, Fire)": {"cold": -4, "fire damage": 4, "heat": 0},
    "Construct": {"shaken": 2, "stunned": 0, "wounded": 1},
    "Undead": {"shaken": 2, "wounded": 1},
    "Elemental": {"shaken": 0, "wounded": 1},
    "Basket Weaver": {"vigor": 0},
}


@pytest.mark.parametrize(
    ("abilities", "roll", "change"),
    [(name, roll, change) for name, rolls in CHANGES.items() for roll, change in rolls.items()],
)
def test_an_ability_changes_just_its_own_rolls(abilities, roll, change):
    plain, able = (
        ROLLS[roll](game).modifier(-1)
        for game in (Evening(toughness=6), Evening(toughness=6).edit(abilities=abilities, toughness=6))
    )
    assert able - plain == change


@pytest.mark.parametrize(
    ("typed", "name"),
    [
        ("ELAN", "Elan"),
        ("Imp. Nerves of Steel", "Improved Nerves of Steel"),
        ("nerves of steel (improved)", "Improved Nerves of Steel"),
        ("Ailment", "Ailment (Minor)"),
        ("Ailment: major", "Ailment (Major)"),
        ("cant swim", "Can't Swim"),
        ("Can’t Swim (Minor)", "Can't Swim"),
        ("Clumsy (Major)", "Clumsy"),
        ("immune to fire & cold", "Immunity (Fire, Cold)"),
    ],
)
def test_a_name_is_recognised_as_people_type_it(typed, name):
    assert [ability.name for ability in abilities_named((typed,))] == [name]


@pytest.mark.parametrize(
    ("abilities", "wild_card", "most"),
    [
        ([], True, 3),
        (["Tough as Nails"], True, 4),
        (["Tough as Nails", "Tougher than Nails"], True, 5),
        (["Resilient"], False, 1),
        (["Resilient", "Very Resilient"], False, 2),
        (["Resilient"], True, 3),
        (["Size 3"], False, 0),
        (["Size 4"], False, 1),
        (["Size 7"], True, 4),
        (["Size 8"], True, 5),
        (["Size +12 (Gargantuan)"], False, 3),
        (["Size 20"], False, 3),
    ],
)
def test_how_many_wounds_someone_holds(abilities, wild_card, most):
    game = Evening(*abilities, wild_card=wild_card).wound(most)
    assert game.states == set()
    assert "incapacitated" in game.wound(most + 1, *([7, 2] if wild_card else [])).states


@pytest.mark.parametrize(
    ("ability", "toughness"), [("Brawny", 6), ("Obese", 6), ("Small", 4), ("Slender", 4), ("Undead", 7), ("Size −2", 3)]
)
def test_an_ability_changes_toughness_unless_it_is_stated(ability, toughness):
    assert (Evening(ability).hero.toughness(), Evening(ability, toughness=9).hero.toughness()) == (toughness, 9)


def test_a_stated_size_already_includes_brawny():
    assert Evening("Brawny", size=1).hero.toughness() == 6


@pytest.mark.parametrize(("abilities", "bennies"), [(["Luck"], 4), (["Luck", "Great Luck"], 5), (["Bad Luck"], 2)])
def test_luck_changes_the_allowance_unless_it_is_stated(abilities, bennies):
    assert (Evening(*abilities, bennies=None).hero.bennies, Evening(*abilities, bennies=3).hero.bennies) == (bennies, 3)


def test_a_modifier_that_is_already_in_the_die_does_not_count_twice():
    game = Evening("Elderly", included=["Elderly"], traits={"vigor": "d6-1"})
    assert (game.hit("roll", 5).rolls[0].total, game.hit("roll", 5, trait="strength").rolls[0].total) == (4, 4)


def test_healer_is_a_free_reroll_or_by_the_setting_a_bonus_but_never_both():
    def treated(*answers, **options):
        return Evening("Healer", **options).hit("poison", 2).treat("poison", *answers, by="Mira")

    assert treated(2, "reroll", 5).fatigue == 0
    assert treated(2, house={"healer_bonus": True}).modifier() == 1
    assert treated(2, included=["Healer"], house={"healer_bonus": True}).modifier() == -1
    assert treated(2, included=["Healer"]).fatigue == 1


def test_soldier_rerolls_smoke_for_free_but_not_poison():
    assert Evening("Soldier").hit("smoke").wait(2, "reroll", 4, rounds=1).hit("poison", 2).fatigue == 1


def test_hardy_is_not_wounded_by_a_second_shock():
    assert Evening("Hardy").hit("damage", 8).hit("damage", 8).wounds == 0


@pytest.mark.parametrize(("soak", "wounds"), [(2, 1), (8, 1), (12, 0)])
def test_the_unstoppable_take_one_wound_from_a_hit_after_any_soak(soak, wounds):
    answers = (17, "soak", soak)  # three Wounds
    assert Evening("Unstoppable", bennies=1).hit("damage", *answers, dice="4d6").wounds == wounds


@pytest.mark.parametrize(("source", "wounds"), [("fire", 3), ("cold", 1)])
def test_the_unstoppable_take_every_wound_from_their_weakness(source, wounds):
    assert Evening("Unstoppable", "Weakness (Fire)").hit("damage", 13, dice="4d6", source=source).wounds == wounds


def test_a_fast_healer_rolls_every_three_days():
    assert Evening("Fast Healer").wound(1).wait(hours=71).wait(3, hours=1).wounds == 0


def test_harder_to_kill_lives_on_an_even_d6_and_is_out_for_hours():
    assert Evening("Harder to Kill").hit("damage", 1, CRIT, 3, **FELLING).states == {"dead"}
    game = Evening("Harder to Kill").hit("poison", 2, 2, kind="lethal").wait(2, 4, 5, rounds=2)
    assert (game.wait(minutes=299).states, game.wait(minutes=1).states) == ({"incapacitated"}, set())


def test_harder_to_kill_rolls_its_hours_once_against_a_death_clock():
    game = Evening("Harder to Kill").scene(food="none").tire(3, 3, cause="hunger").wait(6, 2, hours=3)
    assert (game.states, game.wait(hours=2).fatigue) == ({"incapacitated"}, 2)


@pytest.mark.parametrize(
    ("ability", "hazards"),
    [
        ("Fearless", ["fear"]),
        ("Aquatic", ["hold_breath"]),
        ("Doesn't Breathe", ["hold_breath", "smoke"]),
        ("Immunity (Fire)", ["fire", "flaming_weapon"]),
        ("immunity (electricity; falling)", ["electricity", "fall"]),
        *((name, ["hold_breath", "smoke", "poison", "disease"]) for name in ("Construct", "Undead", "Elemental")),
    ],
)
def test_the_immune_roll_nothing_and_suffer_nothing(ability, hazards):
    game = Evening(ability)
    for hazard in hazards:
        game.hit(hazard)
    assert game.wait(days=1).of("Mira") == Evening().of("Mira")


@pytest.mark.parametrize(
    ("typed", "spared"),
    [
        ("Immunity (Cold Iron)", set()),
        ("Immunity (all but fire)", set()),
        ("Immunity (Fire Ants, cold)", {"cold"}),
        ("Immunity (Cold): fire still burns", {"cold"}),
        ("Immune to poison and disease", {"poison", "disease"}),
        ("Immune to all poisons or diseases.", {"poison", "disease"}),
        ("Immunities: extreme cold/heat", {"cold", "heat", "fire"}),
        ("Immunity (cold-based attacks; fire damage)", {"cold", "fire"}),
        ("Immunity (The Bends)", {"the bends"}),
    ],
)
def test_what_an_ability_is_against_is_a_whole_name(typed, spared):
    immune = {cause for ability in abilities_named((typed,)) for cause in ability.immune}
    assert immune & {"cold", "heat", "fire", "poison", "disease", "the bends"} == spared


def test_the_unliving_neither_bleed_out_nor_mend():
    game = Evening("Construct").hit("damage", 1, 2, 2, **FELLING).wait(days=30)
    assert (game.wounds, game.states) == (3, {"incapacitated"})


def test_encumbered_is_a_toggle():
    game = Evening().tap("Encumbered")
    assert (game.hit("climb", 4).modifier(), game.tap("Drop the load").hit("climb", 4).modifier()) == (-2, 0)
