"""Roll a board from the real dice, and print it."""

from random import Random
from typing import IO

from ...base.errors import NotNowError
from ...base.wording import say
from ...game.board import Board
from ...game.shake import shake
from ...game.worksheet import worksheet
from ..access import Caller, host
from ..operation import ROUND, SentFile, operation
from ..pages import dice
from ..referee import Referee
from .boards import changing_board
from .checks import TrayView


@operation(host, f"PUT {ROUND}/shaken")
def shake_round(referee: Referee, caller: Caller, game_id: str, number: int) -> None:
    """Roll the round's board. One that was rolled already stays."""
    with changing_board(referee, game_id, number) as edit:
        played = edit.play.record
        if played.shaken and played.shaken == played.board:
            return
        if played.evidence.shown or any(one.words for one in played.lists.values()):
            cause = say("This round has words already, which were found on another board.")
            remedy = say("Finish it, and shake for the next round.")
            raise NotNowError("round-has-words", cause, remedy)
        played.shaken = shake(edit.game.rules.size, edit.play.dictionary, Random())
        dice.type_board(edit.play, played.shaken)


@operation(host, "POST /shake")
def shake_board(referee: Referee, caller: Caller, size: int = 4, dictionary: str = "") -> TrayView:
    """A board for no game, from the dice of that dictionary's language, or of the family's."""
    with referee.store.reading() as stored:
        named = dictionary or stored.settings.family().usual_dictionary
        lexicon = referee.dictionaries.named(stored, named)
    return TrayView(shake(size, lexicon, Random()).rows)


@operation(host, "GET /worksheet", "application/pdf")
def print_worksheet(
    referee: Referee, caller: Caller, out: IO[bytes], letters: str = ""
) -> SentFile:
    """One page for A4 or Letter. It names the shortest word of the family's rules."""
    with referee.store.reading() as stored:
        family = stored.settings.family()
        language = stored.dictionaries.language(family.usual_dictionary)
    board = Board.parse(letters, language=language)
    out.write(worksheet(board, family.rules.as_rules().minimum(board.size)))
    return SentFile("boggle-worksheet.pdf")
