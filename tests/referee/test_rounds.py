import io
from dataclasses import replace

import pytest

from boggle_vision.referee.operations import (
    family,
    games,
    lists,
    pages,
    photos,
    players,
    rounds,
    seats,
)
from boggle_vision.referee.round.typed import RemovedWord

from .. import scripted
from ..support import BOARD, LISTS, TRAY, refused

PAGE = scripted.table_of(scripted.page("Sam", [*LISTS["Sam"][:3], "~bent", *LISTS["Sam"][3:]]))


def words_of(night, at=0):
    return [(word.text, word.change) for word in night.view().round.lists[at].words]


def test_a_round_closes_when_the_lists_and_the_board_are_in(night):
    night.start()
    for name in ("Sam", "Dev"):
        night.save(name, "rest", hand_in=True)
    assert night.view().round.results is None
    with refused("no-board"):
        night.close()
    night.snap(TRAY.read_bytes())
    assert night.view().round.results.players[0].words[0].verdict == "shared"


def test_pausing_keeps_the_time_left(night):
    night.start()
    for action in ("start", "start", "pause", "pause", "start"):
        night.timer(action)
        night.now += 10
    assert night.view().round.timer.deadline - night.now == 150


def test_a_reset_timer_starts_from_the_top(night):
    night.start()
    night.timer("start")
    night.now += 100
    night.timer("reset")
    assert night.view().round.timer is None
    night.timer("start")
    assert night.view().round.timer.deadline == night.now + 180


@pytest.mark.parametrize(("seconds", "points"), [(182, 2), (195, 2), (196, 1)])
def test_after_time_only_the_word_in_hand_counts(night, seconds, points):
    night.start(["Sam"])
    night.board()
    night.timer("start")
    night.save("Sam", "top")
    shown = night.view(name="Sam").round.lists[0]
    assert (shown.pens_down_at - night.now, shown.locks_at - night.now) == (180, 195)
    night.now += seconds
    late = night.word("portents")
    for _ in range(2):  # the second is a retry
        in_hand = replace(late, id="inhand", text="pen", begun=shown.pens_down_at - 1)
        night.send("Sam", in_hand, late, pens_down=shown.pens_down_at)
    assert night.totals() == {"Sam": points} and words_of(night)[2] == ("portents", "late")
    night.amend("Sam", late.id, "portents")
    assert night.totals() == {"Sam": points}
    night.amend("Sam", late.id, "portents", struck=False)
    assert night.totals() == {"Sam": points + 11}


def test_paper_waits_for_the_timer_and_shows_nothing_until_handed_in(night):
    night.start()
    night.timer("start")
    with refused("timer-running"):
        night.add_page("Sam", PAGE)
    night.now += 181
    for _ in range(2):
        night.add_page("Sam", PAGE)
    night.board()

    def own():
        return night.view(name="Sam").round.lists[0]

    (photo,) = (one.photo for one in own().page_list)
    assert own().words == [] and night.photo(photo, "Sam")
    with night.referee.store.reading() as stored:
        assert stored.round("g", 1).evidence.pages[0].read_for == BOARD
    with refused("not-found"):
        night.photo(photo)
    night.save("Sam", "", hand_in=True)
    assert [word.text for word in own().words if not word.struck] == LISTS["Sam"]
    night.amend("Sam", own().words[0].id, "nest", by_host=False)
    for _ in range(2):
        night.amend("Sam", "a-1", "pen", by_host=False)
    night.on_list(lists.finish_checking, "Sam")
    night.save("Dev", "bent", hand_in=True)

    shown = night.view().round
    assert (shown.lists[0].words[0].was, words_of(night)[0]) == ("rest", ("nest", "changed"))
    assert [(word.text, word.origin) for word in shown.lists[0].words[6:]] == [
        ("prose", "paper"),
        ("pen", "added"),
    ]
    assert [question.also_on for question in shown.results.questions] == [("Dev",)]
    night.amend("Sam", own().words[3].id, "bent", struck=True)
    assert night.view().round.results.questions == [] and night.totals()["Dev"] == 1


def test_editing_a_past_round_moves_the_winner(night):
    night.start(target=10)
    night.play({"Sam": "top", "Dev": "pen"})
    night.play({"Sam": "portents", "Dev": "ore"}, 2)
    assert night.winners() == ["Sam"] and night.view().next_round is None
    with refused("game-over"):
        night.open(3)
    night.points(1, Dev="1+2+11")
    assert night.winners() == ["Dev"]
    assert [row.counts for row in night.view().pad] == [True, False]
    assert [player.won for player in night.history().games[0].players] == [False, True]


def test_a_reopened_round_stays_open_through_retries_and_corrections(night):
    night.start()
    night.play({"Sam": "top", "Dev": "pen"})
    night.close(False)
    night.play({"Sam": "top"})
    night.die(0, 0, "A")
    assert not night.view().round.closed


def test_a_corrected_die_offers_what_had_been_read(night):
    night.start()
    night.snap(TRAY.read_bytes())
    for face in "AB":
        night.die(0, 0, face)
    assert night.view().round.dice[0].runners_up[0][0] == "N"
    night.snap(TRAY.read_bytes())  # a retry
    assert night.view().round.rows[0][0] == "B"


