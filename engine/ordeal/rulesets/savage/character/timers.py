"""Every kind of timer that a character can carry. Most states are nothing but their timer."""

from typing import NamedTuple

# Clocks that kill
DEATH = "death"  # a Fatigue cause's
VENOM = "venom"  # a lethal poisoning's
HEART = "heart"  # a heart attack's
FATAL = (DEATH, VENOM, HEART)

# Durations
OUT = "out"  # at three levels with no death clock
KNOCKED_OUT = "knocked_out"
PARALYZED = "paralyzed"
DISTRACTED = "distracted"
VULNERABLE = "vulnerable"
FLEEING = "fleeing"
MARK = "mark"  # until an Injury or a modifier ends
FRESH = "fresh"  # a Wound's hour for Healing; its cause is the Wound's number
ILLNESS = "illness"  # until a disease has run its course
DOSE = "dose"
TRIED = "tried"  # until a healer may try the symptoms again; its cause is the healer's id
LIFT = "lift"  # until a cause's next level lifts

# Until the next roll
STUNNED = "stunned"  # one for each thing that holds the state
SHAKEN = "shaken"
BLEEDING = "bleeding_out"
CATCHING = "catching"  # in a burning room
BURNING = "burning"
CHOKING = "choking"
WORSENING = "worsening"  # a lethal disease
COMA = "coma"  # after natural healing has gone badly wrong
MENDING = "mending"  # natural healing
ROLLED = frozenset((STUNNED, SHAKEN, BLEEDING, CATCHING, BURNING, CHOKING, WORSENING, COMA, MENDING))

BREATH = "breath"  # until the next level from drowning

HELD_BY_POISON = (KNOCKED_OUT, PARALYZED, STUNNED, VENOM)


class HeroTimer(NamedTuple):
    kind: str
    cause: str
    left: int
