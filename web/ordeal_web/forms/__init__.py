"""A form's controls, and reading what it posts."""
