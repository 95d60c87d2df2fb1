"""A character's chance of each level over time, as the shapes of a stacked chart and the rows of a table."""

from collections.abc import Generator
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from ordeal.basics.durations import DAY, HOUR, MINUTE

if TYPE_CHECKING:
    from ordeal.forecast.outlook import Outlook
    from ordeal.forecast.steps import Level

WIDTH, HEIGHT = 320, 56
END = 310  # what comes of the last instant shows beyond this
MOST_TICKS = 7
MOST_NAMES = 16  # beside being down
MOST_IN_KEY = 7
_TICKS = (MINUTE, 10 * MINUTE, HOUR, 2 * HOUR, 4 * HOUR, DAY, 2 * DAY, 7 * DAY, 14 * DAY)


@dataclass(slots=True)
class Band:
    name: str
    levels: "list[Level]"
    tone: Literal["fine", "worn", "rare", "down"]
    depth: int = 0  # of a worn band's colour, in percent
    path: str = ""  # of this band and all that are worse, which are drawn over it
    at_end: float = 0


@dataclass(slots=True)
class Chart:
    bands: list[Band]  # mildest first
    ticks: list[tuple[int, int]]  # seconds, and x
    rows: list[tuple[int, list[float]]]  # seconds, and each band's chance
    width: int = WIDTH
    height: int = HEIGHT

    @property
    def key(self) -> list[Band]:
        """Where there are many, the first and last few mark the scale, and the likeliest at the end fill it in."""
        ends = (*self.bands[:2], *self.bands[-2:])
        named = sorted(self.bands, key=lambda band: (band not in ends, -band.at_end))[:MOST_IN_KEY]
        return [band for band in self.bands if band in named]


def chart(outlook: "Outlook", seconds: int) -> Generator[None, None, Chart]:
    bands = yield from _bands(outlook)
    columns = {time * END // seconds: levels for time, levels in outlook.course}
    tops = dict.fromkeys(columns, 0.0)
    for band in reversed(bands):
        steps, last = [], HEIGHT
        for x, levels in columns.items():
            tops[x] += _chance(band, levels)
            if (y := round(HEIGHT * (1 - tops[x]))) != last:
                steps.append(f"H{x}V{(last := y)}")
        band.path = f"M0 {HEIGHT}{''.join(steps)}H{WIDTH}V{HEIGHT}Z"
        band.at_end = _chance(band, outlook.course[-1][1])
        yield

    tick = next(each for each in _TICKS if seconds <= each * MOST_TICKS)
    times = [*range(0, seconds, tick), seconds]
    at_times = {time: outlook.levels_at(time) for time in times}
    rows = [(time, [_chance(band, levels) for band in bands]) for time, levels in at_times.items()]
    return Chart(bands, [(time, time * END // seconds) for time in times if not time % tick], rows)


def _chance(band: Band, levels: "dict[Level, float]") -> float:
    return min(1, sum(levels.get(level, 0) for level in band.levels))


def _bands(outlook: "Outlook") -> Generator[None, None, list[Band]]:
    """Return a band for each name. Where there are more than a phone can tell apart, the least likely share one."""
    from ordeal.forecast.steps import DOWN

    peaks: dict[Level, float] = {}
    for _, levels in outlook.course:
        for level, chance in levels.items():
            peaks[level] = max(chance, peaks.get(level, 0))
        yield
    named: dict[str, list[Level]] = {}
    for level in sorted(peaks.keys() - {DOWN}):
        named.setdefault(level.name, []).append(level)
    rare = sorted(named, key=lambda name: -max(peaks[level] for level in named[name]))[MOST_NAMES:]
    others = [level for name in rare for level in named.pop(name)]

    bands = [Band(name, levels, "fine") for name, levels in named.items() if not levels[0].height]
    worn = [(name, levels) for name, levels in named.items() if levels[0].height]
    for rank, (name, alike) in enumerate(worn):
        depth = 100 * rank // (len(worn) - 1) if len(worn) > 1 else 100 * (alike[0].height > 1)
        bands.append(Band(name, alike, "worn", depth))
    if others:
        bands.append(Band("Other", others, "rare"))
    return [*bands, Band(DOWN.name, [DOWN], "down")] if DOWN in peaks else bands
