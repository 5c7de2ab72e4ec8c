import gzip
import io
import json
import sqlite3
import zipfile
from contextlib import closing, suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from PIL import Image

from boggle_vision import BoggleError
from boggle_vision.referee.night import boards, family, games, history, snapshots
from boggle_vision.referee.night.table import Table
from boggle_vision.store import schema
from boggle_vision.store.database import Database

from ..support import FIXTURES, TRAY, picture, refused, saved
from .play import play, start, totals, view

FINAL = {"You": 46, "Mara": 47, "Dev": 45, "Sam": 54}


@pytest.fixture
def version_1(tmp_path):
    (tmp_path / "games.sqlite").write_bytes(
        gzip.decompress((FIXTURES / "version-1.sqlite.gz").read_bytes())
    )
    return tmp_path / "games.sqlite"


def check_fixture_game(table):
    shown = view(table, "worked")
    assert totals(table, "worked") == FINAL and shown.over and len(shown.snapshots) == 1
    assert shown.round.results.players[2].words[-1].overruled
    assert shown.round.lists[3].words[3].struck and shown.round.timer.seconds == 180
    with table.database.reading() as stored:
        assert stored.family().rulings == {"ertn": False}
        assert all(
            stored.photo("worked", one)[:2] == b"\xff\xd8" for one in stored.game("worked").photos
        )


def test_a_database_of_version_1_opens_whole(version_1):
    table = Table(version_1.parent)
    check_fixture_game(table)
    table.database.close()


def test_a_backup_of_format_1_restores_whole(table):
    with (FIXTURES / "backup-1.zip").open("rb") as stream:
        history.restore(table, stream)
    check_fixture_game(table)


def test_a_migration_is_all_or_nothing(version_1):
    add = "ALTER TABLE games ADD COLUMN note TEXT"
    with closing(sqlite3.connect(version_1, isolation_level=None)) as database:
        database.execute("BEGIN")
        with pytest.raises(sqlite3.OperationalError), database:
            schema.migrate(database, [*schema.MIGRATIONS, [add, "NONSENSE"]])
        assert database.execute("PRAGMA user_version").fetchone() == (1,)
        schema.migrate(database, [*schema.MIGRATIONS, [add]])
        assert database.execute("SELECT id, note FROM games").fetchall() == [("worked", None)]


def newer(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA user_version = 99")


def foreign(path):
    with closing(sqlite3.connect(path)) as database:
        database.execute("PRAGMA application_id = 7")


@pytest.mark.parametrize(
    ("code", "spoil"),
    [
        ("newer-database", newer),
        ("damaged-database", foreign),
        ("damaged-database", lambda path: path.write_bytes(b"not a database" * 99)),
        ("damaged-database", lambda path: path.write_bytes(path.read_bytes()[:30_000])),
    ],
)
def test_a_database_that_cannot_be_used_is_left_untouched(version_1, code, spoil):
    spoil(version_1)
    before = version_1.read_bytes()
    with refused(code):
        Database(version_1.parent)
    assert version_1.read_bytes() == before


def test_a_full_disk_loses_nothing(table, monkeypatch):
    start(table)
    play(table, {"Sam": "quest", "Dev": "pen"})
    connect = table.database._connect

    def cramped():
        connection = connect()
        connection.execute("PRAGMA max_page_count = 1")  # SQLite's own "disk is full"
        return connection

    with monkeypatch.context() as patch, refused("disk-full"):
        patch.setattr(table.database, "_connect", cramped)
        snapshots.add_snapshot(table, "g", TRAY.read_bytes())
    assert totals(table) == {"Sam": 2, "Dev": 1} and view(table).snapshots == []


def test_photos_lose_their_location_and_go_with_their_game(table):
    exif = Image.Exif()
    exif.get_ifd(0x8825)[1] = "N"
    located = saved(picture(), exif=exif)
    assert Image.open(io.BytesIO(located)).getexif().get_ifd(0x8825)
    start(table)
    boards.snap_tray(table, "g", 1, located)
    photo = view(table).round.photo
    with table.database.reading() as stored:
        assert not Image.open(io.BytesIO(stored.photo("g", photo))).getexif()
    games.delete_game(table, "g")
    with table.database.reading() as stored, refused("not-found"):
        stored.photo("g", photo)


def test_backing_up_and_restoring_twice(table, tmp_path):
    family.set_dictionary(table, b"quest\n")
    start(table)
    play(table, {"Sam": "quest", "Dev": "pen"})
    backup, other = io.BytesIO(), Table(tmp_path / "other")
    history.back_up(table, backup)
    assert table.game("g").join_key.encode() not in zipfile.ZipFile(backup).read("games/g.json")
    assert [history.restore(other, backup).added for _ in range(2)] == [1, 0]
    assert totals(other) == {"Sam": 2, "Dev": 0} and list(other.lexicon().words) == ["quest"]
    other.database.close()


def altered_backup(name, change):
    altered = io.BytesIO()
    with zipfile.ZipFile(FIXTURES / "backup-1.zip") as old, zipfile.ZipFile(altered, "w") as new:
        for part in old.namelist():
            new.writestr(part, change(old.read(part)) if part == name else old.read(part))
    return altered


@pytest.mark.parametrize(
    ("code", "backup"),
    [
        ("bad-backup", io.BytesIO(b"rest stop")),
        ("newer-backup", altered_backup("boggle-vision.json", lambda _: '{"format": 2}')),
        ("bad-backup", altered_backup("games/worked.json", lambda data: data[:-9])),
        ("too-large", altered_backup("games/worked.json", lambda _: " " * 21_000_000)),
    ],
)
def test_a_bad_backup_restores_nothing(table, code, backup):
    with refused(code):
        history.restore(table, backup)
    with table.database.reading() as stored:
        assert not stored.summaries() and not stored.family().players


@settings(suppress_health_check=list(HealthCheck))
@given(st.data())
def test_any_altered_game_is_refused_or_opens(table, data):
    def mutate(text):
        node = game = json.loads(text)
        while True:
            key = data.draw(
                st.sampled_from(list(node) if isinstance(node, dict) else range(len(node)))
            )
            if not (
                node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 6))
            ):
                break
            node = node[key]
        node[key] = data.draw(
            st.sampled_from([None, True, -1, 0, 1e99, "", "x", "a" * 25, [], {}, {"x": 1}])
        )
        return json.dumps(game)

    with suppress(BoggleError):
        history.restore(table, altered_backup("games/worked.json", mutate))
    for summary in history.history(table).games:
        game = table.game(summary.id)
        assert all(view(table, game.id, n + 1).round for n in range(len(game.rounds)))
        assert history.game_csv(game)
        games.delete_game(table, game.id)
