"""A text that was pasted into one player's list."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...base.errors import BoggleError
from ...base.text import same_name, some_of
from ...base.wording import say, say_counted
from ...game.lists.clues import ListClues
from ...game.lists.labels import has_letters
from ...game.lists.lines import Line
from ...game.lists.weighing import weigh_text
from ...game.wordlist import check_words


@dataclass(frozen=True)
class PastedLine:
    text: str
    words: list[str]
    ticked: bool  # at first


@dataclass(frozen=True)
class PastedWords:
    words: list[str]  # none where there are lines to tick
    account: str  # of the rest of the text; blank where there is none
    lines: list[PastedLine] = field(default_factory=list)


def read_pasted(text: str, owner: str, players: Sequence[str]) -> PastedWords:
    """With no board or dictionary, since what they make of a word must not show during a round."""
    skipped: list[str] = []
    try:
        lists = weigh_text(text, ListClues(owner, False, players=players), False, skipped)
    except BoggleError as error:  # whose remedy is for a file
        if error.code != "ambiguous-list":
            raise BoggleError(error.code, error.cause, _only_theirs(owner)) from error
        rows = [Line(row.strip()) for row in text.splitlines() if has_letters(row)]
        check_words([word for row in rows for word in row.words])
        return PastedWords([], error.cause, [_to_tick(row, False) for row in rows if row.words])
    others = [name for name in lists if not same_name(name, owner)]
    if others and len(others) == len(lists):
        cause = say("This names {others}, and not {owner}.", others=others, owner=owner)
        raise BoggleError("unknown-player", cause, _only_theirs(owner))
    own = [one for name in lists if name not in others for one in lists[name]]
    left_out = [say("{name:inner 's} list", name=name) for name in others]
    if struck := sum(len(one.line.entries) - len(one.line.words) for one in own):
        left_out.append(
            say_counted("{count} crossed-out word", "{count} crossed-out words", struck)
        )
    left_out += some_of(filter(has_letters, skipped))
    account = say("Left out: {parts}.", parts=left_out) if left_out else ""
    lines = [_to_tick(one.line, not one.doubted_for) for one in own if one.line.words]
    if any(one.doubted_for or one.stands_out for one in own):
        return PastedWords([], account, lines)
    return PastedWords([word for line in lines for word in line.words], account)


def _to_tick(line: Line, ticked: bool) -> PastedLine:
    return PastedLine(line.text + ":" * line.is_label, [w.lower() for w in line.words], ticked)


def _only_theirs(owner: str) -> str:
    return say("Paste only {name:inner 's} words.", name=owner)
