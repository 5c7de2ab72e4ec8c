import csv
import os
import subprocess
import sys
from pathlib import Path

import click
import numpy as np
import pytest

from boggle_vision import __version__
from boggle_vision.cli.main import cli

from ..spoiled import with_glare
from ..support import BOARD, LIST_FILES, LISTS, POINTS, PROGRAM, SAMPLES, TRAY, picture


def test_score_from_a_photo(run):
    outcome = run("score", TRAY, *LIST_FILES, "--missed", "--json")
    assert (outcome.status, outcome.points, outcome.json["winners"]) == (0, POINTS, ["Sam"])
    assert [word["word"] for word in outcome.json["players"][0]["words"]] == LISTS["You"]
    assert outcome.json["missed"][0] == {"word": "protest", "points": 5}
    assert outcome.json["shares"]["Sam"] == pytest.approx(
        18 / outcome.json["board_points"], abs=1e-4
    )


def test_named_lists_and_standard_input(run):
    Path("a=b.txt").write_text("Sam:\ntop\nDev:\npen")
    assert run("score", BOARD, "a=b.txt", "Mo=-", "--json", stdin=b"quest").points == {
        "Sam": 1,
        "Dev": 1,
        "Mo": 2,
    }
    assert run("score", BOARD, "All=a=b.txt", "--json").json["error"]["code"] == "ambiguous-list"
    Path("a=b.txt").write_text("top\npen")
    assert run("score", BOARD, "All=a=b.txt", "--json").points == {"All": 2}


def test_house_rules_and_votes(run):
    options = ("--keep-shared", "you", "--min-length-for", "Dev=4", "--deny", "portents")
    outcome = run("score", BOARD, *LIST_FILES, *options, "--json")
    assert outcome.points == {"You": 7, "Mara": 9, "Dev": 3, "Sam": 3}
    assert outcome.json["players"][3]["words"][4]["overruled"] is True


def test_several_pages_and_a_struck_word_that_another_list_has(run):
    Path("Mo.txt").write_text("bent")
    lists = [f"Sam={SAMPLES / 'paper' / page}" for page in ("Sam.jpg", "Dev.jpg")] + ["Mo.txt"]
    outcome = run("score", BOARD, *lists, "--save-lists", "read", "--json")
    assert outcome.points == {"Sam": 24, "Mo": 1} and outcome.json["unsure_points"] >= 1
    assert "--restore bent" in outcome.err
    assert run("score", BOARD, "read/Sam.txt", "Mo.txt", "--json").points == outcome.points
    assert run("score", BOARD, *lists, "--restore", "Sam=bent", "--json").points["Mo"] == 0


def test_check_define_and_solve(run):
    quest, storm = run("check", BOARD, "Quest", "storm", "--json").json["verdicts"]
    assert (quest["points"], quest["path"]) == (2, [[2, 0], [2, 1], [1, 0], [0, 1]])
    assert (storm["path"], storm["attempt"]["obstacle"]) == ([], "no-letter")
    (paris,) = run("define", "Paris", "--json").json["verdicts"]
    assert (paris["word"], paris["verdict"]) == ("Paris", "proper-noun")
    Path("words.txt").write_text("to\ntop\nquest\nzoo\n")
    solved = run("solve", BOARD, "--dictionary", "words.txt", "--min-length", 2, "--json").json
    assert (solved["points"], solved["words"]) == (4, ["quest", "to", "top"])


def test_allow_and_deny_lists_amend_the_dictionary(run):
    Path("allow.txt").write_text("ertn, both\ntneb")
    Path("deny.txt").write_text("Quest\ntneb")
    Path("Sam.txt").write_text("ertn quest tneb top")
    lists = ("--allow-list", "allow.txt", "--deny-list", "deny.txt", "--json")
    (sam,) = run("score", BOARD, "Sam.txt", *lists).json["players"]
    assert [word["verdict"] for word in sam["words"]] == ["valid", "denied", "denied", "valid"]
    assert not any("overruled" in word for word in sam["words"])
    solved = set(run("solve", BOARD, *lists).json["words"])
    assert solved ^ set(run("solve", BOARD, "--json").json["words"]) == {"ertn", "quest"}
    assert run("score", BOARD, "Sam.txt", "--allow", "quest", *lists).points == {"Sam": 4}
    assert run("define", "top", "--deny-list", "gone.txt").status == 1


def test_solve_counts_offensive_words_without_showing_them(run):
    shown = run("solve", "SHIT/XXXX/XXXX/XXXX").out
    assert "hit" in shown.split() and "shit" not in shown and "1 rude or sexual word" in shown


def test_a_die_set_by_hand(run):
    assert (
        run("check", TRAY, "storm", "--set", "3,2=m", "--json").json["verdicts"][0]["points"] == 2
    )


