"""The stored forms that every release must open, each holding the same game."""

import gzip
import sqlite3
import zipfile
from contextlib import closing

from ..support import FIXTURES

FINAL = {"You": 46, "Mara": 47, "Dev": 45, "Sam": 54}


def lay_out(version, folder):
    """Put that version's data folder at `folder`. Returns the database's path."""
    folder.mkdir(exist_ok=True)
    if version == 1:
        packed = (FIXTURES / "version-1.sqlite.gz").read_bytes()
        (folder / "games.sqlite").write_bytes(gzip.decompress(packed))
    else:
        with zipfile.ZipFile(FIXTURES / f"version-{version}.zip") as archive:
            archive.extractall(folder)
    return folder / "games.sqlite"


def backup(version):
    return (FIXTURES / f"backup-{version}.zip").read_bytes()


def sql(path, statement, *values):
    with closing(sqlite3.connect(path)) as database, database:
        return database.execute(statement, values).fetchall()


def check_worked_game(night):
    night.game = "worked"
    shown = night.view()
    assert night.totals() == FINAL and shown.over and len(shown.snapshots) == 1
    last = shown.round
    assert last.results.players[2].words[-1].overruled and last.results.board_words > 200
    assert last.lists[3].words[3].struck and last.timer.seconds == 180
    assert [one.words[0].origin for one in last.lists] == ["typed", "typed", "typed", "paper"]
    assert night.family().rulings == {"ertn": False}
    for photo in (*shown.snapshots, last.photo, *(p.photo for p in last.lists[3].page_list)):
        assert night.photo(photo)[:2] == b"\xff\xd8"
