"""Typed text to lists. `read` is the way in, and `weighing` shows each step."""
