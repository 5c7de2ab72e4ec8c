"""Fit the face network's temperature on held-out renders, and show how the shipped one does."""

from itertools import pairwise

import click
import numpy as np

from boggle_vision.native.onnx import shipped
from boggle_vision.vision.arrays import Floats
from boggle_vision.vision.networks import softmax
from boggle_vision.vision.tray.cells import standardise
from boggle_vision.vision.tray.classes import CLASS_COUNT
from boggle_vision.vision.tray.faces import TEMPERATURE

from . import scenes
from .face_views import face_examples


def _probabilities(logits: Floats, temperature: float) -> Floats:
    return np.asarray(softmax(logits / temperature).mean(axis=0))


def main() -> None:
    rng = np.random.default_rng(0)
    examples = [face_examples(rng, scenes.load(index)) for index in range(scenes.HELD_OUT)]
    targets = np.concatenate([chances[:, :CLASS_COUNT] for _, chances in examples])
    is_plain = targets.max(axis=1) > 0.99  # neither mirrored nor partly hidden
    truth = targets[is_plain].argmax(axis=1)
    views = [
        [np.rot90(standardise(crops), turn, (2, 3)) for crops, _ in examples] for turn in range(4)
    ]
    logits = np.stack(
        [np.concatenate([shipped("faces")(batch) for batch in view]) for view in views]
    )[:, is_plain, :CLASS_COUNT]

    def surprise(temperature: float) -> float:
        return float(
            -np.log(_probabilities(logits, temperature)[np.arange(len(truth)), truth]).mean()
        )

    best = min((step / 20 for step in range(10, 41)), key=surprise)
    click.echo(f"TEMPERATURE in vision/tray/faces.py should be {best} ({len(truth):,} cells).")
    probabilities = _probabilities(logits, TEMPERATURE)
    stated, right = probabilities.max(axis=1), probabilities.argmax(axis=1) == truth
    for low, high in pairwise((0, 0.5, 0.7, 0.9, 0.99, 1)):
        band = (stated > low) & (stated <= high)
        figures = f"stated {stated[band].mean():.2%}, right {right[band].mean():.2%}"
        click.echo(f"{low} to {high}: {band.sum():,} cells, {figures}")


if __name__ == "__main__":
    main()
