"""Open a round, time it, close it, and vote on its words."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from ...base.errors import NotFoundError, NotNowError
from ...base.wording import say
from ...game.board import Board
from ...game.points import add_up
from ...game.round import Round
from ...game.standings import current_round
from ...game.wordlist import check_words
from ...records.fields import Record
from ...records.scoring import scoring_of
from ...store.transaction import Transaction
from ..access import Caller, host
from ..aftermath import learn_hands
from ..next_round import append_round, blank_round
from ..operation import ROUND, operation
from ..pages import other_rounds
from ..referee import GameEdit, Referee, RoundEdit
from ..round import closing, timer
from ..round.play import RoundInPlay
from ..unsaved.round import UnsavedRound
from ..views.round import is_unused


@dataclass(kw_only=True)
class TimerChange(Record):
    action: timer.TimerAction
    reopen_lists: bool = field(
        default=False, metadata={"description": "With `reset`: those that came in after time."}
    )


@dataclass(kw_only=True)
class EnteredPoints(Record):
    points: dict[str, str] = field(metadata={"description": "By seat: `14`, `1+2+11`, or empty."})


@dataclass(kw_only=True)
class Closing(Record):
    closed: bool


@dataclass(kw_only=True)
class Vote(Record):
    word: str
    allowed: bool | None = field(metadata={"description": "Null undoes the vote."})
    remember: bool = False
    forget: bool = field(default=True, metadata={"description": "On undoing a remembered one."})


@operation(host, f"PUT {ROUND}")
def open_round(referee: Referee, caller: Caller, game_id: str, number: int) -> None:
    with referee.editing_game(game_id) as edit:
        if number > len(edit.stored.pad(game_id)):
            append_round(referee, edit, blank_round(referee, edit))
            edit.stored.links.call_to(game_id, referee.clock())
            referee.forget_pages()
        edit.stored.round(game_id, number)  # refuses any but the next number


@operation(host)
def draft_round(referee: Referee, caller: Caller, game_id: str) -> UnsavedRound:
    """The next round, to be played in memory and then given to `add_round`."""
    with referee.store.reading() as stored:
        return UnsavedRound(blank_round(referee, GameEdit(stored, stored.game(game_id))))


@operation(host)
def round_with_board(referee: Referee, caller: Caller, game_id: str, board: Board) -> int | None:
    with referee.store.reading() as stored:
        return other_rounds.round_with_board(enumerate(stored.rounds(game_id), 1), board)


@operation(host)
def add_round(referee: Referee, caller: Caller, game_id: str, finished: UnsavedRound) -> int:
    """Returns its number."""
    photos, played = finished.keep_photos(), finished.play.record
    played.cue = None  # the terminal has shown its results
    with referee.editing_game(game_id) as edit:
        for seat_id, one in played.lists.items():
            edit.game.seat(seat_id)  # the host may have removed it meanwhile
            check_words([word.text for word in one.words])
        for photo in photos:
            edit.stored.photos.add(game_id, photo.id, photo.jpeg)
        number = append_round(referee, edit, finished.play)
    for photo_id, page in finished.pictures.items():
        referee.keep_in_mind(photo_id, page)
        learn_hands(referee, game_id, number, [photo_id])
    return number


@operation(host)
def add_round_of_points(
    referee: Referee, caller: Caller, game_id: str, sums: Mapping[str, str]
) -> None:
    with referee.editing_game(game_id) as edit:
        play = blank_round(referee, edit)
        _enter(edit, play, sums)
        closing.close(play)
        append_round(referee, edit, play)


@operation(host, f"DELETE {ROUND}")
def drop_round(referee: Referee, caller: Caller, game_id: str, number: int) -> None:
    """Take back the last round, where it was started by mistake."""
    with referee.editing_game(game_id) as edit:
        stored = edit.stored
        count = len(stored.pad(game_id))
        if number > count:
            return
        played, lists = stored.round(game_id, number), stored.list_summaries(game_id, number)
        if number < count or not is_unused(played, lists):
            remedy = say("Change its words or points instead.")
            raise NotNowError("round-used", say("Only an empty last round can be removed."), remedy)
        stored.delete_last_round(edit.game, number)
        stored.mark_changed(game_id, referee.clock())


@operation(host)
def round_to_undo(referee: Referee, caller: Caller, game_id: str) -> int:
    with referee.store.reading() as stored:
        return _last_unless_in_play(stored, game_id)


@operation(host)
def undo_round(referee: Referee, caller: Caller, game_id: str, number: int) -> None:
    """Take back the last round, with all that it holds."""
    with referee.editing_game(game_id) as edit:
        if number != _last_unless_in_play(edit.stored, game_id):
            cause = say("Round {number} is no longer the last.", number=number)
            raise NotNowError("round-used", cause, say("Look again."))
        edit.stored.delete_last_round(edit.game, number)
        edit.stored.mark_changed(game_id, referee.clock())


@operation(host, f"PUT {ROUND}/timer")
def work_timer(
    referee: Referee, caller: Caller, game_id: str, number: int, change: TimerChange
) -> None:
    with referee.editing_round(game_id, number) as edit:
        played, now = edit.play.record, edit.play.now
        if change.action == "undo-stop" and played.timer and played.timer.stopped_with:
            is_last = number == len(edit.stored.pad(game_id)) and not edit.game.rematch
            if played.closed and not (is_last and timer.may_undo_stop(played)):
                cause = say("The table has moved on from that timer.")
                raise NotNowError("round-closed", cause, say("Change the round's words instead."))
            reopen(edit, number)
        timer.work_timer(played, change.action, edit.game.rules.round_seconds, now)
        if change.action == "reset" and change.reopen_lists and not played.closed:
            timer.undo_pens_down(played)
        if change.action == "start":
            edit.stored.links.call_to(game_id, now)


@operation(host, f"PUT {ROUND}/points")
def enter_points(
    referee: Referee, caller: Caller, game_id: str, number: int, sums: EnteredPoints
) -> None:
    """Points replace a seat's list. An empty text goes back to the list."""
    with referee.editing_round(game_id, number) as edit:
        for seat_id in sums.points:
            edit.play.record.points.pop(edit.game.seat(seat_id).id, None)
        _enter(edit, edit.play, {seat: text for seat, text in sums.points.items() if text.strip()})
        edit.play.record.held_open = False  # to enter them is to score the round


