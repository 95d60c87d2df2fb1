"""What hurts a character: wounds, Fatigue, poison and disease."""
