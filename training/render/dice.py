"""Ray-cast dice. A die is a cube with its corners ground off by a sphere, as real ones are."""

from dataclasses import dataclass
from itertools import product

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.tray.classes import FACES

from .camera import Camera, rotation
from .chance import Rng, clouds, colour, log_uniform, near, pick
from .glyphs import SIDE, Lettering

PLASTICS = [(0.93, 0.93, 0.94)] * 4 + [(0.94, 0.9, 0.8)] * 3 + [(0.82, 0.85, 0.95)]
WOODS = [(0.86, 0.72, 0.55), (0.85, 0.7, 0.62)]
INKS = [(0.05, 0.05, 0.06)] * 6 + [
    *[(0.08, 0.14, 0.42), (0.1, 0.2, 0.7), (0.05, 0.42, 0.58), (0.08, 0.14, 0.42)],
    *[(0.6, 0.12, 0.18), (0.9, 0.65, 0.2), (0.1, 0.4, 0.2)],
]
CORNERS = np.array(list(product((-0.5, 0.5), repeat=3)))


@dataclass(frozen=True)
class DiceStyle:
    lettering: Lettering
    width: float
    radius: float  # of the sphere, in widths: 0.68 leaves round faces, 0.87 a sharp cube
    flatness: int  # higher makes crisper edges
    body: Floats
    ink: Floats
    grain: float
    light: Floats  # unit vector towards the lamp
    ambient: float
    depth_shade: float  # how much darker a die gets towards the bottom of its well

    @classmethod
    def random(cls, rng: Rng) -> "DiceStyle":
        wooden = rng.random() < 0.14
        body = near(rng, pick(rng, WOODS if wooden else PLASTICS), 0.02)
        ink = near(rng, pick(rng, INKS), 0.04)
        if rng.random() < 0.06:
            body, ink = colour(rng, 0.6, darkest=0.7), colour(rng) * 0.4
        elif rng.random() < 0.03:
            body, ink = colour(rng) * 0.55, near(rng, (0.92, 0.92, 0.9))
        light = np.array([*rng.normal(0, 0.55, 2), -1], np.float32)
        return cls(
            Lettering.random(rng),
            width=rng.uniform(0.72, 0.9) if rng.random() < 0.75 else rng.uniform(0.9, 0.985),
            radius=rng.uniform(0.67, 0.8),
            flatness=pick(rng, (3, 4, 4, 5)),
            body=body,
            ink=ink,
            grain=rng.uniform(0.02, 0.08) if wooden else rng.uniform(0, 0.02),
            light=light / np.linalg.norm(light),
            ambient=rng.uniform(0.35, 0.85),
            depth_shade=rng.uniform(0.05, 0.8),
        )


@dataclass(frozen=True)
class Die:
    face: str
    centre: Floats
    turn: Floats
    glare: float  # from 0 to 1: how far reflected light washes out the ink

    @classmethod
    def lying(cls, rng: Rng, face: str, x: float, y: float, width: float, glare: float) -> "Die":
        """A die in its well, a little askew, and now and then perched on a divider."""
        slack = 1 - width
        perched = 3 if rng.random() < 0.04 else 1
        twist = rng.integers(4) * np.pi / 2 + rng.normal(0, 0.015 + slack * 0.25) * perched
        lean = rng.normal(0, 0.03 * perched, 2)
        shift = rng.uniform(-0.4, 0.4, 2) * slack
        centre = np.array([x + shift[0], y + shift[1], width / 2])
        return cls(face, centre, rotation(lean[0], lean[1], 0) @ rotation(0, 0, twist), glare)

    @property
    def quarter_turns(self) -> int:
        return round(float(np.arctan2(self.turn[1, 0], self.turn[0, 0])) / (np.pi / 2)) % 4

    def top(self, width: float) -> Floats:
        return np.asarray(self.centre - self.turn[:, 2] * width / 2)


