"""Lists in cells: a column for each player, or a row for each word or player."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import filterfalse
from typing import TypeAlias

from ...base.text import quoted
from ...base.wording import say
from .clues import ListClues
from .labels import NAMES, ROUND, WORDS, has_letters, kind_of, may_be_a_name, mentions, name_in
from .names import HEAD_THEM, SAMPLE, ambiguous, are_names, capitals_stand_out, unclear
from .spreadsheet import Parting

Cells: TypeAlias = Sequence[str]
Said: TypeAlias = list[tuple[str, str]]  # a name, which a title lacks, and text of theirs

_TICKS = {"x", "y", "yes", "true", "\u2713", "\u2714", "\u2705"}
_BLANKS = {"", "-", "n", "no", "false"}
_UNPLAYED = {"struck", "left-out", "missed"}
_LABELLED = re.compile(r":(?!\d\d)")  # by a colon that is not a time's


@dataclass
class Grid:
    clues: ListClues
    parting: Parting
    skipped: list[str]

    def read(self, rows: Sequence[Cells]) -> Said:
        """Nothing where no header or names make it a grid, since words are set out in rows too."""
        start = next((at for at, row in enumerate(rows) if not self._is_a_title(row)), len(rows))
        header, *body = rows[start:] or [[""]]
        first = " ".join(header).strip() if self.parting == "spaces" else header[0]
        firsts = [first.rstrip(":"), *(row[0] for row in body if kind_of(row[0]) != "field")]
        if any(map(_LABELLED.search, firsts)):
            return []  # as "Sam: rest, quest"
        body = [row for row in body if row != header]
        is_labelled = body and self.parting != "spaces" and self._is_labelled(header)
        said = self._by_labels(header, body) if is_labelled else self._by_names(header, body)
        is_wide = any(len(_texts(row)) > 1 for row in rows[1:]) and ":" not in rows[0][0]
        if not said and is_wide and self.parting == "csv" and not self.clues.is_one_list:
            raise unclear(_texts(header) or header, HEAD_THEM)
        return said and [("", ": ".join(filter(None, row))) for row in rows[:start]] + said

    @property
    def _has_cells(self) -> bool:
        return self.parting in ("csv", "cells")

    def _is_a_title(self, row: Cells) -> bool:
        if sum(map(bool, row)) > 1:  # as "Date,25/12"
            return len(_texts(row)) == 1 and row[0].istitle() and bool(kind_of(row[0]))
        return not (self.clues.could_score(row[0]) if self.clues.board else row[0].islower())

    def _is_labelled(self, header: Cells) -> bool:
        """As "Name,Words" or "word,points", rather than players' names."""
        roles = [title for title in header if _heads_words(title) or _heads_names(title)]
        unknown = [title for title in _texts(header) if not (title in roles or kind_of(title))]
        playable = list(filter(self.clues.could_score, unknown))
        if not (roles or unknown):  # as "3 letters,4 letters" or "Found,Missed"
            roles = list(filterfalse(self.clues.could_score, filter(_heads_a_group, header)))
        is_mostly_known = len(_texts(header)) > max(1, 2 * len(unknown))
        # Commas part a list's words too, so there it takes several titles that are no words.
        are_titles = len(unknown) > 1 and all(title[0].isupper() for title in unknown)
        are_titles &= any(map(_heads_words, roles)) and all(map(self.clues.is_player, playable))
        has_cells = are_titles or (self._has_cells and not any(map(str.islower, playable)))
        return bool(roles) and (is_mostly_known or has_cells)

    def _by_names(self, header: Cells, body: Sequence[Cells]) -> Said:
        """They fill the first column or the last, or else head the columns."""
        rows, heads = [header, *body], list(filter(self._may_be_a_name, header))
        stand_out = capitals_stand_out([cell for row in rows for cell in _texts(row)[:1]])
        across = are_names(heads, self.clues, stand_out, self._has_cells)
        filled = [at for at, cells in enumerate(zip(*rows, strict=True)) if _texts(cells)]
        for at in (filled[0], filled[-1]) if len(filled) > 1 else ():
            if any(row[at] and not has_letters(row[at]) for row in rows if _texts(row)):
                continue  # bullets or numbers
            column, is_first = _texts([row[at] for row in rows]), at == filled[0] and not across
            down = are_names(column, self.clues, False, self._has_cells and is_first)
            if down and header[at]:
                return self._by_rows([(r[at], "\n".join([*r[:at], *r[at + 1 :]])) for r in rows])
            if down is None and is_first and all(map(str.istitle, column)):
                raise unclear(column)
        beside_points = self._has_cells and "field" in map(kind_of, header)  # as "Sam,Points"
        is_headed = across or (beside_points and any(map(str.istitle, heads)))
        if (
            body
            and self.parting != "spaces"
            and (is_headed or (across, self.parting) == (None, "csv"))
        ):
            return self._by_columns(header, body)
        may_be = across is None and (self._has_cells or all(map(self.clues.is_like_a_name, heads)))
        is_wide = len(_texts(body[0])) > 1 if body else self.parting == "csv"
        if is_wide and (across or may_be) and not self.clues.is_one_list:
            raise unclear(heads, HEAD_THEM)
        return []

    def _may_be_a_name(self, cell: str) -> bool:
        return has_letters(cell) and (self.clues.is_player(cell) or may_be_a_name(cell))

    def _by_columns(self, header: Cells, body: Sequence[Cells]) -> Said:
        for row in map(_texts, body[:SAMPLE]):
            names = list(filter(may_be_a_name, row)) if all(map(str.istitle, row)) else []
            if are_names(names, self.clues, False, placed=False):
                raise unclear(row, HEAD_THEM)  # a second header
        if self._is_labelled(body[0]) and all(map(kind_of, _texts(body[0]))):
            self.skipped.append(", ".join(body[0]))  # as "Word,Points" under each name
            body = body[1:]
        said = []
        for at, (title, *cells) in enumerate(zip(header, *body, strict=True)):
            if self._may_be_a_name(title) and (_texts(cells) or not any(cells)):
                said.append((name_in(title), "\n".join(_cell(row, at) for row in body if row[at])))
            else:
                self._leave_out(title, cells)
        return said

    def _leave_out(self, title: str, cells: Cells) -> None:
        """A column that is nobody's. Our export's "sure" holds YES, which may be on the board."""
        words = re.findall(r"[^\W\d_]+", " ".join(cells[:SAMPLE]))[:SAMPLE]
        are_words = sum(map(self.clues.could_score, words)) > len(words) / 2
        is_scored = self.clues.board or not self.clues.is_one_list  # unlike words to allow
        if are_words and is_scored and kind_of(title) not in ("field", "aside") and title != "sure":
            cause = say(
                "The column {title} may be a player's, or a note.", title=quoted(title or words[0])
            )
            raise ambiguous(cause, "Delete it, or head it with a player's name or with Notes.")
        self.skipped.append(f"the {title or 'unnamed'} column" if words else title)

    def _by_labels(self, header: Cells, body: Sequence[Cells]) -> Said:
        self.skipped.append(", ".join(filter(None, header)))
        columns = {at: cells for at, cells in enumerate(zip(*body, strict=True)) if any(cells)}
        words, named = _roles(header, columns)
        players = [at for at, title in enumerate(header) if may_be_a_name(title)]
        if len(players) > 1 and not named:
            return [(header[at], _ticked(body, words[0], at)) for at in players]
        for at in sorted(columns.keys() - {*words, *named}):
            self._leave_out(header[at], columns[at])
        fields = {header[at].lower(): cells for at, cells in columns.items()}
        said = []
        verdicts = fields.get("verdict") or fields.get("status") or [""] * len(body)
        for row, verdict in zip(body, verdicts, strict=True):
            text = "\n".join(_cell(row, at) for at in words)
            name = " ".join(row[at] for at in named).strip() if named else self.clues.owner
            said.append((name, f"~{text}~" if verdict.lower() in _UNPLAYED else text))
        rounds = [("", f"Round {one}:") for one in dict.fromkeys(fields.get("round", ())) if one]
        return rounds + self._by_rows(said)

    def _by_rows(self, rows: Said) -> Said:
        """A row with a whole list is one person's, as in a form's answers."""
        whole_lists = sum(len(_texts(re.split("[ ,;]", text))) > 1 for _, text in rows)
        said: dict[str, list[str]] = {}
        name = ""
        for cell, text in rows:
            if kind_of(cell) == "field" and not self.clues.is_player(cell):  # a row of totals
                self.skipped.append(f"{cell} {text}")
            elif has_letters(cell + text):
                # A merged cell names its first row only. Our export marks a name like a formula.
                name = name_in(re.sub(r"^'(?=[=+@-])|(?<=\w\w)\.$", "", cell)) or name
                is_a_word = cell.islower() and not text.strip() and self.clues.could_score(cell)
                if not name or is_a_word or (name in said and whole_lists > len(rows) / 2):
                    row = quoted(" ".join(f"{cell} {text}".split()))
                    raise ambiguous(
                        say("The row {row} has no name of its own.", row=row), HEAD_THEM
                    )
                said.setdefault(name, []).append(text.strip())
        return [(name, "\n".join(filter(None, texts))) for name, texts in said.items()]


