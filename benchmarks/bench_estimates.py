"""Plans too large to work out exactly: twelve different characters for 90 days, on fire or with a Chimera disease."""

from collections.abc import Callable, Iterator
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import Bench, Figure
from benchmarks.previews import longest_slice, times_until
from benchmarks.table import do, seat_sample

CARDS = 12
PLAN = "prep.show"
ENDLESS = {"do": "set_out", "legs": [{"miles": 10_000}]}  # of which a forecast covers 90 days
FORCED_MARCH_DAILY = {
    "strain": "march",
    "strain_hours": 2,
    "temperature_f": 60,
    "routine": {"follow": True, "hours": 14},
}
# The first estimate, and the one from 25 runs, which is within 20 points.
STAGES = ("[data-forecast]", "[data-forecast]:is([data-runs='25'], [data-runs='0'])")


def measure(bench: Bench) -> Iterator[Figure]:
    for name, rules, afflict in (
        ("on fire in a blizzard", "savage", set_alight),
        ("with Chimera's influenza, on a forced march", "chimera", infecting("Influenza (RR: TN 16, Fatigue 2)")),
        ("with a disease of d4 damage, on a forced march", "chimera", infecting("Plague (RR: TN 14, Dmg 1d4)", 2)),
    ):
        runs = []
        for _ in range(bench.runs):
            bench.time_empty_page()
            with bench.new_profile() as page:
                seat_sample(bench, page, rules)
                do(page, {"do": "set_preferences", "dice": "table"})
                do(page, ENDLESS)
                afflict(page)
                runs.append((*times_until(page, PLAN, *STAGES), longest_slice(page)))
                assert page.locator("[data-outlook] svg").count() == CARDS
        first, sharper, wait = map(median, zip(*runs, strict=True))
        yield bench.against_baseline(f"First estimate: {CARDS} characters, 90 days, {name}", first, divisor=1)
        yield Figure("  until it is within 20 points", sharper, "ms")
        yield bench.against_baseline("  the longest that a tap could wait meanwhile", wait, divisor=50)


def set_alight(page: Page) -> None:
    do(page, {"do": "set_scene", "temperature_f": -10, "night_f": -25})
    do(page, {"do": "stop_supplies"})
    for number in range(page.locator("[data-card]").count(), CARDS):
        traits = {"vigor": f"d{4 + 2 * (number % 5)}", "spirit": f"d{4 + 2 * (number % 3)}"}
        do(page, {"do": "add_character", "name": f"Walker {number}", "traits": traits})
    strike(page, {"hazard": "fire", "dice": 1, "flammability": "engulfed"}, 1)


def infecting(notation: str, *damage: int) -> Callable[[Page], None]:
    def infect(page: Page) -> None:
        do(page, {"do": "set_scene", **FORCED_MARCH_DAILY})
        for number in range(page.locator("[data-card]").count(), CARDS):
            abilities = {"athletics": 2 + number % 4, "first_aid": number % 3}
            do(page, {"do": "add_character", "name": f"Walker {number}", "abilities": abilities})
        strike(page, {"hazard": "disease", "notation": notation}, 4, *damage)

    return infect


def strike(page: Page, hazard: dict[str, object], *replies: int) -> None:
    """Spring a hazard on everyone, who each give these answers."""
    names = [card.get_attribute("data-card") for card in page.locator("[data-card]").all()]
    do(page, {"do": "hazard", "who": names, **hazard})
    for name in names:
        for reply in replies:
            do(page, {"do": "answer", "who": name, "reply": str(reply)})
    assert not page.locator("dialog[open]").count()
