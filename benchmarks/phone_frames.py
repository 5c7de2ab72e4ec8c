"""The viewfinder's frames in Chromium, against a still tray in the same tab."""

import io
import statistics
from functools import partial
from pathlib import Path

from PIL import Image, ImageOps

from .chromium import chromium
from .file_server import serving
from .measure import SAMPLES, milliseconds, phone_jpeg, report
from .phone_site import with_app
from .phone_tab import App

VIDEO, FRAMES = (1920, 1440), 60
# From taking a frame to having its outlines. With one list too many wanted, it never shoots.
_AIM = """
const { openCamera } = await import("./js/viewfinder/camera.js");
const { Aiming } = await import("./js/viewfinder/aiming.js");
const camera = await openCamera();
document.body.append(camera.video);
await camera.start();
const [aiming, times] = [new Aiming(camera, { at: "table", lists: 5 }), []];
const picture = camera.picture.bind(camera);
let [start, sight] = [];
camera.picture = (part) => ((start = performance.now()), picture(part));
const set = (seen) => {
  sight = seen;
  aiming.isOver = times.push(performance.now() - start) === FRAMES;
};
await Object.defineProperty(aiming, "sight", { get: () => sight, set }).run();
camera.release();
return [times, sight.marks.map(({ thing }) => thing)];
""".replace("FRAMES", str(FRAMES))


def phone_frames(folder: Path) -> None:
    root, clip = with_app(folder), folder / "table.mjpeg"
    (root / "tray.jpg").write_bytes(phone_jpeg(Image.open(SAMPLES / "tray.jpg")))
    clip.write_bytes(b"".join(_frame(abs(at) / 20) for at in range(-30, 30)))
    camera = [f"--use-fake-{part}-for-media-stream" for part in ("device", "ui")]
    camera.append(f"--use-file-for-fake-video-capture={clip}")
    with serving(root) as address, chromium(folder / "frames", *camera) as tab:
        app = App(tab, address)
        app.open()
        (still,) = milliseconds(partial(app.ask, "POST", "/check/tray", file="tray.jpg"))
        _, (times, things) = tab.run(_AIM), tab.run(_AIM)
    assert "tray" in things and things.count("list") >= 4
    mean = statistics.mean(times)
    report(f"A mean frame ({mean:.0f} ms) / a still tray ({still:.0f} ms)", mean / still, "x", 0.4)
    report("The median frame, which only follows the picture", statistics.median(times), "ms")
    report("The slowest, which is searched for sheets", max(times), "ms")


def _frame(degrees: float) -> bytes:
    """Of the sample table, from a hand that sways."""
    with Image.open(SAMPLES / "table.jpg") as table:
        frame = ImageOps.fit(table, VIDEO).rotate(degrees, fillcolor=(150, 112, 64))
    frame.save(jpeg := io.BytesIO(), "JPEG", quality=85)
    return jpeg.getvalue()
