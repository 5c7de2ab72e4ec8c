"""Decide what each written word says. The board helps, but must never invent points."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import lru_cache
from math import dist
from typing import cast

from ....game.board import Board
from ....game.dictionary.lexicon import Lexicon
from ....game.solver import spellable
from ....readings.outline import WHOLE, Outline
from ....readings.pictures import Clues, PageReading
from ....readings.sheet import Unseen
from ..words.recognise import bare
from ..words.see import PageInk, WrittenWord
from . import earlier
from .accents import with_odd_letters
from .hand import Hand
from .heading import find_heading
from .posterior import Belief, Candidates
from .prior import Prior
from .rejoin import rejoined
from .specimens import SAME_PLACE
from .sureness import as_read, is_noise
from .together import decide_together, in_known_hands


def interpret_page(ink: PageInk, clues: Clues) -> PageReading:
    lexicon = clues.lexicon
    prior = Prior(lexicon, clues.copied) if clues.copied else _prior_for(clues.board, lexicon)
    reading = interpret(ink.words, prior, clues)
    if ink.too_small:  # forty guesses would be forty questions, where one more photo will do
        return PageReading((), tuple(name for name in reading.names if name.players), True)
    return replace(reading, unseen=(Unseen(WHOLE, "frame"),) if ink.cut_off else ())


def interpret(pieces: Sequence[WrittenWord], prior: Prior, clues: Clues) -> PageReading:
    candidates = rejoined([with_odd_letters(piece, prior) for piece in pieces], prior)
    written = [one.word for one in candidates]
    unaided = [one.weigh(one.word.views) for one in candidates]
    in_hands = in_known_hands(candidates, unaided, _likely_hands(written, unaided, prior, clues))
    first = list(in_hands[0].beliefs if in_hands else unaided)
    answers, elsewhere = _by_number(clues.answers, written), set(map(bare, clues.elsewhere))
    beliefs = decide_together(candidates, first, answers, elsewhere)
    heading = find_heading(written, beliefs, clues.players, prior)
    noise = {at for at, word in enumerate(written) if is_noise(word, beliefs[at])}
    listed = [at for at in range(len(written)) if at not in (*heading.words, *noise)]
    odds = {at: _odds_of_earlier(beliefs[at], prior) for at in listed}
    found = earlier.earlier_words({at: written[at].place for at in listed}, odds)
    if found.left_out:  # this board is no guide to them, and they must not be taught by it
        for at in found.left_out:
            candidates[at] = Candidates(written[at], _prior_for(None, prior.lexicon))
            first[at] = candidates[at].weigh(first[at].views)
        beliefs = decide_together(candidates, first, answers, elsewhere, found.left_out)
    for at in (*found.borderline, *heading.doubtful):
        written[at] = replace(written[at], is_doubtful=True)
    top = [at for at in heading.words if at not in noise]
    words = (
        replace(
            as_read(written[at], beliefs[at], unaided[at].free, prior),
            heading=at in top,
            left_out=at in found.left_out,
        )
        for at in (*top, *listed)
    )
    return PageReading(tuple(words), heading.names, writers=tuple(one.writer for one in in_hands))


@lru_cache(maxsize=2)
def _prior_for(board: Board | None, lexicon: Lexicon) -> Prior:
    if board is None:
        return Prior(lexicon)
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    dice = lexicon.dice(board)
    on_board = sorted(spellable(dice, lexicon) | spellable(dice, Lexicon(added)))
    return Prior(lexicon, (word for word in on_board if len(word) > 2))


def _likely_hands(
    written: Sequence[WrittenWord], beliefs: Sequence[Belief], prior: Prior, clues: Clues
) -> dict[str, Hand]:
    """That of whoever is named at the top, or else every player's."""
    if clues.hand_of is None or not written:
        return {}
    names = find_heading(written, beliefs, clues.players, prior).names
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


def _odds_of_earlier(belief: Belief, prior: Prior) -> float:
    text = belief.free if prior.is_word(belief.free) else belief.texts[0]
    if len(text) < 3 or not prior.on_board:
        return 0
    if text in prior.on_board:
        return earlier.ON_BOARD
    return earlier.OFF_BOARD if prior.is_word(text) else earlier.NO_WORD
