"""A text that was pasted into one player's list."""

from collections.abc import Sequence
from dataclasses import dataclass

from ...base.errors import BoggleError
from ...base.text import counted, join_names, possessive, same_name
from ...game.lists.draft import ListFile
from ...game.lists.evidence import ListClues
from ...game.lists.read import read_lists


@dataclass(frozen=True)
class PastedWords:
    words: list[str]
    account: str  # of the rest of the text; blank where there is none


def read_pasted(text: str, owner: str, players: Sequence[str]) -> PastedWords:
    """Without the board, since what it makes of a word must not show during a round."""
    file = _read(text, owner, players)
    own = next((one for one in file.lists if same_name(one.name, owner)), None)
    others = [one.name for one in file.lists if one is not own]
    if own is None:
        cause = f"This names {join_names(others)}, and not {owner}."
        raise BoggleError("unknown-player", cause, _only_theirs(owner))
    words = [entry.text.lower() for entry in own.entries if entry.is_played]
    left_out = [f"{possessive(name)} list" for name in others]
    if struck := len(own.entries) - len(words):
        left_out.append(counted(struck, "crossed-out word"))
    left_out += file.quoted_skipped
    return PastedWords(words, f"Left out: {join_names(left_out)}." if left_out else "")


def _read(text: str, owner: str, players: Sequence[str]) -> ListFile:
    try:
        return read_lists(text, ListClues(owner, is_one_list=False, players=players))
    except BoggleError as error:  # whose remedy is for a file
        raise BoggleError(error.code, error.cause, _only_theirs(owner)) from error


def _only_theirs(owner: str) -> str:
    return f"Paste only {possessive(owner)} words."
