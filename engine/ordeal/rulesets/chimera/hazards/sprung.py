"""The seven hazards, as a GM or a script gives them."""

from contextlib import suppress
from dataclasses import dataclass, fields, replace
from typing import Annotated, Any, ClassVar, Literal, Self

from ordeal.basics.durations import HOUR, YEAR
from ordeal.commands.pasting import Recastable, kind_wanted
from ordeal.dice.dice import MAX_DICE, Dice
from ordeal.model.command import Hazard
from ordeal.model.fields import DamageText, Number, OneOf, Switch, Text, inputs, key_of
from ordeal.refusal import Refused
from ordeal.rulesets.chimera.character.adventurer import Adventurer, Table
from ordeal.rulesets.chimera.character.threat import (
    ACID,
    BINDING,
    BURN,
    DISEASE,
    FALL,
    FATIGUE,
    HEMLOCK,
    INFLUENZA,
    MAX_FATIGUE,
    MAX_ROUNDS,
    PIT,
    POISON,
    POWER,
    ROUND,
    TRAP,
    Threat,
)
from ordeal.rulesets.chimera.harm.afflictions import expose
from ordeal.rulesets.chimera.harm.fatigue import FATIGUE_TN, SPENT_SEVERITY
from ordeal.rulesets.chimera.house import MAX_TN

FALL_TN = 12
FALL_DIE, SOFT_FALL_DIE = 6, 4
MAX_NOTATION = 600
GmModifier = Annotated[int, Number("Modifier to the roll", -50, 50, more=True)]
FoldedDamage = Annotated[Dice | None, DamageText("Damage", more=True)]
# Each of a threat's terms, with the value that means it wasn't given.
_TERMS: dict[str, Any] = {each.name: each.default for each in fields(Threat) if each.name != "kind"}
_TERMS |= {"name": "", "tn": None}
_OWN_TERMS = {"onset": "an onset", "rounds": "a duration", "ability": "an Ability of its own", "capture": "a capture"}
_KINDS = {kind: kind.title() for kind in (BURN, DISEASE, POISON, POWER, TRAP)}


@dataclass(frozen=True, kw_only=True)
class Resisted(Hazard):
    modifier: GmModifier = 0

    @property
    def threat(self) -> Threat:
        raise NotImplementedError

    @property
    def label(self) -> str:
        return self.threat.name

    def gist(self, metric: bool) -> str:
        from ordeal.rulesets.chimera.hazards.notation import terms

        return f"{self.threat.kind.title()} ({terms(self.threat)})"

    def strike(self, character: Adventurer, table: Table) -> Adventurer:
        return expose(character, self.threat, table, self.modifier)


def _read(notation: str) -> Threat:
    from ordeal.rulesets.chimera.hazards.notation import read_one

    try:
        return read_one(notation)
    except Refused as refusal:
        raise Refused(str(refusal), "notation") from None


