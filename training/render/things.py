"""What gets left on a sheet of paper: pens, phones, hands, cups and cables. Sizes are in mm."""

from collections.abc import Callable, Sequence

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels, Points

from .chance import Rng, clouds, colour, log_uniform, near, pick, whole
from .damage import PENS, SKINS


class Thing:
    """Drawn part by part on a picture, about its own origin and along its own x."""

    def __init__(self, picture: Floats, place: Points, angle: float, per_mm: float) -> None:
        self.paint, self.cover = picture.copy(), np.zeros(picture.shape[:2], np.uint8)
        cos, sin = np.cos(angle), np.sin(angle)
        self.axes, self.place = np.array([(cos, sin), (-sin, cos)]) * per_mm, place
        self.per_mm, self.height = per_mm, 5.0

    def rod(self, path: Sequence[Sequence[float]] | Points, width: float, tone: Floats) -> None:
        thick = max(round(width * self.per_mm), 1)
        cv2.polylines(self.paint, [self._seen(path)], False, tone.tolist(), thick)
        cv2.polylines(self.cover, [self._seen(path)], False, (1,), thick)

    def patch(self, outline: Sequence[Sequence[float]] | Points, tone: Floats) -> None:
        cv2.fillPoly(self.paint, [self._seen(outline)], tone.tolist())
        cv2.fillPoly(self.cover, [self._seen(outline)], (1,))

    def slab(self, x: tuple[float, float], width: float, rounding: float, tone: Floats) -> None:
        left, right, side = x[0] + rounding, x[1] - rounding, width / 2 - rounding
        corners = [(left, -side), (right, -side), (right, side), (left, side)]
        self.patch(corners, tone)
        self.rod([*corners, corners[0]], 2 * rounding, tone)

    def disc(self, x: float, y: float, width: float, tone: Floats) -> None:
        self.rod([(x, y), (x, y)], width, tone)

    def _seen(self, points: Sequence[Sequence[float]] | Points) -> Points:
        return np.asarray((np.array(points) @ self.axes + self.place).round(), np.int32)


def pen(rng: Rng, thing: Thing) -> None:
    tone = near(rng, pick(rng, PENS)) if rng.random() < 0.6 else colour(rng)
    half, width = rng.uniform(45, 95), rng.uniform(6, 10) * pick(rng, (1, 1, 1, 1.8))
    thing.slab((-half, half), width, width * rng.uniform(0.05, 0.5), tone)
    if rng.random() < 0.5:  # sharpened
        point = near(rng, (0.85, 0.72, 0.52)) if rng.random() < 0.6 else colour(rng, 0.2)
        thing.patch([(half - 2, -width / 2), (half + 17, 0), (half - 2, width / 2)], point)
    for start in rng.uniform(-half, half - 20, whole(rng, 0, 2)):  # a cap, a grip or a ferrule
        thing.slab((start, start + rng.uniform(6, 40)), width * 1.1, 1, colour(rng))
    if rng.random() < 0.6:
        shine = rng.uniform(-0.3, 0.3) * width
        thing.rod([(4 - half, shine), (half - 4, shine)], width / 5, tone * 0.7 + 0.3)
    thing.height = width / 2


def phone(rng: Rng, thing: Thing) -> None:
    half, width = rng.uniform(62, 82), rng.uniform(62, 80)
    dark = colour(rng, 0.3) * 0.16
    thing.slab((-half, half), width, rng.uniform(4, 12), pick(rng, (dark, colour(rng))))
    luck = rng.random()
    if luck < 0.55:  # face up and off
        thing.slab((2 - half, half - 2), width - 4, 7, dark)
    elif luck < 0.75:  # lit
        thing.slab((1 - half, half - 1), width - 2, 7, dark)
        thing.slab((4 - half, half - 4), width - 8, 5, colour(rng, 0.5, darkest=0.3))
        for x in rng.uniform(12 - half, half - 20, whole(rng, 2, 9)):
            thing.slab((x, x + rng.uniform(2, 12)), rng.uniform(20, width - 14), 1, colour(rng))
    else:
        for lens in range(whole(rng, 1, 3)):
            thing.disc(half - 14 - 15 * lens, width / 2 - 14, 13, dark)


