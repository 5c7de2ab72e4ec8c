"""Pages that go to their players by the names on them."""

import re
from pathlib import Path

import pytest
from PIL import Image

from .. import scripted
from ..pages import EARLIER, TABLE, WORDS, on_a_table, page, page_of, stack, tray
from ..support import BOARD, LIST_FILES, POINTS, SAMPLES, TRAY, at_terminal, picture

PLAYERS = ("--players", "Mara,Dev,Sam")


@pytest.fixture(autouse=True)
def scripted_photos(monkeypatch):
    scripted.install(monkeypatch)


def written(name, words=None, **more):
    """A scripted page, for tests that are not about reading."""
    return scripted.page(name, WORDS[name] if words is None else words, **more)


def photo(file, *things):
    Path(file).write_bytes(scripted.table_of(*things, shift=len(file)))


def scanned(file, *pages):
    Path(file).write_bytes(scripted.stack_of(*pages))


def played(result):
    return {one["name"]: [word["word"] for word in one["words"]] for one in result["players"]}


def owners(result):
    return [(sheet["owner"], sheet["sure"]) for sheet in result["pages"]]


def test_one_photo_of_the_table(run):
    outcome = run("score", TABLE, "--players", "Sam,Gran,Dev,Mara,You", "--json")
    assert (outcome.status, outcome.points) == (0, {**POINTS, "Gran": 0})
    assert list(outcome.points) == ["Sam", "Gran", "Dev", "Mara", "You"]
    assert sorted(owners(outcome.json)) == [(name, True) for name in sorted(POINTS)]
    assert outcome.json["without_page"] == ["Gran"] and "for Gran" in outcome.err
    assert {len(sheet["outline"]) for sheet in outcome.json["pages"]} == {4}


def test_without_players_the_pages_count_only_where_no_list_is_given(run):
    on_a_table(page_of("Mara"), tray(), page_of("Dev")).save("table.jpg")
    assert played(run("score", "table.jpg", "--json").json) == {
        name: WORDS[name] for name in ("Mara", "Dev")
    }
    assert run("score", "table.jpg", LIST_FILES[3], "--json").points == {"Sam": 18}


def test_a_plain_tray_needs_no_handwriting_models(run, monkeypatch, tmp_path):
    monkeypatch.setenv("BOGGLE_VISION_MODELS", str(tmp_path))
    assert run("score", TRAY).status == 2
    assert run("score", TRAY, *LIST_FILES, "--players", ",".join(POINTS), "--json").points == POINTS
    assert run("score", TABLE, *PLAYERS, "--json").json["error"]["code"] == "no-models"
    typed = run("score", TABLE, *LIST_FILES, "--players", ",".join(POINTS), "--json")
    assert typed.points == POINTS and "cannot be read" in typed.err
    assert run("score", TABLE, LIST_FILES[3], *PLAYERS).status == 1
    shown = at_terminal("score", TABLE, typing="Sam\nquest\n\n\n")
    assert "cannot be read" in shown and "Totals: Sam 2" in shown


def test_photos_of_pages_mix_with_typed_lists(run):
    photo("both.jpg", written("Sam"), written("Mara"))
    Path("d.txt").write_text(" ".join(WORDS["Dev"]))
    outcome = run("score", TRAY, "both.jpg", "dev=d.txt", *PLAYERS, "--json")
    assert (played(outcome.json), outcome.err) == (WORDS, "")


