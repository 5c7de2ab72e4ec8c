"""What one written word may say: the fit of its ink, times the prior."""

from collections.abc import Mapping
from dataclasses import dataclass

import numpy as np

from ...arrays import Floats
from ...networks import softmax
from ..words.ctc import Spellings, likely_spellings
from ..words.see import WrittenWord
from ..words.views import Views
from .prior import Prior

SHORTLIST = 24  # of the board's words, for each written one


@dataclass(frozen=True, eq=False)
class Belief:
    """What one written word may say, likeliest first."""

    texts: list[str]
    chances: Floats
    fits: Floats  # the log probability of the ink, for each
    evidence: float  # the same, over all that it might say
    free: str  # the best fit, with no help from any list of words
    views: Views  # that it rests on

    @property
    def shortfall(self) -> float:
        """How much worse the likeliest text fits the ink than `free` does, in nats."""
        return float(self.fits.max() - self.fits[0])


class Candidates:
    """The spellings worth weighing for one written word."""

    def __init__(self, word: WrittenWord, prior: Prior, may_be_a_name: bool = False) -> None:
        self.word, self.prior, self._may_be_a_name = word, prior, may_be_a_name
        if word.views.second not in prior.shortlists:
            texts = _spelled(word.views, prior)
            best = np.argsort(-word.views.fits(prior.board_spellings))[:SHORTLIST] if texts else ()
            on_board = [prior.board_spellings.words[at] for at in best]
            prior.shortlists[word.views.second] = texts + on_board
        self._consider(prior.shortlists[word.views.second])

    def look_for_more(self, views: Views) -> None:
        self._consider([*self.spellings.words, *_spelled(views, self.prior)])

    def _consider(self, texts: list[str]) -> None:
        texts = list(dict.fromkeys(texts))
        self.spellings = Spellings(texts)
        self._priors = [self.prior.log_chance(text, self._may_be_a_name) for text in texts]

    def weigh(self, views: Views, odds: Mapping[str, float] | None = None) -> Belief:
        """`odds` make some texts so many times as likely as the prior has them."""
        texts, fitting = self.spellings.words, views.fits(self.spellings)
        joint = fitting + self._priors
        if odds:
            joint += np.log([odds.get(text, 1) for text in texts])
        order = np.argsort(-joint)
        return Belief(
            texts=[texts[at] for at in order.tolist()],
            chances=softmax(joint)[order],
            fits=fitting[order],
            evidence=float(np.logaddexp.reduce(joint)),
            free=texts[int(fitting.argmax())],
            views=views,
        )


def _spelled(views: Views, prior: Prior) -> list[str]:
    """What each view spells, and the words nearest to that."""
    seen = [view.letters for view in dict.fromkeys(views)]
    free = [likely_spellings(letters) for letters in seen]
    texts = [text for one in free for text in one]
    for letters, spelled in zip(seen, free, strict=True):
        if spelled and (not views.are_plain or spelled[0] not in prior.on_board):
            texts += likely_spellings(letters, prior.lexicon.words)
    return texts
