"""Put a reading on its page, and read the page again when more is known."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from ...readings.outline import coincide
from ...readings.pictures import Clues, PageReading
from ...readings.sheet import SheetWord
from ...records.evidence import Page
from ...records.lists import Word
from ..round.play import RoundInPlay
from .placing import sort_round
from .sheet_words import told_block


class Due(NamedTuple):
    """A page that is to be read again. That is slow, so no transaction waits for it."""

    page_id: str
    photo: str
    clues: Clues


def clues_for(play: RoundInPlay, page: Page | None = None) -> Clues:
    """With a `page`, they include what people have said of its words, and the other lists."""
    names, owner = [seat.name for seat in play.seats], page.owner if page else None
    clues = Clues(play.record.board, play.dictionary, names, hand_of=play.hand_of)
    clues = replace(clues, two_letters_count=_two_letters_count(play))
    if page is None or owner is None:
        return clues
    answers = {
        word.outline: word.text
        for word in play.record.lists[owner].words
        if word.page == page.photo and word.outline and word.change and not word.struck
        if not word.cut_short
    }
    return replace(clues, answers=answers, elsewhere=words_elsewhere(play, owner))


def _two_letters_count(play: RoundInPlay) -> bool:
    """For anyone, since a page is read before its owner is known."""
    minimums = (play.record.rules.min_length, *(seat.min_length for seat in play.seats))
    return any(minimum and minimum <= 2 for minimum in minimums)


def words_elsewhere(play: RoundInPlay, seat_id: str) -> set[str]:
    """None until the round is closed, since a reading would betray a hidden list.

    A word that was itself decided with their help is left out, or two doubts would settle each
    other.
    """
    lists = play.record.lists if play.record.closed else {}
    others = (word for other in lists if other != seat_id for word in lists[other].words)
    return {word.text for word in others if word.sure and word.is_played and not word.is_undecided}


def board_text(play: RoundInPlay) -> str | None:
    """It names the words that help a page to be read."""
    board = play.record.board
    return f"{board}{' 2+' if _two_letters_count(play) else ''}" if board else None


def stale_pages(play: RoundInPlay) -> list[Due]:
    """Those that were read with another board's words to help, or with none."""
    board = board_text(play)
    pages = (page for page in play.record.evidence.shown if board and page.read_for != board)
    return [Due(page.id, page.photo, clues_for(play, page)) for page in pages]


def undecided_pages(play: RoundInPlay, photos: Collection[str]) -> list[Due]:
    """Those of the photos that have a word to decide, or an answer to learn from."""
    return [
        Due(page.id, page.photo, clues)
        for page in play.record.evidence.shown
        if page.photo in photos and page.owner
        if (clues := clues_for(play, page)).answers or any(word.readings for word in page.words)
    ]


def first_reading(page: Page, reading: PageReading, read_for: str | None) -> Page:
    """The kept copy, which later readings go by, may no longer show what is wrong with it."""
    page.too_small, page.unseen = reading.too_small, reading.unseen
    page.is_printed = reading.is_printed
    _take_afresh(page, reading, read_for)
    return page


def take_readings(play: RoundInPlay, read: Sequence[tuple[Due, PageReading]]) -> None:
    for due, reading in read:
        _take(play, due, reading)
    sort_round(play)


def _take(play: RoundInPlay, due: Due, reading: PageReading) -> None:
    """Unless the page has gone, or its clues have changed, while it was being read."""
    if (page := play.record.evidence.page(due.page_id)) is None:
        return
    now = clues_for(play, page)
    if now.board == due.clues.board and page.read_for != board_text(play):
        _take_afresh(page, reading, board_text(play))
    elif (now.board, now.answers) == (due.clues.board, due.clues.answers):
        page.words = [_decided(word, reading.words) for word in page.words]


def as_word(read: SheetWord, word_id: str, photo_id: str | None = None) -> Word:
    return Word(
        id=word_id,
        text=read.text.lower(),
        struck=read.struck,
        sure=read.sure,
        readings=read.readings,
        strike_unsure=read.strike_unsure,
        left_out=read.left_out,
        cut_short=read.cut_short,
        block=read.block,
        origin="paper",
        entered_by="host",
        page=photo_id,
        outline=read.outline if photo_id else None,
    )


def _take_afresh(page: Page, reading: PageReading, read_for: str | None) -> None:
    """What a person has answered stays, and so does a word that this reading does not find."""
    page.read_for, page.is_headed = read_for, any(word.heading for word in reading.words)
    page.names, page.writers = reading.names or page.names, reading.writers or page.writers
    old, words = page.words, list[Word]()
    for read in reading.words:
        before = [word for word in old if word.outline and coincide(word.outline, read.outline)]
        if answered := [word for word in before if word.change]:
            words += [word for word in answered if word not in words]
        elif not read.heading:
            ids = (*(word.id for word in before), *_ids(read, page.photo, len(words)))
            word_id = next(one for one in ids if all(word.id != one for word in words))
            if any(word.cut_short for word in before):
                read = replace(read, cut_short=True, sure=False)
            word = as_word(read, word_id, page.photo)
            words.append(word.under(told_block([word, *before])) if word.block else word)
    for at, word in enumerate(old):
        if not _at_place_of(word, reading.words):
            words.insert(at, word)
    page.words = words


def _ids(read: SheetWord, photo_id: str, number: int) -> Iterator[str]:
    word_id = "-".join(("p", photo_id, *(str(round(share * 10_000)) for share in read.outline[0])))
    yield from (word_id, f"{word_id}-{number}")


def _at_place_of(word: Word, read: Sequence[SheetWord]) -> list[SheetWord]:
    return [one for one in read if word.outline and coincide(word.outline, one.outline)]


def _decided(word: Word, read: Sequence[SheetWord]) -> Word:
    """By a reading that more clues have helped. A sure word can only be put in doubt by it."""
    there = _at_place_of(word, read)
    if word.change or word.cut_short or len(there) != 1 or there[0].heading:
        return word
    again, text = there[0], there[0].text.lower()
    if word.readings:  # which it keeps, so that it is in doubt again if an answer is taken back
        return replace(word, text=text, sure=again.sure, readings=again.readings or word.readings)
    if word.struck or text == word.text:
        return word
    return replace(word, sure=False, readings=(word.text, text))
