"""Snap the table: any mix of tray and pages, in any order."""

from dataclasses import asdict

import pytest
from PIL import Image, ImageFilter

from boggle_vision import Lexicon
from boggle_vision.base import limits
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.pictures import Clues
from boggle_vision.referee.operations import games, lists, pages, players, rounds, seats

from ..scripted import page, table_of, tray
from ..support import BOARD, LISTS, POINTS, SAMPLES, TRAY, picture, refused, saved
from . import tabletop
from .night import Night
from .tabletop import EARLIER, TABLE

SECOND_SHEET = ["robe", "sort", "pest", "nest", "tore"]


def found(night):
    return [one for photo in night.view().round.table.photos for one in photo.pages]


def labels(night):
    return [one.label for one in found(night)]


def labelled(night, label):
    (one,) = (one for one in found(night) if one.label == label)
    return one


def list_of(night, name, seen_by=None):
    return next(one for one in night.view(name=seen_by).round.lists if one.seat == night.seat(name))


def words(night, name):
    return [word.text for word in list_of(night, name).words if word.is_played]


def missing(night):
    shown = night.view()
    return [seat.name for seat in shown.seats if seat.id in shown.round.table.missing]


def test_one_photo_scores_the_sample_round_and_a_second_tap_undoes_nothing(night):
    night.start(LISTS)
    night.snap_table(TABLE.read_bytes())
    assert night.totals() == POINTS
    assert sorted(labels(night)) == sorted(LISTS)
    assert night.view().round.results.warnings == []

    night.die(0, 0, "A")
    night.give(labelled(night, "Dev"), None)
    night.close(False)
    before = night.view()
    night.snap_table(TABLE.read_bytes())
    assert night.view() == before


def test_pages_that_come_before_the_tray_are_read_again_with_its_words(night):
    night.start()
    night.snap_table(table_of(page("Sam", earlier=EARLIER), page("Dev")))
    assert words(night, "Sam") == EARLIER + LISTS["Sam"] and not night.view().round.closed
    night.snap_table(table_of(tray()))
    assert words(night, "Sam") == LISTS["Sam"] and night.view().round.closed


def test_a_page_with_no_name_waits_for_the_host_through_a_restart_and_a_backup(night, tmp_path):
    night.start(["Sam", "Mara", "Dev"])
    night.save("Mara", "rest", hand_in=True)
    night.snap_table(table_of(tray(), page("Sam"), page(None, LISTS["Dev"])))
    with Night(tmp_path / "elsewhere") as restored:
        restored.restore(night.back_up())
        asked = labelled(restored, "Whose?")
        assert asked.awaits_owner and asked.candidates[0] == restored.seat("Dev")
        assert restored.photo(asked.photo) == night.photo(asked.photo)
        assert words(restored, "Dev") == [] and missing(restored) == []
        restored.give(asked, "Dev")
        assert restored.view().round.closed and words(restored, "Dev") == LISTS["Dev"]
        assert len(restored.photo_files()) == len(night.photo_files()) == 4
    night.host(games.delete_game, "g")
    assert night.photo_files() == []


def test_the_round_stays_open_while_a_page_awaits_its_owner(night):
    night.start(["Sam"])
    night.snap_table(table_of(tray(), page("Sam"), page("Olga", SECOND_SHEET)))
    asked = labelled(night, "Whose?")
    assert "Olga" in asked.note and not night.view().round.closed
    night.close()
    assert night.view(name="Sam").round.results.warnings == [
        "The scores leave out 1 page with no owner."
    ]
    night.give(asked, "Sam")
    assert night.view().round.results.warnings == [
        "Sam's list: The pages bear different names: Sam and Olga."
    ]
    night.give(asked, None)
    assert night.view().round.results.warnings == [] and words(night, "Sam") == LISTS["Sam"]


