"""Python's files as a phone gets them. Compiling there would take longer than all else at start."""

import hashlib
import io
import json
import tempfile
import zipfile
from pathlib import Path

from .packages import DOWNLOADS, Files, Package, files_under, run, write_files

SITE_PACKAGES = "/lib/python3.14/site-packages"
_COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(files: Files, pyodide: Package) -> Files:
    """The same files, with bytecode in place of each source."""
    sources = {name: data for name, data in files.items() if name.endswith(".py")}
    recipe = pack(sources) + pyodide.sha256.encode() + _COMPILER.read_bytes()
    kept = DOWNLOADS / f"bytecode-{hashlib.sha256(recipe).hexdigest()[:16]}.zip"
    if not kept.exists():
        with tempfile.TemporaryDirectory(dir=DOWNLOADS) as scratch:
            folder = Path(scratch)
            write_files(pyodide.files, folder / "pyodide")
            write_files(sources, folder / "sources")
            run(["node", str(_COMPILER)], "The sources could not be compiled.", folder)
            made = files_under(folder / "sources")
            (folder / kept.name).write_bytes(zipped({f"{n}c": made[f"{n}c"] for n in sources}))
            (folder / kept.name).replace(kept)
    others = {name: data for name, data in files.items() if name not in sources}
    return others | unzipped(kept.read_bytes())


def pack(files: Files) -> bytes:
    """As `workers/python.js` reads it, with no unzipping."""
    index = [(f"{SITE_PACKAGES}/{name}", len(data)) for name, data in files.items()]
    return b"".join([json.dumps(index).encode(), b"\n", *files.values()])


def zipped(files: Files) -> bytes:
    """With no dates, so that the same files always give the same bytes.

    It is not compressed: a piece packs better than each file alone, and Python starts sooner.
    """
    stream = io.BytesIO()
    with zipfile.ZipFile(stream, "w") as archive:
        for name, data in files.items():
            archive.writestr(zipfile.ZipInfo(name), data)
    return stream.getvalue()


def unzipped(data: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name[-1] != "/"}
