"""The small networks, and how they are written out."""

import warnings
from pathlib import Path

import numpy as np
import onnx
import torch
from onnx import helper, numpy_helper
from torch import nn

from boggle_vision.vision.paper.words.recognise import BLANK
from boggle_vision.vision.tray.classes import (
    ACCENTED_FACES,
    CLASS_COUNT,
    CONDITIONS,
    LETTER_CLASS_COUNT,
    LETTER_CONDITIONS,
)


def _conv(
    before: int,
    after: int,
    stride: int | tuple[int, int] = 1,
    kernel: int | tuple[int, int] = 3,
    dilation: int = 1,
) -> nn.Module:
    padding = ((np.broadcast_to(kernel, 2) - 1) // 2 * dilation).tolist()
    conv = nn.Conv2d(before, after, kernel, stride, padding, dilation, bias=False)
    return nn.Sequential(conv, nn.BatchNorm2d(after), nn.ReLU(inplace=True))


class _Residual(nn.Module):  # type: ignore[misc]
    def __init__(self, *layers: nn.Module) -> None:
        super().__init__()
        self.branch = nn.Sequential(*layers)

    def forward(self, features: torch.Tensor) -> torch.Tensor:
        return features + self.branch(features)


def locator() -> nn.Module:
    """For each 4×4 block of pixels: the logit of a die's centre in it, and its x and y there."""
    context = _Residual(
        _conv(32, 48, stride=2),
        _Residual(_conv(48, 48)),
        _Residual(_conv(48, 48, dilation=2)),
        _Residual(_conv(48, 48, dilation=3)),
        _conv(48, 32, kernel=1),
        nn.Upsample(scale_factor=2),
    )
    head = nn.Conv2d(24, 3, 1)
    nn.init.constant_(head.bias[:1], -4)  # centres are rare
    stem = [_conv(3, 16, stride=2, kernel=4), _conv(16, 32, stride=2, kernel=4), _conv(32, 32)]
    return nn.Sequential(*stem, context, _conv(32, 24), head)


def face_reader() -> nn.Module:
    """The logits of every class and condition for a 40×40 cell, whichever way its die lies."""
    return nn.Sequential(
        _conv(3, 32, stride=2, kernel=4),
        _conv(32, 32),
        _conv(32, 64, stride=2),
        _Residual(_conv(64, 64)),
        _conv(64, 96, stride=2),
        _Residual(_conv(96, 96)),
        _conv(96, 160, stride=2),
        nn.Flatten(),
        nn.Linear(160 * 9, 192, bias=False),
        nn.BatchNorm1d(192),
        nn.ReLU(inplace=True),
        nn.Linear(192, CLASS_COUNT + len(CONDITIONS)),
    )


def letter_reader() -> nn.Module:
    """The same for a cell of a flat grid. An upright letter needs less than half the work."""
    return nn.Sequential(
        _conv(3, 24, stride=2, kernel=4),
        _conv(24, 48, stride=2),
        _Residual(_conv(48, 48)),
        _conv(48, 80, stride=2),
        _Residual(_conv(80, 80)),
        _conv(80, 96, stride=2),
        nn.Flatten(),
        nn.Linear(96 * 9, 128, bias=False),
        nn.BatchNorm1d(128),
        nn.ReLU(inplace=True),
        nn.Linear(128, LETTER_CLASS_COUNT + len(LETTER_CONDITIONS)),
    )


def accent_reader() -> nn.Module:
    """The logits of each accented face, upright, and of all else. One way up keeps it tiny."""
    return nn.Sequential(
        _conv(3, 16, stride=2, kernel=4),
        _conv(16, 16),
        _conv(16, 24, stride=2),
        _Residual(_conv(24, 24)),
        _conv(24, 24, stride=2),
        _conv(24, 24, stride=2),
        nn.Flatten(),
        nn.Linear(24 * 9, len(ACCENTED_FACES) + 1),
    )


class _WordReader(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        along = (_Residual(_conv(192, 192, kernel=(1, 3), dilation=d)) for d in (1, 2, 1))
        self.body = nn.Sequential(
            _conv(1, 32, stride=2, kernel=4),
            _conv(32, 64, stride=2),
            _Residual(_conv(64, 64)),
            _conv(64, 112, stride=(2, 1)),
            _Residual(_conv(112, 112)),
            nn.Conv2d(112, 192, (4, 1), bias=False),
            nn.BatchNorm2d(192),
            nn.ReLU(inplace=True),
            *along,
        )
        self.head = nn.Sequential(nn.Dropout(0.1), nn.Conv2d(192, BLANK + 2, 1))

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        features = self.body(pixels)
        return torch.cat([self.head(features), features], dim=1)


def word_reader() -> nn.Module:
    """For each 4 columns of a word: the logits of a to z, the blank and a strike, and features.

    It sees about two letters each way, which is too few to learn its small vocabulary by heart.
    """
    return _WordReader()


class _KindTeller(nn.Module):  # type: ignore[misc]
    def __init__(self) -> None:
        super().__init__()
        self.word = nn.Sequential(
            _conv(1, 24, stride=2, kernel=4),
            _conv(24, 40, stride=2),
            _Residual(_conv(40, 40)),
            _conv(40, 64, stride=2),
            _Residual(_conv(64, 64)),
            _conv(64, 96, stride=2),
        )
        self.other = nn.Sequential(_conv(1, 12, stride=2, kernel=4), _conv(12, 24, stride=2))
        self.head = nn.Sequential(nn.Linear(96 + 24 + 2, 64), nn.ReLU(), nn.Linear(64, 3))

    def forward(self, pixels: torch.Tensor) -> torch.Tensor:
        maps = self.word(pixels[:, :1]), self.other(pixels[:, 1:2]), 2 * pixels[:, 2:]
        return self.head(torch.cat([one.mean(dim=(2, 3)) for one in maps], dim=1))


def kind_teller() -> nn.Module:
    """For a word: the logits of print and of showing through, and the log of its blur."""
    return _KindTeller()


def surface_finder() -> nn.Module:
    """For each 2×2 block of pixels: the logits of paper, a sheet's edge, writing and a cover."""

    def coarser(outer: int, inner: int, *layers: nn.Module) -> nn.Module:
        back = [_conv(inner, outer, kernel=1), nn.Upsample(scale_factor=2, mode="bilinear")]
        return _Residual(_conv(outer, inner, stride=2), *layers, *back)

    widest = coarser(32, 48, *(_Residual(_conv(48, 48, dilation=d)) for d in (1, 2, 4, 2, 1)))
    wide = coarser(24, 32, _conv(32, 32), widest, _conv(32, 32))
    close = coarser(8, 24, _conv(24, 24), wide, _conv(24, 24))
    head = nn.Conv2d(8, 4, 3, padding=1)
    nn.init.constant_(head.bias[1:], -3)
    stem = [_conv(6, 16, stride=2, kernel=4), _conv(16, 8, kernel=1)]
    return nn.Sequential(*stem, close, head)


def export(network: nn.Module, example: torch.Tensor, path: Path, any_size: bool) -> None:
    """Write one ONNX file, with weights stored at half precision to halve its size."""
    axes = {0: "batch", 2: "height", 3: "width"} if any_size else {0: "batch"}
    with warnings.catch_warnings():
        warnings.simplefilter("ignore", DeprecationWarning)
        torch.onnx.export(
            network.eval(),
            (example,),
            path,
            input_names=["pixels"],
            output_names=["logits"],
            dynamic_axes={"pixels": axes, "logits": axes},
            opset_version=17,
            dynamo=False,
        )
    model = onnx.load(path)
    for tensor in model.graph.initializer:
        weights = numpy_helper.to_array(tensor)
        if weights.dtype == np.float32 and weights.ndim > 1:
            name = tensor.name
            tensor.CopyFrom(numpy_helper.from_array(weights.astype(np.float16), f"{name}.half"))
            widen = helper.make_node("Cast", [tensor.name], [name], to=onnx.TensorProto.FLOAT)
            model.graph.node.insert(0, widen)
    onnx.save(model, path)
