"""Train the network that tells a crossed-out word from ruling, an underline and the bars of tt."""

from collections.abc import Iterator
from functools import cache

import cv2
import numpy as np
from torch.nn import functional

from boggle_vision.game.glossary import rarity
from boggle_vision.game.lexicon import Lexicon
from boggle_vision.vision.arrays import Floats, Pixels, project, rescale
from boggle_vision.vision.paper.boxes import Box, strike_input

from . import fonts, loop, networks
from .render import handwriting as hand
from .render.chance import Rng, clouds, log_uniform, near, pick, whole
from .render.scene import to_pixels
from .render.sensor import photograph

BATCH = 64
FRESH = 16  # new examples for each batch: drawing one costs more than learning from it
KEPT = 40_000


@cache
def _vocabulary() -> list[str]:
    common = [word for word in Lexicon.builtin().words if len(word) < 9 and rarity(word) == 0]
    barred = [word for word in common if word.count("t") + word.count("f") > 1]
    return common + barred * 2 + [word for word in common if len(word) < 5] * 8


def _text(rng: Rng) -> str:
    word = pick(rng, _vocabulary())
    rare = (" ".join(word.upper()), word[:2], word[0], f"{word} {whole(rng, 1, 11)}")
    return pick(
        rng, rare if rng.random() < 0.15 else (*[word] * 4, word.capitalize(), *[word.upper()] * 3)
    )


def example(rng: Rng, struck: bool) -> Floats:
    font, x_height = pick(rng, fonts.hand_fonts()), rng.uniform(14, 26)
    weight = pick(rng, (-2, -1, -1, 0, 0, 0, 1, 1, 2))
    word = hand.write(rng, _text(rng), font, x_height, weight, shaky=rng.uniform(1, 3))
    word = cv2.resize(word, None, fx=rng.uniform(0.8, 1.5), fy=1)
    word = cv2.normalize(word, word, 0, 255, cv2.NORM_MINMAX)
    height, width = word.shape
    left, top = 40, 28
    layer = np.zeros((height + 2 * top, width + 2 * left), np.uint8)
    hand.stamp(layer, word, left, top)
    density = word.sum(axis=1).cumsum() / word.sum()
    high, middle, low = top + np.searchsorted(density, (0.12, 0.52, 0.88))
    pen = hand.pen_width(word) * rng.uniform(0.6, 1.2)
    spacing = max(height, 2.2 * x_height) * rng.uniform(0.95, 1.5)
    if rng.random() < 0.5:  # the lines above and below, and the next word
        other = hand.write(rng, _text(rng), font, x_height, weight)
        for x, y in ((left, top - spacing), (left, top + spacing), (left + width + 14, top)):
            if rng.random() < 0.6:
                hand.stamp(layer, other, x + whole(rng, 0, 12), round(y))
    _add_harmless_marks(rng, layer, (left, left + width), (top, low), pen)

    tone = near(rng, pick(rng, hand.PENS))
    baseline = low + (rng.normal(2, 3) if rng.random() < 0.6 else rng.uniform(0, spacing))
    sheet = hand.paper(rng, layer.shape, spacing, baseline)
    sheet = hand.lay_ink(sheet, layer, tone, 0.9 + 0.15 * clouds(rng, layer.shape, 20, 6))
    if struck:
        layer[:] = 0
        for path in hand.strike_paths(rng, left, left + width, middle, max(low - high, 10)):
            hand.stroke(layer, path, pen)
        tone = tone if rng.random() < 0.9 else near(rng, pick(rng, hand.PENS))
        sheet = hand.lay_ink(sheet, layer, tone, rng.uniform(0.7, 1))
    return _as_found(
        rng, to_pixels(sheet), Box(left + width / 2, top + height / 2, width, height, 0)
    )


def _add_harmless_marks(
    rng: Rng, layer: Pixels, ends: tuple[int, int], levels: tuple[int, int], pen: float
) -> None:
    (left, right), (top, baseline) = ends, levels
    luck = rng.random()
    if luck < 0.15:  # an underline
        y = baseline + rng.uniform(3, 10)
        hand.stroke(
            layer, hand.freehand(rng, (left - 4, y), (right + 4, y + rng.normal(0, 2))), pen
        )
    elif luck < 0.19:  # a ring around a good word
        middle = ((left + right) / 2, (top + baseline) / 2 + 2)
        axes = ((right - left) * 1.15 + 20, (baseline - top) * 1.3 + 18)
        cv2.ellipse(
            layer, (middle, axes, rng.normal(0, 3)), (255,), max(round(pen), 1), cv2.LINE_AA
        )
    elif luck < 0.27:  # a dash before or after it
        x, y = pick(rng, (left - 24.0, right + 6.0)), baseline - rng.uniform(3, 10)
        hand.stroke(layer, hand.freehand(rng, (x, y), (x + 18, y)), pen)
    elif luck < 0.37:  # the long bar of a hasty t, above the small letters
        x, y = (
            rng.uniform(left, 0.2 * left + 0.8 * right),
            top + rng.uniform(0.05, 0.3) * (baseline - top),
        )
        hand.stroke(layer, hand.freehand(rng, (x, y), (x + (right - left) * 0.3, y - 2)), pen)


def _as_found(rng: Rng, pixels: Pixels, word: Box) -> Floats:
    """Photograph the word, and cut it out as loosely as the detector would."""
    factor = log_uniform(rng, 0.5, 1.1)
    pixels, to_small = rescale(pixels, factor)
    ((x, y),) = project(to_small, np.array([word.x, word.y]) + rng.normal(0, 2, 2))
    height = word.height * rng.uniform(0.95, 1.6) + 4
    length = word.length + height * rng.uniform(0, 0.6)
    found = Box(x, y, length * factor, height * factor, rng.normal(0, 0.03))
    return strike_input(photograph(rng, pixels, blur=1.2 * factor), found)


def batches(rng: Rng) -> Iterator[tuple[Floats, Floats]]:
    examples: list[tuple[Floats, bool]] = []
    while True:
        for _ in range(FRESH if examples else 2000):
            struck = rng.random() < 0.4
            examples.append((example(rng, struck), struck))
        del examples[:-KEPT]
        strips, truth = zip(*(pick(rng, examples) for _ in range(BATCH)), strict=True)
        yield np.stack(strips), np.array([truth, truth], np.float32).T.copy()


RECIPE = loop.Recipe(
    "strikes", networks.strike_finder, batches, functional.binary_cross_entropy_with_logits, 7_000
)

if __name__ == "__main__":
    loop.command(RECIPE)()
