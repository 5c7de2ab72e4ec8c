"""A backup is a ZIP: a manifest that lists every part, records as JSON, and photos."""

import zipfile
from dataclasses import dataclass, field

from ..base import limits
from ..base.errors import LimitError
from ..base.wording import say
from ..records.fields import ID, Record

FORMAT = 3
MANIFEST, FAMILY = "boggle-vision.json", "family.json"
OLD_DICTIONARY = "dictionary.txt"  # beside the family, in formats 1 and 2


@dataclass(kw_only=True)
class ListedGame(Record):
    id: str = field(metadata=ID)
    rounds: int = field(metadata={"ge": 0, "le": limits.ROUNDS})
    photos: list[str]


@dataclass(kw_only=True)
class Manifest(Record):
    format: int
    family: bool  # a backup of one game has none
    games: list[ListedGame]
    hands: int = field(default=0, metadata={"ge": 0, "le": 100_000})  # only with the family
    dictionaries: list[str] = field(default_factory=list)  # the family's own, or the one game's


def game_part(game_id: str) -> str:
    return f"games/{game_id}.json"


def round_part(game_id: str, number: int) -> str:
    return f"rounds/{game_id}/{number}.json"


def dictionary_parts(dictionary: str) -> tuple[str, str]:
    """Its record, and its entries."""
    return f"dictionaries/{dictionary}.json", f"dictionaries/{dictionary}.txt"


def hand_part(number: int) -> str:
    return f"hands/{number}.json"


def photo_part(game_id: str, photo_id: str) -> str:
    return f"photos/{game_id}/{photo_id}.jpg"


# Writing and reading apply the same two limits, so whatever is backed up can be restored.


def check_part_size(size: int) -> None:
    if size > limits.BACKUP_PART_BYTES:
        limit = limits.BACKUP_PART_BYTES // limits.MB
        raise _too_large(say("A part of the backup is past the limit of {limit} MB.", limit=limit))


def check_unpacked_size(archive: zipfile.ZipFile) -> None:
    """Photos do not pack, so this bounds the records, however many photos there are."""
    growth = sum(max(part.file_size - part.compress_size, 0) for part in archive.infolist())
    if growth > limits.BACKUP_BYTES:
        limit = limits.BACKUP_BYTES // limits.MB
        raise _too_large(say("The backup, unpacked, is past the limit of {limit} MB.", limit=limit))


def _too_large(cause: str) -> LimitError:
    hint = "Or copy the data folder instead."
    return LimitError(cause, say("Back up fewer games at a time."), hint=hint)
