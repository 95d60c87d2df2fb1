"""A changed copy of a frozen value, for the few lines that a long jump or a forecast runs most."""

from typing import Self


class QuickCopy:
    """For a dataclass without slots or cached properties."""

    def but(self, **changes: object) -> Self:
        """As `dataclasses.replace`, unchecked and ten times as fast."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        return copy
