"""Change a game's dictionary, and score its rounds again."""

from dataclasses import dataclass, field

from ...base import limits
from ...game.standings import open_rounds
from ...records.fields import ID, Record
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
    with referee.editing_game(game_id) as edit:
        stored, pad = edit.stored, edit.stored.pad(game_id)
        referee.dictionaries.named(stored, change.dictionary)
        named = range(1, len(pad) + 1) if change.rounds is None else change.rounds
        numbers = sorted({*named, *open_rounds(pad)})
        for number in numbers:
            _rescore(referee, edit, number, change.dictionary)
        edit.game.dictionary = change.dictionary
        if stored.game_ids()[0] == game_id:
            family = stored.settings.family()
            family.dictionary = stored.dictionaries.in_place_of(change.dictionary)
            stored.settings.save_family(family)
    for number in numbers:
        catch_up(referee, game_id, number)
        with referee.editing_round(game_id, number):
            pass  # an open round may have waited on a doubt that is now moot


def _rescore(referee: Referee, edit: GameEdit, number: int, dictionary: str) -> None:
    played = edit.stored.round(edit.game.id, number)
    if played.played_with != dictionary:
        former = edit.stored.dictionaries.language(played.played_with)
        played.played_with = dictionary
        play = referee.in_play(edit.stored, edit.game, played)
        start_afresh(play, former)
        referee.save_round(edit, number, play)
