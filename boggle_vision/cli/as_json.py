"""The JSON that commands print. Its fields are public: add to them, but never change one."""

from collections.abc import Sequence
from dataclasses import asdict
from typing import Any, TypeAlias

from ..game.board import Board
from ..game.round import Round
from ..game.verdict import Verdict
from ..referee.doubts import Hint
from ..referee.review import Review
from ..vision.results import Scan, Sheet

Json: TypeAlias = dict[str, Any]


def board(known: Board, scan: Scan | None = None) -> Json:
    doubts = {"doubtful": scan.doubtful, "warnings": scan.warnings} if scan else {}
    return {"rows": known.rows, "board": str(known), **doubts}


def scan(tray: Scan) -> Json:
    size = tray.board.size
    cells = [
        {
            "cell": divmod(at, size),
            "face": reading.face,
            "confidence": reading.confidence,
            "runners_up": [{"face": face, "confidence": p} for face, p in reading.runners_up],
            "outline": reading.outline,
        }
        for at, reading in enumerate(tray.readings)
    ]
    return {**board(tray.board, tray), "cells": cells}


def sheet(paper: Sheet) -> Json:
    return {"words": [asdict(word) for word in paper.words], "warnings": paper.warnings}


def ruling(word: Verdict) -> Json:
    optional = {"definition": word.definition, "overruled": word.overruled}
    required = {"word": word.word, "verdict": word.verdict, "reason": word.reason}
    return required | {key: value for key, value in optional.items() if value}


def verdict(word: Verdict) -> Json:
    fields = {**ruling(word), "points": word.points, "path": word.path}
    if attempt := word.attempt:
        fields["attempt"] = {
            "path": attempt.path,
            "obstacle": attempt.obstacle,
            "culprits": attempt.culprits,
        }
    if word.shared_with:
        fields["shared_with"] = word.shared_with
    if not word.sure:
        fields["sure"] = False
    return fields


def scored_round(scored: Round, tray: Scan | None = None) -> Json:
    players = [
        {"name": player.name, "points": player.points, "words": [*map(verdict, player.words)]}
        for player in scored.players
    ]
    return {**board(scored.board, tray), "players": players, "winners": scored.winners}


def hints(found: Sequence[Hint]) -> Json:
    return {
        "hints": [{"cell": hint.cell, "face": hint.face, "words": hint.words} for hint in found]
    }


def review(looking_back: Review) -> Json:
    return {
        "board_points": looking_back.solution.points,
        "missed": [{"word": word, "points": n} for word, n in looking_back.missed.items()],
        "shares": {name: round(share, 4) for name, share in looking_back.shares.items()},
    }
