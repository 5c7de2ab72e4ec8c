"""Stands in for `cv2`: the functions that reading uses, as it calls them, over OpenCV.js."""

# ruff: noqa: N802, N803 (the names are OpenCV's)

import json
from collections.abc import Sequence
from typing import Any, TypeAlias

import browser_services
import numpy as np
from numpy.typing import NDArray

Array: TypeAlias = NDArray[Any]
Pair: TypeAlias = Sequence[float]
RotatedRect: TypeAlias = tuple[Pair, Pair, float]

BORDER_CONSTANT, BORDER_REPLICATE = 0, 1
CC_STAT_AREA = 4
CHAIN_APPROX_SIMPLE, RETR_EXTERNAL = 2, 0
COLOR_RGB2GRAY, COLOR_RGB2HSV = 7, 41
DIST_L2 = 2
INTER_NEAREST, INTER_LINEAR, INTER_AREA, WARP_INVERSE_MAP = 0, 1, 3, 16
MORPH_OPEN, MORPH_CLOSE = 2, 3

_OUT, _OUT_LIST = {"out": "Mat"}, {"out": "MatVector"}
_MIDDLE = {"x": -1, "y": -1}
_TYPES = "BbHhifd"  # NumPy's codes, in the order of OpenCV's depths
_to_json = json.JSONEncoder(default=np.generic.item).encode
_call_in_js, _take_from_js = browser_services.callOpenCV, browser_services.takeFromOpenCV


def _call(name: str, *arguments: object, changes_first: bool = False) -> tuple[Any, list[Array]]:
    """What the function returns, and the arrays that it wrote."""
    held = [np.ascontiguousarray(one) if type(one) is np.ndarray else one for one in arguments]
    described: list[Any] = [_described(one) if type(one) is np.ndarray else one for one in held]
    if changes_first:
        described[0]["out"] = True
    value, forms = json.loads(_call_in_js(name, _to_json(described)))
    written = [
        np.empty((rows, columns) if channels == 1 else (rows, columns, channels), _TYPES[depth])
        for rows, columns, channels, depth in forms
    ]
    if written:
        _take_from_js(*map(_address, written))
    return value, written


def _described(array: Array) -> dict[str, object]:
    rows, columns, channels = (*array.shape, 1, 1)[:3]
    depth = _TYPES.index(array.dtype.char.replace("l", "i"))  # both have 32 bits here
    return {"in": (_address(array), rows, columns, channels, depth)}


def _address(array: Array) -> int:
    return int(array.__array_interface__["data"][0])


def _value(name: str, *arguments: object) -> Any:
    return _call(name, *arguments)[0]


def _array(name: str, *arguments: object) -> Array:
    return _call(name, *arguments)[1][0]


def _size(pair: Pair) -> dict[str, float]:
    return {"width": pair[0], "height": pair[1]}


def _point(pair: Pair) -> dict[str, float]:
    return {"x": pair[0], "y": pair[1]}


def _scalar(values: Sequence[float]) -> list[float]:
    return [*values, 0, 0, 0, 0][:4]


def _points(points: Array) -> Array:
    return points.reshape(-1, 1, 2)


# Filters


def blur(image: Array, size: Pair) -> Array:
    return _array("blur", image, _OUT, _size(size))


def GaussianBlur(image: Array, size: Pair, sigma: float) -> Array:
    return _array("GaussianBlur", image, _OUT, _size(size), sigma)


def Sobel(image: Array, depth: int, dx: int, dy: int) -> Array:
    return _array("Sobel", image, _OUT, depth, dx, dy)


def cvtColor(image: Array, code: int) -> Array:
    return _array("cvtColor", image, _OUT, code)


def dilate(image: Array, kernel: Array) -> Array:
    return _array("dilate", image, _OUT, kernel)


def erode(image: Array, kernel: Array, borderValue: Sequence[float] | None = None) -> Array:
    border = () if borderValue is None else (_MIDDLE, 1, BORDER_CONSTANT, _scalar(borderValue))
    return _array("erode", image, _OUT, kernel, *border)


def morphologyEx(image: Array, operation: int, kernel: Array) -> Array:
    return _array("morphologyEx", image, _OUT, operation, kernel.astype(np.uint8))


def integral(image: Array) -> Array:
    return _array("integral", image, _OUT)


def LUT(image: Array, table: Array) -> Array:
    return _array("LUT", image, table, _OUT)


def divide(first: Array, second: Array, scale: float) -> Array:
    return _array("divide", first, second, _OUT, scale)


def subtract(first: Array, second: Array) -> Array:
    return _array("subtract", first, second, _OUT)


def max(first: Array, second: Array) -> Array:
    return _array("max", first, second, _OUT)


