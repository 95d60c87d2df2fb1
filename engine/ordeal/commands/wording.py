"""A form's words, where they depend on what its command is filled in with."""

from typing import NamedTuple

from ordeal.model.world import AnyWorld


class Wording(NamedTuple):
    title: str
    verb: str
    note: str


class OwnWording:
    """A base for a command whose form's words vary. The class's own serve while its values can't be read."""

    def wording(self, world: AnyWorld) -> Wording:
        """Return the words for a form that opens with these values."""
        raise NotImplementedError
