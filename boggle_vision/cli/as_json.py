"""The JSON that commands print. Its fields are public: add to them, but never change one."""

from collections.abc import Sequence
from typing import NotRequired, TypedDict

from ..game.board import Board, Cell
from ..game.round import Round
from ..game.verdict import Kind, Verdict
from ..readings import Outline, Scan
from ..referee.round.doubts import Hint
from ..referee.round.pile import Pile
from ..referee.round.review import Review


class BoardJson(TypedDict):
    rows: tuple[tuple[str, ...], ...]
    board: str
    doubtful: NotRequired[tuple[Cell, ...]]
    warnings: NotRequired[tuple[str, ...]]


class FaceJson(TypedDict):
    face: str
    confidence: float


class CellJson(FaceJson):
    cell: Cell
    runners_up: list[FaceJson]
    outline: Outline


class AttemptJson(TypedDict):
    path: tuple[Cell, ...]
    obstacle: str
    culprits: tuple[Cell, ...]


class SenseJson(TypedDict):
    part: str
    text: str


class VerdictJson(TypedDict):
    word: str
    verdict: Kind
    reason: str
    definition: NotRequired[str]
    senses: NotRequired[list[SenseJson]]
    rare: NotRequired[bool]
    overruled: NotRequired[bool]
    points: NotRequired[int]  # this and the rest only where there is a board
    path: NotRequired[tuple[Cell, ...]]
    attempt: NotRequired[AttemptJson]
    shared_with: NotRequired[tuple[str, ...]]
    sure: NotRequired[bool]


class PlayerJson(TypedDict):
    name: str
    points: int
    words: list[VerdictJson]


class RoundJson(BoardJson):
    players: list[PlayerJson]
    winners: tuple[str, ...]


class HintJson(TypedDict):
    cell: Cell
    face: str
    words: tuple[str, ...]


class MissedJson(TypedDict):
    word: str
    points: int


class ReviewJson(TypedDict):
    board_points: int
    missed: list[MissedJson]
    shares: dict[str, float]


class PageJson(TypedDict):
    number: int
    file: str | None
    page: int
    outline: Outline
    name: str | None
    owner: str | None
    sure: bool
    too_small: bool
    cut_off: bool
    ignored: str | None


class PagesJson(TypedDict):
    pages: list[PageJson]
    without_page: tuple[str, ...]


def board(known: Board, scan: Scan | None = None) -> BoardJson:
    fields = BoardJson(rows=known.rows, board=str(known))
    if scan:
        fields["doubtful"], fields["warnings"] = scan.doubtful, scan.warnings
    return fields


def cells(scan: Scan) -> list[CellJson]:
    size = scan.board.size
    return [
        CellJson(
            cell=divmod(at, size),
            face=reading.face,
            confidence=reading.confidence,
            runners_up=[FaceJson(face=face, confidence=p) for face, p in reading.runners_up],
            outline=reading.outline,
        )
        for at, reading in enumerate(scan.readings)
    ]


def ruling(word: Verdict) -> VerdictJson:
    fields = VerdictJson(word=word.word, verdict=word.verdict, reason=word.reason)
    if senses := word.senses:
        fields["definition"] = senses[0].text
        fields["senses"] = [SenseJson(part=one.part, text=one.text) for one in senses]
    if word.rare:
        fields["rare"] = True
    if word.overruled:
        fields["overruled"] = True
    return fields


def verdict(word: Verdict) -> VerdictJson:
    fields = ruling(word)
    fields["points"], fields["path"] = word.points, word.path
    if attempt := word.attempt:
        fields["attempt"] = AttemptJson(
            path=attempt.path, obstacle=attempt.obstacle, culprits=attempt.culprits
        )
    if word.shared_with:
        fields["shared_with"] = word.shared_with
    if not word.sure:
        fields["sure"] = False
    return fields


def scored_round(scored: Round, scan: Scan | None = None) -> RoundJson:
    players = [
        PlayerJson(name=player.name, points=player.points, words=[*map(verdict, player.words)])
        for player in scored.players
    ]
    return {**board(scored.board, scan), "players": players, "winners": scored.winners}


def pages(pile: Pile) -> PagesJson:
    found = [
        PageJson(
            number=page.number,
            file=page.file,
            page=page.page,
            outline=page.outline,
            name=page.name,
            owner=page.owner,
            sure=page.sure,
            too_small=page.too_small,
            cut_off=page.cut_off,
            ignored=page.ignored,
        )
        for page in pile.pages
    ]
    return PagesJson(pages=found, without_page=pile.without_page)


def hints(found: Sequence[Hint]) -> list[HintJson]:
    return [HintJson(cell=hint.cell, face=hint.face, words=hint.words) for hint in found]


def review(looking_back: Review) -> ReviewJson:
    return ReviewJson(
        board_points=looking_back.solution.points,
        missed=[MissedJson(word=one.word, points=one.points) for one in looking_back.missed],
        shares={name: round(share, 4) for name, share in looking_back.shares.items()},
    )