def test_a_deciding_round_a_late_player_and_a_rematch(night):
    night.start(rounds=1)
    night.play({"Sam": "top", "Dev": "pen"})
    assert night.winners() == ["Sam", "Dev"]
    night.host(seats.take_seat, "g", seats.Joining(name="Mo"))
    night.play({"Sam": "quest", "Dev": "pen", "Mo": ""}, 2)
    assert night.totals() == {"Sam": 3, "Dev": 2, "Mo": 0} and night.view().pad[0].points[2] is None
    assert night.host(games.start_rematch, "g") == night.host(games.start_rematch, "g")
    night.game = night.view().rematch
    assert night.totals() == dict.fromkeys(["Sam", "Dev", "Mo"], 0)


def test_a_remembered_vote_holds_in_later_games_until_undone(night):
    def points_in(game):
        night.start(["Sam"], game)
        night.play({"Sam": "ertn"})
        return night.totals()["Sam"]

    assert points_in("g") == 0
    night.vote("ERTN", True, remember=True)
    assert points_in("h") == 1
    night.game = "g"
    night.vote("ertn", None)
    assert [points_in(game) for game in "ghi"] == [0, 1, 0]


def test_renaming_merging_and_records(night):
    night.start(rounds=1)
    night.play({"Sam": "portents", "Dev": "pen"})
    night.start(["Sammy", "Dev"], "h", rounds=1)
    night.play({"Sammy": "quest", "Dev": "pen"})
    with refused("played-together"):
        night.host(family.rename_player, family.Renaming(old="Sam", new="dev"))
    night.host(family.rename_player, family.Renaming(old="sammy", new="Sam"))
    sam, dev = night.history().players
    assert (sam.name, sam.games, sam.wins, sam.best_game) == ("Sam", 2, 2, 11)
    assert sam.longest_word == "portents" and dev.partners == {"Sam": 2}
    assert [player.name for player in night.family().players] == ["Sam", "Dev"]


def test_no_round_starts_while_another_is_open(night):
    night.start()
    with refused("round-open"):
        night.open(2)
    assert len(night.view().pad) == 1 and night.view().next_round is None


def test_only_an_unused_last_round_is_taken_back(night):
    night.start()
    night.points(1, Sam=1, Dev=2)
    night.open(2)
    night.snap(TRAY.read_bytes(), 2)
    night.send("Sam", top := night.word("top"), number=2)
    for number in (1, 2):
        assert not night.view(number).round.may_take_back
        with refused("round-used"):
            night.in_round(rounds.drop_round, number=number)
    night.send("Sam", RemovedWord(id=top.id, at=night.now), number=2)
    assert night.view().round.may_take_back
    for _ in range(2):
        night.in_round(rounds.drop_round, number=2)
    assert len(night.view().pad) == 1 and not night.history().games[0].live
    assert night.photo_files() == []
    night.open(2)
    assert night.view().round.board is None


def test_only_a_player_who_has_not_played_is_removed(night):
    night.start(["Sam", "Dev", "Mo"])
    night.points(1, Sam=1)
    night.save("Dev", "top")
    for name in ("Sam", "Dev"):
        with refused("has-played"):
            night.host(players.remove_seat, "g", night.seat(name))
    mo = night.seat("Mo")
    for _ in range(2):
        night.host(players.remove_seat, "g", mo)
    assert list(night.totals()) == ["Sam", "Dev"]
    with night.referee.store.reading() as stored:
        assert mo not in stored.links.of("g")


def test_a_removed_page_takes_its_words_and_its_photo(night):
    night.start()
    night.save("Sam", "pen")
    night.add_page("Sam", PAGE)
    (photo,) = (one.photo for one in night.view(name="Sam").round.lists[0].page_list)
    for _ in range(2):
        night.on_list(pages.remove_page, "Sam", photo)
    shown = night.view(name="Sam").round.lists[0]
    assert (shown.page_list, shown.word_count, night.photo_files()) == ([], 1, [])


def test_a_removed_snapshot_keeps_its_file_only_while_it_is_also_the_tray(night):
    night.start()
    night.snap(TRAY.read_bytes())
    for data in (TRAY.read_bytes(), PAGE):
        night.host(photos.add_snapshot, "g", io.BytesIO(data))
    tray, page = night.view().snapshots
    for photo in (tray, page, page):
        night.host(photos.remove_snapshot, "g", photo)
    assert night.view().snapshots == [] and len(night.photo_files()) == 1
    assert night.photo(tray)[:2] == b"\xff\xd8"


def test_the_referee_holds_the_permissions_itself(night):
    night.start()
    sam = night.player("Sam")
    with refused("not-allowed"):
        rounds.set_closed(night.referee, sam, "g", 1, rounds.Closing(closed=True))
    with refused("not-allowed"):
        lists.finish_checking(night.referee, sam, "g", 1, seat_id=night.seat("Dev"))
    with refused("not-allowed"):
        games.show_game(night.referee, sam, "another")
