"""Ordeal's engine: hazards, a clock and dice, with no browser in sight."""
