"""One word, as each of two networks sees it. They were taught apart, and err apart."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from ...arrays import Floats, Pixels
from ...networks import Network, sigmoid, softmax
from ..boxes import Box, ink_and_depth
from .ctc import Spellings, letters_only
from .recognise import ACCENTED, BLANK, accents_only, features_only, peaks
from .straighten import ACROSS, ALONG, CROP_HEIGHT, pose_of, straightened

WEIGHTS = np.array([0.33, 0.27, 0.25])  # of the three views
EACH_LETTER = 1.5  # nats: the networks pass over a faint letter more readily than they invent one
FULL_INK = 200  # in a crop as it is kept, in bytes
KEPT = np.float16  # of what is large, since every word of a stack of pages keeps it
STRIKE_LEAN = 2.0  # on its logit: real strokes through a word are fainter than rendered ones


@dataclass(frozen=True, eq=False)
class View:
    """A row for each frame, from left to right."""

    letters: Floats  # the chances of a to z, and of the blank
    features: Floats  # what the network drew those from
    accents: Floats  # the chances of accented letters

    @classmethod
    def of(cls, frames: Floats) -> "View":
        """From the recogniser's frames."""
        features, accents = (part(frames).astype(KEPT) for part in (features_only, accents_only))
        return cls(letters_only(frames), features, accents)

    @property
    def text(self) -> str:
        return "".join(letter for _, letter in peaks(self.letters))

    def __add__(self, other: "View") -> "View":
        pairs = zip(vars(self).values(), vars(other).values(), strict=True)
        return View(*map(np.vstack, pairs))


class Views(NamedTuple):
    in_line: View  # by the recogniser, with the rest of its line
    alone: View  # by the recogniser, from its crop. For a plain word this is the first again
    second: View  # by the word network

    @property
    def are_plain(self) -> bool:
        return self.alone is self.in_line

    def fits(self, spellings: Spellings) -> Floats:
        """How well each spelling fits the ink, in nats."""
        scores = {view: spellings.scores(view.letters) for view in dict.fromkeys(self)}
        fitting = WEIGHTS @ [scores[view] for view in self]
        return np.asarray(fitting + EACH_LETTER * spellings.lengths)


def end_to_end(words: Sequence[Views]) -> Views:
    return Views(*(sum(views[1:], start=views[0]) for views in zip(*words, strict=True)))


def side_by_side(views: Sequence[View]) -> Floats:
    """Their letters in one array, with blanks after the shorter ones."""
    letters = np.zeros((len(views), max(len(view.letters) for view in views), BLANK + 1))
    letters[..., BLANK] = 1
    for row, view in zip(letters, views, strict=True):
        row[: len(view.letters)] = view.letters
    return letters


def crop_of(pixels: Pixels, word: Box) -> tuple[Floats, float]:
    """Its ink, and how dark its pen is."""
    return ink_and_depth(word.grown(ALONG, ACROSS).cut(pixels, CROP_HEIGHT))


def second_opinion(network: Network, crop: Floats) -> tuple[View, float]:
    """The word network's view, and the chance that the word is crossed out."""
    frames = network(straightened(crop, pose_of(crop))[None, None])[0, :, 0].T
    letters, strike, features = np.split(frames, [BLANK + 1, BLANK + 2], axis=1)
    no_accents = np.broadcast_to(KEPT(0), (len(frames), len(ACCENTED)))
    view = View(softmax(letters).clip(min=1e-7), features.astype(KEPT), no_accents)
    return view, float(sigmoid(strike.mean() + STRIKE_LEAN))
