"""Running a command: its steps, the clock, and the questions put to the table."""
