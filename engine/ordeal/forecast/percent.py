"""A chance in words. This needs no odds library, so any screen can import it."""


def percent(chance: float) -> str:
    """Return a chance as a percentage, which is never 0% or 100% unless it is exactly so.

    >>> [percent(chance) for chance in (0, 0.004, 0.16, 0.996, 1)]
    ['0%', '<1%', '16%', '>99%', '100%']
    """
    if 0 < chance < 0.01:
        return "<1%"
    return ">99%" if 0.99 < chance < 1 else f"{chance:.0%}"
