"""What rule sets share, and the core doesn't need."""
