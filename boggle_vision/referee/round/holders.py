"""What was entered on a seat goes with whoever entered it, when they leave that seat."""

from collections.abc import Callable

from ...base import limits
from ...game.wordlist import check_words
from ...records.game import Seat
from ...records.lists import Role, Word
from ..pages.placing import sort_round
from .play import RoundInPlay


def take_away(play: RoundInPlay, seat: Seat, holder: str) -> None:
    """A player has left the seat. Their phone takes its words to the next by itself."""
    _withdraw(play, seat, "player", lambda other: other in ("", holder), by="player")


def set_aside(play: RoundInPlay, seat: Seat) -> None:
    """The host has let the seat's phones go, and any of them may have been its own player's."""
    words = _withdraw(play, seat, "player", lambda _: True, by="host")
    if words:
        one = play.list_of(seat)
        one.set_aside = [*one.set_aside, *words][-limits.LIST_WORDS :]


def bring_along(play: RoundInPlay, seat: Seat, holder: str) -> None:
    """A phone that was let go has taken this seat."""
    for one in list(play.record.lists.values()):
        _add(play, seat, [word for word in one.set_aside if word.holder == holder])
        one.set_aside = [word for word in one.set_aside if word.holder != holder]


def move_hosts_entries(play: RoundInPlay, wrong: Seat, right: Seat) -> None:
    _add(play, right, _withdraw(play, wrong, "host", lambda _: True, by="host", pages_to=right))


def _withdraw(
    play: RoundInPlay,
    seat: Seat,
    role: Role,
    is_leaving: Callable[[str], bool],
    by: Role,
    pages_to: Seat | None = None,
) -> list[Word]:
    """Returns the words that were on no page."""
    if (one := play.record.lists.get(seat.id)) is None:
        return []
    words = [w for w in one.words if w.entered_by == role and is_leaving(w.holder) and not w.page]
    one.words = [word for word in one.words if word not in words]
    for page in play.record.evidence.shown:  # those on the table go by name, whoever holds the seat
        is_sent_in = (page.told, page.entered_by, page.table_photo) == (seat.id, role, None)
        if is_sent_in and is_leaving(page.holder):
            page.told, page.is_removed = pages_to.id if pages_to else None, pages_to is None
    evidence = play.record.evidence
    for waiting in evidence.unread:
        if (waiting.seat, waiting.entered_by) == (seat.id, role) and is_leaving(waiting.holder):
            waiting.seat = pages_to.id if pages_to else None
    evidence.unread = [kept for kept in evidence.unread if kept.seat or kept.table_photo]
    sort_round(play, by)

    was_done = "done" in one.phones.values()
    for phone in list(one.phones):
        holder = one.holders.get(phone, "")
        if bool(holder) == (role == "player") and is_leaving(holder):
            del one.phones[phone]
            one.holders.pop(phone, None)
    if "done" not in one.phones.values() and (was_done or one.summary.is_blank):
        one.state, one.in_after_time = "writing", False
    if one.summary.is_blank and by == role:  # a slip that its maker has put right is no news
        one.page_changes = []
    return words


def _add(play: RoundInPlay, seat: Seat, words: list[Word]) -> None:
    if words:
        one = play.list_of(seat)
        one.words += [word for word in words if not one.word(word.id)]
        check_words([word.text for word in one.words])
