"""The phrases that a trap's effect is written in, as patterns. They match text that `PUNCTUATION` has made plain."""

import re

from ordeal.rulesets.savage.character.sheet import TRAITS
from ordeal.rulesets.savage.hazards.disease import CHRONIC, DEBILITATING, LETHAL, Disease
from ordeal.rulesets.savage.hazards.fear import Fear
from ordeal.rulesets.savage.hazards.poison import KINDS, Poison

PUNCTUATION = str.maketrans({**dict.fromkeys("−–—‐‑", "-"), **dict.fromkeys("’′", "'"), **dict.fromkeys("”″", '"')})


def _pattern(source: str) -> re.Pattern[str]:
    return re.compile(source, re.IGNORECASE)


SENTENCE_END = _pattern(r"(?<!\bft)[.!?](?= |$)|(?<=\bft)\.(?= (?-i:[A-Z])|$)|;")
CLAUSE_END = _pattern(r"[,:]|(?=\b(?:and|or|then|but|plus|while)\b)")
_MODIFIER = r"(?:,? ?\(?(?:at |with )?(?:an? )?([+-] ?\d{1,2})\b(?: penalty)?\)?)?"
_ROLL_WORD = r" (?:roll|check|test)s?"
_PEOPLE = (
    r"(?:victims?|anyone|anybody|everyone|everybody|whoever|someone|characters?|creatures?|hero(?:es)?|targets?"
    r"|intruders?|thief|party|they|them|those|he|him|she|her|you|all(?= (?:who|in|on|within)\b))\b(?!')"
)

_HEIGHT = r'(?<![\d,.])(?P<height>\d{1,4})[ -]?(?P<unit>(?:feet|foot|ft|yards?|met(?:er|re)s?|m|inch(?:es)?)\b|[\'"])'
FALLS = (
    _pattern(rf"\b(?:fall|drop|plunge) of {_HEIGHT}"),
    _pattern(rf"{_HEIGHT} (?:fall|drop|plunge)\b"),
    _pattern(rf"(?:^|\bopens? (?:into|onto|over) )an? {_HEIGHT}\.?(?:[ -]deep)?(?: spiked)? (?:pit|shaft)\b"),
    _pattern(rf"\b(?:drop|dump|plunge?|pitch|send)\w* (?:\w+ )?{_PEOPLE}(?: (?!onto|from)\w+){{0,5}} {_HEIGHT}"),
    _pattern(
        r"\b(?P<verb>(?:fall|drop|plunge|plummet|tumble)s?|falling)"
        rf"(?: (?:down|into|through)(?: [a-z]+){{0,3}}| up to| another)? {_HEIGHT}(?:[ -]deep)?(?: pit| shaft)?"
    ),
)
STARTS_WITH_PEOPLE = _pattern(
    rf"\W*(?:(?:the|an?|any|each|every|all) )?(?:(?!when|if|as|once|before|after)\w+ )?{_PEOPLE}"
)
ENDS_WITH_PEOPLE = _pattern(rf"\b{_PEOPLE}(?: to)? *$")
HAS_NO_SUBJECT = _pattern(
    r"\W*(?:(?:and|or|then|but|else)\b *)*"
    r"(?:$|(?:must|may|make|roll|fail|succeed|evade|evasion|agility|take|suffer)s?\b)"
)
SUBJECT_START = _pattern(rf"{CLAUSE_END.pattern}|(?=\b(?:as|when|before|after|because)\b)")
ENDS_WITH_A_THING = _pattern(
    r"\b(?:that|which|(?:sees?|hears?|watch(?:es)?|makes?|lets?) (?:an?|the)(?: [a-z]+){1,2}(?<!roll)) $"
)
ONTO_PEOPLE = _pattern(rf",? (?:on|onto|upon|crushing|striking|hitting) (?:\w+ )?{_PEOPLE}")
DEEP_WATER = _pattern(r"\binto (?:[a-z]+ ){0,3}?deep(?:,? [a-z]+)? water\b")

