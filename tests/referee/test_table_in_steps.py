"""A table's tray is taken first, and its sheets are then read one to a request."""

import io
from dataclasses import replace

import pytest
from PIL import Image

from boggle_vision.base import limits
from boggle_vision.native.reader import NativeReader
from boggle_vision.referee.operations import reveal, rounds, table

from ..scripted import ScriptedReader, page, stack_of, table_of, tray
from ..support import BOARD, LISTS, POINTS, refused
from .night import Night
from .tabletop import TABLE

EVERYONES = table_of(tray(), *map(page, LISTS))
OTHER_BOARD = "AAEE/GHIL/MMCD/UVWY"


class Interrupted(ScriptedReader):
    """`meanwhile` happens once, while a sheet is being read. A page of no words is blank."""

    meanwhile = None

    def read_table(self, data, language=None, corners=None):
        for seen in super().read_table(data):
            sheets = [lambda one=one: self._read(one) for one in seen.pages]
            yield Cut(seen, sheets)

    def _read(self, one):
        happen, self.meanwhile = self.meanwhile, None
        if happen:
            happen()
        return [one] if one.thing["page"][1] else []


class Cut:
    def __init__(self, seen, sheets):
        self._seen, self.sheets = seen, sheets

    def __getattr__(self, name):
        return getattr(self._seen, name)


@pytest.fixture
def night(tmp_path):
    with Night(tmp_path / "data", Interrupted()) as opened:
        opened.start(LISTS)
        yield opened


def begin(night, data, number=1):
    return night.in_round(table.snap_table, io.BytesIO(data), True, number=number)


def step(night):
    return night.in_round(table.read_next_sheet).sheets_left


def finish(night):
    while step(night):
        pass


def left(night):
    return night.view().round.table.sheets_left


def states(night):
    return [one.state for one in night.view().round.lists]


def outcome(night):
    """All that the round keeps, with names in place of its random ids."""
    play = night.referee.read_round("g", 1)
    lists = [play.list_of(seat) for seat in play.seats]
    text = repr(replace(play.record, id="", lists=lists))
    for seat in play.seats:
        text = text.replace(seat.id, seat.name)
    return text, sorted(file.name for file in night.photo_files())


def test_the_tray_comes_first_and_then_each_list(night):
    begin(night, EVERYONES)
    assert (night.view().round.board, left(night)) == (BOARD, 4)
    for done in (1, 2, 3):
        assert step(night) == 4 - done and states(night).count("in") == done
        assert night.view().round.table.missing == []
    assert step(night) == 0 and night.totals() == POINTS
    assert step(night) == 0  # as from a second screen, or after a reply that was lost


def test_a_real_table_gives_the_same_round_though_the_referee_restarts_half_way(tmp_path):
    photo, about = io.BytesIO(), Image.Exif()
    about.update({274: 6, 270: "At 12 Acacia Avenue"})  # on its side, and with a description
    Image.open(TABLE).rotate(90, expand=True).save(photo, "JPEG", quality=90, exif=about)
    with Night(tmp_path / "once", NativeReader()) as night:
        night.start(LISTS)
        night.snap_table(photo.getvalue())
        at_once = outcome(night)
    with Night(tmp_path / "steps", NativeReader()) as night:
        night.start(LISTS)
        begin(night, photo.getvalue())
        assert [step(night), step(night)] == [3, 2]
        assert not any(b"Acacia" in file.read_bytes() for file in night.photo_files())
    with Night(tmp_path / "steps", NativeReader()) as night:
        finish(night)
        assert outcome(night) == at_once and night.totals() == POINTS


def test_photos_in_a_row_give_the_same_round_as_at_once(night, tmp_path):
    sheets = [
        page(None, LISTS["Dev"]),
        page("Mara", cover=(0, 2)),
        page(None, too_small=True, words=["a"]),
    ]
    photos = [table_of(tray(glare=[10]), page("Sam"), *sheets)]
    photos += [table_of(page(name), shift=at) for at, name in enumerate(["Mara", "Sam"] * 3)]
    for photo in photos:  # more than are kept in mind
        begin(night, photo)
    finish(night)
    with Night(tmp_path / "once", ScriptedReader()) as other:
        other.start(LISTS)
        for photo in photos:
            other.snap_table(photo)
        assert outcome(night) == outcome(other)


def test_a_die_can_be_answered_while_a_sheet_is_being_read(night):
    begin(night, table_of(tray(glare=[10]), *map(page, LISTS)))
    assert night.view().round.dice[10].is_asked
    step(night)
    night.referee.reader.meanwhile = lambda: night.die(2, 2, "O")
    finish(night)
    assert night.totals() == POINTS


