"""Sites: rooms that are prepared ahead, where hazards lie in wait."""
