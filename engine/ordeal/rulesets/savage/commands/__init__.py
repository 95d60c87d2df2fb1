"""What a GM can do in a Savage game, beside the commands that every rule set has."""
