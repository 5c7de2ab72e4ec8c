"""Scores, worked out from a game's record alone."""

from dataclasses import replace
from functools import lru_cache

from ...game.board import Board
from ...game.lexicon import Lexicon
from ...game.points import PointsTable
from ...game.round import Round as ScoredRound
from ...game.round import score_round, spelled_out
from ...game.rules import Handicap, Rules
from ...game.standings import Goal, PadRow, Standings, standings
from ...game.wordlist import Entry, WordList
from ...store.records import Family, Game, HouseRules, Result, Round, Summary


def house_rules(chosen: HouseRules, votes: dict[str, bool]) -> Rules:
    return Rules(
        min_length=chosen.min_length,
        points=PointsTable.parse(chosen.points) if chosen.points else None,
        shared_words_score=chosen.shared_words_score,
        bracket_endings=chosen.bracket_endings,
        allow=[word for word, allowed in votes.items() if allowed],
        deny=[word for word, allowed in votes.items() if not allowed],
    )


def rules_of(game: Game, played: Round) -> Rules:
    handicaps = {
        seat.name: Handicap(min_length=seat.min_length, keeps_shared=seat.keeps_shared)
        for seat in game.seats
    }
    return replace(house_rules(game.rules, played.votes), handicaps=handicaps)


def lists_of(game: Game, played: Round) -> list[WordList]:
    """One list for each seat, in the seats' order."""
    words = {seat: one.words for seat, one in played.lists.items()}
    return [
        WordList(
            seat.name,
            tuple(
                Entry(w.text, w.struck, w.sure, w.readings, w.strike_unsure)
                for w in words.get(seat.id, ())
            ),
        )
        for seat in game.seats
    ]


def lexicon_of(played: Round, current: Lexicon | None = None) -> Lexicon:
    """The round's stored rulings, and behind them the `current` dictionary for any other word."""
    return Lexicon(current.words if current else (), not played.own_dictionary, played.rulings)


def record_rulings(game: Game, played: Round, current: Lexicon, family: Family) -> None:
    """Store the ruling on each new word, so that a later dictionary changes no past score."""
    if not played.rulings and not played.votes:
        played.own_dictionary = not current.is_builtin
    lexicon, rules = lexicon_of(played, current), house_rules(game.rules, {})
    remembered = {lexicon.key(word): allowed for word, allowed in family.rulings.items()}
    for one in lists_of(game, played):
        for key in (lexicon.key(word) for _, _, word in spelled_out(one.entries, rules)):
            if key not in played.rulings:
                played.rulings[key] = lexicon.ruling(key)
                if key in remembered:
                    played.votes.setdefault(key, remembered[key])


def scored(game: Game, played: Round) -> ScoredRound | None:
    """The verdicts, once the round is closed and has a board."""
    if not (played.closed and played.board):
        return None
    alone = game.model_copy(update={"rounds": [played], "revision": 0})
    return _scored(alone.model_dump_json(exclude={"snapshots"}))


@lru_cache(maxsize=512)
def _scored(game_json: str) -> ScoredRound:
    """Every save adds up the whole pad again, and nearly all its rounds are unchanged."""
    game = Game.model_validate_json(game_json)
    (played,) = game.rounds
    board = Board.parse(played.board or "")
    return score_round(board, lists_of(game, played), rules_of(game, played), lexicon_of(played))


def points_of(game: Game, played: Round) -> dict[str, int] | None:
    """By name, for those who played the round. None while it is open."""
    if not played.closed:
        return None
    result = scored(game, played)
    from_lists = result.points if result else {}
    return {
        seat.name: played.points.get(seat.id, from_lists.get(seat.name, 0))
        for seat in game.seats
        if seat.id in played.points or seat.id in played.lists
    }


def standings_of(game: Game) -> Standings:
    rows = [PadRow(points_of(game, played), played.deciding) for played in game.rounds]
    goal = Goal(game.goal.rounds, game.goal.target)
    return standings([seat.name for seat in game.seats], rows, goal)


def summarise(game: Game) -> Summary:
    table = standings_of(game)
    counted = game.rounds[: len(table.running)]
    points = [points_of(game, played) or {} for played in counted]
    results = [result for played in counted if (result := scored(game, played))]

    def longest(seat: int) -> str:
        verdicts = (word for result in results for word in result.players[seat].words)
        real = (word.word for word in verdicts if word.verdict in ("valid", "shared") and word.sure)
        return max(real, key=len, default="")

    players = [
        Result(
            name=seat.name,
            total=table.totals[seat.name],
            best_round=max((row.get(seat.name, 0) for row in points), default=0),
            longest_word=longest(at),
            won=seat.name in table.winners,
        )
        for at, seat in enumerate(game.seats)
    ]
    return Summary(
        id=game.id,
        started=game.started,
        rounds=sum(played.closed for played in counted),
        live=not all(played.closed for played in game.rounds),
        over=bool(table.winners),
        players=players,
    )
