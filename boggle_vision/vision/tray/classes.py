"""What the face network can answer, in the order of its outputs."""

from string import ascii_uppercase

FACES = (*ascii_uppercase, "Qu", "Th", "In", "Er", "He", "An", "#")
FOREIGN = len(FACES)  # a die, but with a letter such as Ä
NO_DIE = FOREIGN + 1
CLASS_COUNT = NO_DIE + 1
