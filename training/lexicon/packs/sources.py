"""Fetch each pinned package by its name, check it, and unpack it under build/."""

import hashlib
import shutil
import subprocess
import sys
import tempfile
import tomllib
from pathlib import Path

from ...paths import BUILD

PINS = tomllib.loads(Path(__file__).with_name("sources.toml").read_text("utf-8"))


def source(name: str) -> Path:
    """The folder that holds the package's files."""
    manager, version, checksum = PINS[name]
    folder = BUILD / "lexicon" / f"{name}-{checksum[:12]}"
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory(dir=folder.parent) as scratch:
        subprocess.run(_download(manager, name, version), cwd=scratch, check=True)
        (file,) = Path(scratch).iterdir()
        if hashlib.sha256(file.read_bytes()).hexdigest() != checksum:
            raise SystemExit(f"{name} {version} is not the file that sources.toml pins.")
        files = Path(scratch) / "files"
        if manager == "apt":
            subprocess.run(["dpkg-deb", "--extract", file, files], check=True)
        else:
            shutil.unpack_archive(file, files, "zip" if manager == "pip" else "gztar")
        files.rename(folder)
    return folder


def _download(manager: str, name: str, version: str) -> list[str]:
    if manager == "apt":
        return ["apt-get", "download", "-qq", f"{name}={version}"]
    if manager == "npm":
        return ["npm", "pack", "--silent", f"{name}@{version}"]
    return [sys.executable, "-m", "pip", "download", "-q", "--no-deps", f"{name}=={version}"]
