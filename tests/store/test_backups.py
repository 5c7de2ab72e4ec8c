import io
import json
import os
import shutil
import struct
import subprocess
import sys
import zipfile

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from boggle_vision import BoggleError
from boggle_vision.base import limits
from boggle_vision.records.family import Player
from boggle_vision.referee.operations import backups, games, history
from boggle_vision.store.backup_reader import Backup

from ..referee.night import Night
from ..support import PROGRAM, TRAY, refused
from .fixtures import backup, check_worked_game, lay_out, sql

FORMATS = pytest.mark.parametrize("version", [1, 2])


def rezipped(data, change=lambda name, part: {name: part}):
    out = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(data)) as old, zipfile.ZipFile(out, "w") as new:
        for old_name in old.namelist():
            for name, part in change(old_name, old.read(old_name)).items():
                entry = zipfile.ZipInfo()
                entry.filename = name  # as given, on Windows too
                new.writestr(entry, part)
    return out.getvalue()


def altered(version, name, change):
    return rezipped(backup(version), lambda at, part: {at: change(part) if at == name else part})


def without(version, start):
    return rezipped(backup(version), lambda at, part: {} if at.startswith(start) else {at: part})


@pytest.fixture
def other(tmp_path):
    with Night(tmp_path / "other") as opened:
        yield opened


def test_backing_up_and_restoring_twice(night, other):
    night.dictionary("quest\n")
    night.start()
    night.snap(TRAY.read_bytes())
    night.play({"Sam": "quest", "Dev": "pen"})
    data = night.back_up()
    for (key,) in sql(night.referee.store.path, "SELECT code FROM links"):
        assert key.encode() not in rezipped(data)
    first, second = (other.restore(data) for _ in range(2))
    assert (first.added, first.dictionary, second.added, second.dictionary) == (
        1,
        "restored",
        0,
        "same",
    )
    assert "dictionary of 1 word is now in use" in first.message
    assert other.view().round == night.view().round and other.totals() == {"Sam": 2, "Dev": 0}


def test_restoring_keeps_the_familys_own_dictionary_and_says_so(night, other):
    night.dictionary("quest\nrest\n")
    other.dictionary("top\n")
    done = other.restore(night.back_up())
    assert done.dictionary == "kept-yours" and "2 words is kept" in done.message
    assert other.family().dictionary_words == 1


def test_the_players_of_one_restored_game_join_the_family(night, other):
    night.start([Player(name="Sam", min_length=5), Player(name="Mo", keeps_shared=True)])
    other.start([Player(name="sam", min_length=2)], "h")
    assert other.restore(night.back_up("g")).dictionary == "none"
    assert other.family().players == [
        Player(name="sam", min_length=2),
        Player(name="Mo", keeps_shared=True),
    ]


def test_whatever_is_backed_up_can_be_restored(night, other, monkeypatch):
    night.start(["Sam"], "long")
    for number in range(1, 9):
        night.play({"Sam": "portents " * 200}, number)
    night.start(["Sam"], "wide")
    night.play({"Sam": "portents " * 2000})
    monkeypatch.setattr(limits, "BACKUP_PART_BYTES", 20_000)  # more than a round, less than a game
    out = io.BytesIO()
    (warning,) = night.host(backups.back_up, out).warnings
    assert "wide" in warning and other.restore(out.getvalue()).added == 1
    other.game = "long"
    assert other.totals() == {"Sam": 88}
    monkeypatch.setattr(limits, "BACKUP_BYTES", 20_000)
    with refused("too-large"):
        night.back_up()


@FORMATS
@pytest.mark.parametrize(
    "repack",
    [
        lambda name, part: {name.replace("/", "\\"): part},
        lambda name, part: {f"copy/{name}": part, f"__MACOSX/copy/._{name.replace('/', '')}": b""},
    ],
    ids=["with backslashes", "by Finder"],
)
def test_a_backup_that_was_zipped_again_restores_whole(night, version, repack):
    night.restore(rezipped(backup(version), repack))
    check_worked_game(night)


