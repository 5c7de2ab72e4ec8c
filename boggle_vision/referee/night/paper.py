"""The pages of a paper list in a round."""

from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from ... import limits
from ...errors import LimitError, NotNowError, SetupError
from ...game.board import Board
from ...game.wordlist import Entry
from ...store.records import Page, PlayerList, Round, Word
from ...vision.photo import open_pages, open_photo
from ...vision.results import SheetWord
from ...vision.sheets.see import PAGE_SIDE, Scrawl
from .. import papers
from ..inputs import doubt_heading
from .lists import ListRef, editing_list, locked, open_list
from .pictures import kept_copy
from .rounds import seconds_over
from .table import Table, round_of, seat_of


def add_pages(table: Table, ref: ListRef, data: bytes) -> None:
    game = table.game(ref.game_id)
    played, one = open_list(game, ref)
    _check_paper_is_due(table, played, one)
    found = []
    for decode in open_pages(data, PAGE_SIDE, limits.UPLOAD_PIXELS):
        photo_id, jpeg = kept_copy(decode(), PAGE_SIDE)
        owner = seat_of(game, ref.seat_id).name
        found.append((photo_id, jpeg, _read(table, jpeg, photo_id, played.board, owner)))
    read_for = played.board
    with editing_list(table, ref) as (played, one, stored):
        _check_paper_is_due(table, played, one)
        for photo_id, jpeg, words in found:
            if all(page.photo != photo_id for page in one.pages):
                stored.add_photo(ref.game_id, photo_id, jpeg)
                one.pages.append(Page(photo=photo_id, read_for=read_for))
                one.words += words
        if len(one.pages) > limits.LIST_PAGES:
            raise LimitError("The list", f"{limits.LIST_PAGES} pages", "Remove a page first.")
    reread_pages(table, ref.game_id, ref.number)  # the board may have come in meanwhile


def remove_page(table: Table, ref: ListRef, photo_id: str) -> None:
    with editing_list(table, ref) as (played, one, _):
        if one.state != "writing" or played.closed:
            raise locked()
        one.pages = [page for page in one.pages if page.photo != photo_id]
        one.words = [word for word in one.words if word.page != photo_id]


def reread_pages(table: Table, game_id: str, number: int) -> None:
    """Read pages again with the board as it now is. What a person has settled stays."""
    game = table.game(game_id)
    board = round_of(game, number).board
    for seat_id, one in round_of(game, number).lists.items():
        for page in (page for page in one.pages if page.read_for != board):
            with table.database.reading() as stored:
                jpeg = stored.photo(game_id, page.photo)
            with suppress(SetupError):  # without the models, the earlier reading stands
                words = _read(table, jpeg, page.photo, board, seat_of(game, seat_id).name)
                with table.editing(game_id) as (fresh, _):
                    played = round_of(fresh, number)
                    if played.board == board:
                        _replace_readings(played.lists[seat_id], page.photo, board, words)


def as_words(read: Sequence[Entry], photo_id: str | None = None) -> list[Word]:
    """Entries as they are stored. `photo_id` names their page, where its picture is kept."""
    words = []
    for at, entry in enumerate(read):
        word = Word(id=f"t-{at}", text=entry.text.lower(), struck=entry.struck, sure=entry.sure)
        if isinstance(entry, SheetWord) and photo_id:
            # Named by its place on the page, so that a later reading finds it again.
            x, y = (round(share * 10_000) for share in entry.outline[0])
            word.page, word.outline = photo_id, entry.outline
            word.id = f"p-{word.page}-{x}-{y}"
        word.readings, word.strike_unsure = entry.readings, entry.strike_unsure
        words.append(word)
    return words


def _check_paper_is_due(table: Table, played: Round, one: PlayerList) -> None:
    if played.closed or one.state != "writing" or one.typed_live:
        raise locked()
    if (seconds_over(played, table.clock()) or 0) < 0:
        remedy = "Photograph your paper when it ends."
        raise NotNowError("timer-running", "The timer has not run out.", remedy)


def _read(table: Table, jpeg: bytes, photo_id: str, board: str | None, owner: str) -> list[Word]:
    known = Board.parse(board) if board else None
    read = papers.interpret_page(_look_at(jpeg), 0, known, table.lexicon())
    return as_words(doubt_heading(read, owner), photo_id)


@lru_cache(maxsize=32)
def _look_at(jpeg: bytes) -> list[Scrawl]:
    return papers.look_at_page(open_photo(jpeg, PAGE_SIDE))


def _replace_readings(one: PlayerList, photo: str, board: str | None, words: list[Word]) -> None:
    fresh = {word.id: word for word in words}
    one.words = [word if word.change else fresh.get(word.id, word) for word in one.words]
    for page in one.pages:
        if page.photo == photo:
            page.read_for = board
