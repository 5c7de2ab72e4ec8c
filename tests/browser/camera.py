"""Chromium with a rendered clip for its camera."""

from .. import clips

# Every stream that the page opens.
WATCH_STREAMS = """self.streams = [];
const open = navigator.mediaDevices.getUserMedia.bind(navigator.mediaDevices);
navigator.mediaDevices.getUserMedia = async (it) => streams[streams.push(await open(it)) - 1];
"""
CAMERAS_ON = "streams.filter((stream) => stream.active).length"


def camera_flags(file, frames, repeats=1):
    """It plays 30 frames a second, over and over, from the file as it is when the camera opens."""
    file.write_bytes(b"".join(clips.jpeg(frame) * repeats for frame in frames))
    return ["--use-fake-device-for-media-stream", f"--use-file-for-fake-video-capture={file}"]
