"""Undo and redo, as a position among a campaign's numbered states. The caller stores the states."""

from dataclasses import dataclass

from ordeal.refusal import Refused

UNDO_DEPTH = 200


@dataclass(frozen=True, slots=True)
class History:
    """The present position, and the furthest that undo and redo can reach."""

    position: int = 0
    oldest: int = 0
    newest: int = 0

    @property
    def can_undo(self) -> bool:
        return self.position > self.oldest

    @property
    def can_redo(self) -> bool:
        return self.position < self.newest

    def advanced(self) -> "History":
        """Return the history after a new command, which ends any redo."""
        position = self.position + 1
        return History(position, max(self.oldest, position - UNDO_DEPTH), position)

    def undone(self) -> "History":
        if not self.can_undo:
            raise Refused("There is nothing to undo.")
        return History(self.position - 1, self.oldest, self.newest)

    def redone(self) -> "History":
        if not self.can_redo:
            raise Refused("There is nothing to redo.")
        return History(self.position + 1, self.oldest, self.newest)
