"""Reading traps and haunts that are pasted as they are printed."""
