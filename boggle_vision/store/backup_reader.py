"""Read a backup of any format. Any part that is missing or damaged refuses all of it."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import IO

from ..base.errors import BoggleError
from ..base.wording import say
from ..records.family import Family
from ..records.game import Game
from ..records.round import RoundRecord
from . import backup_format as parts
from .backup_archive import Archive, bad_backup, refused_if_damaged
from .backup_hands import hand_from_json
from .convert import from_json
from .hands import Writing
from .source import WholeGame, fits
from .version_2 import upgrade_family, upgrade_round


class Backup:
    def __init__(self, stream: IO[bytes]) -> None:
        self._archive = Archive(stream)
        with refused_if_damaged():
            text = self._archive.read(parts.MANIFEST)
            self._format = json.loads(text)["format"]
            if self._format > parts.FORMAT:
                cause = say("This backup was made by a newer boggle-vision.")
                raise BoggleError("newer-backup", cause, say("Upgrade it, and restore again."))
            if self._format == 1:
                self._manifest = _implied_manifest(set(self._archive.entries))
            else:
                self._manifest = from_json(parts.Manifest, text)
        self._games = {listed.id: listed for listed in self._manifest.games}
        if not set(_listed_parts(self._manifest)) <= set(self._archive.entries):
            raise bad_backup()

    def family(self) -> Family:
        with refused_if_damaged():
            text = self._archive.read(parts.FAMILY) if self._manifest.family else "{}"
            return from_json(Family, text) if self._format > 2 else upgrade_family(text)

    def dictionary(self) -> list[str]:
        return self._dictionary

    def game_ids(self) -> list[str]:
        return list(self._games)

    def whole_game(self, game_id: str) -> WholeGame:
        with refused_if_damaged():
            text = self._archive.read(parts.game_part(game_id))
            if self._format == 1:
                from .version_1_records import upgrade

                whole = upgrade(text, self.dictionary())[0]
            else:
                game = from_json(Game, text)
                whole = WholeGame(game, self._rounds(game))
        if whole.game.id != game_id:
            raise bad_backup()
        return whole

    def photo(self, game_id: str, photo_id: str) -> bytes | None:
        was_lost = self._format > 1 and photo_id not in self._games[game_id].photos
        return None if was_lost else self._archive.read(parts.photo_part(game_id, photo_id))

    def all_writings(self) -> Iterator[Writing]:
        for number in range(1, self._manifest.hands + 1):
            with refused_if_damaged():
                writings = hand_from_json(self._archive.read(parts.hand_part(number)))
            yield from writings

    @cached_property
    def _dictionary(self) -> list[str]:
        with refused_if_damaged():
            text = self._archive.read(parts.DICTIONARY) if self._manifest.family else b""
            return text.decode().splitlines()

    def _rounds(self, game: Game) -> Iterator[RoundRecord]:
        for number in range(1, self._games[game.id].rounds + 1):
            with refused_if_damaged():
                text = self._archive.read(parts.round_part(game.id, number))
                played = from_json(RoundRecord, text) if self._format > 2 else upgrade_round(text)
            if not fits(game, played):
                raise bad_backup()
            yield played


def _listed_parts(manifest: parts.Manifest) -> Iterator[str]:
    yield parts.MANIFEST
    if manifest.family:
        yield from (parts.FAMILY, parts.DICTIONARY)
    yield from (parts.hand_part(at + 1) for at in range(manifest.hands))
    for game in manifest.games:
        yield parts.game_part(game.id)
        yield from (parts.round_part(game.id, at + 1) for at in range(game.rounds))
        yield from (parts.photo_part(game.id, photo_id) for photo_id in game.photos)


def _implied_manifest(names: set[str]) -> parts.Manifest:
    """Format 1 lists nothing, so every part must be accounted for by the others."""
    games: dict[str, parts.ListedGame] = {}
    for name in sorted(names):
        if found := re.fullmatch(r"games/([^/]+)\.json|photos/([^/]+)/([^/]+)\.jpg", name):
            game_id = found[1] or found[2]
            game = games.setdefault(game_id, parts.ListedGame(id=game_id, rounds=0, photos=[]))
            if found[3]:
                game.photos.append(found[3])
    family = parts.FAMILY in names
    manifest = parts.Manifest(format=1, family=family, games=list(games.values()))
    if names != set(_listed_parts(manifest)) or not (family or games):
        raise bad_backup()
    return manifest
