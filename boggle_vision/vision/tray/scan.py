"""Photo in, board out: run the stages, refuse what is not a whole tray, and mark the doubts."""

from collections import Counter
from collections.abc import Callable
from typing import TypeAlias

import numpy as np

from ...base.notices import Notice, notice
from ...game.dictionary.language import Code
from ...readings.outline import Outline
from ...readings.scan import Reading, Scan
from ..arrays import Floats, project
from ..networks import TrayNetworks
from ..photo import Photo
from . import prior, refusal
from .causes import EMPTY, doubt_about
from .cells import CELL, MARGIN
from .classes import EMPTY_WELL, FACES, NO_DIE
from .framing import Framing, check_framing, extra_dice
from .marked import find_marked
from .search import Candidate, Watcher, find_tray

TOO_ALIKE = 0.75  # of the faces are two letters: under one real board in a million
SCATTERED = 0.1  # in cells. A tray's wells keep its dice closer than this
RUNNERS_UP = 3
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2

Rankings: TypeAlias = list[list[tuple[str, float]]]  # each cell's faces, likeliest first


def locate_tray(
    networks: TrayNetworks,
    photo: Photo,
    size: int | None = None,
    watcher: Watcher | None = None,
    corners: Outline | None = None,
) -> Candidate:
    if corners:
        marked = find_marked(networks, photo, corners, size)
        if marked is None or marked.dice.mean() < 0.45:
            raise refusal.not_at_corners()
        return marked
    candidate = find_tray(networks, photo, size, watcher=watcher)
    if candidate is None or not looks_like_tray(candidate):
        raise refusal.no_tray(photo)
    return candidate


def looks_like_tray(candidate: Candidate) -> bool:
    has_dice = candidate.dice.sum() >= 8 and candidate.dice.mean() >= 0.45
    return bool(has_dice and not _is_vague(candidate))


def is_a_board(networks: TrayNetworks, candidate: Candidate) -> bool:
    """Letters that go on past a flat grid may be a list's, written one to a square."""
    goes_on = candidate.is_flat and extra_dice(networks, candidate)[0] >= candidate.grid.size - 1
    return looks_like_tray(candidate) and not goes_on


def scan_tray(
    networks: TrayNetworks, candidate: Candidate, rank_faces: Callable[[Candidate], Rankings]
) -> Scan:
    framing = check_framing(networks, candidate)
    _refuse_unless_whole(candidate, framing)
    if (candidate.probabilities[:, :NO_DIE].max(axis=1) < 0.6).mean() > 0.5:
        raise refusal.unreadable(_tray_only(candidate))
    rankings = rank_faces(candidate)
    _refuse_unless_varied([ranking[0][0] for ranking in rankings])
    about_the_tray = _about_the_tray(candidate, framing)
    readings = []
    for at, ((face, confidence), *others) in enumerate(rankings):
        is_doubtful, cause = doubt_about(candidate, framing, at, face, confidence)
        if not is_doubtful and any(cell == at for cell, _ in about_the_tray):
            is_doubtful, cause = True, "tray"
        reading = Reading(
            face=face,
            confidence=round(confidence, 4),
            runners_up=tuple((other, round(chance, 4)) for other, chance in others[:RUNNERS_UP]),
            doubtful=is_doubtful,
            outline=_outline(candidate, at),
            cause=cause,
        )
        readings.append(reading)
    doubts = tuple(doubt for _, doubt in about_the_tray)
    return Scan(tuple(readings), doubts, bool(candidate.faces.is_mirrored))


def rank_by_network(candidate: Candidate, language: Code | None) -> Rankings:
    faces = candidate.probabilities[:, : len(FACES)]
    weighed = faces if candidate.is_flat else prior.weigh(faces, language)
    accented = candidate.faces.accented
    chances = np.column_stack([weighed, *accented.values()])
    return [_ranked(cell, (*FACES, *accented)) for cell in chances]


def _is_vague(candidate: Candidate) -> bool:
    """A patchy grid in which neither network is sure of much: a circuit board, say."""
    is_clear = (candidate.probabilities[:, NO_DIE] < 0.05) & (candidate.grid.seen > 0.5)
    return bool((is_clear & candidate.dice).mean() < 0.3)


def _tray_only(candidate: Candidate) -> Floats:
    edge = MARGIN * CELL
    return candidate.flat[edge:-edge, edge:-edge]


def _refuse_unless_whole(candidate: Candidate, framing: Framing) -> None:
    size = candidate.grid.size
    absent = ~candidate.dice & (candidate.grid.seen == 0)
    if framing.goes_on or framing.outside.sum() > 1 or (absent & framing.clipped).sum() > 1:
        raise refusal.cut_off()
    # From a low angle, one further line may be just the sides of the nearest dice.
    if framing.extra_dice[int(candidate.grid.is_steep and not candidate.is_flat)] >= size - 1:
        raise refusal.too_many_dice(size)
    if absent.sum() >= size:
        # Dice beyond the frame leave the grid an empty line, which may be on either side.
        square = absent.reshape(size, size)
        if framing.at_edge and (
            square[[0, -1]].all(axis=1).any() or square.T[[0, -1]].all(axis=1).any()
        ):
            raise refusal.cut_off()
        is_empty = candidate.faces.conditions[absent, EMPTY_WELL].mean() > EMPTY
        raise refusal.missing_dice(int(absent.sum()), size, bool(is_empty))


def _refuse_unless_varied(faces: list[str]) -> None:
    """The symbols of another game come out as one or two letters, which no set can show."""
    commonest = sum(count for _, count in Counter(faces).most_common(2))
    if commonest >= TOO_ALIKE * len(faces):
        raise refusal.another_game()


def _about_the_tray(candidate: Candidate, framing: Framing) -> list[tuple[int, Notice]]:
    """Doubts about the grid as a whole, each with a cell to flag for it."""
    size = candidate.grid.size
    doubts = []
    if framing.open_corner is not None:
        doubts.append((framing.open_corner, notice("rim-hidden", size=size)))
    if framing.extra_dice[0] > 1:
        doubts.append((0, notice("dice-beside", size=size)))
    if candidate.grid.scatter > SCATTERED and not (candidate.is_flat or candidate.is_marked):
        doubts.append((0, notice("loose-dice")))
    if candidate.has_rival:
        doubts.append((0, notice("two-trays")))
    return doubts


def _ranked(probabilities: Floats, faces: tuple[str, ...]) -> list[tuple[str, float]]:
    return [
        (faces[face], float(probabilities[face]))
        for face in np.argsort(-probabilities)[: RUNNERS_UP + 1]
    ]


def _outline(candidate: Candidate, at: int) -> Outline:
    height, width = candidate.photo.pixels.shape[:2]
    corners = project(candidate.grid.to_photo, candidate.grid.centres[at] + _CORNERS) + 0.5
    return tuple((round(x / width, 4), round(y / height, 4)) for x, y in corners.tolist())