def test_one_bad_file_does_not_stop_the_others(run):
    outcome = run("read", "gone.jpg", TRAY, LIST_FILES[0], "--json")
    codes = [line.get("error", {}).get("code") for line in outcome.lines]
    assert (outcome.status, codes) == (1, ["missing-file", None, "not-a-picture"])
    assert outcome.lines[0]["file"] == "gone.jpg"


@pytest.mark.parametrize(
    ("status", "code", "arguments"),
    [
        (1, "missing-file", ["score", "tray.jpg", LIST_FILES[0]]),
        (1, "missing-file", ["score", BOARD, "gone.txt"]),
        (1, "cannot-read", ["score", BOARD, SAMPLES]),
        (1, "bad-board", ["score", "a" * 15, LIST_FILES[0]]),
        (1, "same-name", ["score", BOARD, LIST_FILES[3], f"sam={LIST_FILES[0]}"]),
        (1, "same-name", ["score", BOARD, f"Sam={LIST_FILES[3]}", f"Sam={LIST_FILES[0]}"]),
        (1, "tray-as-list", ["score", BOARD, TRAY]),
        (1, "unknown-player", ["score", BOARD, LIST_FILES[0], "--keep-shared", "Zed"]),
        (1, "bad-cell", ["solve", BOARD, "--set", "5,1=A"]),
        (1, "cannot-write", ["check", TRAY, "top", "--draw", "no/folder.png"]),
        (1, "not-found", ["game", "show"]),
        (2, "usage", ["score", BOARD]),
        (2, "usage", ["solve", BOARD, "--points", "lots"]),
        (2, "usage", ["read", TRAY, "--draw", TRAY]),
        (2, "usage", ["score", BOARD, "--csv", *LIST_FILES]),
    ],
)
def test_bad_input(run, status, code, arguments):
    outcome = run(*arguments, "--json")
    assert (outcome.status, outcome.json["error"]["code"]) == (status, code)
    plain = run(*arguments)
    assert (plain.status, plain.out) == (status, "")
    assert status == 2 or len(plain.err.splitlines()) == 1


def green(path):
    return int((np.asarray(picture(path)) == (0, 135, 80)).all(axis=2).sum())


def test_drawings(run):
    run("check", TRAY, "top", "--draw", "short.png")
    run("check", TRAY, "portents", "--draw", "long.png")
    assert 0 < 2 * green("short.png") < green("long.png")
    run("read", TRAY, SAMPLES / "tray-6x6.jpg", "--draw", "read", "--debug", "stages")
    run("words", SAMPLES / "paper" / "Sam.jpg", "--draw", "words.png")
    assert green("read/tray.png") and green("read/tray-6x6.png") and green("words.png")
    assert len(list(Path("stages").glob("tray-6x6-*.png"))) >= 6


def test_users_text_stays_text(run):
    name = "=1+1\x1b[2J"
    outcome = run(
        "score",
        BOARD,
        f"Sam={LIST_FILES[3]}",
        "-",
        "--csv",
        "round.csv",
        stdin=f"{name}x:\ntop\nB:\n".encode(),
    )
    assert outcome.status == 0 and "\x1b" not in outcome.out
    rows = list(csv.reader(Path("round.csv").read_text("utf-8-sig").splitlines()))
    assert rows[5][:4] == ["Sam", "portents", "valid", "11"] and rows[7][0].startswith("'=1+1")


def test_a_whole_game_at_the_terminal(run):
    run("game", "start", "You", "Mara", "Dev", "--target", 50)
    run("game", "join", "Sam")
    run("game", "points", "You=41", "Mara=30+8", "Dev=39", "Sam=40")
    state = run("game", "continue", TRAY, *LIST_FILES, "--json").json
    assert (state["totals"], state["winners"]) == (
        {"You": 46, "Mara": 47, "Dev": 45, "Sam": 54},
        ["Sam"],
    )
    assert run("game", "points", "Sam=1", "--json").json["error"]["code"] == "game-over"
    assert "Winner: Mara" in run("game", "points", "Mara=48", "--round", 1).out
    assert "2,Sam,portents,valid,11" in run("game", "show", "--csv").out
    run("game", "backup", "all.zip")
    run("game", "delete", state["game"], "--yes")
    assert run("game", "list", "--json").json["total"] == 0
    run("game", "restore", "all.zip")
    assert "Mara 57 (won)" in run("game", "list").out


def test_a_game_refuses_the_rounds_that_score_refuses(run):
    run("game", "start", "Sam")
    for extra in (["--allow", "top", "--deny", "top"], [f"Sam={LIST_FILES[0]}"]):
        assert run("game", "continue", BOARD, LIST_FILES[3], *extra).status == 1
    assert run("game", "show", "--json").json["rounds"] == []


def commands(group, path=()):
    for name in group.list_commands(None):
        command = group.get_command(None, name)
        yield (*path, name)
        if isinstance(command, click.Group):
            yield from commands(command, (*path, name))


