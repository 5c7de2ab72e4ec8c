"""What the build changes in others' code, and what it leaves out."""

import json
import re
import subprocess

import pytest

from boggle_vision.base.errors import SetupError
from sitebuild import runtimes
from sitebuild.packages import Package
from sitebuild.release import download_sizes
from sitebuild.unused import without_unused

from ...support import ROOT
from .site import file_in

SAFARI = "AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.3 Safari/605.1.15"
# As a worker sees them, with no `maxTouchPoints`.
NAVIGATORS = {
    "iPhone": {"platform": "iPhone", "userAgent": f"Mozilla/5.0 (iPhone) {SAFARI}"},
    "iPad": {"platform": "MacIntel", "userAgent": f"Mozilla/5.0 (Macintosh) {SAFARI}"},
    "Mac": {"platform": "MacIntel", "userAgent": "Mozilla/5.0 (Macintosh) Chrome/156.0 Safari/537"},
    "Android": {"platform": "Linux armv81", "userAgent": "Mozilla/5.0 (Android) Chrome/156.0"},
}


@pytest.mark.parametrize("script", ["pyodide.mjs", "pyodide.asm.mjs"])
def test_pyodide_keeps_wasm_gc_from_iphones_and_ipads(built, script):
    code = file_in(built, f"runtime/{script}").decode()
    guard = code[code.index("(/iPad|iPhone|iPod/") :].partition("userAgent))")
    program = f"""for (const [name, navigator] of Object.entries({json.dumps(NAVIGATORS)}))
      if {guard[0]}{guard[1]} console.log(name)"""
    assert subprocess.check_output(["node", "-e", program], text=True).split() == ["iPhone", "iPad"]


def test_onnxruntime_reserves_no_more_than_an_iphone_allows(built):
    code = file_in(built, "runtime/ort-wasm-simd-threaded.mjs")
    assert max(map(int, re.findall(rb"maximum:(\d+)", code))) * 2**16 == 512 * 2**20


@pytest.mark.parametrize("runtime", [runtimes.pyodide, runtimes.onnxruntime])
def test_a_version_to_which_a_change_does_not_apply_stops_the_build(runtime):
    package = Package("npm", "later", "999", "")
    package.__dict__["files"] = dict.fromkeys(
        ["pyodide.mjs", "dist/ort-wasm-simd-threaded.mjs"], b"// written anew"
    )
    with pytest.raises(SetupError, match="later 999 cannot be made safe"):
        runtime(package)


def test_an_import_of_what_is_left_out_stops_the_build():
    lazy = b"def unpack():\n    import tarfile\n"
    assert without_unused({"tarfile.py": b"", "shutil.py": lazy}) == {"shutil.py": lazy}
    for files in ({"boggle_vision/new.py": lazy}, {"numpy/new.py": b"from xml.dom import x\n"}):
        with pytest.raises(SetupError, match="which the site leaves out"):
            without_unused(files)


def test_a_game_on_paper_downloads_35_megabytes_at_most_and_the_manual_says_how_many(built):
    sizes = download_sizes(built)
    assert sum(sizes.values()) <= 35e6
    handwriting = sum(size for (part, _), size in sizes.items() if part == "handwriting")
    manual = (ROOT / "docs" / "phone-app.md").read_text(encoding="utf-8")
    for before, size in {
        "The first visit downloads ": sum(sizes.values()) - handwriting,
        "**Get handwriting** (": handwriting,
    }.items():
        assert int(manual.partition(before)[2].split()[0]) == pytest.approx(size / 1e6, abs=1)
