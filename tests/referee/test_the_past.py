"""A round that has been scored stays as it was, and costs nothing to the rounds after it."""

import sqlite3
from dataclasses import replace

from boggle_vision import PointsTable
from boggle_vision.game.rules import EDITIONS
from boggle_vision.referee.access import identify
from boggle_vision.referee.operations import dictionaries, games, seats
from boggle_vision.store import database

LISTS = {"Sam": "quest top ertn", "Dev": "pen top"}


def test_a_later_dictionary_changes_no_result(night):
    night.start()
    night.play(LISTS)
    before = night.view().round.results
    night.dictionary("ertn\nrest\ntop\n")
    assert night.view().round.results == before and before.board_words > 200

    night.open(2)
    night.rescore(night.family().dictionary, 2)
    night.play(LISTS, 2)
    second = night.view().round.results
    assert (second.board_words, [word.word for word in second.missed]) == (3, ["rest"])
    night.host(dictionaries.remove_dictionary)
    assert [night.view(number).round.results for number in (1, 2)] == [before, second]


def test_correcting_a_die_keeps_to_the_rounds_own_dictionary(night):
    night.start()
    night.play(LISTS)
    before = night.view().round.results
    night.dictionary("ertn\n")
    night.die(0, 0, "A")
    assert 200 < night.view().round.results.board_words != before.board_words
    night.die(0, 0, "N")
    assert night.view().round.results == before


def test_a_word_added_later_is_looked_up_in_the_rounds_own_dictionary(night):
    night.start(["Sam"])
    night.play({"Sam": "quest ertn"})
    night.dictionary("ertn\ntneb\n")
    night.amend("Sam", "a-1", "tneb")
    night.amend("Sam", "a-2", "rest")
    assert night.totals() == {"Sam": 3}


def test_a_changed_default_rescores_nothing(night, monkeypatch):
    night.start()
    night.play(LISTS)
    before = night.view().round.results
    stricter = replace(EDITIONS[4], min_length=5, points=PointsTable.parse("5:50"))
    monkeypatch.setitem(EDITIONS, 4, stricter)
    night.close(False)
    night.board()
    night.close()
    assert night.view().round.results == before
    night.play(LISTS, 2)
    assert [row.points for row in night.view().pad] == [[2, 1], [50, 0]]


def test_the_boards_size_chooses_the_edition(night):
    night.start(["Sam"])
    night.play({"Sam": "tea wine"}, board="WEAT[Th]/MINRS/OZLEA/DTISC/ERNOG")
    assert night.view().round.results.players[0].words[0].verdict == "too-short"


def watch_statements(monkeypatch):
    seen, connect = [], database.connect

    def watched(path):
        connection = connect(path)
        connection.set_trace_callback(seen.append)
        return connection

    monkeypatch.setattr(database, "connect", watched)
    return seen


def test_a_poll_reads_no_record(night, monkeypatch):
    night.start()
    token = night.host(seats.take_seat, "g", seats.Joining(name="Sam")).token
    seen = watch_statements(monkeypatch)
    assert games.pulse(night.referee, identify(night.referee, token), "g").revision
    assert seen and not any("record" in statement for statement in seen)


def test_saving_a_word_reads_no_past_round_and_no_other_list(night):
    night.start()
    night.play(LISTS)
    night.open(2)
    night.save("Dev", "pen", number=2)
    with sqlite3.connect(night.referee.store.path) as connection:
        connection.execute("UPDATE rounds SET record = 'unreadable' WHERE number = 1")
        connection.execute("UPDATE lists SET record = 'unreadable'")
    connection.close()
    night.save("Sam", "rest", number=2)
    shown = night.view(name="Sam")
    assert shown.pad[0].points == [2, 1] and [one.word_count for one in shown.round.lists] == [1, 1]


def test_a_change_that_changes_nothing_wakes_no_phone(night):
    night.start()
    night.play(LISTS)
    revision = night.view().revision
    night.play(dict.fromkeys(LISTS, ""))
    night.close()
    assert night.view().revision == revision