@dataclass(frozen=True, kw_only=True)
class Noted(Resisted, Recastable):
    """Given by its notation, or else by separate fields. With neither, it is the sample."""

    kinds = _KINDS
    sample: ClassVar[Threat]

    name: Annotated[str, Text("Name")] = ""
    tn: Annotated[int | None, Number("TN", 1, MAX_TN, required=True, unless="notation")] = None
    damage: Annotated[Dice | None, DamageText("Damage")] = None
    fatigue: Annotated[int, Number("Fatigue", 0, MAX_FATIGUE, more=True)] = 0
    notation: Annotated[
        str, Text("Or its notation", MAX_NOTATION, hint="Such as Acid (RR: TN 16, Dmg 1d8)", more=True)
    ] = ""

    @classmethod
    def from_threat(cls, threat: Threat, blamed: str = "kind") -> Self:
        """With each of its terms in a field of its own. One that has no field is refused at the field `blamed`."""
        for term, words in _OWN_TERMS.items():
            if term not in inputs(cls) and getattr(threat, term) != _TERMS[term]:
                raise Refused(f"{threat.name} has {words}, which a {cls.tag} can't have.", blamed)
        return cls(**{term: getattr(threat, term) for term in _TERMS if term in inputs(cls)})

    @property
    def threat(self) -> Threat:
        given = self._given()
        if self.notation:
            given = self._with_notation(given)
        elif not given.keys() & {"name", "tn", "damage", "fatigue", "rounds", "capture"}:
            return replace(self.sample, **given)
        if "tn" not in given:
            raise Refused(f"Give the {self.tag} a TN.", "tn")
        threat = Threat(self.tag, **{"name": self.title, **given})
        if not threat.has_effect:
            raise Refused(f"Give the {self.tag} an effect, such as damage or Fatigue.", "damage")
        return threat

    @property
    def known_kind(self) -> str:
        return self.tag

    def as_kind(self, kind: str) -> Hazard:
        if kind == self.tag and not self.notation:
            return self
        recast = NOTED[kind].from_threat(self.threat)
        beside_terms = (inputs(type(self)).keys() & inputs(type(recast)).keys()) - {*_TERMS, "notation"}
        return replace(recast, **{name: getattr(self, name) for name in beside_terms})

    def _given(self) -> dict[str, Any]:
        given = {term: value for term, unset in _TERMS.items() if (value := getattr(self, term, unset)) != unset}
        return given | {"ability": key_of(given["ability"])} if "ability" in given else given

    def _with_notation(self, given: dict[str, Any]) -> dict[str, Any]:
        """A form opens filled in with the sample, which the notation replaces. A name of the GM's own stands.

        Any other difference is a conflict.
        """
        threat = _read(self.notation)
        if threat.kind not in ("", self.tag):
            raise Refused(f"The notation is for a {threat.kind}, and this is a {self.tag}.", "notation")
        noted, sample = self.from_threat(threat, "notation")._given(), self.from_threat(self.sample)._given()
        name = given.pop("name", "")
        if name and name != self.sample.name:
            noted["name"] = name
        if name and sample.items() <= {**given, "name": self.sample.name}.items():
            given = {term: value for term, value in given.items() if term not in sample}
        for term in given:
            if noted.get(term, given[term]) != given[term]:
                label = inputs(type(self))[term][0].label
                raise Refused(f"“{label}” and the notation disagree. Empty one of them.", term)
        return given | noted


@dataclass(frozen=True, kw_only=True)
class Burn(Noted):
    tag = BURN
    title = "Burn"
    icon = "flame"
    keywords = "fire flame acid frost lightning electricity lava steam"
    sample = ACID
    note = (
        "Athletics halves it. If every die shows its top face, each exposed item makes a Gear Check. "
        "Ruling: armour counts."
    )


@dataclass(frozen=True, kw_only=True)
class Disease(Noted):
    tag = DISEASE
    title = "Disease"
    icon = "thermometer"
    keywords = "sick sickness illness plague fever infection influenza"
    sample = INFLUENZA
    note = (
        "First Aid halves it, and a Critical Failure doubles it. The sick roll again each week until nothing is left. "
        "Rest doesn't lift its Fatigue."
    )

    damage: FoldedDamage = None
    fatigue: Annotated[int, Number("Fatigue", 0, MAX_FATIGUE)] = 0


@dataclass(frozen=True, kw_only=True)
class Poison(Noted):
    tag = POISON
    title = "Poison"
    icon = "flask-conical"
    keywords = "venom toxin toxic gas drug bite sting snake hemlock lethal deadly"
    sample = HEMLOCK
    note = (
        "First Aid halves it, and armour is no help. Ruling: the roll is made now, and the effect waits for the onset."
    )

    onset: Annotated[
        int | None, Number("Onset", 0, MAX_ROUNDS, "rounds", hint="If empty, the victim's level.", more=True)
    ] = None


@dataclass(frozen=True, kw_only=True)
class Power(Noted):
    tag = POWER
    title = "Power"
    icon = "sparkles"
    keywords = "spell magic curse haunt ghost fear binding"
    sample = BINDING
    note = "The Ability that the power names halves its damage or duration. A willing target doesn't roll."

    damage: FoldedDamage = None
    rounds: Annotated[int, Number("Duration", 0, MAX_ROUNDS, "rounds")] = 0
    ability: Annotated[str, Text("Resisted with", hint="Any Ability. If empty, Athletics.", more=True)] = ""
    willing: Annotated[bool, Switch("A willing target", more=True)] = False

    def strike(self, character: Adventurer, table: Table) -> Adventurer:
        return expose(character, self.threat, table, self.modifier, willing=self.willing)