def _texts(cells: Cells) -> list[str]:
    return list(filter(has_letters, cells))


def _cell(row: Cells, at: int) -> str:
    """With the number beside it, which shows whether TOTAL is a word."""
    return " ".join([row[at], *filter(str.isdigit, row[at + 1 : at + 2])]).strip()


def _heads_words(title: str) -> bool:
    is_a_players = name_in(title) != title and may_be_a_name(title)
    return mentions(title, WORDS) and not (is_a_players or kind_of(title) == "aside")


def _heads_a_group(title: str) -> bool:
    return has_letters(title) and kind_of(title) == "group" and not mentions(title, ROUND)


def _heads_names(title: str) -> bool:
    return mentions(title, NAMES) and not (title[-1].isdigit() or _heads_words(title))


def _roles(header: Cells, columns: Mapping[int, Cells]) -> tuple[list[int], list[int]]:
    """The columns of words, and those of names."""
    texts = [at for at, cells in columns.items() if _texts(cells)]
    named = [at for at in columns if _heads_names(header[at])]
    unknown = [at for at in texts if at not in named and may_be_a_name(header[at])]
    others = [at for at in texts if _heads_a_group(header[at])] or unknown * (len(unknown) == 1)
    words = [at for at in texts if _heads_words(header[at])] or others
    if not words:
        raise ambiguous(
            say("No column of {header} is headed Words.", header=quoted(", ".join(header))),
            HEAD_THEM,
        )
    run_on = [at for at in texts if not header[at] and at > words[0]]
    return words + run_on, [at for at in named if at in texts] or named  # an ID, for want of a name


def _ticked(body: Sequence[Cells], words: int, ticks: int) -> str:
    """A player's words in a tally."""
    if odd := [row[ticks] for row in body if row[ticks].lower() not in _TICKS | _BLANKS]:
        raise ambiguous(say("{text} stands where a tick would.", text=quoted(odd[0])), HEAD_THEM)
    return "\n".join(row[words] for row in body if row[ticks].lower() in _TICKS)
