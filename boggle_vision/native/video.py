"""The frames of a video file or of a camera, each as a picture file."""

import os
import threading
from collections.abc import Generator, Iterator
from contextlib import contextmanager
from queue import SimpleQueue

import cv2

from ..base.errors import BoggleError
from ..vision.arrays import Pixels, rescale
from .pixels import as_file

LOOKS_A_SECOND = 6
SIDE = 1920  # pixels along a frame's longer side, at most
LOST = 0.1  # of the frames that a file says it has. The number is only a guess in some formats


def file_frames(path: str) -> Iterator[tuple[float, bytes]]:
    """Each with its time in seconds."""
    # FFmpeg would take a relative name with a colon in it for an address.
    with _opened(os.path.abspath(path), cv2.CAP_FFMPEG) as video:
        video.set(cv2.CAP_PROP_ORIENTATION_AUTO, 1)
        due, count = 0.0, 0
        while video.grab():
            seconds, count = video.get(cv2.CAP_PROP_POS_MSEC) / 1000, count + 1
            if seconds >= due and (frame := video.retrieve()[1]) is not None:
                due = seconds + 0.99 / LOOKS_A_SECOND
                yield seconds, _as_file(frame)
        if count <= max((1 - LOST) * video.get(cv2.CAP_PROP_FRAME_COUNT) - 2, 0):
            cause = "This video is cut short, is damaged, or has no pictures that can be read."
            raise BoggleError("damaged-video", cause, "Copy it again, or save it as MP4 (H.264).")


def camera_frames(number: int) -> Generator[bytes, None, None]:
    """Always the latest: a camera queues those that come while one is being read."""
    with _opened(number, cv2.CAP_ANY) as camera:
        if not camera.isOpened():
            remedy = "Check that it is plugged in, is free, and may be used from this terminal."
            raise BoggleError("no-camera", f"Camera {number} cannot be opened.", remedy)
        camera.set(cv2.CAP_PROP_FRAME_WIDTH, SIDE)
        camera.set(cv2.CAP_PROP_FRAME_HEIGHT, SIDE * 9 // 16)
        is_wanted, is_over = threading.Event(), threading.Event()
        frames: SimpleQueue[Pixels | None] = SimpleQueue()

        def keep_up() -> None:
            while not is_over.is_set() and camera.grab():
                if is_wanted.is_set():
                    is_wanted.clear()
                    frames.put(camera.retrieve()[1])
            frames.put(None)

        grabber = threading.Thread(target=keep_up, daemon=True)
        is_wanted.set()
        grabber.start()
        try:
            while (frame := frames.get()) is not None:
                yield _as_file(frame)
                is_wanted.set()
        finally:
            is_over.set()
            grabber.join()
    raise BoggleError("no-camera", f"Camera {number} has stopped.", "Check its cable, and retry.")


@contextmanager
def _opened(source: str | int, backend: int) -> Iterator[cv2.VideoCapture]:
    # Their own complaints would come between the lines of the result.
    os.environ.setdefault("OPENCV_FFMPEG_LOGLEVEL", "-8")
    cv2.utils.logging.setLogLevel(cv2.utils.logging.LOG_LEVEL_SILENT)
    capture = cv2.VideoCapture(source, backend)
    try:
        yield capture
    finally:
        capture.release()


def _as_file(frame: Pixels) -> bytes:
    return as_file(rescale(frame, min(SIDE / max(frame.shape), 1))[0], is_bgr=True)
