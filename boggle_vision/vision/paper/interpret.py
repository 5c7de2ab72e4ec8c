"""Decide what each written word says. The board helps, but must never invent points."""

from collections.abc import Mapping, Sequence
from dataclasses import replace
from math import dist

from ...game.lexicon import Lexicon
from ...game.solver import spellable
from ...pictures import Clues, PageReading
from ...readings import Outline
from . import earlier
from .accents import with_odd_letters
from .heading import find_heading
from .posterior import Belief, Candidates, in_this_hand
from .prior import Prior
from .rejoin import rejoined
from .see import PageInk, WrittenWord
from .sureness import as_read, is_noise

SAME_PLACE = 0.01  # of the page


def interpret_page(ink: PageInk, clues: Clues) -> PageReading:
    lexicon = clues.lexicon
    board = clues.board and lexicon.dice(clues.board)
    added = sorted(word for word, ruling in lexicon.amendments.items() if ruling == "valid")
    on_board = sorted(spellable(board, lexicon) | spellable(board, Lexicon(added))) if board else []
    prior = Prior(lexicon, (word for word in on_board if len(word) > 2))
    reading = interpret(ink.words, prior, clues.players, clues.answers)
    if ink.too_small:  # forty guesses would be forty questions, where one more photo will do
        return PageReading((), tuple(name for name in reading.names if name.players), True)
    return replace(reading, cut_off=ink.cut_off)


def interpret(
    pieces: Sequence[WrittenWord],
    prior: Prior,
    players: Sequence[str] = (),
    answers: Mapping[Outline, str] | None = None,
) -> PageReading:
    candidates = rejoined([with_odd_letters(piece, prior) for piece in pieces], prior)
    written = [one.word for one in candidates]
    unaided = [one.weigh(one.word.views) for one in candidates]
    known = _by_number(answers or {}, written)
    beliefs = in_this_hand(candidates, unaided, known)
    heading = find_heading(written, beliefs, players, prior)
    # A name that is known, yet does not read as itself, shows how this hand forms its letters.
    if heading.lessons.items() - {(at, beliefs[at].free) for at in heading.words}:
        beliefs = in_this_hand(candidates, beliefs, heading.lessons | known)
    listed = [
        at
        for at, word in enumerate(written)
        if at not in heading.words and not is_noise(word, beliefs[at], unaided[at])
    ]
    odds = {at: _odds_of_earlier(beliefs[at], prior) for at in listed}
    found = earlier.earlier_words({at: written[at].place for at in listed}, odds)
    if found.left_out:  # this board is no guide to them, and they must not be taught by it
        plain = Prior(prior.lexicon)
        for at in found.left_out:
            candidates[at] = Candidates(written[at], plain)
            beliefs[at] = candidates[at].weigh(written[at].views)
        beliefs = in_this_hand(candidates, beliefs, heading.lessons | known, found.left_out)
    for at in (*found.borderline, *heading.doubtful):
        written[at] = replace(written[at], is_doubtful=True)
    top = [at for at in heading.words if not is_noise(written[at], beliefs[at], unaided[at])]
    words = (
        replace(
            as_read(written[at], beliefs[at], unaided[at].free, prior),
            heading=at in top,
            left_out=at in found.left_out,
        )
        for at in (*top, *listed)
    )
    return PageReading(tuple(words), heading.names)


def _by_number(answers: Mapping[Outline, str], written: Sequence[WrittenWord]) -> dict[int, str]:
    return {
        at: text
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
