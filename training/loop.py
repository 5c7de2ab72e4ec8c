"""The training loop that all the networks share."""

import math
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import islice

import click
import cv2
import numpy as np
import torch
from torch import nn

from boggle_vision.vision.arrays import Floats

from .networks import export
from .optimisers import adam
from .paths import BUILD
from .render.chance import Rng

REPORT_EVERY = 500
HELD_OUT_BATCHES = 12


@dataclass(frozen=True)
class Recipe:
    name: str
    network: Callable[[], nn.Module]
    batches: Callable[[Rng, bool], Iterator[tuple[Floats, Floats]]]  # held out, or to learn from
    loss: Callable[[torch.Tensor, torch.Tensor], torch.Tensor]
    steps: int
    any_size: bool = False
    optimiser: Callable[[nn.Module, float], torch.optim.Optimizer] = adam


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
    optimiser = recipe.optimiser(network, rate)
    schedule = torch.optim.lr_scheduler.LambdaLR(
        optimiser, lambda step: min(step / 200, (1 + math.cos(math.pi * step / steps)) / 2)
    )
    held_out = list(islice(recipe.batches(np.random.default_rng(0), True), HELD_OUT_BATCHES))
    batches = recipe.batches(np.random.default_rng(seed), False)

    def loss_on(pixels: Floats, truth: Floats) -> torch.Tensor:
        given = torch.from_numpy(pixels).contiguous(memory_format=torch.channels_last)
        return recipe.loss(network(given), torch.from_numpy(truth))

    started, losses = time.monotonic(), []
    for step in range(1, steps + 1):
        loss = loss_on(*next(batches))
        optimiser.zero_grad()
        loss.backward()
        optimiser.step()
        schedule.step()
        losses.append(loss.item())
        if step % REPORT_EVERY == 0 or step == steps:
            torch.save(network.state_dict(), checkpoint)
            example = torch.from_numpy(held_out[0][0][:2])
            export(network.eval(), example, checkpoint.with_suffix(".onnx"), recipe.any_size)
            with torch.no_grad():
                unseen = np.mean([loss_on(*batch).item() for batch in held_out])
            network.train()
            minutes = (time.monotonic() - started) / 60
            mean = np.mean(losses[-REPORT_EVERY:])
            figures = f"loss {mean:.4f}, held out {unseen:.4f}"
            click.echo(f"{recipe.name} {step}/{steps}: {figures}, after {minutes:.1f} min")


def command(recipe: Recipe) -> click.Command:
    @click.command(help=f"Train the {recipe.name} network into build/{recipe.name}.onnx.")
    @click.option("--steps", default=recipe.steps, show_default=True)
    @click.option("--seed", default=1, show_default=True)
    @click.option("--rate", default=4e-3, show_default=True, help="The peak learning rate.")
    @click.option("--resume", is_flag=True, help="Start from the last checkpoint's weights.")
    def main(steps: int, seed: int, rate: float, resume: bool) -> None:
        train(recipe, steps, seed, rate, resume)

    return main
