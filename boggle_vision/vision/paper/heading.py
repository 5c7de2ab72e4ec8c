"""The name at the top of a page: which words it is, and whose."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import log

import numpy as np

from ...game.glossary import rarity
from ...game.text import strip_accents
from ...readings import WrittenName
from ..networks import softmax
from .ctc import Spellings
from .posterior import Belief, fits
from .prior import Prior
from .see import WrittenWord

LONGEST = 4  # words in a heading
# How often a top line is a player's name: where it is set apart, and where it is not.
NAMED, NAMED_IN_THE_LIST = 0.9, 0.02
SHORTENED = 0.3  # of the time, only the first name is written
SURE, POSSIBLE = 0.95, 0.02
WORST_FIT = 4.0  # nats below the best spelling: PAM is never surely SAM
LABELS = ("name", "player", "round", "boggle", "words", "list", "game", "by", "date", "my")


@dataclass(frozen=True)
class Heading:
    words: tuple[int, ...] = ()  # their numbers
    names: tuple[WrittenName, ...] = ()
    lessons: dict[int, str] = field(default_factory=dict)  # what a word must say, being a name


def find_heading(
    written: Sequence[WrittenWord], beliefs: Sequence[Belief], players: Sequence[str], prior: Prior
) -> Heading:
    """A title may stand above the name."""
    first = _in_row(written, 0)
    heading = _heading_in(first, written, beliefs, players, prior)
    if first and all(beliefs[at].texts[0] in LABELS for at in first) and not heading.names:
        below = _heading_in(_in_row(written, 1), written, beliefs, players, prior)
        if below.words and below.names:
            heading = replace(below, words=(*first, *below.words))
    if heading.names:
        others = [player for player in players if all(player != n.text for n in heading.names)]
        return replace(
            heading, names=(*heading.names, *_named_elsewhere(written, beliefs, others, prior))
        )
    return heading


def _named_elsewhere(
    written: Sequence[WrittenWord], beliefs: Sequence[Belief], players: Sequence[str], prior: Prior
) -> list[WrittenName]:
    """Another player's name betrays two sheets that were taken for one, with no edge seen."""
    below = (one.texts[0] for word, one in zip(written, beliefs, strict=True) if word.place.row)
    texts = {text for text in below if text not in prior.on_board and rarity(text) > 1}
    return [WrittenName(one, False, (one,)) for one in players if _whole_name(one) in texts]


def _whole_name(player: str) -> str:
    return re.sub("[^a-z]", "", strip_accents(player.lower()))


def _in_row(written: Sequence[WrittenWord], row: int) -> list[int]:
    rows = sorted({word.place.row for word in written})[row : row + 1]
    numbers = (at for at, word in enumerate(written) if word.place.row in rows)
    return sorted(numbers, key=lambda at: written[at].place.left)


def _heading_in(
    line: list[int],
    written: Sequence[WrittenWord],
    beliefs: Sequence[Belief],
    players: Sequence[str],
    prior: Prior,
) -> Heading:
    is_short = 0 < len(line) <= LONGEST
    is_above = is_short and _is_above_the_list(line, written)
    is_underlined = is_short and all(written[at].is_underlined for at in line)
    is_apart = is_above or is_underlined
    found = _players_named(line, beliefs, players, NAMED if is_apart else NAMED_IN_THE_LIST)
    if found:
        named, names = [at for run, _ in found for at in run], tuple(name for _, name in found)
        could_score = all(beliefs[at].texts[0] in prior.on_board for at in named)
        if could_score and not (is_apart or written[named[0]].is_underlined):
            return Heading((), (replace(names[0], sure=False),))
        spelled = {
            run[0]: _whole_name(name.text)
            for run, name in found
            if len(run) == 1 and " " not in name.text
        }
        return Heading(tuple(line if is_above else named), names, spelled)
    # It takes two signs to make a stranger's name of a word that could score, and one otherwise.
    scoring = [beliefs[at].texts[0] for at in line if beliefs[at].texts[0] in prior.on_board]
    is_clearly_apart = is_above and (is_underlined or all(map(prior.is_name, scoring)))
    if is_clearly_apart or (is_apart and not scoring):
        return _stranger(line, beliefs, is_underlined, prior)
    return Heading()


