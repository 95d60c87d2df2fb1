"""Backing up, restoring, and recovering a damaged campaign."""
