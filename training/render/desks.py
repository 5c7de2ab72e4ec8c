"""Quick, rough pictures of sheets lying on a table, with where each is and what is written."""

from dataclasses import dataclass
from functools import cache

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels, Points

from . import things
from .chance import Rng, clouds, colour, log_uniform, near, pick, whole
from .scene import random_scene, to_pixels
from .stationery import written_sheet
from .tables import draw_table, ornament, scatter_clutter, wood

FRAME = 640
TONES = [(0.93, 0.93, 0.92)] * 4 + [(0.94, 0.91, 0.82), (0.95, 0.9, 0.58), (0.85, 0.86, 0.93)]
_SQUARE = np.array([(0, 0), (1, 0), (1, 1), (0, 1)], np.float32)


@dataclass(frozen=True)
class Desk:
    pixels: Pixels
    sheets: Pixels  # a number for each sheet, where it is uppermost, and 0 for the table
    writing: Pixels  # that shows
    things: Pixels  # which lie on top, on a sheet or beside it


def random_desk(rng: Rng) -> Desk:
    tone = _paper_tone(rng)
    picture = _table(rng, tone)
    if rng.random() < 0.5:  # pores, fibres and crumbs, which are as fine as writing
        specks = clouds(rng, (FRAME, FRAME), whole(rng, 25, 250), whole(rng, 100, 300))
        picture *= 1 - log_uniform(rng, 0.02, 0.2) * (specks - rng.uniform(0, 2)).clip(0)[..., None]
    for _ in range(pick(rng, (0, 0, 0, 0, 0, 1, 3))):
        _end_table(rng, picture)
    scatter_clutter(rng, picture)
    if rng.random() < 0.5:
        _stand_tray(rng, picture)
    sheets, writing, covered = np.zeros((3, FRAME, FRAME), np.uint8)
    length = log_uniform(rng, 150, 620) if rng.random() < 0.68 else log_uniform(rng, 620, 1700)
    for number, corners in enumerate(_places(rng, length), 1):
        own_tone = near(rng, tone.tolist(), 0.008) if rng.random() < 0.55 else _paper_tone(rng)
        cover, words = _lay_sheet(rng, picture, corners, own_tone)
        sheets[cover], writing[cover] = number, words[cover]
    if rng.random() < 0.06:
        covered |= _stand_tray(rng, picture)
    for _ in range(pick(rng, (0, 1, 1, 2, 2, 3))):
        covered |= _leave_thing(rng, picture, sheets, length)
    for _ in range(pick(rng, (0, 1, 1, 2))):
        _cast_shadow(rng, picture)
    return Desk(to_pixels(picture), sheets, writing * (1 - covered), covered)


def _paper_tone(rng: Rng) -> Floats:
    tone = near(rng, pick(rng, TONES), 0.025) if rng.random() < 0.85 else colour(rng, 0.4, 0.75)
    return tone * pick(rng, (1, 1, 1, rng.uniform(0.65, 1)))


def _table(rng: Rng, paper_tone: Floats) -> Floats:
    luck, shape = rng.random(), (FRAME, FRAME)
    if luck < 0.38:  # as pale as the paper
        tone = near(rng, paper_tone.tolist(), 0.015) * rng.uniform(0.85, 1.04)
        mottle = clouds(rng, shape, round(log_uniform(rng, 2, 90))) * log_uniform(rng, 0.002, 0.02)
        if rng.random() < 0.25:  # the veins of marble
            field = clouds(rng, shape, whole(rng, 3, 6)) + 0.15 * clouds(rng, shape, 25)
            mottle -= rng.uniform(0.1, 0.4) * np.exp(-np.abs(field) / log_uniform(rng, 0.01, 0.1))
        return np.asarray(tone * (1 + mottle[..., None]), np.float32)
    draw = ornament if luck < 0.45 else _planks if luck < 0.62 else draw_table
    turn = cv2.getRotationMatrix2D((FRAME / 2,) * 2, _angle(rng), rng.uniform(1, 2))
    return cv2.warpAffine(draw(rng, FRAME), turn, shape, borderMode=cv2.BORDER_REFLECT)


def _planks(rng: Rng, side: int) -> Floats:
    """Wood of any colour, with straight grain and joints that could pass for a sheet's edge."""
    boards = wood(rng, side) if rng.random() < 0.6 else np.tile(colour(rng, 0.3), (side, side, 1))
    grain = clouds(rng, (side, side), whole(rng, 2, 6), whole(rng, 40, 400))
    boards *= 1 + rng.uniform(0.02, 0.14) * grain[..., None]
    for joint in rng.integers(side, size=pick(rng, (0, 0, 2, 5))):
        boards[joint : joint + 2] *= 0.6
        boards[joint:] *= rng.uniform(0.92, 1.08)
    return boards


def _end_table(rng: Rng, picture: Floats) -> None:
    """A pale table against the floor is not a large sheet."""
    way = np.radians(_angle(rng))
    x, y = np.meshgrid(*[np.linspace(-1, 1, FRAME, dtype=np.float32)] * 2)
    beyond = x * np.cos(way) + y * np.sin(way) > rng.uniform(0.5, 1)
    picture[beyond] = draw_table(rng, FRAME)[beyond] * rng.uniform(0.2, 0.8)


def _angle(rng: Rng) -> float:
    return 90 * whole(rng, 0, 3) + rng.normal(0, pick(rng, (3, 8, 40)))


