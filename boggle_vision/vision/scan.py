"""Photo in, board out: run the stages, refuse what is not a whole tray, and mark the doubts."""

import numpy as np

from ..game.board import describe_cell
from . import prior, refusal
from .arrays import Floats, project
from .cells import CELL, MARGIN
from .classes import FACES, FOREIGN, NO_DIE
from .framing import Framing, check_framing
from .photo import Photo
from .results import Outline, Reading, Scan
from .search import Sighting, Watcher, find_tray

SURE = 0.95  # a face below this confidence is for a person to check
RUNNERS_UP = 3
_CORNERS = np.array([(-1, -1), (1, -1), (1, 1), (-1, 1)]) / 2


def sight_tray(photo: Photo, size: int | None = None, watcher: Watcher | None = None) -> Sighting:
    sighting = find_tray(photo, size, watcher=watcher)
    if (
        sighting is None
        or sighting.dice.sum() < 8
        or sighting.dice.mean() < 0.45
        or _is_vague(sighting)
    ):
        raise refusal.no_tray(photo)
    return sighting


def scan_tray(sighting: Sighting, tesseract_language: str | None = None) -> Scan:
    """Read the faces with the network, or with Tesseract where a language is given."""
    framing = check_framing(sighting)
    _refuse_unless_whole(sighting, framing)
    if np.median(sighting.odds[:, :NO_DIE].max(axis=1)) < 0.6:
        raise refusal.unreadable(_tray_only(sighting))
    if tesseract_language:
        from .tesseract import read_dice

        rankings = read_dice(sighting, tesseract_language)
    else:
        rankings = [_ranked(odds) for odds in prior.weigh(sighting.odds[:, : len(FACES)])]
    warnings = _warnings(sighting, framing, [ranking[0][0] for ranking in rankings])
    readings = (
        Reading(
            face=face,
            confidence=round(confidence, 4),
            runners_up=tuple((other, round(chance, 4)) for other, chance in others[:RUNNERS_UP]),
            doubtful=confidence < SURE or any(cell == at for cell, _ in warnings),
            outline=_outline(sighting, at),
        )
        for at, ((face, confidence), *others) in enumerate(rankings)
    )
    return Scan(tuple(readings), tuple(text for _, text in warnings))


def _is_vague(sighting: Sighting) -> bool:
    """A patchy grid in which neither network is sure of much: a circuit board, say."""
    is_clear = (sighting.odds[:, NO_DIE] < 0.05) & (sighting.grid.seen > 0.5)
    return bool(is_clear.mean() < 0.3)


def _tray_only(sighting: Sighting) -> Floats:
    edge = MARGIN * CELL
    return sighting.flat[edge:-edge, edge:-edge]


def _refuse_unless_whole(sighting: Sighting, framing: Framing) -> None:
    size = sighting.grid.size
    absent = ~sighting.dice & (sighting.grid.seen == 0)
    if framing.goes_on or framing.outside.sum() > 1 or (absent & framing.clipped).sum() > 1:
        raise refusal.cut_off()
    # From a low angle, one further line may be just the sides of the nearest dice.
    if framing.extra_dice[1 if sighting.grid.is_steep else 0] >= size - 1:
        raise refusal.too_many_dice(size)
    if absent.sum() >= size:
        # Dice beyond the frame leave the grid an empty line, which may be on either side.
        square = absent.reshape(size, size)
        if framing.at_edge and (
            square[[0, -1]].all(axis=1).any() or square.T[[0, -1]].all(axis=1).any()
        ):
            raise refusal.cut_off()
        raise refusal.missing_dice(int(absent.sum()), size)


def _warnings(sighting: Sighting, framing: Framing, faces: list[str]) -> list[tuple[int, str]]:
    """Doubts that the faces' own odds do not show, each with a cell to flag for it."""
    size = sighting.grid.size
    warnings = []
    for at in range(size * size):
        where = describe_cell(divmod(at, size))
        if framing.clipped[at]:
            warnings.append((at, f"The frame cuts the die at {where}."))
        elif not sighting.dice[at]:
            warnings.append((at, f"The die at {where} is missing or covered."))
        elif sighting.odds[at, FOREIGN] > 0.5 and faces[at].isascii():
            warnings.append((at, f"The die at {where} seems to have an accented letter."))
    if framing.open_corner is not None:
        text = f"The frame hides the tray's rim: check that the tray is {size}×{size}, not larger."
        warnings.append((framing.open_corner, text))
    if framing.extra_dice[0] > 1:
        warnings.append((0, f"More dice lie beside the grid: check that it is {size}×{size}."))
    if sighting.has_rival:
        warnings.append((0, "The picture shows two trays: check that this is the right one."))
    return warnings


def _ranked(odds: Floats) -> list[tuple[str, float]]:
    return [(FACES[face], float(odds[face])) for face in np.argsort(-odds)[: RUNNERS_UP + 1]]


def _outline(sighting: Sighting, at: int) -> Outline:
    height, width = sighting.photo.pixels.shape[:2]
    corners = project(sighting.grid.to_photo, sighting.grid.centres[at] + _CORNERS) + 0.5
    return tuple((round(x / width, 4), round(y / height, 4)) for x, y in corners.tolist())
