"""The hazard picker, and the GM's own hazards."""
