"""The lists of one file as they are collected, and the account of all else in it."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from ...base import limits
from ...base.errors import BoggleError, LimitError
from ...base.text import clean_name, counted, join_names, possessive
from ..wordlist import Entry, WordList, check_words, split_entries
from . import labels
from .evidence import Evidence

NAME_THEM = "Write each player's line as 'Sam: rest, quest', or give one list as Sam=FILE."
SKIPPED_SHOWN, LONGEST_SHOWN = 6, 30


@dataclass(frozen=True)
class ListFile:
    lists: tuple[WordList, ...]
    skipped: tuple[str, ...] = ()  # titles, headers, totals, comments
    warnings: tuple[str, ...] = ()

    @property
    def quoted_skipped(self) -> list[str]:
        shown = [quoted(text) for text in self.skipped[:SKIPPED_SHOWN]]
        more = len(self.skipped) - len(shown)
        return [*shown, f"{more:,} more"] if more else shown

    def __str__(self) -> str:
        lists = "; ".join(f"{one.name}, {counted(len(one.entries), 'word')}" for one in self.lists)
        shown = self.quoted_skipped
        return f"{lists}. Not taken as words: {join_names(shown)}" if shown else lists


@dataclass
class Draft:
    evidence: Evidence
    _lists: dict[str, tuple[str, list[Entry]]] = field(default_factory=dict)
    _skipped: dict[str, None] = field(default_factory=dict)
    _rounds: dict[str, None] = field(default_factory=dict)
    _warnings: dict[str, None] = field(default_factory=dict)

    def add(self, name: str | None, lines: Iterable[str]) -> None:
        """Add to a player's list, or with no name to the owner's. A total may end the lines."""
        written = [line for line in lines if labels.has_letters(line)]
        if written and labels.is_total(written[-1], written[:-1]):
            self.skip(written.pop())
        name = clean_name(name or self.evidence.clues.owner)
        entries = self._lists.setdefault(name.casefold(), (name, []))[1]
        entries += split_entries("\n".join(written))
        if len(self._lists) > limits.PLAYERS:
            raise LimitError("The file", f"{limits.PLAYERS} players", "Split it in two.")

    def add_to_another(self, player: str, lines: Iterable[str]) -> None:
        """The only list bears the name of a player who is not the owner."""
        clues = self.evidence.clues
        if clues.is_one_list or self.evidence.is_player(clues.owner):
            cause = f"This is given as {possessive(clues.owner)} list, but is headed {player}."
            self.doubt(cause, "Correct the heading, or say whose it is, as Sam=FILE.")
        self.add(player, lines)

    def skip(self, text: str) -> None:
        if labels.has_letters(text):
            self._skipped[" ".join(text.split())] = None

    def note_round(self, title: str) -> None:
        if number := labels.round_number(title):
            self._rounds[number] = None

    def doubt(self, cause: str, remedy: str = NAME_THEM) -> None:
        """The file fits two shapes or none. That stops it, unless it was given as one list."""
        clues = self.evidence.clues
        if not clues.is_one_list:
            raise BoggleError("ambiguous-list", cause, remedy)
        self.warn(f"{cause} All of it counts as {possessive(clues.owner)}.")

    def warn(self, warning: str) -> None:
        self._warnings[warning] = None

    def finished(self) -> ListFile:
        kinds = [title.split()[0] for title in self._rounds]
        if len(set(kinds)) < len(kinds):
            rounds = join_names(map(quoted, list(self._rounds)[:3]))
            self.doubt(f"The text holds several rounds: {rounds}.", "Give one round at a time.")
        lists = list(self._lists.values())
        owner = self.evidence.clues.owner
        if self.evidence.clues.is_one_list or not lists:
            if len(lists) > 1:
                self.doubt(f"The file names {join_names(name for name, _ in lists)}.")
            for name, _ in lists:
                self.skip("" if self.evidence.is_owner(name) else name)
            lists = [(owner, [entry for _, entries in lists for entry in entries])]
        for _, entries in lists:
            check_words([entry.text for entry in entries])
        found = tuple(WordList(clean_name(name), tuple(entries)) for name, entries in lists)
        return ListFile(found, tuple(self._skipped), tuple(self._warnings))


def quoted(text: str) -> str:
    return f'"{text}"' if len(text) <= LONGEST_SHOWN else f'"{text[: LONGEST_SHOWN - 3]}..."'
