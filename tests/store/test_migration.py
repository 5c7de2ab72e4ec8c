import io
import json
import re
import subprocess
import sys
import zipfile
from dataclasses import replace
from pathlib import Path

import pytest

from boggle_vision import PointsTable
from boggle_vision.game.rules import EDITIONS
from boggle_vision.referee.access import identify
from boggle_vision.referee.operations import games
from boggle_vision.store import schema
from boggle_vision.store.database import Store

from ..referee.night import Night
from ..referee.test_hands import reads_the_second_page
from ..scripted import ScriptedReader
from ..support import BOARD, refused
from .fixtures import backup, check_worked_game, lay_out, sql

# Opens a store, and dies without a word at SQLite's nth statement.
KILLED = """
import os, sys
from pathlib import Path
from boggle_vision.store import database

connect, left = database.connect, [int(sys.argv[2])]

def count(_):
    left[0] -= 1
    if not left[0]:
        os._exit(9)

def doomed(path):
    connection = connect(path)
    connection.set_trace_callback(count)
    return connection

database.connect = doomed
database.Store(Path(sys.argv[1]))
print(int(sys.argv[2]) - left[0])
"""


def contents(path):
    return [sql(path, f"SELECT * FROM {table}") for table in ("games", "photos", "settings")]


@pytest.mark.parametrize("version", range(1, schema.VERSION + 1))
def test_every_version_of_the_database_opens_whole(tmp_path, version):
    lay_out(version, tmp_path)
    for _ in range(2):
        with Night(tmp_path) as night:
            check_worked_game(night)


def test_links_and_the_hosts_key_survive_the_migration(tmp_path):
    path = lay_out(1, tmp_path)
    sql(path, "INSERT OR REPLACE INTO settings VALUES ('host-key', 'the-key')")
    old = json.loads(sql(path, "SELECT record FROM games")[0][0])
    with Night(tmp_path) as night:
        assert identify(night.referee, "the-key").is_host
        assert identify(night.referee, f"worked.{old['join_key']}").seat_id is None
        for seat in old["seats"]:
            assert identify(night.referee, f"worked.{seat['key']}").seat_id == seat["id"]


def test_version_1_is_scored_by_the_defaults_of_its_time(tmp_path, monkeypatch):
    monkeypatch.setitem(EDITIONS, 4, replace(EDITIONS[4], points=PointsTable.parse("3:9")))
    lay_out(1, tmp_path)
    with Night(tmp_path) as night:
        check_worked_game(night)


def test_a_migration_that_fails_changes_nothing(tmp_path):
    path = lay_out(1, tmp_path)
    before = contents(path)
    (tmp_path / "photos").write_text("in the way")
    with refused("disk-full"):
        Store(tmp_path)
    assert sql(path, "PRAGMA user_version") == [(1,)] and contents(path) == before
    (tmp_path / "photos").unlink()
    with Night(tmp_path) as night:
        check_worked_game(night)