def hand(rng: Rng, thing: Thing) -> None:
    """A thumb that holds the sheet down, one finger, or all of them. A tip is at the origin."""
    skin = near(rng, pick(rng, SKINS), 0.03) * rng.uniform(0.75, 1.05)
    count, wrist = pick(rng, (1, 1, 1, 2, 4, 5)), rng.uniform(120, 170)
    if count > 1 or rng.random() < 0.6:
        thing.rod([(-wrist + 30, 10 * count), (-wrist, 10 * count)], 82, skin)
        sleeve = skin if rng.random() < 0.5 else colour(rng)
        thing.rod([(-wrist - 50, 10 * count), (-600, rng.normal(0, 90))], 66, sleeve)
    for finger in range(count):
        width, aside = rng.uniform(15, 25 if count == 1 else 19), finger * rng.uniform(18, 27)
        tip, knuckle = np.array([-width / 2 - finger**2 * 3, aside]), (-85, finger * 19)
        joint = (tip + knuckle) / 2 + (0, rng.normal(0, 3))
        thing.rod(np.array([tip, joint, knuckle]), width, skin * rng.uniform(0.94, 1.04))
        if rng.random() < 0.7:
            nail = skin * 0.6 + (0.38, 0.3, 0.3) if rng.random() < 0.8 else colour(rng)
            thing.rod(tip + np.array([(1, 0), (-4, 0)]), width * 0.62, nail)
        if rng.random() < 0.6:
            thing.rod(joint + np.array([(0, -1), (0, 1)]) * width / 3, 0.8, skin * 0.8)
    thing.height = 12


def cup(rng: Rng, thing: Thing) -> None:
    """Or, when small, a coin, a lid or the timer."""
    width, tone = log_uniform(rng, 20, 110), colour(rng, pick(rng, (0.1, 1)), darkest=0.15)
    lean = rng.uniform(0, 0.7) * width
    if width > 60 and rng.random() < 0.6:
        thing.rod([(0, 0), (0, 0.75 * width)], 13, tone)
    thing.rod([(0, 0), (lean, 0)], width, tone * 0.85)
    thing.disc(lean, 0, width, tone)
    thing.disc(lean, 0, width * rng.uniform(0.6, 0.9), colour(rng) * 0.7)
    thing.height = width / 4


def cable(rng: Rng, thing: Thing) -> None:
    path = np.column_stack([np.linspace(-300, 300, 60), clouds(rng, (1, 60), 6, 1)[0] * 35])
    thing.rod(path, rng.uniform(3, 6), colour(rng, 0.2))
    thing.height = 2


def oddment(rng: Rng, thing: Thing) -> None:
    """An eraser, keys, a biscuit, a remote or the box: a few shapes of a few colours."""
    size = log_uniform(rng, 16, 120)
    for part in range(whole(rng, 1, 4)):
        reach, tone = size / (1 + part), colour(rng)
        if rng.random() < 0.5:
            thing.slab((-reach / 2, reach / 2), reach * rng.uniform(0.3, 1), reach / 12, tone)
        else:
            turn = np.linspace(0, 2 * np.pi, 24)
            radius = reach / 2 * (1 + 0.25 * clouds(rng, (1, 24), 7, 1)[0])
            thing.patch(np.column_stack([np.cos(turn) * radius, np.sin(turn) * radius]), tone)


Draw = Callable[[Rng, Thing], None]
KINDS: list[Draw] = [pen, pen, pen, phone, phone, hand, hand, hand, cup, cable, oddment, oddment]


def put_down(
    rng: Rng, picture: Floats, draw: Draw, place: Points, angle: float, per_mm: float
) -> Pixels:
    """Draw one thing, rounded and with its shadow. Returns where it lies."""
    thing = Thing(picture, place, angle, per_mm)
    draw(rng, thing)
    cover, rise = thing.cover.astype(np.float32), thing.height * per_mm
    shift = np.column_stack([np.eye(2), rng.normal(0, 0.5 * rise, 2)])
    shadow = _softened(cv2.warpAffine(cover, shift, cover.shape[::-1]), rise * rng.uniform(0.2, 1))
    picture *= (1 - rng.uniform(0, 0.5) * shadow)[..., None]
    light = 1 - rng.uniform(0, 0.9) * (1 - _softened(cover, rise * rng.uniform(0.4, 1)))
    light *= 1 + log_uniform(rng, 0.005, 0.12) * clouds(rng, cover.shape, whole(rng, 4, 60))
    sheen = rng.uniform(0, 0.08) * clouds(rng, cover.shape, whole(rng, 3, 9)).clip(0)
    solid = _softened(cover, rng.uniform(0.5, 1.5))
    lit = thing.paint * light[..., None] + sheen[..., None]
    picture[:] = cv2.blendLinear(lit.astype(np.float32), picture, solid, 1 - solid)
    return thing.cover


def _softened(layer: Floats, reach: float) -> Floats:
    side = 2 * round(reach) + 1
    return cv2.blur(cv2.blur(layer, (side, side)), (side, side))