DAMAGE = _pattern(
    r"(?<![\w-])(?<![\d)]\+)(?<!\d \+)(?P<dice>\d{0,3}d\d{1,3}(?: ?\+ ?\d{0,3}d\d{1,3}| ?[+-] ?\d{1,3})*|\d{1,3})\b"
    r"(?P<named>(?: points?)?(?: of)?(?: (?:more|extra|additional))?(?: (?!and|or|to|for)(?P<source>[a-z]+))? damage)?"
)
ANY_DIE = _pattern(r"\b\d*d\d")
DEALS = _pattern(
    r"(?:\(\+?|\b(?:for|plus|another|additional|extra|damage:?|(?:caus|tak|deal|do|suffer|inflict|add)(?:e?s?|ing)) )$"
)
ENDS_DAMAGE = _pattern(r" ?(?:$|[,.;:()]|(?:from|to|and|or|plus|more|each|per|within|in|on|if|unless|ap)\b)")
IN_ADDITION = _pattern(r"\b(?:plus|then|additional|extra|another|more|further)\b")
ON_TOP_OF_A_FALL = _pattern(rf"{IN_ADDITION.pattern}|\b(?:onto|land|spike|stake|blade|spear|impal)")
FROM_THE_FALL = _pattern(r"\bfall")
NO_ARMOR = _pattern(r"\b(?:(?:that |which )?(?:ignor|bypass)\w+ (?:all )?armou?r|armou?r (?:doesn't|does not) \w+)")
OTHER_WORDS_FOR_SOURCES = {
    "electrical": "electricity",
    "electric": "electricity",
    "lightning": "electricity",
    "frost": "cold",
    "flame": "fire",
}
# "Flames deal 2d6", and "a gout of fire, for 2d6"; but not "crossbows fire, for 2d6".
SOURCE_THAT_DEALS = _pattern(
    r"(?:\b(flame|lightning|acid|frost)s?|(?:^\W*|\b(?:of|the) )(fire))\b(?:(?!\d*d\d|\band\b).)*$"
)

_TRAITS = "|".join(name.replace("_", " ") for name in TRAITS)
ROLL = _pattern(
    rf"\b(?P<asked>(?:roll|make|test)s? (?:an? )?)?(?P<trait>{_TRAITS})\b(?P<word>{_ROLL_WORD})?{_MODIFIER}"
)
ON_FAILURE = _pattern(
    r"[.,;]? (?:or|to avoid|on a failure,?|failure (?:means|causes)|(?:those|any\w*) who fails?)"
    r"(?: (?:be|is|are|being|becomes?|suffers?|takes?|gains?|they|the|victims?|an?|one|1|level|of)){0,6}"
    r" (fatigue|shaken|stunned|distracted|vulnerable|wound)(?:e?d)?\b"
)
AVOIDS = _pattern(r",? (?:or|to avoid)\b")
EVASION = _pattern(rf"\b(?:evasion|evad(?:e[sd]?|ing))\b(?:{_ROLL_WORD})?")
NO_EVASION = _pattern(r"\b(?:no|without)(?: \w+){0,2} evasion\b|(?:not|n't) be evaded\b|\bevasion is(?:n't| not)")


def _of_a_kind(kinds: str, nouns: str) -> re.Pattern[str]:
    return _pattern(rf"\b(?:({kinds}) (?:{nouns})\b{_MODIFIER}|(?:{nouns}){_MODIFIER}:? \(?({kinds})\b{_MODIFIER})")


# Each with the Trait that resists it.
RESISTED: tuple[tuple[type[Poison | Disease | Fear], re.Pattern[str], str], ...] = (
    (Poison, _of_a_kind("|".join(KINDS), "poison|venom|toxin"), "vigor"),
    (Disease, _of_a_kind(f"{CHRONIC}|{DEBILITATING}|{LETHAL}", "disease"), "vigor"),
    (Fear, _pattern(rf"\bfear{_MODIFIER}{_ROLL_WORD}{_MODIFIER}"), "spirit"),
)
GRUESOME = _pattern(r"gruesome|nause")

DENIED = _pattern(r"\b(?:no|not|never|without|immune to)(?: (?:an?|any|take|suffer|cause|deal|need|make)){0,2} $")
_SPECIAL_RESULT = r"(?:(?:on|with) an? (?:raise|success)|critical(?:ly)? fail|who succeeds?)"
ONLY_SOMETIMES = _pattern(rf"{_SPECIAL_RESULT}|\b(?:instead|otherwise)\b")
ONLY_SOMETIMES_AFTER = _pattern(rf" (?:(?:on|with) an? )?{_SPECIAL_RESULT}| instead\b")
RULE_WORDS = _pattern(
    r"\d|\b(?:damage|poison|venom|disease|wound|fatigue|exhaust|shaken|stun|distract|vulnerab|prone|entangl|bound|blind"
    r"|deaf|paraly|sleep|asleep|unconscious|incapacitat|die[sd]?\b|dead|death|kill|drown|water|flood|smoke|burn|alight|catch"
    r"|fall|fear|half|halv|double|twice|raise|critical|round|minute|hour|template|cone|armou?r|if\b|power|trapped|held)"
)
WORSE_LANDING = _pattern(r"\b(?:spike|stake|onto\b|into\b(?! (?:\w+ ){1,2}(?:pit|shaft|hole)\W*$))")
FILLER = _pattern(
    rf"\b(?:{_PEOPLE}|the|an?|and|or|then|plus|else|to|of|must|may|who|that|it|is|are|be|also|all|avoids?|resists?"
    r"|(?:tak|mak|suffer|deal|caus|do|fail|roll)(?:e?s?|ing))\b|\W"
)
