"""Campaigns, commands and hazards as data: saves, packs and scripts."""
