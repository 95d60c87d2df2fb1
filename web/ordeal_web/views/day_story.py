"""A day on the road, in two or three sentences to read aloud. It holds no secret and no dice."""

from collections.abc import Iterable

from ordeal.basics.durations import DAY
from ordeal.basics.grammar import Subject, series, subject
from ordeal.basics.numerals import capitalised
from ordeal.model.events import Event
from ordeal.model.ruleset import rules_of
from ordeal.model.summary import Gravity, number, tallied
from ordeal_web.views.formatter import Formatter
from ordeal_web.views.story import clauses

MARCHED = "marched"
MOST_CLAUSES = 3  # in a sentence
FINDS = ("foraged",)  # of characters' news, what is worth telling
NEWS = ("reached", "ran_out", "resupplied")  # and of the party's

_WARMTHS = ((0, "a bitter"), (32, "a freezing"), (50, "a cold"), (75, "a mild"), (91, "a warm"), (106, "a hot"))
_SKIES = {
    "clear": ("clear skies", "the sun shines"),
    "cloudy": ("low cloud", "the sky stays grey"),
    "fog": ("fog", "fog hangs low"),
    "rain": ("rain", "the rain keeps on"),
    "snow": ("snow", "snow falls"),
    "storm": ("storms", "a storm rages"),
}
_GROUNDS = {
    "temperate": "over open country",
    "forest": "through the forest",
    "hills": "over the hills",
    "mountains": "through the mountains",
    "arctic": "over the ice",
    "desert": "across the desert",
    "jungle": "through the jungle",
    "swamp": "through the swamp",
    "coast": "along the coast",
    "water": "over the water",
    "urban": "through the streets",
    "underground": "underground",
}
_GAINING = ("makes", "covers", "travels")
_HOURS = {1: "an hour", 2: "two hours", 3: "three hours", 4: "four hours", 5: "five hours", 6: "six hours"}
# None says that all is well, which a secret might belie.
_CLOSINGS = (
    "They settle in for the night.",
    "The light goes, and the watches are set.",
    "Then the dark comes down.",
    "So ends another day on the way.",
)


def day_story(fmt: Formatter, events: Iterable[Event]) -> list[str]:
    """Return the sentences for one day's events, or none if no day's march ended among them."""
    rules, known = rules_of(fmt.world), set[str]()
    hidden = {each.id for each in fmt.world.members if each.hidden}
    public = [each for each in events if rules.is_public(each, known) and each.member not in hidden]
    marches = {each.facts.get("team"): each for each in public if each.kind == MARCHED}
    if not marches:
        return []
    last = [*marches.values()][-1]
    theirs = [each for each in public if each.member]
    weighty = (each for each in theirs if rules.gravity(each) != Gravity.NEWS)
    suffered = clauses(fmt, tallied((), weighty, rules.sum_up))
    found = clauses(fmt, tallied((), (each for each in theirs if each.kind in FINDS), rules.sum_up))
    news = [_in_passing(fmt.sentence(each)) for each in public if each.kind in NEWS]
    rest = [_sentence(suffered), _sentence([*dict.fromkeys(news), *found])]
    closing = "They are there." if last.facts.get("arrived") else _CLOSINGS[last.at // DAY % len(_CLOSINGS)]
    is_one_leg = all(each.kind != "reached" for each in public)
    opening = _sentence([_march(fmt, each, is_one_leg=is_one_leg) for each in marches.values()])
    return [opening, *(list(filter(None, rest)) or [closing])]


def _sentence(parts: list[str]) -> str:
    return capitalised("; ".join(parts[:MOST_CLAUSES])) + "." if parts else ""


def _in_passing(sentence: str) -> str:
    """Return one of our own sentences about the party, as a clause."""
    return sentence[:1].lower() + sentence[1:]


def _march(fmt: Formatter, march: Event, *, is_one_leg: bool) -> str:
    """Return the weather and the ground gained, in an order and in words that go round with the days."""
    turn, facts = march.at // DAY, march.facts
    ground = _GROUNDS.get(str(facts.get("terrain")), "") if is_one_leg else ""
    who = subject(str(facts["team"]), is_group=True) if facts.get("team") else Subject("the party")
    deed = f"{who} {who.agreeing(_deed(fmt, march, _GAINING[turn // 2 % len(_GAINING)], ground))}"
    if not (sky := _SKIES.get(str(facts.get("sky")))):
        return deed
    day = next((words for below, words in _WARMTHS if number(march, "day_f") < below), "a blistering")
    return (
        f"it is {day} day of {sky[0]}, and {deed}",
        f"{sky[1]} on {day} day, and {deed}",
        f"on {day} day of {sky[0]}, {deed}",
    )[turn % 3]


def _deed(fmt: Formatter, march: Event, gaining: str, ground: str) -> str:
    facts, tenths, lost = march.facts, number(march, "tenths"), number(march, "lost_hours")
    if not tenths and not facts.get("arrived"):
        if lost:
            return "wanders all day, lost"
        if not number(march, "camped"):
            return "gets no further"
        return "sits it out in camp" if facts.get("sky") == "storm" else "stays in camp"
    ground = "to the journey's end" if facts.get("arrived") else ground
    how = (
        lost and f"losing the way for {_HOURS.get(lost, f'{lost} hours')}",
        facts.get("carried") and "slowed by the carrying",
        facts.get("pushed") and "pushing on into the evening",
    )
    manner = series([str(each) for each in how if each])
    return f"{gaining} {fmt.spoken_distance(tenths / 10)} {ground}".strip() + (f", {manner}" if manner else "")
