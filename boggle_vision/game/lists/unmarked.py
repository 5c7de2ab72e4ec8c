"""Lines with no headings: one list, unless names stand among them with no colon."""

import re
from collections.abc import Sequence

from ...base.text import join_names
from ..wordlist import split_words
from . import labels
from .cells import HEAD_THEM
from .draft import Draft, quoted
from .evidence import Evidence

_DASHED = re.compile(r"([^\W\d_][\w' .]{0,40}?) ?(?: -+>? |[=\u2013\u2014\u2192]) ?([^\W\d_].*)")
_FIRST_WORD = re.compile(r"\W*+([^\W\d_]++)[ ,;\t]++(.*[^\W\d_].*)")


def read_unmarked(lines: list[str], draft: Draft) -> None:
    evidence, is_one_list = draft.evidence, draft.evidence.clues.is_one_list
    for lists in (_under_names(lines, evidence), _after_names(lines, evidence)):
        names = list(dict.fromkeys(name for name, _ in lists))
        are_names = len(names) > 1 and evidence.are_names(names)
        if are_names and not is_one_list:
            _add_below_titles(lists, draft)
            return
        if are_names or (len(names) > 1 and not is_one_list and evidence.cannot_rule_out(names)):
            draft.doubt(f"{join_names(map(quoted, names[:3]))} could be players or words.")
            break
    written = [line for line in lines if labels.has_letters(line)]
    if not evidence.clues.is_one_list and _is_a_row_of_names(written, evidence):
        draft.doubt(f"{quoted(written[0])} could be players' names, or a title.", HEAD_THEM)
    if len(written) > 1 and _is_anothers_signature(written[0], evidence):
        draft.add_to_another(written[0], written[1:])
        return
    if len(written) > 1 and evidence.is_owner(written[0]):
        written = _without_signature(written, draft)
    elif not is_one_list:
        _warn_of_names(written, draft)
    draft.add(None, written)


def _add_below_titles(lists: Sequence[tuple[str, list[str]]], draft: Draft) -> None:
    """What stands above the first list with no words of its own, as a date may, is no player."""
    is_above = True
    for name, lines in lists:
        is_above &= not (any(map(labels.has_letters, lines)) or draft.evidence.is_player(name))
        if is_above:
            draft.skip(name)
        else:
            draft.add(name, lines)


def _is_anothers_signature(line: str, evidence: Evidence) -> bool:
    """A Rose may be at the table, and on the board too."""
    is_no_word = evidence.clues.board is not None and not evidence.is_playable(line)
    return evidence.is_another_player(line) and (is_no_word or evidence.has_a_capital(line))


def _without_signature(written: list[str], draft: Draft) -> list[str]:
    """The first line is the owner's name, which may also be a word on the board."""
    name, evidence = written[0], draft.evidence
    if not evidence.is_playable(name):
        return written[1:]
    if evidence.has_a_capital(name):
        draft.skip(name)
        return written[1:]
    draft.warn(f"{quoted(name)} at the top counts as a word. If it is the name, write '{name}:'.")
    return written


def _warn_of_names(written: Sequence[str], draft: Draft) -> None:
    """Too little to refuse a file for, since every list has words that are not on the board."""
    starts = [line.split()[0] for line in written[:200]]
    plain = (one for one in starts if one.isalpha() and one.istitle())
    odd = [one for one in plain if "off-board" in draft.evidence.signs(one)]
    words = split_words("\n".join(written).lower())
    repeats = len(words) - len(set(words))
    if odd[:1] == starts[:1] and len(odd) > 1:
        why = f"{join_names(map(quoted, odd[:3]))} are not on the board"
    elif repeats > max(1, len(words) / 10):
        why = f"{repeats:,} words are repeated"
    else:
        return
    draft.warn(f"It was read as one list, but {why}. If it is several, head each as 'Sam:'.")


def _under_names(lines: Sequence[str], evidence: Evidence) -> list[tuple[str, list[str]]]:
    """Cut at each paragraph that starts with a lone word, or else at each lone capitalised one."""
    written = [at for at, line in enumerate(lines) if labels.has_letters(line)]
    lone = [at for at in written if _is_short(lines[at])]
    after_a_gap = [at for at in written if at == written[0] or not lines[at - 1].strip("-=_* ")]
    capitalised = [at for at in lone if "capital" in evidence.signs(_name(lines[at]))]
    for starts in (after_a_gap, capitalised):
        if len(starts) > 1 and starts[0] == written[0] and set(starts) <= set(lone):
            ends = [*starts[1:], len(lines)]
            lists = [(_name(lines[a]), lines[a + 1 : b]) for a, b in zip(starts, ends, strict=True)]
            if sum(any(map(labels.has_letters, words)) for _, words in lists) > 1:
                return [(name, list(words)) for name, words in lists]
    return []


def _after_names(lines: Sequence[str], evidence: Evidence) -> list[tuple[str, list[str]]]:
    """Every line as a name and its words, as "Sam - rest, quest" or "Sam rest quest"."""
    written = [line for line in lines if labels.has_letters(line)]
    for pattern in (_DASHED, _FIRST_WORD):
        found = [one for one in map(pattern.fullmatch, written) if one]
        # A phone capitalises each line, so a misspelt first word would pass for a name.
        is_marked = pattern is _DASHED or all(len(evidence.signs(one[1])) > 1 for one in found)
        if len(found) == len(written) and is_marked:
            return [(labels.name_in(one[1]), [one[2]]) for one in found]
    return []


def _is_a_row_of_names(written: Sequence[str], evidence: Evidence) -> bool:
    """Above columns that single spaces part, where a short row cannot be placed."""
    names, *below = (line.split() for line in written[:10] or [""])
    is_a_grid = len(names) > 1 and max(map(len, below), default=0) == len(names)
    return is_a_grid and all(name.isalpha() for name in names) and evidence.are_names(names)


def _is_short(line: str) -> bool:
    words = split_words(labels.name_in(line))
    return len(words) == 1 or (len(words) == 2 and line.istitle() and "," not in line)


def _name(line: str) -> str:
    return " ".join(split_words(labels.name_in(line)))
