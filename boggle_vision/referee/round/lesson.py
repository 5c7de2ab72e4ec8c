"""A lesson: a page of known words, from which its writer's hand is learnt."""

from collections.abc import Sequence

from ...base.errors import BoggleError
from ...base.notices import NoticeError, notice
from ...base.wording import say
from ...game.dictionary.lexicon import Lexicon
from ...game.lists.read import list_words
from ...readings.outline import Outline
from ...readings.pictures import Clues, PagePicture, Said, Specimen
from ...readings.sheet import SheetWord

# Every letter, and the common ones at the start, in the middle and at the end of a word.
WORDS = (
    *("the", "rest", "with", "stone", "near", "shirt", "its", "made", "water", "lions"),
    *("dream", "help", "bird", "gift", "quick", "over", "jump", "lazy", "next", "funny"),
    *("also", "change", "pour", "milk", "eats", "brown", "cave", "toad", "sing", "arm"),
)
FEWEST = 3


def words_in(text: str) -> list[str]:
    if len(words := list_words(text)) < FEWEST:
        cause = say("A lesson needs at least {limit} words.", limit=FEWEST)
        raise BoggleError("no-words", cause, say("Give all the words that are on the page."))
    return words


def specimens_in(
    pages: Sequence[PagePicture],
    copied: Sequence[str],
    lexicon: Lexicon,
    others: Sequence[str] = (),
) -> list[list[Specimen]]:
    """For each page. `copied` may be in any order, and may have more words than they do.

    A page is refused if it is headed by one of the `others`.
    """
    keys = [lexicon.key(text) for text in copied]
    readings = [page.read(Clues(None, lexicon, others, copied=keys)) for page in pages]
    if any(reading.too_small for reading in readings):
        raise NoticeError(notice("too-small", page=say("this page")))
    for name in (name for reading in readings for name in reading.names):
        if name.sure and name.text in others:
            cause = say("This page is headed {text}, so nothing was learnt.", text=name.text)
            raise BoggleError("other-name", cause, say("Give a page that this player wrote."))
    written = [[w for w in one.words if not (w.struck or w.heading)] for one in readings]
    found = [
        page.specimens(_paired(words, keys, lexicon))
        for page, words in zip(pages, written, strict=True)
    ]
    expected = min(sum(map(len, written)), len(keys))
    if sum(map(len, found)) < max(FEWEST, expected / 2):
        cause = say("Too few of the words to copy were found on this page, so nothing was learnt.")
        remedy = say("Check that it is the right page, and photograph it whole and from above.")
        raise BoggleError("other-words", cause, remedy)
    return found


def _paired(
    written: Sequence[SheetWord], keys: Sequence[str], lexicon: Lexicon
) -> dict[Outline, Said]:
    """The likeliest readings choose first. A word that was misread then takes what is left."""
    choices = [
        (rank, -(word.chance or 0), word.outline, text)
        for word in written
        for rank, text in enumerate(word.readings or [word.text])
    ]
    left, paired = list(keys), {}
    for *_, outline, text in sorted(choices):
        if outline not in paired and lexicon.key(text) in left:
            left.remove(lexicon.key(text))
            paired[outline] = Said(text, True)
    return {word.outline: paired[word.outline] for word in written if word.outline in paired}
