"""From a text to each player's lines, with any doubt about them still open."""

import re
from collections.abc import Iterator, Sequence

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.text import clean_name, same_name, some_of, tidy
from ...base.wording import say
from ..wordlist import check_words
from . import chat, labels
from .clues import ListClues
from .doubts import Weighed, weigh
from .grid import Grid
from .lines import Line, lines_of, own_rows
from .names import NAME_THEM, ambiguous
from .owners import Turn, turns_of
from .spreadsheet import cells_of

_MARKUP = re.compile(r"\s*+(?:\[?\s*+\{\s*+\"|<(?:!doctype|html|\?xml))", re.IGNORECASE)


def weigh_text(
    text: str, clues: ListClues, is_csv: bool, skipped: list[str]
) -> dict[str, list[Weighed]]:
    """Whatever is plainly on no list is added to `skipped`."""
    turns: dict[str, tuple[str, list[list[Line]]]] = {}
    for name, lines in _turns(tidy(text), clues, is_csv, skipped):
        turns.setdefault(name.casefold(), (name and clean_name(name), []))[1].append(lines)
    if (named := len(turns.keys() - {""})) > limits.PLAYERS:
        cause = say("The file is past the limit of {limit} players.", limit=limits.PLAYERS)
        raise LimitError(cause, say("Split it in two."))
    # As for Sam=FILE, or for a Sam.txt whose only list is headed Mara.
    is_seated = any(same_name(clues.owner, player) for player in clues.players)
    is_all_owners = clues.is_one_list or (is_seated and named == 1)
    owner, _ = turns.get(clues.owner.casefold(), (clean_name(clues.owner), []))
    lists: dict[str, list[Weighed]] = {}
    for name, theirs in turns.values():
        check_words([entry.text for lines in theirs for line in lines for entry in line.entries])
        weighed = list(weigh(theirs, clues, skipped))
        if name == owner or (name and not is_all_owners):
            lists.setdefault(name, []).extend(weighed)
        elif doubted := list(_perhaps_the_owners(name, weighed, clues, skipped)):
            lists.setdefault(owner, []).extend(doubted)
    return lists


def _perhaps_the_owners(
    name: str, weighed: Sequence[Weighed], clues: ListClues, skipped: list[str]
) -> Iterator[Weighed]:
    """Lines under another's name, or those above the first name that are not a title."""
    skipped.append(name)
    heading = Line(name, is_label=True)
    for one in weighed:
        could_score = sum(map(clues.could_score, one.line.words))
        if not name and one.line.text[0].isupper() and could_score <= len(one.line.words) / 2:
            skipped.append(one.line.text)
        else:
            yield one._replace(doubted_for=heading if name else one.line)


def _turns(text: str, clues: ListClues, is_csv: bool, skipped: list[str]) -> list[Turn]:
    if len(re.findall(r"[^\W\d_]+", text)) > limits.FILE_WORDS:
        cause = say("The file is past the limit of {limit} words.", limit=limits.FILE_WORDS)
        raise LimitError(cause, say("Give one round."))
    if _MARKUP.match(text):
        cause = say("This is JSON or a web page, not a list.")
        raise BoggleError("not-a-list", cause, NAME_THEM)
    rows = own_rows(text, skipped)
    if text.lstrip().startswith(">") and not any(map(labels.has_letters, rows)):
        raise ambiguous(
            say("All of it is a quotation."), "Take the > from before the player's words."
        )
    cells, parting = cells_of(rows, is_csv)
    if said := Grid(clues, parting, skipped).read(cells):
        turns = [(name, lines_of(words.splitlines(), skipped)) for name, words in said]
    else:
        unquoted = "\n".join(", ".join(filter(None, row)) for row in cells).split("\n")
        turns = turns_of(lines_of(unquoted if is_csv else rows, skipped), clues, skipped)
    titles = "\n".join(line.text for _, lines in turns for line in lines if line.is_label).lower()
    days = [day for row in rows if chat.message_in(row) for day in re.findall(chat.DAY, row[:80])]
    for found in (days, *(re.findall(rf"\b{one} \d+", titles) for one in labels.ROUND.split("|"))):
        if len(set(found)) > 1:
            cause = say("The text holds several rounds or days: {found}.", found=some_of(found))
            raise ambiguous(cause, "Give one round at a time.")
    return turns
