"""The networks, which onnxruntime-web runs in a worker of its own."""

from functools import cache
from typing import TYPE_CHECKING

import numpy as np

from ..vision.arrays import Floats
from .bridge import ask, receive

if TYPE_CHECKING:
    from ..vision.paper.words.see import PaperNetworks


class BrowserNetwork:
    def __init__(self, name: str) -> None:
        self._name = name

    def __call__(self, batch: Floats) -> Floats:
        batch = np.ascontiguousarray(batch, np.float32)
        output = np.empty(ask("runNetwork", self._name, batch.shape, data=batch), np.float32)
        receive(output)
        return output


@cache
def paper_networks() -> "PaperNetworks":
    from ..vision.paper.words.recognise import Recogniser
    from ..vision.paper.words.see import PaperNetworks

    recogniser = Recogniser(BrowserNetwork("recogniser"), ask("characters"))
    detector, words, kinds = map(BrowserNetwork, ("detector", "words", "kinds"))
    return PaperNetworks(detector, recogniser, words, kinds)
