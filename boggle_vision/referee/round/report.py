"""The JSON of a round that is not saved, beyond its verdicts. Add fields, but never change one."""

from collections.abc import Sequence
from dataclasses import fields
from typing import Any

from ...game.json_types import BoardJson, listed
from .doubts import Hint
from .pile import Pile
from .unsaved import UnsavedRound


def board_json(unsaved: UnsavedRound) -> BoardJson:
    return unsaved.scan.board_json() if unsaved.scan else unsaved.board.to_dict()


def pages_json(pile: Pile) -> dict[str, Any]:
    pages = [
        {one.name: getattr(page, one.name) for one in fields(page) if one.repr}
        for page in pile.pages
    ]
    return {"pages": listed(pages), "without_page": list(pile.without_page)}


def round_details(
    unsaved: UnsavedRound, pile: Pile, hints: Sequence[Hint], unsure_points: int
) -> dict[str, Any]:
    return {
        **board_json(unsaved),
        "unsure_points": unsure_points,
        "hints": [{"cell": list(h.cell), "face": h.face, "words": list(h.words)} for h in hints],
        **pages_json(pile),
    }
