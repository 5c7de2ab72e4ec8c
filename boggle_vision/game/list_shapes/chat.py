"""Messages as chat programs copy them, put plainly as "Sam: rest quest"."""

import re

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
    r"<[^<>]{0,80}(?:omitted|edited|attached:[^<>]{0,80})>|\(edited\)|\[(?:photo|sticker)\]|"
    r"(?:image|video|audio|sticker|gif|document) omitted|this message was deleted|"
    r"you deleted this message",
    re.IGNORECASE,
)
_NOT_FROM_A_PLAYER = re.compile(r"end-to-end encrypted|created (?:this )?group|added you$")


def plain_lines(lines: list[str], draft: Draft) -> list[str]:
    """Without times, or what the program itself says. Text that is no chat stays as it is."""
    messages = [_message(line) for line in lines]
    is_a_chat = any(":" in message for message in messages if message)
    plain = []
    for line, message in zip(lines, messages, strict=True):
        if not is_a_chat or message is None:
            plain.append(line)
        elif ":" not in message or _NOT_FROM_A_PLAYER.search(message):
            draft.skip(message)
        else:
            for notice in _NOTICE.findall(message):
                draft.skip(notice)
            words = _NOTICE.sub("", message)
            if words == message or words.partition(":")[2].strip():  # a picture is no list
                plain.append(words)
            else:
                draft.skip(words)
    return plain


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
