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
    """Words of a to z, laid out so that all of them are scored at once."""

    def __init__(self, words: Sequence[str]) -> None:
        self.words = words
        self.lengths = np.array([len(word) for word in words], int)
        self._ends = 2 * self.lengths
        self._states = np.full((len(words), self._ends.max(initial=0) + 1), BLANK)
        for states, word in zip(self._states, words, strict=True):
            states[1 : 2 * len(word) : 2] = np.frombuffer(word.encode(), np.uint8) - ord("a")
        self._may_skip = self._states[:, 2:] != self._states[:, :-2]

    def scores(self, frames: Floats) -> Floats:
        """The log of each word's probability, summed over all its alignments.

        Any axes before the frames' own are kept.
        """
        reach = np.zeros((*frames.shape[:-2], *self._states.shape))
        reach[..., 0] = 1
        for frame in np.moveaxis(frames, -2, 0):
            reach = self._moved_on(reach) * frame[..., self._states]
        rows, ends = np.arange(len(self.words)), self._ends
        return np.asarray(np.log(reach[..., rows, ends] + reach[..., rows, ends - 1] + 1e-300))

    def aligned(self, frames: Floats) -> Floats:
        """What each frame holds, given that the nth run of frames spells the nth word.

        A run that is too short for its word comes back as zeros.
        """
        rows = np.arange(len(self.words))
        chances = frames[rows[:, None], :, self._states].transpose(2, 0, 1)
        forward, reach = np.zeros(chances.shape), np.zeros(self._states.shape)
        reach[:, 0] = 1
        for at, frame in enumerate(chances):
            forward[at] = reach = self._moved_on(reach) * frame
        rest = np.zeros(self._states.shape)
        rest[rows, self._ends] = rest[rows, self._ends - 1] = 1
        for at in reversed(range(len(chances))):
            forward[at] *= rest
            after = rest * chances[at]
            rest = after.copy()
            rest[:, :-1] += after[:, 1:]
            rest[:, :-2] += after[:, 2:] * self._may_skip
        forward /= forward.sum(axis=2, keepdims=True) + 1e-300
        return np.asarray(forward.transpose(1, 0, 2) @ np.eye(BLANK + 1)[self._states])

    def _moved_on(self, reach: Floats) -> Floats:
        moved = reach.copy()
        moved[..., 1:] += reach[..., :-1]
        moved[..., 2:] += reach[..., :-2] * self._may_skip
        return moved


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