def _is_above_the_list(line: list[int], written: Sequence[WrittenWord]) -> bool:
    places = [written[at].place for at in line]
    below = [word.place for word in written if word.place.row > places[0].row]
    if any(place.column < 0 for place in places):
        return True
    if len(below) < 3:
        return False
    rows = sorted({place.row for place in below})
    levels = [np.mean([place.y for place in below if place.row == row]) for row in rows]
    pitch = np.median(np.diff(levels)) if len(levels) > 1 else 2
    indent = min(abs(places[0].left - place.left) for place in below if place.row in rows[:4])
    return bool(levels[0] - max(place.y for place in places) > 1.35 * pitch or indent > 1.2)


def _players_named(
    line: list[int], beliefs: Sequence[Belief], players: Sequence[str], named: float
) -> list[tuple[list[int], WrittenName]]:
    """Two are found where two sheets were taken for one."""
    runs = [line[at : at + n] for at in range(len(line)) for n in (1, 2, 3) if at + n <= len(line)]
    if not (runs and players):
        return []
    odds, gaps = np.array([_against_ink(run, beliefs, players) for run in runs]).transpose(1, 0, 2)
    odds += log(named / (1 - named) / len(players))
    found: list[tuple[list[int], WrittenName]] = []
    while odds.max() > 0:
        run = runs[int(odds.max(axis=1).argmax())]
        rivals = [at for at, other in enumerate(runs) if set(other) & set(run)]
        chances = softmax(np.append(odds[rivals].max(axis=0), 0))[:-1]
        order = [int(at) for at in np.argsort(-chances) if chances[at] > POSSIBLE] or [0]
        fits_well = gaps[runs.index(run), order[0]] < WORST_FIT
        sure = bool(chances[order[0]] > SURE and fits_well)
        if not found or (sure and players[order[0]] != found[0][1].text):
            found.append(
                (run, WrittenName(players[order[0]], sure, tuple(players[at] for at in order)))
            )
        odds[rivals] = -np.inf
    return found


def _against_ink(
    run: list[int], beliefs: Sequence[Belief], players: Sequence[str]
) -> tuple[list[float], list[float]]:
    """For each player: the log odds of their name against anything else, and its shortfall."""
    views = [np.vstack([beliefs[at].views[view] for at in run]) for view in (0, -1)]
    otherwise = sum(beliefs[at].evidence for at in run)
    best = sum(beliefs[at].fits.max() for at in run)
    odds, gaps = [], []
    for player in players:
        forms = _written_forms(player)
        fitting = fits(Spellings(list(forms)), views) if forms else np.array([-np.inf])
        odds.append(float((fitting + np.log([*forms.values()] or 1)).max() - otherwise))
        gaps.append(float(best - fitting.max()))
    return odds, gaps


def _written_forms(player: str) -> dict[str, float]:
    """The letters that a player might put at the top, each with how usual it is."""
    parts = re.findall("[a-z]+", strip_accents(player.lower()))
    if not parts:
        return {}
    first, last = parts[0], parts[-1]
    forms = {"".join(parts): 1.0}
    if len(parts) > 1:
        forms = {last: 0.02, last + first: 0.1, first + last[0]: 0.1, first: SHORTENED} | forms
    return {f"{form}s": 0.02 * share for form, share in forms.items()} | forms


def _stranger(
    line: list[int], beliefs: Sequence[Belief], is_underlined: bool, prior: Prior
) -> Heading:
    """A heading that is no known player's name."""
    words = [beliefs[at] for at in line if beliefs[at].texts[0] not in LABELS]
    texts = [word.texts[0] for word in words]
    if len("".join(texts)) < 2:
        return Heading(tuple(line))
    is_clear = all(word.chances[0] > 0.9 for word in words)
    sure = is_clear and (prior.is_name(texts[0]) or is_underlined)
    return Heading(tuple(line), (WrittenName(" ".join(texts).title(), sure),))
