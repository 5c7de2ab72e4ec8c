"""A player's list through a round: writing, checking (paper only), and in."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from ...errors import NotNowError
from ...game.wordlist import list_words
from ...records.fields import COUNT, Record
from ...records.lists import Word
from ..access import Caller, list_owner
from ..list_edit import editing_list, locked
from ..operation import LIST, operation
from ..referee import Referee
from ..round import words
from ..round.timer import WORD_IN_HAND_SECONDS, seconds_over

_STALE = "A save with a lower number than the last is ignored."


@dataclass(kw_only=True)
class TypedList(Record):
    text: str = field(metadata={"description": "All the typed words so far."})
    version: int = field(default=0, metadata={**COUNT, "description": _STALE})
    hand_in: bool = False


@dataclass(kw_only=True)
class Amendment(Record):
    text: str = field(metadata={"max_length": 500})
    struck: bool = False


@operation(list_owner, f"PUT {LIST}")
def save_list(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str, sent: TypedList
) -> None:
    """Replace the typed words. Once time is up, a list that was typed during play locks."""
    texts = [text.lower() for text in list_words(sent.text)]
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        one, played, hand_in = edit.list, edit.play.record, sent.hand_in
        typed = [word for word in one.words if word.origin == "typed"]
        if one.state != "writing" or played.closed:
            if not set(texts) <= {text for word in typed for text in (word.text, word.was)}:
                raise locked()
            return
        if sent.version < one.version:
            return
        one.version = sent.version
        over = seconds_over(played.timer, referee.clock())
        if one.typed_live and over is not None and over >= 0:
            one.words += _after_time(typed, texts, in_hand=over <= WORD_IN_HAND_SECONDS)
            hand_in = True
        else:
            one.typed_live |= over is not None and over < 0 and bool(texts)
            fresh = [Word(id=f"t-{at}", text=text) for at, text in enumerate(texts)]
            one.words = fresh + [word for word in one.words if word.origin != "typed"]
        if hand_in:
            one.state = "checking" if one.pages else "in"


@operation(list_owner, f"PUT {LIST}/words/{{word_id}}")
def amend_word(
    referee: Referee,
    caller: Caller,
    game_id: str,
    number: int,
    seat_id: str,
    word_id: str,
    change: Amendment,
) -> None:
    """Change a word of a handed-in list, or with a new id add one."""
    text = words.one_word(change.text)
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        word = edit.list.word(word_id)
        if word and words.is_amended_to(word, text, change.struck):
            return
        if not (caller.is_host if edit.play.record.closed else edit.list.state == "checking"):
            raise locked()
        words.amend_word(edit.list, word_id, text, change.struck)


@operation(list_owner, f"PUT {LIST}/checked")
def finish_checking(
    referee: Referee, caller: Caller, game_id: str, number: int, seat_id: str
) -> None:
    with editing_list(referee, caller, game_id, number, seat_id) as edit:
        if edit.list.state == "writing":
            raise NotNowError("not-handed-in", "This list is not handed in.", "Hand it in first.")
        edit.list.state = "in"


def _after_time(typed: Sequence[Word], texts: Sequence[str], in_hand: bool) -> list[Word]:
    """Words past the one in hand may have met a dropped connection: kept, for the host to judge."""
    known = {word.text for word in typed}
    fresh = []
    for at, text in enumerate(text for text in texts if text not in known):
        late = at > 0 or not in_hand
        word_id = f"t-{len(typed) + at}"
        fresh.append(Word(id=word_id, text=text, struck=late, change="late" if late else None))
    return fresh
