"""When a round closes by itself, and what is worth holding it open for."""

from dataclasses import replace

import pytest

from boggle_vision.base.notices import notice
from boggle_vision.readings.boards import combined
from boggle_vision.records.family import HouseRules
from boggle_vision.records.round import Cue
from boggle_vision.referee.operations import games, lists, players, seats

from .. import scripted
from ..scripted import ScriptedReader, page, table_of, tray
from ..support import BOARD, refused

QU, P, CORNER = 8, 14, 0  # places on NTNE/SRTB/QuEOS/NRPE


def asked(night):
    return [at for at, die in enumerate(night.view().round.dice) if die.is_asked]


def is_closed(night):
    return night.view().round.closed


def test_removing_the_last_awaited_player_brings_the_results(night):
    night.start()
    night.play({"Sam": "quest"})
    night.host(players.remove_seat, "g", night.seat("Dev"))
    assert night.totals() == {"Sam": 2}


def test_a_reopened_round_stays_open_until_something_is_awaited_and_comes(night):
    night.start()
    night.play({"Sam": "quest", "Dev": "to top"})
    night.close(False)
    night.die(0, 0, "A")
    night.save("Sam", "", hand_in=True)
    night.host(players.set_handicap, "g", night.seat("Sam"), players.NewHandicap(min_length=4))
    assert not is_closed(night)
    night.host(seats.take_seat, "g", seats.Joining(name="Mo"))
    night.save("Mo", "pen", hand_in=True)
    assert is_closed(night)


def test_a_reopened_round_takes_the_handicaps_as_they_now_are(night):
    night.start()
    night.play({"Sam": "top", "Dev": "top"})
    night.host(players.set_handicap, "g", night.seat("Dev"), players.NewHandicap(keeps_shared=True))
    assert night.totals()["Dev"] == 0
    night.close(False)
    night.close()
    assert night.totals() == {"Sam": 0, "Dev": 1}


def test_late_words_are_put_to_the_host_though_the_round_has_no_board(night):
    night.start()
    word = night.word("quest")
    night.close()
    night.send("Sam", word)
    (held,) = night.view().round.lists[0].held
    assert (held.why, held.words) == ("late", {word.id: "quest"}) and night.view().late_rounds
    ruling = lists.LateRuling(words={night.seat("Sam"): [word.id]}, count=True)
    with refused("no-board"):
        night.in_round(lists.rule_on_late_words, ruling)
    night.board()
    night.in_round(lists.rule_on_late_words, ruling)
    assert night.totals()["Sam"] == 2 and not night.view().late_rounds


def _reveal(night):
    with night.referee.editing_round("g", 1) as edit:
        edit.play.record.cue = Cue(state="playing", at=night.now)


@pytest.mark.parametrize(
    "move_on",
    [
        lambda night: night.open(2),
        lambda night: night.host(games.start_rematch, "g"),
        lambda night: night.snap_table(table_of(page("Sam"))),
        _reveal,
    ],
)
def test_ending_the_timer_is_not_undone_once_the_table_has_moved_on(night, move_on):
    night.start()
    night.board()
    night.timer("start")
    night.timer("stop")
    night.close()
    assert night.view(1).round.may_undo_stop and not night.view(1, "Sam").round.may_undo_stop
    move_on(night)
    assert not night.view(1).round.may_undo_stop
    with refused("round-closed"):
        night.timer("undo-stop")


def test_only_the_host_is_told_who_has_not_been_heard_from(night):
    night.start()
    night.timer("start")
    night.save("Sam", "top")
    assert night.view().round.lists[0].unheard
    assert not any(one.unheard for one in night.view(name="Dev").round.lists)


def _with_die(at, **changes):
    scan = ScriptedReader().read_tray(table_of(tray())).scan
    dice = list(scan.readings)
    dice[at] = replace(dice[at], **changes)
    return replace(scan, readings=tuple(dice))


@pytest.mark.parametrize("cause", ["empty", "missing"])
def test_a_retake_settles_a_well_that_was_empty(cause):
    empty = _with_die(P, face="X", confidence=0.9, runners_up=(), doubtful=True, cause=cause)
    whole, glaring = _with_die(P), _with_die(P, confidence=0.5, doubtful=True, cause="glare")
    for both in (combined(empty, whole), combined(whole, empty)):
        assert (str(both.board), both.doubtful, both.warnings) == (BOARD, (), ())
    for both in (combined(empty, glaring), combined(glaring, empty)):
        assert str(both.board) == BOARD and both.warnings == glaring.warnings


