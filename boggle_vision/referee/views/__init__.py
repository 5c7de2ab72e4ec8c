"""A game as one person may see it, with what they may do now and until when."""
