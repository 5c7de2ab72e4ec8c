"""Weigh the players' names against the words of one line."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from difflib import SequenceMatcher
from math import log

import numpy as np

from .....base.text import strip_accents
from .....readings.sheet import WrittenName
from ....networks import softmax
from ...words.ctc import Spellings
from ...words.views import end_to_end
from ..posterior import Belief
from ..prior import ALIKE

SHORTENED = 0.3  # of the time, only the first name is written
SURE, POSSIBLE = 0.95, 0.02
WORST_FIT = 4.0  # nats below the best spelling: PAM is never surely SAM


@dataclass(frozen=True)
class Naming:
    words: list[int]  # their numbers
    name: WrittenName


def players_named(
    line: list[int], beliefs: Sequence[Belief], players: Sequence[str], chance: float
) -> list[Naming]:
    """`chance` is how often such a line holds a name. Two are found where two share the line."""
    runs = [line[at : at + n] for at in range(len(line)) for n in (1, 2, 3) if at + n <= len(line)]
    if not (runs and players):
        return []
    odds, gaps = np.array([_against_ink(run, beliefs, players) for run in runs]).transpose(1, 0, 2)
    odds += log(chance / (1 - chance) / len(players))
    found: list[Naming] = []
    while odds.max() > 0:
        best = int(odds.max(axis=1).argmax())
        rivals = [at for at, other in enumerate(runs) if set(other) & set(runs[best])]
        chances = softmax(np.append(odds[rivals].max(axis=0), 0))[:-1]
        order = np.argsort(-chances)[: max((chances > POSSIBLE).sum(), 1)].tolist()
        sure = bool(chances[order[0]] > SURE and gaps[best, order[0]] < WORST_FIT)
        name = WrittenName(players[order[0]], sure, tuple(players[at] for at in order))
        if not found or (sure and name.text != found[0].name.text):
            found.append(Naming(runs[best], name))
        odds[rivals] = -np.inf
    return found


def players_like(text: str, players: Sequence[str]) -> tuple[str, ...]:
    """Those whose names it may be a misspelling or a shortening of."""

    def is_like(form: str) -> bool:
        return form.startswith(text) or SequenceMatcher(None, form, text).ratio() >= ALIKE

    return tuple(one for one in players if len(text) > 2 and any(map(is_like, name_parts(one))))


def name_parts(player: str) -> list[str]:
    """In the recogniser's letters."""
    parts = (re.sub("[^a-z]", "", part) for part in strip_accents(player.lower()).split())
    return [part for part in parts if part]


def _against_ink(
    run: list[int], beliefs: Sequence[Belief], players: Sequence[str]
) -> tuple[list[float], list[float]]:
    """For each player: the log odds of their name against anything else, and its shortfall."""
    views = end_to_end([beliefs[at].views for at in run])
    otherwise = sum(beliefs[at].evidence for at in run)
    best = sum(beliefs[at].fits.max() for at in run)
    forms = [_written_forms(player) for player in players]
    texts = [text for one in forms for text in one]
    fit = dict(zip(texts, views.fits(Spellings(texts)).tolist(), strict=True)) if texts else {}
    likeliest = (max((fit[t] + log(one[t]) for t in one), default=-np.inf) for one in forms)
    closest = (max((fit[text] for text in one), default=-np.inf) for one in forms)
    return [one - otherwise for one in likeliest], [best - one for one in closest]


def _written_forms(player: str) -> dict[str, float]:
    """The letters that a player might put at the top, each with how usual it is."""
    parts = name_parts(player)
    forms = {"".join(parts): 1.0} if parts else {}
    if len(parts) > 1:
        first, last = parts[0], parts[-1]
        forms = {last: 0.02, last + first: 0.1, first + last[0]: 0.1, first: SHORTENED} | forms
    return {f"{form}s": 0.1 * share for form, share in forms.items()} | forms
