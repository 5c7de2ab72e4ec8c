"""Open a round, time it, close it, and vote on its words."""

from collections.abc import Mapping
from typing import Literal, TypeAlias

from ... import limits
from ...errors import LimitError, NotFoundError, NotNowError
from ...game.points import add_up
from ...game.rules import EDITIONS
from ...game.wordlist import check_words
from ...store.records import Game, Round, Timer
from .scoring import lexicon_of, standings_of
from .table import Table, round_of, seat_of

TimerAction: TypeAlias = Literal["start", "pause", "stop", "reset"]


def open_round(table: Table, game_id: str, number: int) -> None:
    """Start round `number`, unless an earlier try did."""
    with table.editing(game_id) as (game, _):
        if number > len(game.rounds):
            add_round(game)
        round_of(game, number)


def add_round(game: Game) -> Round:
    """The next round. After a tied game it is a deciding one."""
    so_far = standings_of(game)
    winners = so_far.winners
    if len(winners) == 1:
        raise NotNowError("game-over", f"{winners[0]} has won this game.", "Start a rematch.")
    for number, played in enumerate(game.rounds, 1):
        if not played.closed:
            raise NotNowError("round-open", f"Round {number} is still open.", "Close it first.")
    if len(game.rounds) >= limits.ROUNDS:
        raise LimitError("The game", f"{limits.ROUNDS} rounds", "Start a new one.")
    # Playing on after a tie also brings back any rounds that an edit left past the end.
    for played in game.rounds[len(so_far.running) :]:
        played.deciding = True
    game.rounds.append(Round(deciding=bool(winners)))
    return game.rounds[-1]


def drop_round(table: Table, game_id: str, number: int) -> None:
    """Take back the last round, where it was started by mistake."""
    with table.editing(game_id) as (game, _):
        if number > len(game.rounds):
            return
        played = round_of(game, number)
        written = any(not one.is_blank for one in played.lists.values())
        if number < len(game.rounds) or played.points or written:
            remedy = "Change its words or points instead."
            raise NotNowError("round-used", "Only an empty last round can be removed.", remedy)
        game.rounds.pop()


def round_seconds(game: Game) -> int:
    return game.rules.seconds or EDITIONS[game.rules.size].seconds


def work_timer(table: Table, game_id: str, number: int, action: TimerAction) -> None:
    """The timer is a deadline, so a sleeping phone or a restarted server loses nothing."""
    with table.editing(game_id) as (game, _):
        played, now = round_of(game, number), table.clock()
        timer = played.timer or Timer(seconds=round_seconds(game), left=round_seconds(game))
        if action == "start" and timer.left is not None:
            timer.deadline, timer.left = now + timer.left, None
        elif action == "pause" and timer.deadline and timer.deadline > now:
            timer.left, timer.deadline = timer.deadline - now, None
        elif action == "stop":
            timer.deadline, timer.left = min(timer.deadline or now, now), None
        played.timer = None if action == "reset" else timer


def seconds_over(played: Round, now: float) -> float | None:
    """How long ago the timer ran out: negative while there is time, None with no timer."""
    if played.timer is None:
        return None
    return now - played.timer.deadline if played.timer.deadline else -(played.timer.left or 0)


def enter_points(table: Table, game_id: str, number: int, sums: Mapping[str, str]) -> None:
    """Set points by seat, as `14` or `1+2+11`. An empty text goes back to the seat's list."""
    with table.editing(game_id) as (game, _):
        played = round_of(game, number)
        for seat_id, text in sums.items():
            played.points.pop(seat_of(game, seat_id).id, None)
            if text.strip():
                played.points[seat_id] = add_up(text)
        close_if_ready(game, played)


def set_closed(table: Table, game_id: str, number: int, closed: bool) -> None:
    with table.editing(game_id) as (game, _):
        played = round_of(game, number)
        if closed and not played.board and any(one.words for one in played.lists.values()):
            cause = "The lists cannot be scored without the board."
            raise NotNowError("no-board", cause, "Snap the tray or type its letters first.")
        played.closed = closed


def board_is_ready(played: Round) -> bool:
    return bool(played.board) and not any(die.doubtful for die in played.dice)


def close_if_ready(game: Game, played: Round) -> None:
    """A round closes by itself once everyone is in and no die is in doubt."""
    with_lists = [played.lists.get(seat.id) for seat in game.seats if seat.id not in played.points]
    all_in = all(one and one.state == "in" for one in with_lists)
    if game.seats and all_in and (board_is_ready(played) or not with_lists):
        played.closed = True


def vote(
    table: Table, game_id: str, number: int, word: str, allowed: bool | None, remember: bool
) -> None:
    """Overrule the dictionary for every list, or with None undo that, for later games too."""
    check_words([word])
    with table.editing(game_id) as (game, stored):
        played, family = round_of(game, number), stored.family()
        key = lexicon_of(played).key(word)
        if key not in played.rulings:
            raise NotFoundError("such word in this round's results", "Choose one from a list.")
        undone = played.votes.pop(key, None)
        if allowed is None:
            if family.rulings.get(key) == undone:
                family.rulings.pop(key, None)
        else:
            played.votes[key] = allowed
            if remember:
                family.rulings[key] = allowed
        stored.save_family(family)
