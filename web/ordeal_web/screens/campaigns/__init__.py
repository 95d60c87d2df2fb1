"""Starting, opening, copying and deleting campaigns."""
