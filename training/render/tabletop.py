"""A photo of a table with sheets and a tray on it. Places are in mm from the middle of the view."""

from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Homography, Pixels, Points, project, scaling

from .camera import Camera, rotation
from .chance import Rng, clouds
from .dice import DiceStyle
from .scene import draw_board, to_pixels

DIE_PITCH = 21
TRAY_HEIGHT = 1.1  # from the top faces down to the table, in dice


@dataclass(frozen=True)
class Place:
    x: float
    y: float
    degrees: float = 0  # clockwise

    def to_table(self) -> Homography:
        """The map from mm around a thing's own centre to mm on the table."""
        cos, sin = np.cos(np.radians(self.degrees)), np.sin(np.radians(self.degrees))
        return np.array([[cos, -sin, self.x], [sin, cos, self.y], [0, 0, 1]])


class Tabletop:
    """A picture of `size` that takes in about `span` mm across. Later things lie on earlier."""

    def __init__(
        self, surface: Floats, size: tuple[int, int], span: float, tilt: tuple[float, float]
    ) -> None:
        """`surface` is a square texture, and `tilt` is in radians about x and y."""
        self.size, self.scale = size, size[0] / span
        distance = 0.85 * max(size) / self.scale  # a phone's main lens
        square = Camera.aimed(size[0], self.scale, distance, rotation(*tilt, 0))
        centred = _shift(0, (size[1] - size[0]) / 2) @ square.to_pixels
        self.camera = Camera(square.position, centred, size[0])
        side = 1.3 * max(size) / self.scale
        view = self._view(surface, (side, side), Place(0, 0))
        self.picture: Floats = cv2.warpPerspective(
            surface, view, size, borderMode=cv2.BORDER_REFLECT
        )

    def lay_sheet(self, sheet: Floats, size: tuple[float, float], place: Place) -> Points:
        """Return the sheet's corners in the picture, clockwise from its own top left."""
        # Shrunk first, because a warp that skips pixels breaks up thin strokes.
        shrunk = (round(size[0] * self.scale * 1.2), round(size[1] * self.scale * 1.2))
        sheet = cv2.resize(sheet, shrunk, interpolation=cv2.INTER_AREA)
        view = self._view(sheet, size, place)
        corners = project(view, np.array([(0, 0), (1, 0), (1, 1), (0, 1)]) * shrunk - 0.5)
        self.cast_shadow(corners + 0.5 * self.scale, softness=0.7, depth=0.28)
        left, top, right, bottom = self._bounds(corners, 2)
        view, window = _shift(-left, -top) @ view, (right - left, bottom - top)
        seen = cv2.warpPerspective(sheet, view, window, borderMode=cv2.BORDER_REPLICATE)
        cover = cv2.warpPerspective(np.ones(sheet.shape[:2], np.float32), view, window)
        under = self.picture[top:bottom, left:right]
        under += (seen - under) * cover[..., None]
        return corners

    def stand_tray(self, rng: Rng, faces: Sequence[str], style: DiceStyle, place: Place) -> Points:
        """Return where the dice's top faces are. The tray must stand well inside the picture."""
        reach = (len(faces) ** 0.5 / 2 + 2) * DIE_PITCH * self.scale
        middle = self.camera.see(np.array([(place.x, place.y, -DIE_PITCH / 2)]))
        left, top, right, bottom = self._bounds(middle, reach)
        side = min(right - left, bottom - top)
        window = self.picture[top : top + side, left : left + side]
        # The same camera in the tray's own units, at twice the size to smooth the edges.
        turn = rotation(0, 0, np.radians(place.degrees))
        origin = np.array([place.x, place.y, -TRAY_HEIGHT * DIE_PITCH])
        position = turn.T @ (self.camera.position - origin) / DIE_PITCH
        enlarge = scaling(2, 2) @ _shift(-left, -top)
        camera = Camera(position, enlarge @ self.camera.to_pixels @ turn, 2 * side)
        large = cv2.resize(window, (2 * side, 2 * side), interpolation=cv2.INTER_NEAREST)
        centres, _ = draw_board(rng, large, camera, style, faces, np.zeros(len(faces)))
        window[:] = cv2.resize(large, (side, side), interpolation=cv2.INTER_AREA)
        return project(np.linalg.inv(enlarge), centres)

    def cast_shadow(self, outline: Points, softness: float, depth: float) -> None:
        """Darken a polygon of the picture, with an edge that fades over `softness` mm."""
        blur = softness * self.scale
        left, top, right, bottom = self._bounds(outline, 3 * blur)
        mask = np.zeros((bottom - top, right - left), np.uint8)
        cv2.fillPoly(mask, [(outline - (left, top)).round().astype(np.int32)], (255,))
        shade: Floats = mask.astype(np.float32) * (depth / 255)
        for _ in range(3):  # nearly a Gaussian, at a cost that does not grow with the width
            shade = cv2.blur(shade, (2 * round(blur) + 1,) * 2)
        self.picture[top:bottom, left:right] *= 1 - shade[..., None]

    def photo(self, rng: Rng, grain: float = 0) -> Pixels:
        """The picture under uneven light, through a lens, with a sensor's `grain`."""
        shape = self.picture.shape[:2]
        light = 0.97 + 0.03 * clouds(rng, shape, 3)
        seen = cv2.GaussianBlur(self.picture, (0, 0), 0.7) * light[..., None]
        if grain:
            seen += grain * rng.standard_normal(shape, np.float32)[..., None]
        return to_pixels(seen)

    def _view(self, flat: Floats, size: tuple[float, float], place: Place) -> Homography:
        to_mm = np.diag([size[0] / flat.shape[1], size[1] / flat.shape[0], 1])
        centred = _shift(-size[0] / 2, -size[1] / 2) @ to_mm
        return np.asarray(self.camera.plane(0) @ place.to_table() @ centred)

    def _bounds(self, points: Points, margin: float) -> tuple[int, int, int, int]:
        left, top = np.clip(points.min(axis=0) - margin, 0, self.size).astype(int)
        right, bottom = np.clip(points.max(axis=0) + margin, 0, self.size).astype(int)
        return left, top, right, bottom


def _shift(x: float, y: float) -> Homography:
    return np.array([[1, 0, x], [0, 1, y], [0, 0, 1]], np.float64)
