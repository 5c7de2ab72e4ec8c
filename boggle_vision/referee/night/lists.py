"""A player's list through a round: writing, checking (paper only), and in."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass

from ...errors import BoggleError, NotAllowedError, NotFoundError, NotNowError
from ...game.wordlist import check_words, list_words, split_words
from ...store.database import Transaction
from ...store.records import Change, Game, PlayerList, Round, Word
from .rounds import close_if_ready, seconds_over
from .table import Table, round_of, seat_of

GRACE_SECONDS = 15  # to finish the word in hand


@dataclass(frozen=True)
class ListRef:
    """Whose list, and whether the host or its own player is acting on it."""

    game_id: str
    number: int
    seat_id: str
    by_host: bool


def open_list(game: Game, ref: ListRef) -> tuple[Round, PlayerList]:
    played, seat = round_of(game, ref.number), seat_of(game, ref.seat_id)
    one = played.lists.setdefault(seat.id, PlayerList(by_host=ref.by_host))
    if not played.closed:
        if ref.by_host and not one.by_host and not one.is_blank:
            cause = f"{seat.name}'s list is theirs alone until the round closes."
            raise NotAllowedError(cause, "Wait for it, or close the round.")
        one.by_host = ref.by_host
    return played, one


@contextmanager
def editing_list(table: Table, ref: ListRef) -> Iterator[tuple[Round, PlayerList, Transaction]]:
    with table.editing(ref.game_id) as (game, stored):
        played, one = open_list(game, ref)
        was_in = one.state == "in"
        yield played, one, stored
        check_words([word.text for word in one.words])
        if not was_in:  # a retry must not close a round that the host has reopened
            close_if_ready(game, played)


def locked() -> NotNowError:
    remedy = "The host can add or change a word in the results, where everyone sees it."
    return NotNowError("list-locked", "This list is locked.", remedy)


def save_typed(table: Table, ref: ListRef, text: str, version: int, hand_in: bool) -> None:
    """Replace the typed words. Once time is up, a list that was typed during play locks."""
    words = [word.lower() for word in list_words(text)]
    with editing_list(table, ref) as (played, one, _):
        typed = [word for word in one.words if word.id.startswith("t-")]
        if one.state != "writing" or played.closed:
            if not set(words) <= {text for word in typed for text in (word.text, word.was)}:
                raise locked()
            return
        if version < one.version:
            return
        one.version = version
        over = seconds_over(played, table.clock())
        if one.typed_live and over is not None and over >= 0:
            one.words += _after_time(typed, words, in_hand=over <= GRACE_SECONDS)
            hand_in = True
        else:
            one.typed_live |= over is not None and over < 0 and bool(words)
            fresh = [Word(id=f"t-{at}", text=text) for at, text in enumerate(words)]
            one.words = fresh + [word for word in one.words if word.page]
        if hand_in:
            one.state = "checking" if one.pages else "in"


def finish_checking(table: Table, ref: ListRef) -> None:
    with editing_list(table, ref) as (_, one, _):
        if one.state == "writing":
            raise NotNowError("not-handed-in", "This list is not handed in.", "Hand it in first.")
        one.state = "in"


def amend_word(table: Table, ref: ListRef, word_id: str, text: str, struck: bool) -> None:
    """Confirm, change, strike, restore or add a word, in a way that the whole table sees."""
    words = split_words(text.lower())
    if len(words) != 1:
        raise BoggleError("bad-word", "That is not one word.", "Type one word at a time.")
    with editing_list(table, ref) as (played, one, _):
        word = next((word for word in one.words if word.id == word_id), None)
        if word and word.change and (word.text, word.struck) == (words[0], struck):
            return
        if not (ref.by_host if played.closed else one.state == "checking"):
            raise locked()
        if word is None and word_id.startswith(("t-", "p-")):
            raise NotFoundError("such word on this list", "Reload the page.")
        if word is None:
            one.words.append(Word(id=word_id, text=words[0], struck=struck, change="added"))
            return
        word.was = word.was or word.text
        word.change = _change(word, words[0], struck)
        word.text, word.struck, word.sure, word.strike_unsure = words[0], struck, True, False


def _change(word: Word, text: str, struck: bool) -> Change:
    if word.change == "added":
        return "added"
    if struck != word.struck:
        return "struck" if struck else "restored" if text == word.was else "changed"
    if text != word.was:
        return "changed"
    return "confirmed" if word.change in (None, "changed") else word.change


def _after_time(typed: Sequence[Word], words: Sequence[str], in_hand: bool) -> list[Word]:
    """Words past the one in hand may have met a dropped connection: kept, for the host to judge."""
    known = {word.text for word in typed}
    fresh = [text for text in words if text not in known]
    return [
        Word(id=f"t-{len(typed) + at}", text=text, struck=late, change="late" if late else None)
        for at, text in enumerate(fresh)
        for late in [at > 0 or not in_hand]
    ]
