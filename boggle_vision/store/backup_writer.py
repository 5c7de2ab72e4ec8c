"""Write a backup of all that can be read, and name what could not be."""

import zipfile
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path
from typing import IO

from ..base.errors import LimitError, NotFoundError, StorageError
from ..base.notices import Notice, notice
from ..base.text import printable
from ..base.wording import say
from . import backup_format as parts
from .backup_hands import hand_to_json
from .convert import to_json
from .failures import DAMAGED, explained
from .source import CurrentDatabase

_JPEG_START, _JPEG_END = b"\xff\xd8", b"\xff\xd9"


@dataclass
class BackedUp:
    games: int = 0
    notices: list[Notice] = field(default_factory=list)  # one for each thing that is left out


def write_backup(out: IO[bytes], source: CurrentDatabase, game_id: str | None = None) -> BackedUp:
    """One game, or else every game with the family's settings and hands."""
    done = BackedUp()
    manifest = parts.Manifest(format=parts.FORMAT, family=game_id is None, games=[])
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        if game_id is not None:
            manifest.games.append(_write_game(archive, source, game_id, done))
        else:
            _write_family(archive, source, done)
            for one in source.game_ids():
                with _left_out_if_damaged(say("Game {id}", id=printable(one)), done):
                    manifest.games.append(_write_game(archive, source, one, done))
            manifest.hands = _write_hands(archive, source, done)
        manifest.dictionaries = _write_dictionaries(archive, source, game_id, done)
        _write_records(archive, {parts.MANIFEST: to_json(manifest)})
        parts.check_unpacked_size(archive)
    done.games = len(manifest.games)
    return done


def _write_family(archive: zipfile.ZipFile, source: CurrentDatabase, done: BackedUp) -> None:
    record = "{}"
    with _left_out_if_damaged(say("The family's record"), done):
        record = to_json(source.family())
    _write_records(archive, {parts.FAMILY: record})


def _write_dictionaries(
    archive: zipfile.ZipFile, source: CurrentDatabase, game_id: str | None, done: BackedUp
) -> list[str]:
    """The family's word lists, or those that one game is played by."""
    wanted, written, what = [], [], say("The family's dictionary")
    with _left_out_if_damaged(what, done):
        wanted = source.dictionary_ids()
    if game_id is not None:
        whole = source.whole_game(game_id)
        used = {whole.game.dictionary, *(played.played_with for played in whole.rounds)}
        wanted = [one for one in wanted if one in used]
    for dictionary in wanted:
        with _left_out_if_damaged(what, done):
            own, entries = source.dictionary(dictionary)
            texts = to_json(own), "\n".join(entries)
            _write_records(archive, dict(zip(parts.dictionary_parts(own.id), texts, strict=True)))
            written.append(dictionary)
    return written


def _write_hands(archive: zipfile.ZipFile, source: CurrentDatabase, done: BackedUp) -> int:
    count, writers = 0, []
    with _left_out_if_damaged(say("The handwriting"), done):
        writers = source.writers()
    for writer in writers:
        with _left_out_if_damaged(say("Some handwriting"), done):
            text = hand_to_json(writer, source.writings(writer))
            _write_records(archive, {parts.hand_part(count + 1): text})
            count += 1
    return count


def _write_game(
    archive: zipfile.ZipFile, source: CurrentDatabase, game_id: str, done: BackedUp
) -> parts.ListedGame:
    whole = source.whole_game(game_id)
    records, photo_ids = {parts.game_part(game_id): to_json(whole.game)}, set(whole.game.snapshots)
    for number, played in enumerate(whole.rounds, 1):
        records[parts.round_part(game_id, number)] = to_json(
            replace(played, lists=dict(played.lists))
        )
        photo_ids |= played.photos
    _write_records(archive, records)
    listed = parts.ListedGame(id=game_id, rounds=len(records) - 1, photos=[])
    for photo_id in sorted(photo_ids):
        with _left_out_if_damaged(None, done):
            jpeg = source.photo(game_id, photo_id) or b""
            if jpeg.startswith(_JPEG_START) and jpeg.endswith(_JPEG_END):
                archive.writestr(parts.photo_part(game_id, photo_id), jpeg, zipfile.ZIP_STORED)
                listed.photos.append(photo_id)
    if lost := len(photo_ids) - len(listed.photos):
        done.notices.append(notice("photos-lost", game=game_id, count=lost))
    return listed


def _write_records(archive: zipfile.ZipFile, records: dict[str, str]) -> None:
    encoded = {name: text.encode() for name, text in records.items()}
    parts.check_part_size(max(map(len, encoded.values())))
    for name, data in encoded.items():
        archive.writestr(name, data)


@contextmanager
def _left_out_if_damaged(what: str | None, done: BackedUp) -> Iterator[None]:
    try:
        with explained(Path()):
            yield
    except (StorageError, NotFoundError, LimitError) as error:
        if isinstance(error, StorageError) and error.code != DAMAGED:
            raise
        fault = "too-large" if isinstance(error, LimitError) else "damaged"
        if what:
            done.notices.append(notice(f"part-{fault}", part=what))
