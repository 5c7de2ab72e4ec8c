"""A NumPy array or a PIL image, as the bytes of a picture file."""

import io

import numpy as np
from PIL import Image, ImageOps

from ..base import limits
from ..base import picture_formats as forms
from ..base.errors import BoggleError
from ..vision.arrays import Pixels

_SHAPES = "Give height × width × 3 channels, or 4, or grey."


def as_file(picture: Image.Image | Pixels, is_bgr: bool) -> bytes:
    """`is_bgr` speaks of an array: an image knows its own channels."""
    image = picture if isinstance(picture, Image.Image) else _as_image(picture, is_bgr)
    if not 0 < image.width * image.height <= limits.PHOTO_PIXELS:
        raise forms.too_many_pixels(limits.PHOTO_PIXELS) if all(image.size) else _bad("is empty")
    file = io.BytesIO()
    try:
        upright = ImageOps.exif_transpose(image)
        is_plain = upright.mode in ("RGB", "RGBA", "L", "I", "I;16", "F")
        (upright if is_plain else upright.convert("RGBA")).save(file, "TIFF", compression="raw")
    except (OSError, ValueError) as error:  # an image is decoded only when it is first used
        cause = f"The image cannot be read: {error}."
        raise BoggleError("damaged-picture", cause, "Open it again, or give its file.") from error
    return file.getvalue()


def _as_image(array: Pixels, is_bgr: bool) -> Image.Image:
    pixels = array[..., 0] if array.ndim == 3 and array.shape[2] == 1 else array
    if not (pixels.ndim == 2 or (pixels.ndim == 3 and pixels.shape[2] in (3, 4))):
        raise _bad(f"has shape {array.shape}")
    if pixels.dtype.kind not in "buif" or not pixels.size:
        raise _bad(f"holds {array.dtype}" if pixels.size else "is empty")
    if pixels.dtype != np.uint8:
        values = np.nan_to_num(pixels.astype(np.float32))
        white = next((top for top in (1, 255) if values.max() < 1.5 * top), values.max())
        pixels = (values * (255 / white)).clip(0, 255).round().astype(np.uint8)
    if is_bgr and pixels.ndim == 3:
        pixels = pixels[..., [2, 1, 0, 3][: pixels.shape[2]]]
    return Image.fromarray(np.ascontiguousarray(pixels))


def _bad(fault: str) -> BoggleError:
    return BoggleError("not-a-picture", f"The picture {fault}.", _SHAPES)
