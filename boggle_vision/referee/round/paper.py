"""Put a page's words on a list, and read them again when more is known."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from math import dist

from ...base.text import possessive, same_name
from ...game.board import Board
from ...readings.pictures import Clues, PageReading
from ...readings.scan import Sheet, SheetWord
from ...records.game import Seat
from ...records.lists import Page, PlayerList, Role, Word
from ...records.round import RoundRecord
from .owners import mixed_names
from .play import RoundInPlay

SAME_PLACE = 0.01  # of the photo: how far a word may seem to move between two readings
COME_CLOSER = "The writing is too small to read. Come closer, and take this page again."


def runs_off(page: str) -> str:
    """`page` starts the sentence."""
    return f"{page} runs off the photo, so words may be missing. Take it again, whole."


def cut_off_warnings(pages: Iterable[Page], owner: Seat) -> list[str]:
    is_cut = any(page.cut_off for page in pages)
    return [runs_off(f"{possessive(owner.name)} page")] if is_cut else []


def as_sheet(pages: Sequence[PageReading]) -> Sheet:
    words: list[SheetWord] = []
    warnings = []
    for at, page in enumerate(pages):
        words += [replace(word, page=at) for word in page.words]
        which = f"page {at + 1}" if len(pages) > 1 else "the page"
        if page.too_small:
            warnings.append(f"The writing on {which} is too small to read. Come closer.")
        elif not page.words:
            warnings.append(f"No words were found on {which}.")
        elif page.cut_off:
            warnings.append(runs_off(which.capitalize()))
    if mixed := mixed_names(pages):
        warnings.append(mixed)
    return Sheet(tuple(words), tuple(warnings))


def clues_for(play: RoundInPlay, seat: Seat | None = None, photo_id: str | None = None) -> Clues:
    """With `seat` and `photo_id`, they include what people have said of that page's words."""
    one = play.record.lists.get(seat.id) if seat else None
    answers = {
        word.outline: word.text
        for word in (one.words if one else ())
        if word.page == photo_id and word.outline and word.change and not word.struck
    }
    names = [one.name for one in play.seats]
    elsewhere = words_elsewhere(play, seat) if seat else set()
    return Clues(play.record.board, play.dictionary, names, answers, elsewhere, play.hand_of)


def words_elsewhere(play: RoundInPlay, seat: Seat) -> set[str]:
    """None until the round is closed, since a reading would betray a hidden list.

    A word that was itself decided with their help is left out, or two doubts would settle each
    other.
    """
    lists = play.record.lists if play.record.closed else {}
    others = (word for seat_id in lists if seat_id != seat.id for word in lists[seat_id].words)
    return {word.text for word in others if word.sure and word.is_played and not word.is_undecided}


def add_page(one: PlayerList, owner: Seat, read: Sequence[SheetWord], page: Page | None) -> None:
    """`page` is None where no picture of it is kept. The same photo is never added twice."""
    if page and one.page(page.photo):
        return
    one.words += _as_words(read, one, owner, page)
    if page:
        one.pages.append(page)


def put_page(one: PlayerList, owner: Seat, page: Page, words: Sequence[Word]) -> None:
    """One that was read before its owner was known, or that comes from another list."""
    one.words += words if page.names else _doubting_name(words, owner)
    one.pages.append(page)


def with_answers(fresh: Sequence[Word], earlier: Sequence[Word]) -> list[Word]:
    """A second photo's words, with what people have settled of the same sheet in the first."""
    words, settled = [], [word for word in earlier if word.change]
    was_restored = any(word.is_restored for word in earlier)
    for word in fresh:
        if same := next((old for old in settled if word.text in (old.text, old.was)), None):
            settled.remove(same)
            words.append(replace(same, id=word.id, page=word.page, outline=word.outline))
        else:
            words.append(replace(word, left_out=False) if was_restored else word)
    return words


def count_earlier_words(one: PlayerList, counts: bool, photo_id: str | None = None) -> None:
    """Restore the words that were left out as an earlier round's, or leave them out again.

    The ruling is kept in the words alone, so it goes where their page goes and to no other page.
    """
    one.words = [
        replace(word, left_out=not counts)
        if word.in_earlier_block and photo_id in (None, word.page)
        else word
        for word in one.words
    ]


def has_restored(one: PlayerList, photo_id: str) -> bool:
    return any(word.is_restored for word in one.words if word.page == photo_id)


def remove_page(one: PlayerList, photo_id: str) -> None:
    one.pages = [page for page in one.pages if page.photo != photo_id]
    one.words = [word for word in one.words if word.page != photo_id]


