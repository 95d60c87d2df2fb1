"""The Chimera rule set."""

TITLE = "Chimera"
RANK = 2
HAS_UNITS = False
