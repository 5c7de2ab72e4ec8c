"""A game night: stored games, their rounds and lists, and the family's history."""
