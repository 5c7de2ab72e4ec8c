"""What each written word may say: the fit of its ink, times the prior, in this writer's hand."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher

import numpy as np

from ..arrays import Floats
from ..networks import softmax
from .ctc import Spellings, likely_spellings
from .hand import as_meant, habits_in
from .prior import Prior
from .see import WrittenWord

PASSES = 2  # of learning the writer's hand, and deciding again
# The recogniser leaves a little probability on every letter even where it sees one plainly, so
# the lead of a plain reading is widened by this share.
SHARPEN = 0.4
REPEATED = 0.2  # how much less likely a word is for being on the list already
SHORTLIST = 12  # of the board's words, for each written one
PLAINLY_CLEAN = 0.2
WORTH_LEARNING = 0.05
ANSWER_WEIGHT = 3  # a person's answer teaches as much as this many words that were merely read


@dataclass(frozen=True, eq=False)
class Belief:
    """What one written word may say, likeliest first."""

    texts: list[str]
    chances: Floats
    fits: Floats  # the log probability of the ink, for each
    evidence: float  # the same, over all that it might say
    free: str  # the best fit, with no help from any list of words
    views: Sequence[Floats]  # the frames that it rests on


class Candidates:
    """The spellings worth weighing for one written word."""

    def __init__(self, word: WrittenWord, prior: Prior, is_top_line: bool = False) -> None:
        self.word, self._prior, self._is_top_line = word, prior, is_top_line
        self.spellings = Spellings([])
        self.look_for_more(word.views)

    def look_for_more(self, views: Sequence[Floats]) -> None:
        prior = self._prior
        texts = [text for view in views for text in likely_spellings(view)]
        if len(views) > 1 or (texts and texts[0] not in prior.on_board):
            texts += [
                text for view in views for text in likely_spellings(view, prior.lexicon.words)
            ]
        if texts:
            best = np.argsort(-fits(prior.board_spellings, views))[:SHORTLIST].tolist()
            texts += [prior.board_spellings.words[at] for at in best]
        self.spellings = Spellings(list(dict.fromkeys([*self.spellings.words, *texts])))
        self._priors = [prior.log_chance(text, self._is_top_line) for text in self.spellings.words]

    def weigh(self, views: Sequence[Floats], taken: Mapping[str, float] | None = None) -> Belief:
        """`taken` says how surely each text stands elsewhere on the list."""
        texts, fitting = self.spellings.words, fits(self.spellings, views)
        best = fitting.max()
        joint = fitting + SHARPEN * np.exp(best) * (fitting - best) + self._priors
        if taken:
            joint += np.log([max(1 - taken.get(text, 0), REPEATED) for text in texts])
        order = np.argsort(-joint)
        return Belief(
            texts=[texts[at] for at in order.tolist()],
            chances=softmax(joint)[order],
            fits=fitting[order],
            evidence=float(np.logaddexp.reduce(joint)),
            free=texts[int(fitting.argmax())],
            views=views,
        )


def fits(spellings: Spellings, views: Sequence[Floats]) -> Floats:
    """The log probability of the ink for each spelling, averaged over the views."""
    scores = [spellings.scores(view) for view in views]
    return np.asarray(np.logaddexp.reduce(scores) - np.log(len(scores)))


def in_this_hand(
    words: Sequence[Candidates],
    unaided: Sequence[Belief],
    answers: Mapping[int, str],
    left_out: Collection[int] = (),
) -> list[Belief]:
    """`answers` are what a person says that some of the words are, by their numbers."""
    beliefs = list(unaided)
    for number in range(PASSES):
        habits = [
            _lesson(one.word, belief, answers.get(at))
            for at, (one, belief) in enumerate(zip(words, beliefs, strict=True))
        ]
        whole_page = np.sum(habits, axis=0)
        standing = [
            (answers[at], 1.0) if at in answers else (belief.texts[0], belief.chances[0])
            for at, belief in enumerate(beliefs)
        ]
        # A word is judged by the others alone, or a misreading would confirm itself.
        for at, one in enumerate(words):
            views = [as_meant(view, whole_page - habits[at]) for view in one.word.views]
            if number == 0 and len(views) > 1:
                one.look_for_more(views)
            taken: dict[str, float] = {}
            for other, (text, chance) in enumerate(standing):
                if (
                    other != at
                    and other not in left_out
                    and words[other].word.strike < PLAINLY_CLEAN
                ):
                    taken[text] = max(taken.get(text, 0), chance)
            beliefs[at] = one.weigh(views, taken)
    return beliefs


def _lesson(word: WrittenWord, belief: Belief, answer: str | None) -> Floats:
    if answer is None:
        # Every likely text has its say, or doubts that lean one way would settle each other.
        likely = 0 if word.strike > PLAINLY_CLEAN else (belief.chances > WORTH_LEARNING).sum()
        lessons = (
            belief.chances[at] * habits_in(word.views, belief.texts[at]) for at in range(likely)
        )
        return sum(lessons, start=habits_in(word.views, ""))
    # An answer that is nothing like the ink is a slip, or a different word put in its place.
    is_spelled = answer.isascii() and answer.isalpha() and answer.islower()
    if not is_spelled or SequenceMatcher(None, answer, belief.free).ratio() < 0.3:
        return habits_in(word.views, "")
    return ANSWER_WEIGHT * habits_in(word.views, answer)
