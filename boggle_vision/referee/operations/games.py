"""Start a game, show it, and end it."""

from dataclasses import dataclass, field, replace
from typing import Literal, TypeAlias, get_args

from ...base import limits
from ...base.errors import NotFoundError
from ...base.text import same_name
from ...base.wording import say
from ...records.family import Family, HouseRules, Player
from ...records.fields import ID, Record, new_id
from ...records.game import Game, Goal, Seat
from ...records.links import JOINING, Link
from ...records.pad import standings_of
from ...store.failures import no_game
from ...store.transaction import Transaction
from ..access import STALE_SECONDS, Caller, host, invited
from ..next_round import append_round, blank_round
from ..operation import GAME, operation
from ..referee import GameEdit, Referee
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
    dictionary: str | None = field(
        default=None, metadata={**ID, "description": "Null is the family's last choice."}
    )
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
    """Its players, rules and dictionary are kept for next time."""
    rules, seats = new.rules or HouseRules(), [Seat.of(player) for player in new.players]
    game = Game(id=game_id, started=referee.clock(), rules=rules, goal=new.goal, seats=seats)
    with referee.store.writing() as stored:
        if stored.has_game(game_id):
            return
        family = stored.settings.family()
        game.dictionary = new.dictionary or family.usual_dictionary
        _add_game(referee, stored, game)
        family.dictionary = game.dictionary
        for player in new.players:
            family.remember(player)
        if new.rules:
            names = RULE_NAMES if new.remember is None else new.remember
            family.rules = replace(family.rules, **{name: getattr(rules, name) for name in names})
        stored.settings.save_family(family)


@operation(host, f"PUT {GAME}/again")
def play_again(referee: Referee, caller: Caller, game_id: str) -> None:
    """Start this new game with the last one's players, goal, rules and dictionary.

    Its first round opens. The players' phones follow if that game was played in this sitting.
    """
    with referee.store.writing() as stored:
        if stored.has_game(game_id):
            return
        last, now, family = _last_with_players(stored), referee.clock(), stored.settings.family()
        seats = [_with_present_handicap(seat, family) for seat in last.seats]
        is_same_sitting = last.id in stored.summaries(now - STALE_SECONDS)
        before = replace(last, seats=seats)
        game = _add_game_after(referee, stored, before, game_id, is_same_sitting)
        if is_same_sitting:
            stored.save_game(replace(last, rematch=game_id))
        edit = GameEdit(stored, game)
        append_round(referee, edit, blank_round(referee, edit))
        stored.links.call_to(game_id, now)
        stored.links.wake_others(game_id)


@operation(invited, f"GET {GAME}")
def show_game(referee: Referee, caller: Caller, game_id: str, round: int = 0) -> GameView:
    """The game with one round in full. Round 0 is the current one."""
    with referee.store.reading() as stored:
        game, problem = stored.game(game_id), referee.reader.paper_problem()
        return game_view(stored, game, caller, round, problem, referee.clock())


@operation(invited, f"GET {GAME}/pulse")
def pulse(referee: Referee, caller: Caller, game_id: str) -> Pulse:
    """What phones poll. They fetch the game again when its revision changes."""
    with referee.store.reading() as stored:
        link = caller.seat_id or JOINING
        wanted_in = game_id if caller.is_host else stored.links.called_to(game_id, link)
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
        hint = "For example: boggle-vision game start Sam Mara."
        raise NotFoundError(say("There is no game yet."), say("Start one."), hint=hint)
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
            game.rematch = _add_game_after(referee, stored, game, new_id(), with_phones=True).id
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
        stored.dictionaries.drop_unused()


def _add_game(referee: Referee, stored: Transaction, game: Game) -> None:
    game.dictionary = stored.dictionaries.in_place_of(game.dictionary)
    referee.dictionaries.named(stored, game.dictionary)  # refused now, not once the pens are down
    stored.add_game(game, game.started)


def _add_game_after(
    referee: Referee, stored: Transaction, before: Game, game_id: str, with_phones: bool
) -> Game:
    """With the same seats, of which the host keeps theirs."""
    game = replace(before, id=game_id, started=referee.clock(), snapshots=[], rematch=None)
    _add_game(referee, stored, game)
    stored.settings.save_family(replace(stored.settings.family(), dictionary=game.dictionary))
    for seat_id, link in stored.links.of(before.id).items():
        stored.links.put(game_id, seat_id, link if with_phones else Link(is_hosts=link.is_hosts))
    return game


def _last_with_players(stored: Transaction) -> Game:
    for summary in stored.summaries().values():
        if summary and summary.players:
            return stored.game(summary.id)
    cause = say("There is no earlier game to play again.")
    raise NotFoundError(cause, say("Start a new game, and add its players."))


def _with_present_handicap(seat: Seat, family: Family) -> Seat:
    player = next((one for one in family.players if same_name(one.name, seat.name)), seat)
    return replace(seat, min_length=player.min_length, keeps_shared=player.keeps_shared)


def _is_unfinished(stored: Transaction, game_id: str) -> bool:
    if not stored.has_game(game_id):
        return False
    return not standings_of(stored.game(game_id), stored.pad(game_id)).winners
