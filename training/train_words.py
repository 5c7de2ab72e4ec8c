"""Train the network that reads one handwritten word, and tells whether it is crossed out."""

from collections.abc import Iterator
from functools import cache
from itertools import count
from string import ascii_lowercase

import numpy as np
import torch
from torch.nn import functional

from boggle_vision.game.dictionary.lexicon import Lexicon
from boggle_vision.native.onnx import OnnxNetwork
from boggle_vision.vision.arrays import Floats, Pixels
from boggle_vision.vision.paper.words.recognise import BLANK, bare
from boggle_vision.vision.paper.words.straighten import FRAME, HEIGHT, Pose, pose_of, straightened

from . import fonts, loop, networks, optimisers, real_words
from .paths import BUILD
from .render import handwriting
from .render.chance import Rng, pick, whole
from .render.crops import crop_of

BATCH, SORTED = 96, 5  # so many batches are sorted by width, so that little is padding
TOO_WIDE = 10  # and so many of the widest are left out
LONGEST = 16  # letters
DRAWN, SPLICED, STRUCK = 0.38, 0.5, 0.1  # shares of the examples; the rest are whole real words
FRESH, KEPT = 0.36, 12_000  # crops: making one costs more than learning from it
CUT_AT = (1000, 2500, 5500)  # the steps at which real words are cut into letters afresh
_ACCENTS = dict(zip("aeiounc", ("àáâä", "éèêë", "íîï", "óôö", "úùûü", "ñ", "ç"), strict=True))

Example = tuple[Floats, str, bool]


@cache
def _vocabulary() -> list[str]:
    rarity = Lexicon.builtin().rarity
    words = [word for word in Lexicon.builtin().words if len(word) < 9 and rarity(word) < 2]
    common = [word for word in words if rarity(word) == 0]
    return words[::6] + common + [word for word in common if len(word) < 6] * 12


def _drawn(rng: Rng) -> tuple[Pixels, str]:
    letters, luck = list(pick(rng, _vocabulary())), rng.random()
    at = whole(rng, 0, len(letters) - 1)
    if luck < 0.3:  # a slip must be read as it stands
        letters[at] = pick(rng, ascii_lowercase)
    elif luck < 0.36:
        letters[at] = pick(rng, _ACCENTS.get(letters[at], letters[at]))
    elif luck < 0.39:
        letters = letters[at : at + 2]
    text = "".join(letters)
    if rng.random() < 0.55:
        font, shown = pick(rng, fonts.hand_fonts("script")), text
    else:
        font, spaced = pick(rng, fonts.hand_fonts("print")), " ".join(text.upper())
        shown = pick(rng, (*[text] * 5, *[text.upper()] * 5, text.capitalize(), spaced))
    return handwriting.write(rng, shown, font, 20, pick(rng, (0, 0, 1))), bare(text)


def _cropped(rng: Rng, ink: Pixels, text: str, neighbour: Pixels) -> tuple[Pose, Example]:
    struck = rng.random() < STRUCK
    crop = crop_of(rng, ink, neighbour, struck)
    return pose_of(crop), (crop, text, struck)


def _posed(rng: Rng, pose: Pose, example: Example) -> Example:
    slips = rng.normal(0, (1.3, 0.12, 0.08, 0.11))
    pose = Pose(*(pose[:2] + slips[:2]), *(pose[2:] * np.exp(slips[2:])))
    return straightened(example[0], pose), *example[1:]


def _batch(examples: list[Example]) -> tuple[Floats, Floats]:
    """A row of the truth is a strip's frames, whether it is struck, its length and its letters."""
    strips = np.zeros((len(examples), 1, HEIGHT, examples[-1][0].shape[1]), np.float32)
    truth = np.zeros((len(examples), 3 + LONGEST), np.int64)
    for at, (strip, text, struck) in enumerate(examples):
        strips[at, 0, :, : strip.shape[1]] = strip
        letters = map(ascii_lowercase.index, text)
        truth[at, : 3 + len(text)] = strip.shape[1] // FRAME, struck, len(text), *letters
    return strips, truth


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    """Those that are held out are whole words, by writers whom the network never sees."""
    real = real_words.load(held_out)
    short = [one for one in real if 1 < len(one.text) <= 8 and "ß" not in one.text]
    drawn = [_drawn(rng) for _ in range(200)]
    writers: list[list[real_words.RealWord]] = []
    crops: list[tuple[Pose, Example]] = []

    def source() -> tuple[Pixels, str]:
        luck = 1 if held_out else rng.random()
        if luck < DRAWN or (luck < DRAWN + SPLICED / 2 and not writers):
            if rng.random() < 0.7:
                drawn.append(_drawn(rng))
                return drawn[-1]
            return pick(rng, drawn)
        if luck < DRAWN + SPLICED and writers:
            return real_words.spliced(rng, writers[rng.choice(len(writers), p=shares)])
        word = pick(rng, short)
        return word.ink, bare(word.text)

    for step in count(0, SORTED):
        if any(at < step <= at + SORTED for at in CUT_AT):
            so_far = OnnxNetwork((BUILD / "words.onnx").read_bytes(), 1)
            writers = real_words.cut_into_letters(real, so_far)
            shares = np.array([sum(len(word.text) for word in one) for one in writers]) ** 0.7
            shares /= shares.sum()
        fresh = round(SORTED * BATCH * (FRESH if len(crops) >= KEPT else 1))
        crops += [_cropped(rng, *source(), pick(rng, drawn)[0]) for _ in range(fresh)]
        del drawn[:-KEPT], crops[:-KEPT]
        again = (pick(rng, crops) for _ in range(SORTED * BATCH - fresh + TOO_WIDE))
        examples = [_posed(rng, *one) for one in (*crops[-fresh:], *again)]
        examples.sort(key=lambda example: example[0].shape[1])
        for at in rng.permutation(SORTED) * BATCH:
            yield _batch(examples[at : at + BATCH])


def loss(output: torch.Tensor, truth: torch.Tensor) -> torch.Tensor:
    frames, struck, lengths, letters = truth[:, 0], truth[:, 1], truth[:, 2], truth[:, 3:]
    chances = output[:, : BLANK + 1, 0].permute(2, 0, 1).log_softmax(dim=2)
    misread = functional.ctc_loss(chances, letters, frames, lengths, BLANK, "none", True)
    is_word = torch.arange(output.shape[3]) < frames[:, None]
    strike = (output[:, BLANK + 1, 0] * is_word).sum(dim=1) / frames
    overlooked = functional.binary_cross_entropy_with_logits(strike, struck.float())
    return (misread * (1 - 0.6 * struck)).mean() + 3 * overlooked


RECIPE = loop.Recipe("words", networks.word_reader, batches, loss, 13_000, True, optimisers.muon)

if __name__ == "__main__":
    loop.command(RECIPE)()
