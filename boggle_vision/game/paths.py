"""Find a word's path on a board, or the point at which every attempt breaks."""

from dataclasses import dataclass
from functools import cache, lru_cache

from ..base.wording import say
from .board import Board, Cell, neighbours

# Finding a path is NP-hard on boards of one repeated letter. Real boards need under 100 steps.
SEARCH_STEPS = 20_000


@dataclass(frozen=True)
class Attempt:
    """The longest start of a word that the board can spell, and what stops it there."""

    path: tuple[Cell, ...]
    obstacle: str  # no-letter, not-touching, die-used, two-letter-face, plain-q or gave-up
    culprits: tuple[Cell, ...]  # dice with the next letter, none of which can serve
    reason: str


class _GaveUpError(Exception):
    pass


def find_path(board: Board, word: str) -> tuple[Cell, ...] | None:
    """The dice that spell `word`, which is in lower case."""
    try:
        found = _search(board, word)
    except _GaveUpError:
        return None
    return None if found is None else _cells(board, found)


def best_attempt(board: Board, word: str, shown: Board) -> Attempt:
    """Explain why `word`, which has no path, has none. `shown` has Ä where `board` has Ae."""
    best: tuple[int, ...] = ()
    spelled = 0
    try:
        for length in range(1, len(word) + 1):
            if path := _search(board, word[:length]):
                best, spelled = path, length
            elif length > spelled + 1:  # a two-letter face can bridge one miss, but not two
                break
    except _GaveUpError:
        reason = say("So many dice are alike that the search gave up.")
        return Attempt(_cells(board, best), "gave-up", (), reason)
    obstacle, culprits, reason = _obstacle(board, shown, best, word[spelled:])
    return Attempt(_cells(board, best), obstacle, _cells(board, culprits), reason)


def _obstacle(
    board: Board, shown: Board, path: tuple[int, ...], rest: str
) -> tuple[str, tuple[int, ...], str]:
    """A reason never spells out the start of the word, which may be a rude one of its own."""
    letter = rest[:1].upper()
    faces = [face.lower() for face in board.faces]
    touching = neighbours(board.size)[path[-1]] if path else range(len(faces))
    fitting = tuple(die for die, face in enumerate(faces) if rest.startswith(face))
    paired = tuple(die for die, face in enumerate(faces) if len(face) > 1 and rest[:1] in face)
    used = tuple(die for die in fitting if die in path)
    if used and (used == fitting or any(die in touching or die == path[-1] for die in used)):
        return (
            "die-used",
            used,
            say("It would use the same {face} twice.", face=shown.faces[used[0]]),
        )
    if fitting:
        return "not-touching", fitting, _why_apart(shown, path[-1], fitting)
    if paired and letter == "Q":
        return "plain-q", paired, say("The Q always comes with its U.")
    if paired:
        face = shown.faces[paired[0]]
        why = say(
            "The {letter} is part of {face}, which cannot be split.", letter=letter, face=face
        )
        return "two-letter-face", paired, why
    return "no-letter", (), say("There is no {letter} on the board.", letter=letter)


def _why_apart(board: Board, last: int, wanted: tuple[int, ...]) -> str:
    """A child will point at any two such dice that do touch, so that case has its own words."""
    here, there = board.faces[last], board.faces[wanted[0]]
    beside = (near for die in wanted for near in neighbours(board.size)[die])
    if any(board.faces[near] == here for near in beside):
        return say(
            "It has to use the other {here}, and no {there} touches that one.",
            here=here,
            there=there,
        )
    return say("The {here} and the {there} do not touch.", here=here, there=there)


def _cells(board: Board, dice: tuple[int, ...]) -> tuple[Cell, ...]:
    return tuple(divmod(die, board.size) for die in dice)


@cache
def _touching(size: int) -> tuple[int, ...]:
    """Sets of dice are bit masks here."""
    return tuple(sum(1 << other for other in others) for others in neighbours(size))


def _members(mask: int) -> list[int]:
    dice = []
    while mask:
        dice.append((mask & -mask).bit_length() - 1)
        mask &= mask - 1
    return dice


def _viable(word: str, faces: list[str], touching: tuple[int, ...]) -> list[int]:
    """For each n, the dice from which word[n:] could be spelled if dice could be used again."""
    viable = [0] * len(word)
    for at in reversed(range(len(word))):
        for die, face in enumerate(faces):
            after = at + len(face)
            if word.startswith(face, at) and (after == len(word) or touching[die] & viable[after]):
                viable[at] |= 1 << die
    return viable


@lru_cache(maxsize=8192)
def _search(board: Board, word: str) -> tuple[int, ...] | None:
    faces = [face.lower() for face in board.faces]
    letters = "".join(faces)
    if not word or "#" in word or any(word.count(a) > letters.count(a) for a in set(word)):
        return None
    try:
        return _walk(word, faces, _touching(board.size))
    except _GaveUpError:  # a word that ends on its rarest letter is far easier from that end
        backwards = _walk(word[::-1], [face[::-1] for face in faces], _touching(board.size))
        return backwards and backwards[::-1]


def _walk(word: str, faces: list[str], touching: tuple[int, ...]) -> tuple[int, ...] | None:
    viable = _viable(word, faces, touching)
    dead_ends: set[tuple[int, int]] = set()

    def extend(at: int, within: int, used: int) -> tuple[int, ...] | None:
        if at == len(word):
            return ()
        options = _members(viable[at] & within & ~used)
        # Taking the most hemmed-in die first (Warnsdorff's rule) leaves none stranded.
        for die in sorted(options, key=lambda die: (touching[die] & ~used).bit_count()):
            if (die, used) in dead_ends:
                continue
            rest = extend(at + len(faces[die]), touching[die], used | 1 << die)
            if rest is not None:
                return (die, *rest)
            dead_ends.add((die, used))
            if len(dead_ends) > SEARCH_STEPS:
                raise _GaveUpError
        return None

    return extend(0, -1, 0)
