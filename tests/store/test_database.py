import io
import random
from contextlib import closing
from pathlib import Path, PureWindowsPath

import pytest
from PIL import Image

from boggle_vision.referee.operations import games, photos
from boggle_vision.store import database
from boggle_vision.store.connection import connect, pragma, read_only_uri
from boggle_vision.store.database import Store

from ..referee.night import Night
from ..support import TRAY, picture, refused, saved
from .fixtures import check_worked_game, lay_out, sql


@pytest.mark.parametrize("version", [1, 2])
@pytest.mark.parametrize(
    ("code", "spoil"),
    [
        ("newer-database", lambda path: sql(path, "PRAGMA user_version = 99")),
        ("damaged-database", lambda path: sql(path, "PRAGMA application_id = 7")),
        ("damaged-database", lambda path: path.write_bytes(b"not a database" * 99)),
        ("damaged-database", lambda path: path.write_bytes(path.read_bytes()[:30_000])),
    ],
)
def test_a_database_that_cannot_be_used_is_left_untouched(tmp_path, version, code, spoil):
    path = lay_out(version, tmp_path)
    spoil(path)
    before = path.read_bytes()
    with refused(code):
        Store(tmp_path)
    assert path.read_bytes() == before


@pytest.mark.parametrize("version", [1, 2])
def test_no_damage_gives_a_traceback_or_shows_a_key(run, tmp_path, version):
    path = lay_out(version, tmp_path / "whole")
    if version == 1:
        keys = sql(path, "SELECT json_extract(record, '$.join_key') FROM games")
    else:
        keys = sql(path, "SELECT code FROM links")
    whole, chance, statuses = path.read_bytes(), random.Random(version), set()
    is_text = [at for at in range(len(whole) - 8) if whole[at : at + 8].isascii() and whole[at]]
    for attempt in range(40):
        damaged = bytearray(whole)
        for at in chance.sample(is_text, 2):
            damaged[at] ^= 1 << chance.randrange(8)
        folder = lay_out(version, tmp_path / str(attempt)).parent
        (folder / path.name).write_bytes(damaged)
        for command in (["backup", f"{attempt}.zip"], ["list"], ["show", "--round", 2]):
            outcome = run("game", *command, "--data-dir", folder)  # a traceback would raise here
            statuses.add(outcome.status)
            assert not any(key in outcome.out + outcome.err for (key,) in keys)
    assert statuses == {0, 1}


def test_a_full_disk_loses_nothing(night, monkeypatch):
    night.start()
    night.play({"Sam": "quest", "Dev": "pen"})
    night.open(2)

    def cramped(path):
        connection = connect(path)
        connection.execute("PRAGMA max_page_count = 1")  # SQLite's own "disk is full"
        return connection

    with monkeypatch.context() as patch, refused("disk-full"):
        patch.setattr(database, "connect", cramped)
        night.save("Sam", "portents " * 500, number=2)
    assert night.totals() == {"Sam": 2, "Dev": 1} and not night.view().round.lists[0].word_count


def test_a_change_that_is_refused_leaves_no_photo_behind(night):
    night.start()
    with pytest.raises(ZeroDivisionError), night.referee.editing_game("g") as edit:
        edit.stored.photos.add("g", "p", b"jpeg")
        raise ZeroDivisionError
    assert night.photo_files() == []


def test_photos_lie_outside_the_database_lose_their_location_and_go_with_their_game(night):
    exif = Image.Exif()
    exif.get_ifd(0x8825)[1] = "N"
    located = saved(picture(), exif=exif)
    assert Image.open(io.BytesIO(located)).getexif().get_ifd(0x8825)
    for game in "Gg":
        night.start(game=game)
        night.snap(located)
    night.host(photos.add_snapshot, "g", io.BytesIO(TRAY.read_bytes()))
    kept = night.photo(night.view().round.photo)
    assert not Image.open(io.BytesIO(kept)).getexif()
    assert not any(kept[-200:] in file.read_bytes() for file in night.folder.glob("games.*"))
    night.host(games.delete_game, "g")
    assert [file.read_bytes() for file in night.photo_files()] == [kept]


def test_commits_are_synced_in_full(night):
    with closing(connect(night.referee.store.path)) as connection:
        assert (pragma(connection, "synchronous"), pragma(connection, "fullfsync")) == (2, 1)


@pytest.mark.parametrize(
    ("path", "uri"),
    [
        (r"\\nas\family\games.sqlite", "file:////nas/family/games.sqlite?mode=ro"),
        (r"C:\Our games\#1?\games.sqlite", "file:///C:/Our%20games/%231%3F/games.sqlite?mode=ro"),
    ],
)
def test_a_windows_path_is_never_taken_for_a_host(path, uri):
    assert read_only_uri(PureWindowsPath(path)) == uri


def test_a_folder_whose_path_is_shaped_like_a_share_opens(tmp_path):
    folder = lay_out(2, tmp_path / "50% #1").parent
    with Night(Path(f"/{folder}") if folder.anchor == "/" else folder) as night:
        check_worked_game(night)
