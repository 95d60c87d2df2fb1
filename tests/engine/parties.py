"""The sample parties, in fixed weather and on no journey, for tests of what doesn't depend on one."""

from ordeal.commands.party import AddCharacter
from ordeal.commands.scene import SetScene
from ordeal.commands.settings import SetHouseRules
from ordeal.model.facts import patch
from ordeal.rulesets.chimera import scene as chimera
from ordeal.rulesets.chimera.commands import SetFatigue, SetWounds
from ordeal.rulesets.chimera.sample import SAMPLE as CHIMERA
from ordeal.rulesets.savage import scene as savage
from ordeal.rulesets.savage.sample import SAMPLE as SAVAGE

IN_FIXED_WEATHER = {
    "savage": (
        *(each for each in SAVAGE if isinstance(each, AddCharacter | SetHouseRules)),
        SetScene(changes=patch(climate="mountains")),
        SetScene.from_preset(savage.BLIZZARD, savage.Scene()),
    ),
    "chimera": (
        *(each for each in CHIMERA if isinstance(each, AddCharacter | SetWounds | SetFatigue)),
        SetScene(changes=patch(climate="forest")),
        SetScene.from_preset(chimera.HARD_TRAIL, chimera.Scene()),
        SetScene.from_preset(chimera.FORCED_MARCH, chimera.Scene()),
    ),
}
