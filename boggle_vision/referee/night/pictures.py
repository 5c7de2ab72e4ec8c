"""The copy of a photo that a game keeps: its pixels, with no location or other metadata."""

import hashlib

from ...vision.photo import Photo, encode

KEPT_SIDE = 1600


def kept_copy(photo: Photo, side: int = KEPT_SIDE) -> tuple[str, bytes]:
    """A JPEG and its name. The same photo gets the same name, so a retry adds nothing."""
    jpeg = encode(photo.at_least(side * 0.9).at_most(side))
    return hashlib.sha256(jpeg).hexdigest()[:24], jpeg
