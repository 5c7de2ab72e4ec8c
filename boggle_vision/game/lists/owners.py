"""Whose each line is."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise
from typing import TypeAlias

from ...base.text import same_name
from ...base.wording import say
from . import labels
from .clues import ListClues
from .lines import Line
from .names import ambiguous, unclear, unsigned, with_bare_labels

Turn: TypeAlias = tuple[str, list[Line]]  # a name, blank above the first, and the lines under it


def turns_of(lines: list[Line], clues: ListClues, skipped: list[str]) -> list[Turn]:
    lines = with_bare_labels(unsigned(lines, clues, skipped), clues)
    players = _players_among(lines, clues)
    turns: list[Turn] = [("" if players else clues.owner, [])]
    seen: dict[str, int] = {}
    last_heading, opens_a_message = -1, False
    for at, (line, below) in enumerate(pairwise([*lines, Line("")])):
        name = labels.name_in(line.text) if line.is_label else ""
        if name.casefold() not in players:
            turns[-1][1].append(replace(line, is_message=True) if opens_a_message else line)
            last_heading = at if line.is_label and not below.is_inline else last_heading
            opens_a_message = False
            continue
        # A name may come again, as in a chat, but not to head a second block.
        before = seen.setdefault(name.casefold(), at)
        is_empty = not below.text or labels.name_in(below.text).casefold() in players
        heads_a_block = not is_empty and (before < last_heading or not below.is_inline)
        if before < at and heads_a_block and not line.is_message:
            raise ambiguous(
                say("Two lists are headed {name}.", name=name),
                "Give one round, and one list a name.",
            )
        opens_a_message = line.is_message or before < at
        if len(players) == 1 and not clues.is_player(name):  # a chat's only sender
            skipped.append(name)
            name = clues.owner
        elif len(players) == 1 and clues.board and clues.could_score(name):  # as Ben may
            skipped.append(name)
        if line.is_message and (below.is_message or not below.text):  # with nothing in it
            skipped.append(name)
        elif not same_name(name, turns[-1][0]):
            turns.append((name, []))
    return turns


def _players_among(lines: Sequence[Line], clues: ListClues) -> set[str]:
    """One label is a title, unless it names a known player. Two or more are players."""
    known, senders, others = set[str](), set[str](), set[str]()
    for line, below in pairwise([*lines, Line("")]):
        if not (line.is_label and (name := labels.name_in(line.text))):
            continue
        if clues.is_player(name) and (clues.players or not labels.kind_of(name)):
            known.add(name)
        elif line.is_message:
            senders.add(name)
        elif labels.may_be_a_name(line.text) and not same_name(name, below.text[:1]):  # "P: pen"
            others.add(name)
    # A word may have a colon after it: below the first words, or beside names with capitals.
    playable = {name for name in others if clues.could_score(name)}
    is_closed = clues.players or clues.is_one_list or senders
    if is_closed or not others or (playable == others and not lines[0].is_label):
        others = set()
    elif any(name[0].isupper() for name in known | others):
        others -= {name for name in playable if name.islower()}
    elif playable and len(others) > 1:
        raise unclear(sorted(others))
    found = {name.casefold() for name in known | senders | others}
    return found if len(found) > 1 or senders else {name.casefold() for name in known}
