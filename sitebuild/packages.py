"""Fetch the pinned packages with npm and pip, check them, and read their files."""

import hashlib
import shutil
import subprocess
import sys
import tarfile
import tomllib
import zipfile
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import TypeAlias

from boggle_vision.base.errors import SetupError

Files: TypeAlias = dict[str, bytes]  # by path

ROOT = Path(__file__).parent.parent
DOWNLOADS = ROOT / "build" / "site-packages"
_FOR_BROWSERS = ("--python-version=3.14", "--platform=pyemscripten_2026_0_wasm32")


@dataclass(frozen=True)
class Package:
    registry: str
    name: str
    version: str
    sha256: str

    @cached_property
    def files(self) -> Files:
        archive = self._archive()
        if self.registry == "pypi":
            with zipfile.ZipFile(archive) as wheel:
                return {name: wheel.read(name) for name in wheel.namelist() if name[-1] != "/"}
        with tarfile.open(archive) as tarball:
            streams = ((member.name, tarball.extractfile(member)) for member in tarball)
            return {name.partition("/")[2]: stream.read() for name, stream in streams if stream}

    def _archive(self) -> Path:
        folder = DOWNLOADS / self.sha256[:16]
        if not self._intact_in(folder):
            shutil.rmtree(folder, ignore_errors=True)
            folder.mkdir(parents=True)
            run(self._command(), f"{self.name} {self.version} could not be fetched.", folder)
        if archive := self._intact_in(folder):
            return archive
        cause = f"{self.name} {self.version} is not the file that sitebuild/packages.toml names."
        raise SetupError("bad-download", cause, "Check the registry that npm or pip is set to use.")

    def _intact_in(self, folder: Path) -> Path | None:
        sums = {hashlib.sha256(file.read_bytes()).hexdigest(): file for file in folder.glob("*")}
        return sums.get(self.sha256)

    def _command(self) -> list[str]:
        if self.registry == "npm":
            return ["npm", "pack", "--loglevel=error", f"{self.name}@{self.version}"]
        pip = [sys.executable, "-m", "pip", "download", "--no-deps", "--only-binary=:all:"]
        return [*pip, *_FOR_BROWSERS, f"{self.name}=={self.version}"]


def pinned() -> dict[str, Package]:
    pins = tomllib.loads(Path(__file__).with_name("packages.toml").read_text(encoding="utf-8"))
    return {
        name: Package(registry, name, **pin)
        for registry, packages in pins.items()
        for name, pin in packages.items()
    }


def run(command: list[str], failure: str, folder: Path) -> None:
    program = shutil.which(command[0])
    if program is None:
        raise SetupError("no-node", f"{command[0]} is not installed.", "Install Node.js, with npm.")
    done = subprocess.run([program, *command[1:]], cwd=folder, capture_output=True, text=True)
    if done.returncode:
        raise SetupError("build", failure, f"{Path(program).name} said:\n{done.stderr[-2000:]}")


def files_under(folder: Path) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {path.relative_to(folder).as_posix(): path.read_bytes() for path in paths}


def write_files(files: Files, folder: Path) -> None:
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data)
