"""Which pages are a sheet that was photographed twice, and which reading of it to keep."""

from collections.abc import Sequence

from ...base.text import same_name
from ...readings.pictures import PageReading
from .owners import is_same_page, is_surely_same_page
from .page_search import SeenPage

# Without a name to go by. A few words in a row are on half the lists of a class.
LEAST_LENGTH = 0.6  # of the longer list


def find_repeats(found: Sequence[SeenPage], readings: Sequence[PageReading]) -> dict[int, int]:
    """For each page that repeats another, the place of that better reading."""
    best_first = sorted(range(len(found)), key=lambda at: _quality(readings[at]), reverse=True)
    sheets: list[list[int]] = []
    for at in best_first:
        for sheet in sheets:
            # Two pages in one picture are two sheets, however alike.
            is_apart = all(_picture(found[other]) != _picture(found[at]) for other in sheet)
            if is_apart and _is_same_sheet(readings[sheet[0]], readings[at]):
                sheet.append(at)
                break
        else:
            sheets.append([at])
    return {at: best for best, *others in sheets for at in others}


def repeats_list(page: PageReading, owner: str, words: Sequence[str]) -> bool:
    """Whether the page is one that `owner` was given already, as paper or typed in."""
    name = sure_name(page)
    if name and not same_name(name, owner):
        return False
    return _has_same_words(page_words(page), words, is_named=name is not None)


def are_alike(first: Sequence[str], second: Sequence[str]) -> bool:
    """Enough to suggest one sheet, with no name to go by, but not to settle it."""
    shorter, longer = sorted((len(first), len(second)))
    return shorter >= LEAST_LENGTH * longer and is_same_page(first, second)


def sure_name(page: PageReading) -> str | None:
    return page.names[0].text if len(page.names) == 1 and page.names[0].sure else None


def page_words(page: PageReading) -> list[str]:
    return [word.text.lower() for word in page.words if not word.heading]


def _is_same_sheet(better: PageReading, worse: PageReading) -> bool:
    first, second = sure_name(better), sure_name(worse)
    if first and second and not same_name(first, second):
        return False
    is_named = bool(first and second)
    if is_named and worse.too_small and not better.too_small:
        return True  # they came closer, and the far reading is too poor to compare
    return _has_same_words(page_words(better), page_words(worse), is_named)


def _has_same_words(first: Sequence[str], second: Sequence[str], is_named: bool) -> bool:
    return is_same_page(first, second) if is_named else is_surely_same_page(first, second)


def _quality(page: PageReading) -> tuple[bool, bool, int, int]:
    """A whole page comes before a clear one, since a doubt is asked about and a loss is not."""
    sure = sum(word.sure for word in page.words)
    return not page.too_small, not page.cut_off, len(page_words(page)), sure


def _picture(page: SeenPage) -> tuple[int, int]:
    return page.source, page.page
