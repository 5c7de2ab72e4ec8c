"""Typed words. Each is a change of its own, so that changes may come twice and in any order."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field, replace

from ...base import limits
from ...game.wordlist import bare_words
from ...records.fields import ID, MOMENT, Record
from ...records.lists import KEYED, Change, Lateness, Origin, PlayerList, Role, Word
from .play import RoundInPlay
from .timer import is_in_time, pens_down_at, time_is_up


@dataclass(frozen=True, kw_only=True)
class AddedWord(Record):
    """Its moments are on the clock that the timer's deadline refers to."""

    id: str = field(metadata={"pattern": "^[A-Za-z0-9]{6,32}$"})
    text: str = field(metadata={"max_length": 1000})
    at: float = field(metadata={**MOMENT, "description": "Its last key."})
    begun: float | None = field(default=None, metadata={**MOMENT, "description": "Its first."})
    copied: bool = field(default=False, metadata={"description": "From paper, after time."})


@dataclass(frozen=True, kw_only=True)
class RemovedWord(Record):
    id: str = field(metadata=ID)
    at: float = field(metadata=MOMENT)


def add_word(play: RoundInPlay, one: PlayerList, added: AddedWord, by: Role, holder: str) -> None:
    played, at = play.record, min(added.at, play.now)
    in_time = is_in_time(played, min(added.begun or at, at), at)
    copied = added.copied and not one.has_typed and time_is_up(played, at)
    late: Lateness | None = "arrived" if played.closed else None
    if not (in_time or copied):
        late = "typed"
    texts = bare_words(added.text)
    known = {word.id for word in one.words}.union(one.removed)
    for place, text in enumerate(texts, 1):
        word_id = added.id if len(texts) == 1 else f"{added.id}-{place}"
        if word_id not in known and added.id not in known:
            origin: Origin = "copied" if copied else "typed"
            word = Word(
                id=word_id, text=text, origin=origin, entered_by=by, holder=holder, typed_at=at
            )
            one.words.append(_held(word, late) if late else word)


def remove_word(
    play: RoundInPlay, one: PlayerList, removed: RemovedWord, is_visible: Callable[[Word], bool]
) -> None:
    """Not after pens down, unless the list is being copied, and never from the results."""
    played = play.record
    if one.has_typed and time_is_up(played, min(removed.at, play.now)):
        return

    def goes(word: Word) -> bool:
        is_meant = removed.id in (word.id, word.id.split("-")[0]) and is_visible(word)
        is_unseen = word.change == "late" or not (word.change or played.closed)
        return is_meant and word.origin in KEYED and is_unseen

    one.words = [word for word in one.words if not goes(word)]
    if removed.id not in one.removed:
        one.removed = [*one.removed, removed.id][-limits.LIST_WORDS :]


def hand_in(play: RoundInPlay, one: PlayerList) -> None:
    if one.state == "writing":
        # The host is asked about the pages from the table.
        from_table = {page.photo for page in play.record.evidence.on_the_table}
        has_own_pages = not from_table.issuperset(one.photos)
        one.state = "checking" if has_own_pages else "in"
        one.in_after_time = time_is_up(play.record, play.now)


def hear_from(
    play: RoundInPlay, one: PlayerList, phone: str, holder: str, pens_down: float | None
) -> None:
    """With `pens_down`, the phone has stopped at that deadline and has sent all that it had."""
    played = play.record
    if phone not in one.phones and len(one.phones) >= limits.LIST_PHONES:
        oldest = next(iter(one.phones))
        del one.phones[oldest]
        one.holders.pop(oldest, None)
    if holder:
        one.holders[phone] = holder
    one.phones.setdefault(phone, "typing")
    # The deadline that it stopped at may since have been undone, or moved by a pause.
    if pens_down is not None and pens_down == pens_down_at(played):
        one.phones[phone] = "done"
        if one.has_typed:
            hand_in(play, one)


def rule_on_late(one: PlayerList, word_ids: Collection[str], counts: bool) -> None:
    """The host's answer. It can be changed, since each word stays marked as late."""
    freed = [word for word in one.set_aside if word.id in word_ids]
    one.set_aside = [word for word in one.set_aside if word not in freed]
    one.words += [replace(word, late="freed") for word in freed if not one.word(word.id)]
    one.words = [
        _judged(word, counts) if word.late and word.id in word_ids else word for word in one.words
    ]


def _judged(word: Word, counts: bool) -> Word:
    change: Change = "restored" if counts else "struck"
    return replace(word, struck=not counts, change=change, changed_by="host", was=word.text)


def _held(word: Word, late: Lateness) -> Word:
    return replace(word, struck=True, late=late, change="late")
