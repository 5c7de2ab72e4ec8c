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
# These two are slow to compile, and few lists need them.
_STAMP_FIRST = rf"(?i)(?:{_STAMP})[ :\u2013-]*(?:<([^<> ]{{1,30}})> )?(.*)"
_NAME_FIRST = rf"(?i)([^:]{{1,40}}?)[ ,\u2013\u2014-]{{1,3}}(?:{_STAMP})(?::(.*))?"
NOTICE = re.compile(  # what the program itself puts in
    r"<[^<>]{1,80} [^<>]{1,80}>|\(edited\)|\[(?:photo|sticker)\]|^.{0,80}end-to-end encrypted.*|"
    r"(?:image|video|audio|sticker|gif|document) omitted|this message was deleted|"
    r"you deleted this message|\b(?:liked|loved|laughed at) [\"\u201c].*",
    re.IGNORECASE,
)


def message_in(row: str) -> str | None:
    """None where it bears no time, or is a word with when it was found, as "rest 0:45" is."""
    if not re.search(r"\d[:./-]\d", row):  # as in every time and day
        return None
    if found := re.fullmatch(_STAMP_FIRST, row):
        sender, said = found.groups()
        is_a_sender = row.startswith("[") and said.istitle() and ":" not in said
        return f"{sender}: {said}" if sender else said + ":" * is_a_sender
    found = None if re.fullmatch(r"[a-z]+ \d:\d\d", row) else re.fullmatch(_NAME_FIRST, row)
    return f"{found[1]}:{found[2] or ''}" if found else None
