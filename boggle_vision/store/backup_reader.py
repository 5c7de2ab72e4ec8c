"""Read a backup of any format. Any part that is missing or damaged refuses all of it."""

import json
import re
from collections.abc import Iterator
from functools import cached_property
from typing import IO

from ..base.errors import BoggleError
from ..base.wording import say
from ..records.dictionaries import OwnDictionary, own_id
from ..records.family import Family
from ..records.game import Game
from ..records.round import RoundRecord
from . import backup_format as parts
from .backup_archive import Archive, bad_backup, refused_if_damaged
from .backup_hands import hand_from_json
from .convert import from_json
from .hands import Writing
from .old_dictionary import OldDictionary, away_from_its_family
from .source import WholeGame, fits
from .version_2 import upgrade_family, upgrade_round


class Backup:
    """`in_use` is the word list of the family that restores it."""

    def __init__(self, stream: IO[bytes], in_use: OwnDictionary | None = None) -> None:
        self._archive, self._in_use = Archive(stream), in_use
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
        if not self._manifest.family:
            return Family()
        with refused_if_damaged():
            text = self._archive.read(parts.FAMILY)
            if self._format > 2:
                return from_json(Family, text)
            return upgrade_family(text, self._old, bool(self._games))

    def dictionaries(self) -> Iterator[tuple[OwnDictionary, list[str]]]:
        """Each with its entries."""
        if self._format < 3 and self._old.own:
            yield self._old.own, list(self._old.entries)
        for dictionary in self._manifest.dictionaries:
            with refused_if_damaged():
                record, text = map(self._archive.read, parts.dictionary_parts(dictionary))
                own, entries = from_json(OwnDictionary, record), text.decode().splitlines()
            if own.id != own_id(entries, own.language):
                raise bad_backup()
            yield own, entries

    def game_ids(self) -> list[str]:
        return list(self._games)

    def whole_game(self, game_id: str) -> WholeGame:
        with refused_if_damaged():
            text = self._archive.read(parts.game_part(game_id))
            if self._format == 1:
                from .version_1_records import upgrade

                whole = upgrade(text, self._old.entries)[0]
            else:
                game = from_json(Game, text)
                whole = WholeGame(game, self._rounds(game))
        if whole.game.id != game_id:
            raise bad_backup()
        if self._format > 2:
            return whole
        if self._manifest.family:
            return self._old.named_in(whole)
        return away_from_its_family(whole, self._in_use)

    def photo(self, game_id: str, photo_id: str) -> bytes | None:
        was_lost = self._format > 1 and photo_id not in self._games[game_id].photos
        return None if was_lost else self._archive.read(parts.photo_part(game_id, photo_id))

    def all_writings(self) -> Iterator[Writing]:
        for number in range(1, self._manifest.hands + 1):
            with refused_if_damaged():
                writings = hand_from_json(self._archive.read(parts.hand_part(number)))
            yield from writings

    @cached_property
    def _old(self) -> OldDictionary:
        if not self._manifest.family:
            return OldDictionary([], "")
        with refused_if_damaged():
            entries = self._archive.read(parts.OLD_DICTIONARY).decode().splitlines()
        return OldDictionary(entries, self._archive.read(parts.FAMILY))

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
        yield parts.FAMILY
    if manifest.family and manifest.format < 3:
        yield parts.OLD_DICTIONARY
    for dictionary in manifest.dictionaries:
        yield from parts.dictionary_parts(dictionary)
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
