"""Rule on a whole block of a list at once: the words under one heading, or another round's."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from ...game.round import score_round
from ...game.wordlist import WordList
from ...readings.sheet import EARLIER, Block
from ...records.game import Seat
from ...records.lists import Word
from ...records.round import RoundRecord
from ...records.scoring import Scoring
from ..pages.placing import sort_round
from .play import RoundInPlay


@dataclass(frozen=True)
class BlockQuestion:
    seat: Seat
    block: Block
    words: list[Word]
    at_stake: int


def blocks_in(words: Sequence[Word]) -> list[tuple[Block, list[Word]]]:
    found: list[tuple[Block, list[Word]]] = []
    for word in words:
        if (block := word.in_block) and not any(block.is_same(other) for other, _ in found):
            found.append((block, [one for one in words if block.is_same(one.in_block)]))
    return found


def open_blocks(
    played: RoundRecord, seats: Sequence[Seat], scoring: Scoring
) -> list[BlockQuestion]:
    """Those that nobody has ruled on, whether or not a score hangs on them."""
    found = []
    for at, seat in enumerate(seats):
        listed = played.lists[seat.id].words if seat.id in played.lists else []
        for block, words in blocks_in(listed):
            if block.is_open:
                either = (_points(scoring, at, _ruled(listed, words, way)) for way in (True, False))
                at_stake = sum(abs(a - b) for a, b in zip(*either, strict=True))
                found.append(BlockQuestion(seat, block, words, at_stake))
    return found


def earlier_words(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.in_block and word.in_block.heading == EARLIER]


def count_earlier_words(play: RoundInPlay, seat: Seat) -> None:
    rule_on_block(play, seat, earlier_words(play.list_of(seat).words), counts=True)


def rule_on_block(play: RoundInPlay, seat: Seat, block: Sequence[Word], counts: bool) -> None:
    """The answer is kept in the words, on the pages that they were read from."""
    one = play.list_of(seat)
    one.words = _ruled(one.words, block, counts)
    for page in (page for page in play.record.evidence.pages if page.owner == seat.id):
        page.words = _ruled(page.words, block, counts)
    sort_round(play)


def _ruled(words: Sequence[Word], block: Sequence[Word], counts: bool) -> list[Word]:
    blocks = {word.block for word in block if word.block}
    return [
        word.under(replace(word.block, told=counts))
        if word.block and any(word.block.is_same(one) for one in blocks)
        else word
        for word in words
    ]


def _points(scoring: Scoring, player: int, words: Sequence[Word]) -> list[int]:
    lists = list(scoring.lists)
    lists[player] = WordList(lists[player].name, tuple(words))
    return list(score_round(scoring.board, lists, scoring.rules, scoring.lexicon).points.values())
