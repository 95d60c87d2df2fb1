"""What hurts a character: damage, Wounds, Fatigue, states and death."""
