"""A player's hand, as a backup holds it."""

from base64 import b64decode, b64encode
from collections.abc import Iterable
from dataclasses import dataclass, field

from ..base import limits
from ..readings.pictures import Specimen
from ..records.fields import ID, MOMENT, Record
from .convert import from_json, to_json
from .hands import Origin, Writing


@dataclass(kw_only=True)
class _Word(Record):
    text: str
    is_told: bool
    ink: str  # in base 64


@dataclass(kw_only=True)
class _Page(Record):
    photo: str = field(metadata=ID)
    game: str | None = field(default=None, metadata=ID)
    round: int | None = field(default=None, metadata={"ge": 1, "le": limits.ROUNDS})
    made: float = field(metadata=MOMENT)
    words: list[_Word] = field(metadata={"max_length": limits.HAND_WORDS})


@dataclass(kw_only=True)
class _Hand(Record):
    player: str
    pages: list[_Page] = field(metadata={"max_length": limits.HAND_WORDS})


def hand_to_json(player: str, writings: Iterable[Writing]) -> str:
    pages = [_Page(**one.origin._asdict(), made=one.made, words=_words(one)) for one in writings]
    return to_json(_Hand(player=player, pages=pages))


def hand_from_json(text: bytes) -> list[Writing]:
    """Raises `BadRecordError` or `ValueError`."""
    hand = from_json(_Hand, text)
    writings = [
        Writing(
            hand.player,
            Origin(page.photo, page.game, page.round),
            page.made,
            [Specimen(text=w.text, is_told=w.is_told, ink=b64decode(w.ink)) for w in page.words],
        )
        for page in hand.pages
    ]
    if not all(one.is_sound for writing in writings for one in writing.specimens):
        raise ValueError("a specimen is damaged")
    return writings


def _words(writing: Writing) -> list[_Word]:
    return [
        _Word(text=one.text, is_told=one.is_told, ink=b64encode(one.ink).decode())
        for one in writing.specimens
        if one.is_sound
    ]
