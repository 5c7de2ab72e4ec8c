"""What a tray may stand on, and what may lie around it."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats

from .chance import Rng, clouds, colour, log_uniform, near, pick, whole


def _mix(first: Floats, second: Floats, share: Floats) -> Floats:
    return np.asarray(first + (second - first) * np.clip(share, 0, 1)[..., None], np.float32)


def wood(rng: Rng, side: int) -> Floats:
    tone = near(rng, (0.7, 0.5, 0.3)) * rng.uniform(0.3, 1.2)
    shape = (side, side)
    grain = 0.5 + 0.2 * clouds(rng, shape, 3, 25) + 0.15 * clouds(rng, shape, 8, side // 3)
    return _mix(tone, tone * rng.uniform(0.5, 0.9), grain)


def _stone(rng: Rng, side: int) -> Floats:
    """Also passes for carpet, felt and marble."""
    scales = [round(log_uniform(rng, 2, side / 2)) for _ in range(3)]
    noise = sum(rng.uniform(0, 0.4) * clouds(rng, (side, side), scale) for scale in scales)
    return _mix(colour(rng, 0.6), colour(rng, 0.5), 0.5 + np.asarray(noise))


def _plain(rng: Rng, side: int) -> Floats:
    tone = colour(rng, 0.7)
    return _mix(tone, tone * 0.8, 0.5 + 0.3 * clouds(rng, (side, side), 3))


def _cloth(rng: Rng, side: int) -> Floats:
    """Checks, gingham, stripes, dots and weaves: regular grids that are not dice."""
    wave = np.sin(np.arange(side, dtype=np.float32) * 2 * np.pi / log_uniform(rng, 5, 70))
    x, y = wave[None, :], wave[:, None]
    cut = rng.uniform(-0.7, 0.7)
    patterns = (
        lambda: (x > 0) ^ (y > 0),
        lambda: ((x > cut) * 1.0 + (y > cut)) / 2,
        lambda: (x > cut) & (y > cut),
        lambda: (x > cut) & (y > -2),
        lambda: x + y > 1 + cut,
        lambda: np.abs(x + y - 1) < 0.4,
    )
    tones = [colour(rng), colour(rng, 0.2, darkest=0.7)]
    first = whole(rng, 0, 1)
    share = np.asarray(pick(rng, patterns)(), np.float32)  # type: ignore[no-untyped-call]
    return _mix(tones[first], tones[1 - first], share)


def ornament(rng: Rng, side: int) -> Floats:
    """Tapestry, lace, wicker and print: small dark marks on pale ground, as letters on dice are."""
    features = round(log_uniform(rng, 3, 14))
    motif = clouds(rng, (whole(rng, 6, 48), whole(rng, 6, 48)), features)
    border = cv2.BORDER_REFLECT if rng.random() < 0.6 else cv2.BORDER_WRAP
    field = cv2.copyMakeBorder(motif, 0, side, 0, side, border)[:side, :side]
    field = field + rng.uniform(0, 1.2) * clouds(rng, field.shape, round(log_uniform(rng, 8, 90)))
    turn = cv2.getRotationMatrix2D((side / 2, side / 2), rng.uniform(0, 90), rng.uniform(0.7, 2))
    field = cv2.warpAffine(field, turn, (side, side), borderMode=cv2.BORDER_REFLECT)
    marks = np.abs(field) < rng.uniform(0.2, 0.5) if rng.random() < 0.5 else field > rng.random()
    ground = _mix(colour(rng, 0.3, darkest=0.6), colour(rng), clouds(rng, marks.shape, 9) - 0.5)
    return _mix(ground, colour(rng) * 0.5, cv2.blur(marks.astype(np.float32), (2, 2)))


def draw_table(rng: Rng, side: int) -> Floats:
    return pick(rng, (wood, wood, _stone, _stone, _plain, _cloth, _cloth))(rng, side)


def scatter_clutter(rng: Rng, picture: Floats) -> None:
    """Cups, pens, paper, fingers and leaves, as the plain shapes that they are from afar."""
    side = len(picture)
    for _ in range(pick(rng, (0, 0, 2, 5, 12, 40))):
        tone = colour(rng).tolist()
        centre = rng.uniform(0, side, 2)
        reach = log_uniform(rng, 5, side / 4)
        kind = rng.random()
        if kind < 0.4:
            axes = (reach, reach * rng.uniform(0.2, 1))
            box = (centre.tolist(), axes, rng.uniform(0, 180))
            cv2.ellipse(picture, box, tone, pick(rng, (-1, -1, 2, 4)))
        else:
            corners = (centre + rng.normal(0, reach, (4, 2))).astype(np.int32)
            if kind < 0.7:
                cv2.fillConvexPoly(picture, cv2.convexHull(corners), tone)
            else:
                cv2.polylines(picture, [corners[:2]], False, tone, whole(rng, 1, 10))
