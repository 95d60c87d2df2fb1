"""The hazards that a GM springs or sets, and their written form."""