def draw_die(
    rng: Rng, picture: Floats, depth: Floats, camera: Camera, style: DiceStyle, die: Die
) -> None:
    """Paint the die wherever it is nearer than `depth`, and update that."""
    outline = camera.see(die.centre + CORNERS @ die.turn.T * style.width)
    left, top = np.clip(outline.min(axis=0), 0, camera.frame).astype(int)
    right, bottom = np.clip(outline.max(axis=0) + 1, 0, camera.frame).astype(int)
    if right <= left or bottom <= top:
        return
    window = np.s_[top:bottom, left:right]
    to_die = die.turn.T.astype(np.float32)
    origin = (to_die @ (camera.position - die.centre) / style.width).astype(np.float32)
    rays = to_die @ camera.rays[:, top:bottom, left:right].reshape(3, -1)

    distance, on_corner, hit = _intersect(origin[:, None], rays, style.radius)
    shape = (bottom - top, right - left)
    hit = hit.reshape(shape) & (distance.reshape(shape) * style.width < depth[window])
    points = origin[:, None] + rays * distance
    shade = _shade(points, on_corner, to_die @ style.light, style).reshape(*shape, 1)
    surface = _surface(rng, points.reshape(3, *shape), style, die)

    cover = cv2.blur(hit.astype(np.float32), (2, 2))[..., None] * hit[..., None]
    picture[window] += (surface * shade - picture[window]) * cover
    np.copyto(depth[window], distance.reshape(shape) * style.width, where=hit)


def _intersect(origin: Floats, rays: Floats, radius: float) -> tuple[Floats, Floats, Floats]:
    """How far each ray goes, whether it lands on a ground corner, and whether it lands at all."""
    with np.errstate(divide="ignore", invalid="ignore"):
        near_sides = (-0.5 * np.sign(rays) - origin) / rays
        far_sides = (0.5 * np.sign(rays) - origin) / rays
    enter, leave = near_sides.max(axis=0), far_sides.min(axis=0)
    closest = -(origin * rays).sum(axis=0)
    spare = radius**2 - (origin**2).sum() + closest**2
    half_chord = np.sqrt(np.maximum(spare, 0))
    distance = np.fmax(enter, closest - half_chord)
    hit = (spare > 0) & (distance < np.minimum(leave, closest + half_chord))
    return np.where(hit, distance, closest), closest - half_chord > enter, hit


def _shade(points: Floats, on_corner: Floats, light: Floats, style: DiceStyle) -> Floats:
    # A high power of the position leans the normal only near edges, which rounds them.
    bulge = np.clip(points * 2, -1, 1)
    for _ in range(style.flatness):
        bulge = bulge * bulge
    normals = np.where(on_corner, points, points * (bulge + 1e-6))
    facing = (light @ normals) / np.sqrt((normals * normals).sum(axis=0) + 1e-20)
    lit = style.ambient + (1 - style.ambient) * np.maximum(facing, 0) / max(-light[2], 0.6)
    return np.asarray(lit * (1 - style.depth_shade * np.clip(points[2] + 0.5, 0, 1)))


def _surface(rng: Rng, points: Floats, style: DiceStyle, die: Die) -> Floats:
    """The colour at each point, from a strip of three faces: the top and the two sides in view."""
    top = style.lettering.draw(rng, die.face)
    sides = [
        np.rot90(style.lettering.draw(rng, pick(rng, FACES[:26])), int(rng.integers(4)))
        for _ in range(2)
    ]
    strip = np.hstack([_washed_out(rng, top, die.glare), *sides])
    x, y, z = np.clip(points, -0.495, 0.495)
    axis = np.abs(points).argmax(axis=0)
    across = np.where(axis == 2, x + 0.5, np.where(axis == 0, y + 1.5, x + 2.5))
    down = np.where(axis == 2, y + 0.5, z + 0.5)
    ink = cv2.remap(strip, across * SIDE, down * SIDE, cv2.INTER_LINEAR)[..., None]
    grain = 1 + style.grain * clouds(rng, ink.shape, 14, 3)[..., None] + rng.normal(0, 0.025)
    tint = near(rng, (0.75, 0.1, 0.1)) if rng.random() < 0.015 else style.ink  # a challenge die
    surface = (style.body + (tint - style.body) * ink) * grain
    if die.glare > 0.3 and rng.random() < 0.3:  # the lamp itself, mirrored in the plastic
        surface += (1.1 - surface) * np.clip(clouds(rng, ink.shape, 5) - 0.9, 0, 0.8)[..., None]
    return np.asarray(surface)


def _washed_out(rng: Rng, ink: Floats, glare: float) -> Floats:
    """Glossy ink mirrors the lamp: strokes pale, often from the middle, and leave an outline."""
    if glare < 0.03:
        return ink
    core = cv2.erode(ink, np.ones((pick(rng, (1, 3, 4, 5)),) * 2, np.uint8))
    patches = 1 + rng.uniform(0, 0.3) * clouds(rng, ink.shape, 3)
    speckle = rng.uniform(0, 0.25) * clouds(rng, ink.shape, round(log_uniform(rng, 12, 48)))
    shine = np.clip(glare * (patches + speckle), 0, 1.15)
    at_edge = rng.uniform(0.3, 0.8)
    return np.asarray(ink - shine * (at_edge * ink + (1 - at_edge) * core), np.float32)