def _places(rng: Rng, length: float) -> list[Points]:
    """Each sheet is pushed up to an earlier one, until they nearly touch, or overlap."""
    places: list[Points] = []
    degrees = _angle(rng)
    for _ in range(whole(rng, 1, 2) if length > 620 else pick(rng, (0, 1, 2, 3, 3, 4, 4, 5, 5, 6))):
        size = np.array([rng.uniform(0.55, 0.82), 1]) * length * pick(rng, (1, 1, 0.71))
        turned = degrees + pick(rng, (0, 0, 90, 180, 180)) + rng.normal(0, pick(rng, (2, 6, 30)))
        turn = cv2.getRotationMatrix2D((0, 0), turned, 1)[:, :2]
        corners = ((_SQUARE - 0.5) * size + rng.normal(0, 0.015 * length, (4, 2))) @ turn.T
        corners += pick(rng, places).mean(axis=0) if places else rng.uniform(0.2, 0.8, 2) * FRAME
        way = np.radians(90 * whole(rng, 0, 3) - degrees + rng.normal(0, 15))
        step = np.array([np.cos(way), np.sin(way)]) * length / 100
        while any(_overlap(corners, other) for other in places):
            corners += step
        corners += step * rng.uniform(pick(rng, (-11, -11, -11, -50)), pick(rng, (0, 5, 20)))
        places.append(corners.astype(np.float32))
    return places


def _overlap(first: Points, second: Points) -> bool:
    return cv2.intersectConvexConvex(first.astype(np.float32), second)[0] > 0


def _lay_sheet(rng: Rng, picture: Floats, corners: Points, tone: Floats) -> tuple[Floats, Pixels]:
    """Returns where it lies, and where its words are."""
    width, height = np.linalg.norm(corners[[1, 3]] - corners[0], axis=1)
    shrink = min(1, 900 / height)
    shape = round(height * shrink), round(width * shrink)
    sheet, words = written_sheet(rng, shape, tone)
    view = cv2.getPerspectiveTransform(_SQUARE * np.array(shape[::-1], np.float32) - 0.5, corners)
    frame = (FRAME, FRAME)
    cover = cv2.warpPerspective(np.ones(shape, np.float32), view, frame)
    # A sheet never lies quite flat, so its shadow comes and goes along its edge.
    shift = np.column_stack([np.eye(2), rng.normal(0, pick(rng, (0.7, 1.5, 3)), 2)])
    shadow = cv2.GaussianBlur(cv2.warpAffine(cover, shift, frame), (0, 0), rng.uniform(0.6, 3))
    lift = np.clip(1 + rng.uniform(0, 0.7) * clouds(rng, frame, 6), 0, 1.5)
    picture *= (1 - pick(rng, (0.02, *rng.uniform(0.06, 0.4, 6))) * shadow * lift)[..., None]
    seen = cv2.warpPerspective(sheet, view, frame, borderMode=cv2.BORDER_REPLICATE)
    picture[:] = cv2.blendLinear(seen, picture, cover, 1 - cover)
    return cover > 0.5, cv2.warpPerspective(words, view, frame)


@cache
def _trays() -> list[tuple[Pixels, Points]]:
    scenes = (random_scene(np.random.default_rng(seed)) for seed in range(60))
    return [(scene.pixels, scene.centres) for scene in scenes if scene.faces]


def _stand_tray(rng: Rng, picture: Floats) -> Pixels:
    """Its letters are not writing. Returns where it stands."""
    pixels, centres = pick(rng, _trays())
    middle = centres.mean(axis=0)
    rim = cv2.convexHull((middle + (centres - middle) * rng.uniform(1.5, 2)).astype(np.int32))
    cover = cv2.fillConvexPoly(np.zeros(pixels.shape[:2], np.uint8), rim, (1,))
    move = cv2.getRotationMatrix2D(middle.tolist(), _angle(rng), log_uniform(rng, 0.5, 3))
    move[:, 2] += rng.uniform(0, FRAME, 2) - middle
    there = cv2.warpAffine(cover, move, (FRAME, FRAME)) > 0
    picture[there] = cv2.warpAffine(pixels, move, (FRAME, FRAME))[there] / 255
    return there.view(np.uint8)


def _leave_thing(rng: Rng, picture: Floats, sheets: Pixels, length: float) -> Pixels:
    """Most often on a sheet."""
    on_paper = np.argwhere(sheets[::8, ::8])[:, ::-1] * 8
    is_aimed = len(on_paper) > 0 and rng.random() < 0.8
    place = on_paper[rng.integers(len(on_paper))] if is_aimed else rng.uniform(0, FRAME, 2)
    angle, per_mm = np.radians(_angle(rng)), length / rng.uniform(170, 300)
    return things.put_down(rng, picture, pick(rng, things.KINDS), place, angle, per_mm)


def _cast_shadow(rng: Rng, picture: Floats) -> None:
    """Of a phone, an arm or fingers."""
    shade = np.zeros((FRAME // 2, FRAME // 2), np.float32)
    middle, degrees = rng.uniform(0, FRAME / 2, 2), rng.uniform(0, 180)
    box = (middle.tolist(), [log_uniform(rng, 30, 500) for _ in "xy"], degrees)
    kind = pick(rng, ("phone", "arm", "fingers"))
    if kind == "phone":
        cv2.fillConvexPoly(shade, cv2.boxPoints(box).astype(np.int32), (1.0,))
    elif kind == "arm":
        cv2.ellipse(shade, box, (1.0,), -1)
    else:
        for finger in range(5):
            cv2.ellipse(shade, (box[0], (220, 16), degrees + 14 * finger), (1.0,), -1)
    soft = cv2.resize(cv2.GaussianBlur(shade, (0, 0), log_uniform(rng, 0.8, 10)), (FRAME, FRAME))
    picture *= 1 - soft[..., None] * near(rng, (rng.uniform(0.1, 0.62),) * 3, 0.02)
