"""Journeys: their plans, a team's progress on one, and what each day on the road brings."""
