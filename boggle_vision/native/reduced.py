"""PP-OCR's recogniser, cut down to what a word list needs, for a computer and for the site."""

from pathlib import Path

import numpy as np

from ..vision.paper.words.recognise import telling_classes
from . import models
from .graph import Graph

COMMONEST = 256  # of all classes stay, whatever they are, so that a scribble has some to resemble


def recogniser(folder: Path) -> tuple[Graph, list[str]]:
    """It takes lower strips too. With it come its characters, with "" for each that was cut."""
    graph = Graph((folder / models.RECOGNISER.path).read_bytes())
    characters = models.characters(folder)
    classes = len(characters) + 2  # with the blank and the space
    last_layer = {name: one for name, one in graph.weights.items() if classes in one.shape}
    bias, _ = sorted(last_layer.values(), key=np.size)
    is_kept = np.array([True, *map(_may_be_on_a_list, characters), True])
    is_kept[np.argsort(-bias.ravel(), kind="stable")[:COMMONEST]] = True
    is_kept[telling_classes(characters)] = True
    for name, weights in last_layer.items():
        graph.weights[name] = weights.compress(is_kept, weights.shape.index(classes))
    graph.pool_fewer_rows()
    return graph, [one if is_kept[at] else "" for at, one in enumerate(characters, 1)]


def _may_be_on_a_list(character: str) -> bool:
    """All but Chinese and emoji, which are nine classes in ten."""
    return character < "\u3200" or "\uff00" <= character <= "\uffff"
