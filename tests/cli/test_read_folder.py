import shutil

from ..support import BOARD, TRAY


def test_a_folder_gives_its_photos_in_order_and_a_bad_one_stops_nothing(run, tmp_path):
    folder = tmp_path / "trays"
    (folder / "inner.jpg").mkdir(parents=True)
    for name in ("10.jpg", "2", "._2.jpg", "inner.jpg/1.jpg"):
        shutil.copy(TRAY, folder / name)
    for name in ("notes.txt", "Thumbs.db", "3.jpg"):
        (folder / name).write_text("no photo")
    outcome = run("read", "trays", "--draw", "drawn", "--json")
    first, bad, last = outcome.lines
    assert [one["file"] for one in outcome.lines] == ["trays/2", "trays/3.jpg", "trays/10.jpg"]
    assert {"/".join(map("".join, one["rows"])) for one in (first, last)} == {BOARD}
    assert (outcome.status, bad["error"]["code"]) == (1, "not-a-picture")
    assert {one.name for one in (tmp_path / "drawn").iterdir()} == {"2.png", "10.png"}


def test_a_folder_with_no_photos_is_an_error_in_its_turn(run, tmp_path):
    (tmp_path / "empty").mkdir()
    outcome = run("read", "empty", TRAY, "--json")
    empty, tray = outcome.lines
    assert (outcome.status, empty["file"], empty["error"]["code"]) == (1, "empty", "no-photos")
    assert "rows" in tray
