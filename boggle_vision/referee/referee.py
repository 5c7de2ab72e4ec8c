"""The referee's means, and the one way in which it changes a game or a round."""

import threading
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cached_property

from ..game.standings import open_rounds
from ..readings.pictures import PagePicture, PictureReader
from ..records.game import Game
from ..records.round import RoundRecord
from ..store.database import Store
from ..store.transaction import Transaction
from . import aftermath
from .known_dictionaries import KnownDictionaries
from .known_hands import KnownHands
from .pages import reading, settling
from .pages.placing import sort_round
from .round import closing
from .round.moot import find_moot
from .round.play import RoundInPlay
from .unread_sheets import UnreadSheets
from .viewfinder.open_cameras import OpenCameras

PAGES_IN_MIND = 32


@dataclass(frozen=True)
class GameEdit:
    stored: Transaction
    game: Game


@dataclass(frozen=True)
class RoundEdit(GameEdit):
    play: RoundInPlay


class Referee:
    """`clock` gives the seconds since 1970."""

    def __init__(self, store: Store, clock: Callable[[], float], reader: PictureReader) -> None:
        self.store, self.clock, self.reader = store, clock, reader
        self.last_polls: dict[tuple[str, str], float] = {}  # by game and seat
        self.dictionaries = KnownDictionaries()
        self.hands = KnownHands(store, reader)
        self.unread_sheets = UnreadSheets(store, reader)
        self.cameras = OpenCameras(clock)
        self._unsettled: dict[tuple[str, int], set[str]] = {}  # photos, by game and round
        self._pages: dict[str, PagePicture] = {}
        self._pages_lock = threading.Lock()

    @cached_property
    def host_key(self) -> str:
        with self.store.writing() as stored:
            return stored.settings.host_key()

    def in_play(self, stored: Transaction, game: Game, played: RoundRecord) -> RoundInPlay:
        rules, dictionary = game.rules.as_rules(), self.dictionaries.of_round(stored, played)
        remembered = stored.rulings_for(played.played_with)
        now = self.clock()
        play = RoundInPlay(played, game.seats, rules, dictionary, remembered, now, game.rules.size)
        play.hand_of = lambda name: self.hands.of(name, but_for=played.photos)
        play.with_frames = self.cameras.help
        return play

    def read_round(self, game_id: str, number: int) -> RoundInPlay:
        """A copy for slow work outside a transaction. Changes to it are not saved."""
        with self.store.reading() as stored:
            return self.in_play(stored, stored.game(game_id), stored.round(game_id, number))

    @contextmanager
    def editing_game(self, game_id: str) -> Iterator[GameEdit]:
        """One transaction, in which an error leaves everything as it was."""
        with self.store.writing() as stored:
            edit = GameEdit(stored, stored.game(game_id))
            yield edit
            if stored.save_game(edit.game):
                stored.mark_changed(game_id, self.clock())

    @contextmanager
    def editing_seats(self, game_id: str) -> Iterator[GameEdit]:
        """A change to who plays, and then whatever follows from it for the open rounds."""
        with self.editing_game(game_id) as edit:
            yield edit
        self.follow_seats(game_id)

    def follow_seats(self, game_id: str) -> None:
        with self.store.reading() as stored:
            numbers = open_rounds(stored.pad(game_id))
        for number in numbers:
            with self.editing_round(game_id, number) as edit:
                if not edit.play.record.closed:
                    closing.take_handicaps(edit.play)
                    if edit.play.record.evidence.pages:
                        sort_round(edit.play)

    @contextmanager
    def editing_round(
        self, game_id: str, number: int, is_caught_up: bool = False
    ) -> Iterator[RoundEdit]:
        """A change, and whatever follows from it. Here alone does a round close by itself."""
        with self.changing_round(game_id, number) as edit:
            before = settling.standings(edit.play)
            yield edit
            is_due = closing.is_due(edit.play)
            must_read = is_due and not is_caught_up and bool(reading.stale_pages(edit.play))
            if is_due and not must_read:
                closing.close(edit.play)
            photos = settling.changed_pages(before, settling.standings(edit.play))
        if must_read:
            aftermath.catch_up(self, game_id, number)
        if photos := photos | self._unsettled.pop((game_id, number), set()):
            try:
                aftermath.reconsider(self, game_id, number, photos)
                aftermath.learn_hands(self, game_id, number, photos)
            except Exception:  # a browser fetches its reader, and sends the request again
                self._unsettled[game_id, number] = photos
                raise

    @contextmanager
    def changing_round(self, game_id: str, number: int) -> Iterator[RoundEdit]:
        """One transaction, from which nothing follows."""
        with self.store.writing() as stored:
            game = stored.game(game_id)
            edit = RoundEdit(
                stored, game, self.in_play(stored, game, stored.round(game_id, number))
            )
            yield edit
            self.save_round(edit, number, edit.play)

    def save_round(self, edit: GameEdit, number: int, play: RoundInPlay) -> None:
        play.record_dictionary()
        if play.record.closed:  # an open round's are found as it is asked whether it is due
            play.record.moot = find_moot(play)
        if edit.stored.save_round(edit.game, number, play.record):
            edit.stored.mark_changed(edit.game.id, self.clock())

    def keep_in_mind(self, photo_id: str, page: PagePicture) -> None:
        """So that correcting a die does not repeat the slow half of reading every page."""
        with self._pages_lock:
            self._pages[photo_id] = page
            if len(self._pages) > PAGES_IN_MIND:
                del self._pages[next(iter(self._pages))]

    def forget_pages(self) -> None:
        """Each takes about 5 MB. One that is wanted after all is read from its kept picture."""
        with self._pages_lock:
            self._pages.clear()

    def page(self, game_id: str, photo_id: str) -> PagePicture:
        if page := self._pages.get(photo_id):
            return page
        with self.store.reading() as stored:
            jpeg = stored.photos.read(game_id, photo_id)
        page = next(self.reader.read_pages(jpeg))
        self.keep_in_mind(photo_id, page)
        return page
