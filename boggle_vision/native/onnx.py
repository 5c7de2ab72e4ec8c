"""Load the networks, and run them with onnxruntime."""

import os
import threading
from collections.abc import Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeVar

import numpy as np

from ..base.errors import SetupError
from ..base.files import DATA
from ..base.threads import starting_threads
from ..vision.arrays import Floats
from ..vision.networks import TRAY_NETWORKS, TrayNetworks

if TYPE_CHECKING:
    from ..vision.paper.words.see import PaperNetworks

Result = TypeVar("Result")
_loading = threading.Lock()


class OnnxNetwork:
    """A network with one input and one output. Safe to call from several threads."""

    def __init__(self, file: bytes, most_threads: int, keeps_memory: bool = False) -> None:
        os.environ.setdefault("ORT_DISABLE_TELEMETRY", "1")  # read when the library loads
        import onnxruntime

        options = onnxruntime.SessionOptions()
        options.intra_op_num_threads = min(os.cpu_count() or 1, most_threads)
        options.log_severity_level = 3
        options.enable_cpu_mem_arena = keeps_memory  # quicker, but as large as its largest input
        options.add_session_config_entry("session.intra_op.allow_spinning", "0")
        with starting_threads():  # its fallback would print the failure, and try the same again
            self._session = onnxruntime.InferenceSession(
                file, options, providers=["CPUExecutionProvider"], enable_fallback=0
            )
        self._input = self._session.get_inputs()[0].name

    def __call__(self, batch: Floats) -> Floats:
        inputs = {self._input: np.ascontiguousarray(batch, np.float32)}
        return np.asarray(self._session.run(None, inputs)[0])


@cache
def shipped(name: str) -> OnnxNetwork:
    return OnnxNetwork((DATA / f"{name}.onnx").read_bytes(), most_threads=2)


@cache
def tray_networks() -> TrayNetworks:
    """Those for dice load in the background, while the first photo is being decoded."""
    pool = ThreadPoolExecutor(1)
    with starting_threads():
        loading = pool.submit(lambda: [shipped("locator"), shipped("faces")])
    pool.shutdown(wait=False)

    def run(name: str, batch: Floats) -> Floats:
        loading.exception()  # only waits: what failed to load is tried again below
        return shipped(name)(batch)

    return TrayNetworks(*(partial(run, name) for name in TRAY_NETWORKS))


def paper_networks(folder: Path) -> "PaperNetworks":
    with _loading:  # two pages may ask at once
        return _paper_networks(folder)


@cache
def _paper_networks(folder: Path) -> "PaperNetworks":
    from ..vision.paper.words.recognise import Recogniser
    from ..vision.paper.words.see import PaperNetworks
    from . import models, reduced

    try:
        graph, characters = reduced.recogniser(folder)
        detector = OnnxNetwork((folder / models.DETECTOR.path).read_bytes(), most_threads=4)
        recogniser = OnnxNetwork(graph.file(), 1, keeps_memory=True)
    except SetupError:
        raise
    except Exception as error:  # the runtime's and the parser's errors share no narrower base
        models.note_failure_to_load(folder)
        raise models.damaged(folder) from error
    reader = Recogniser(recogniser, characters)
    return PaperNetworks(detector, reader, shipped("words"), shipped("kinds"), map_in_threads)


def map_in_threads(
    function: Callable[..., Result], *lists: Iterable[Any], most: int = 4
) -> list[Result]:
    """A word or a sheet is hard to share among cores, so each core takes one of its own."""
    with starting_threads(), ThreadPoolExecutor(min(os.cpu_count() or 1, most)) as pool:
        return list(pool.map(function, *lists))
