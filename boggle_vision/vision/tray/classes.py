"""What the face network can answer, in the order of its outputs."""

from string import ascii_uppercase

FACES = (*ascii_uppercase, "Qu", "Th", "In", "Er", "He", "An", "Ch", "#")
FOREIGN = len(FACES)  # a die, but with a letter such as Ä
NO_DIE = FOREIGN + 1
CLASS_COUNT = NO_DIE + 1
# After the classes, a logit for each thing that may be true of the cell, whatever its face.
CONDITIONS = GLARE, COVERED, BLURRED, EMPTY_WELL, MIRRORED = range(5)

# The accent network has a class for each of these standing upright, and one for all else.
ACCENTED_FACES = ("Ä", "Ö", "Ü", "Ñ")

# The letter network, for flat grids, has the faces and FOREIGN in capitals, and again in small
# letters. Then come these classes, and the first three conditions.
CASE = FOREIGN + 1
NO_LETTER, TURNED, BETWEEN_CELLS = range(2 * CASE, 2 * CASE + 3)
LETTER_CLASS_COUNT = BETWEEN_CELLS + 1
LETTER_CONDITIONS = GLARE, COVERED, BLURRED
