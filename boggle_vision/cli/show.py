"""Boards, verdicts and rounds, for a person to read."""

import shutil
import textwrap
from collections.abc import Collection, Sequence
from dataclasses import replace

from ..base.text import counted
from ..base.wording import join_names
from ..game.board import Board, Cell
from ..game.round import PlayerScore, Round
from ..game.verdict import Verdict
from ..referee.round.review import Review, ranking
from .terminal import paint, say, say_columns

FEW_PLAYERS = 6  # with more, a ranked table comes first and shared words name nobody
_COLOURS = {"valid": "green", "shared": "yellow"}


def grid(
    board: Board, doubtful: Collection[Cell] = (), verdict: Verdict | None = None
) -> list[str]:
    """The board's lines, with ? on doubtful dice, or a word's steps and x on what blocks it."""
    marks = dict.fromkeys(doubtful, ("?", "yellow"))
    if verdict:
        attempt = verdict.attempt
        steps = attempt.path if attempt else verdict.path
        marks = dict.fromkeys(attempt.culprits, ("x", "red")) if attempt else {}
        marks |= {cell: (str(step), "green") for step, cell in enumerate(steps, 1)}
    width = 5 if verdict else 3

    def die(cell: Cell, face: str) -> str:
        if cell not in marks:
            return paint(face.ljust(width), dim=verdict is not None)
        mark, colour = marks[cell]
        text = f"{face}?" if mark == "?" else f"{face}:{mark}"
        return paint(text.ljust(width), colour, bold=True)

    return [
        "  " + " ".join(die((r, c), face) for c, face in enumerate(row))
        for r, row in enumerate(board.rows)
    ]


def show_board(board: Board, doubtful: Collection[Cell] = ()) -> None:
    for line in grid(board, doubtful):
        say(line)


def show_verdict(verdict: Verdict, board: Board | None = None) -> None:
    points = f", {counted(verdict.points, 'point')}" if verdict.points else ""
    say(f"{paint(verdict.word.upper(), bold=True)}: {_label(verdict)}{points}")
    if not (_is_plainly_valid(verdict) and verdict.senses):
        say("  " + paint(verdict.reason))
    for sense in verdict.senses:
        part = paint(f"({sense.part}) ", dim=True) if sense.part else ""
        say(f"  {part}{paint(sense.text)}")
    if board and (verdict.path or verdict.attempt):
        say()
        for line in grid(board, verdict=verdict):
            say(line)


def show_round(
    scored: Round, doubtful: Collection[Cell] = (), meanings: bool = False, title: str = "Winner"
) -> None:
    if len(scored.players) > FEW_PLAYERS:
        _show_ranking(scored)
    show_board(scored.board, doubtful)
    for player in scored.players:
        doubt = "" if player.complete else paint(", but words may be missing", "yellow")
        say(f"\n{paint(player.name, bold=True)}: {counted(player.points, 'point')}{doubt}")
        shown = [word for word in player.words if word.verdict != "left-out"]
        say_columns([_row(word, meanings) for word in shown], right=[1])
        _show_left_out([word for word in player.words if word.verdict == "left-out"])
    _show_rare_words(scored)
    totals = paint(", ".join(f"{name} {n}" for name, n in scored.points.items()))
    say(f"\n{'Provisional totals' if scored.incomplete else 'Totals'}: {totals}")
    if scored.winners:
        show_winners(scored.winners, title)
    if any(word.verdict == "shared" for player in scored.players for word in player.words):
        found = (f"{player.name} {len(_found(player))}" for player in scored.players)
        say(f"Words found, shared or not: {paint(', '.join(found))}")


def show_winners(winners: Sequence[str], title: str = "Winner") -> None:
    title = title if len(winners) == 1 else "Tied"
    say(f"{title}: {paint(join_names(winners), 'green', bold=True)}")


def show_review(review: Review) -> None:
    solution = review.solution
    words, points = counted(len(solution.words), "word"), counted(solution.points, "point")
    say(f"\nThe board holds {words}, worth {points}.")
    say_columns([(paint(name), f"found {share:.1%}") for name, share in review.shares.items()])
    if review.missed:
        say("\nThe best that nobody found:")
        rows = [
            (paint(one.word.upper()), str(one.points), paint(one.definition or "", dim=True))
            for one in review.missed
        ]
        say_columns(rows, right=[1])


def explanation(verdict: Verdict, meaning: bool = True) -> str:
    """What is worth saying beyond the verdict itself."""
    parts = ("" if _is_plainly_valid(verdict) else verdict.reason, meaning and verdict.definition)
    return " ".join(part for part in parts if part)


def _found(player: PlayerScore) -> list[Verdict]:
    return [word for word in player.words if word.verdict in ("valid", "shared")]


def _is_plainly_valid(verdict: Verdict) -> bool:
    is_remarked_on = verdict.overruled or verdict.shared_with or verdict.rare
    return verdict.verdict == "valid" and not is_remarked_on


def _show_rare_words(scored: Round) -> None:
    words = (word for player in scored.players for word in player.words if word.rare)
    scoring = list(dict.fromkeys(word.word for word in words if word.points and not word.offensive))
    if scoring:
        say(f"\nRare words that scored: {paint(', '.join(scoring).upper(), 'yellow')}")
        say("  " + paint(f"If the table votes against one, add --deny {scoring[0]}.", dim=True))


def _show_ranking(scored: Round) -> None:
    header = ("Rank", "Player", "Points", "Words", "Scoring", "Best word")
    rows = [
        (
            str(one.rank),
            paint(one.name),
            *map(str, (one.points, one.words, one.scoring)),
            paint(one.best_word.upper()),
        )
        for one in ranking(scored)
    ]
    say_columns(
        [[paint(title, bold=True) for title in header], *rows], right=[0, 2, 3, 4], indent=0
    )
    say()


def _show_left_out(words: Sequence[Verdict]) -> None:
    if not words:
        return
    block = "Left out: " + ", ".join(word.word.upper() for word in words)
    for line in textwrap.wrap(block, max(shutil.get_terminal_size().columns - 4, 40)):
        say("  " + paint(line, dim=True))


def _label(verdict: Verdict) -> str:
    text = f"{verdict.verdict} (override)" if verdict.overruled else verdict.verdict
    return paint(text, _COLOURS.get(verdict.verdict, "red"))


def _row(word: Verdict, meaning: bool) -> tuple[str, ...]:
    if len(word.shared_with) >= FEW_PLAYERS:
        others = f"{len(word.shared_with)} others"
        word = replace(word, reason=word.reason.replace(join_names(word.shared_with), others))
    spelled = word.word.upper() + ("" if word.sure else "?")
    text = paint(spelled, strikethrough=word.verdict == "struck")
    said = explanation(word, meaning and not word.offensive)
    return text, str(word.points), _label(word), paint(said, dim=True)


def offer_vote(scored: Round) -> None:
    verdicts = (one.verdict for player in scored.players for one in player.words)
    if {*verdicts} & {"not-a-word", "proper-noun", "abbreviation", "rare"}:
        say("If the table allows a refused word, add --allow WORD.")
