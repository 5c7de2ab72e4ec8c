"""Decide what each written word says. The board helps, but must never invent points."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import dist
from typing import cast

from ....readings.outline import Outline
from ....readings.pictures import Clues, PageReading
from ....readings.sheet import EARLIER
from ..words.recognise import bare
from ..words.see import PageInk, WrittenWord
from .accents import with_odd_letters
from .blocks.signs import Signs
from .blocks.structure import structure_of
from .hand import Hand
from .posterior import Belief, Candidates
from .prior import Prior, prior_for
from .rejoin import rejoined
from .specimens import SAME_PLACE
from .sureness import as_read
from .together import decide_together, in_known_hands


def interpret_page(ink: PageInk, clues: Clues) -> PageReading:
    if clues.copied:
        prior = Prior(clues.lexicon, clues.copied)
    else:
        prior = prior_for(clues.board, clues.lexicon, clues.two_letters_count)
    if ink.name:  # the whole sheet shows better than this share of it how sure that is
        reading = interpret(ink.words, prior, replace(clues, players=[ink.name.text]))
        reading = replace(reading, names=(ink.name,))
    else:
        reading = interpret(ink.words, prior, clues)
    if ink.too_small:  # forty guesses would be forty questions, where one more photo will do
        return PageReading((), tuple(name for name in reading.names if name.players), True)
    return replace(reading, unseen=tuple(ink.unseen), is_printed=ink.is_printed)


def interpret(pieces: Sequence[WrittenWord], prior: Prior, clues: Clues) -> PageReading:
    candidates = rejoined([with_odd_letters(piece, prior) for piece in pieces], prior)
    written = [one.word for one in candidates]
    unaided = [one.weigh(one.word.views) for one in candidates]
    in_hands = in_known_hands(candidates, unaided, _likely_hands(written, unaided, prior, clues))
    first = list(in_hands[0].beliefs if in_hands else unaided)
    answers, elsewhere = _by_number(clues.answers, written), set(map(bare, clues.elsewhere))
    beliefs = decide_together(candidates, first, answers, elsewhere)
    signs = Signs(written, beliefs, prior)
    page = structure_of(signs, clues.players)
    earlier = [at for at, one in page.blocks.items() if one.heading == EARLIER and not one.counts]
    if earlier:  # this board is no guide to them, and they must not be taught by it
        for at in earlier:
            candidates[at] = Candidates(written[at], prior_for(None, prior.lexicon))
            first[at] = candidates[at].weigh(first[at].views)
        beliefs = decide_together(candidates, first, answers, elsewhere, earlier)
    for at in page.doubtful:
        written[at] = replace(written[at], is_doubtful=True)
    listed = [at for at in signs.places if at not in page.headings]
    words = (
        replace(
            as_read(written[at], beliefs[at], unaided[at].free, prior),
            heading=at in page.headings,
            block=page.blocks.get(at),
            left_out=at in page.blocks and page.blocks[at].is_left_out,
        )
        for at in (*page.headings, *listed)
    )
    return PageReading(tuple(words), page.names, writers=tuple(one.writer for one in in_hands))


def _likely_hands(
    written: Sequence[WrittenWord], beliefs: Sequence[Belief], prior: Prior, clues: Clues
) -> dict[str, Hand]:
    """That of whoever is named at the top, or else every player's."""
    if clues.hand_of is None or not written:
        return {}
    names = structure_of(Signs(written, beliefs, prior), clues.players).names
    hands = {name.text: clues.hand_of(name.text) for name in names if name.sure}
    if not any(hands.values()):
        hands = {name: clues.hand_of(name) for name in clues.players}
    return {name: cast(Hand, hand) for name, hand in hands.items() if hand}


def _by_number(answers: Mapping[Outline, str], written: Sequence[WrittenWord]) -> dict[int, str]:
    return {
        at: bare(text)
        for at, word in enumerate(written)
        for outline, text in answers.items()
        if dist(outline[0], word.outline[0]) < SAME_PLACE
    }
