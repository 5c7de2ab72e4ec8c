"""Write the site."""

import shutil
from pathlib import Path

from boggle_vision.base.errors import BoggleError
from boggle_vision.game.dictionary.language import LANGUAGES

from . import parts, release
from .notices import notices
from .packages import pinned, write_files


def build(folder: Path, models_folder: Path | None) -> None:
    if folder.exists() and any(folder.iterdir()) and not (folder / "release.json").exists():
        cause = f"{folder} holds something other than the site."
        raise BoggleError("cannot-write", cause, "Name an empty folder.")
    packages, others = pinned(), [code for code in LANGUAGES if code != "en"]
    site = release.site(
        {
            "pages": parts.pages(notices(packages, has_handwriting=bool(models_folder))),
            "referee": parts.referee(packages),
            "readers": parts.readers(packages),
            "handwriting": parts.handwriting(models_folder) if models_folder else {},
            **{f"sentences-{code}": parts.sentences(code) for code in others},
            **{f"words-{code}": parts.words(code) for code in others},
        }
    )
    shutil.rmtree(folder, ignore_errors=True)
    write_files(dict(reversed(site.items())), folder)  # release.json first, to mark the folder
