"""How a game was won, and something true to say of each player."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from itertools import compress
from typing import Literal, TypeAlias

from ...game.standings import Decider, PadRow, Standings
from ...records.feats import Feats
from ...records.game import Game
from ...records.pad import feats_of
from ...store.transaction import Transaction

AwardKind: TypeAlias = Literal[
    "longest-word",
    "rarest-word",
    "most-found",
    "most-alone",
    "most-shared",
    "best-round",
    "personal-best",
    "own-longest",
    "words-found",
    "points",
    "played",
]


@dataclass(frozen=True)
class Award:
    seat: str
    kind: AwardKind
    word: str | None = None
    count: int | None = None


@dataclass(frozen=True)
class Ending:
    awards: list[Award]  # one for each seat, in their order
    decider: Decider | None


def ending_of(stored: Transaction, game: Game, pad: Sequence[PadRow], so_far: Standings) -> Ending:
    rows = [row.points or {} for row in compress(pad, so_far.counts)]
    seats, rounds = [seat.id for seat in game.seats], stored.feats(game)
    feats = feats_of(game, rounds, so_far)
    best_rounds = {seat: max(row.get(seat, 0) for row in rows) for seat in seats}
    # Points that were entered stand for words that may beat anybody's.
    are_words_known = all(
        seat in one or not row.get(seat)
        for row, one in zip(rows, compress(rounds, so_far.counts), strict=True)
        for seat in seats
    )
    honours = list(_word_honours(feats)) if are_words_known else []
    if seat := _sole_best(best_rounds):
        honours.append(Award(seat, "best-round", count=best_rounds[seat]))
    for seat, before in _earlier_bests(stored, game).items():
        if best_rounds[seat] > before:
            honours.append(Award(seat, "personal-best", count=best_rounds[seat]))
    given = {award.seat: award for award in reversed(honours)}
    others = sorted((seat for seat in seats if seat not in given), key=so_far.totals.__getitem__)
    options = [list(_own_feats(seat, feats[seat], so_far.totals[seat])) for seat in others]
    taken: Counter[AwardKind] = Counter()
    for theirs in sorted(filter(None, options), key=len):
        award = min(theirs, key=lambda one: taken[one.kind])
        given[award.seat] = award
        taken[award.kind] += 1
    awards = [given.get(seat, Award(seat, "played", count=len(rows))) for seat in seats]
    return Ending(awards, so_far.decider)


def _word_honours(feats: Mapping[str, Feats]) -> Iterator[Award]:
    """The best first."""
    longest = _sole_best({seat: one.most_letters for seat, one in feats.items()})
    if longest and feats[longest].true_longest:
        yield Award(longest, "longest-word", word=feats[longest].true_longest)
    rarest = _sole_best({seat: one.rarity for seat, one in feats.items()})
    if rarest and feats[rarest].rarest:
        yield Award(rarest, "rarest-word", word=feats[rarest].rarest)
    counts: dict[AwardKind, dict[str, int]] = {
        "most-found": {seat: one.found for seat, one in feats.items()},
        "most-alone": {seat: one.found - one.shared for seat, one in feats.items()},
        "most-shared": {seat: one.shared for seat, one in feats.items()},
    }
    for kind, by_seat in counts.items():
        if seat := _sole_best(by_seat):
            yield Award(seat, kind, count=by_seat[seat])


def _own_feats(seat: str, feats: Feats, total: int) -> Iterator[Award]:
    """What needs nobody to be beaten, the best first."""
    if feats.true_longest:
        yield Award(seat, "own-longest", word=feats.true_longest)
    if feats.found:
        yield Award(seat, "words-found", count=feats.found)
    elif total:
        yield Award(seat, "points", count=total)


def _sole_best(by_seat: Mapping[str, int]) -> str | None:
    """Somebody who has beaten everybody else. One who plays alone has not."""
    ranked = sorted(by_seat, key=by_seat.__getitem__, reverse=True)
    return ranked[0] if len(ranked) > 1 and by_seat[ranked[0]] > by_seat[ranked[1]] else None


def _earlier_bests(stored: Transaction, game: Game) -> dict[str, int]:
    """The best round of each seat whose player has played before."""
    seats = {seat.name.casefold(): seat.id for seat in game.seats}
    bests: dict[str, int] = {}
    for earlier in stored.summaries().values():
        if earlier and earlier.rounds and earlier.started < game.started:
            for player in earlier.players:
                if seat := seats.get(player.name.casefold()):
                    bests[seat] = max(bests.get(seat, 0), player.best_round)
    return bests
