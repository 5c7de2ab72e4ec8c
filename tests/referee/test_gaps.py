"""What a photo cannot show is not settled, and what is merely printed is no list."""

import csv
import io
from dataclasses import asdict

import pytest

import boggle_vision as bv
from boggle_vision.referee.operations import history, lists, table

from ..scripted import page, table_of, tray
from ..support import BOARD, refused
from .night import Night
from .test_sorter import PLAYED, WORDS, of, snap, word_called
from .test_table import labelled, labels, list_of, words

SAM = WORDS["Sam"]
CUT = [*SAM[:4], "port-", *SAM[5:]]  # of PORTENTS
SMEARS = ["rent|rest", "ab|at", "torn|tern", "zest|guest", "xx|ax", "pose|nose", "bet|net"]
LEAFLET = ["fresh", "pizza", "delivered", "to", "your", "door", "rest"]
TRUE_POINTS = bv.score(BOARD, {"Sam": SAM, "Dev": PLAYED["Dev"]}).points


def say_complete(night, name, missing="", complete=True, by_host=True, number=1):
    said = lists.Completion(complete=complete, missing=missing)
    night.on_list(lists.call_complete, name, said, by_host=by_host, number=number)


def asked(night):
    shown = night.view().round
    listed = {one.seat: one.words for one in shown.lists}
    return [listed[one.seat][one.entry].text for one in shown.results.questions]


def play(night, sams, **goal):
    night.start(**goal or {"rounds": 1})
    return snap(night, table_of(tray(), sams, of("Dev")))


@pytest.mark.parametrize(
    ("flaw", "notice"),
    [
        ({"cover": (3, 5)}, "Something covers Sam's list"),
        ({"rows": (0, 7)}, "The writing on Sam's list runs off the photo"),
        ({"blur": (0, 12)}, "The photo of Sam's list is blurred"),
        ({"too_small": True}, "The writing on Sam's list is too small"),
    ],
)
def test_nobody_wins_until_a_photo_shows_the_whole_list(night, flaw, notice):
    play(night, of("Sam", **flaw))
    night.close()
    shown, sams = night.view(), list_of(night, "Sam", "Dev")
    assert [one.complete for one in shown.round.lists] == [False, True]
    assert sams.gap.notices[0].startswith(notice) and night.photo(sams.gap.photo, "Dev")
    assert (shown.over, shown.held_by, shown.next_round, night.winners()) == (False, (1,), None, [])
    assert not night.history().games[0].over and not night.history().players[0].wins
    with refused("round-provisional"):
        night.open(2)
    retake = snap(night, table_of(of("Sam"), shift=20))
    assert (night.totals(), night.winners(), asked(night)) == (TRUE_POINTS, ["Sam"], [])
    night.in_round(table.remove_table_photo, retake)
    assert night.winners() == []


def test_the_missing_words_are_typed_once_and_the_answer_can_be_undone(night, tmp_path):
    play(night, of("Sam", cover=(3, 5)))
    for _ in range(2):
        say_complete(night, "Sam", "Quest, portents rest")
    assert sorted(words(night, "Sam")) == sorted(SAM) and night.totals() == TRUE_POINTS
    assert "Taken as complete" in list_of(night, "Sam", "Dev").notes[0]
    with Night(tmp_path / "restored") as restored:
        restored.restore(night.back_up())
        assert restored.winners() == ["Sam"]
        say_complete(restored, "Sam", complete=False)
        assert restored.winners() == [] and restored.totals() == TRUE_POINTS


def test_the_answer_covers_another_photo_of_that_sheet_but_not_another_sheet(night):
    play(night, of("Sam", cover=(3, 5)))
    say_complete(night, "Sam")
    night.snap_table(table_of(of("Sam", cover=(4, 6)), shift=20))
    assert list_of(night, "Sam").complete
    night.snap_table(table_of(page("Sam", ["ten", "pest", "tore", "pore"], cover=(1, 2))))
    assert not list_of(night, "Sam").complete


