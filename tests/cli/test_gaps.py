"""Lists that their photos do not show whole, at the terminal and in the library."""

import csv

import pytest

import boggle_vision as bv
from boggle_vision.cli import disputes, intake, score

from ..scripted import install, page, table_of, tray
from ..support import BOARD, LISTS, POINTS

COVERED = page("Mara", cover=(0, 2))
LEAFLET = page("Luigi", ["fresh", "pizza", "delivered"], printed=True)
PLAYERS = "--players", ",".join(LISTS)


@pytest.fixture(autouse=True)
def photos(tmp_path, monkeypatch):
    install(monkeypatch)
    others = [page(name) for name in LISTS if name != "Mara"]
    (tmp_path / "table.jpg").write_bytes(table_of(tray(), COVERED, *others, LEAFLET))
    (tmp_path / "again.jpg").write_bytes(table_of(page("Mara", cover=(4, 5)), shift=20))


def test_totals_are_provisional_until_another_photo_or_a_persons_word(run):
    outcome = run("score", "table.jpg", *PLAYERS, "--json")
    assert [one["complete"] for one in outcome.json["players"]] == [True, False, True, True]
    assert outcome.json["winners"] == [] and "--complete Mara" in outcome.err
    assert [place["cause"] for place in outcome.json["pages"][0]["unseen"]] == ["cover"]
    shown = run("score", "table.jpg", *PLAYERS).out
    assert "Provisional totals: You" in shown and "Winner" not in shown
    assert run("score", "table.jpg", *PLAYERS, "--complete", "mara", "--json").json["winners"]
    again = run("score", "table.jpg", "again.jpg", *PLAYERS, "--json")
    assert (again.points, again.json["winners"]) == (POINTS, ["Sam"]) and "miss" not in again.err


@pytest.mark.parametrize(
    ("answers", "ending"),
    [
        (
            ["x", "2", "a" * 99, "3", " ".join(LISTS["Mara"][:2])],
            "Mara 9, Dev 6, Sam 14\nWinner: Sam",
        ),
        (["1"], "Winner: Sam"),
        (["3"], "Provisional totals"),
        (["2", ""], "Provisional totals"),
    ],
)
def test_a_terminal_asks_what_is_missing(run, monkeypatch, answers, ending):
    monkeypatch.setattr(score, "can_ask", lambda _: True)
    left = iter(answers)
    monkeypatch.setattr(disputes, "ask", lambda *_: next(left))
    outcome = run("score", "table.jpg", *PLAYERS)
    assert "Something covers Mara's list" in outcome.err and ending in outcome.out


def test_exports_say_which_list_is_incomplete_and_replace_those_of_an_earlier_release(
    run, tmp_path
):
    old = "\ufeffrank,player,points,words,scoring,shared,refused,unsure,best word\r\n"
    (tmp_path / "marks.csv").write_text(old, "utf-8")
    run("score", "table.jpg", *PLAYERS, "--summary-csv", "marks.csv", "--csv", "words.csv")
    with open(tmp_path / "marks.csv", encoding="utf-8-sig") as marks:
        assert [row["player"] for row in csv.DictReader(marks) if row["complete"] == "no"] == [
            "Mara"
        ]
    assert "Mara,,,0,no,Words may be missing" in (tmp_path / "words.csv").read_text("utf-8")
    again = run("score", BOARD, "words.csv", "--json")
    assert again.points == run("score", "table.jpg", *PLAYERS, "--json").points


def test_a_game_at_the_terminal_is_won_once_the_list_is_called_complete(run):
    run("game", "start", *LISTS, "--rounds", 1)
    assert "no winner yet" in run("game", "continue", "table.jpg").out
    pad = run("game", "complete", "Mara", *LISTS["Mara"][:2], "--json").json
    assert (pad["totals"], pad["winners"], pad["provisional"]) == (POINTS, ["Sam"], [])
    pad = run("game", "complete", "Mara", "--undo", "--json").json
    assert (pad["winners"], pad["provisional"]) == ([], [1])


@pytest.mark.parametrize("roster", [PLAYERS, ()])
def test_a_leaflet_is_passed_over_but_not_in_silence(run, roster):
    outcome = run("score", "table.jpg", *roster, "--json")
    assert outcome.points.keys() == POINTS.keys() and "is printed" in outcome.err
    assert outcome.json["pages"][-1]["ignored"] == "not-a-list"


def test_print_that_is_given_as_a_list_is_one(run, tmp_path):
    (tmp_path / "typed.jpg").write_bytes(table_of(LEAFLET))
    for given in (["Sam=typed.jpg"], ["typed.jpg"], ["typed.jpg", "--players", "Sam"]):
        assert len(run("score", BOARD, *given, "--json").json["players"][0]["words"]) == 3
    assert len(run("words", "typed.jpg", "--json").json["words"]) == 4


def test_the_library_names_no_winner_of_a_table_a_file_or_a_sheet(tmp_path):
    photo = tmp_path / "again.jpg"
    sheet = bv.read_sheet(photo)
    assert not sheet.complete and "Something covers the page" in sheet.warnings[0]
    for given in (
        [bv.read_table(photo, board=BOARD)],
        [BOARD, {"Mara": photo}],
        [BOARD, {"Mara": sheet}],
    ):
        played = bv.score(*given)
        assert (played.incomplete, played.winners) == (("Mara",), ())
        assert bv.score(*given, complete=["Mara"]).winners == ("Mara",)


def test_a_page_is_not_said_to_miss_words_once_its_list_is_whole(run, tmp_path):
    assert "Something covers page 1 (table.jpg)" in run("score", "table.jpg", *PLAYERS).err
    assert "miss" not in run("score", "table.jpg", *PLAYERS, "--complete", "Mara").err
    (tmp_path / "strip.jpg").write_bytes(table_of(page("", LISTS["Mara"], cover=(5, 6)), shift=20))
    outcome = run("score", "table.jpg", "strip.jpg", *PLAYERS, "--json")
    assert outcome.points == POINTS and "miss" not in outcome.err


def test_the_warning_names_the_photo_that_has_the_gap(run, tmp_path):
    (tmp_path / "a.jpg").write_bytes(table_of(page("Mara", cover=(0, 1))))
    (tmp_path / "c.jpg").write_bytes(table_of(page("Mara", blur=(0, 1)), shift=5))
    told = run("score", BOARD, "a.jpg", "c.jpg", "--players", "Mara").err
    assert "covers page 1 (a.jpg)" in told and "page 2 (c.jpg) is blurred" in told


@pytest.mark.parametrize(("word", "is_asked"), [("top", False), ("zest", True)])
def test_a_die_stays_flagged_but_is_asked_about_only_if_it_matters(
    run, tmp_path, monkeypatch, word, is_asked
):
    (tmp_path / "tray.jpg").write_bytes(table_of(tray(glare=[8]), page("Sam", [word])))
    outcome = run("score", "tray.jpg", "--json")
    assert outcome.json["doubtful"] == [[2, 0]] and ("--set 3,1" in outcome.err) == is_asked
    monkeypatch.setattr(score, "can_ask", lambda _: True)
    answers = ["z"]
    monkeypatch.setattr(intake, "ask", lambda *_: answers.pop())
    assert "Totals: Sam 1" in run("score", "tray.jpg").out and is_asked == (not answers)
