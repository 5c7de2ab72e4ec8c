"""The tray that holds the dice, and the clear lid over it."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Points

from .camera import Camera
from .chance import Rng, clouds, colour, near, pick, whole

PLASTICS = [
    *[(0.95, 0.5, 0.1), (0.95, 0.35, 0.08), (0.95, 0.68, 0.12)],
    *[(0.05, 0.08, 0.4), (0.03, 0.04, 0.2), (0.05, 0.4, 0.7)],
    *[(0.06, 0.06, 0.07), (0.8, 0.78, 0.76)],
]
FAR = 1e6


def _outline(half: float, squareness: float, z: float) -> Floats:
    """A superellipse: a circle at squareness 2, and nearly a square at 30."""
    angles = np.linspace(0, 2 * np.pi, 96, endpoint=False)
    x, y = np.cos(angles), np.sin(angles)
    reach = half / (np.abs(x) ** squareness + np.abs(y) ** squareness) ** (1 / squareness)
    return np.column_stack([x * reach, y * reach, np.full_like(x, z)])


def _pixels(points: Points) -> Points:
    return np.clip(points, -5000, 5000).round().astype(np.int32)


def draw_tray(rng: Rng, picture: Floats, camera: Camera, size: int, die_width: float) -> Floats:
    """Paint the tray on the table, and return the distance to it at each pixel."""
    plastic = near(rng, pick(rng, PLASTICS), 0.04) if rng.random() < 0.75 else colour(rng)
    squareness = pick(rng, (2, 4, 6, 8, 12, 30, 30))
    half = size / 2 * 2 ** (1 / squareness) + rng.uniform(0.0, 0.55)
    deck = die_width * rng.uniform(0.25, 0.9)  # how far the dividers lie below the top faces
    rim = camera.see(_outline(half, squareness, deck))
    foot = camera.see(_outline(half * rng.uniform(0.95, 1.05), squareness, die_width + 0.25))
    body = cv2.convexHull(_pixels(np.vstack([rim, foot])))

    shadow = np.zeros(picture.shape[:2], np.float32)
    cv2.fillConvexPoly(shadow, body + rng.integers(-18, 19, 2).astype(np.int32), (1.0,))
    picture *= 1 - rng.uniform(0, 0.6) * cv2.blur(shadow, (whole(rng, 3, 25),) * 2)[..., None]
    cv2.fillConvexPoly(picture, body, (plastic * rng.uniform(0.55, 1)).tolist())
    cv2.fillConvexPoly(picture, _pixels(rim), plastic.tolist())
    for _ in range(whole(rng, 0, 4)):
        ridge = camera.see(_outline(half - rng.uniform(0, 0.45), squareness, deck))
        tone = plastic * rng.uniform(0.5, 1.2) + rng.uniform(0, 0.15)
        cv2.polylines(picture, [_pixels(ridge)], True, tone.tolist(), whole(rng, 1, 5))

    depth = (deck - np.float32(camera.position[2])) / np.maximum(camera.rays[2], 1e-3)
    x = camera.rays[0] * depth + np.float32(camera.position[0] + size / 2)
    y = camera.rays[1] * depth + np.float32(camera.position[1] + size / 2)
    inside = (np.minimum(x, y) > 0) & (np.maximum(x, y) < size)
    off_centre = np.maximum(np.abs(x - np.floor(x) - 0.5), np.abs(y - np.floor(y) - 0.5))
    wells = inside & (off_centre < max(die_width / 2 + 0.02, rng.uniform(0.42, 0.49)))
    shade = np.where(wells, rng.uniform(0.15, 0.85), np.where(inside, rng.uniform(0.6, 1.1), 1))
    picture *= shade.astype(np.float32)[..., None]
    if rng.random() < 0.5:  # glints on the moulding
        glints = inside & ~wells & (clouds(rng, depth.shape, 40) > rng.uniform(0.6, 1.8))
        picture[glints] += rng.uniform(0.1, 0.6)
    return np.where(wells, FAR, depth).astype(np.float32)


def draw_lid(rng: Rng, picture: Floats, camera: Camera, size: int) -> None:
    """A clear dome: haze, bright edges, scratches and mirrored windows."""
    shine: Floats = np.zeros(picture.shape[:2], np.float32)
    squareness = pick(rng, (4, 8, 20))
    base = _pixels(camera.see(_outline(size / 2 + 0.5, squareness, 0.4)))
    roof = _outline(size / 2 + rng.uniform(-0.5, 0.3), squareness, -rng.uniform(0.3, 1.6))
    top = _pixels(camera.see(roof))
    cv2.fillConvexPoly(shine, cv2.convexHull(np.vstack([base, top])), (rng.uniform(0.03, 0.3),))
    cv2.polylines(shine, [base, top], True, (rng.uniform(0.2, 0.6),), whole(rng, 1, 4))
    for _ in range(whole(rng, 0, 5)):
        start = rng.uniform(0.15, 0.85, 2) * camera.frame
        streak = _pixels(start + rng.normal(0, camera.frame / 10, (3, 2)))
        cv2.polylines(shine, [streak], False, (rng.uniform(0.2, 0.7),), whole(rng, 1, 7))
    for _ in range(whole(rng, 0, 2)):
        pane = rng.uniform(0.25, 0.75, 2) * camera.frame + rng.normal(0, camera.frame / 9, (4, 2))
        cv2.fillConvexPoly(shine, cv2.convexHull(_pixels(pane)), (rng.uniform(0.25, 0.6),))
    shine = cv2.blur(shine, (whole(rng, 2, 7),) * 2)[..., None]
    picture += (near(rng, (0.9, 0.9, 0.93)) - picture) * shine
