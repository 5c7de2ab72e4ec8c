"""An ONNX file, with the few edits that make a network smaller."""

import numpy as np

from ..vision.arrays import Floats
from .protobuf import Message, parsed, written

# The numbers of the fields, in onnx.proto, of a model, a graph, a node, an attribute and a tensor.
_GRAPH, _METADATA = 7, 14
_NODES, _WEIGHTS, _INPUTS, _OUTPUTS, _INNER_SHAPES = 1, 5, 11, 12, 13
_GIVES, _OPERATOR, _ATTRIBUTES = 2, 4, 5
_NAME, _TENSOR, _INTS, _KIND = 1, 5, 8, 20
_SHAPE, _TYPE, _FLOATS, _TENSOR_NAME, _RAW = 1, 2, 4, 8, 9
_FLOAT32 = 1
_SEVERAL_INTS = 7


class Graph:
    def __init__(self, file: bytes) -> None:
        self._model = parsed(file)
        self._graph = parsed(self._model[_GRAPH][0])
        self._nodes: list[bytes] = []
        self._other_tensors: list[bytes] = []
        self.weights: dict[bytes, Floats] = {}  # may be changed, also in shape
        for tensor in self._graph[_WEIGHTS]:
            if not self._take(parsed(tensor)):
                self._other_tensors.append(tensor)
        for node in map(bytes, self._graph[_NODES]):
            if not (b"Constant" in node and self._take_constant(parsed(node))):
                self._nodes.append(node)

    def pool_fewer_rows(self) -> None:
        """Let each average over several rows make do with as many as it is given."""
        for at, node in ((at, parsed(n)) for at, n in enumerate(self._nodes) if b"Pool" in n):
            if node[_OPERATOR] == [b"AveragePool"]:
                named = {bytes(parsed(one)[_NAME][0]): one for one in node[_ATTRIBUTES]}
                rows = parsed(named[b"kernel_shape"])[_INTS][0]
                pads = {_NAME: [b"pads"], _INTS: [0, 0, rows - 1, 0], _KIND: [_SEVERAL_INTS]}
                kept = [named[name] for name in (b"kernel_shape", b"strides") if name in named]
                self._nodes[at] = written(node | {_ATTRIBUTES: [*kept, written(pads)]})

    def file(self) -> bytes:
        """With no set shapes."""
        tensors = [*self._other_tensors, *(_tensor(*one) for one in self.weights.items())]
        graph = self._graph | {_NODES: self._nodes, _WEIGHTS: tensors, _INNER_SHAPES: []}
        for side in _INPUTS, _OUTPUTS:
            names = [bytes(parsed(one)[_NAME][0]) for one in graph[side]]
            graph[side] = [_any_floats(name) for name in names if name not in self.weights]
        return written(self._model | {_GRAPH: [written(graph)], _METADATA: []})

    def _take(self, tensor: Message) -> bool:
        data = tensor[_RAW] or tensor[_FLOATS]
        if is_weights := tensor[_TYPE] == [_FLOAT32] and len(data) == 1:
            values = np.frombuffer(data[0], "<f4").reshape(tensor[_SHAPE])
            self.weights[bytes(tensor[_TENSOR_NAME][0])] = values
        return is_weights

    def _take_constant(self, node: Message) -> bool:
        """Some exporters keep weights in nodes."""
        held = parsed(node[_ATTRIBUTES][0])[_TENSOR] if node[_OPERATOR] == [b"Constant"] else []
        return bool(held) and self._take(parsed(held[0]) | {_TENSOR_NAME: node[_GIVES]})


def _tensor(name: bytes, values: Floats) -> bytes:
    shape, raw = list(values.shape), values.tobytes()
    return written({_SHAPE: shape, _TYPE: [_FLOAT32], _TENSOR_NAME: [name], _RAW: [raw]})


def _any_floats(name: bytes) -> bytes:
    """An input or an output, of any shape."""
    return written({_NAME: [name], _TYPE: [written({1: [written({1: [_FLOAT32]})]})]})
