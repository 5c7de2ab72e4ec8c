"""Input past a limit is refused by a process that has little memory and processor time."""

import json
import re
import subprocess
import sys
import zipfile

import pytest
from PIL import Image

from boggle_vision.base import limits

from .pages import stack
from .support import BOARD, LIST_FILES, PROGRAM, ROOT
from .vision.test_photo import png_header


def sparse(size):
    def write(path):
        with path.open("wb") as file:
            file.truncate(size)

    return write


def text(content):
    return lambda path: path.write_text(content)


def too_many_pages(path):
    stack(path, *[Image.new("RGB", (8, 8))] * (limits.PDF_PAGES + 1))


def zip_bomb(path):
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("boggle-vision.json", '{"format": 1}')
        archive.writestr("games/g.json", bytes(limits.BACKUP_PART_BYTES + 1))


def capped():
    import resource

    resource.setrlimit(resource.RLIMIT_DATA, (500 * limits.MB,) * 2)
    resource.setrlimit(resource.RLIMIT_CPU, (10, 10))


def run_capped(folder, *arguments):
    command = [*PROGRAM, *arguments, "--json"]
    return subprocess.run(command, cwd=folder, capture_output=True, preexec_fn=capped)


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize(
    ("arguments", "write"),
    [
        (["read", "in.jpg"], sparse(8000 * limits.MB)),
        (["read", "in.png"], lambda path: path.write_bytes(png_header(40_000))),
        (["score", BOARD, "in.txt"], sparse(8000 * limits.MB)),
        (["score", BOARD, "in.txt"], text("rest " * 300_000)),
        (["score", BOARD, "in.txt"], text("rest\n" * 190_000)),
        (["score", BOARD, "in.txt"], text("a" * 900_000)),
        (["score", BOARD, "in.txt"], text("a-" * 450_000)),
        (["score", BOARD, "in.txt"], text("Sam: " + "a1 " * 300_000)),
        (["score", BOARD, "in.txt"], text("".join(f"P{n}:\n" for n in range(100_000)))),
        (["score", BOARD, "in.csv"], text("a," * 3000 + "\n" + "b\n" * 2000)),
        (["score", BOARD, "in.csv"], text("Name,Words\nSam," + "a," * 90_000)),
        (["score", BOARD, "in.csv"], text("Sam,Mara\n" + "rest,top\n" * 40_000)),
        (
            ["score", BOARD, "in.csv"],
            text("name,word\n" + "".join(f"P{n},a\n" for n in range(9999))),
        ),
        (["score", BOARD, "in.txt"], text("[20:41] Sam: rest\n" * 40_000)),
        (["score", BOARD, "--players", "Sam", "in.pdf"], too_many_pages),
        (["score", BOARD, "--players", "in.txt"], text("".join(f"P{n}\n" for n in range(100_000)))),
        (["score", BOARD, "--players", "in.txt"], text("a," * 450_000)),
        (["solve", BOARD, "--dictionary", "in.txt"], sparse(limits.DICTIONARY_BYTES + 1)),
        (["solve", "a" * 100_000], None),
        (["check", BOARD, "a" * 100_000], None),
        (["score", BOARD, f"{'n' * 999}={LIST_FILES[0]}"], None),
    ],
    ids=lambda value: value[0] if isinstance(value, list) else "",
)
def test_too_much_is_refused_quickly(tmp_path, arguments, write):
    if write:
        write(tmp_path / arguments[-1])
    done = run_capped(tmp_path, *arguments)
    assert (done.returncode, json.loads(done.stdout)["error"]["code"]) == (1, "too-large")


@pytest.mark.skipif(sys.platform != "linux", reason="the caps are Linux's")
@pytest.mark.parametrize("gap", [",", " ", ";", "\t", "-", "(", "~"])
def test_a_long_run_of_one_mark_is_answered_within_the_caps(tmp_path, gap):
    (tmp_path / "Sam.txt").write_text(f"quest\nrest{gap * 300_000}\ntern")
    done = run_capped(tmp_path, "score", BOARD, "Sam.txt")
    assert json.loads(done.stdout)["players"][0]["points"] == 4


def test_a_backup_that_unpacks_too_far(run, tmp_path):
    zip_bomb(tmp_path / "bomb.zip")
    assert "past the limit" in run("game", "restore", "bomb.zip").err


def test_the_docs_state_every_limit():
    page = (ROOT / "docs" / "limits.md").read_text(encoding="utf-8")
    units = {"": 1, " MB": 10**6, " megapixels": 10**6}
    rows = re.findall(r"\| ([\d,]+)( MB| megapixels)?[^|]*\| `(\w+)` \|", page)
    stated = {name: int(number.replace(",", "")) * units[unit] for number, unit, name in rows}
    assert stated == {
        name: n for name, n in vars(limits).items() if name.isupper() and name != "MB"
    }
