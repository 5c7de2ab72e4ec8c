"""Change a game's dictionary, and score its rounds again."""

from collections.abc import Mapping
from contextlib import suppress
from dataclasses import dataclass, field

from ...base import limits
from ...base.errors import BoggleError
from ...game.standings import open_rounds
from ...readings.accented import letters_in_question
from ...readings.scan import Scan
from ...records.fields import ID, Record
from ...store.transaction import Transaction
from ..access import Caller, host
from ..aftermath import catch_up
from ..operation import GAME, operation
from ..referee import GameEdit, Referee
from ..round.rescoring import start_afresh


@dataclass(kw_only=True)
class Rescoring(Record):
    dictionary: str = field(metadata=ID)
    rounds: list[int] | None = field(
        default=None,
        metadata={"max_length": limits.ROUNDS, "description": "To score again. Null is all."},
    )


@operation(host, f"PUT {GAME}/dictionary", reads_paper=True)
def change_dictionary(referee: Referee, caller: Caller, game_id: str, change: Rescoring) -> None:
    """It also holds for any open round, and for those to come. Answers and votes stay."""
    trays = _trays_read_again(referee, game_id, change)
    with referee.editing_game(game_id) as edit:
        stored, numbers = edit.stored, _numbers(edit.stored, game_id, change)
        for number in numbers:
            _rescore(referee, edit, number, change.dictionary, trays)
        edit.game.dictionary = change.dictionary
        if stored.game_ids()[0] == game_id:
            family = stored.settings.family()
            family.dictionary = stored.dictionaries.in_place_of(change.dictionary)
            stored.settings.save_family(family)
    for number in numbers:
        catch_up(referee, game_id, number)
        with referee.editing_round(game_id, number):
            pass  # an open round may have waited on a doubt that is now moot


def _numbers(stored: Transaction, game_id: str, change: Rescoring) -> list[int]:
    pad = stored.pad(game_id)
    named = range(1, len(pad) + 1) if change.rounds is None else change.rounds
    return sorted({*named, *open_rounds(pad)})


def _trays_read_again(referee: Referee, game_id: str, change: Rescoring) -> dict[str, Scan]:
    """By photo, where the language decides what a die shows. No transaction waits for it."""
    photos, scans = list[str](), {}
    with referee.store.reading() as stored:
        stored.game(game_id)  # which says so if there is none
        language = referee.dictionaries.named(stored, change.dictionary).language
        for played in (stored.round(game_id, n) for n in _numbers(stored, game_id, change)):
            former = stored.dictionaries.language(played.played_with)
            if letters_in_question(former, language):
                photos += (tray.photo for tray in played.evidence.trays if tray.photo)
    for photo in photos:
        with suppress(BoggleError):
            with referee.store.reading() as stored:
                jpeg = stored.photos.read(game_id, photo)
            scans[photo] = referee.reader.read_tray(jpeg, language).scan
    return scans


def _rescore(
    referee: Referee, edit: GameEdit, number: int, dictionary: str, trays: Mapping[str, Scan]
) -> None:
    played = edit.stored.round(edit.game.id, number)
    if played.played_with != dictionary:
        former = edit.stored.dictionaries.language(played.played_with)
        played.played_with = dictionary
        play = referee.in_play(edit.stored, edit.game, played)
        start_afresh(play, former, trays)
        referee.save_round(edit, number, play)
