"""How the networks' weights are moved."""

from collections.abc import Iterable

import torch
from torch import nn


def adam(network: nn.Module, rate: float) -> torch.optim.Optimizer:
    return torch.optim.AdamW(network.parameters(), rate, weight_decay=0.04, fused=True)


def muon(network: nn.Module, rate: float) -> torch.optim.Optimizer:
    return _Muon(network.parameters(), rate)


class _Muon(torch.optim.Optimizer):  # type: ignore[misc]
    """Momentum with its singular values levelled (Jordan and others, 2024).

    It needs fewer examples than Adam. PyTorch's own takes no convolutions, and works in a
    precision that most CPUs only emulate.
    """

    MOMENTUM, DECAY = 0.93, 0.12

    def __init__(self, parameters: Iterable[torch.Tensor], rate: float) -> None:
        super().__init__(parameters, {"lr": rate})

    def step(self) -> None:
        (group,) = self.param_groups
        for weights in group["params"]:
            slope, state = weights.grad, self.state[weights]
            speed = state.setdefault("speed", torch.zeros_like(slope))
            ahead = slope.lerp(speed.lerp_(slope, 1 - self.MOMENTUM), self.MOMENTUM)
            if weights.ndim > 1:
                weights.data.mul_(1 - group["lr"] * self.DECAY)
                move = _levelled(ahead.flatten(1)).reshape(weights.shape)
            else:
                move = ahead
            weights.data.sub_(move * (0.35 * group["lr"] / (move.square().mean().sqrt() + 1e-12)))


def _levelled(matrix: torch.Tensor) -> torch.Tensor:
    """By Newton-Schulz iteration."""
    matrix = matrix / (matrix.norm() + 1e-12)
    for _ in range(4):
        square = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * square @ square - 4.775 * square) @ matrix
    return matrix
