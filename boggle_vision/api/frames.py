"""The public API's reader of video."""

from collections.abc import Iterable, Iterator

from ..base.errors import wrong_type
from ..game.dictionary.language import Code
from ..native.reader import NativeReader
from ..native.watching import boards_in
from ..readings.scan import Scan
from . import arguments
from .arguments import Channels, Corners, Photo


def read_frames(
    frames: "Iterable[Photo]",
    *,
    size: int | None = None,
    channels: Channels = "rgb",
    corners: Corners | None = None,
    language: Code | None = None,
) -> Iterator[Scan]:
    """Yield a scan whenever a new board has settled in a video's frames, which may never end.

    Each frame is a photo, as for `read_tray`. A board keeps the side from which it was first seen.
    """
    is_a_clip = getattr(frames, "ndim", 0) == 4
    if not isinstance(frames, Iterable) or (arguments.is_one_photo(frames) and not is_a_clip):
        wanted = "an iterable of pictures (for a video file, the frames from cv2.VideoCapture)"
        raise wrong_type("frames", wanted, frames)
    reader = NativeReader(tray_size=arguments.as_size(size))
    files = (arguments.photo_bytes(frame, channels) for frame in frames)
    return boards_in(files, reader, arguments.as_corners(corners), arguments.as_language(language))
