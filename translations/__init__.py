"""The translations of all that a screen can say, and the tool that keeps them up to date."""