@dataclass(frozen=True, kw_only=True)
class Trap(Noted):
    tag = TRAP
    title = "Trap"
    icon = "triangle-alert"
    keywords = "pit snare net spikes capture"
    sample = PIT
    note = "Athletics halves it. Ruling: armour counts, and a success escapes capture."

    capture: Annotated[bool, Switch("It captures", hint="Held until you free them.", more=True)] = False


@dataclass(frozen=True, kw_only=True)
class Fall(Resisted):
    tag = FALL
    title = "Fall"
    icon = "arrow-down-to-line"
    keywords = "drop cliff height jump climb thrown fell"
    note = f"A d{FALL_DIE} for each full inch, or a d{SOFT_FALL_DIE} if softened. Athletics at TN {FALL_TN} halves it."

    inches: Annotated[float, Number("Fallen or thrown", 0, MAX_DICE, "inches", whole=False)] = 2
    softened: Annotated[bool, Switch("A softened landing")] = False
    name: Annotated[str, Text("Name", more=True)] = ""

    @property
    def threat(self) -> Threat:
        dice = Dice(int(self.inches), SOFT_FALL_DIE if self.softened else FALL_DIE) if self.inches >= 1 else None
        return Threat(FALL, self.name or self.title, FALL_TN, dice)


@dataclass(frozen=True, kw_only=True)
class Fatigue(Resisted):
    tag = FATIGUE
    title = "Fatigue"
    icon = "battery-low"
    keywords = "tired exhaustion exertion cold heat hunger thirst swim drown"
    note = (
        f"Athletics at TN {FATIGUE_TN}, or 1 more Fatigue Penalty. "
        f"Ruling: once that is over the Wound Limit, a failure is a severity {SPENT_SEVERITY} wound instead."
    )

    name: Annotated[str, Text("From what", hint="Such as rowing, or the cold.")] = ""
    every_hours: Annotated[
        float | None,
        Number("Roll every", 0, YEAR // HOUR, "hours", whole=False, hint="Until they leave it. If empty, once, now."),
    ] = None

    @property
    def threat(self) -> Threat:
        rounds = round((self.every_hours or 0) * HOUR / ROUND)
        if self.every_hours is not None and not rounds:
            raise Refused("An interval is a round or more. Leave it empty for one roll now.", "every_hours")
        return Threat(FATIGUE, self.name or self.title, FATIGUE_TN, fatigue=1, rounds=rounds)


NOTED: dict[str, type[Noted]] = {each.tag: each for each in (Burn, Disease, Poison, Power, Trap)}


@dataclass(frozen=True, kw_only=True)
class Written(Resisted, Recastable):
    """A line of notation, with its kind in plain sight, since the notation doesn't say."""

    tag = "written"
    title = "From notation"
    icon = "pencil-line"
    keywords = "custom own written stat"
    note = "The kind decides which Ability resists it, whether armour counts, and when it takes effect."
    kinds = _KINDS

    notation: Annotated[str, Text("Notation", MAX_NOTATION, required=True)] = "Acid (RR: TN 16, Dmg 1d8)"
    kind: Annotated[
        Literal["by_name", "burn", "disease", "poison", "power", "trap"],
        OneOf("Kind", {"by_name": "By its name"} | _KINDS),
    ] = "by_name"
    name: Annotated[str, Text("Another name for it", more=True)] = ""

    @property
    def known_kind(self) -> str:
        from ordeal.rulesets.chimera.hazards.kinds import kind_of_name, stated_kind

        if self.kind != "by_name":
            return self.kind
        with suppress(Refused):
            threat = _read(self.notation)
            return stated_kind(threat) or kind_of_name(threat.name)
        return ""

    def as_kind(self, kind: str) -> Noted:
        threat = _read(self.notation)
        return replace(NOTED[kind].from_threat(replace(threat, name=self.name or threat.name)), modifier=self.modifier)

    @property
    def threat(self) -> Threat:
        from ordeal.rulesets.chimera.hazards.kinds import kind_of_any_word

        name = _read(self.notation).name
        if not (kind := self.known_kind or kind_of_any_word(name)):
            raise kind_wanted(self.name or name)
        return replace(NOTED[kind](notation=self.notation).threat, name=self.name or name)


HAZARDS = (Burn, Disease, Fall, Fatigue, Poison, Power, Trap, Written)
