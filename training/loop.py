"""The training loop that all the networks share."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass

import click
import cv2
import numpy as np
import torch
from torch import nn

from boggle_vision.vision.arrays import Floats

from .networks import export
from .paths import BUILD
from .render.chance import Rng

REPORT_EVERY = 500


@dataclass(frozen=True)
class Recipe:
    name: str
    network: Callable[[], nn.Module]
    batches: Callable[[Rng], Iterator[tuple[Floats, Floats]]]
    loss: Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
    steps: int
    any_size: bool = False


def train(recipe: Recipe, steps: int, seed: int, rate: float, resume: bool) -> None:
    # One thread each: two networks side by side train faster than one on two threads.
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    cv2.setNumThreads(1)
    torch.manual_seed(seed)
    checkpoint = BUILD / f"{recipe.name}.pt"
    network = recipe.network().to(memory_format=torch.channels_last)
    if resume:
        network.load_state_dict(torch.load(checkpoint))
    optimiser = torch.optim.AdamW(network.parameters(), rate, weight_decay=0.04, fused=True)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(step / 200, (1 + math.cos(math.pi * step / steps)) / 2)
    )
    batches = recipe.batches(np.random.default_rng(seed))
    started, losses = time.monotonic(), []
    for step in range(1, steps + 1):
        pixels, truth = map(torch.from_numpy, next(batches))
        loss = recipe.loss(network(pixels.contiguous(memory_format=torch.channels_last)), truth)
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % REPORT_EVERY == 0 or step == steps:
            torch.save(network.state_dict(), checkpoint)
            export(network, pixels[:2], checkpoint.with_suffix(".onnx"), recipe.any_size)
            network.train()
            minutes = (time.monotonic() - started) / 60
            mean = np.mean(losses[-REPORT_EVERY:])
            click.echo(f"{recipe.name} {step}/{steps}: loss {mean:.4f} after {minutes:.1f} min")


def command(recipe: Recipe) -> click.Command:
    @click.command(help=f"Train the {recipe.name} network into build/{recipe.name}.onnx.")
    @click.option("--steps", default=recipe.steps, show_default=True)
    @click.option("--seed", default=1, show_default=True)
    @click.option("--rate", default=4e-3, show_default=True, help="The peak learning rate.")
    @click.option("--resume", is_flag=True, help="Start from the last checkpoint's weights.")
    def main(steps: int, seed: int, rate: float, resume: bool) -> None:
        train(recipe, steps, seed, rate, resume)

    return main
