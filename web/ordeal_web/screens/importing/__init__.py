"""Importing characters from stat blocks and exports."""
