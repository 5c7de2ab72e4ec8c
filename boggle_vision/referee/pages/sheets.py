"""Which pages are pictures of one sheet."""

from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import combinations, pairwise
from typing import NamedTuple

from ...readings.overlap import Ink, Overlap, overlap
from ...records.evidence import NOBODY, Page

# With no name in common, so many words must lie alike, and so large a share of those in view.
FEWEST, FEWEST_IN_A_STRIP, NEARLY_ALL = 5, 3, 0.85


class Link(NamedTuple):
    first: Page
    second: Page
    overlap: Overlap


@dataclass(eq=False)
class SheetPages:
    pages: list[Page]  # the best first, and those that were removed last
    links: list[Link] = field(default_factory=list)
    scraps: list[Page] = field(default_factory=list)  # too little to place, but nothing new
    blurred: list[Page] = field(default_factory=list)  # of `pages`: kept only for their answers
    resembles: list[Page] = field(default_factory=list)  # which, given one owner, it would join

    @property
    def best(self) -> Page:
        return self.pages[0]

    @property
    def shown(self) -> list[Page]:
        return [page for page in self.pages if not (page.is_removed or page in self.blurred)]


def sheets_of(
    pages: Sequence[Page], seat_named: Mapping[str, str], on_paper: Collection[str]
) -> list[SheetPages]:
    """In the order first seen, which decides nothing. `on_paper` are the seats that need one."""
    ranked = sorted(pages, key=_rank)
    sheets = {page.id: SheetPages([page]) for page in ranked if not page.is_removed}
    claims = _Claims(seat_named)
    claimed = {claims.of(page) for page in ranked if not page.is_removed}
    claims = _Claims(seat_named, is_anyone_without=not claimed.issuperset(on_paper))
    links = list(_links(ranked, claims))
    links.sort(key=lambda link: link.overlap.clashing - link.overlap.agreeing)
    for link in (one for one in links if not one.second.is_removed):
        ours, theirs = sheets[link.first.id], sheets[link.second.id]
        are_apart = ours is not theirs and claims.part(ours.pages, theirs.pages)
        if _is_one_sheet(link, claims) and not are_apart:
            ours.links.append(link)
            if ours is not theirs:
                ours.pages = sorted([*ours.pages, *theirs.pages], key=_rank)
                ours.links += theirs.links
                sheets |= dict.fromkeys((page.id for page in theirs.pages), ours)
    for page in pages:
        _replace_if_blurred(page, pages, sheets, claims)
    for link in links:
        _take_leftover(link, sheets, claims)
    return list(dict.fromkeys(sheets[page.id] for page in pages if page.id in sheets))


@dataclass(frozen=True)
class _Claims:
    """Whose a page says that it is: by a person's word, or else by the name on it."""

    seat_named: Mapping[str, str]
    is_anyone_without: bool = False

    def name(self, page: Page) -> str | None:
        """On a strip, the first word may pass for a name, so there only a player's counts."""
        name = (page.name or "").casefold()
        return self.seat_named.get(name) or (None if page.unseen else name or None)

    def of(self, page: Page) -> str | None:
        return self.name(page) if page.told is None else page.told

    def agree(self, first: Page, second: Page) -> bool:
        return any(
            key(first) is not None and key(first) == key(second) for key in (self.of, self.name)
        )

    def part(self, firsts: Sequence[Page], seconds: Sequence[Page]) -> bool:
        """Whether they are two sheets whatever their words, since children do copy."""
        return any(self._part(first, second) for first in firsts for second in seconds)

    def _part(self, first: Page, second: Page) -> bool:
        if first.table_photo and first.table_photo == second.table_photo:
            return True
        is_a_players = self.name(first) in self.seat_named.values()
        tolds = first.told, second.told
        # A person's word about one is about both, but a list that is taken again is wanted.
        if self.agree(first, second) and None in tolds and not (is_a_players and NOBODY in tolds):
            return False
        return len({self.of(first), self.of(second)} - {None}) > 1


def _rank(page: Page) -> tuple[bool | int | str, ...]:
    """A whole page comes before a clear one, since a doubt is asked about and a loss is not."""
    flaws = page.is_removed, page.too_small, page.suffers("blur"), bool(page.unseen)
    hints = bool(page.table_photo), not page.name
    texts = " ".join(word.text for word in page.words)
    counts = -len(page.words), -sum(word.sure for word in page.words)
    return *flaws, *hints, *counts, texts, page.photo


def _links(ranked: Sequence[Page], claims: _Claims) -> Iterator[Link]:
    inks = {page.id: _inks(page) for page in ranked}
    for first, second in combinations(ranked, 2):
        if first.is_removed:
            break
        is_comparable = first.photo == second.photo or not (first.too_small or second.too_small)
        # An answer about a word holds even if the page was on the wrong list.
        is_apart = claims.part([first], [second]) and not second.is_removed
        if is_apart or not is_comparable:
            continue
        if _run_alike(first, second) and (found := overlap(inks[first.id], inks[second.id])):
            yield Link(first, second, found)
        elif first.photo == second.photo:
            yield Link(first, second, Overlap([], 0, 0, (set(), set())))


