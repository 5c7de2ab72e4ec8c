"""Slips at the table: a poor retake, the wrong photo, the wrong owner, the wrong die."""

from boggle_vision.referee.access import Caller
from boggle_vision.referee.operations import seats, table

from ..scripted import page, table_of, tray
from ..support import BOARD, LISTS, POINTS, SAMPLES, refused
from . import tabletop
from .tabletop import EARLIER, TABLE, cut_short
from .test_table import found, labelled, labels, list_of, rule_on_earlier, words

RUNS_OFF = "The writing on {} runs off the photo, so words may be missing. Take it again, whole."
SIX = ["robe", "sort", "pest", "nest", "tore", "rent"]
NEARLY_SIX = [*SIX[:5], "bent"]
BIG_TRAY = SAMPLES / "tray-5x5.jpg"


def test_a_page_that_runs_off_the_photo_is_warned_of_until_it_is_taken_whole(night):
    night.start(["Sam"])
    night.snap_table(cut_short("Sam", 5))
    night.board()  # which reads the kept copy again
    assert list_of(night, "Sam").gap.notices == (RUNS_OFF.format("Sam's list"),)
    night.snap_table(tabletop.table_of(tabletop.page("Sam")))
    assert words(night, "Sam") == LISTS["Sam"] and list_of(night, "Sam").gap is None
    night.snap_table(cut_short("Sam", len(LISTS["Sam"]), shift=20))
    assert labels(night) == ["Retaken", "Sam", "Already in"]


def test_a_players_own_photo_that_cuts_the_page_is_warned_of(night):
    night.start()
    night.add_page("Sam", cut_short("Sam", 5))
    assert list_of(night, "Sam", "Sam").page_list[0].warning == RUNS_OFF.format("this page")


def test_a_retake_with_fewer_words_loses_none(night):
    night.start()
    night.snap_table(table_of(page("Sam", SIX)))
    night.snap_table(table_of(page("Sam", SIX[:5])))
    assert words(night, "Sam") == SIX and labels(night) == ["Sam", "Already in"]
    for one in found(night):
        night.give(one, "Sam")
        assert words(night, "Sam") == SIX


def test_a_nameless_page_like_anothers_is_asked_about_and_a_wrong_answer_undone(night):
    night.start(["Mara", "Dev"])
    night.snap_table(table_of(tray(), page("Mara", SIX)))
    night.snap_table(table_of(page(None, NEARLY_SIX)))
    asked = labelled(night, "Whose?")
    assert words(night, "Mara") == SIX and asked.candidates[0] == night.seat("Dev")
    night.save("Dev", "top")
    night.snap_table(table_of(tray(turn=90)))
    assert "much like Mara's" in labelled(night, "Whose?").note
    night.close()
    night.give(asked, "Mara")
    assert list_of(night, "Mara").words[-1].readings == ("rent", "bent")
    night.give(asked, "Dev")
    assert (words(night, "Mara"), words(night, "Dev")) == (SIX, ["top", *NEARLY_SIX])
    assert list_of(night, "Mara").notes == []


def test_a_photo_from_another_round_or_of_another_tray_changes_nothing(night):
    night.start()
    first, pages_alone = table_of(tray(), page("Sam")), table_of(page("Dev"))
    assert night.snap_table(first).note is night.snap_table(pages_alone).note is None
    assert night.snap_table(first).note == "That photo is already in."
    night.open(2)
    before = night.view(1), night.view(2), night.photo_files()
    for photo in (first, pages_alone, table_of(tray(turn=90))):
        with refused("other-round") as caught:
            night.snap_table(photo, 2)
        assert "round 1's" in caught.value.cause
    with refused("other-tray"):
        night.snap_table(BIG_TRAY.read_bytes())
    assert (night.view(1), night.view(2), night.photo_files()) == before

    night.board(number=2)  # the table means to play it again
    night.snap_table(table_of(tray(turn=90), page("Sam"), shift=20), 2)
    assert words(night, "Sam") == LISTS["Sam"]


def test_a_photo_is_removed_with_its_pages_and_what_they_replaced_comes_back(night):
    night.start()
    night.snap_table(table_of(tray(), page("Sam", SIX[:5])))
    night.snap_table(table_of(page("Sam", SIX), page("Dev")))
    first, second = night.view().round.table.photos
    for _ in range(2):
        night.in_round(table.remove_table_photo, second.photo)
    assert (words(night, "Sam"), words(night, "Dev")) == (SIX[:5], [])
    night.in_round(table.remove_table_photo, first.photo)
    shown = night.view().round
    assert not (shown.closed or shown.board or shown.table or night.photo_files())


def test_the_note_of_a_replaced_tray_goes_when_the_board_changes_again(night):
    night.start()
    night.board()
    night.snap_table(BIG_TRAY.read_bytes())
    assert BOARD in night.view().round.table.notes[0]
    night.board()
    assert night.view().round.table is None


def test_a_ruling_on_earlier_words_and_the_notes_go_back_with_the_page(night):
    night.start()
    night.snap_table(table_of(tray(), page("Sam", earlier=EARLIER), page("Dev", earlier=EARLIER)))
    sams = labelled(night, "Sam")
    rule_on_earlier(night, "Sam", True, by_host=True)
    before = night.view().round.lists
    night.give(sams, "Dev")
    assert len(list_of(night, "Dev").blocks[0].words) == 2 * len(EARLIER)
    night.give(sams, "Sam")
    assert night.view().round.lists == before
    assert (words(night, "Sam"), words(night, "Dev")) == (EARLIER + LISTS["Sam"], LISTS["Dev"])


def test_a_player_hands_in_a_list_that_the_host_has_added_a_page_to(night, monkeypatch):
    night.start(["Sam"])
    sam = Caller(game_id="g", seat_id=night.seat("Sam"), by_name="phone")
    monkeypatch.setattr(night, "player", lambda _: sam)
    night.send("Sam", night.word("quest"))
    night.snap_table(table_of(tray(), page("Sam", SIX)))
    night.give(labelled(night, "Whose?"), "Sam")
    own = list_of(night, "Sam", "Sam")
    assert own.may_hand_in and not own.visible and not list_of(night, "Sam").may_hand_in
    night.send("Sam", hand_in=True)
    assert night.view().round.closed and words(night, "Sam") == ["quest", *SIX]


def test_a_die_set_by_a_slip_is_hinted_at_until_the_hint_is_answered(night):
    night.start(LISTS)
    night.snap_table(TABLE.read_bytes())
    for _ in range(2):
        night.die(2, 2, "D")
    (hint,) = night.view().round.results.hints
    assert (hint.cell, hint.read_as, hint.face) == ((2, 2), "D", "O")
    night.die(2, 2, "D", answers_hint=True)
    assert night.view().round.results.hints == []
    night.die(2, 2, "O", answers_hint=True)
    assert night.totals() == POINTS


def test_the_tables_copy_counts_once_the_players_own_has_gone(night):
    night.start()
    night.add_page("Dev", table_of(page("Dev"), shift=9))
    night.snap_table(table_of(page("Dev")))
    assert labels(night) == ["Already in"]
    seats.leave_seat(night.referee, night.player("Dev"), "g", night.seat("Dev"))
    assert labels(night) == ["Dev"] and words(night, "Dev") == LISTS["Dev"]


def test_a_page_that_is_too_small_is_not_said_to_be_missing(night):
    night.start()
    night.snap_table(table_of(page("Sam"), page("Dev", too_small=True)))
    assert night.view().round.table.unread == [night.seat("Dev")]
