"""The Savage Worlds rule set."""

TITLE = "Savage Worlds"
RANK = 1
