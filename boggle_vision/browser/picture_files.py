"""Decode a photo, and encode pixels, in a browser."""

from collections.abc import Callable
from functools import partial
from typing import Any

import browser_services
import numpy as np

from ..base import limits
from ..base import picture_formats as forms
from ..base.errors import BoggleError
from ..base.wording import say
from ..vision.arrays import Pixels
from ..vision.photo import LARGEST_SIDE, Photo, whole
from ..vision.transparency import on_white
from .bridge import ServiceError, ask, ask_for_bytes, receive

_FOR_A_COMPUTER = ("PDF", "TIFF")  # Safari would show the first page, and drop the rest
_FOR_SOME_BROWSERS = ("HEIC", "AVIF")


class _Jpeg:
    """A file that `workers/jpeg` holds, for as long as anything here may want a part of it."""

    def __init__(self, opened: Any) -> None:
        self.opened, self.width, self.height = opened, opened.width, opened.height

    def __del__(self) -> None:
        self.opened.close()


class _Scaled:
    """It at that `side`, or a little more. Only what is asked for is decoded."""

    def __init__(self, jpeg: _Jpeg, side: int) -> None:
        self._jpeg = jpeg
        self._eighths = min(-(-8 * side // max(jpeg.width, jpeg.height)), 8)
        self.shape = (*(-(-n * self._eighths // 8) for n in (jpeg.height, jpeg.width)), 3)

    def __getitem__(self, window: tuple[slice, slice]) -> Pixels:
        top, bottom, _ = window[0].indices(self.shape[0])
        left, right, _ = window[1].indices(self.shape[1])
        pixels = np.empty((bottom - top, right - left, 3), np.uint8)
        if not self._jpeg.opened.decode(self._eighths, left, top, right, bottom, pixels):
            raise forms.damaged("JPEG")
        return pixels


def open_pages(data: bytes, side: int) -> list[Callable[[], Photo]]:
    form = forms.checked_format(data, "JPEG, PNG, WebP")
    if form in _FOR_A_COMPUTER:
        cause = say("{form} files can be read only by boggle-vision on a computer.", form=form)
        raise BoggleError("needs-computer", cause, say("Here, take a photo of each page instead."))
    if form == "JPEG" and (opened := browser_services.openJpeg(data)):
        jpeg = _Jpeg(opened)
        _check_size(jpeg.width, jpeg.height)
        return [partial(_in_parts, data, jpeg, side)]
    return [partial(_by_the_browser, data, form)]


def encode(pixels: Pixels) -> bytes:
    height, width = pixels.shape[:2]
    return ask_for_bytes("encodeJpeg", width, height, data=np.ascontiguousarray(pixels))


def _check_size(width: int, height: int) -> None:
    if width * height > limits.PHONE_PIXELS:
        raise forms.too_many_pixels(limits.PHONE_PIXELS)


def _in_parts(data: bytes, jpeg: _Jpeg, side: int) -> Photo:
    """The first picture is only ever halved, as on a computer, so that both find the same in it."""
    longer = max(jpeg.width, jpeg.height)
    step = max(one for one in (1, 2, 4, 8) if one == 1 or longer >= one * side)
    first = _Scaled(jpeg, longer // step)
    is_reduced = first.shape[:2] != (jpeg.height, jpeg.width)
    try:
        return Photo(whole(first), partial(_Scaled, jpeg) if is_reduced else None)
    except BoggleError:
        return _by_the_browser(data, "JPEG")  # which may make something of it


def _by_the_browser(data: bytes, form: str) -> Photo:
    try:
        width, height = ask("measurePicture", data=data)
    except ServiceError as error:
        raise _undecodable(form) from error
    _check_size(width, height)
    share = min(LARGEST_SIDE / max(width, height), 1)
    width, height = (round(side * share) or 1 for side in (width, height))
    is_jpeg = form == "JPEG"
    channels = 3 if is_jpeg else 4
    pixels = np.empty((height, width, channels), np.uint8)

    def fill(file: bytes) -> bool:
        try:
            ask("decodePicture", width, height, channels, data=file)
        except ServiceError:
            return False
        receive(pixels)
        return True

    if fill(data) or (is_jpeg and fill(forms.with_end_marker(data)) and _is_whole(pixels)):
        return Photo(pixels if is_jpeg else on_white(pixels))
    raise _undecodable(form)


def _is_whole(pixels: Pixels) -> bool:
    """Rows that are lost come out flat, at whichever edge the picture's turn puts them."""
    edges = (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])
    return all((edge != edge[0]).any() for edge in edges)


def _undecodable(form: str) -> BoggleError:
    if form not in _FOR_SOME_BROWSERS:
        return forms.damaged(form)
    cause = say("This browser cannot open this {form} picture.", form=form)
    return BoggleError("needs-computer", cause, say("Save it as JPEG, or take another photo."))
