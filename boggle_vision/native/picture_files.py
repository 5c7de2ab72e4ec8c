"""Decode a photo as a device saved it, no larger than the job needs, and encode pixels."""

import importlib
import io
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import cache, partial
from pathlib import Path
from typing import TYPE_CHECKING

import cv2
import numpy as np
from PIL import Image, ImageOps

from ..base import limits
from ..base import picture_formats as forms
from ..base.errors import BoggleError, LimitError
from ..base.files import FilePath, write_file
from ..base.threads import thread_refusal
from ..base.wording import say
from ..vision.arrays import Pixels, rescale
from ..vision.photo import FULL_SIDE, LARGEST_SIDE, PAGE_SIDE, QUICK_SIDE, FilledIn, Photo, whole
from ..vision.transparency import on_white

if TYPE_CHECKING:
    from PIL.ImageFile import ImageFile

SUFFIXES = (".png", ".jpg", ".jpeg", ".webp")
TALLEST = 16_000  # of a saved picture: the most that WebP holds
TYPED_MARK = b"boggle-vision form\0"  # opens the comment of a JPEG from `typed_pages`
# Opening through a plugin skips Pillow's process-wide pixel limit, which is below a phone's.
_PLUGINS = {
    "JPEG": ("PIL.JpegImagePlugin", "JpegImageFile"),
    "PNG": ("PIL.PngImagePlugin", "PngImageFile"),
    "GIF": ("PIL.GifImagePlugin", "GifImageFile"),
    "WebP": ("PIL.WebPImagePlugin", "WebPImageFile"),
    "TIFF": ("PIL.TiffImagePlugin", "TiffImageFile"),
    "BMP": ("PIL.BmpImagePlugin", "BmpImageFile"),
    "AVIF": ("PIL.AvifImagePlugin", "AvifImageFile"),
    "HEIC": ("pillow_heif", "HeifImageFile"),
}


class _Decoded:
    """Only the parts that are asked for are copied out of Pillow."""

    def __init__(self, image: Image.Image) -> None:
        self._image, self.shape = image, (image.height, image.width, 3)

    def __getitem__(self, window: tuple[slice, slice]) -> Pixels:
        top, bottom, _ = window[0].indices(self._image.height)
        left, right, _ = window[1].indices(self._image.width)
        is_all = (right - left, bottom - top) == self._image.size
        return np.asarray(self._image if is_all else self._image.crop((left, top, right, bottom)))


def open_pages(
    data: bytes, side: int = QUICK_SIDE, pixel_limit: int = limits.PHOTO_PIXELS
) -> list[Callable[[], Photo]]:
    """The pages of a PDF or a scanner's TIFF, or else the one picture. Each decodes when called."""
    form = forms.checked_format(data)
    count = _count_pages(data, form)
    if count > limits.PDF_PAGES:
        remedy = say("Split it into several files, or keep only the pages with lists.")
        cause = say(
            "This {form} of {count} pages is past the limit of {limit} pages.",
            form=form,
            count=count,
            limit=limits.PDF_PAGES,
        )
        raise LimitError(cause, remedy)
    filled_in = _filled_in(data, form, side)

    def page(number: int) -> Photo:
        if form == "PDF":
            return _pdf_page(data, number, side, filled_in.get(number))
        if form == "JPEG":
            return _jpeg(data, pixel_limit, side, filled_in.get(number))
        return Photo(whole(_decode(data, form, pixel_limit, number, 1)))  # it has but one size

    return [partial(page, number) for number in range(count)]


def displayed_size(data: bytes) -> tuple[int, int]:
    """The width and height that a viewer would give, before any reducing."""
    height, width = open_pages(data)[0]().pixels.shape[:2]
    if (form := forms.checked_format(data)) not in _PLUGINS:
        remedy = say("Give the corners in shares of the picture, from 0 to 1.")
        cause = say("A {form} has no one size in pixels.", form=form)
        raise BoggleError("bad-corners", cause, remedy)
    shorter, longer = sorted(_open(data, form).size)
    return (longer, shorter) if width > height else (shorter, longer)


def encode(pixels: Pixels, suffix: str = ".jpg") -> bytes:
    """A picture file with pixels only: no location, and no other metadata."""
    quality = [cv2.IMWRITE_JPEG_QUALITY, 88] if suffix in (".jpg", ".jpeg") else []
    return cv2.imencode(suffix, cv2.cvtColor(pixels, cv2.COLOR_RGB2BGR), quality)[1].tobytes()


def save(pictures: Sequence[Pixels], path: FilePath) -> None:
    """Write one file, with several pictures one below another."""
    write_file(path, encode(one_below_another(pictures), check_name(path)))


def check_name(path: FilePath) -> str:
    """Of a picture that is to be saved. Returns its suffix."""
    suffix = Path(path).suffix.lower()
    if suffix not in SUFFIXES:
        cause, remedy = "That is not a picture's name.", f"End it in {', '.join(SUFFIXES)}."
        raise BoggleError("cannot-write", cause, remedy, str(path))
    return suffix


