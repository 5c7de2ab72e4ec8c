"""The backup file: a ZIP of a manifest, each game as JSON, and its photos."""

import json
import zipfile
import zlib
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from typing import IO

from .. import limits
from ..errors import BoggleError, LimitError
from .database import Transaction
from .records import Family, Game

FORMAT = 1
MANIFEST, FAMILY, DICTIONARY = "boggle-vision.json", "family.json", "dictionary.txt"
# Links stop working in a restored game, so a backup lets nobody in.
_SECRETS = {"join_key": True, "seats": {"__all__": {"key", "phone"}}}


def write_backup(
    stream: IO[bytes], stored: Transaction, game_ids: Iterable[str], with_family: bool
) -> None:
    with zipfile.ZipFile(stream, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(MANIFEST, json.dumps({"format": FORMAT}))
        if with_family:
            archive.writestr(FAMILY, stored.family().model_dump_json())
            archive.writestr(DICTIONARY, stored.setting("dictionary"))
        for game in map(stored.game, game_ids):
            archive.writestr(f"games/{game.id}.json", game.model_dump_json(exclude=_SECRETS))  # type: ignore[arg-type]
            for photo in sorted(game.photos):
                jpeg = stored.photo(game.id, photo)
                archive.writestr(f"photos/{game.id}/{photo}.jpg", jpeg, zipfile.ZIP_STORED)


class Backup:
    """A backup being read. Each part is checked as it comes out."""

    def __init__(self, stream: IO[bytes]) -> None:
        with _checked():
            self._archive = zipfile.ZipFile(stream)
            if sum(part.file_size for part in self._archive.infolist()) > limits.BACKUP_BYTES:
                limit = f"{limits.BACKUP_BYTES // limits.MB:,} MB"
                raise LimitError("The backup", limit, "Copy the data folder instead.")
            if json.loads(self._read(MANIFEST, 1000))["format"] > FORMAT:
                cause = "This backup was made by a newer boggle-vision."
                raise BoggleError("newer-backup", cause, "Upgrade it, and restore again.")

    def games(self) -> Iterator[Game]:
        for name in self._archive.namelist():
            if name.startswith("games/") and name.endswith(".json"):
                with _checked():
                    game = Game.model_validate_json(self._read(name, limits.GAME_BYTES))
                yield game

    def photo(self, game: Game, photo_id: str) -> bytes:
        with _checked():
            return self._read(f"photos/{game.id}/{photo_id}.jpg", limits.UPLOAD_BYTES)

    def family(self) -> tuple[Family, str]:
        """The family's settings and its own dictionary. A backup of one game has neither."""
        if FAMILY not in self._archive.namelist():
            return Family(), ""
        with _checked():
            family = Family.model_validate_json(self._read(FAMILY, limits.GAME_BYTES))
            return family, self._read(DICTIONARY, limits.DICTIONARY_BYTES).decode()

    def _read(self, name: str, limit: int) -> bytes:
        if self._archive.getinfo(name).file_size > limit:
            raise LimitError("A part of the backup", f"{limit:,} bytes", "Make the backup again.")
        with self._archive.open(name) as part:
            return part.read(limit)


@contextmanager
def _checked() -> Iterator[None]:
    try:
        yield
    except (
        zipfile.BadZipFile,
        zlib.error,
        EOFError,
        KeyError,
        OSError,
        RuntimeError,
        TypeError,
        ValueError,
    ) as error:
        cause = "This file is damaged, or is not a boggle-vision backup. Nothing was restored."
        raise BoggleError("bad-backup", cause, "Choose the .zip that Back up made.") from error
