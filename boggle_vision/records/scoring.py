"""A round's verdicts, worked out from its record."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from ..base.wording import say
from ..game.board import Board, Cell
from ..game.dictionary.lexicon import Lexicon
from ..game.round import PlayerScore, Round, score_round
from ..game.rules import Rules
from ..game.wordlist import Entry, WordList
from .game import Seat
from .lists import Word
from .round import RoundRecord


@dataclass(frozen=True)
class Scoring:
    """A round in the terms of the rules."""

    board: Board
    lists: list[WordList]  # one for each seat, in the seats' order
    rules: Rules
    lexicon: Lexicon
    unclear: tuple[Cell, ...] = ()  # dice that may show something else

    def result(self) -> Round:
        scored = score_round(self.board, self.lists, self.rules, self.lexicon)
        return replace(scored, players=tuple(map(_with_true_reasons, scored.players, self.lists)))


def scoring_of(played: RoundRecord, seats: Sequence[Seat]) -> Scoring | None:
    """None until the round is closed and has a board. It consults no dictionary but its own."""
    said = played.dictionary
    if not (played.closed and played.board and said):
        return None
    lexicon = said.as_lexicon()
    lists, unclear = lists_of(played, seats), played.scan.unclear if played.scan else ()
    return Scoring(played.board, lists, rules_of(played, seats), lexicon, unclear)


def lists_of(played: RoundRecord, seats: Sequence[Seat]) -> list[WordList]:
    return [
        WordList(
            seat.name,
            tuple(played.lists[seat.id].words) if seat.id in played.lists else (),
            played.is_complete(seat.id),
        )
        for seat in seats
    ]


def rules_of(played: RoundRecord, seats: Sequence[Seat]) -> Rules:
    lists = played.lists
    rules = Rules(
        min_length=played.rules.min_length,
        points=played.rules.points,
        shared_words_score=played.rules.shared_words_score,
        bracket_endings=played.rules.bracket_endings,
        everyday=played.rules.everyday,
        handicaps={seat.name: lists[seat.id].handicap for seat in seats if seat.id in lists},
    )
    return with_votes(rules, played.votes)


def with_votes(rules: Rules, votes: Mapping[str, bool]) -> Rules:
    return replace(
        rules,
        allow=[word for word, allowed in votes.items() if allowed],
        deny=[word for word, allowed in votes.items() if not allowed],
    )


def _with_true_reasons(player: PlayerScore, one: WordList) -> PlayerScore:
    """To the rules, every struck word was crossed out on paper, and no word has a block."""
    verdicts = []
    for verdict in player.words:
        word = one.entries[verdict.entry]
        block = word.in_block if isinstance(word, Word) else None
        reason = verdict.verdict == "struck" and _why_struck(word, one.name)
        if block and block.heading and verdict.verdict == "left-out":
            reason = say("It stands under {heading:quoted}.", heading=block.heading)
        sure = verdict.sure and not (block and block.is_open)
        verdicts.append(replace(verdict, reason=reason or verdict.reason, sure=sure))
    return replace(player, words=tuple(verdicts))


def _why_struck(word: Entry, owner: str) -> str | None:
    if not isinstance(word, Word):
        return None
    if word.late == "typed":
        return say("It was typed after pens down.")
    if word.late == "arrived":
        return say("It reached the table too late.")
    if word.late == "freed":
        return say("It came from a phone that had left this seat.")
    if word.origin == "paper" and word.change != "struck":
        return None
    if word.change is None:
        return say("It is crossed out on the list.")
    if word.changed_by == "host":
        return say("It was taken off by the host.")
    if word.changed_by == "player":
        return say("It was taken off by {name}.", name=owner)
    return say("It was taken off in the app.")
