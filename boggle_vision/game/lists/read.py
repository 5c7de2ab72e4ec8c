"""The one way from text to lists, for a file, a paste, a string and the terminal's prompt."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import groupby

from ...base.notices import Notice, notice
from ...base.text import clean_name, counted, quoted, some_of
from ...base.wording import join_names, say
from ..wordlist import Entry, WordList
from . import labels
from .clues import ListClues
from .doubts import Weighed
from .lines import Line
from .names import ambiguous
from .weighing import weigh_text


@dataclass(frozen=True)
class Doubt:
    """Lines that would change a score, and may not be played."""

    owner: str
    heading: Line  # which puts them in doubt, and may be the only one
    lines: list[Line]

    def __str__(self) -> str:
        """The lines, and where to find them."""
        lines = join_names(some_of(line.text for line in self.lines))
        if self.heading not in self.lines:
            return f"{lines}, under {quoted(self.heading.text, 60)},"
        whole = self.heading.whole
        return f"{lines}, in {quoted(whole, 60)}," if whole else quoted(self.heading.text, 60)


@dataclass(frozen=True)
class ListFile:
    lists: tuple[WordList, ...]
    skipped: tuple[str, ...] = ()  # titles, totals, comments, quotations and talk
    warnings: tuple[Notice, ...] = ()

    def __str__(self) -> str:
        lists = "; ".join(f"{one.name}, {counted(len(one.entries), 'word')}" for one in self.lists)
        shown = some_of(self.skipped)
        return f"{lists}. Not taken as words: {join_names(shown)}" if shown else lists


def refuse(doubt: Doubt) -> bool:
    """The answer where nobody can be asked."""
    keep = "put each word on a line of its own, in lower case, among that player's others"
    keep = keep if doubt.heading in doubt.lines else "delete only the heading"
    cause = say("{lines} may not be part of {name:inner 's} list.", lines=doubt, name=doubt.owner)
    raise ambiguous(cause, f"Delete what was not played. To count it, {keep}.")


def read_lists(
    text: str, clues: ListClues, is_csv: bool = False, ask: Callable[[Doubt], bool] = refuse
) -> ListFile:
    """`ask` says whether doubtful lines count. Those that cannot score are left out unasked."""
    skipped: list[str] = []
    lists = []
    for name, weighed in weigh_text(text, clues, is_csv, skipped).items():
        entries: list[Entry] = []
        for heading, lines in _passages(weighed):
            matters = heading and any(clues.could_score(w) for line in lines for w in line.words)
            if not heading or (matters and ask(Doubt(name, heading, lines))):
                entries += (entry for line in lines for entry in line.entries)
            else:
                skipped += (line.text for line in lines)
        # What stood above the names is nobody's list, and nor is an onlooker's talk.
        is_nobody = any(name == clues.owner or one.line.is_message for one in weighed)
        if entries or not is_nobody:
            lists.append(WordList(name, tuple(entries)))
    if clues.is_one_list or not lists:
        lists = [WordList(clean_name(clues.owner), sum((one.entries for one in lists), ()))]
    # Two players find some of the same words, and one seldom writes a word twice.
    words = [entry.text.lower() for entry in lists[0].entries]
    repeats = len(words) - len(set(words))
    may_be_two = len(lists) == 1 and not clues.is_one_list and repeats > max(1, len(words) / 10)
    warnings = (notice("list-repeats", count=repeats),) if may_be_two else ()
    return ListFile(tuple(lists), tuple(filter(labels.has_letters, skipped)), warnings)


def list_words(text: str) -> list[str]:
    """Words that nobody scores for, as a lesson's are, without labels or crossed-out words."""
    (only,) = read_lists(text, ListClues(), ask=lambda doubt: not doubt.lines[0].is_label).lists
    return [entry.text for entry in only.entries if entry.is_played]


def _passages(weighed: Sequence[Weighed]) -> Iterator[tuple[Line | None, list[Line]]]:
    """Lines that one answer settles: a heading, the words beside it, and those below."""
    for (heading, *_), group in groupby(
        weighed, lambda one: (one.doubted_for, one.block, one.line.is_inline)
    ):
        yield heading, [one.line for one in group]
