"""Specimens of a hand: words cut from a page to keep, and the hand that is learnt from them.

The ink is what lasts. What the networks make of it is kept beside it only to save time, and is
made again when they have changed.
"""

import io
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from math import dist

import numpy as np

from ....readings.outline import Outline
from ....readings.pictures import SPECIMEN_HEIGHT, Handwriting, LearntHand, Said, Specimen
from ...arrays import Floats
from ..words.ctc import likely_spellings
from ..words.recognise import bare
from ..words.see import PaperNetworks, WrittenWord
from ..words.views import FULL_INK, View, Views, second_opinion
from .hand import TOLD, Evidence, Learnt, evidence_in
from .rejoin import joined
from .together import may_say

SAME_PLACE = 0.01  # of the page


def specimens_of(
    networks: PaperNetworks, pieces: Sequence[WrittenWord], said: Mapping[Outline, Said]
) -> list[Specimen]:
    """Of those words that are there, and are anything like what they are said to be."""
    found = []
    for outline, (text, is_told) in said.items():
        word = _word_at(outline, pieces)
        if word and _may_say(word, bare(text)):
            ink = word.crop.tobytes()
            found.append((word.views, Specimen(text=bare(text), is_told=is_told, ink=ink)))
    return _with_evidence(networks, [pair for pair in found if pair[1].is_sound])


def learn_hand(networks: PaperNetworks, specimens: Sequence[Specimen]) -> LearntHand:
    stale = [one for one in specimens if _unpacked(networks, one.seen) is None]
    views = networks.each(lambda one: _views_of(networks, _crop_of(one)), stale)
    looked_at = _with_evidence(networks, list(zip(views, stale, strict=True)))
    renewed = dict(zip(stale, looked_at, strict=True))
    current = [renewed.get(one, one) for one in specimens]
    words = [_unpacked(networks, one.seen) or () for one in current]
    weights = [TOLD if one.is_told else 1 for one in specimens]
    return LearntHand(Handwriting(Learnt(words, weights).hand), current)


def _word_at(outline: Outline, pieces: Sequence[WrittenWord]) -> WrittenWord | None:
    """It may have been put together from several pieces."""

    def with_corner(corner: int) -> int | None:
        apart = [dist(outline[corner], piece.outline[corner]) for piece in pieces]
        return apart.index(min(apart)) if min(apart, default=1) < SAME_PLACE else None

    first, last = with_corner(0), with_corner(2)
    if first is None or last is None or first > last:
        return None
    return pieces[first] if first == last else joined(pieces[first : last + 1])


def _may_say(word: WrittenWord, text: str) -> bool:
    seen = (spelling for view in word.views for spelling in likely_spellings(view.letters))
    return any(may_say(spelling, text) for spelling in seen)


def _crop_of(specimen: Specimen) -> Floats:
    return np.frombuffer(specimen.ink, np.uint8).reshape(SPECIMEN_HEIGHT, -1) / np.float32(FULL_INK)


def _views_of(networks: PaperNetworks, crop: Floats) -> Views:
    alone = View.of(networks.recogniser.read_ink(crop))
    return Views(alone, alone, second_opinion(networks.words, crop)[0])


def _with_evidence(
    networks: PaperNetworks, found: Sequence[tuple[Views, Specimen]]
) -> list[Specimen]:
    shown = evidence_in([views for views, _ in found], [one.text for _, one in found])
    return [
        replace(one, seen=_packed(_fingerprint(networks), *evidence))
        for (_, one), evidence in zip(found, shown, strict=True)
    ]


@lru_cache(maxsize=1)
def _fingerprint(networks: PaperNetworks) -> Floats:
    """What they make of one fixed squiggle, which shows a change of weights or of method."""
    y, x = np.mgrid[:SPECIMEN_HEIGHT, :96]
    squiggle = np.exp(-(((y - 24 - 12 * np.sin(x / 4)) / 4) ** 2), dtype=np.float32)
    views = _views_of(networks, squiggle)
    return np.hstack([view.features.mean(axis=0)[::8] for view in views[1:]])


def _packed(*arrays: Floats) -> bytes:
    out = io.BytesIO()
    for array in arrays:
        np.save(out, array.astype(np.float16))
    return out.getvalue()


def _unpacked(networks: PaperNetworks, seen: bytes) -> Evidence | None:
    """None where it is missing, damaged, or from other networks."""
    stream = io.BytesIO(seen)
    with suppress(EOFError, ValueError):
        fingerprint, *evidence = (np.load(stream).astype(np.float32) for _ in range(3))
        if np.allclose(fingerprint, _fingerprint(networks), rtol=0.002, atol=0.02):
            return tuple(evidence)
    return None
