"""The one wrapper around onnxruntime."""

import os
from functools import cache
from pathlib import Path

import numpy as np

from ..files import DATA
from .arrays import Floats


class Network:
    """A network with one input and one output. Safe to call from several threads."""

    def __init__(self, path: Path, most_threads: int) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read when the library loads
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(os.cpu_count() or 1, most_threads)
        options.log_severity_level = 3
        options.enable_cpu_mem_arena = False  # an arena keeps the largest picture's memory for good
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        self._session = onnxruntime.InferenceSession(
            str(path), options, providers=["CPUExecutionProvider"]
        )
        self._input = self._session.get_inputs()[0].name

    def __call__(self, batch: Floats) -> Floats:
        inputs = {self._input: np.ascontiguousarray(batch, np.float32)}
        return np.asarray(self._session.run(None, inputs)[0])


@cache
def shipped(name: str) -> Network:
    return Network(DATA / f"{name}.onnx", most_threads=2)


def sigmoid(logits: Floats) -> Floats:
    return np.asarray((1 + np.tanh(logits / 2)) / 2)


def softmax(logits: Floats) -> Floats:
    raised = np.exp(logits - logits.max(axis=-1, keepdims=True))
    return np.asarray(raised / raised.sum(axis=-1, keepdims=True))
