"""One package for each rule set. They don't import each other, and nothing imports them by name."""
