"""Game time, which is always whole seconds."""

from ordeal.basics.numerals import counted

MINUTE = 60
HOUR = 60 * MINUTE
DAY = 24 * HOUR
YEAR = 366 * DAY
_SHORT = {"hour": "h", "minute": "min"}


def span(seconds: int, round_length: int) -> str:
    """Return a length of time in words. Short ones are counted in rounds.

    >>> [span(seconds, 6) for seconds in (18, 600, 4800, 2 * DAY + HOUR)]
    ['3 rounds', '10 min', '1 h 20', '2 days 1 h']
    """
    match parts := _in_units(seconds, round_length):
        case [(hours, "hour"), (minutes, "minute")]:
            return f"{hours} h {minutes:02}"
    return " ".join(f"{count} {_SHORT[unit]}" if unit in _SHORT else counted(count, unit) for count, unit in parts)


def soonest(*times: int | None) -> int | None:
    """Return the least of these waits, where None is never."""
    return min((time for time in times if time is not None), default=None)


def spoken_span(seconds: int, round_length: int) -> str:
    """Return what `span` does, with its units spelt out.

    >>> [spoken_span(seconds, 6) for seconds in (18, 600, 3900, 2 * DAY + HOUR)]
    ['3 rounds', '10 minutes', '1 hour 5 minutes', '2 days 1 hour']
    """
    return " ".join(counted(count, unit) for count, unit in _in_units(seconds, round_length))


def _in_units(seconds: int, round_length: int) -> list[tuple[int, str]]:
    """Return a length of time in its one or two largest units."""
    if seconds < 2 * MINUTE and seconds != MINUTE:
        return [(seconds // round_length, "round")]
    rounds = seconds % MINUTE // round_length if seconds < 15 * MINUTE else 0
    counts = (seconds // DAY, seconds % DAY // HOUR, seconds % HOUR // MINUTE, rounds)
    return [each for each in zip(counts, ("day", "hour", "minute", "round"), strict=True) if each[0]][:2]


def time_of_day(clock: int) -> str:
    """Return the time as a 24-hour clock shows it, with seconds only if there are any."""
    hours, minutes, seconds = clock % DAY // HOUR, clock % HOUR // MINUTE, clock % MINUTE
    return f"{hours:02}:{minutes:02}" + (f":{seconds:02}" if seconds else "")


def day_of(clock: int) -> str:
    """Return the day in words. The first is "Day 1"."""
    return f"Day {clock // DAY + 1}"


def moment(clock: int) -> str:
    """Return the day and the time of day, in words.

    >>> moment(DAY + 14 * HOUR)
    'Day 2, 14:00'
    """
    return f"{day_of(clock)}, {time_of_day(clock)}"


def until_hour(clock: int, hour: int) -> int:
    """Return the seconds until the clock next shows this hour: a whole day if it does now."""
    return (hour * HOUR - clock - 1) % DAY + 1
