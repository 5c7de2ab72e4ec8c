"""Start a game, show it, and end it."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, get_args

from ...base import limits
from ...base.errors import NotFoundError
from ...records.family import HouseRules, Player
from ...records.fields import Record, new_id
from ...records.game import Game, Goal, Seat
from ...records.pad import standings_of
from ...store.failures import no_game
from ...store.transaction import Transaction
from ..access import Caller, host, seated
from ..operation import GAME, operation
from ..referee import Referee
from ..views.game import GameView, game_view

RuleName: TypeAlias = Literal[
    "size", "seconds", "min_length", "points", "shared_words_score", "bracket_endings", "everyday"
]
RULE_NAMES: tuple[RuleName, ...] = get_args(RuleName)


@dataclass(kw_only=True)
class NewGame(Record):
    players: list[Player] = field(default_factory=list, metadata={"max_length": limits.PLAYERS})
    rules: HouseRules | None = None
    goal: Goal = field(default_factory=Goal)
    remember: list[RuleName] | None = field(
        default=None, metadata={"description": "Which of `rules` the family keeps. Null is all."}
    )


@dataclass(frozen=True)
class Pulse:
    revision: int
    now: float = field(metadata={"description": "The referee's clock, which deadlines refer to."})
    game: str = field(metadata={"description": "Where this phone is wanted: here, or a rematch."})


@dataclass(frozen=True)
class Rematch:
    game: str


@operation(host, f"PUT {GAME}")
def start_game(referee: Referee, caller: Caller, game_id: str, new: NewGame) -> None:
    """Its players and rules are kept for next time."""
    rules, seats = new.rules or HouseRules(), [Seat.of(player) for player in new.players]
    game = Game(id=game_id, started=referee.clock(), rules=rules, goal=new.goal, seats=seats)
    with referee.store.writing() as stored:
        if stored.has_game(game_id):
            return
        stored.add_game(game, game.started)
        family = stored.settings.family()
        for player in new.players:
            family.remember(player)
        if new.rules:
            names = RULE_NAMES if new.remember is None else new.remember
            family.rules = replace(family.rules, **{name: getattr(rules, name) for name in names})
        stored.settings.save_family(family)


@operation(seated, f"GET {GAME}")
def show_game(referee: Referee, caller: Caller, game_id: str, round: int = 0) -> GameView:
    """The game with one round in full. Round 0 is the current one."""
    with referee.store.reading() as stored:
        return game_view(
            stored, stored.game(game_id), caller, round, referee.reader.paper_problem()
        )


@operation(seated, f"GET {GAME}/pulse")
def pulse(referee: Referee, caller: Caller, game_id: str) -> Pulse:
    """What phones poll. They fetch the game again when its revision changes."""
    with referee.store.reading() as stored:
        wanted_in = stored.links.called_to(game_id, caller.seat_id) if caller.seat_id else game_id
        now = referee.clock()
        if caller.seat_id:
            referee.last_polls[game_id, caller.seat_id] = now
        return Pulse(stored.revision(game_id), now, wanted_in)


@operation(host)
def find_game(referee: Referee, caller: Caller, game_id: str | None) -> str:
    """That id if there is such a game, or with None the latest game's."""
    with referee.store.reading() as stored:
        game_ids = stored.game_ids()
    if game_id is None and not game_ids:
        raise NotFoundError("game yet", "Start one: boggle-vision game start Sam Mara.")
    if game_id is not None and game_id not in game_ids:
        raise no_game()
    return game_id or game_ids[0]


@operation(host, f"POST {GAME}/rematch")
def start_rematch(referee: Referee, caller: Caller, game_id: str) -> Rematch:
    """A new game with the same seats and links, which the players' phones move on to.

    Until that game is over, asking again gives the same one.
    """
    with referee.editing_game(game_id) as edit:
        game, stored, now = edit.game, edit.stored, referee.clock()
        if not (game.rematch and _is_unfinished(stored, game.rematch)):
            game.rematch = new_id()
            fresh = replace(game, id=game.rematch, started=now, snapshots=[], rematch=None)
            stored.add_game(fresh, now)
            for seat_id, link in stored.links.of(game_id).items():
                stored.links.put(fresh.id, seat_id, link)
        stored.links.call_to(game.rematch, now)
        return Rematch(game.rematch)


@operation(host, f"PUT {GAME}/called")
def call_phones(referee: Referee, caller: Caller, game_id: str) -> None:
    """Bring the players' phones here, from this game's rematch or the game before it."""
    with referee.editing_game(game_id) as edit:
        edit.stored.links.call_to(game_id, referee.clock())


@operation(host, f"DELETE {GAME}")
def delete_game(referee: Referee, caller: Caller, game_id: str) -> None:
    with referee.store.writing() as stored:
        stored.links.wake_others(game_id)
        stored.delete_game(game_id)


def _is_unfinished(stored: Transaction, game_id: str) -> bool:
    if not stored.has_game(game_id):
        return False
    return not standings_of(stored.game(game_id), stored.pad(game_id)).winners
