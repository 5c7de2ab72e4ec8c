"""A bare referee with a clock that stands still, and shortcuts for playing through it."""

import io
import itertools

from boggle_vision.game.dictionary import pack
from boggle_vision.native.reader import NativeReader
from boggle_vision.records.family import HouseRules, Player
from boggle_vision.records.game import Goal
from boggle_vision.referee.access import HOST, Caller
from boggle_vision.referee.operations import (
    backups,
    boards,
    dictionaries,
    family,
    games,
    history,
    lists,
    pages,
    photos,
    rescoring,
    rounds,
    table,
)
from boggle_vision.referee.referee import Referee
from boggle_vision.referee.round.typed import AddedWord, RemovedWord
from boggle_vision.store.database import Store

BOARD = "NTNE/SRTB/QuEOS/NRPE"


class Night:
    """Shortcuts act on game `self.game`, and on round 1 unless told otherwise."""

    def __init__(self, folder, reader=None):
        self.folder, self.now, self.game = folder, 1_800_000_000.0, "g"
        self._ids = itertools.count()
        self.referee = Referee(Store(folder), lambda: self.now, reader or NativeReader())

    def __enter__(self):
        return self

    def __exit__(self, *_):
        self.referee.store.close()

    def host(self, operation, *arguments, **named):
        return operation(self.referee, HOST, *arguments, **named)

    def in_round(self, operation, *arguments, number=1):
        return self.host(operation, self.game, number, *arguments)

    def on_list(self, operation, name, *arguments, number=1, by_host=False):
        caller = HOST if by_host else self.player(name)
        return operation(self.referee, caller, self.game, number, self.seat(name), *arguments)

    def seat(self, name):
        with self.referee.store.reading() as stored:
            return next(seat.id for seat in stored.game(self.game).seats if seat.name == name)

    def player(self, name):
        return Caller(game_id=self.game, seat_id=self.seat(name))

    def start(self, players=("Sam", "Dev"), game="g", rules=None, dictionary=None, **goal):
        self.game = game
        seated = [Player(name=one) if isinstance(one, str) else one for one in players]
        new = games.NewGame(players=seated, rules=rules or HouseRules(), goal=Goal(**goal))
        new.dictionary = dictionary
        self.host(games.start_game, game, new)
        self.open()

    def open(self, number=1):
        self.in_round(rounds.open_round, number=number)

    def play(self, typed, number=1, board=BOARD):
        self.open(number)
        self.board(board, number)
        for name, text in typed.items():
            self.save(name, text, hand_in=True, number=number)

    def board(self, letters=BOARD, number=1):
        self.in_round(boards.type_board, boards.TypedBoard(letters=letters), number=number)

    def snap(self, data, number=1):
        self.in_round(boards.snap_tray, io.BytesIO(data), number=number)

    def snap_table(self, data, number=1):
        return self.in_round(table.snap_table, io.BytesIO(data), number=number)

    def give(self, page, name, number=1):
        """With no name, it is not a list."""
        owner = table.Owner(seat=name and self.seat(name))
        self.in_round(table.set_owner, page.id, owner, number=number)

    def die(self, row, column, face, number=1, **more):
        change = boards.DieChange(row=row, column=column, face=face, **more)
        self.in_round(boards.set_face, change, number=number)

    def timer(self, action, number=1, **more):
        self.in_round(rounds.work_timer, rounds.TimerChange(action=action, **more), number=number)

    def save(self, name, text, hand_in=False, **where):
        """Type those words now: in play, or once time is up from paper."""
        self.send(
            name, *(self.word(one, copied=True) for one in text.split()), hand_in=hand_in, **where
        )

    def word(self, text, **more):
        """A word that is typed now, and may be sent later."""
        return AddedWord(id=f"word{next(self._ids):03}", text=text, at=self.now, **more)

    def send(self, name, *changes, number=1, phone="phone", by_host=False, **ending):
        sent = lists.Typing(
            round=self.referee.read_round(self.game, number).record.id,
            phone=phone,
            added=[one for one in changes if isinstance(one, AddedWord)],
            removed=[one for one in changes if isinstance(one, RemovedWord)],
            **ending,
        )
        self.on_list(lists.send_typing, name, sent, number=number, by_host=by_host)

    def add_page(self, name, data, replaces="", **where):
        self.on_list(pages.add_pages, name, io.BytesIO(data), replaces, **where)

    def amend(self, name, word_id, text, struck=None, by_host=True, number=1):
        change = lists.Amendment(text=text, struck=struck)
        self.on_list(lists.amend_word, name, word_id, change, by_host=by_host, number=number)

    def points(self, number, **by_name):
        self.open(number)
        sums = {self.seat(name): str(text) for name, text in by_name.items()}
        self.in_round(rounds.enter_points, rounds.EnteredPoints(points=sums), number=number)

    def close(self, closed=True, number=1):
        self.in_round(rounds.set_closed, rounds.Closing(closed=closed), number=number)

    def vote(self, word, allowed, number=1, **options):
        cast = rounds.Vote(word=word, allowed=allowed, **options)
        self.in_round(rounds.vote, cast, number=number)

    def dictionary(self, text, language="", **more):
        """Returns the word list's id."""
        upload = io.BytesIO(text.encode())
        self.host(dictionaries.set_dictionary, upload, language=language, **more)
        return self.family().dictionary

    def rescore(self, dictionary, *numbers):
        change = rescoring.Rescoring(dictionary=dictionary, rounds=list(numbers) or None)
        self.host(rescoring.change_dictionary, self.game, change)

    def view(self, number=0, name=None):
        caller = self.player(name) if name else HOST
        return games.show_game(self.referee, caller, self.game, number)

    def totals(self):
        return {seat.name: seat.total for seat in self.view().seats}

    def winners(self):
        return [seat.name for seat in self.view().seats if seat.won]

    def photo(self, photo_id, name=None):
        out, caller = io.BytesIO(), self.player(name) if name else HOST
        photos.show_photo(self.referee, caller, self.game, photo_id, out)
        return out.getvalue()

    def photo_files(self):
        return list(self.folder.glob("photos/*"))

    def family(self):
        return self.host(family.show_family)

    def history(self):
        return self.host(history.show_history)

    def back_up(self, game=""):
        out = io.BytesIO()
        self.host(backups.back_up, out, game)
        return out.getvalue()

    def restore(self, data, take=""):
        return self.host(backups.restore, io.BytesIO(data), take)


def held_words(shown):
    """Those of a round that await the host's ruling: by seat, and then by id."""
    return {
        one.seat: {key: text for held in one.held for key, text in held.words.items()}
        for one in shown.lists
        if one.held
    }


def take_packs_away(monkeypatch):
    """As on a device that has only English."""
    monkeypatch.setattr(pack, "_found", {"en": pack.ENGLISH})
    monkeypatch.setattr(pack, "_package", lambda code: f"absent_pack_{code}")
