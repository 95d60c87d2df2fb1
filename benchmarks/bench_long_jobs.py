"""A year for a full table whose rolls never coincide, and the export of a long journal."""

import json
from collections.abc import Iterator
from statistics import median

from playwright.sync_api import Page

from benchmarks.harness import Bench, Figure, wait_until_idle
from benchmarks.table import ENTRIES, do, lengthen_journal, post, seat_sample
from ordeal.formats.codec import codec
from ordeal.game import Game
from ordeal.model.world import MAX_CARDS
from ordeal.play.apply import MAX_ROLLS
from ordeal_web.storage.entry import Entry

EXPORT_LIMIT_MS = 5000
YEAR = {"do": "pass_time", "days": 365, "halt": True}


def measure(bench: Bench) -> Iterator[Figure]:
    few, many = (year(bench, cards) for cards in (MAX_CARDS // 5, MAX_CARDS))
    name = f"{MAX_ROLLS:,} rolls that fall a minute apart, {MAX_CARDS} cards against {MAX_CARDS // 5}"
    yield Figure(name, many[0], "ms", few[0], 1.5 * few[0], "×1.5")
    yield bench.against_baseline("Undoing that", many[1], divisor=10)

    with bench.new_profile() as page:
        seat_sample(bench, page)
        lengthen_journal(page, list(played_entries()))
        bench.visit(page)
        wait_until_idle(page)
        export = median(post(page, "journal.export") for _ in range(bench.runs))
    yield Figure(f"Exporting a journal of {ENTRIES:,} different entries", export, "ms", None, EXPORT_LIMIT_MS, "5 s")


def year(bench: Bench, cards: int) -> tuple[float, float]:
    """Return the time to reach the limit on rolls, and to undo that. Nobody goes down, so nothing else halts it."""
    with bench.new_profile() as page:
        bench.visit(page)
        post(page, "start.sample savage")
        seat_walkers(page, cards)
        wait_until_idle(page)
        jump = do(page, YEAR)
        assert f"{MAX_ROLLS:,} rolls" in page.locator(".halt").inner_text()
        undos = []
        for _ in range(bench.runs):
            undos.append(post(page, "commands.undo"))
            post(page, "commands.redo")
        return jump, median(undos)


def seat_walkers(page: Page, cards: int) -> None:
    for name in page.locator("[data-card]").evaluate_all("cards => cards.map(card => card.dataset.card)"):
        do(page, {"do": "remove_character", "who": name})
    do(page, {"do": "end_journey"})
    do(page, {"do": "stop_supplies"})
    do(page, {"do": "set_scene", "temperature_f": 60, "routine": {"follow": False}})
    for number in range(cards):
        name = f"Walker {number}"
        do(page, {"do": "add_character", "name": name, "traits": {"vigor": "d12+9"}, "bennies": 0})
        # A Critical Failure costs a level, which lifts within the hour.
        do(page, {"do": "hazard", "hazard": "on_the_clock", "who": [name], "recovery": "time"})
        do(page, {"do": "pass_time", "minutes": 1})


def played_entries() -> Iterator[str]:
    """Yield the entries of six different characters who really roll, in changing cold, and warm up in between."""
    party = [{"name": f"Walker {n}", "traits": {"vigor": f"d{4 + 2 * (n % 5)}"}, "bennies": n % 3} for n in range(6)]
    game, writer = Game("savage", party, seed=1), codec("savage")
    for number in range(ENTRIES):
        if number % 2 == 0:
            game.do("set_scene", temperature_f=(20, -10)[number // 2 % 2])
            for member in game.campaign.world.members:
                if len(member.character.fatigue) > number // 2 % 2:
                    game.do("set_fatigue", who=member.name, count=0)
        clock = game.campaign.world.clock
        game.do("pass_time", hours=4)
        yield json.dumps(writer.write(Entry("Pass 4 h", clock, game.events)), separators=(",", ":"))
        for member in game.campaign.world.members:
            if member.character.is_spent:
                game.do("set_fatigue", who=member.name, count=0)
