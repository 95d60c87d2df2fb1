"""A story tells those who fared alike together, the gravest first."""

import pytest

from ordeal.basics.durations import DAY, HOUR
from ordeal.game import Game
from ordeal.model.events import Event, Rolled
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import tallied
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.story import story
from tests.app.moves import answer, journal

PARTY = ("Ada", "Bo", "Cy", "Di", "Ed", "Flo", "Gil", "Hal")


def event(who, kind, hour=12, **facts):
    return Event(kind, hour * HOUR, who, PARTY.index(who) + 1, facts)


def rolls(names, *, passed):
    return [Event("roll", 0, who, PARTY.index(who) + 1, roll=Rolled("Cold", "d6", passed=passed)) for who in names]


def tired(who, level, hour=12, cause="cold"):
    return [*rolls([who], passed=False), event(who, "fatigue", hour, level=level, cause=cause)]


@pytest.fixture
def told(app):
    def tell(*events, size=5, rules="savage", now=None):
        world = Game(rules, [{"name": name} for name in PARTY[:size]]).campaign.world
        whole, in_steps = tallied((), events, rules_of(world).sum_up), ()
        for each in events:
            in_steps = tallied(in_steps, [each], rules_of(world).sum_up)
        first, second = (story(Formatter(world, app._jinja), each, more="More.", now=now) for each in (whole, in_steps))
        assert first == second, "The table's answers, one at a time, must come to the same story."
        return " ".join(first)

    return tell


COLD_DAY = (*tired("Ada", 1), *tired("Bo", 1), *tired("Cy", 1), *tired("Bo", 2, 16), *tired("Cy", 2, 16))


def test_those_who_fared_alike_are_told_together_and_the_gravest_first(told):
    line = told(*COLD_DAY, *rolls(["Di", "Ed"], passed=True))
    assert line == "Bo and Cy are Exhausted by the cold, and Ada is Fatigued. The rest pass every roll."


def test_the_rest_means_all_the_others_in_the_party(told):
    assert told(*COLD_DAY, *rolls(["Di", "Ed"], passed=True), size=6).endswith(" Di and Ed pass every roll.")


@pytest.mark.parametrize(
    ("now", "when"),
    [(DAY + 8 * HOUR, "By morning"), (23 * HOUR, "By 22:00"), (None, "By 22:00"), (3 * DAY, "By the end of Day 1")],
)
def test_a_recovery_is_told_after_the_worst_of_it(told, now, when):
    lifts = [event(who, "lifted", 22, level=0, cause="cold") for who in ("Ada", "Bo", "Cy")]
    assert told(*COLD_DAY, *lifts, now=now).endswith(f"Ada is Fatigued. {when} all three have recovered.")


def test_someone_who_recovers_and_tires_again_is_not_said_to_have_recovered(told):
    line = told(*tired("Ada", 2), event("Ada", "lifted", 14, level=0, cause="cold"), *tired("Ada", 1, 16))
    assert line == "Ada is Exhausted by the cold. By 16:00 Ada is back to Fatigued."


def test_each_cause_is_named_where_there_are_several(told):
    line = told(*tired("Ada", 1), *tired("Bo", 2, cause="altitude"))
    assert line == "Bo is Exhausted by the thin air, and Ada is Fatigued by the cold."


def test_the_wounded_are_not_simply_said_to_have_recovered(told):
    line = told(event("Ada", "wounds", count=1), *tired("Ada", 1), event("Ada", "lifted", 14, level=0, cause="cold"))
    assert line.endswith("Ada has recovered from the cold.")


def test_a_death_clock_that_has_stopped_is_left_out(told):
    dying = (*tired("Ada", 3), event("Ada", "death_clock", cause="cold", seconds=8 * HOUR))
    assert told(*dying) == "Ada is Incapacitated by the cold and will die in 8 hours."
    assert "die" not in told(*dying, event("Ada", "lifted", 14, level=2, cause="cold"))


@pytest.mark.parametrize(("left", "line"), [(1, "Ada takes 1 Wound after Soaking 2."), (0, "Ada Soaks 2 Wounds.")])
def test_a_soak_says_what_it_left(told, left, line):
    assert told(event("Ada", "soaked", count=2), *[event("Ada", "wounds", count=left)] * left) == line


@pytest.mark.parametrize(
    ("count", "who"),
    [
        (4, "Ada, Bo, Cy and Di fail"),
        (5, "Ada, Bo, Cy and 2 others fail"),
        (7, "Everyone but Hal fails"),
        (8, "Everyone fails"),
    ],
)
def test_a_crowd_is_not_named_in_full(told, count, who):
    assert told(*rolls(PARTY[:count], passed=False), size=8) == f"{who}."


def test_a_long_story_keeps_the_gravest_and_says_that_there_is_more(told):
    hurts = [
        each
        for count, who in enumerate(PARTY, 1)
        for each in (event(who, "wounds", count=count), event(who, "marked", mark=who))
    ]
    line = told(*hurts, event("Hal", "died", cause="wounds"), size=8)
    assert line.startswith("Hal dies of their Wounds. ") and line.endswith(". More.") and line.count(".") == 7


def test_chimeras_wounds_from_one_cause_add_up(told):
    wounds = [event("Ada", "wound", severity=2, cause="Acid", total=total, limit=9) for total in (2, 4)]
    assert told(*wounds, rules="chimera") == "Ada takes 2 wounds (4 severity in all) from Acid."


def test_a_group_is_plural_in_the_line_and_the_journal_even_once_it_has_gone(table):
    table.do("add_character", name="Guard", heads=6, bennies=0)
    table.do("set_preferences", dice="table", table_rolls_extras=True)
    table.do("hazard", hazard="fall", who=["Guard"])
    answer(table, "Guard", "Shaken")
    assert table.text(".latest .story") == "The guards are Shaken."
    table.do("remove_character", who="Guard")
    assert "The guards are Shaken" in journal(table)


def test_a_group_is_plural_in_a_journal_that_didnt_record_it(sample):
    sample.do("add_character", name="Mules", heads=3)
    sample.do("set_fatigue", who="Mules", count=1, cause="thirst")
    sample.records.update({key: text.replace(',"is_group":true', "") for key, text in sample.records.items()})
    assert "The mules are Fatigued by thirst" in journal(sample)
