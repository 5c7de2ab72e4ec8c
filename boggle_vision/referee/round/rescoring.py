"""Give a round another dictionary. All that people have said of it stays."""

from collections.abc import Mapping

from ...base.errors import BoggleError
from ...game.board import Board
from ...game.dictionary.language import Code
from ...game.round import spelled_out
from ...readings.accented import letters_in_question, with_accents_of
from ...readings.scan import Scan
from ...records.scoring import lists_of, rules_of
from ..pages import dice
from ..pages.board import dice_of
from ..pages.placing import put_dice
from .play import RoundInPlay


def start_afresh(play: RoundInPlay, former: Code | None, read_again: Mapping[str, Scan]) -> None:
    """`play` has the new dictionary, and `former` is the old one's language.

    `read_again` has the trays' photos, as they read in the new one.
    """
    played = play.record
    played.votes, played.recalled = _own_votes(play), []
    played.dictionary = None
    for page in played.evidence.shown:
        page.read_for = None  # the old dictionary's words helped, so it is read again
    letters, trays = letters_in_question(former, play.language), played.evidence.trays
    if letters and any(tray.scan for tray in trays):
        for tray in trays:
            if tray.scan:
                tray.scan = with_accents_of(tray.scan, read_again.get(tray.photo or ""), letters)
                tray.board = tray.scan.board
        put_dice(play, dice_of(trays))
    if played.typed and played.board and played.board == _parsed(played.typed, former):
        dice.type_board(play, _parsed(played.typed, play.language) or played.board)


def _own_votes(play: RoundInPlay) -> dict[str, bool]:
    """Those of this table, under the spellings that their words now have: MÖR is MOER."""
    played = play.record
    old_key = played.dictionary.as_lexicon().key if played.dictionary else play.key
    votes = {key: allowed for key, allowed in played.votes.items() if key not in played.recalled}
    rules = rules_of(played, play.seats)
    lists = lists_of(played, play.seats)
    written = [word for one in lists for _, _, word in spelled_out(one.entries, rules)]
    written_keys = set(map(old_key, written))
    unwritten = [key for key in votes if key not in written_keys]
    return {play.key(w): votes[old_key(w)] for w in (*unwritten, *written) if old_key(w) in votes}


def _parsed(letters: str, language: Code | None) -> Board | None:
    try:
        return Board.parse(letters, language=language)
    except BoggleError:  # QU is one die in English, and may be two in French
        return None
