"""Hazards that run on the clock, such as cold and thirst, and recovering from them."""
