"""A changed copy of a frozen value, for the few lines that a long jump or a forecast runs most."""

from typing import Self


class QuickCopy:
    """A base that adds `but`, for a dataclass without slots or cached properties."""

    def but(self, **changes: object) -> Self:
        """Return a copy with these changes, as `dataclasses.replace` does, but unchecked and ten times as fast."""
        copy = object.__new__(type(self))
        copy.__dict__.update(self.__dict__, **changes)
        return copy
