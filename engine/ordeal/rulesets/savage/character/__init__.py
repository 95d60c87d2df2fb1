"""A Savage character: their sheet, their condition, and how they roll."""