def test_a_nameless_page_is_never_given_silently(run):
    scanned(
        "a.pdf",
        written(None, WORDS["Dev"]),
        written("Mara"),
        written(None, ["quest", *WORDS["Sam"]]),
    )
    outcome = run("score", BOARD, "a.pdf", *PLAYERS, "--json")
    assert list(outcome.points) == ["Mara", "Dev", "Sam", "Page 1", "Page 3"]
    assert outcome.json["players"][0]["words"][2]["shared_with"] == ["Page 3"]
    assert "--owner 1=NAME" in outcome.err and "page 3 (a.pdf, p. 3)" in outcome.err

    outcome = run("score", BOARD, "a.pdf", *PLAYERS, "--owner", "3=sam", "--json")
    assert owners(outcome.json) == [("Dev", False), ("Mara", True), ("Sam", True)]
    assert "given to Dev, as the likeliest" in outcome.err

    outcome = run("score", BOARD, "a.pdf", *PLAYERS, "--owner=1=Dev", "--owner=3=none", "--json")
    assert played(outcome.json) == {**WORDS, "Sam": []}
    assert outcome.json["pages"][2]["ignored"] == "not-a-list"


def test_a_nameless_page_after_everyones_is_offered_as_the_back_of_the_last(run):
    scanned("a.pdf", written("Mara"), written(None, WORDS["Sam"]), None, written("Dev"))
    outcome = run("score", BOARD, "a.pdf", "--players", "Mara,Dev", "--json")
    assert owners(outcome.json) == [("Mara", True), ("Mara", False), ("Dev", True)]
    assert "No writing was found on page 3 of a.pdf" in outcome.err


def test_at_a_terminal_a_nameless_page_is_asked_about_with_its_picture(tmp_path):
    pages = page(None, WORDS["Sam"]), page_of("Mara"), page(None, WORDS["Dev"])
    lists = stack(tmp_path / "a.pdf", *pages)
    shown = at_terminal("score", BOARD, lists, *PLAYERS, typing="Zed\n9\n2\n\n")
    assert "starts STORE, PEN" in shown and "1) Dev  2) Sam  0) not a list" in shown
    assert "Nobody is called Zed" in shown and "[Dev]" in shown and "Read 3 pictures" in shown
    assert re.search(r"Sam: \d+ points\s+STORE", shown) and "Warning" not in shown
    assert not Path(re.search(r"Its picture: (.*\.jpg)", shown)[1]).exists()


def test_a_sheet_in_two_photos_counts_once(run):
    on_a_table(page_of("Sam"), page_of("Mara")).save("left.jpg")
    on_a_table(page_of("Mara"), page_of("Dev")).save("right.jpg")
    page_of("Dev").save("close.png")
    outcome = run("score", BOARD, "left.jpg", "right.jpg", "Dev=close.png", *PLAYERS, "--json")
    assert played(outcome.json) == WORDS
    assert outcome.err.count("One sheet shows on") == 2 and "close.png" in outcome.err


def test_small_writing_is_for_that_page_alone(run):
    page_of("Mara").save("near.png")
    far = on_a_table(page("Dev", WORDS["Dev"] * 2, WORDS["Sam"] * 2))
    far.reduce(13).save("far.png")
    outcome = run("score", BOARD, "near.png", "far.png", "--players", "Mara,Dev", "--json")
    assert [sheet["too_small"] for sheet in outcome.json["pages"]] == [False, True]
    assert outcome.err.count("Come closer") == 1 and played(outcome.json)["Mara"] == WORDS["Mara"]


def test_names_that_do_not_fit_their_list_are_warned_of(run):
    scanned("class.pdf", written("Mara"), written("Dev"))
    outcome = run("score", BOARD, "class.pdf", "--json")
    assert played(outcome.json) == {"class": WORDS["Mara"] + WORDS["Dev"]}
    assert outcome.err.count("different names: Mara and Dev") == 1 and "--players" in outcome.err

    photo("1.png", written("Mara"))
    photo("2.png", written("Dev"))
    assert "different names" in run("score", BOARD, "Dev=1.png", "Dev=2.png").err
    assert "Dev's list is headed “Mara”" in run("score", BOARD, "Dev=1.png", "Mara=2.png").err


