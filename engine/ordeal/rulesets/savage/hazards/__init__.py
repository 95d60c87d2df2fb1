"""The hazards that a GM springs, each with the rules that carry it through."""
