"""Rule on every word of a round."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..base.errors import BoggleError
from ..base.text import check_names, tidy
from ..base.wording import say, say_counted
from .board import Board
from .consult import consult, reason_for
from .dictionary.lexicon import Lexicon, ruling_by_spelling
from .json_types import PlayerJson, RoundJson, listed
from .paths import best_attempt, find_path
from .rules import Rules
from .verdict import Kind, Verdict
from .wordlist import Entry, WordList, check_words


@dataclass(frozen=True)
class PlayerScore:
    name: str
    words: tuple[Verdict, ...] = field(repr=False)
    complete: bool = True  # otherwise the paper may have words that no photo shows

    @property
    def points(self) -> int:
        return sum(word.points for word in self.words)


@dataclass(frozen=True, repr=False)
class Round:
    board: Board
    players: tuple[PlayerScore, ...]
    _details: dict[str, Any] = field(default_factory=dict, compare=False)  # of how it was read

    @property
    def points(self) -> dict[str, int]:
        return {player.name: player.points for player in self.players}

    @property
    def incomplete(self) -> tuple[str, ...]:
        """The players who may have more words, which could change anybody's points."""
        return tuple(player.name for player in self.players if not player.complete)

    @property
    def winners(self) -> tuple[str, ...]:
        if self.incomplete:
            return ()
        best = max(self.points.values(), default=0)
        return tuple(name for name, points in self.points.items() if points == best)

    def to_dict(self) -> dict[str, Any]:
        players = [
            PlayerJson(
                name=one.name,
                points=one.points,
                complete=one.complete,
                words=[word.to_dict() for word in one.words],
            )
            for one in self.players
        ]
        scored = RoundJson(**self.board.to_dict(), players=players, winners=list(self.winners))
        return {**scored, **listed(self._details)}

    def __repr__(self) -> str:
        return f"<Round {self.board}: {self.points}>"


def score_round(board: Board, lists: Sequence[WordList], rules: Rules, lexicon: Lexicon) -> Round:
    check_names((one.name for one in lists), "Name them apart.")
    judge = _Judge(board, rules, lexicon)
    writers: dict[str, dict[str, None]] = defaultdict(dict)
    for one in lists:
        for _, entry, word in spelled_out(one.entries, rules):
            if entry.is_played and not entry.is_fragment:
                writers[lexicon.key(word)][one.name] = None
    return Round(board, tuple(judge.score_list(one, writers) for one in lists))


def check_word(board: Board, word: str, rules: Rules, lexicon: Lexicon) -> Verdict:
    """The verdict on a word that one player alone has written."""
    check_words([word])
    judge, text = _Judge(board, rules, lexicon), tidy(word).strip().lower()
    return replace(judge.rule(text, rules.minimum(board.size)), rows=board.rows)


def define_word(word: str, rules: Rules, lexicon: Lexicon) -> Verdict:
    """The ruling of the table or the dictionary, with no board."""
    check_words([word])
    votes = votes_by_key(rules, lexicon)
    return replace(consult(lexicon.key(word), votes, lexicon, rules.everyday), word=word)


def check_without_board(word: str, rules: Rules, lexicon: Lexicon, size: int) -> Verdict:
    """The verdict that the word would get on any board of that size that could spell it."""
    said, key, minimum = define_word(word, rules, lexicon), lexicon.key(word), rules.minimum(size)
    if len(key) < minimum and not ruling_by_spelling(key):
        reason = _why_too_short(key, minimum)
        return Verdict(word=word, verdict="too-short", reason=reason, overruled=said.overruled)
    points = rules.points_table(size).points(len(key))
    return replace(said, points=points) if said.verdict == "valid" else said


def spelled_out(entries: Sequence[Entry], rules: Rules) -> Iterator[tuple[int, Entry, str]]:
    """Each word that the entries stand for, in lower case, with its entry and that one's place."""
    for place, entry in enumerate(entries):
        text = tidy(entry.text).strip().lower()
        bracketed = re.fullmatch(r"(.+)\(([\w/]+)\)", text)
        yield place, entry, bracketed[1] if bracketed else text
        if bracketed and rules.bracket_endings:
            for ending in bracketed[2].split("/"):
                yield place, entry, bracketed[1] + ending


