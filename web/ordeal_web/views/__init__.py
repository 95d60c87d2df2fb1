"""Turning values into text for the page and for files."""
