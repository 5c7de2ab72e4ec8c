"""A restored game that is not as it is here, and a restored word list."""

import io

import pytest

from boggle_vision.referee.access import identify
from boggle_vision.referee.operations import dictionaries, games, photos, seats

from .. import scripted
from ..referee.night import Night
from ..support import TRAY, refused
from .fixtures import backup, lay_out, sql
from .test_backups import rezipped


@pytest.fixture
def other(night, tmp_path):
    """A second device, with the first one's game."""
    night.start()
    night.play({"Sam": "quest ertn", "Dev": "pen"})
    with Night(tmp_path / "other", scripted.ScriptedReader()) as opened:
        opened.restore(night.back_up())
        yield opened


CHANGES = {
    "a word": (lambda one: one.amend("Dev", "a-1", "portents"), [1]),
    "a vote": (lambda one: one.vote("ertn", True), [1]),
    "a die": (lambda one: one.die(2, 0, "X"), [1]),
    "points": (lambda one: one.points(1, Sam=9), [1]),
    "the dictionary": (lambda one: one.rescore("fr"), [1]),
    "a further round": (lambda one: one.play({"Sam": "top", "Dev": "rest"}, 2), [2]),
    "a player": (lambda one: one.host(seats.take_seat, "g", seats.Joining(name="Mo")), []),
    "a snapshot": (
        lambda one: one.host(photos.add_snapshot, "g", io.BytesIO(TRAY.read_bytes())),
        [],
    ),
}


@pytest.mark.parametrize(("change", "rounds"), CHANGES.values(), ids=CHANGES)
def test_a_change_made_elsewhere_is_told_and_taken_only_if_chosen(night, other, change, rounds):
    before = night.view()
    change(other)
    done = night.restore(data := other.back_up())
    (found,) = done.differing
    assert (found.game, found.rounds, night.view()) == ("g", rounds, before)
    assert "1 game differs" in done.message and "already here" not in done.message
    assert {one.name: one.total for one in found.in_backup.players} == other.totals()
    assert night.restore(data, "g").replaced == 1 and night.totals() == other.totals()
    assert night.view().revision > before.revision and len(night.photo_files()) == len(
        other.photo_files()
    )
    again = night.restore(data, "g")
    assert (again.replaced, again.already_here, again.differing) == (0, 1, [])


def test_the_phones_keep_their_seats_and_a_bad_backup_replaces_nothing(night, other):
    night.host(photos.add_snapshot, "g", io.BytesIO(TRAY.read_bytes()))
    other.restore(night.back_up(), "g")
    other.vote("ertn", True)
    other.dictionary("top\n")
    token = night.host(seats.take_seat, "g", seats.Joining(name="Sam")).token
    before = night.view()
    spoilt = rezipped(other.back_up(), lambda at, part: {at: b"x" if ".txt" in at else part})
    with refused("bad-backup"):
        night.restore(spoilt, "g")
    assert night.view() == before and night.photo(before.snapshots[0])
    night.restore(other.back_up(), "g")
    assert identify(night.referee, token).seat_id == night.seat("Sam")
    assert night.totals()["Sam"] == 3 and night.photo(before.snapshots[0])


def test_a_damaged_game_can_give_way_to_its_copy(night, other):
    sql(night.referee.store.path, "UPDATE rounds SET record = '{'")
    assert night.restore(other.back_up()).differing[0].here is None
    night.restore(other.back_up(), "g")
    assert night.view().round.results == other.view().round.results


@pytest.mark.parametrize("version", [1, 2, 3, "2-table"])
def test_an_old_backup_does_not_differ_from_its_own_migrated_games(tmp_path, version):
    lay_out(version, tmp_path)
    with Night(tmp_path) as night:
        done = night.restore(backup(version))
        assert done.already_here and not (done.added or done.differing)


def test_a_list_is_always_kept_but_used_unasked_only_where_there_are_no_games(night, other):
    own = other.dictionary("été\nÉté\nete\ncoq\n", "fr")
    done = night.restore(other.back_up())
    assert "dictionary of 2 words is kept" in done.message
    night.start(["Sam"], "next")
    night.play({"Sam": "rest"})
    listed = night.host(dictionaries.list_dictionaries).dictionaries[-1]
    assert night.totals() == {"Sam": 1} and (listed.id, listed.words) == (own, 2)


def test_one_games_backup_brings_its_list_even_once_that_is_removed(night, other):
    own = night.dictionary("quest\n", "en")
    night.start(["Sam"], "h")
    night.host(dictionaries.remove_dictionary, own)
    other.restore(night.back_up("h"))
    other.game = "h"
    other.play({"Sam": "quest rest"})
    assert other.totals() == {"Sam": 2} and other.family().dictionary == "en"
    assert len(other.host(dictionaries.list_dictionaries).dictionaries) == 6
    other.host(games.play_again, "again")
