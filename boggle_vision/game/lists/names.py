"""Tell names and headings from words, where no colon marks them."""

import re
from collections.abc import Sequence
from dataclasses import replace

from ...base.errors import BoggleError
from ...base.text import same_name, some_of
from ...base.wording import say
from . import labels
from .clues import ListClues
from .lines import Line

SAMPLE = 100
NAME_THEM = "Write each player's line as 'Sam: rest, quest'."
HEAD_THEM = "Head the columns, as in 'Sam,Mara' or 'Name,Words'."
_ALONE = re.compile(r"[^\W\d_]{1,30}(?: [A-Z][a-z]{0,30}\.?)?")
_TALLIED = re.compile(r"\**+[^\W\d_a-z][^\d]{0,40}\d")  # as "Sam (3 words)"
_CLOSING = re.compile(r"[^\W\d_]+(?: [^\W\d_]+){0,2},")
_WORDED_AS_A_NAME = re.compile(r"(?:player|team) \d\d?|\w+'s? (?:boggle )?(?:list|words)", re.I)


def ambiguous(cause: str, remedy: str = NAME_THEM) -> BoggleError:
    hint = "Or give one list as Sam=FILE." if remedy in (NAME_THEM, HEAD_THEM) else ""
    return BoggleError("ambiguous-list", cause, remedy, hint=hint)


def unclear(texts: Sequence[str], remedy: str = NAME_THEM) -> BoggleError:
    return ambiguous(say("{texts} could be players or words.", texts=some_of(texts, 3)), remedy)


def capitals_stand_out(texts: Sequence[str]) -> bool:
    return sum(text[:1].islower() for text in texts) >= len(texts) / 3


def are_names(texts: Sequence[str], clues: ListClues, stand_out: bool, placed: bool) -> bool | None:
    """None where they may be either. Less will do if they are `placed` at the head of cells."""
    names = list(dict.fromkeys(map(labels.name_in, texts[:SAMPLE])))
    known = list(map(clues.is_player, names))
    off = [clues.is_player(name) or clues.is_far_off(name) for name in names]
    may_head = any(off if placed else known) or not any(map(labels.may_be_a_name, names))
    if len(names) < 2 or (clues.is_one_list and not may_head):
        return False
    signs = [
        3 if clues.is_player(name) else stand_out + is_off + clues.is_like_a_name(name)
        for name, is_off in zip(names, off, strict=True)
    ]
    look_so = sum(signs) >= len(names) and (all(known) or all(n[:1].isupper() for n in names))
    if look_so and (placed or (all(off) and min(signs) > 1)):
        return True
    return None if (all(off) or (look_so and any(off))) and not clues.is_one_list else False


def unsigned(lines: list[Line], clues: ListClues, skipped: list[str]) -> list[Line]:
    """Less the writer's name at the end, or under a "Best wishes," which goes with it."""
    stand_out = capitals_stand_out([line.text for line in lines[:-2] or lines[:1]])
    few_commas = sum(line.text.endswith(",") for line in lines) < 3  # a greeting and a closing
    for end, line in enumerate(lines[1:], 2):
        name, above, is_last = labels.name_in(line.text), lines[end - 2], end == len(lines)
        if line.is_label or line.is_inline or line.is_message or not _ALONE.fullmatch(name):
            continue
        first = name.split()[0]
        is_own = same_name(first, clues.owner) or same_name(name, clues.owner)
        is_a_stranger = is_last and not clues.is_player(first) and clues.is_like_a_name(first)
        is_set_off = above.follows_a_gap or (stand_out and above.text[0].isupper())
        is_closed = few_commas and is_set_off and name.istitle() and _CLOSING.fullmatch(above.text)
        if is_closed and (is_own or is_a_stranger) and (is_last or lines[end].follows_a_gap):
            skipped += (above.text, line.text)
            return lines[: end - 2] + lines[end:]
        if is_own and is_last and ((stand_out and name.istitle()) or not clues.could_score(first)):
            skipped.append(line.text)
            return lines[:-1]
    return lines


def with_bare_labels(lines: list[Line], clues: ListClues) -> list[Line]:
    """As "Round 1", "Sam's words", or a name above its words."""
    lines, texts = list(lines), [line.text for line in lines if not line.is_label]
    if not any(map(clues.could_score, texts)):  # so the words may be behind bullets or numbers
        texts = [re.sub(r"^[\W\d]+", "", text) for text in texts]
    stand_out = capitals_stand_out(texts)
    have_points = sum(line.text[-1].isdigit() for line in lines) > len(lines) / 2
    tallied = {at for at, line in enumerate(lines) if _TALLIED.match(line.text)}
    for at in tallied:  # a name's tally stands alone, where words with points follow each other
        name = labels.name_in(lines[at].text)
        if _ALONE.fullmatch(name) and not (labels.kind_of(name) or {at - 1, at + 1} & tallied):
            lines[at] = replace(lines[at], text=name)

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
