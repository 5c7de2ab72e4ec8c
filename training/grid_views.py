"""Flat grids as their two networks would be shown them when reading a photo."""

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Homography, Pixels, Points, project, rescale
from boggle_vision.vision.tray import cells, classes
from boggle_vision.vision.tray.classes import LETTER_CLASS_COUNT, LETTER_CONDITIONS, NO_LETTER

from .face_views import BLURRED, ENOUGH_HIDDEN, SHARP, shoot
from .render.camera import Camera
from .render.chance import Rng, log_uniform, pick, whole
from .render.grids import AROUND, PITCH, FlatGrid
from .render.sensor import photograph
from .views import WINDOW

TURNED = 0.13  # the share of letters that are shown on their side, upside down or mirrored
UNDAMAGED = 0.6  # of the pictures, beyond those that `shoot` spares
_SIDES = np.array([(1, 0), (-1, 0), (0, 1), (0, -1)])


def _to_page(grid: FlatGrid) -> Homography:
    return np.vstack([np.column_stack([np.diag(grid.steps), grid.origin]), (0, 0, 1)])


def locator_example(rng: Rng, grid: FlatGrid, backdrop: Pixels) -> tuple[Pixels, Points, float]:
    """A window on the page, the centres of its letters, and their distance apart."""
    size, wanted = len(grid.classes), log_uniform(rng, 13, 42)
    from_page = np.linalg.inv(_to_page(grid))
    if rng.random() < 0.25 and not grid.is_list:  # the second look, at a grid warped flat
        wanted = rng.uniform(20, 28)
        turn = np.linalg.matrix_power(
            [[0, -1, 0], [1, 0, 0], [0, 0, 1]], pick(rng, (0, 0, 1, 2, 3))
        )
        view = np.diag([wanted, wanted, 1]) @ turn @ _shift(np.full(2, (1 - size) / 2)) @ from_page
    else:
        camera = Camera.random(rng, WINDOW, size)
        on_table = np.diag([1 / PITCH, 1 / PITCH, 1]) @ _shift(
            -grid.origin - grid.steps * (size - 1) / 2
        )
        view = _shift(np.full(2, -WINDOW / 2)) @ camera.plane(0) @ on_table
        view = np.diag([*[wanted / cells.pitch(view @ _to_page(grid), size)] * 2, 1]) @ view
    view = _shift(WINDOW / 2 + rng.uniform(-1, 1, 2) * wanted * size * 0.45) @ view

    margins = np.minimum(rng.uniform(0.1, 2 * AROUND, (2, 2)), AROUND) * PITCH + grid.steps / 2
    low = np.maximum(grid.origin - margins[0], 0).astype(int)
    high = (grid.origin + grid.steps * (size - 1) + margins[1]).astype(int)
    page, to_small = rescale(grid.pixels[low[1] : high[1], low[0] : high[0]], 1.3 * wanted / PITCH)
    window = cv2.resize(backdrop, (WINDOW, WINDOW))
    if rng.random() < 0.08:
        return photograph(rng, window, blur=1), grid.centres[:0], wanted
    if rng.random() < 0.4:
        window[:] = pick(rng, (grid.pixels[0, 0], cells.OUTSIDE))
    placed = view @ _shift(low) @ np.linalg.inv(to_small)
    cv2.warpPerspective(page, placed, (WINDOW, WINDOW), window, borderMode=cv2.BORDER_TRANSPARENT)
    return photograph(rng, window, blur=wanted * 0.04), project(view, grid.centres), wanted


def letter_examples(rng: Rng, grid: FlatGrid) -> tuple[Pixels, Floats]:
    """The grid's cells, and some places beside and between them."""
    size = min(len(grid.classes), 6)
    is_large = size < len(grid.classes)
    inset = int(is_large)
    wanted = min(log_uniform(rng, 20, 70), PITCH)
    # The frame may pass just outside the letters, of a whole grid or of a part of one.
    reach = rng.uniform(0.42, 1.25, (2, 2)) if rng.random() < 0.5 else np.full((2, 2), 1.6)
    low = (grid.origin + grid.steps * (inset - reach[0])).astype(int)
    high = (grid.origin + grid.steps * (inset + size - 1 + reach[1])).astype(int)
    pixels, to_small = rescale(grid.pixels[low[1] : high[1], low[0] : high[0]], wanted / PITCH)
    to_photo = to_small @ _shift(-low) @ _to_page(grid) @ _shift(np.full(2, inset))
    places = cells.lattice_points(size)
    shot = (
        None if rng.random() < UNDAMAGED else shoot(rng, pixels, project(to_photo, places), wanted)
    )
    if shot or rng.random() < 0.9:  # the rest are screenshots
        pixels = shot.pixels if shot else photograph(rng, pixels, 0.03 * wanted)

    numbers = grid.classes[inset : inset + size, inset : inset + size].ravel()
    if not grid.is_list:
        in_cells = project(np.linalg.inv(_to_page(grid)), grid.centres) - inset
        places = in_cells[((in_cells > -0.5) & (in_cells < size - 0.5)).all(axis=1)]
    sides = _SIDES[rng.integers(4, size=14 if is_large else 5)]
    ends = np.where(sides == 0, rng.integers(size, size=(len(sides), 1)), (sides > 0) * (size - 1))
    beside = ends + sides * cells.BETWEEN
    if not is_large:
        beside[:2] = ends[:2] + sides[:2]
    centres = np.vstack([places, beside])
    numbers = np.append(numbers, [classes.BETWEEN_CELLS if is_large else NO_LETTER] * len(beside))

    skew = np.eye(3)
    skew[:2, :2] += rng.normal(0, 0.03, (2, 2))  # the fitted lattice is never exact
    moved = project(np.linalg.inv(skew), centres) + rng.normal(0, 0.035, centres.shape)
    flat = cells.flatten(pixels, to_photo @ skew, size)
    crops = cells.cut(flat, moved, span=rng.uniform(0.88, 1.15))
    for at, number in enumerate(numbers):
        if number >= NO_LETTER or rng.random() < TURNED:
            way = whole(rng, number < NO_LETTER, 7)
            crops[at] = np.rot90(crops[at, :, :: 1 if way < 4 else -1], way).copy()
            numbers[at] = number if number >= NO_LETTER else classes.TURNED

    targets = np.zeros((len(crops), LETTER_CLASS_COUNT + len(LETTER_CONDITIONS)), np.float32)
    targets[np.arange(len(crops)), numbers] = 1
    conditions = targets[:, LETTER_CLASS_COUNT:]
    if shot:
        conditions[:, classes.BLURRED] = np.clip((shot.blur - SHARP) / (BLURRED - SHARP), 0, 1)
    if shot and shot.hidden is not None:
        hidden = cells.cut(cells.flatten(shot.hidden, to_photo, size), centres, 0.6) / 255
        shares = np.maximum(hidden[..., :2] - hidden[..., 2:], 0).mean(axis=(1, 2))
        conditions[:, [classes.GLARE, classes.COVERED]] = np.minimum(shares / ENOUGH_HIDDEN, 1)
    return crops, targets


def _shift(by: Points) -> Homography:
    return np.array([[1, 0, by[0]], [0, 1, by[1]], [0, 0, 1]], np.float64)
