"""A sheet's words: each from the page that shows it best, with whatever was answered on any."""

from collections.abc import Sequence
from dataclasses import replace
from itertools import cycle
from typing import NamedTuple, TypeAlias

from ...readings.outline import centre, is_inside
from ...readings.overlap import is_part_of
from ...readings.sheet import Block
from ...records.evidence import Page
from ...records.lists import Role, Word
from .sheets import SheetPages

Key: TypeAlias = tuple[str, int]  # a page's id, and a word's place on it


class Sight(NamedTuple):
    """What one page makes of one patch of ink: usually one word."""

    page: Page
    words: list[Word]

    @property
    def text(self) -> str:
        return "".join(word.text for word in self.words)

    @property
    def is_sure(self) -> bool:
        return all(word.sure and not word.strike_unsure for word in self.words)

    @property
    def is_cut_short(self) -> bool:
        return any(word.cut_short for word in self.words)

    @property
    def is_blurred(self) -> bool:
        blurs = [place.outline for place in self.page.unseen if place.cause == "blur"]
        middles = (centre(word.outline) for word in self.words if word.outline)
        return any(is_inside(middle, blur) for middle in middles for blur in blurs)

    @property
    def is_answered(self) -> bool:
        return any(word.change for word in self.words)


def words_of(sheet: SheetPages) -> list[Word]:
    """In reading order."""
    missed = {
        (link.second.id, at)
        for link in sheet.links
        for at in link.overlap.missed[1]
        if not link.first.unseen
    }
    pages, words = {page.id: page for page in sheet.pages}, []
    for patch in _patches(sheet):
        sights = [
            Sight(pages[page_id], [pages[page_id].words[at] for one, at in patch if one == page_id])
            for page_id in dict.fromkeys(page_id for page_id, _ in patch)
        ]
        decided = _decided(sights, sheet, is_missed=missed.issuperset(patch))
        # A strip may show a block without its heading, or without the words that tell it apart.
        block = told_block([word for one in sights for word in one.words])
        words += [word.under(block) for word in decided]
    shown = [*sheet.shown, *sheet.blurred]
    role, holder = role_of(shown), next((page.holder for page in shown if page.holder), "")
    ruled = (word.under(_as_ruled(word.block, words)) for word in words)
    return [replace(word, entered_by=role, holder=holder) for word in ruled]


def told_block(readings: Sequence[Word]) -> Block | None:
    """Of one word: the first block that it was seen in, with what a person said of any."""
    blocks = [word.block for word in readings if word.block]
    told = next((block.told for block in blocks if block.told is not None), None)
    return replace(blocks[0], told=told) if blocks else None


def _as_ruled(block: Block | None, words: Sequence[Word]) -> Block | None:
    """The answer holds for words that only a later photo shows."""
    others = (word.block for word in words if word.block and word.block.told is not None)
    told = next((other.told for other in others if other.is_same(block)), None)
    return block and replace(block, told=told)


def role_of(pages: Sequence[Page]) -> Role:
    """A sheet that its player sent in is as hidden as the rest of their list."""
    return "player" if any(page.entered_by == "player" for page in pages) else "host"


def _patches(sheet: SheetPages) -> list[list[Key]]:
    """The words that are the same ink, the best page's first in each."""
    keys = [(page.id, at) for page in sheet.pages for at in range(len(page.words))]
    patch_of = {key: [key] for key in keys}
    for first, second, overlap in sheet.links:
        for one, other in overlap.pairs:
            joined = {*patch_of[first.id, one], *patch_of[second.id, other]}
            patch_of |= dict.fromkeys(joined, sorted(joined, key=keys.index))
    patches: list[list[Key]] = []
    for page in sheet.pages:
        own = [patch_of[page.id, at] for at in range(len(page.words))]
        # Words that a poorer page adds go beside their neighbours on it.
        place = next((patches.index(one) for one in own if one in patches), len(patches))
        for patch in own:
            if patch not in patches:
                patches.insert(place, patch)
            place = patches.index(patch) + 1
    return patches


def _decided(sights: Sequence[Sight], sheet: SheetPages, is_missed: bool) -> list[Word]:
    """With `is_missed`, a better page shows that place, and no word there."""
    shown = [one for one in sights if one.page in sheet.shown]
    sharp = [one for one in shown if not one.is_blurred] or ([] if is_missed else shown)
    clear = [one for one in sharp if not one.is_cut_short] or sharp
    whole = [one for one in clear if not _is_a_part(one, clear)]
    # Where pages part the ink differently, or were laid over each other badly, no word may go.
    fullest = [one for one in whole if len(one.words) >= len(whole[0].words)]
    best = min(fullest, key=lambda one: (_is_suspect(one, whole[0]), not one.is_sure), default=None)
    answers = (one for one in sights if one.is_answered and not _is_outdone(one, best))
    if answered := next(answers, None):
        if best is None:
            read = {word.text for word in sheet.best.words if word.sure}
            is_placed = answered.page not in sheet.blurred  # or else it may be any of those
            vouched = (w for w in answered.words if w.change and (is_placed or w.text not in read))
            return [replace(word, page=sheet.best.photo, outline=None) for word in vouched]
        homes = best.words if len(best.words) == len(answered.words) else best.words[:1]
        pairs = zip(answered.words, cycle(homes))
        return [replace(word, page=home.page, outline=home.outline) for word, home in pairs]
    if best is None:
        return []
    if is_missed:
        return [replace(word, sure=False) for word in best.words]
    rivals = [one for one in whole if one.is_sure and _is_partial(one) == _is_partial(best)]
    if len(best.words) > 1 or not rivals:
        return best.words
    return [_doubted(best.words[0], [one.words[0] for one in rivals if len(one.words) == 1])]


def _is_partial(sight: Sight) -> bool:
    return bool(sight.page.unseen)


def _is_a_part(sight: Sight, others: Sequence[Sight]) -> bool:
    """As where the reader has not noticed that the word is cut short."""
    return _is_partial(sight) and any(is_part_of(sight.text, other.text) for other in others)


def _is_outdone(answered: Sight, best: Sight | None) -> bool:
    """To accept or leave out the letters that showed says nothing of the whole word."""
    if best is None or best.is_cut_short or not answered.is_cut_short:
        return False
    return all(word.was in (None, word.text) for word in answered.words)


def _is_suspect(sight: Sight, first: Sight) -> bool:
    """A partly hidden page settles a doubt only with a reading that the whole one offers."""
    offered = {text for word in first.words for text in (word.text, *word.readings)}
    return _is_partial(sight) > _is_partial(first) and sight.text not in offered


def _doubted(word: Word, sure_readings: Sequence[Word]) -> Word:
    """Where two pages are each sure, and differ, one of them is wrong."""
    if len({one.struck for one in sure_readings}) > 1:
        word = replace(word, sure=False, strike_unsure=True)
    if len(texts := tuple(dict.fromkeys(one.text for one in sure_readings))) > 1:
        word = replace(word, sure=False, readings=texts[:8])
    return word