def test_a_folder_is_read_in_order_and_a_bad_file_loses_nothing_else(run):
    scans = Path("scans")
    (scans / "old").mkdir(parents=True)
    photo("scans/scan10.png", written("Mara"))
    photo("scans/Scan2.png", written("Dev"))
    picture().save(scans / "tray.jpg")
    picture(SAMPLES / "tray-5x5.jpg").save(scans / "zz.jpg")
    (scans / "scan3.jpg").write_bytes(b"\xff\xd8\xff and no more")
    (scans / "sam.txt").write_text(" ".join(WORDS["Sam"]))
    (scans / "class.txt").write_text("Mara\nDev\nSam", "utf-16")
    for clutter in (".DS_Store", "._scan10.png", "Thumbs.db"):
        (scans / clutter).write_bytes(b"\0")
    outcome = run("score", scans / "tray.jpg", scans, "--players", scans / "class.txt", "--json")
    result, failure = outcome.lines
    assert (outcome.status, played(result)) == (1, WORDS)
    assert [Path(sheet["file"]).name for sheet in result["pages"]] == ["Scan2.png", "scan10.png"]
    assert Path(failure["error"]["file"]).name == "scan3.jpg"
    skipped = next(line for line in outcome.err.splitlines() if "Skipped" in line)
    assert re.findall(r"scans.([\w.]*\w)", skipped) == ["class.txt", "old"]
    assert "zz.jpg is not the one that is scored" in outcome.err


def test_an_earlier_round_is_one_block_that_one_option_restores(run, tmp_path):
    photo("Mara.png", written("Mara", earlier=EARLIER))
    outcome = run("score", BOARD, "Mara.png")
    assert "Left out: MILK, CHALK" in outcome.out
    assert "Totals: Mara 6" in outcome.out and "--count-earlier Mara" in outcome.err
    assert run("score", BOARD, "Mara.png", "--count-earlier", "mara", "--json").points["Mara"] == 17
    on_a_table(page("Mara", EARLIER, WORDS["Mara"])).save("Mara.png")
    assert "Totals: Mara 17" in at_terminal("score", BOARD, tmp_path / "Mara.png", typing="y\n")


def test_an_earlier_round_that_changes_no_score_is_not_asked_about(tmp_path):
    off_board = [word for word in EARLIER if word != "portents"]
    on_a_table(page("Mara", off_board, WORDS["Mara"])).save(tmp_path / "Mara.png")
    shown = at_terminal("score", BOARD, tmp_path / "Mara.png", typing="y\n")
    assert "Count them in this round?" not in shown and "--count-earlier Mara" in shown


def test_a_shared_sheet_is_parted_unless_it_is_given_to_one_player(run):
    both = page_of("Mara")
    both.paste(page_of("Dev").crop((0, 0, 450, 1200)), (450, 0))
    on_a_table(both).save("both.png")
    parted = {name: WORDS[name] for name in ("Mara", "Dev")}
    assert played(run("score", BOARD, "both.png", "both.png", "--json").json) == parted
    (dev,) = run("score", BOARD, "Dev=both.png", "--json").json["players"]
    assert [one["word"] for one in dev["words"] if not one.get("sure", True)] == WORDS["Mara"]


def test_missed_words_and_an_unclear_block_on_paper(run, tmp_path):
    sheet = page(
        "Mara", [*WORDS["Mara"], "", "Missed", "robe"], ["ten", "", "Bonus:", "pen", "toe"]
    )
    on_a_table(sheet).save("Mara.png")
    outcome = run("score", BOARD, "Mara.png", "--json")
    words = {one["word"]: one for one in outcome.json["players"][0]["words"]}
    assert words["robe"]["verdict"] == "left-out" and not {"missed", "bonus"} & words.keys()
    assert [text for text, one in words.items() if not one.get("sure", True)] == ["pen", "toe"]
    assert outcome.json["unsure_points"] == 2 and "2 words under “Bonus”" in outcome.err
    shown = at_terminal("score", BOARD, tmp_path / "Mara.png", typing="n\n")
    assert shown.count("Count them in this round?") == 1 and "Totals: Mara 7" in shown


