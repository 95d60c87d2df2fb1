"""What strikes one character: a hazard or a trap's effects, with or without Evasion."""

from dataclasses import dataclass
from typing import TYPE_CHECKING

from ordeal.model.command import Hazard

if TYPE_CHECKING:
    from ordeal.rulesets.savage.character.hero import Hero, Table


@dataclass(frozen=True, slots=True)
class Blow:
    label: str
    effects: tuple[Hazard, ...]
    evasion: int | None = None  # the GM's modifier, if they may Evade it
    is_noticed_trap: bool = False

    def strike(self, character: "Hero", table: "Table") -> "Hero":
        # A character holds the blows that they are owed, so this module comes before the rules that need a character.
        from ordeal.rulesets.savage.harm.states import evade

        if self.evasion is not None:
            character, is_clear = evade(character, table, self.evasion, is_noticed_trap=self.is_noticed_trap)
            if is_clear:
                return character
        for effect in self.effects:
            character = effect.strike(character, table)
        return character