def test_a_wrong_owner_is_undone_with_every_correction_kept(night):
    night.start()
    night.snap_table(table_of(tray(), page("Sam"), page("Dev")))
    sams = labelled(night, "Sam")
    night.amend("Sam", list_of(night, "Sam").words[0].id, "nest")
    before = night.totals()
    night.give(sams, "Dev")
    assert missing(night) == ["Sam"] and night.totals()["Sam"] == 0
    assert list_of(night, "Dev").warnings == ["A page on Dev's list is headed “Sam”."]
    night.give(sams, None)
    for _ in range(2):
        night.give(sams, "Sam")
    assert night.totals() == before and words(night, "Sam") == ["nest", *LISTS["Sam"][1:]]


def test_a_page_taken_again_replaces_itself_and_a_second_sheet_is_added(night):
    night.start()
    unnamed = page(None, LISTS["Dev"])
    night.snap_table(table_of(tray(), page("Sam"), unnamed))
    night.give(labelled(night, "Whose?"), "Dev")
    night.amend("Dev", list_of(night, "Dev").words[2].id, "pen", struck=True)
    night.snap_table(table_of(unnamed, page("Sam", SECOND_SHEET), shift=20))
    assert sorted(labels(night)) == ["Dev", "Retaken", "Sam", "Sam"]
    assert words(night, "Dev") == [word for word in LISTS["Dev"] if word != "pen"]
    assert words(night, "Sam") == LISTS["Sam"] + SECOND_SHEET
    assert list_of(night, "Dev").notes == ["A page was retaken by the host."]

    night.snap_table(table_of(page("Sam", rows=(0, 4))))
    assert labels(night)[-1] == "Already in"
    assert words(night, "Sam") == LISTS["Sam"] + SECOND_SHEET


def test_players_on_one_sheet_get_a_page_each_however_often_it_is_snapped(night):
    night.start()
    night.board()
    joined = Image.new("RGB", (880, 1100))
    for at, name in enumerate(("Sam", "Dev")):
        joined.paste(tabletop.page(name).crop((60, 0, 500, 1100)), (440 * at, 0))
    night.snap_table(saved(joined))
    assert labels(night) == ["Sam", "Dev"] and night.view().round.closed
    night.snap_table(tabletop.table_of(joined))
    assert [words(night, name) for name in ("Sam", "Dev")] == [LISTS["Sam"], LISTS["Dev"]]
    copy = night.photo(list_of(night, "Dev").page_list[0].photo)
    again = next(NativeReader().read_pages(copy)).read(Clues(None, Lexicon.builtin(), ["Dev"]))
    assert [word.text for word in again.words] == ["dev", *LISTS["Dev"]]


def test_two_children_with_the_same_words_keep_a_page_each(night):
    night.start()
    for name in ("Sam", "Dev"):
        night.snap_table(table_of(page(name, SECOND_SHEET)))
    assert words(night, "Sam") == words(night, "Dev") == SECOND_SHEET


def test_a_list_of_a_players_own_is_never_doubled_or_overwritten(night):
    night.start()
    night.save("Sam", "quest", hand_in=True)
    night.add_page("Dev", table_of(page("Dev"), shift=9))
    night.snap_table(table_of(tray(), page("Sam"), page("Dev")))
    assert "Dev's list has the words" in labelled(night, "Already in").note
    assert [list_of(night, name).word_count for name in ("Sam", "Dev")] == [1, 6]
    asked = labelled(night, "Whose?")
    assert "list for Sam already" in asked.note and asked.candidates[0] == night.seat("Sam")
    night.give(asked, "Sam")
    night.close()
    assert words(night, "Sam") == ["quest", *LISTS["Sam"]]
    assert list_of(night, "Sam").notes == ["A page was added by the host."]


def test_writing_that_is_too_small_is_taken_again_for_that_page_alone(night):
    night.start()
    night.board()
    night.snap_table(tabletop.table_of(tabletop.page("Sam"), tabletop.too_far("Dev")))
    assert "Come closer" in labelled(night, "Too small").note
    with refused("too-small"):
        night.give(labelled(night, "Too small"), "Dev")
    assert missing(night) == ["Dev"] and words(night, "Sam") == LISTS["Sam"]
    night.snap_table(table_of(page("Dev")))
    assert sorted(labels(night)) == ["Dev", "Retaken", "Sam"] and night.view().round.closed