@pytest.mark.parametrize("command", list(commands(cli)), ids=" ".join)
def test_every_command_shows_an_example(run, command):
    assert f"boggle-vision {' '.join(command)} " in run(*command, "--help").out.split("Example")[
        1
    ].replace("\n", " ")


def test_version_and_completion(run):
    assert run("--version").out == f"boggle-vision {__version__}\n"
    assert "_BOGGLE_VISION_COMPLETE" in run("completion", "zsh").out
    asking = {
        "_BOGGLE_VISION_COMPLETE": "bash_complete",
        "COMP_WORDS": "boggle-vision sc",
        "COMP_CWORD": "1",
    }
    assert (
        subprocess.check_output(PROGRAM, env=os.environ | asking, text=True).strip()
        == "plain,score"
    )


def test_a_console_that_lacks_a_letter():
    command = [*PROGRAM, "score", BOARD, f"\u017defa={LIST_FILES[0]}"]
    assert b"Winner: ?efa" in subprocess.check_output(
        command, env=os.environ | {"PYTHONIOENCODING": "cp437:strict"}
    )


def test_typed_rounds_load_nothing_heavy():
    arguments = ["-X", "importtime", "-m", "boggle_vision", "score", BOARD, LIST_FILES[0]]
    loaded = subprocess.run(
        [sys.executable, *arguments], capture_output=True, text=True, check=True
    )
    modules = {line.split("|")[-1].strip() for line in loaded.stderr.splitlines()}
    assert "click" in modules and not modules & {"numpy", "cv2", "PIL", "pydantic", "fastapi"}


def test_a_retake_settles_a_die_and_another_board_is_refused(run):
    with_glare((1, 2)).save("first.png")
    with_glare((3, 0)).rotate(90).save("second.png")
    assert "Glare covers part of row 2, column 3" in run("solve", "first.png").err
    both = run("solve", "first.png", "--retake", "second.png", "--json").json
    assert (both["board"], both["doubtful"]) == (BOARD, [])
    other = run("solve", "first.png", "--retake", SAMPLES / "tray-5x5.jpg", "--json")
    assert other.json["error"]["code"] == "other-board"


def test_the_players_words_hint_at_a_wrong_die(run):
    outcome = run("score", TRAY, *LIST_FILES, "--set", "3,3=D", "--json")
    assert [(hint["cell"], hint["face"]) for hint in outcome.json["hints"]] == [([2, 2], "O")]


def test_people_are_told_how_each_file_was_understood(run):
    Path("chat.txt").write_text("Round 1:\n[20:41] Sam: rest ~top~\n[20:42] Mara: top")
    understood = 'chat.txt: Sam, 2 words; Mara, 1 word. Not taken as words: "Round 1"\n'
    assert run("score", BOARD, "chat.txt").out.startswith(understood)
    outcome = run("score", BOARD, "chat.txt", "--json")
    assert outcome.err.startswith(understood) and "--restore top" in outcome.err
    assert outcome.points == {"Sam": 1, "Mara": 1}
    assert "chat.txt" not in run("score", BOARD, "chat.txt", "--csv").out


def test_an_export_scores_as_the_round_did(run):
    Path("@Mo.txt").write_text("~portents~ can't top(s)")
    Path("Al.txt").write_text("")
    first = run("score", BOARD, *LIST_FILES, "@Mo.txt", "Al.txt", "--csv", "all.csv", "--json")
    assert run("score", BOARD, "all.csv", "--json").json["players"] == first.json["players"]


def test_a_word_that_its_writer_struck_was_not_taken_off_by_anyone(run):
    Path("Sam.txt").write_text("~rest~ top")
    run("game", "start", "Sam")
    for command in (("score",), ("game", "continue")):
        assert "It is crossed out on the list." in run(*command, BOARD, "Sam.txt").out


def test_a_round_given_twice_is_noticed_and_can_be_taken_back(run):
    run("game", "start", "Sam", "--rounds", 2, "--data-dir", "data")
    play = ("game", "continue", TRAY, LIST_FILES[3], "--data-dir", "data")
    undo = ("game", "undo", "--json", "--data-dir", "data")
    assert run(*play).err == ""
    again = run(*play)
    assert "round 1's board" in again.err and "Winner: Sam" in again.out
    assert run(*undo).status == 2
    state = run(*undo, "--yes").json
    assert (state["rounds"], state["winners"]) == ([{"Sam": 18}], [])
    assert len(list(Path("data/photos").iterdir())) == 1
    assert run(*undo, "--yes").json["rounds"] == [] == list(Path("data/photos").iterdir())
    assert run(*undo, "--yes").json["error"]["code"] == "not-found"


def test_files_in_the_wrong_place(run):
    sams = LIST_FILES[3]
    assert "photo or its letters first" in run("score", sams, TRAY).err
    assert "same file is given for Sam and Mo" in run("score", BOARD, sams, f"Mo={sams}").err