def page_read_for(
    photo_id: str, board: Board | None, by: Role = "host", reading: PageReading | None = None
) -> Page:
    page = Page(photo=photo_id, read_for=str(board) if board else None, entered_by=by)
    if reading is None:
        return page
    page.names, page.writers = reading.names, reading.writers
    page.too_small, page.cut_off = reading.too_small, reading.cut_off
    return page


def page_owners(played: RoundRecord, seats: Iterable[Seat]) -> dict[str, list[str]]:
    """For each page's photo, the names on whose lists it is. Two is nearly always a slip."""
    owners = defaultdict(list)
    for seat in seats:
        for page in played.lists[seat.id].pages if seat.id in played.lists else ():
            owners[page.photo].append(seat.name)
    return owners


def stale_pages(played: RoundRecord, seats: Iterable[Seat]) -> list[tuple[Seat, str]]:
    """The photos that were read with another board's words to help, each with its owner."""
    return [
        (seat, page.photo)
        for seat in seats
        if seat.id in played.lists
        for page in played.lists[seat.id].pages
        if played.board and page.read_for != str(played.board)
    ]


def replace_readings(
    one: PlayerList, owner: Seat, photo_id: str, read: Sequence[SheetWord], board: Board
) -> None:
    """Take a fresh reading of one page. What a person has settled stays."""
    page = one.page(photo_id)
    if page is None:  # it was removed while it was being read
        return
    page.read_for, fresh = str(board), _as_words(read, one, owner, page)
    places = [at for at, word in enumerate(one.words) if word.page == photo_id]
    if places and not any(one.words[at].change for at in places) and len(fresh) > len(places):
        # With the board's help, words that had run together may have come apart.
        others = [word for word in one.words if word.page != photo_id]
        one.words = others[: places[0]] + fresh + others[places[0] :]
    else:
        one.words = [_read_again(word, photo_id, fresh) or word for word in one.words]


def take_decisions(one: PlayerList, owner: Seat, photo_id: str, read: Sequence[SheetWord]) -> None:
    """Take a reading that more clues have helped. A sure word can only be put in doubt by it."""
    page = one.page(photo_id)
    fresh = _as_words(read, one, owner, page) if page else []

    def decided(word: Word) -> Word:
        again = _read_again(word, photo_id, fresh)
        if again is None or (not word.readings and (word.struck or again.text == word.text)):
            return word
        if not word.readings:
            return replace(word, sure=False, readings=(word.text, again.text))
        # It keeps its readings, so that it is in doubt again if the answer is taken back.
        readings = again.readings or word.readings
        return replace(word, text=again.text, sure=again.sure, readings=readings)

    one.words = [decided(word) for word in one.words]


def _read_again(word: Word, photo_id: str, fresh: Sequence[Word]) -> Word | None:
    if word.page != photo_id or word.change or not fresh:
        return None
    nearest = min(fresh, key=lambda other: _apart(word, other))
    return replace(nearest, id=word.id) if _apart(word, nearest) < SAME_PLACE else None


def words_of(read: Sequence[SheetWord], page: Page | None, first: int = 0) -> list[Word]:
    """Without a page to place them on, their ids count from `first`."""
    photo_id = page.photo if page else None
    return [
        Word(
            id=f"p-{photo_id}-{_place(word)}" if photo_id else f"p-{at}",
            text=word.text.lower(),
            struck=word.struck,
            sure=word.sure,
            readings=word.readings,
            strike_unsure=word.strike_unsure,
            left_out=word.left_out,
            earlier=word.left_out,
            origin="paper",
            entered_by=page.entered_by if page else "host",
            page=photo_id,
            outline=word.outline if photo_id else None,
        )
        for at, word in enumerate(read, first)
        if not word.heading
    ]


def _as_words(
    read: Sequence[SheetWord], one: PlayerList, owner: Seat, page: Page | None
) -> list[Word]:
    words = words_of(read, page, len(one.words))
    if page and has_restored(one, page.photo):
        words = [replace(word, left_out=False) for word in words]
    return words if any(word.heading for word in read) else _doubting_name(words, owner)


def _doubting_name(words: Sequence[Word], owner: Seat) -> list[Word]:
    """Nothing sets PAT apart at the top of Pat's page, yet it may be the name and not the word."""
    if words and not words[0].change and same_name(words[0].text, owner.name):
        return [replace(words[0], sure=False), *words[1:]]
    return list(words)


def _place(word: SheetWord) -> str:
    return "-".join(str(round(share * 10_000)) for share in word.outline[0])


def _apart(first: Word, second: Word) -> float:
    return dist(first.outline[0], second.outline[0]) if first.outline and second.outline else 1