def test_a_migration_survives_being_killed_at_any_point(tmp_path):
    def killed_at(statement):
        path = lay_out(1, tmp_path / str(statement))
        command = [sys.executable, "-c", KILLED, path.parent, str(statement)]
        return path, subprocess.run(command, capture_output=True)

    before = contents(lay_out(1, tmp_path))
    statements = int(killed_at(10**6)[1].stdout)
    versions = set()
    for statement in {*range(5, statements, statements // 7), *range(statements - 4, statements)}:
        path, done = killed_at(statement + 1)
        ((version,),) = sql(path, "PRAGMA user_version")
        assert done.returncode == 9 and (version == schema.VERSION or contents(path) == before)
        versions.add(version)
        with Night(path.parent) as night:
            check_worked_game(night)
    assert versions == {1, schema.VERSION}


def test_a_damaged_game_is_carried_over_and_holds_up_no_other(tmp_path):
    path = lay_out(1, tmp_path)
    columns = "started, updated, revision, summary, substr(record, 1, 900)"
    sql(path, f"INSERT INTO games SELECT 'torn', {columns} FROM games")
    sql(path, "INSERT INTO photos VALUES ('torn', 'p', x'ffd8')")
    with Night(tmp_path) as night:
        check_worked_game(night)
        assert night.history().damaged == ["torn"]
        assert sql(path, "SELECT length(record) FROM games WHERE id = 'torn'") == [(900,)]
        with refused("damaged-database"):
            night.host(games.show_game, "torn")
        photos = len(night.photo_files())
        night.host(games.delete_game, "torn")
        assert len(night.photo_files()) == photos - 1


@pytest.mark.parametrize("version", [1, 2, 3])
def test_every_format_of_backup_restores_whole(night, version):
    night.restore(backup(version))
    check_worked_game(night)


def test_a_hand_is_in_version_3_and_in_its_backup(tmp_path):
    lay_out(3, tmp_path / "opened")
    with Night(tmp_path / "opened") as opened, Night(tmp_path / "restored") as restored:
        restored.restore(backup(3))
        assert reads_the_second_page(opened) and reads_the_second_page(restored)


@pytest.mark.parametrize("way", ["opened", "restored", "rescued"])
def test_version_2s_pages_become_evidence_and_its_sentences_notices(run, tmp_path, way):
    """Its photos are scripted. Sam's page was retaken, and a stranger's waits for its owner."""
    lay_out("2-table", old := tmp_path / "old")
    if way == "rescued":
        assert run("game", "backup", "rescued.zip", "--data-dir", old).status == 0
    with Night(old if way == "opened" else tmp_path / "new", ScriptedReader()) as night:
        if way != "opened":
            night.restore(
                backup("2-table") if way == "restored" else Path("rescued.zip").read_bytes()
            )
        shown = night.view(1).round
        found = [page for photo in shown.table.photos for page in photo.pages]
        assert [page.label for page in found] == ["Retaken", "Dev", "Sam", "Whose?"]
        assert all(night.photo(page.photo) for page in found)
        night.give(found[-1], None)  # which sorts it all again
        assert night.view(1).round.lists == shown.lists and night.view(1).round.board == BOARD
        assert night.totals() == {"Sam": 6, "Dev": 5, "Mo": 0}
        assert [text.split(":")[0] for text in night.view(2).round.warnings] == [
            "Glare covers part of row 2, column 2",
            "The picture shows two trays",
            "The photo is mirrored, as a front camera saves it. The board has the same words.",
        ]
        night.game = "h"
        assert night.view().round.table.notes[0].startswith("4 wells of this 4×4 tray are empty")
        assert "have accents" in night.family().dictionary_warnings[0]
        with zipfile.ZipFile(io.BytesIO(night.back_up())) as again:
            records = b"".join(again.read(name) for name in again.namelist() if ".json" in name)
        assert not re.search(rb"\w+ \w+ \w+", records)


@pytest.mark.parametrize("flaw", ["cut_off", "too_small"])
@pytest.mark.parametrize("is_closed", [True, False])
def test_a_round_that_version_2_closed_on_part_of_a_page_stays_settled(tmp_path, flaw, is_closed):
    path = lay_out("2-table", tmp_path)
    query = "UPDATE lists SET record = json_set(record, ?, json('true'))"
    sql(path, query + " WHERE json_array_length(record, '$.pages')", f"$.pages[0].{flaw}")
    query = "UPDATE rounds SET record = json_set(record, '$.closed', json(?)) WHERE number = 1"
    sql(path, query, json.dumps(is_closed))
    with Night(tmp_path, ScriptedReader()) as night:
        for _ in range(2):
            shown = night.view(1).round
            assert {one.complete for one in shown.lists if one.page_list} == {is_closed}
            night.give(shown.table.photos[-1].pages[-1], None)  # which sorts it all again
