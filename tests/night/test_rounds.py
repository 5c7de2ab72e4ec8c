import pytest

from boggle_vision.referee.night import boards, family, games, history, lists, paper, rounds
from boggle_vision.referee.night.views import Viewer, game_view, may_see_photo

from ..support import BOARD, LISTS, SAMPLES, TRAY, refused
from .play import play, ref, start, totals, view

PAGE = (SAMPLES / "paper" / "Sam.jpg").read_bytes()


def words_of(table, at=0):
    return [(word.text, word.change) for word in view(table).round.lists[at].words]


def test_a_round_closes_when_the_lists_and_the_board_are_in(table):
    start(table)
    for name in ("Sam", "Dev"):
        lists.save_typed(table, ref(table, name), "rest", 0, hand_in=True)
    assert view(table).round.results is None
    with refused("no-board"):
        rounds.set_closed(table, "g", 1, True)
    boards.snap_tray(table, "g", 1, TRAY.read_bytes())
    assert view(table).round.results.players[0].words[0].verdict == "shared"


def test_pausing_keeps_the_time_left(table):
    start(table)
    for action in ("start", "start", "pause", "pause", "start"):
        rounds.work_timer(table, "g", 1, action)
        table.clock.now += 10
    assert view(table).round.timer.deadline - table.clock.now == 150


@pytest.mark.parametrize(("seconds", "points"), [(182, 2), (200, 1)])
def test_after_time_only_the_word_in_hand_counts(table, seconds, points):
    start(table, ["Sam"])
    boards.type_board(table, "g", 1, BOARD)
    rounds.work_timer(table, "g", 1, "start")
    lists.save_typed(table, ref(table, "Sam"), "top", 1, hand_in=False)
    table.clock.now += seconds
    for _ in range(2):  # the second is a retry
        lists.save_typed(table, ref(table, "Sam"), "top pen portents", 2, hand_in=False)
    assert totals(table) == {"Sam": points} and words_of(table)[2] == ("portents", "late")
    with refused("list-locked"):
        lists.save_typed(table, ref(table, "Sam"), "top pen quest", 3, hand_in=False)
    lists.amend_word(table, ref(table, "Sam", by_host=True), "t-2", "portents", struck=False)
    assert totals(table) == {"Sam": points + 11}


def test_a_stale_save_is_ignored(table):
    start(table)
    for text, version in (("top pen", 2), ("top", 1)):
        lists.save_typed(table, ref(table, "Sam", by_host=True), text, version, hand_in=False)
    assert len(words_of(table)) == 2


def test_paper_waits_for_the_timer_and_shows_nothing_until_handed_in(table):
    start(table)
    sam = ref(table, "Sam")
    rounds.work_timer(table, "g", 1, "start")
    with refused("timer-running"):
        paper.add_pages(table, sam, PAGE)
    table.clock.now += 181
    for _ in range(2):
        paper.add_pages(table, sam, PAGE)
    boards.type_board(table, "g", 1, BOARD)

    def own():
        return game_view(table, table.game("g"), Viewer(seat_id=sam.seat_id)).round.lists[0]

    (photo,) = own().pages
    assert (
        own().words == []
        and table.game("g").rounds[0].lists[sam.seat_id].pages[0].read_for == BOARD
    )
    assert not may_see_photo(table.game("g"), Viewer(is_host=True), photo)
    lists.save_typed(table, sam, "", 0, hand_in=True)
    assert [word.text for word in own().words if not word.struck] == LISTS["Sam"]
    lists.amend_word(table, sam, own().words[0].id, "nest", struck=False)
    for _ in range(2):
        lists.amend_word(table, sam, "a-1", "pen", struck=False)
    lists.finish_checking(table, sam)
    lists.save_typed(table, ref(table, "Dev"), "bent", 0, hand_in=True)

    shown = view(table).round
    assert (shown.lists[0].words[0].was, words_of(table)[0], words_of(table)[7:]) == (
        "rest",
        ("nest", "changed"),
        [("pen", "added")],
    )
    assert [question.also_on for question in shown.results.questions] == [("Dev",)]
    lists.amend_word(table, ref(table, "Sam", by_host=True), own().words[3].id, "bent", struck=True)
    assert view(table).round.results.questions == [] and totals(table)["Dev"] == 1


def test_editing_a_past_round_moves_the_winner(table):
    start(table, target=10)
    play(table, {"Sam": "top", "Dev": "pen"})
    play(table, {"Sam": "portents", "Dev": "ore"}, 2)
    assert [seat.won for seat in view(table).seats] == [True, False]
    with refused("game-over"):
        rounds.open_round(table, "g", 3)
    rounds.enter_points(table, "g", 1, {ref(table, "Dev").seat_id: "1+2+11"})
    assert [seat.won for seat in view(table).seats] == [False, True]
    assert [row.counts for row in view(table).pad] == [True, False]


def test_a_reopened_round_stays_open_through_retries_and_corrections(table):
    start(table)
    play(table, {"Sam": "top", "Dev": "pen"})
    rounds.set_closed(table, "g", 1, False)
    play(table, {"Sam": "top"})
    boards.set_face(table, "g", 1, (0, 0), "A")
    assert not view(table).round.closed


def test_a_deciding_round_a_late_player_and_a_rematch(table):
    start(table, rounds=1)
    play(table, {"Sam": "top", "Dev": "pen"})
    assert [seat.won for seat in view(table).seats] == [True, True]
    games.seat_player(table, "g", "Mo")
    play(table, {"Sam": "quest", "Dev": "pen", "Mo": ""}, 2)
    assert totals(table) == {"Sam": 3, "Dev": 2, "Mo": 0} and view(table).pad[0].points[2] is None
    assert games.rematch(table, "g") == games.rematch(table, "g")
    assert totals(table, view(table).rematch) == dict.fromkeys(["Sam", "Dev", "Mo"], 0)


def test_a_remembered_vote_holds_in_later_games_until_undone(table):
    for game in "ghi":
        start(table, ["Sam"], game)
    play(table, {"Sam": "ertn"})
    rounds.vote(table, "g", 1, "ERTN", True, remember=True)
    play(table, {"Sam": "ertn"}, game="h")
    rounds.vote(table, "g", 1, "ertn", None, remember=False)
    play(table, {"Sam": "ertn"}, game="i")
    assert [totals(table, game)["Sam"] for game in "ghi"] == [0, 1, 0]


def test_a_later_dictionary_judges_only_later_words(table):
    start(table, ["Sam"])
    play(table, {"Sam": "quest ertn"})
    family.set_dictionary(table, b"ertn\ntneb\n")
    assert totals(table) == {"Sam": 2}
    lists.amend_word(table, ref(table, "Sam", by_host=True), "a-1", "tneb", struck=False)
    assert totals(table) == {"Sam": 3}


def test_renaming_merging_and_records(table):
    start(table, rounds=1)
    play(table, {"Sam": "portents", "Dev": "pen"})
    start(table, ["Sammy", "Dev"], "h", rounds=1)
    play(table, {"Sammy": "quest", "Dev": "pen"}, game="h")
    with refused("played-together"):
        family.rename_player(table, "Sam", "dev")
    family.rename_player(table, "sammy", "Sam")
    sam, dev = history.history(table).players
    assert (sam.name, sam.games, sam.wins, sam.best_game, sam.longest_word) == (
        "Sam",
        2,
        2,
        11,
        "portents",
    )
    assert dev.partners == {"Sam": 2}
    with table.database.reading() as stored:
        assert [player.name for player in stored.family().players] == ["Sam", "Dev"]
