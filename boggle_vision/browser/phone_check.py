"""Read a picture for "Check this phone", with nothing of the family's and no change to any game."""

from typing import IO

from ..game.dictionary.lexicon import Lexicon
from ..readings.pictures import Clues
from ..referee.access import Caller, host
from ..referee.operation import operation
from ..referee.referee import Referee


@operation(host, "POST /phone-check/tray")
def read_board(referee: Referee, caller: Caller, upload: IO[bytes]) -> list[str]:
    """Its rows."""
    return ["".join(row) for row in referee.reader.read_tray(upload.read()).scan.board.rows]


@operation(host, "POST /phone-check/lists")
def read_lists(referee: Referee, caller: Caller, upload: IO[bytes], names: str = "") -> list[str]:
    """The words of all the lists in a picture of the table. Commas part the players' names."""
    table = next(referee.reader.read_table(upload.read()))
    clues = Clues(
        table.tray.scan.board if table.tray else None, Lexicon.builtin(), names.split(",")
    )
    words = (word for page in table.pages for word in page.read(clues).words)
    return [word.text for word in words if not (word.heading or word.struck)]
