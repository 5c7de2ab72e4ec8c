"""A game as one person may see it. Until a round closes, nobody sees another's list."""

from dataclasses import dataclass

from pydantic import BaseModel

from ...game.board import Board
from ...store.records import Die, Game, Goal, HouseRules, ListState, PlayerList, Round, Timer, Word
from .results import ResultsView, results_view
from .rounds import round_seconds
from .scoring import points_of, standings_of
from .table import Table, round_of


@dataclass(frozen=True)
class Viewer:
    """The host, a seated player, or a guest who holds only the link for joining."""

    is_host: bool = False
    seat_id: str | None = None


class SeatView(BaseModel):
    id: str
    name: str
    min_length: int | None
    keeps_shared: bool
    has_phone: bool
    total: int
    reached_target: bool
    won: bool


class PadRowView(BaseModel):
    closed: bool
    deciding: bool
    counts: bool  # false for a round that an edit has left past the end of the game
    points: list[int | None]  # in the order of the seats
    totals: list[int]


class ListView(BaseModel):
    seat: str
    state: ListState
    visible: bool
    typed_live: bool
    version: int
    word_count: int
    entered_points: int | None
    words: list[Word]  # those on paper only once it is handed in, since the board shaped them
    pages: dict[str, int]  # each page's photo, with the number of words found on it


class RoundView(BaseModel):
    number: int
    closed: bool
    deciding: bool
    timer: Timer | None
    board: str | None
    rows: tuple[tuple[str, ...], ...] | None
    photo: str | None
    dice: list[Die]
    warnings: list[str]
    lists: list[ListView]
    results: ResultsView | None


class GameView(BaseModel):
    id: str
    started: float
    revision: int
    is_host: bool
    my_seat: str | None
    rules: HouseRules
    seconds: int
    goal: Goal
    seats: list[SeatView]
    pad: list[PadRowView]
    over: bool
    rematch: str | None
    snapshots: list[str]
    round: RoundView | None


def game_view(table: Table, game: Game, viewer: Viewer, number: int | None = None) -> GameView:
    """The game with one round in full: `number`, or else the open one, or else the last."""
    so_far = standings_of(game)
    still_open = (n for n, played in enumerate(game.rounds, 1) if not played.closed)
    number = number or next(still_open, len(game.rounds))
    seats = [
        SeatView(
            **seat.model_dump(include={"id", "name", "min_length", "keeps_shared"}),
            has_phone=seat.phone is not None,
            total=so_far.totals[seat.name],
            reached_target=bool(game.goal.target and so_far.totals[seat.name] >= game.goal.target),
            won=seat.name in so_far.winners,
        )
        for seat in game.seats
    ]
    pad = [
        PadRowView(
            closed=played.closed,
            deciding=played.deciding,
            counts=at < len(so_far.running),
            points=[points.get(seat.name) for seat in game.seats],
            totals=list(
                (so_far.running[at] if at < len(so_far.running) else so_far.totals).values()
            ),
        )
        for at, played in enumerate(game.rounds)
        for points in [points_of(game, played) or {}]
    ]
    return GameView(
        **game.model_dump(
            include={"id", "started", "revision", "rules", "goal", "rematch", "snapshots"}
        ),
        is_host=viewer.is_host,
        my_seat=viewer.seat_id,
        seconds=round_seconds(game),
        seats=seats,
        pad=pad,
        over=bool(so_far.winners),
        round=_round_view(table, game, number, viewer) if number else None,
    )


def may_see_photo(game: Game, viewer: Viewer, photo_id: str) -> bool:
    pages = (
        page.photo
        for played in game.rounds
        for seat_id, one in played.lists.items()
        if _may_see(played, seat_id, one, viewer)
        for page in one.pages
    )
    return photo_id in (*game.snapshots, *(played.photo for played in game.rounds), *pages)


def _may_see(played: Round, seat_id: str, one: PlayerList, viewer: Viewer) -> bool:
    open_to_host = one.by_host or one.is_blank
    return played.closed or viewer.seat_id == seat_id or (viewer.is_host and open_to_host)


def _round_view(table: Table, game: Game, number: int, viewer: Viewer) -> RoundView:
    played = round_of(game, number)
    return RoundView(
        **played.model_dump(
            include={"closed", "deciding", "timer", "board", "photo", "dice", "warnings"}
        ),
        number=number,
        rows=Board.parse(played.board).rows if played.board else None,
        lists=[_list_view(played, seat.id, viewer) for seat in game.seats],
        results=results_view(table, game, played),
    )


def _list_view(played: Round, seat_id: str, viewer: Viewer) -> ListView:
    one = played.lists.get(seat_id, PlayerList())
    visible = _may_see(played, seat_id, one, viewer)
    handed_in = played.closed or one.state != "writing"
    pages = {page.photo: sum(word.page == page.photo for word in one.words) for page in one.pages}
    return ListView(
        seat=seat_id,
        state=one.state,
        visible=visible,
        typed_live=one.typed_live,
        version=one.version,
        word_count=len(one.words),
        entered_points=played.points.get(seat_id),
        words=[word for word in one.words if visible and (handed_in or not word.page)],
        pages=pages if visible else {},
    )
