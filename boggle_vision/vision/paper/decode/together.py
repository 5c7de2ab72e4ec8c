"""Decide a page's words together: they are in one hand, and on one list among several."""

from collections.abc import Collection, Mapping, Sequence
from difflib import SequenceMatcher
from typing import NamedTuple

from .hand import TOLD, Hand, Learnt, evidence_in
from .posterior import Belief, Candidates

REPEATED, SHARED = 0.01, 4.0  # times as likely: a word that this list has already, or another has
PLAINLY_CLEAN = 0.2
PASSES = 2
WORTH_LEARNING, SETTLED = 0.7, 0.99
TEACHES_WITHIN = 3.8  # nats of the best fit to the ink


class InHand(NamedTuple):
    writer: str
    beliefs: list[Belief]


def in_known_hands(
    words: Sequence[Candidates], unaided: Sequence[Belief], hands: Mapping[str, Hand]
) -> list[InHand]:
    """The hands in which the page makes more sense than in none, the best first.

    Another person's hand seldom does, and nor does the writer's own after a switch to capitals.
    """

    def sense(beliefs: Sequence[Belief]) -> float:
        return sum(belief.evidence for belief in beliefs)

    tried = (
        InHand(name, [one.weigh(hand.applied(one.word.views)) for one in words])
        for name, hand in hands.items()
    )
    helping = (one for one in tried if sense(one.beliefs) > sense(unaided))
    return sorted(helping, key=lambda one: -sense(one.beliefs))


def decide_together(
    words: Sequence[Candidates],
    beliefs: Sequence[Belief],
    answers: Mapping[int, str],
    elsewhere: Collection[str] = (),
    left_out: Collection[int] = (),
) -> list[Belief]:
    """`answers` are what a person says that some of the words are, by their numbers."""
    listed = [
        at
        for at, one in enumerate(words)
        if one.word.strike < PLAINLY_CLEAN and at not in left_out and at not in answers
    ]
    told = {at: (text, TOLD) for at, text in answers.items() if may_say(beliefs[at].free, text)}
    decided, teachers = list(beliefs), None
    # What the clearest words teach may make others clear, which then teach in their turn.
    for _ in range(PASSES):
        standing = {at: (decided[at].texts[0], float(decided[at].chances[0])) for at in listed}
        known = {at: read for at, read in standing.items() if _teaches(decided[at])}
        if teachers is not None and known.keys() <= teachers:
            break
        teachers, hands = set(known), _hands_for_each(beliefs, known | told)
        standing |= {at: (text, 1) for at, text in answers.items()}
        # The least sure go first, so that of two that read alike the clearer keeps its word.
        for at in sorted(range(len(words)), key=lambda at: beliefs[at].chances[0]):
            views = hands[at].applied(beliefs[at].views) if hands else beliefs[at].views
            if beliefs[at].chances[0] < SETTLED:
                words[at].look_for_more(views)
            odds = dict.fromkeys(elsewhere, SHARED)
            for text, chance in (read for other, read in standing.items() if other != at):
                if not words[at].prior.is_several(text):
                    odds[text] = odds.get(text, 1) * max(1 - chance, REPEATED)
            decided[at] = words[at].weigh(views, odds)
            if at in listed:
                standing[at] = decided[at].texts[0], float(decided[at].chances[0])
    return decided


def may_say(seen: str, answer: str) -> bool:
    """An answer that is nothing like the ink is a slip, or a different word put in its place."""
    is_spelled = answer.isascii() and answer.isalpha() and answer.islower()
    return is_spelled and SequenceMatcher(None, answer, seen).ratio() >= 0.3


def _teaches(belief: Belief) -> bool:
    """Not against plain ink, or KAT and KAR would teach that this child's c looks like a k."""
    return bool(belief.chances[0] > WORTH_LEARNING and belief.shortfall < TEACHES_WITHIN)


def _hands_for_each(
    beliefs: Sequence[Belief], known: Mapping[int, tuple[str, float]]
) -> list[Hand]:
    """As the page's other words show it. `known` gives their texts and weights."""
    if not known:
        return []
    texts, weights = zip(*known.values(), strict=True)
    learnt = Learnt(evidence_in([beliefs[at].views for at in known], texts), weights)
    apart = {at: learnt.without(nth) for nth, at in enumerate(known)}
    return [apart.get(at, learnt.hand) for at in range(len(beliefs))]
