"""Text that is pasted into a list."""

from dataclasses import dataclass

from ...records.fields import Record
from ..access import Caller, list_owner
from ..operation import LIST, operation
from ..referee import Referee
from ..round import pasted


@dataclass(kw_only=True)
class Paste(Record):
    text: str


@operation(list_owner, f"POST {LIST}/paste")
def read_paste(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, sent: Paste
) -> pasted.PastedWords:
    """The words that a text, read as a file is, has for this list. Nothing is stored."""
    with referee.store.reading() as stored:
        game = stored.game(game_id)
    return pasted.read_pasted(sent.text, game.seat(seat_id).name, [one.name for one in game.seats])
