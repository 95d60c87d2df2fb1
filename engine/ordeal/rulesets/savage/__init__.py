"""The Savage Worlds rule set."""

TITLE = "Savage Worlds"
RANK = 1
HAS_UNITS = True
