"""The Chimera rule set."""

TITLE = "Chimera"
RANK = 2
