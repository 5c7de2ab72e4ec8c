"""The site's files, in the four parts that a phone fetches one after another."""

import io
import json
import re
from pathlib import Path

from PIL import Image, ImageDraw

from boggle_vision.base.files import DATA
from boggle_vision.native import models
from boggle_vision.web.score_sheet import blank_sheet

from .bytecode import compiled, pack, unzipped, zipped
from .packages import ROOT, Files, Package, files_under

PACKAGE = ROOT / "boggle_vision"
WORD_NETWORKS = {DATA / "words.onnx", DATA / "kinds.onnx"}  # fetched with the handwriting models
REFEREE_WHEELS = (
    "annotated-types",
    "charset-normalizer",
    "pydantic",
    "pydantic-core",
    "spylls",
    "typing-extensions",
    "typing-inspection",
)
_NOT_OURS = re.compile(r"^(cli|web|ui)/|__pycache__|\.onnx$")
_UNUSED = re.compile(
    r"\.dist-info/|/tests/|\.(pyi|pxd|h|a|ini|pc)$|^pydantic/v1/|\.(aff|dic)$"
    r"|^charset_normalizer/.*\.so$"  # it has the same in Python, and our files are small
    r"|^numpy/(f2py|fft|polynomial|random|testing|_pyinstaller)/"
)
_SERVED = '<script type="module" src="js/served.js"></script>'
_ALONE = """<link rel="stylesheet" href="css/alone.css">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon-192.png">
    <script defer src="js/alone/check.js"></script>"""


def pages(notices: str) -> Files:
    files = files_under(PACKAGE / "ui")
    index = files["index.html"].decode()
    assert _SERVED in index
    return files | {
        "index.html": index.replace(_SERVED, _ALONE).encode(),
        "score-sheet.html": blank_sheet().encode(),
        "notices.txt": notices.encode(),
        **{f"icon-{side}.png": _icon(side) for side in (192, 512)},
    }


def referee(packages: dict[str, Package]) -> Files:
    pyodide = packages["pyodide"]
    ours = {
        f"{PACKAGE.name}/{name}": data
        for name, data in files_under(PACKAGE).items()
        if not _NOT_OURS.search(name)
    }
    theirs = _used(*(packages[name] for name in REFEREE_WHEELS))
    library = compiled(unzipped(pyodide.files["python_stdlib.zip"]), pyodide)
    runtime = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm", "pyodide-lock.json")
    return {
        **{f"runtime/{name}": pyodide.files[name] for name in runtime},
        "runtime/python_stdlib.zip": zipped(library),
        # Ours come last, so that a new version changes only the last pieces.
        "runtime/referee.pack": pack(compiled(theirs, pyodide) | compiled(ours, pyodide)),
    }


def readers(packages: dict[str, Package]) -> Files:
    runtime = ("ort.wasm.min.mjs", "ort-wasm-simd-threaded.mjs", "ort-wasm-simd-threaded.wasm")
    networks = sorted({*DATA.glob("*.onnx")} - WORD_NETWORKS)
    return {
        "runtime/readers.pack": pack(compiled(_used(packages["numpy"]), packages["pyodide"])),
        **_opencv(packages["@opencvjs/web"]),
        **{f"runtime/{n}": packages["onnxruntime-web"].files[f"dist/{n}"] for n in runtime},
        **{f"runtime/{path.name}": path.read_bytes() for path in networks},
    }


def handwriting(folder: Path) -> Files:
    return {
        "runtime/detector.onnx": (folder / models.DETECTOR.path).read_bytes(),
        "runtime/recogniser.onnx": (folder / models.RECOGNISER.path).read_bytes(),
        **{f"runtime/{path.name}": path.read_bytes() for path in sorted(WORD_NETWORKS)},
        "runtime/characters.json": json.dumps(models.characters(folder)).encode(),
    }


def _used(*wheels: Package) -> Files:
    files = (file for wheel in wheels for file in wheel.files.items())
    return {name: data for name, data in files if not _UNUSED.search(name)}


def _opencv(package: Package) -> Files:
    """Its WebAssembly comes as a string in the script, which would cost 80 MB of memory."""
    before, _, rest = package.files["lib/opencv_js.js"].decode().partition("binaryDecode('")
    literal, end, after = rest.partition("')}function getBinarySync")
    escapes = {"n": "\n", "r": "\r", "'": "'", "\\": "\\"}
    binary = re.sub(r"\\(.)", lambda escape: escapes[escape[1]], literal).encode("latin-1")
    script = f"{before}binaryDecode('{end}{after}"
    return {"runtime/opencv.js": script.encode(), "runtime/opencv.wasm": binary}


def _icon(side: int) -> bytes:
    """icon.svg with no corners, and with room for whatever shape a phone cuts from it."""
    picture = Image.new("RGB", (1280, 1280), "#ee7c1b")
    pen = ImageDraw.Draw(picture)
    pen.rounded_rectangle((266, 266, 1014, 1014), 204, "#fffdf8")
    tick = [(453, 657), (589, 793), (844, 504)]
    pen.line(tick, "#1d2135", 119)
    for point in tick:
        pen.circle(point, 59, "#1d2135")
    file = io.BytesIO()
    picture.resize((side, side), Image.Resampling.LANCZOS).save(file, "PNG")
    return file.getvalue()
