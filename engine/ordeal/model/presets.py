"""A ready-made scene, such as a blizzard."""

from dataclasses import dataclass

from ordeal.model.facts import Scene, merged
from ordeal.model.fields import Patch
from ordeal.model.team import Routine


@dataclass(frozen=True, slots=True)
class Preset:
    """It sets the facts that it names, and leaves the rest."""

    name: str
    icon: str
    changes: Patch
    routine: Routine
    leaves: Patch = ()  # another preset's facts, which go back to the usual if they hold: a desert isn't on the pass
    until_camp: bool = False  # its weather and its hours are today's only

    def changes_from(self, scene: Scene) -> Patch:
        """Return the facts that choosing it sets in that scene."""
        left = ((name, getattr(type(scene), name)) for name, value in self.leaves if getattr(scene, name) == value)
        return merged(tuple(left), self.changes)

    def is_in(self, scene: Scene) -> bool:
        return all(getattr(scene, name) == value for name, value in self.changes_from(scene))
