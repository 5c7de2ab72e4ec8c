"""Ask whether the doubtful lines of a typed list count, or refuse it where nobody can be asked."""

from collections.abc import Callable

import click

from ..base.wording import possessive
from ..game.lists.clues import ListClues
from ..game.lists.read import Doubt, read_lists, refuse
from ..game.wordlist import Entry
from .terminal import ask, can_ask, paint


def answerer(as_json: bool) -> Callable[[Doubt], bool]:
    return ask_whether_played if can_ask(as_json) else refuse


def ask_whether_played(doubt: Doubt) -> bool:
    question = f"Count {doubt} as {possessive(doubt.owner, is_inner=True)} words in this round?"
    return click.confirm(paint(question), default=None, err=True)


def ask_for_words(clues: ListClues) -> tuple[Entry, ...]:
    """Lines typed at the prompt, read as a file of them is."""
    lines = iter(lambda: ask(f"  {possessive(clues.owner)} words (Enter to finish)"), "")
    return read_lists("\n".join(lines), clues, ask=ask_whether_played).lists[0].entries
