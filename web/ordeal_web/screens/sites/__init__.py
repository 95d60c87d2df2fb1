"""Preparing sites, and going through them."""
