"""Tell names and headings from words, where no colon marks them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...base.errors import BoggleError
from ...base.text import join_names, some_of
from . import labels
from .clues import ListClues
from .lines import Line

SAMPLE = 100
NAME_THEM = "Write each player's line as 'Sam: rest, quest', or give one list as Sam=FILE."
_ALONE = re.compile(r"[^\W\d_]{1,30}(?: [A-Z][a-z]{0,30}\.?)?")
_WORDED_AS_A_NAME = re.compile(r"(?:player|team) \d\d?|\w+'s? (?:boggle )?(?:list|words)", re.I)


def ambiguous(cause: str, remedy: str = NAME_THEM) -> BoggleError:
    return BoggleError("ambiguous-list", cause, remedy)


def unclear(texts: Sequence[str], remedy: str = NAME_THEM) -> BoggleError:
    return ambiguous(f"{join_names(some_of(texts, 3))} could be players or words.", remedy)


def capitals_stand_out(texts: Sequence[str]) -> bool:
    return sum(text[:1].islower() for text in texts) >= len(texts) / 3


def are_names(texts: Sequence[str], clues: ListClues, stand_out: bool, placed: bool) -> bool | None:
    """None where they may be either. Less will do if they are `placed` at the head of cells."""
    names = list(dict.fromkeys(map(labels.name_in, texts[:SAMPLE])))
    known = list(map(clues.is_player, names))
    off = [clues.is_player(name) or clues.is_far_off(name) for name in names]
    if len(names) < 2 or (clues.is_one_list and not any(off if placed else known)):
        return False
    signs = [
        3 if clues.is_player(name) else stand_out + is_off + clues.is_like_a_name(name)
        for name, is_off in zip(names, off, strict=True)
    ]
    look_so = sum(signs) >= len(names) and (all(known) or all(n[:1].isupper() for n in names))
    if look_so and (placed or (all(off) and min(signs) > 1)):
        return True
    return None if (all(off) or (look_so and any(off))) and not clues.is_one_list else False


def with_bare_labels(lines: list[Line], clues: ListClues) -> list[Line]:
    """As "Round 1", "Sam's words", or a name above its words."""
    stand_out = capitals_stand_out([line.text for line in lines if not line.is_label])
    have_points = sum(line.text[-1].isdigit() for line in lines) > len(lines) / 2

    def is_one(text: str, is_top: bool) -> bool:
        has_a_capital = stand_out and text[0].isupper()
        if clues.is_player(text):  # a Rose may be at the table, and on the board too
            return has_a_capital or not clues.could_score(text)
        if not (labels.kind_of(text) == "group" or _WORDED_AS_A_NAME.fullmatch(text)):
            return False
        if " " not in text:
            return is_top and labels.mentions(text) and clues.is_far_off(text)
        may_be_words = re.fullmatch("[a-z ,]+", text) or (have_points and text[-1].isdigit())
        return has_a_capital or not may_be_words

    found = {at for at, line in enumerate(lines) if is_one(line.text, at == 0)}
    found |= _names_above_words(lines, clues, stand_out)
    return [replace(line, is_label=True) if at in found else line for at, line in enumerate(lines)]


def _names_above_words(lines: Sequence[Line], clues: ListClues, stand_out: bool) -> set[int]:
    """Two or more, of which the first stands above every word that could score."""
    heads: list[int] = []
    for at, line in enumerate(lines):
        text = line.text
        if _ALONE.fullmatch(text) and not (line.is_label or line.is_inline or labels.kind_of(text)):
            is_set_off = text[0].isupper() and (stand_out or clues.is_like_a_name(text))
            opens = (line.follows_a_gap or not heads) and clues.is_far_off(text)
            if is_set_off or opens or clues.is_player(text):
                heads.append(at)
        if not (heads or line.is_label) and clues.board and any(map(clues.could_score, line.words)):
            break
    names = [lines[at].text for at in heads]
    have_words = len({at + 1 for at in heads} - {*heads, len(lines)}) > 1
    if (verdict := have_words and are_names(names, clues, stand_out, placed=False)) is None:
        raise unclear(names)
    return set(heads if verdict else ())
