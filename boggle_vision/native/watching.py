"""The boards that settle in a stream of frames."""

from collections.abc import Iterable, Iterator

from ..base.errors import BoggleError, SetupError
from ..game.dictionary.language import Code
from ..readings.consensus import RUN, settled_boards
from ..readings.outline import Outline
from ..readings.pictures import PictureReader
from ..readings.scan import Scan

_BAD_INPUT = ("not-a-picture", "unsupported-picture", "damaged-picture", "too-large", "bad-corners")


def boards_in(
    frames: Iterable[bytes],
    reader: PictureReader,
    corners: Outline | None,
    language: Code | None = None,
) -> Iterator[Scan]:
    """Frames with no whole tray are passed over. If no board ever settles, the last says why."""
    refusal: BoggleError | None = None

    def scans() -> Iterator[Scan]:
        nonlocal refusal
        for frame in frames:
            try:
                yield reader.read_tray(frame, language, corners).scan
            except BoggleError as error:
                if isinstance(error, SetupError) or error.code in _BAD_INPUT:
                    raise
                refusal = error.with_traceback(None)

    board = None
    for board in settled_boards(scans()):
        yield board
    if board is None:
        cause = f"No board stayed in view for {RUN} frames."
        remedy = str(refusal or "Hold the whole tray in view for a second.")
        raise BoggleError(refusal.code if refusal else "no-tray", cause, remedy)
