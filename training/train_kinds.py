"""Train the network that tells handwriting from print and from what shows through the paper."""

from collections.abc import Iterator

import numpy as np
import torch
from torch.nn import functional

from boggle_vision.game.dictionary.lexicon import Lexicon
from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.paper.words.kinds import Swatch, kinds_input

from . import fonts, loop, networks, optimisers, real_words
from .render import handwriting, inks
from .render.chance import Rng, log_uniform, pick

BATCH, FRESH, KEPT = 64, 24, 20_000  # examples
Example = tuple[Swatch, Swatch, tuple[float, ...]]


class _Words:
    def __init__(self, rng: Rng, held_out: bool) -> None:
        self.rng, self.real = rng, real_words.load(held_out)
        self.texts = [word for word in Lexicon.builtin().words if len(word) < 7]

    def text(self) -> str:
        case = pick(self.rng, (str.lower, str.lower, str.upper, str.upper, str.title))
        return str(case(pick(self.rng, self.texts)[: pick(self.rng, (2, 3, 3, 4, 4, 6))]))

    def printed(self) -> Floats:
        return inks.as_printed(self.rng, inks.typeset(self.rng, self.text()))

    def written(self) -> Floats:
        rng = self.rng
        if rng.random() < 0.4:
            return inks.as_written(rng, pick(rng, self.real).ink, rng.random() < 0.3)
        if rng.random() < 0.2:
            return inks.as_written(rng, inks.lettered(rng, self.text()), rng.random() < 0.6)
        font = pick(rng, fonts.hand_fonts(pick(rng, ("print", "print", "hand", "script"))))
        word = handwriting.write(rng, self.text(), font, 24, pick(rng, (0, 0, 1)))
        return inks.as_written(rng, word, rng.random() < 0.5)


def example(rng: Rng, words: _Words, plain: Floats) -> Example:
    """`plain` is one of the boldest words written on the same sheet."""
    shot, is_printed, is_through = inks.Shot.random(rng), rng.random() < 0.3, rng.random() < 0.22
    is_mirrored = rng.random() < (0.5 if is_through else 0.1)
    word = words.printed() if is_printed else words.written()
    word = word[:, ::-1] if is_mirrored else word
    word = np.ascontiguousarray(word[::-1, ::-1] if rng.random() < 0.1 else word)
    bold = rng.uniform(0.4, 0.95) if is_through or rng.random() < 0.7 else rng.uniform(0.12, 0.5)
    if is_through:
        word = inks.through_paper(rng, word) * bold * log_uniform(rng, 0.06, 0.36)
    elif is_printed:
        word = word * pick(rng, (*rng.uniform(0.65, 0.95, 4), rng.uniform(0.3, 0.6)))
    elif rng.random() < 0.2:  # the pen ran out
        word = inks.in_pencil(rng, word) * rng.uniform(0.25, 0.6)
    else:
        word = inks.in_pencil(rng, word) * bold * min(rng.uniform(0.5, 1.25), 1)
    swatch = shot.swatch(rng, word.clip(0, 0.97).astype(np.float32))
    # A page's first look has nothing to go by, and neither has the blank back of a used sheet.
    is_alone = rng.random() < (0.25 if is_mirrored or not is_through else 0)
    beside = swatch if is_alone else shot.swatch(rng, plain * np.float32(bold))
    return swatch, beside, (is_printed, is_through, shot.blur)


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    """Those that are held out have other real writers, and the same fonts."""
    words = _Words(rng, held_out)
    plain, examples = [words.written() for _ in range(400)], list[Example]()
    while True:
        fresh = FRESH if len(examples) >= KEPT / 4 else BATCH
        examples += [example(rng, words, pick(rng, plain)) for _ in range(fresh)]
        del examples[:-KEPT]
        chosen = [*examples[-fresh:], *(pick(rng, examples) for _ in range(BATCH - fresh))]
        swatches, beside, truths = zip(*chosen, strict=True)
        yield kinds_input(swatches, beside), np.array(truths, np.float32)


def loss(output: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    entropy = functional.binary_cross_entropy_with_logits(output[:, :2], truth[:, :2])
    return 4 * entropy + functional.smooth_l1_loss(output[:, 2], truth[:, 2].log(), beta=0.5)


RECIPE = loop.Recipe("kinds", networks.kind_teller, batches, loss, 7_000, False, optimisers.muon)

if __name__ == "__main__":
    loop.command(RECIPE)()
