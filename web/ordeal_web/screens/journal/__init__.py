"""Reading and exporting the journal."""
