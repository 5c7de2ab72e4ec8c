"""The figures for each stage alone, and for the whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from statistics import fmean

from .trial import Outcome, Played

BANDS = (0, 0.5, 0.9, 0.99)  # of the chance that the reader gives its own reading


@dataclass(frozen=True)
class Share:
    count: int
    of: int

    def __str__(self) -> str:
        counts = f"{self.count:,} of {self.of:,}"
        return f"{counts} ({self.count / self.of:.1%})" if self.of else counts


@dataclass(frozen=True)
class Band:
    at_least: float
    claimed: float  # the mean chance
    right: Share


@dataclass(frozen=True)
class Figures:
    sheets_found: Share
    sheets_owned: Share
    words_found: Share
    stray_words: int
    found_words_read: Share
    strikes_seen: Share
    sure_words_right: Share
    calibration: list[Band]
    words_read: Share
    unsure: Share
    silently_wrong: Share
    rounds_right: Share


def figures_of(rounds: Sequence[Played]) -> Figures:
    outcomes = [one for played in rounds for one in played.outcomes]
    written = [one for one in outcomes if one.pair.label and not one.pair.label.struck]
    struck = [one for one in outcomes if one.pair.label and one.pair.label.struck]
    found = [one for one in written if one.pair.word]
    counted = [one for one in outcomes if one.pair.word and one.pair.word.is_played]
    lists = sum(played.lists for played in rounds)
    return Figures(
        sheets_found=Share(sum(min(played.sheets, played.lists) for played in rounds), lists),
        sheets_owned=Share(sum(played.owned for played in rounds), lists),
        words_found=Share(len(found), len(written)),
        stray_words=sum(not one.pair.label for one in outcomes),
        found_words_read=_right(found),
        strikes_seen=_right(struck),
        sure_words_right=_right([one for one in counted if not one.pair.is_asked]),
        calibration=_calibration(counted),
        words_read=_right(written),
        unsure=Share(sum(one.pair.is_asked for one in outcomes), len(written)),
        silently_wrong=Share(sum(one.is_silently_wrong for one in outcomes), len(written)),
        rounds_right=Share(sum(played.is_right for played in rounds), len(rounds)),
    )


def _right(outcomes: Sequence[Outcome]) -> Share:
    return Share(sum(one.pair.is_right for one in outcomes), len(outcomes))


def _calibration(outcomes: Sequence[Outcome]) -> list[Band]:
    bands = []
    for low, high in zip(BANDS, (*BANDS[1:], 2), strict=True):
        within = [one for one in outcomes if one.chance is not None and low <= one.chance < high]
        if within:
            claimed = round(fmean(one.chance or 0 for one in within), 3)
            bands.append(Band(low, claimed, _right(within)))
    return bands
