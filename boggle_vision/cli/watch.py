"""Print the boards of a video or a camera as they settle."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import closing, suppress

from ..base.errors import BoggleError
from ..game.dictionary.language import Code
from ..native.watching import boards_in
from ..readings.scan import Scan
from . import intake, show
from .options import Options
from .terminal import note, paint, report, say, say_json


def watch_camera(number: int, chosen: Options, language: Code | None) -> None:
    from ..native.video import camera_frames

    with suppress(KeyboardInterrupt), closing(camera_frames(number)) as frames:
        next(frames)  # which shows that it is there, and is often dark
        note(f"Watching camera {number}. Press Ctrl+C to stop.")
        for scan in boards_in(frames, chosen.reader(), chosen.corners, language):
            show_scan(scan, f"Camera {number}", {"camera": number}, chosen.as_json)


def watch_videos(files: Sequence[str], chosen: Options, language: Code | None) -> bool:
    """A bad one does not stop the others, and gives False."""
    failed = False
    for file in files:
        try:
            _watch_video(file, chosen, language)
        except BoggleError as error:
            failed, error.file = True, file
            report(error, chosen.as_json)
    return not failed


def show_scan(scan: Scan, title: str, source: Mapping[str, object], as_json: bool) -> None:
    if as_json:
        say_json({**source, **scan.to_dict()})
        return
    say(f"{paint(title, bold=True)}: {paint(str(scan.board))}")
    show.show_board(scan.board, scan.unclear)
    for line in (*scan.warnings, *(f"Check {intake.describe_die(scan, c)}" for c in scan.unclear)):
        say("  " + paint(line, "yellow"))


def _watch_video(file: str, chosen: Options, language: Code | None) -> None:
    from ..native.video import file_frames

    seconds = 0.0

    def frames() -> Iterator[bytes]:
        nonlocal seconds
        for moment, frame in file_frames(file):
            seconds = moment
            yield frame

    for scan in boards_in(frames(), chosen.reader(), chosen.corners, language):
        title = f"{file} at {seconds // 60:.0f}:{int(seconds % 60):02}"
        show_scan(scan, title, {"file": file, "seconds": round(seconds, 2)}, chosen.as_json)