@operation(host, f"PUT {ROUND}/closed")
def set_closed(referee: Referee, caller: Caller, game_id: str, number: int, state: Closing) -> None:
    with referee.editing_round(game_id, number) as edit:
        if state.closed:
            closing.close(edit.play)
        else:
            reopen(edit, number)


@operation(host, f"PUT {ROUND}/vote")
def vote(referee: Referee, caller: Caller, game_id: str, number: int, cast: Vote) -> None:
    """Overrule the dictionary for every list, or undo that, for later games too."""
    check_words([cast.word])
    with referee.editing_round(game_id, number) as edit:
        played, family = edit.play.record, edit.stored.settings.family()
        key = edit.play.key(cast.word)
        if not (played.dictionary and key in played.dictionary.rulings):
            cause = say("There is no such word in this round's results.")
            raise NotFoundError(cause, say("Choose one from a list."))
        rulings = family.rulings_in(edit.stored.dictionaries.tag(played.played_with))
        remembered = [word for word in rulings if edit.play.key(word) == key]
        for word in remembered:
            is_undone = cast.allowed is None and rulings[word] == played.votes.get(key)
            if (is_undone and cast.forget) or (cast.allowed is not None and cast.remember):
                del rulings[word]
        if cast.allowed is not None and cast.remember:
            rulings[key] = cast.allowed
        closing.vote(edit.play, key, cast.allowed)
        edit.stored.settings.save_family(family)


@operation(host)
def scored_round(referee: Referee, caller: Caller, game_id: str, number: int) -> Round | None:
    """None while the round is open, and for one of points alone."""
    with referee.store.reading() as stored:
        seats = stored.game(game_id).seats
        scoring = scoring_of(stored.round(game_id, number), seats)
    return scoring.result() if scoring else None


def reopen(edit: RoundEdit, number: int) -> None:
    played = edit.play.record
    if played.closed:
        pad = edit.stored.pad(edit.game.id)
        played.aside = pad[current_round(pad) - 1].points is None
        closing.reopen(edit.play)


def _enter(edit: GameEdit, play: RoundInPlay, sums: Mapping[str, str]) -> None:
    play.record.points |= {edit.game.seat(seat).id: add_up(text) for seat, text in sums.items()}


def _last_unless_in_play(stored: Transaction, game_id: str) -> int:
    last = len(stored.pad(game_id))
    if not last:
        cause = say("There is no round to take back.")
        raise NotFoundError(cause, say("This game has none so far."))
    played = stored.round(game_id, last)
    if not (played.closed or is_unused(played, stored.list_summaries(game_id, last))):
        cause = say("Round {number} is being played on the phones.", number=last)
        raise NotNowError("round-open", cause, say("Close it there first."))
    return last
