"""A message as chat programs copy it, put plainly as "Sam: rest quest"."""

import re

DAY = r"\d{1,4}[./-]\d{1,2}[./-]\d{1,4}"
_DATE = (
    rf"{DAY}|\d\d?[./]\d\d?|\d\d? \w{{3,9}}\.?,? \d{{4}}|\w{{3,9}} \d\d?,? \d{{4}}|today|yesterday"
)
_TIME = r"(?<![\d:])\d{1,2}:\d\d(?::\d\d)?(?!\d)(?: ?[ap]\.? ?m\b\.?)?"
_STAMP = (
    rf"\[[^\]]{{0,30}}(?:{_TIME}|{DAY})[^\]]{{0,30}}\]|"
    rf"\(?(?:(?:{_DATE}),? (?:at )?)?{_TIME}(?:,? (?:{_DATE}))?\)?"
)
_STAMP_FIRST = re.compile(rf"(?:{_STAMP})[ :\u2013-]*(?:<([^<> ]{{1,30}})> )?(.*)", re.IGNORECASE)
_NAME_FIRST = re.compile(rf"([^:]{{1,40}}?)[ ,\u2013\u2014-]{{1,3}}(?:{_STAMP})(?::(.*))?", re.I)
NOTICE = re.compile(  # what the program itself puts in
    r"<[^<>]{1,80} [^<>]{1,80}>|\(edited\)|\[(?:photo|sticker)\]|^.{0,80}end-to-end encrypted.*|"
    r"(?:image|video|audio|sticker|gif|document) omitted|this message was deleted|"
    r"you deleted this message|\b(?:liked|loved|laughed at) [\"\u201c].*",
    re.IGNORECASE,
)


def message_in(row: str) -> str | None:
    """None where it bears no time, or is a word with when it was found, as "rest 0:45" is."""
    if found := _STAMP_FIRST.fullmatch(row):
        sender, said = found.groups()
        is_a_sender = row.startswith("[") and said.istitle() and ":" not in said
        return f"{sender}: {said}" if sender else said + ":" * is_a_sender
    found = None if re.fullmatch(r"[a-z]+ \d:\d\d", row) else _NAME_FIRST.fullmatch(row)
    return f"{found[1]}:{found[2] or ''}" if found else None
