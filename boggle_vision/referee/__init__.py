"""What the table does: take in a board and lists, ask what is unsure, rule, keep the score."""
