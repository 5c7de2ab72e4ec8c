"""The photos in the folders that people name, and which of their files are videos."""

import os
from collections.abc import Iterable

from ..base.errors import BoggleError
from ..base.picture_formats import is_video
from .list_files import is_picture
from .round_files import files_in


def with_folders_opened(paths: Iterable[str]) -> tuple[str, ...]:
    """A folder with no photo stays as it is, for `check_not_a_folder` to refuse in its turn."""
    return tuple(one for path in paths for one in _photos_in(path) or [path])


def check_not_a_folder(path: str) -> None:
    if os.path.isdir(path):
        files_in(path)  # which says so if it cannot be listed
        remedy = "Name the folder that the photos are in. Folders inside it are not searched."
        raise BoggleError("no-photos", "This folder has no photos.", remedy, path)


def is_a_video(path: str) -> bool:
    if not os.path.isfile(path) or not os.access(path, os.R_OK):  # a pipe can be read only once
        return False
    with open(path, "rb") as stream:
        return is_video(stream.read(64))


def _photos_in(path: str) -> list[str]:
    try:
        return [file for file in files_in(path) if _is_a_photo(file)]
    except BoggleError:  # it is no folder, or a closed one
        return []


def _is_a_photo(path: str) -> bool:
    try:
        if os.path.exists(path) and not os.path.isfile(path):
            return False
        with open(path, "rb") as stream:
            return is_picture(path, stream.read(64))
    except OSError:  # reading it will say why
        return is_picture(path, b"")
