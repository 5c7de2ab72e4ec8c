"""Real trays as rendered clips: python -m benchmarks.frame_accuracy ../shared/trays.

Each is filmed with a hand's tremor, once clear and once under a glare that drifts across it.
"""

import json
import sys
from collections import Counter
from pathlib import Path

import cv2
import numpy as np

import boggle_vision as bv
from boggle_vision.native.picture_files import encode, open_pages
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.boards import side_of
from boggle_vision.referee.viewfinder.aiming import Aiming
from boggle_vision.referee.viewfinder.sight import Camera, Wanted
from boggle_vision.vision.arrays import Pixels, Points

SIDE, FRAMES, FRAME_SECONDS = 1280, 12, 0.2
GLARE, DRIFT = 0.4, 2.5  # its radius, and how far it goes, in dice
chance = np.random.default_rng(0)


def _trembling(pixels: Pixels) -> Pixels:
    view = cv2.getRotationMatrix2D((SIDE / 2, SIDE / 2), chance.normal(0, 0.15), 1)
    view[:, 2] = view[:, 2] + chance.normal(0, 2, 2)
    return cv2.warpAffine(pixels, view, pixels.shape[1::-1], borderMode=cv2.BORDER_REPLICATE)


def _under_glare(pixels: Pixels, corners: Points, size: int) -> list[Pixels]:
    die, angle = np.linalg.norm(corners[1] - corners[0]) / size, chance.uniform(0, 2 * np.pi)
    down, across = np.ogrid[: pixels.shape[0], : pixels.shape[1]]
    frames = []
    for along in np.linspace(-DRIFT / 2, DRIFT / 2, FRAMES):
        x, y = corners.mean(axis=0) + along * die * np.array([np.cos(angle), np.sin(angle)])
        bloom = np.minimum(2 / (1 + (np.hypot(across - x, down - y) / (GLARE * die)) ** 6), 1)
        frames.append(_trembling((pixels + (255 - pixels) * bloom[..., None]).astype(np.uint8)))
    return frames


def _aimed(pixels: Pixels) -> str:
    aiming = Aiming(NativeReader().lookout(), Wanted.of("tray", 0), 0)
    for at in range(2 * FRAMES):
        sight = aiming.see(encode(_trembling(pixels)), Camera(1920, 4032), at * FRAME_SECONDS)
        if sight.is_done:
            return "shot"
    return sight.hint


def _outcome(scan: bv.Scan, truth: bv.Board) -> str:
    side = side_of(scan.board, truth) or range(len(scan.readings))
    dice = zip(scan.readings, side, strict=True)
    if any(not die.doubtful and die.face != truth.faces[at % truth.size**2] for die, at in dice):
        return "silently wrong"
    return "asked" if scan.doubtful else "right"


def main(folder: Path) -> None:
    counts: dict[str, Counter[str]] = {}
    for label in json.loads((folder / "labels.json").read_text(encoding="utf-8"))["photos"]:
        if "?" in "".join(label.get("rows") or "?") or "low-res" in label["tags"]:
            continue
        truth = bv.Board(tuple(tuple(row.split()) for row in label["rows"]))
        pixels = open_pages((folder / label["file"]).read_bytes(), SIDE)[0]().at_most(SIDE)
        frames = _under_glare(pixels, np.array(label["corners"]) * pixels.shape[1::-1], truth.size)
        outcomes = {"the viewfinder, clear": _aimed(pixels)}
        try:
            outcomes["one frame of glare"] = _outcome(bv.read_tray(frames[FRAMES // 3]), truth)
            seen = [_outcome(scan, truth) for scan in bv.read_frames(frames)]
            outcomes["all its frames"] = "silently wrong" if "silently wrong" in seen else seen[-1]
        except bv.BoggleError as error:
            outcomes["refused"] = error.code
        print(label["file"], *outcomes.values(), sep="; ", flush=True)
        for job, outcome in outcomes.items():
            counts.setdefault(job, Counter())[outcome] += 1
    print(*(f"{job}: {dict(count)}." for job, count in counts.items()))
    sys.exit("silently wrong" in counts["all its frames"])


if __name__ == "__main__":
    main(Path(sys.argv[1]))
