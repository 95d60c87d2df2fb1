"""A journey as a picture: a column for each day, with its weather, its height and its risk."""

from typing import NamedTuple

from ordeal.forecast.days import Day

LEAST_RISE_FT = 4000  # so that a gentle rise doesn't look like a pass
TOP, BASE = 3, 36  # of the profile, whose drawing is 40 high


class Column(NamedTuple):
    day: Day
    outline: str  # its slice of the profile, as a path 2 wide
    risk: float | None  # that it is the first day on which anyone goes down
    is_worst: bool


def columns(days: list[Day], risks: list[float] | None) -> list[Column]:
    """Return the columns. Each slice meets its neighbours halfway, so that the days can wrap onto more lines."""
    low = min(each.altitude_ft for each in days)
    rise = max(LEAST_RISE_FT, max(each.altitude_ft for each in days) - low)
    heights = [BASE - (BASE - TOP) * (each.altitude_ft - low) / rise for each in days]
    around = zip([heights[0], *heights], heights, [*heights[1:], heights[-1]], strict=False)
    outlines = [f"0 {(before + own) / 2:.1f} 1 {own:.1f} 2 {(own + after) / 2:.1f}" for before, own, after in around]
    worst = risks.index(max(risks)) if risks and max(risks) else None
    return [Column(day, outlines[at], risks[at] if risks else None, at == worst) for at, day in enumerate(days)]