def test_the_round_waits_for_a_last_sheet_though_every_list_is_in(night):
    begin(night, table_of(tray(), *map(page, LISTS), page("Sam", ["robes"])))
    night.timer("stop")
    assert not night.view().round.may_take_back and not night.view().round.may_undo_stop
    assert [step(night) for _ in LISTS][-1] == 1 and set(states(night)) == {"in"}
    with refused("still-reading"):
        night.close()
    assert not night.view().round.closed
    assert step(night) == 0 and night.view().round.closed


def test_nobody_is_the_last_player_left_while_a_sheet_is_unread(tmp_path):
    with Night(tmp_path, Interrupted()) as night:
        night.start(["Sam", "Dev"])
        sheets = page("Sam"), page(None, ["a"], too_small=True), page("Dev")
        begin(night, table_of(tray(), *sheets))
        assert [step(night), step(night)] == [2, 1]
        assert all(one.complete for one in night.view().round.lists)
        assert night.referee.read_round("g", 1).record.evidence.pages[1].guess is None


def test_the_reveal_waits_for_a_photo_that_comes_after_closing(night):
    night.snap_table(EVERYONES)
    begin(night, table_of(page("Sam", ["robes"])))
    night.in_round(reveal.cue_reveal, reveal.RevealChange(state="playing", only_if_waiting=True))
    with refused("still-reading"):
        night.in_round(reveal.cue_reveal, reveal.RevealChange(state="playing"))
    assert night.view().round.reveal.state == "waiting"
    finish(night)
    night.in_round(reveal.cue_reveal, reveal.RevealChange(state="playing"))
    assert night.view().round.reveal.state == "playing"


def test_what_is_refused_at_once_is_refused_in_steps(night, monkeypatch):
    night.timer("start")
    with refused("timer-running"):
        begin(night, EVERYONES)
    night.timer("stop")
    with monkeypatch.context() as patch, refused("too-large"):
        patch.setattr(limits, "TABLE_PAGES", 3)
        begin(night, EVERYONES)
    assert night.photo_files() == []
    begin(night, EVERYONES)
    with refused("other-tray"):
        begin(night, table_of(tray(OTHER_BOARD), page("Sam")))
    finish(night)
    night.open(2)
    with refused("other-round"):
        begin(night, EVERYONES, number=2)


def test_a_photo_whose_sheets_turn_out_blank_is_taken_back(night):
    with refused("empty-table"):
        begin(night, table_of(page(None, [])))
    begin(night, table_of(page(None, []), page(None, [])))
    step(night)
    with refused("empty-table"):
        step(night)
    assert night.view().round.table is None and night.photo_files() == []


def test_a_photo_whose_copy_is_lost_says_so_and_can_be_sent_again(night):
    begin(night, EVERYONES)
    for file in night.photo_files():
        file.unlink()
    with Night(night.folder, Interrupted()) as restarted:
        with refused("not-found"):
            step(restarted)
        begin(restarted, EVERYONES)
        finish(restarted)
        assert restarted.totals() == POINTS


def test_a_photo_that_is_removed_half_way_leaves_nothing(night):
    begin(night, EVERYONES)
    step(night)
    (photo,) = night.view().round.table.photos
    night.referee.reader.meanwhile = lambda: night.in_round(table.remove_table_photo, photo.photo)
    assert step(night) == 0 and "in" not in states(night) and night.photo_files() == []
    night.in_round(rounds.drop_round)


def test_two_screens_that_read_the_same_sheet_add_it_once(night):
    begin(night, EVERYONES)
    night.referee.reader.meanwhile = lambda: [step(night), step(night)]
    assert step(night) == 2
    finish(night)
    assert len(night.view().round.table.photos[0].pages) == 4 and night.totals() == POINTS


def test_sending_it_again_changes_nothing_and_a_plain_request_finishes_it(night):
    begin(night, EVERYONES)
    step(night)
    assert begin(night, EVERYONES).note == "That photo is already in." and left(night) == 3
    night.snap_table(EVERYONES)
    assert left(night) == 0 and night.totals() == POINTS
    assert len(night.view().round.table.photos[0].pages) == 4


def test_a_backup_from_half_way_can_be_finished(night, tmp_path):
    begin(night, EVERYONES)
    step(night)
    with Night(tmp_path / "other", ScriptedReader()) as other:
        other.restore(night.back_up())
        finish(other)
        assert other.totals() == POINTS


def test_a_file_with_no_exact_copy_is_read_at_once(night):
    begin(night, stack_of(tray(), *map(page, LISTS)))
    assert night.totals() == POINTS
