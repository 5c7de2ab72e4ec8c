"""Typed words: none that was in time is lost, and none that was late scores unasked."""

from dataclasses import replace

import pytest

from boggle_vision.referee.access import HOST
from boggle_vision.referee.operations import games, lists, rounds, seats
from boggle_vision.referee.round.typed import RemovedWord
from boggle_vision.referee.views.game import LateRound

from ..support import SAMPLES, refused
from .night import held_words


@pytest.fixture
def playing(night):
    """Round 1 of Sam and Dev, with its board in and its timer just started."""
    night.start()
    night.board()
    night.timer("start")
    night.deadline = night.now + 180
    return night


def standing(night, name="Sam"):
    shown = night.view(name=name)
    (own,) = (one for one in shown.round.lists if one.seat == shown.my_seat)
    return [word.text for word in own.words if not word.struck]


def test_words_typed_in_time_count_however_late_they_arrive_before_the_results(playing):
    playing.send("Sam", playing.word("top"))
    playing.now += 17
    offline = [playing.word("quest"), playing.word("pen")]
    playing.send("Dev", playing.word("quest"), playing.word("rest"))
    playing.now = playing.deadline + 60
    playing.send("Dev", pens_down=playing.deadline)
    assert [one.unheard for one in playing.view().round.lists] == [True, False]
    playing.send("Sam", *offline, pens_down=playing.deadline)
    assert playing.view().round.closed and playing.totals() == {"Sam": 2, "Dev": 1}


@pytest.mark.parametrize(("begun", "at", "points"), [(-1, 15, 2), (-1, 16, 0), (1, 2, 0)])
def test_the_word_in_hand_may_be_finished(playing, begun, at, points):
    playing.now = playing.deadline + at
    playing.send("Sam", playing.word("quest", begun=playing.deadline + begun))
    playing.close()
    assert playing.totals()["Sam"] == points


def test_a_phone_that_never_saw_the_timer_scores_nothing_typed_after_it(playing):
    words = [playing.word("top")]
    playing.now = playing.deadline + 5
    playing.send("Sam", *words, playing.word("portents"), playing.word("quest", copied=True))
    playing.close()
    (_, *late) = playing.view().round.results.players[0].words
    assert playing.totals()["Sam"] == 1
    assert {word.reason for word in late} == {"It was typed after pens down."}


def test_a_paper_list_can_be_typed_in_after_time_and_says_so(playing):
    playing.now = playing.deadline + 60
    slip = playing.word("qeust", copied=True)
    playing.send("Sam", slip, playing.word("quest", copied=True))
    playing.send("Sam", RemovedWord(id=slip.id, at=playing.now), pens_down=playing.deadline)
    assert standing(playing) == ["quest"] and playing.view().round.lists[0].awaited
    playing.close()
    assert playing.totals()["Sam"] == 2
    assert playing.view().round.lists[0].notes == ["Typed in from paper, after pens down."]


def test_words_that_arrive_after_the_results_are_one_question_whose_answer_can_change(playing):
    sams, devs = [playing.word("quest"), playing.word("top")], playing.word("pen")
    playing.send("Dev", playing.word("top"))
    playing.now = playing.deadline + 5
    playing.close()
    for _ in range(2):
        playing.send("Sam", *sams, pens_down=playing.deadline)
    playing.send("Dev", devs, replace(devs, id="again1", text="top"))
    late = held_words(playing.view().round)
    assert [list(words.values()) for words in late.values()] == [["quest", "top"], ["pen"]]
    assert playing.totals() == {"Sam": 0, "Dev": 1}
    ids = {seat: list(words) for seat, words in late.items()}
    for count, totals in ((True, [2, 1]), (False, [0, 1])):
        playing.in_round(lists.rule_on_late_words, lists.LateRuling(words=ids, count=count))
        assert list(playing.totals().values()) == totals and not held_words(playing.view().round)


def test_late_words_are_announced_in_later_rounds_and_in_the_rematch(night):
    night.start(rounds=2)
    night.board()
    in_time = night.word("portents")
    night.now += 5
    night.close()
    night.now += 5
    night.points(2, Sam=1, Dev=0)
    rematch = night.host(games.start_rematch, "g").game
    revision = night.host(games.pulse, rematch).revision
    night.send("Dev", in_time, night.word("quest"))
    (late,) = held_words(night.view(1).round).values()
    assert list(late.values()) == ["portents"]
    assert night.host(games.pulse, rematch).revision > revision
    for game in ("g", rematch):
        assert night.host(games.show_game, game).late_rounds == [LateRound("g", 1)]
    ruling = lists.LateRuling(words={night.seat("Dev"): list(late)}, count=True)
    night.in_round(lists.rule_on_late_words, ruling)
    assert night.winners() == ["Dev"] and night.view().late_rounds == []


