"""Score spellings against a recogniser's frames, by connectionist temporal classification."""

from bisect import bisect_left
from collections import defaultdict
from collections.abc import Sequence
from string import ascii_lowercase

import numpy as np

from ....game.dictionary.packed import place_of
from ...arrays import Floats
from .recognise import BLANK, SYMBOLS

BEAM = 24
FAINT = 2e-3  # a letter less likely than this in a frame starts no new spelling
FLATTEN, DIGIT_AS_LETTER = 0.5, 0.5
_OTHER, _DIGIT, _SLASH, *_STROKES = map(SYMBOLS.index, "*0/il")


def letters_only(frames: Floats) -> Floats:
    """Frames over a to z and the blank, which takes in spaces and stray marks.

    What looks like a Greek letter or a digit is some letter all the same, so its probability
    goes to those that the frame's own faint second thoughts point to.
    """
    letters = frames[:, :BLANK].copy()
    leaning = letters.clip(min=1e-9) ** FLATTEN
    leaning /= leaning.sum(axis=1, keepdims=True)
    letters += leaning * (frames[:, _OTHER, None] + DIGIT_AS_LETTER * frames[:, _DIGIT, None])
    letters[:, _STROKES] += 0.45 * frames[:, _SLASH, None]  # which is how a slanted I reads
    return np.column_stack([letters, 1 - letters.sum(axis=1)]).clip(min=1e-7)


class Spellings:
    """Words of a to z, as a tree of their beginnings, so that all of them are scored at once."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.lengths = np.array([len(word) for word in words], int)
        starts = {word[:end]: None for word in words for end in range(1, len(word) + 1)}
        nodes = {start: at for at, start in enumerate(["", *starts])}
        self._ends = np.array([nodes[word] for word in words], int)
        self._letters = np.array([ord(start[-1]) - ord("a") for start in starts], int)
        # Where each is entered from: a doubled letter only by way of a blank.
        entries = (nodes[one[:-1]] + len(nodes) * (one[-2:-1] == one[-1]) for one in starts)
        self._entries = np.fromiter(entries, int, len(starts))

    def scores(self, frames: Floats) -> Floats:
        """The log of each word's probability, summed over all its alignments."""
        count = len(self._letters) + 1
        reach = np.zeros(2 * count)  # each node's chance in all, and then that of ending in a blank
        either, on_blank, on_letter = reach[:count], reach[count:], np.zeros(count)
        either[0] = on_blank[0] = 1
        past_the_root = on_letter[1:]
        for letters, blank in zip(frames[:, self._letters], frames[:, BLANK], strict=True):
            past_the_root += reach[self._entries]
            past_the_root *= letters
            np.multiply(either, blank, on_blank)
            np.add(on_blank, on_letter, either)
        return np.asarray(np.log(either[self._ends] + 1e-300))


def aligned(frames: Floats, words: Sequence[str]) -> Floats:
    """What each frame holds, given that the nth run of frames spells the nth word.

    A run that is too short for its word comes back as zeros.
    """
    rows, ends = np.arange(len(words)), np.array([2 * len(word) for word in words])
    states = np.full((len(words), ends.max() + 1), BLANK)
    for row, word in zip(states, words, strict=True):
        row[1 : 2 * len(word) : 2] = np.frombuffer(word.encode(), np.uint8) - ord("a")
    may_skip = states[:, 2:] != states[:, :-2]
    chances = frames[rows[:, None], :, states].transpose(2, 0, 1)
    forward, reach = np.zeros(chances.shape), np.zeros(states.shape)
    reach[:, 0] = 1
    for at, frame in enumerate(chances):
        moved = reach.copy()
        moved[:, 1:] += reach[:, :-1]
        moved[:, 2:] += reach[:, :-2] * may_skip
        forward[at] = reach = moved * frame
    rest = np.zeros(states.shape)
    rest[rows, ends] = rest[rows, ends - 1] = 1
    for at in reversed(range(len(chances))):
        forward[at] *= rest
        after = rest * chances[at]
        rest = after.copy()
        rest[:, :-1] += after[:, 1:]
        rest[:, :-2] += after[:, 2:] * may_skip
    forward /= forward.sum(axis=2, keepdims=True) + 1e-300
    return np.asarray(forward.transpose(1, 0, 2) @ np.eye(BLANK + 1)[states])


def letter_frames(frames: Floats, word: str) -> list[int]:
    """The frame at which each letter shows best, in order. A word too long to fit has none."""
    if len(word) > len(frames):
        return []
    gains = np.log(frames[:, [ord(letter) - ord("a") for letter in word]])
    totals = [gains[:, 0]]
    for gain in gains.T[1:]:
        best_before = np.concatenate([[-np.inf], np.maximum.accumulate(totals[-1])[:-1]])
        totals.append(best_before + gain)
    places = [len(frames)]
    for total in reversed(totals):
        places.append(int(total[: places[-1]].argmax()))
    return places[:0:-1]


def likely_spellings(frames: Floats, words: Sequence[str] | None = None) -> list[str]:
    """The likeliest strings of letters, or the likeliest of the sorted `words`."""

    def starts_a_word(prefix: str) -> bool:
        if words is None:
            return True
        at = bisect_left(words, prefix)
        return at < len(words) and words[at].startswith(prefix)

    # Each prefix with its chance of ending in a blank, and of ending in its last letter.
    beam = {"": [1.0, 0.0]}
    for frame in _without_long_blanks(frames).tolist():
        onward: dict[str, list[float]] = defaultdict(lambda: [0.0, 0.0])
        heard = [
            (a, chance) for a, chance in zip(ascii_lowercase, frame, strict=False) if chance > FAINT
        ]
        for prefix, (on_blank, on_letter) in beam.items():
            onward[prefix][0] += (on_blank + on_letter) * frame[BLANK]
            for letter, chance in heard:
                again = prefix.endswith(letter)
                if again:
                    onward[prefix][1] += on_letter * chance
                if starts_a_word(prefix + letter):
                    before = on_blank if again else on_blank + on_letter
                    onward[prefix + letter][1] += before * chance
        ranked = sorted(onward.items(), key=lambda item: -sum(item[1]))
        beam = dict(ranked[: BEAM if words else 4])
    return [text for text in beam if text and (words is None or place_of(text, words) is not None)]


def _without_long_blanks(frames: Floats) -> Floats:
    """Most frames hold no letter, and the second such in a row changes no ranking."""
    is_blank = frames[:, :BLANK].max(axis=1) <= FAINT
    return np.asarray(frames[~(is_blank & np.append(True, is_blank[:-1]))])