def min(first: Array, second: Array) -> Array:
    return _array("min", first, second, _OUT)


# Cutting and warping


def resize(image: Array, size: Pair, interpolation: int = INTER_LINEAR) -> Array:
    return _array("resize", image, _OUT, _size(size), 0, 0, interpolation)


def copyMakeBorder(image: Array, top: int, bottom: int, left: int, right: int, kind: int) -> Array:
    return _array("copyMakeBorder", image, _OUT, top, bottom, left, right, kind)


def getRectSubPix(image: Array, size: Pair, centre: Pair) -> Array:
    return _array("getRectSubPix", image, _size(size), _point(centre), _OUT)


def remap(image: Array, places: Array, _: None, interpolation: int) -> Array:
    return _array("remap", image, _OUT, places, np.empty((0, 0), np.uint8), interpolation)


def warpAffine(image: Array, matrix: Array, size: Pair, flags: int, borderMode: int) -> Array:
    return _array("warpAffine", image, _OUT, matrix, _size(size), flags, borderMode)


def warpPerspective(
    image: Array,
    matrix: Array,
    size: Pair,
    _: None = None,
    flags: int = INTER_LINEAR,
    borderMode: int = BORDER_CONSTANT,
    borderValue: Sequence[float] = (),
) -> Array:
    border = borderMode, _scalar(borderValue)
    return _array("warpPerspective", image, _OUT, matrix, _size(size), flags, *border)


def getPerspectiveTransform(source: Array, target: Array) -> Array:
    return _array("getPerspectiveTransform", _points(source), _points(target))


def findHomography(source: Array, target: Array) -> tuple[Array | None, None]:
    found = _array("findHomography", _points(source), _points(target))
    return found if found.size else None, None


# Motion


def cornerMinEigenVal(image: Array, block: int) -> Array:
    return _array("cornerMinEigenVal", image, _OUT, block)


def calcOpticalFlowPyrLK(
    before: Array, after: Array, corners: Array, _: Array
) -> tuple[Array, Array, Array]:
    followed, found, errors = _call("calcOpticalFlowPyrLK", before, after, corners, *[_OUT] * 3)[1]
    return _points(followed), found.reshape(-1, 1), errors.reshape(-1, 1)


def estimateAffine2D(source: Array, target: Array) -> tuple[Array | None, None]:
    found = _array("estimateAffine2D", _points(source), _points(target))
    return found if found.size else None, None


# Regions


def connectedComponents(image: Array, connectivity: int = 8) -> tuple[int, Array]:
    count, (labels,) = _call("connectedComponents", image, _OUT, connectivity)
    return count, labels


def connectedComponentsWithStats(image: Array) -> tuple[int, Array, Array, Array]:
    count, (labels, stats, centres) = _call("connectedComponentsWithStats", image, *[_OUT] * 3)
    return count, labels, stats, centres


def findContours(image: Array, mode: int, method: int) -> tuple[tuple[Array, ...], None]:
    *contours, _hierarchy = _call("findContours", image, _OUT_LIST, _OUT, mode, method)[1]
    return tuple(map(_points, contours)), None


def boundingRect(image: Array) -> tuple[int, int, int, int]:
    box = _value("boundingRect", image)
    return box["x"], box["y"], box["width"], box["height"]


def fillConvexPoly(image: Array, corners: Array, colour: Sequence[float]) -> Array:
    filled = _call("fillConvexPoly", image, _points(corners), _scalar(colour), changes_first=True)
    image[...] = filled[1][0]
    return image


# Outlines


def contourArea(points: Array) -> float:
    return float(_value("contourArea", _points(points)))


def convexHull(points: Array) -> Array:
    return _points(_array("convexHull", _points(points), _OUT))


def fitLine(points: Array, distance: int, parameter: float, radius: float, angle: float) -> Array:
    line = _array("fitLine", _points(points), _OUT, distance, parameter, radius, angle)
    return line.reshape(-1, 1)


def intersectConvexConvex(first: Array, second: Array) -> tuple[float, None]:
    return float(_value("intersectConvexConvex", _points(first), _points(second), _OUT)), None


def minAreaRect(points: Array) -> RotatedRect:
    box = _value("minAreaRect", _points(points))
    centre, size = box["center"], box["size"]
    x, y, width, height = map(float, (centre["x"], centre["y"], size["width"], size["height"]))
    return (x, y), (width, height), float(box["angle"])


def boxPoints(box: RotatedRect) -> Array:
    centre, size, angle = box
    corners = _value("boxPoints", {"center": _point(centre), "size": _size(size), "angle": angle})
    return np.array([(corner["x"], corner["y"]) for corner in corners], np.float32)