def one_below_another(pictures: Sequence[Pixels]) -> Pixels:
    width = pictures[0].shape[1]
    alike = [cv2.resize(one, (width, len(one) * width // one.shape[1] or 1)) for one in pictures]
    column = np.vstack(alike)
    return rescale(column, TALLEST / len(column))[0] if len(column) > TALLEST else column


def _open(data: bytes, form: str) -> "ImageFile":
    module, name = _PLUGINS[form]
    image: ImageFile = getattr(importlib.import_module(module), name)(io.BytesIO(data))
    return image


def _filled_in(data: bytes, form: str, side: int) -> dict[int, FilledIn]:
    if form == "PDF":
        from .pdf_forms import form_pages

        return {at: partial(page.filled_in, side) for at, page in form_pages(data).items()}
    if form == "JPEG" and (start := data.find(TYPED_MARK, 0, 64)) > 0:
        from .typed_pages import kept_page

        length = int.from_bytes(data[start - 2 : start]) - 2
        return {0: partial(kept_page, data[start : start + length])}
    return {}


def _count_pages(data: bytes, form: str) -> int:
    if form == "PDF":
        from .pdf import count_pages

        return count_pages(data)
    try:
        return int(getattr(_open(data, form), "n_frames", 1)) if form == "TIFF" else 1
    except Exception as error:
        raise forms.damaged(form) from error


def _pdf_page(data: bytes, number: int, side: int, filled_in: FilledIn | None) -> Photo:
    from .pdf import render_page

    render = cache(partial(render_page, data, number))  # once for all of its sheets
    return Photo(render(side), lambda n: render(FULL_SIDE if n > PAGE_SIDE else n), filled_in)


def _jpeg(data: bytes, pixel_limit: int, side: int, filled_in: FilledIn | None) -> Photo:
    try:
        step_for = partial(_step, max(_open(data, "JPEG").size))
    except Exception as error:
        raise forms.damaged("JPEG") from error
    decode = partial(_decode, data, "JPEG", pixel_limit, 0)
    again = cache(decode)  # once for all of its sheets
    larger = None if step_for(side) == 1 else lambda side: again(step_for(side))
    return Photo(whole(decode(step_for(side))), larger, filled_in)


def _step(longer: int, side: int) -> int:
    """What a JPEG's size is divided by. Pillow holds all of it, so a huge one is always halved."""
    steps = [step for step in (1, 2, 4) if longer <= step * 2 * LARGEST_SIDE] + [8]
    return max((step for step in steps if longer >= step * side), default=steps[0])


def _decode(data: bytes, form: str, pixel_limit: int, page: int, step: int) -> _Decoded:
    too_large = forms.too_many_pixels(pixel_limit)

    def opened(data: bytes) -> "ImageFile":
        image = _open(data, form)
        if form == "TIFF":  # the others open at their main picture, which may not be the first
            image.seek(page)
        if image.width * image.height > pixel_limit:
            raise too_large
        image.draft(None, (image.width // step or 1, image.height // step or 1))
        image.decodermaxblock = len(data)  # in one call, during which other threads may run
        return image

    try:
        image = opened(data)
        try:
            image.load()
        except OSError:
            if form != "JPEG" or not _has_every_row(image := opened(forms.with_end_marker(data))):
                raise
        small = _in_rgb(image, 1 if form == "JPEG" else max(image.size) // FULL_SIDE)
        small.info = image.info
        with suppress(Exception):  # bad metadata spoils no pixels
            ImageOps.exif_transpose(small, in_place=True)
        return _Decoded(small)
    except Image.DecompressionBombError:
        raise too_large from None
    except (BoggleError, MemoryError):
        raise
    except Exception as error:  # each decoder fails on damaged bytes in its own way
        raise thread_refusal(error) or forms.damaged(form) from error


def _has_every_row(jpeg: "ImageFile") -> bool:
    """Rows that are lost come out flat."""
    last_row = np.asarray(jpeg.crop((0, jpeg.height - 1, jpeg.width, jpeg.height)))
    return bool((last_row != last_row[0, 0]).any())


def _in_rgb(image: Image.Image, step: int) -> Image.Image:
    """Of 8 bits and that many times smaller, with anything transparent laid on white."""
    if image.mode.startswith(("I", "F")):
        deep = np.asarray(image, np.float32)
        image = Image.fromarray(cv2.convertScaleAbs(deep, alpha=255 / max(deep.max(), 1e-6)))
    if image.mode not in ("L", "RGB", "RGBA") or "transparency" in image.info:
        image = image.convert("RGBA" if image.has_transparency_data else "RGB")
    if step > 1:
        image = image.reduce(step)
    if image.mode == "RGBA":
        image = Image.fromarray(on_white(np.asarray(image)))
    return image if image.mode == "RGB" else image.convert("RGB")