def test_a_game_goes_on_past_a_provisional_round_but_is_not_won(night):
    play(night, of("Sam", cover=(3, 5)), rounds=2)
    assert night.view().pad[0].provisional and night.view().next_round == 2
    night.points(2, Sam=30, Dev=0)
    out = io.BytesIO()
    night.host(history.export_game, night.game, out)
    rows = list(csv.DictReader(io.StringIO(out.getvalue().decode("utf-8-sig"))))
    assert {row["winner"] for row in rows} == {""} and "may be missing" in rows[0]["reason"]
    night.points(1, Sam=12)  # in place of the list
    assert night.winners() == ["Sam"]


def test_only_its_player_sees_or_answers_for_a_hidden_list(night):
    night.start()
    night.board()
    night.add_page("Sam", table_of(of("Sam", cover=(3, 5))))
    night.send("Sam", hand_in=True)
    own, hosts = list_of(night, "Sam", "Sam").gap, list_of(night, "Sam").gap
    assert own.places and own.may_answer and not (hosts.places or hosts.may_answer)
    assert not [name for name in (None, "Dev") if own.photo in str(asdict(night.view(name=name)))]
    assert list_of(night, "Sam", "Dev").gap is None
    with refused("not-allowed"):
        say_complete(night, "Sam")
    say_complete(night, "Sam", "quest", by_host=False)
    assert list_of(night, "Sam").complete and "quest" not in str(asdict(night.view()))
    night.close()
    with refused("list-locked"):
        say_complete(night, "Sam", "portents", by_host=False)


def test_no_word_is_added_this_way_to_a_list_that_shows_whole(night):
    play(night, of("Sam"))
    with refused("list-complete"):
        say_complete(night, "Sam", "ten")


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize(
    ("flaws", "is_whole"),
    [
        ([{"cover": (1, 3)}, {"cover": (6, 8)}], True),
        ([{"rows": (0, 7)}, {"rows": (3, 12)}], True),
        ([{"rows": (0, 8)}, {"cover": (1, 3)}], True),
        ([{"blur": (0, 4)}, {"cover": (6, 9)}], True),
        ([{"rows": (0, 5)}, {"rows": (2, 9)}, {"rows": (6, 12)}], True),
        ([{"cover": (1, 4)}, {"cover": (3, 6)}], False),
        ([{"rows": (0, 7)}, {"rows": (3, 9)}], False),
        ([{"rows": (0, 6)}, {"cover": (7, 9)}], False),
    ],
)
def test_pages_make_a_whole_list_only_if_each_place_shows_on_one(flaws, is_whole, order):
    photos = [table_of(of("Sam", **one), shift=20 * at) for at, one in enumerate(flaws)][::order]
    found = bv.read_table(photos, ["Sam"], board=BOARD)
    (sam,) = bv.score(found).players
    assert sam.complete == is_whole == ([word.word for word in sam.words] == SAM)
    assert all(word.sure for word in sam.words)
    assert is_whole != any("may be missing" in warning for warning in found.warnings)
    assert not is_whole or not any(
        one.cut_off or one.unseen for one in found.pages if not one.ignored
    )


@pytest.mark.parametrize("fragment", ["port-", "pout|part-", "p-"])
@pytest.mark.parametrize("second", [{}, {"cover": (8, 9)}])
def test_a_word_that_is_cut_short_gives_way_to_the_whole_one(night, fragment, second):
    play(night, page("Sam", [*SAM[:4], fragment, *SAM[5:]], cover=(4, 5)))
    night.amend("Sam", word_called(night, "Sam", "tern").id, "torn")
    night.snap_table(table_of(of("Sam", **second), shift=20))
    assert words(night, "Sam") == [*SAM[:2], "torn", *SAM[3:]] and asked(night) == []


@pytest.mark.parametrize(
    ("text", "struck", "stands"),
    [("port", True, "portents"), ("port", False, "portents"), ("portent", False, "portent")],
)
def test_only_an_answer_that_gives_its_hidden_letters_outlives_it(night, text, struck, stands):
    play(night, page("Sam", CUT, cover=(4, 5)))
    night.amend("Sam", word_called(night, "Sam", "port").id, text, struck)
    night.snap_table(table_of(of("Sam"), shift=20))
    assert words(night, "Sam") == [*SAM[:4], stands, *SAM[5:]]


