"""Draws the scenes that the networks learn from."""