def test_no_player_sees_the_table_before_the_round_closes_or_once_it_reopens(night):
    night.start(["Sam", "Dev", "Mo"])
    night.snap_table(table_of(tray(), page("Sam"), page(None, SECOND_SHEET)))
    shown = night.view().round
    photos = [shown.photo, shown.table.photos[0].photo, *(one.photo for one in found(night))]

    def check_hidden():
        seen = asdict(night.view(name="Dev"))
        assert seen["round"]["rows"]
        assert not [secret for secret in (*photos, "quest", "robe") if secret in str(seen)]
        for photo in photos:
            assert night.photo(photo)
            with refused("not-found"):
                night.photo(photo, "Dev")

    check_hidden()
    night.close()
    assert all(night.photo(photo, "Dev") for photo in photos)
    night.close(False)
    check_hidden()


def test_only_a_tray_is_taken_until_pens_down(night):
    night.start()
    for action in ("start", "pause"):
        night.timer(action)
        with refused("timer-running"):
            night.snap_table(table_of(tray(), page("Sam")))
    assert night.view().round.board is None and night.photo_files() == []
    night.snap_table(TRAY.read_bytes())
    assert night.view().round.board == BOARD and night.view().round.table is None


def test_which_tray_stands_when_a_later_photo_shows_one(night):
    night.start()
    night.snap_table(table_of(tray(glare=[10])))
    assert any(die.doubtful for die in night.view().round.dice)
    night.snap_table(table_of(tray(turn=90)))
    assert not any(die.doubtful for die in night.view().round.dice)
    night.die(0, 0, "A")
    corrected = night.view().round.board
    night.snap_table(table_of(tray(turn=180)))
    assert night.view().round.board == corrected and night.view().round.table is None

    night.snap_table((SAMPLES / "tray-5x5.jpg").read_bytes())
    assert len(night.view().round.rows) == 5
    assert corrected in night.view().round.table.notes[0]
    assert len(night.photo_files()) == 8  # four photos, and the tray of each


def test_a_typed_board_stands_against_a_photo_that_nearly_agrees(night):
    night.start()
    night.board(typed := BOARD.replace("B", "D"))
    night.snap_table(table_of(tray()))
    assert night.view().round.board == typed
    assert "reads differently in 1 place" in night.view().round.table.notes[0]


def test_a_tray_that_cannot_be_read_is_explained_until_there_is_a_board(night):
    night.start()
    night.snap_table(
        tabletop.table_of(
            tabletop.tray().filter(ImageFilter.GaussianBlur(18)), tabletop.page("Sam")
        )
    )
    assert len(night.view().round.table.notes) == 1 and night.view().round.board is None
    night.board()
    assert night.view().round.table.notes == []


def test_a_photo_of_nothing_is_refused_and_not_kept(night):
    night.start()
    with refused("empty-table"):
        night.snap_table(saved(picture(TABLE).crop((0, 0, 3200, 110)).resize((1600, 1200))))
    with refused("not-a-picture"):
        night.snap_table(b"no photo")
    assert night.photo_files() == []


@pytest.mark.parametrize("limit", ["TABLE_PHOTOS", "TABLE_PAGES"])
def test_a_photo_past_a_limit_changes_nothing(night, monkeypatch, limit):
    monkeypatch.setattr(limits, limit, 1)
    night.start()
    night.snap_table(table_of(page("Sam")))
    before = night.view(), night.photo_files()
    with refused("too-large"):
        night.snap_table(table_of(page("Dev")))
    assert (night.view(), night.photo_files()) == before