def test_a_fragment_is_asked_about_and_crosses_nothing_off_until_then(night):
    night.start()
    sams = page("Sam", ["port-", "zq-", "top-", "top"], cover=(0, 3))
    night.snap_table(table_of(tray(), sams, page("Dev", ["port"])))
    assert sorted(asked(night)) == ["port", "top", "zq"] and night.totals() == {"Sam": 1, "Dev": 1}
    night.amend("Sam", word_called(night, "Sam", "port").id, "port")
    assert night.totals() == {"Sam": 1, "Dev": 0}


@pytest.mark.parametrize("smears", [SMEARS, [], [*SAM[:3], "guest", "ab|at", *SAM[5:], "ex|ax"]])
@pytest.mark.parametrize("order", [1, -1])
def test_a_sharp_photo_replaces_a_blurred_one_however_few_words_agree(night, smears, order):
    first, second = [page("Sam", smears, blur=(0, 12)), of("Sam")][::order]
    play(night, first)
    night.snap_table(table_of(second))
    assert (words(night, "Sam"), asked(night), night.winners()) == (SAM, [], ["Sam"])


def test_answers_on_a_blurred_page_outlive_it_and_count_once(night):
    play(night, page("Sam", SMEARS, blur=(0, 12)))
    night.amend("Sam", word_called(night, "Sam", "zest").id, "quest")
    night.amend("Sam", word_called(night, "Sam", "ab").id, "pest")
    night.snap_table(table_of(of("Sam")))
    assert words(night, "Sam") == [*SAM, "pest"] and night.winners() == ["Sam"]


@pytest.mark.parametrize(
    ("blurred", "sharp"),
    [
        (page("Sam", ["ten", "pest", "tore", "ab|at"], blur=(0, 12)), of("Sam")),
        (page("Sam", SMEARS, blur=(0, 12)), page("Sam", ["ten", "pest"])),
    ],
    ids=["other words", "far more words"],
)
def test_a_blurred_sheet_is_not_replaced_by_its_players_other_sheet(night, blurred, sharp):
    play(night, blurred)
    night.snap_table(table_of(sharp))
    assert labels(night) == ["Sam", "Dev", "Sam"] and not list_of(night, "Sam").complete


@pytest.mark.parametrize("smears", [SMEARS, []])
def test_a_nameless_blurred_page_waits_until_everyone_has_a_later_one(night, smears):
    play(night, page(None, smears, blur=(0, 12)))
    assert labels(night) == ["Whose?", "Dev"]
    night.snap_table(table_of(of("Dev"), shift=20))
    assert labels(night)[0] == "Whose?"
    night.snap_table(table_of(of("Sam")))
    assert labels(night)[0] == "Retaken" and night.winners() == ["Sam"]


def test_an_unreadable_page_may_be_that_of_anyone_without_a_list(night):
    night.start(["Sam", "Dev", "Mo"])
    night.snap_table(table_of(tray(), page(None, SAM, too_small=True), of("Dev")))
    night.save("Mo", "ten", hand_in=True)
    assert [one.complete for one in night.view().round.lists] == [False, True, True]
    night.give(labelled(night, "Too small"), None)
    assert list_of(night, "Sam").complete


def test_a_leaflet_raises_no_question_until_somebody_claims_it(night):
    night.start(rounds=1)
    leaflet = page("Luigi", LEAFLET, rows=(0, 7), printed=True)
    night.snap_table(table_of(tray(), of("Sam"), of("Dev"), leaflet))
    assert "is printed" in labelled(night, "Not a list").note and night.winners() == ["Sam"]
    night.give(labelled(night, "Not a list"), "Dev")
    assert words(night, "Dev") == PLAYED["Dev"] + LEAFLET


@pytest.mark.parametrize(
    ("things", "label"),
    [
        ([tray(), page("Sam", LEAFLET, printed=True)], "Sam"),
        ([tray(), page(None, SAM, printed=True)], "Whose?"),
        ([page(None, LEAFLET, printed=True)], "Whose?"),
    ],
    ids=["a player's name", "the board's words", "alone"],
)
def test_a_printed_list_is_not_lost(night, things, label):
    night.start()
    night.board()
    night.snap_table(table_of(*things))
    assert labels(night) == [label]
