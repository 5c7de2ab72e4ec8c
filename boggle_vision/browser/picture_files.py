"""Decode a photo, and encode pixels, with the browser's own codecs."""

from collections.abc import Callable
from functools import partial

import numpy as np

from ..base import limits
from ..base import picture_formats as forms
from ..base.errors import BoggleError
from ..vision.arrays import Pixels
from ..vision.photo import LARGEST_SIDE, Photo
from ..vision.transparency import on_white
from .bridge import ServiceError, ask, ask_for_bytes, receive

_FOR_A_COMPUTER = ("PDF", "TIFF")  # Safari would show the first page, and drop the rest
_FOR_SOME_BROWSERS = ("HEIC", "AVIF")


def open_pages(data: bytes, side: int) -> list[Callable[[], Photo]]:
    """The one picture, at the sizes at which a computer would decode it."""
    form = forms.checked_format(data, "JPEG, PNG, WebP")
    if form in _FOR_A_COMPUTER:
        cause = f"{form} files can be read only by boggle-vision on a computer."
        raise BoggleError("needs-computer", cause, "Here, take a photo of each page instead.")
    try:
        width, height = ask("measurePicture", data=data)
    except ServiceError as error:
        raise _undecodable(form) from error
    if width * height > limits.PHONE_PIXELS:
        raise forms.too_many_pixels(limits.PHONE_PIXELS)
    decode = partial(_decode, data, form, width, height)
    if form != "JPEG":
        return [lambda: Photo(decode(LARGEST_SIDE))]
    return [lambda: Photo(decode(side), decode)]


def encode(pixels: Pixels) -> bytes:
    height, width = pixels.shape[:2]
    return ask_for_bytes("encodeJpeg", width, height, data=np.ascontiguousarray(pixels))


def _decode(data: bytes, form: str, width: int, height: int, side: int) -> Pixels:
    longer = max(width, height)
    halved = max(step for step in (1, 2, 4, 8) if step == 1 or longer >= step * side)
    step = halved * -(-longer // (halved * LARGEST_SIDE))
    is_jpeg = form == "JPEG"
    pixels = np.empty((-(-height // step), -(-width // step), 3 if is_jpeg else 4), np.uint8)

    def fill(file: bytes) -> bool:
        height, width, channels = pixels.shape
        try:
            ask("decodePicture", width, height, channels, is_jpeg and halved > 1, data=file)
        except ServiceError:
            return False
        receive(pixels)
        return True

    if fill(data) or (is_jpeg and fill(forms.with_end_marker(data)) and _is_whole(pixels)):
        return pixels if is_jpeg else on_white(pixels)
    raise _undecodable(form)


def _is_whole(pixels: Pixels) -> bool:
    """Rows that are lost come out flat, at whichever edge the picture's turn puts them."""
    edges = (pixels[0], pixels[-1], pixels[:, 0], pixels[:, -1])
    return all((edge != edge[0]).any() for edge in edges)


def _undecodable(form: str) -> BoggleError:
    if form not in _FOR_SOME_BROWSERS:
        return forms.damaged(form)
    cause = f"This browser cannot open this {form} picture."
    return BoggleError("needs-computer", cause, "Save it as JPEG, or take another photo.")