def hand_in(night, **typed):
    for name, text in typed.items():
        night.save(name, text, hand_in=True)


@pytest.mark.parametrize(
    ("glare", "sam", "dev", "expected"),
    [
        ([QU], "top", "bent", []),
        ([QU], "quest", "bent", [QU]),
        ([QU], "zest", "bent", [QU]),  # it may be any face
        ([QU], "zesr", "bent", []),  # which is no word
        ([QU], "quest", "quest", []),  # crossed off, on the board or not
        ([QU], "rest", "bent", []),  # it has a path without that die
        ([3, QU], "quest", "top", [QU]),
        ([QU, P], "quest", "bent", [QU, P]),  # either may be the Qu
        ([QU, 12], "lazes", "bet", []),
        ([QU, 12], "maestro", "bet", [QU, 12]),  # it needs both
    ],
)
def test_a_die_is_asked_about_only_where_points_hang_on_it(night, glare, sam, dev, expected):
    night.start()
    night.snap(table_of(tray(glare=glare)))
    hand_in(night, Sam=sam)
    assert asked(night) == glare
    hand_in(night, Dev=dev)
    assert (asked(night), is_closed(night)) == (expected, not expected)
    assert [at for at, die in enumerate(night.view().round.dice) if die.doubtful] == glare


def test_a_shared_word_makes_a_die_matter_where_it_scores(night):
    night.start(rules=HouseRules(shared_words_score=True))
    night.snap(table_of(tray(glare=[QU])))
    hand_in(night, Sam="quest", Dev="quest")
    assert asked(night) == [QU]


def test_another_reading_of_an_unsure_word_makes_a_die_matter(night):
    night.start()
    night.snap_table(table_of(tray(glare=[QU]), page("Sam", ["rest|zest"]), page("Dev", ["top"])))
    assert asked(night) == [QU] and not is_closed(night)
    night.die(2, 0, "Qu")
    assert is_closed(night)


def test_a_later_change_makes_a_die_a_question_again(night):
    night.start()
    night.snap(table_of(tray(glare=[QU])))
    hand_in(night, Sam="top zesr", Dev="bent")
    night.amend("Dev", "added1", "quest")
    assert asked(night) == [QU]
    night.amend("Sam", "added2", "quest")
    assert asked(night) == []


def test_no_word_that_nobody_found_passes_through_an_unclear_die(night):
    night.start()
    night.snap(table_of(tray(glare=[5])))  # read as X, which gives EXTORT
    hand_in(night, Sam="pose", Dev="pose")
    missed = night.view().round.results.missed
    assert missed and not any((1, 1) in one.path for one in missed)


@pytest.mark.parametrize(
    ("changes", "tray_doubts", "expected"),
    [
        ({"runners_up": (("W", 0.3),)}, (), [CORNER]),
        ({"runners_up": (("Z", 0.3),)}, (), []),
        ({"cause": "tray"}, (notice("loose-dice"),), [CORNER]),
        ({"runners_up": (("Z", 0.3),)}, (notice("loose-dice"),), [CORNER]),
    ],
)
def test_a_die_in_plain_sight_is_one_of_its_readings_and_the_tray_is_always_asked_about(
    night, monkeypatch, changes, tray_doubts, expected
):
    scan = replace(_with_die(CORNER, doubtful=True, **changes), tray_doubts=tray_doubts)
    monkeypatch.setattr(scripted._Tray, "scan", scan)
    night.start()
    night.snap(table_of(tray()))
    hand_in(night, Sam="wrest", Dev="top")
    assert (asked(night), is_closed(night)) == (expected, not expected)


@pytest.mark.parametrize(("words", "is_asked"), [(["milk", "eggs"], False), (["pen|pea"], True)])
def test_a_page_of_nobodys_is_asked_about_only_if_a_word_on_it_could_count(night, words, is_asked):
    night.start()
    night.snap_table(table_of(tray(), page("Sam"), page("Dev"), page("", words)))
    shown = night.view().round
    assert (shown.table.photos[0].pages[-1].awaits_owner, shown.closed) == (is_asked, not is_asked)


def test_every_unclear_die_is_asked_about_while_nobody_is_seated(night):
    night.start([])
    night.snap(table_of(tray(glare=[QU])))
    assert asked(night) == [QU]
