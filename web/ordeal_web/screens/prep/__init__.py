"""Prep: the journeys that the GM has laid out, their forecasts, and the weather ahead."""
