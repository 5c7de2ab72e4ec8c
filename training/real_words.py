"""Real people's words, and new ones spliced from each person's letters.

The collections hold few different words. A network that saw only those would learn them by heart.
"""

import csv
import io
import re
import zipfile
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from itertools import pairwise

import cv2
import numpy as np

from boggle_vision.vision.arrays import Floats, Pixels
from boggle_vision.vision.networks import Network, softmax
from boggle_vision.vision.paper.words import straighten
from boggle_vision.vision.paper.words.ctc import Spellings, letter_frames
from boggle_vision.vision.paper.words.recognise import BLANK, bare

from .paths import WRITING
from .render.chance import Rng, pick, whole

HELD_OUT = 16  # one writer in so many
WORST_FIT = -0.9  # in nats to a letter. Below it, the label is more likely wrong than the ink hard
ZOOM = 2  # words are kept at this many times the network's size


@dataclass(frozen=True, eq=False)
class RealWord:
    ink: Pixels  # straightened
    text: str  # its letters alone, in lower case
    writer: str
    cuts: tuple[int, ...] = ()  # the columns before, between and after its letters


def load(held_out: bool) -> list[RealWord]:
    words = []
    for path in sorted(WRITING.glob("*.zip")):
        with zipfile.ZipFile(path) as archive:
            labels = io.StringIO(archive.read("labels.tsv").decode())
            rows = list(csv.DictReader(labels, delimiter="\t", quoting=csv.QUOTE_NONE))
            apart = sorted({row["writer"] for row in rows})[::HELD_OUT]
            words += [
                RealWord(_ink_of(archive.read(row["file"])), text, row["writer"])
                for row in rows
                if (row["writer"] in apart) == held_out
                and not re.search(r"\d", row["text"])
                and (text := re.sub(r"\W", "", row["text"].lower()))
            ]
    if not words:
        raise SystemExit(f"No handwriting was found in {WRITING}. See docs/training.md.")
    return words


def cut_into_letters(words: Sequence[RealWord], network: Network) -> list[list[RealWord]]:
    """By writer, those whose labels the network so far agrees with."""
    peaks = {}
    for word in words:
        strip = cv2.resize(word.ink, None, fx=1 / ZOOM, fy=1 / ZOOM) / 255
        frames = softmax(network(strip[None, None])[0, : BLANK + 1, 0].T)
        text = bare(word.text)
        if Spellings([text]).scores(frames)[0] > WORST_FIT * len(text) - 2:
            peaks[word] = ZOOM * straighten.FRAME * np.array(letter_frames(frames, text))

    def ink_between(shift: int) -> int:
        middles = ((word, (at[1:] + at[:-1]) // 2 + shift) for word, at in peaks.items())
        return sum(int(word.ink.take(at, axis=1, mode="clip").sum()) for word, at in middles)

    shift = min(range(-6, 14), key=ink_between)  # a network marks its letters early, or late
    by_writer = defaultdict(list)
    for word, at in peaks.items():
        between = (_thinnest(word.ink, *pair) for pair in pairwise(at + shift))
        cuts = (0, *between, word.ink.shape[1])
        by_writer[word.writer].append(RealWord(word.ink, word.text, word.writer, cuts))
    return list(by_writer.values())


def spliced(rng: Rng, words: Sequence[RealWord]) -> tuple[Pixels, str]:
    """Runs of letters from one writer's words, end to end."""
    runs, text, length = [], "", pick(rng, (2, 3, 3, 3, 4, 4, 4, 4, 5, 5, 6))
    while len(text) < length:
        word = max(pick(rng, words), pick(rng, words), key=lambda one: len(one.text))
        count = min(whole(rng, 1, 5), len(word.text), length - len(text))
        first = whole(rng, 0, len(word.text) - count)
        letters = word.text[first : first + count]
        run = word.ink[:, word.cuts[first] : word.cuts[first + count]]
        inked = np.flatnonzero((run > 90).any(axis=0))
        if len(inked) and "ß" not in letters:
            runs.append(run[:, max(inked[0] - 2, 0) : inked[-1] + 2])
            text += bare(letters)
    return np.hstack(runs), text


def _thinnest(ink: Pixels, left: int, right: int) -> int:
    inked = ink.take(range(left, right), axis=1, mode="clip").sum(axis=0)
    off_centre = np.linspace(-1, 1, right - left) ** 2
    return int(np.clip(left + (inked + 1500 * off_centre).argmin(), 1, ink.shape[1] - 1))


def _ink_of(file: bytes) -> Pixels:
    grey = np.asarray(cv2.imdecode(np.frombuffer(file, np.uint8), cv2.IMREAD_GRAYSCALE))
    darkness: Floats = (np.median(grey) - grey).clip(0).astype(np.float32)
    ink = darkness / max(float(np.percentile(darkness[darkness >= darkness.max() / 4], 85)), 1)
    strokes = cv2.morphologyEx((ink > 0.35).view(np.uint8), cv2.MORPH_OPEN, np.ones((2, 1)))
    columns = np.flatnonzero(strokes[:, 4:-4].any(axis=0)) + 4  # not the edges of a form's box
    if len(columns):
        ink = ink[:, max(columns[0] - 6, 0) : columns[-1] + 6]
    pose = straighten.pose_of(ink)
    top, slant = -straighten.HEIGHT / 2 / pose.scale_down, pose.slant
    down, across = 1 / (ZOOM * pose.scale_down), 1 / (ZOOM * pose.scale_across)
    to_ink = [[across, slant * down, slant * top - 8 * across], [0, down, pose.middle + top]]
    size = round(ink.shape[1] / across / 8) * 8 + 16, ZOOM * straighten.HEIGHT
    flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
    return cv2.convertScaleAbs(cv2.warpAffine(ink, np.array(to_ink), size, flags=flags), alpha=255)