def votes_by_key(rules: Rules, lexicon: Lexicon) -> dict[str, bool]:
    """Whether the table allowed each word that it voted on."""
    allowed, denied = set(map(lexicon.key, rules.allow)), set(map(lexicon.key, rules.deny))
    if both := allowed & denied:
        cause = say("{both} is both allowed and denied.", both=min(both).upper())
        raise BoggleError("contradiction", cause, say("Keep one of the two."))
    return dict.fromkeys(allowed, True) | dict.fromkeys(denied, False)


class _Judge:
    def __init__(self, board: Board, rules: Rules, lexicon: Lexicon) -> None:
        self.board, self.rules, self.lexicon = lexicon.dice(board), rules, lexicon
        self.shown = board
        self.votes = votes_by_key(rules, lexicon)

    def score_list(self, one: WordList, writers: dict[str, dict[str, None]]) -> PlayerScore:
        minimum = self.rules.minimum(self.board.size, one.name)
        keeps_shared = self.rules.shared_words_score or self.rules.handicap(one.name).keeps_shared
        seen: set[str] = set()
        verdicts = []
        for place, entry, word in spelled_out(one.entries, self.rules):
            key = self.lexicon.key(word)
            is_spare = entry.is_fragment and one.name in writers[key]  # the whole word scores
            verdict = self.rule(word, minimum, _why_unplayed(entry), is_spare or key in seen)
            if entry.is_played and not is_spare:
                seen.add(key)
            others = tuple(name for name in writers[key] if name != one.name)
            if others and verdict.verdict == "valid":
                verdict = _shared(verdict, others, keeps_shared)
            verdicts.append(replace(verdict, sure=entry.sure, entry=place, rows=self.shown.rows))
        return PlayerScore(one.name, tuple(verdicts), one.complete)

    def rule(
        self, word: str, minimum: int, unplayed: Kind | None = None, repeated: bool = False
    ) -> Verdict:
        key = self.lexicon.key(word)
        path = find_path(self.board, key) or ()

        def refused(kind: Kind, reason: str = "") -> Verdict:
            reason = reason or reason_for(kind, self.lexicon)
            voted = key in self.votes
            return Verdict(word=word, verdict=kind, reason=reason, path=path, overruled=voted)

        if unplayed:
            return refused(unplayed)
        if by_spelling := ruling_by_spelling(key):
            return refused(by_spelling)
        if len(key) < minimum:
            return refused("too-short", _why_too_short(key, minimum))
        if repeated:
            return refused("repeated")
        if not path:
            attempt = best_attempt(self.board, key, self.shown)
            return replace(refused("not-on-board", attempt.reason), attempt=attempt)
        said = consult(key, self.votes, self.lexicon, self.rules.everyday)
        verdict = replace(said, word=word, path=path)
        if verdict.verdict != "valid":
            return verdict
        return replace(verdict, points=self.rules.points_table(self.board.size).points(len(key)))


def _why_too_short(key: str, minimum: int) -> str:
    return say_counted(
        "It has only {count} letter, and words need {minimum}.",
        "It has only {count} letters, and words need {minimum}.",
        len(key),
        minimum=minimum,
    )


def _why_unplayed(entry: Entry) -> Kind | None:
    if entry.struck:
        return "struck"
    return "left-out" if entry.left_out else None


def _shared(verdict: Verdict, others: tuple[str, ...], keeps_points: bool) -> Verdict:
    if keeps_points:
        reason = say_counted(
            "{names} wrote it too, but it still scores.",
            "{names} wrote it too, but it still scores.",
            len(others),
            names=others,
        )
        return replace(verdict, shared_with=others, reason=reason)
    reason = say_counted(
        "{names} wrote it too.", "{names} wrote it too.", len(others), names=others
    )
    return replace(verdict, verdict="shared", points=0, shared_with=others, reason=reason)
