"""An entry of the journal."""

from dataclasses import dataclass

from ordeal.model.events import Event


@dataclass(frozen=True, slots=True)
class Entry:
    """What one command, or one answer to it, did."""

    label: str
    clock: int
    events: tuple[Event, ...] = ()
    began: str = ""  # for an answer: the command that asked
    retracted: int = 0  # how many events at the end of the entry before no longer stand
