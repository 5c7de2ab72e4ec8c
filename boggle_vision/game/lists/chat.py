"""Messages as chat programs copy them, put plainly as "Sam: rest quest"."""

import re

from ...base.text import join_names
from .draft import Draft

_DATE = (
    r"\d{1,4}[./-]\d{1,2}(?:[./-]\d{1,4})?|\d{1,2} \w{3,9}\.?,? \d{4}|\w{3,9} \d{1,2},? \d{4}|"
    r"today|yesterday"
)
_TIME = r"(?<![\d:])\d{1,2}:\d\d(?::\d\d)?(?!\d)(?: ?[ap]\.? ?m\b\.?)?"
_STAMP = (
    rf"\[[^\]]{{0,30}}{_TIME}[^\]]{{0,30}}\]|\[[\d./, -]{{8,25}}\]|"
    rf"\(?(?:(?:{_DATE}),? (?:at )?)?{_TIME}(?:,? (?:{_DATE}))?\)?"
)
_STAMP_FIRST = re.compile(rf"(?:{_STAMP})[ :\u2013-]*(.*)", re.IGNORECASE)
_NAME_FIRST = re.compile(rf"([^:]{{1,40}}?)([ ,\u2013\u2014-]{{1,3}})({_STAMP})(?::(.*))?", re.I)
_IN_ANGLES = re.compile(r"^<([^<> ]{1,30})> ")
_NOTICE = re.compile(
    r"<[^<>]{1,80} [^<>]{1,80}>|\(edited\)|\[(?:photo|sticker)\]|^sent from (?:my|\w+ for) .*|"
    r"(?:image|video|audio|sticker|gif|document) omitted|this message was deleted|"
    r"you deleted this message|\b(?:liked|loved|laughed at) [\"\u201c].*",
    re.IGNORECASE,
)
_DAY = re.compile(r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}")
_NOT_FROM_A_PLAYER = re.compile(r"end-to-end encrypted|created (?:this )?group|added you$")


def plain_lines(lines: list[str], draft: Draft) -> tuple[list[str], bool]:
    """Without times, talk, or what a program itself says, and whether they are a chat."""
    lines = _with_times_beside_names(lines)
    messages = [_message(line) for line in lines]
    is_a_chat = any(":" in message for message in messages if message)
    plain: list[str] = []
    days: dict[str, None] = {}
    for line, message in zip(lines, messages, strict=True):
        is_a_message = is_a_chat and message is not None
        whole = message if is_a_chat and message is not None else line
        text = _NOTICE.sub("", whole)
        is_only_a_notice = text != whole and not text.rpartition(":")[2].strip()
        if is_only_a_notice or (is_a_message and _is_no_list(text, draft)):
            draft.skip(whole)
            continue
        for notice in _NOTICE.findall(whole):
            draft.skip(notice)
        plain.append(text)
        days |= dict.fromkeys(_DAY.findall(line[:80]) if is_a_message else ())
    if len(days) > 1:
        cause = f"The chat runs over several days: {join_names(list(days)[:3])}."
        draft.doubt(cause, "Keep one round's messages.")
    return plain, is_a_chat


def _with_times_beside_names(lines: list[str]) -> list[str]:
    """Some programs give the time a line of its own, below the name."""
    joined: list[str] = []
    for line in lines:
        stamped = _STAMP_FIRST.fullmatch(line)
        if not stamped or stamped[1]:
            joined.append(line)
        elif joined and joined[-1].istitle() and ":" not in joined[-1]:
            joined[-1] += f" {line}"
    return joined


def _is_no_list(message: str, draft: Draft) -> bool:
    _, colon, said = message.partition(":")
    if not colon or _NOT_FROM_A_PLAYER.search(message):
        return True
    words = [] if ":" in said else [word.strip(".;!?~*") for word in said.split()[:20]]
    off_board = sum("off-board" in draft.evidence.signs(word) for word in words)
    is_a_sentence = said.rstrip().endswith(("?", "!")) or any(len(word) < 3 for word in words)
    is_mostly_off = off_board > len(words) * 2 / 3 if is_a_sentence else off_board == len(words)
    return len(words) > 2 and "," not in said and is_mostly_off


def _message(line: str) -> str | None:
    """None where the line has no time on it."""
    if stamped := _STAMP_FIRST.fullmatch(line):
        text = _IN_ANGLES.sub(r"\1: ", stamped[1])
        is_a_name = line.startswith("[") and text.istitle() and len(text.split()) < 4
        return f"{text}:" if is_a_name and ":" not in text else text
    stamped = _NAME_FIRST.fullmatch(line)
    # "rest 0:45" is a word, with when it was found.
    if stamped and (stamped[2].strip() or not (line.islower() and stamped[3][0].isdigit())):
        return f"{stamped[1]}:{stamped[4] or ''}"
    return None