@pytest.mark.parametrize(
    ("code", "data"),
    [
        ("bad-backup", b"rest stop"),
        ("newer-backup", altered(2, "boggle-vision.json", lambda _: '{"format": 4}')),
        ("bad-backup", altered(1, "games/worked.json", lambda part: part[:-9])),
        ("bad-backup", altered(2, "rounds/worked/2.json", lambda part: part[:-9])),
        *(("bad-backup", without(1, start)) for start in ("games", "photos", "family", "dict")),
        *(("bad-backup", without(2, start)) for start in ("games", "photos", "family", "rounds")),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_bad_backup_restores_nothing(night, code, data):
    with refused(code):
        night.restore(data)
    assert not (night.history().total or night.family().players or night.photo_files())


def with_a_game_of_points(version):
    """No photo betrays the loss of this second game, which comes last in the index."""

    def add(name, part):
        if name == "boggle-vision.json" and version == 2:
            manifest = json.loads(part)
            manifest["games"].append({"id": "bare", "rounds": 0, "photos": []})
            return {name: json.dumps(manifest)}
        return {name: b"\xff\xd8" if name.endswith(".jpg") else part}

    out = io.BytesIO(rezipped(backup(version), add))
    with zipfile.ZipFile(out, "a") as archive:
        bare = {"id": "bare", "started": 1, "rules": {}, "goal": {}, "seats": []}
        archive.writestr("games/bare.json", json.dumps(bare))
    return out.getvalue()


def all_that_it_holds(data):
    opened = Backup(io.BytesIO(data))
    archive = opened._archive
    return opened.game_ids(), {name: archive.read(name) for name in archive.entries}


@FORMATS
def test_any_one_bit_flipped_in_the_index_gives_everything_or_a_refusal(version):
    data = with_a_game_of_points(version)
    whole, (index_at,) = all_that_it_holds(data), struct.unpack("<I", data[-6:-2])
    assert sorted(whole[0]) == ["bare", "worked"]
    unharmed = 0
    for bit in range(8 * index_at, 8 * len(data)):
        flipped = bytearray(data)
        flipped[bit // 8] ^= 1 << bit % 8
        try:
            assert all_that_it_holds(flipped) == whole, bit
            unharmed += 1
        except BoggleError as error:
            assert error.code in ("bad-backup", "too-large")
    assert 0 < unharmed < 4 * (len(data) - index_at)


@pytest.mark.parametrize(
    ("version", "name"),
    [(1, "games/worked.json"), (2, "games/worked.json"), (2, "rounds/worked/2.json")],
)
def test_any_altered_record_is_refused_or_opens(night, version, name):
    outcomes = set()

    @settings(suppress_health_check=list(HealthCheck))
    @given(st.data())
    def restore_altered(data):
        try:
            night.restore(altered(version, name, lambda text: mutated(text, data)))
        except BoggleError as error:
            outcomes.add("refused")
            assert error.code in ("bad-backup", "too-large") and not night.history().total
            return
        outcomes.add("opened")
        night.game = "worked"
        assert all(night.view(at + 1).round for at in range(len(night.view().pad)))
        night.host(history.export_game, "worked", io.BytesIO())
        assert night.back_up("worked")
        night.host(games.delete_game, "worked")

    restore_altered()
    assert outcomes == {"refused", "opened"}


def mutated(text, data):
    node = record = json.loads(text)
    while True:
        key = data.draw(st.sampled_from(list(node) if isinstance(node, dict) else range(len(node))))
        if not (node[key] and isinstance(node[key], dict | list) and data.draw(st.integers(0, 6))):
            break
        node = node[key]
    junk = [None, True, -1, 0, 1e99, "", "x", "a" * 25, [], {}, {"x": 1}]
    node[key] = data.draw(st.sampled_from(junk))
    return json.dumps(record)


@FORMATS
@pytest.mark.parametrize("record", ["'{}'", "CAST(x'7bff' AS TEXT)"])
def test_a_damaged_game_is_named_and_the_rest_backed_up(run, tmp_path, other, version, record):
    path = lay_out(version, tmp_path / "data")
    called = "" if version == 1 else "0, "
    sql(path, f"INSERT INTO games SELECT 'torn', 2e9, 0, 1, {called}summary, {record} FROM games")
    outcome = run("game", "backup", "all.zip")
    assert outcome.status == 1 and "Game torn is damaged" in outcome.err
    assert other.restore((tmp_path / "all.zip").read_bytes()).added == 1
    check_worked_game(other)


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE lists SET seat = 'nobody' WHERE rowid = 1",
        "DELETE FROM lists WHERE rowid = 1",
        "DELETE FROM rounds WHERE number = 2",
        "UPDATE rounds SET record = json_remove(record, '$.dictionary')",
        "UPDATE rounds SET record = json_set(record, '$.votes', json('{\"a\":true,\"A\":false}'))",
    ],
)
def test_a_game_that_would_not_restore_as_it_was_is_left_out(tmp_path, other, damage):
    sql(lay_out(2, tmp_path / "data"), damage)
    with Night(tmp_path / "data") as night:
        night.start()
        out = io.BytesIO()
        assert night.host(backups.back_up, out).warnings == [
            "Game worked is damaged, and is left out."
        ]
    assert other.restore(out.getvalue()).added == 1


def test_a_ruined_page_of_the_database_costs_only_the_games_on_it(run, tmp_path, other):
    with Night(tmp_path / "data") as night:
        for number in range(30):
            night.start(game=f"game-{number:02}")
        night.dictionary("top")
    path = night.referee.store.path
    sql(path, "UPDATE dictionaries SET entries = CAST(x'ff' AS TEXT)")
    data = bytearray(path.read_bytes())
    page = data.rindex(b'{"id":"game-29","started":1800000000.0,"rules"') // 4096 * 4096
    data[page : page + 4096] = bytes(4096)
    path.write_bytes(data)
    warned = run("game", "backup", "all.zip").err
    assert "Game game-29 is damaged" in warned and "dictionary is damaged" in warned
    added = other.restore((tmp_path / "all.zip").read_bytes()).added
    assert 15 < added == 30 - warned.count("Game ") and len(other.family().players) == 2


def test_a_game_whose_photos_are_lost_is_backed_up_without_them(run, tmp_path, other):
    lay_out(2, tmp_path / "data")
    gone, empty, cut = (tmp_path / "data" / "photos").iterdir()
    gone.unlink()
    empty.write_bytes(b"")
    cut.write_bytes(cut.read_bytes()[:-100])
    assert "Game worked is saved without 3 lost" in run("game", "backup", "all.zip").err
    other.restore((tmp_path / "all.zip").read_bytes())
    other.game = "worked"
    other.die(0, 0, "A", number=2)
    assert other.totals()["Sam"] == 54


def test_a_new_data_folder_backs_up_as_empty(run, tmp_path, other):
    assert run("game", "backup", "all.zip").status == 0
    assert other.restore((tmp_path / "all.zip").read_bytes()).added == 0


def as_an_ordinary_user():
    """Root may write anywhere, unless it gives up that power."""
    if os.geteuid() != 0:
        return []
    if not shutil.which("setpriv"):
        pytest.skip("root needs setpriv to meet a read-only folder")
    return ["setpriv", "--bounding-set=-dac_override,-dac_read_search"]


@pytest.mark.skipif(sys.platform == "win32", reason="folders have no modes there")
@FORMATS
def test_a_read_only_folder_is_backed_up(tmp_path, other, version):
    path = lay_out(version, tmp_path / "data")
    sql(path, "PRAGMA journal_mode = WAL")
    path.chmod(0o444)
    path.parent.chmod(0o555)
    before, command = path.read_bytes(), [*as_an_ordinary_user(), *PROGRAM, "game"]
    assert subprocess.run([*command, "join", "Mo"], capture_output=True).returncode == 1
    subprocess.run([*command, "backup", tmp_path / "all.zip"], check=True)
    assert path.read_bytes() == before
    other.restore((tmp_path / "all.zip").read_bytes())
    check_worked_game(other)