def test_seats_may_change_around_the_pages(night):
    night.start(["Sam", "Dev", "Mo"])
    night.host(seats.claim_seat, "g", night.seat("Sam"))
    night.snap_table(table_of(page("Sam"), page(None, SECOND_SHEET)))
    night.host(seats.claim_seat, "g", night.seat("Dev"))
    assert (words(night, "Sam"), words(night, "Dev")) == (LISTS["Sam"], [])

    night.host(players.remove_seat, "g", night.seat("Mo"))
    assert labelled(night, "Whose?").candidates == [night.seat("Dev"), night.seat("Sam")]
    night.on_list(pages.remove_page, "Sam", labelled(night, "Sam").photo, by_host=True)
    with refused("round-used"):
        night.in_round(rounds.drop_round)
    night.give(labelled(night, "Not a list"), "Sam")
    assert words(night, "Sam") == LISTS["Sam"]


def test_the_weightiest_question_comes_first_and_one_that_moves_no_score_never(night):
    night.start(["Sam", "Mo", "Jo"])
    night.save("Mo", "stop tern portents prose", hand_in=True)
    night.save("Jo", "tern", hand_in=True)
    night.snap_table(
        table_of(tray(), page("Sam", ["rest", "~stop", "~tern", "~portents", "~prose"]))
    )
    asked = night.view().round.results.questions
    shared = [(one.shared_as, one.at_stake) for one in asked if one.also_on]
    assert shared == [("portents", 11), ("prose", 2), ("stop", 1)]


def rule_on_earlier(night, name, count, **who):
    night.on_list(lists.rule_on_block, name, lists.BlockRuling(count=count), **who)


def test_an_earlier_rounds_block_is_restored_and_left_out_again(night):
    night.start()
    night.board()
    night.add_page("Sam", table_of(page("Sam", earlier=EARLIER)))
    night.save("Sam", "", hand_in=True)
    (block,) = list_of(night, "Sam", "Sam").blocks
    assert (len(block.words), block.counts, block.may_change) == (len(EARLIER), False, True)
    assert list_of(night, "Sam").blocks == []
    with refused("not-allowed"):
        rule_on_earlier(night, "Sam", True, by_host=True)
    rule_on_earlier(night, "Sam", True)
    night.close()
    assert words(night, "Sam") == EARLIER + LISTS["Sam"]
    assert "were restored" in list_of(night, "Sam", "Dev").notes[0]
    with refused("list-locked"):
        rule_on_earlier(night, "Sam", False)
    rule_on_earlier(night, "Sam", False, by_host=True)
    verdicts = night.view().round.results.players[0].words
    assert [one.word for one in verdicts if one.verdict == "left-out"] == EARLIER


def test_each_unclear_block_is_one_question_and_its_answer_outlasts_another_photo(night):
    night.start()
    night.board()
    sheet = page(
        "Sam", ["rest", "Bonus?", "robe|rope", "tops", "Later?", "toe", "Missed!", "sport"]
    )
    night.snap_table(table_of(sheet))
    night.close()
    results = night.view().round.results
    assert [one.heading for one in results.blocks] == ["Bonus", "Later"] and not results.questions
    bonus, later, missed = list_of(night, "Sam").blocks
    assert missed.sure and not missed.counts and night.totals()["Sam"] == 4
    for block, count in (bonus, True), (later, False):
        ruling = lists.BlockRuling(count=count, word=block.words[0])
        night.on_list(lists.rule_on_block, "Sam", ruling, by_host=True)
    night.snap_table(table_of(sheet, shift=5))
    results = night.view().round.results
    assert not results.blocks and night.totals()["Sam"] == 3
    assert results.players[0].words[-1].reason == "It stands under “Missed”."


def test_a_list_of_one_photo_at_a_time_warns_of_another_name_and_of_small_writing(night):
    night.start()
    night.add_page("Dev", table_of(page("Dev", too_small=True)))
    assert "Come closer" in list_of(night, "Dev", "Dev").page_list[0].warning
    night.add_page("Dev", table_of(page("Sam")))
    (only,) = list_of(night, "Dev", "Dev").page_list
    assert only.warning == "A page on Dev's list is headed “Sam”."
