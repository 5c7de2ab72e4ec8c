"""The site's files, in the parts that a phone fetches as it needs them."""

import io
import json
import re
from pathlib import Path

from PIL import Image, ImageDraw

from boggle_vision import __version__
from boggle_vision.base.files import DATA
from boggle_vision.base.wording import TRANSLATIONS
from boggle_vision.native import models, reduced
from boggle_vision.native.graph import Graph
from boggle_vision.web.score_sheet import blank_sheet, sheet_name

from . import runtimes
from .bytecode import compiled, pack, unzipped, zipped
from .packages import ROOT, Files, Package, files_under
from .rounded import rounded
from .unused import without_unused

PACKAGE, SAMPLES = ROOT / "boggle_vision", ROOT / "samples"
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
_NOT_OURS = re.compile(
    r"^(api|cli|evaluation|native|translations|web|ui)/|NOTICE|__pycache__|\.onnx$"
)
_SERVED = '<script type="module" src="js/served.js"></script>'
_ALONE = """<link rel="stylesheet" href="css/alone.css">
    <link rel="manifest" href="manifest.webmanifest">
    <link rel="apple-touch-icon" href="icon-192.png">
    <script defer src="js/alone/check.js"></script>"""


def pages(notices: str) -> Files:
    screens = files_under(PACKAGE / "ui").items()
    files = {name: data for name, data in screens if not name.startswith("translations/")}
    index = files["index.html"].decode()
    assert _SERVED in index
    return files | {
        "index.html": index.replace(_SERVED, _ALONE).encode(),
        sheet_name("en"): blank_sheet("en").encode(),
        "phone-check.json": _on_the_sample_table(),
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
    library = compiled(without_unused(unzipped(pyodide.files["python_stdlib.zip"])), pyodide)
    return {
        **_in_runtime(runtimes.pyodide(pyodide)),
        "runtime/python_stdlib.zip": zipped(library),
        # Ours come last, so that a new version changes only the last pieces.
        "runtime/referee.pack": pack(
            compiled(theirs, pyodide) | compiled(without_unused(ours), pyodide)
        ),
    }


def readers(packages: dict[str, Package]) -> Files:
    networks = sorted({*DATA.glob("*.onnx")} - WORD_NETWORKS)
    return {
        "phone-check.jpg": (SAMPLES / "table.jpg").read_bytes(),
        "runtime/readers.pack": pack(compiled(_used(packages["numpy"]), packages["pyodide"])),
        **_in_runtime(runtimes.opencv(packages["@opencvjs/web"])),
        **_in_runtime(runtimes.onnxruntime(packages["onnxruntime-web"])),
        **{f"runtime/{path.name}": path.read_bytes() for path in networks},
    }


def handwriting(folder: Path) -> Files:
    recogniser, characters = reduced.recogniser(folder)
    detector = Graph((folder / models.DETECTOR.path).read_bytes())
    return {
        "runtime/detector.onnx.rounded": rounded(detector),
        "runtime/recogniser.onnx.rounded": rounded(recogniser),
        **{f"runtime/{path.name}": path.read_bytes() for path in sorted(WORD_NETWORKS)},
        "runtime/characters.json": json.dumps(characters).encode(),
    }


def sentences(code: str) -> Files:
    """What the screens and the referee say in that language."""
    screens, referees = f"translations/{code}.json", TRANSLATIONS / f"{code}.mo"
    in_python = {referees.relative_to(ROOT).as_posix(): referees.read_bytes()}
    return {
        screens: (PACKAGE / "ui" / screens).read_bytes(),
        sheet_name(code): blank_sheet(code).encode(),
        f"runtime/sentences-{code}.pack": pack(in_python),
    }


def words(code: str) -> Files:
    """The language's pack, as pip would install it."""
    name = f"boggle_vision_{code}"
    files = files_under(ROOT / "languages" / code / name).items()
    in_python = {f"{name}/{path}": data for path, data in files if "__pycache__" not in path}
    notice = in_python.pop(f"{name}/NOTICE.txt")
    return {f"runtime/words-{code}.pack": pack(in_python), f"notices-{code}.txt": notice}


def _used(*wheels: Package) -> Files:
    return without_unused({name: data for wheel in wheels for name, data in wheel.files.items()})


def _in_runtime(files: Files) -> Files:
    return {f"runtime/{name}": data for name, data in files.items()}


def _on_the_sample_table() -> bytes:
    """What `alone/phone-check.js` expects to read there."""
    table = json.loads((SAMPLES / "labels.json").read_bytes())["rounds"][0]
    expected = {
        "version": __version__,
        "rows": table["board"].split("/"),
        "names": [one["name"] for one in table["lists"]],
        "words": [word for one in table["lists"] for word in one["words"]],
    }
    return json.dumps(expected).encode()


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
