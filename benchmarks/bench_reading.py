"""Reading is linear: ten times the paste takes at most twelve times as long. Timed in CPython, without the page."""

import json
from collections.abc import Callable, Iterator
from dataclasses import replace
from statistics import median
from timeit import Timer

from jinja2 import Environment, FileSystemLoader

from benchmarks.harness import Bench, Figure
from ordeal.basics.work import Work, finished
from ordeal.formats import packs
from ordeal.model.ruleset import rule_set
from ordeal.rulesets.savage.importing import read_characters
from ordeal_web.screens.backups import backup_file
from ordeal_web.views.render import environment
from sitebuild.tools import ROOT

MOST_GROWTH = 12
PAIRS_A_RUN = 5
SAMPLE_SECONDS = 0.03
FROZEN = ROOT / "tests" / "app" / "saves" / "format-1.json"
STAT_BLOCK = """Reed Stalker {}
Attributes: Agility d8, Smarts d4, Spirit d6, Strength d8, Vigor d10
Skills: Athletics d8, Fighting d6, Notice d8+2, Stealth d10, Survival d6
Pace: 6; Parry: 5; Toughness: 9 (2)
Edges: Alertness, Woodsman

"""
UNCLOSED = '[b][img][[a {{a| {|\n<a == a = "b, --\n| Agility | Vigor\n- name: a\n[/'
TRAP = """Spiked Pit {}
Type: Mechanical; Notice Check: Yes, at –2; Thievery Check: Yes
Effect: Victims Evade or fall 20 feet onto spikes for 2d6 damage, which carry mild poison (Vigor at –2).

"""


def stat_blocks(count: int) -> str:
    return "".join(map(STAT_BLOCK.format, range(count)))


def actors(count: int) -> str:
    attributes = {name: {"die": {"sides": 8}} for name in ("agility", "smarts", "spirit", "strength", "vigor")}
    items = [{"type": "skill", "name": f"Craft {number}", "system": {"die": {"sides": 6}}} for number in range(30)]
    actor = {"type": "character", "system": {"attributes": attributes}, "items": items}
    return json.dumps([{"name": f"Scout {number}", **actor} for number in range(count)])


def notation(count: int) -> str:
    return "".join(f"Burn: Ember {number} (RR: TN 14, Dmg 2d4)\n" for number in range(count))


def markup(count: int) -> str:
    return STAT_BLOCK.format(1) + UNCLOSED * count


def traps(count: int) -> str:
    return "".join(map(TRAP.format, range(count)))


def pack(count: int) -> str:
    first = packs.built_in("chimera")[0]
    return packs.dump(packs.Pack("chimera", tuple(replace(first, name=f"Ember {each}") for each in range(count))))


def backup(count: int) -> str:
    """The frozen backup's campaigns, so many times over."""
    records = {key: text for key, text in json.loads(FROZEN.read_text())["records"].items() if "library" not in key}
    ids = [key.removeprefix("head/") for key in records if key.startswith("head/")]
    copies = {
        key.replace(old, f"{old}{number}"): text.replace(old, f"{old}{number}")
        for number in range(count)
        for old in ids
        for key, text in records.items()
        if old in key
    }
    return json.dumps({backup_file.MARK: backup_file.FORMAT, "records": copies})


def read_backup(text: str, jinja: Environment) -> object:
    pages = iter([text])

    def next_page() -> Work[str]:
        yield 0
        return next(pages, "")

    return finished(backup_file.load(next_page, jinja))


def measure(bench: Bench) -> Iterator[Figure]:
    return figures(bench.runs)


def figures(runs: int) -> Iterator[Figure]:
    jinja = environment(FileSystemLoader(ROOT / "templates"))
    readers: tuple[tuple[str, Callable[[str], object], Callable[[int], str], int], ...] = (
        ("stat blocks", read_characters, stat_blocks, 6),
        ("Foundry actors", read_characters, actors, 6),
        ("runs of unclosed markup", read_characters, markup, 1000),
        ("Savage traps", rule_set("savage").read_hazards, traps, 6),
        ("hazards in Chimera's notation", rule_set("chimera").read_hazards, notation, 50),
        ("hazards in a pack", packs.load, pack, 50),
        ("copies of a backup", lambda text: read_backup(text, jinja), backup, 1),
    )
    for name, read, paste, count in readers:
        small, large = _timed(read, paste(count), paste(10 * count), runs * PAIRS_A_RUN)
        label = f"Reading {10 * count} {name}, against {count}"
        yield Figure(label, large, "ms", small, MOST_GROWTH * small, f"×{MOST_GROWTH}")


def _timed(read: Callable[[str], object], small: str, large: str, pairs: int) -> tuple[float, float]:
    """Median milliseconds for each. They take turns, for as long as each other, so that both meet the same load."""
    short, long = Timer(lambda: read(small)), Timer(lambda: read(large))
    repeats = 1 + int(SAMPLE_SECONDS / min(long.repeat(2, 1)))
    times = [(short.timeit(10 * repeats) / 10, long.timeit(repeats)) for _ in range(pairs)]
    return 1000 * median(each[0] for each in times) / repeats, 1000 * median(each[1] for each in times) / repeats