def test_a_saved_list_keeps_the_name_from_becoming_a_word(run):
    on_a_table(page("Rose", EARLIER, WORDS["Mara"])).save("Rose.png")
    shown = run("words", "Rose.png", "--board", BOARD, "--save", "Rose.txt").out
    assert re.search(r"ROSE +the heading", shown) and re.search(r"MILK +left out", shown)
    run("score", BOARD, "Rose.png", "--save-lists", "read")
    for saved in ("Rose.txt", "read/Rose.txt"):
        assert played(run("score", BOARD, saved, "--json").json) == {"Rose": WORDS["Mara"]}


def test_a_game_takes_a_photo_of_the_table(run):
    run("game", "start", *POINTS)
    state = run("game", "continue", TABLE, "--json").json
    assert state["totals"] == POINTS and len(state["round"]["pages"]) == 4


def test_a_game_stores_no_page_of_nobodys_but_trusts_a_files_name(run):
    run("game", "start", "Mara", "Dev", "Sam")
    for file in ("scan.png", "dev.png"):
        photo(file, written(None, WORDS["Dev"]))
    error = run("game", "continue", BOARD, "scan.png", "--json").json["error"]
    assert error["code"] == "unknown-owner" and "--owner 1=NAME" in error["message"]
    assert run("game", "continue", BOARD, "dev.png", "--json").json["rounds"] == [{"Dev": 6}]
    state = run("game", "continue", BOARD, "scan.png", "--owner", "1=Sam", "--json").json
    assert state["rounds"][1] == {"Mara": 0, "Dev": 0, "Sam": 6}


def test_a_list_past_the_page_limit_loses_no_words(run, monkeypatch):
    monkeypatch.setattr("boggle_vision.base.limits.LIST_PAGES", 2)
    scanned("a.pdf", *(written("Mara", words) for words in WORDS.values()))
    run("game", "start", "Mara")
    result = run("game", "continue", BOARD, "a.pdf", "--json").json["round"]
    assert played(result) == {"Mara": [word for words in WORDS.values() for word in words]}


@pytest.mark.parametrize(
    ("status", "code", "arguments"),
    [
        (1, "no-pages", [TRAY, *PLAYERS]),
        (1, "no-pages", [BOARD, "blank.png", *PLAYERS]),
        (1, "no-pages", [BOARD, "empty", *PLAYERS]),
        (1, "no-tray", ["blank.png", *PLAYERS]),
        (1, "missing-file", [TABLE, "gone.pdf", *PLAYERS]),
        (1, "missing-file", [TABLE, "--players", "class.csv"]),
        (1, "not-text", [TABLE, "--players", TRAY]),
        (1, "same-name", [TABLE, "--players", "Sam", "--players", "sam"]),
        (1, "same-name", [BOARD, LIST_FILES[3], f"sam={LIST_FILES[0]}", *PLAYERS]),
        (1, "no-players", [TABLE, "--players", ","]),
        (1, "unknown-player", [BOARD, LIST_FILES[0], *PLAYERS]),
        (1, "unknown-player", [BOARD, LIST_FILES[0], "--count-earlier", "Zed"]),
        (1, "bad-page", [BOARD, LIST_FILES[3], "--owner", "1=Sam"]),
        (2, "usage", [TABLE, "--owner", "Sam"]),
        (2, "usage", [BOARD, *PLAYERS]),
    ],
)
def test_bad_input(run, status, code, arguments):
    Path("empty").mkdir()
    Image.new("RGB", (600, 800), "white").save("blank.png")
    outcome = run("score", *arguments, "--json")
    assert (outcome.status, outcome.json["error"]["code"]) == (status, code)


def test_lists_that_fit_another_tray_are_warned_of(run, night):
    assert "Hardly any" in run("score", "WEML/TRIT/WASF/DBLS", *LIST_FILES).err
    assert "Hardly any" not in run("score", BOARD, *LIST_FILES).err
    run("game", "start", *POINTS)
    night.game = run("game", "continue", "WEML/TRIT/WASF/DBLS", *LIST_FILES, "--json").json["game"]
    assert "Hardly any" in night.view().round.results.warnings[0]
