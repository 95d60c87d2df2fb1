"""A Chimera character: their sheet, their condition, and how they roll."""
