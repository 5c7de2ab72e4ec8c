"""Put the accents back on a word that was read as bare letters, where its language has them."""

import re
from dataclasses import replace
from math import prod
from typing import NamedTuple

import numpy as np

from ..words.ctc import letter_frames
from ..words.recognise import ACCENTED, bare
from ..words.see import WrittenWord
from ..words.views import View, Views
from .prior import Prior

MISREAD = 0.02  # the chance that an accent is overlooked, or that a speck is taken for one
NO_WORD = 0.002  # how likely a spelling is that the dictionary lacks, beside one that it has
SURE = 0.9
_NOT_A_MARKED_LETTER = "ßæœø"


class Accented(NamedTuple):
    spellings: list[str]  # likeliest first, no two of which are played alike
    is_sure: bool


def with_odd_letters(word: WrittenWord, prior: Prior) -> WrittenWord:
    """The recogniser's ß counts as another script, until a language makes it a kind of s."""
    odd_letters = prior.accented & set(_NOT_A_MARKED_LETTER)
    if not odd_letters:
        return word

    def mended(view: View) -> View:
        letters = view.letters.copy()
        for letter in odd_letters:
            seen = view.accents[:, ACCENTED.index(letter)]
            letters *= 1 - seen[:, None]
            letters[:, ord(bare(letter)) - ord("a")] += seen
        return replace(view, letters=letters.clip(min=1e-7))

    return replace(word, views=Views(*map(mended, word.views)))


def accented(text: str, word: WrittenWord, prior: Prior) -> Accented:
    """How the word is spelled, if its bare letters are `text`."""
    known = prior.on_board.get(text, [])
    if not (prior.accented and re.fullmatch("[a-z]+", text)):
        return Accented(known[:1] or [text], True)
    chances = _letter_chances(text, word, prior.accented)
    seen = "".join(max(one, key=one.__getitem__) for one in chances)
    lexicon = prior.lexicon

    def weight(spelling: str) -> float:
        pairs = zip(chances, spelling, strict=True)
        fit = prod(max(one.get(letter, 0), MISREAD) for one, letter in pairs)
        return fit if spelling in lexicon else fit * NO_WORD

    # Of spellings that are played alike, as É and E are in French, the dictionary's is shown.
    listed = [one for one in lexicon.spellings.get(lexicon.key(seen), ()) if bare(one) == text]
    by_key: dict[str, str] = {}
    for spelling in sorted([*known, *listed, seen, text], key=weight, reverse=True):
        by_key.setdefault(lexicon.key(spelling), spelling)
    best, *_ = spellings = list(by_key.values())
    is_as_seen = lexicon.key(best) == lexicon.key(seen)
    return Accented(spellings, is_as_seen and weight(best) > SURE * sum(map(weight, spellings)))


def _letter_chances(text: str, word: WrittenWord, letters: set[str]) -> list[dict[str, float]]:
    """For each bare letter, the chances of itself and of each of its accented forms."""
    columns = [at for at, letter in enumerate(ACCENTED) if letter in letters]
    totals = np.full((len(text), len(columns) + 1), 1e-9)
    for view in word.views.in_line, word.views.alone:
        for place, frame in enumerate(letter_frames(view.letters, text)):
            is_its = [bare(ACCENTED[column]) == text[place] for column in columns]
            marked = view.accents[frame, columns] * is_its
            unmarked = view.letters[frame, ord(text[place]) - ord("a")] - marked.sum()
            totals[place] += [*marked, max(unmarked, 0)]
    totals[:, -1] += 1e-6  # a letter that shows nowhere is taken to be bare
    shares = (totals / totals.sum(axis=1, keepdims=True)).tolist()
    marks = [ACCENTED[column] for column in columns]
    return [dict(zip([*marks, a], row, strict=True)) for a, row in zip(text, shares, strict=True)]