def test_a_phone_that_stops_polling_is_silent_with_no_timer_too(night):
    night.start()
    night.host(seats.take_seat, "g", seats.Joining(name="Sam", phone="p" * 16))
    games.pulse(night.referee, night.player("Sam"), "g")
    assert night.host(seats.silent_seats, "g") == []
    night.now += 10
    assert night.host(seats.silent_seats, "g") == [night.seat("Sam")]


def test_two_phones_on_one_seat_keep_the_words_of_both_and_both_are_awaited(playing):
    playing.send("Sam", playing.word("top"), phone="old")
    unsent = playing.word("pen")
    playing.send("Sam", playing.word("quest"), phone="new")
    playing.send("Dev", hand_in=True)
    playing.now = playing.deadline + 1
    playing.send("Sam", phone="new", pens_down=playing.deadline)
    assert not playing.view().round.closed and playing.view().round.lists[0].unheard
    playing.send("Sam", unsent, phone="old", pens_down=playing.deadline)
    assert playing.view().round.closed and playing.totals()["Sam"] == 4


def test_a_phone_that_has_said_nothing_at_all_is_unheard(playing):
    playing.host(seats.take_seat, "g", seats.Joining(name="Sam", phone="p" * 16))
    assert [one.unheard for one in playing.view().round.lists] == [True, False]
    playing.now = playing.deadline
    playing.send("Sam", pens_down=playing.deadline)
    assert not playing.view().round.lists[0].unheard


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("tern quest portents", ["tern", "quest", "portents"]),
        ("lid:", ["lid"]),
        ("so//me", ["so", "me"]),
        ("Total: 14", ["total"]),
        ("top(s)", ["top(s)"]),
        ("123 !", []),
        ("a" * 65, ["a" * 64]),
    ],
)
def test_what_is_typed_in_the_box_is_only_ever_words(playing, text, words):
    playing.send("Sam", playing.word("rest"), playing.word(text))
    playing.send("Sam", playing.word("pen"))
    assert standing(playing) == ["rest", *words, "pen"]


def test_a_removal_holds_whichever_arrives_first_and_not_after_time(playing):
    first, second, third = (playing.word(text) for text in ("top pen", "rest", "quest"))
    playing.send("Sam", RemovedWord(id=first.id, at=playing.now))
    playing.send("Sam", first, second, third, RemovedWord(id=second.id, at=playing.now))
    playing.now = playing.deadline + 1
    playing.send("Sam", second, RemovedWord(id=third.id, at=playing.now))
    assert standing(playing) == ["quest"]


def test_a_word_typed_and_deleted_leaves_the_player_free_to_use_paper(playing):
    word = playing.word("top")
    playing.send("Sam", word)
    playing.send("Sam", RemovedWord(id=word.id, at=playing.now))
    playing.now = playing.deadline + 1
    playing.send("Sam", pens_down=playing.deadline)
    playing.add_page("Sam", (SAMPLES / "paper" / "Sam.jpg").read_bytes())
    assert playing.view().round.lists[0].state == "writing"


def test_ending_the_timer_can_be_undone_lists_included(playing):
    playing.send("Dev", playing.word("pen"), hand_in=True)
    playing.send("Sam", playing.word("top"))
    playing.now += 30
    playing.timer("stop")
    stopped = playing.now
    playing.now += 5
    playing.send("Sam", playing.word("quest"), pens_down=stopped)
    assert playing.view().round.closed and playing.view().round.may_undo_stop
    for _ in range(2):
        playing.timer("undo-stop")
    playing.send("Sam", pens_down=stopped)  # a retry, from before the undoing
    shown = playing.view().round
    assert shown.timer.deadline == playing.now + 150 and not shown.closed
    assert [one.state for one in shown.lists] == ["writing", "in"]
    assert standing(playing) == ["top", "quest"]


def test_a_paused_timer_pauses_typing(playing):
    for action, may_type in (("pause", False), ("start", True)):
        playing.timer(action)
        assert playing.view(name="Sam").round.lists[0].may_type is may_type


def test_a_list_handed_in_by_mistake_is_given_back(playing):
    playing.send("Sam", playing.word("top"), hand_in=True)
    playing.on_list(lists.give_back, "Sam", by_host=True)
    assert playing.view(name="Sam").round.lists[0].may_type


def test_words_of_a_round_that_was_taken_back_do_not_enter_its_successor(playing):
    sent = lists.Typing(round=playing.view().round.id, phone="p", added=[playing.word("top")])
    playing.in_round(rounds.drop_round)
    playing.open()
    with refused("not-found"):
        playing.on_list(lists.send_typing, "Sam", sent)


def test_a_round_is_not_undone_under_its_players(playing):
    assert rounds.round_to_undo(playing.referee, HOST, playing.game) == 1
    playing.save("Sam", "rest")
    with refused("round-open"):
        rounds.undo_round(playing.referee, HOST, playing.game, 1)
    assert standing(playing) == ["rest"]
