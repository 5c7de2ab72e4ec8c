"""A pinhole camera over a table. One unit is the distance from one die to the next."""

from dataclasses import dataclass
from functools import cached_property

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Homography, Points

from .chance import Rng, log_uniform


def rotation(x: float, y: float, z: float) -> Floats:
    """The rotation about the axis (x, y, z), by its length in radians."""
    return cv2.Rodrigues(np.array([x, y, z], np.float64))[0]


@dataclass(frozen=True)
class Camera:
    """World x and y lie on the table, like the picture's, and z points down into it."""

    position: Floats
    to_pixels: Floats  # from a direction in the world to a homogeneous pixel
    frame: int

    @classmethod
    def aimed(
        cls, frame: int, pitch: float, distance: float, turn: Floats, squash: float = 1.0
    ) -> "Camera":
        """A camera that sees the origin at its centre, with `pitch` pixels to the unit."""
        focal = pitch * distance
        lens = np.array([[focal * squash, 0, frame / 2], [0, focal / squash, frame / 2], [0, 0, 1]])
        return cls(-turn[2] * distance, lens @ turn, frame)

    @classmethod
    def random(cls, rng: Rng, frame: int, size: int) -> "Camera":
        steep = rng.random() < 0.25
        tilt = np.radians(rng.uniform(38, 62) if steep else min(abs(rng.normal(0, 25)), 58))
        heading = rng.uniform(0, 2 * np.pi)
        roll = rng.uniform(-np.pi, np.pi) if rng.random() < 0.55 else rng.normal(0, 0.08)
        turn = rotation(0, 0, roll) @ rotation(tilt * np.cos(heading), tilt * np.sin(heading), 0)
        squash = log_uniform(rng, 0.8, 1.25) if rng.random() < 0.35 else 1.0
        pitch = frame / (size + rng.uniform(1.5, 4.5))
        return cls.aimed(frame, pitch, size * log_uniform(rng, 1.2, 5), turn, squash)

    def see(self, points: Floats) -> Points:
        seen = (points - self.position) @ self.to_pixels.T
        return np.asarray(seen[:, :2] / seen[:, 2:])

    def plane(self, z: float) -> Homography:
        """The map from (x, y) at depth `z` to pixels."""
        origin = self.to_pixels @ (np.array([0, 0, z]) - self.position)
        return np.column_stack([self.to_pixels[:, :2], origin])

    @cached_property
    def rays(self) -> Floats:
        """The unit direction through each pixel: 3 × frame × frame."""
        x, y = np.meshgrid(*[np.arange(self.frame, dtype=np.float32)] * 2)
        back = np.linalg.inv(self.to_pixels).astype(np.float32)
        rays = np.stack([row[0] * x + row[1] * y + row[2] for row in back])
        return np.asarray(rays / np.sqrt((rays * rays).sum(axis=0)))
