import io

import pytest
from PIL import Image

import boggle_vision as bv

from .pages import EARLIER, TABLE, WORDS, on_a_table, page, page_of, stack
from .support import BOARD, POINTS, TRAY, refused, saved


def played(scored):
    return {one.name: [word.word for word in one.words] for one in scored.players}


@pytest.fixture(scope="module")
def two_nameless():
    photo = on_a_table(page_of("Mara"), page(None, WORDS["Dev"]), page(None, WORDS["Sam"]))
    return bv.read_table(saved(photo), "Mara,Dev,Sam", board=BOARD)


def test_one_photo_gives_the_board_the_players_and_their_pages():
    table = bv.read_table(TABLE, POINTS)
    assert str(table.board) == str(table.scan.board) == BOARD
    assert bv.score(table).points == POINTS
    for sheet in table.pages:
        assert (sheet.name, sheet.sure, sheet.file) == (sheet.owner, True, str(TABLE))
        assert Image.open(io.BytesIO(sheet.picture)).format == "JPEG"


def test_no_owner_is_guessed(two_nameless):
    first, second = two_nameless.unsure
    assert (first.owner, second.owner, two_nameless.without_page) == (None, None, ("Dev", "Sam"))
    with refused("unknown-owner") as caught:
        bv.score(two_nameless)
    assert f"with_owner({first.number}, " in caught.value.remedy

    devs, sams = sorted((first, second), key=lambda sheet: sheet.words[0].text)
    table = two_nameless.with_owner(devs.number, "dev")
    assert [(sheet.number, sheet.owner) for sheet in table.unsure] == [(sams.number, "Sam")]
    with refused("unknown-owner"):
        bv.score(table)
    assert played(bv.score(table.with_owner(sams.number, "Sam"))) == WORDS
    assert played(bv.score(table.with_owner(sams.number, None))) == {**WORDS, "Sam": []}


def test_an_answer_must_name_a_page_and_a_player(two_nameless):
    with refused("bad-page"):
        two_nameless.with_owner(4, "Sam")
    with refused("unknown-player"):
        two_nameless.with_owner(1, "Zed")


def test_a_corrected_die_keeps_the_answers(two_nameless):
    table = two_nameless
    for sheet in table.unsure:
        table = table.with_owner(sheet.number, None)
    before, after = bv.score(table), bv.score(table.with_face((2, 0), "X"))
    assert after.points["Mara"] == before.points["Mara"] - 2  # QUEST


def test_the_tray_may_come_last_and_a_folder_names_what_it_skips(tmp_path):
    page_of("Dev").save(tmp_path / "1.png")
    (tmp_path / "2.jpg").write_bytes(b"")
    (tmp_path / "notes.txt").write_text("rest")
    table = bv.read_table([tmp_path, TRAY], ["Sam", "Dev"])
    assert played(bv.score(table, {"sam": "quest"})) == {"Sam": ["quest"], "Dev": WORDS["Dev"]}
    assert "2.jpg" in table.warnings[0] and "notes.txt" in table.warnings[1]


def test_a_table_needs_a_tray_and_pages():
    with refused("no-tray"):
        bv.read_table(saved(page_of("Dev")))
    with refused("no-pages"):
        bv.score(bv.read_table(TRAY, ["Sam"]))
    with refused("no-players"):
        bv.score(BOARD)


def test_children_who_copy_are_two_players_and_a_sheet_scanned_twice_is_one(tmp_path):
    pages = page_of("Mara"), page("Dev", WORDS["Mara"]), page_of("Mara").resize((840, 1120))
    table = bv.read_table(stack(tmp_path / "a.pdf", *pages), "Mara,Dev", board=BOARD)
    assert [sheet.owner for sheet in table.pages] == ["Mara", "Dev", "Mara"]
    (repeat,) = [sheet for sheet in table.pages if sheet.ignored == "repeat"]
    assert played(bv.score(table)) == {"Mara": WORDS["Mara"], "Dev": WORDS["Mara"]}
    assert played(bv.score(table.with_owner(repeat.number, "Mara")))["Mara"] == WORDS["Mara"]
    assert played(bv.score(table.with_owner(repeat.number, None)))["Mara"] == WORDS["Mara"]


def test_an_earlier_round_is_left_out_until_it_is_counted():
    table = bv.read_table(
        saved(on_a_table(page("Mara", EARLIER, WORDS["Mara"]))), ["Mara"], board=BOARD
    )
    left_out, counted = bv.score(table), bv.score(table, count_earlier=["Mara"])
    assert [
        word.word for word in left_out.players[0].words if word.verdict == "left-out"
    ] == EARLIER
    assert counted.points["Mara"] == left_out.points["Mara"] + 11