def _are_partial(*pages: Page) -> bool:
    return any(page.unseen for page in pages)


def _run_alike(first: Page, second: Page) -> bool:
    """A quick look, which spares a class's stack from laying every page over every other."""
    ours, theirs = (set(pairwise(w.was or w.text for w in page.words)) for page in (first, second))
    return _are_partial(first, second) or len(ours & theirs) >= min(len(ours), len(theirs)) // 16


def _inks(page: Page) -> tuple[Ink, ...]:
    """As read, since another photo will read the same ink alike."""
    return tuple(
        Ink(
            (word.was or word.text, word.text, *word.readings),
            word.sure and not (word.change or word.struck),
            word.outline or ((0, 0),) * 4,
        )
        for word in page.words
    )


def _is_one_sheet(link: Link, claims: _Claims) -> bool:
    first, second, found = link
    if first.photo == second.photo:
        return True
    if first.is_several != second.is_several:
        return False
    if claims.agree(first, second):
        return _is_alike(link)
    if claims.name(first) and claims.name(second):
        return False
    if claims.is_anyone_without and _may_be_a_copy(link):
        return False
    missed = sum(
        page.words[at].sure
        for page, other, places in zip(link[:2], (second, first), found.missed, strict=True)
        for at in places
        if not other.unseen
    )
    fewest = FEWEST_IN_A_STRIP if _are_partial(first, second) else FEWEST
    return found.agreeing >= max(fewest, NEARLY_ALL * (found.agreeing + found.clashing + missed))


def _may_be_a_copy(link: Link) -> bool:
    """One page has room for all of the other's list, yet lacks its name."""
    for side, (named, other) in enumerate((link[:2], link[1::-1])):
        in_view = {pair[side] for pair in link.overlap.pairs} | link.overlap.missed[side]
        is_whole = len(in_view) == len(named.words) and not _are_partial(named, other)
        if is_whole and named.name and not other.names:
            return True
    return False


def _is_alike(link: Link) -> bool:
    """Any two words can be laid over their twins, so whole pages must share far more."""
    first, second, found = link
    shorter = min(len(first.words), len(second.words))
    share = 0 if _are_partial(first, second) else shorter / 3
    return found.agreeing >= max(min(2, shorter), share, 2 * found.clashing)


def _replace_if_blurred(
    page: Page, pages: Sequence[Page], sheets: dict[str, SheetPages], claims: _Claims
) -> None:
    """Too few of its words may be legible to match, so its player's sharp sheet takes its place."""
    ours = sheets.get(page.id)
    if not (ours and ours.best is page and page.suffers("blur")):
        return
    is_nameless = all(claims.of(one) is None for one in ours.pages)

    def is_retake(theirs: SheetPages) -> bool:
        best = theirs.best
        if best.too_small or best.suffers("blur") or claims.part(ours.pages, theirs.pages):
            return False
        if is_nameless:  # it may be the back of any sheet that was already in
            is_later = all(pages.index(one) > pages.index(page) for one in theirs.pages)
            return is_later and claims.of(best) is not None and not claims.is_anyone_without
        return any(claims.agree(one, other) for one in ours.pages for other in theirs.pages)

    sharp = [one for one in dict.fromkeys(sheets.values()) if is_retake(one)]
    theirs = min(sharp, key=lambda one: _unlikeness(page, one), default=None)
    if theirs and _unlikeness(page, theirs) < 1:
        theirs.blurred += ours.pages
        theirs.pages = sorted([*theirs.pages, *ours.pages], key=_rank)
        sheets |= dict.fromkeys((one.id for one in ours.pages), theirs)


def _unlikeness(blurred: Page, sheet: SheetPages) -> float:
    """From 1 it is another sheet: it has twice the words, or a third are sure and not there."""
    texts, count = {word.text for page in sheet.shown for word in page.words}, len(blurred.words)
    absent = sum(word.sure and not word.change and word.text not in texts for word in blurred.words)
    return max(3 * absent / max(count, 1), count / max(len(texts), 1) - 1)


def _take_leftover(link: Link, sheets: dict[str, SheetPages], claims: _Claims) -> None:
    """A page that was removed, a scrap, or one that only a person can tell from its like."""
    first, second, found = link
    ours, theirs = sheets[first.id], sheets.get(second.id)
    if second.is_removed:
        if theirs is None and _is_one_sheet(link, claims):
            ours.pages.append(second)
            ours.links.append(link)
            sheets[second.id] = ours
    elif theirs and ours is not theirs and _is_alike(link):
        is_a_strip = second.unseen or (found.agreeing > 1 and not found.missed[0])
        is_scrap = is_a_strip and found.agreeing == len(second.words) < FEWEST
        is_loose = theirs.shown == [second] and claims.of(second) is None and not theirs.scraps
        if is_scrap and is_loose and second.table_photo and not claims.part(ours.shown, [second]):
            ours.scraps.append(second)
            sheets[second.id] = ours
        elif found.agreeing >= (2 if _are_partial(first, second) else FEWEST_IN_A_STRIP):
            ours.resembles.append(second)
            theirs.resembles.append(first)
