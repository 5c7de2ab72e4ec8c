"""With no handwriting models nothing is downloaded unasked, and paper is kept until they come."""

import io

import pytest
from PIL import Image

from boggle_vision.base import limits
from boggle_vision.base.errors import SetupError
from boggle_vision.native import models
from boggle_vision.native.reader import NativeReader
from boggle_vision.readings.pictures import NoModels
from boggle_vision.referee.operations import games, hands, handwriting, rounds, seats, table

from ..hub import only_on_a_hub
from ..pages import TABLE
from ..scripted import ScriptedReader, page, table_of, tray
from ..support import BOARD, LISTS, POINTS, SAMPLES, refused, saved
from .night import Night

SAMS = (SAMPLES / "paper" / "Sam.jpg").read_bytes()
EVERYONES = table_of(tray(), *map(page, LISTS))


@pytest.fixture
def hub(monkeypatch, tmp_path):
    with only_on_a_hub(monkeypatch, tmp_path / "cache") as running:
        yield running


def as_served(folder):
    return Night(folder, NativeReader(is_for_screens=True))


@pytest.fixture
def laptop(hub, tmp_path):
    with as_served(tmp_path / "data") as night:
        yield night


def test_a_table_and_a_page_are_read_when_the_host_gets_the_models_after_a_restart(hub, tmp_path):
    with as_served(tmp_path) as night:
        night.start(LISTS)
        night.snap_table(TABLE.read_bytes())
        night.start(game="other")
        night.board()
        night.add_page("Sam", SAMS)
        night.game = "g"
        shown = night.view()
        assert (shown.round.board, shown.unread_photos) == (BOARD, 1)
        assert shown.paper_problem.megabytes == 31 and shown.round.table.missing == []
        assert night.view(name="Sam").paper_problem.megabytes is None and not hub.asked
    with as_served(tmp_path) as night:
        assert night.host(handwriting.get_handwriting).notes == [] and len(hub.asked) == 3
        shown = night.view()
        assert night.totals() == POINTS
        assert (shown.paper_problem, shown.unread_photos, shown.round.table.notes) == (None, 0, [])
        assert all(max(Image.open(file).size) <= 2100 for file in night.photo_files())
        night.game = "other"
        words = night.referee.read_round("other", 1).record.lists[night.seat("Sam")].words
        assert [word.text for word in words if not word.struck] == LISTS["Sam"]


def test_a_photo_of_nothing_is_neither_kept_nor_a_reason_to_download(run, hub, laptop, tmp_path):
    nothing = saved(Image.open(TABLE).crop((0, 0, 3200, 110)).resize((1600, 1200)))
    laptop.start()
    with refused("empty-table"):
        laptop.snap_table(nothing)
    (tmp_path / "nothing.jpg").write_bytes(nothing)
    assert run("score", "nothing.jpg", "--players", "Sam,Dev").status != 0
    assert laptop.photo_files() == [] and not hub.asked


def test_a_failed_download_is_put_plainly_and_loses_nothing(hub, laptop):
    hub.is_down = True
    laptop.start()
    laptop.add_page("Sam", SAMS)
    with refused("no-models") as caught:
        laptop.host(handwriting.get_handwriting)
    assert str(caught.value) == (
        "Handwriting could not be downloaded. Check that the laptop is online, and try again."
    )
    assert laptop.host(handwriting.show_handwriting).has_unread


@pytest.mark.parametrize("is_chosen", [False, True])
@pytest.mark.parametrize("is_damaged", [False, True])
def test_no_screen_is_told_of_a_command_or_a_folder(
    hub, laptop, monkeypatch, tmp_path, is_chosen, is_damaged
):
    folder = tmp_path / "cache"
    if is_chosen:
        monkeypatch.setenv("BOGGLE_VISION_MODELS", str(folder))
    for file in models.FILES if is_damaged else ():
        (folder / file.repository).mkdir(parents=True, exist_ok=True)
        (folder / file.path).write_text("rot")
    laptop.start()
    with refused("no-models") as caught:
        laptop.host(hands.teach, "Sam", io.BytesIO(SAMS))
    problem = laptop.view().paper_problem
    assert not any(sign in f"{problem.remedy} {caught.value}" for sign in "`/_")
    assert (problem.megabytes, bool(problem.remedy)) == ((None, True) if is_chosen else (31, False))
    if is_chosen:  # it is used as it is
        with refused("no-models"):
            laptop.host(handwriting.get_handwriting)
    assert not hub.asked


class Waiting:
    """A scripted picture whose pages cannot be read."""

    def __init__(self, seen):
        self._seen = seen

    def __getattr__(self, name):
        if name == "pages" and self._seen.pages:
            raise SetupError("no-models", "There are no models.", "Get them.")
        return getattr(self._seen, name)


class Unequipped(ScriptedReader):
    has_models = False

    def read_table(self, data, language=None, corners=None):
        seen = super().read_table(data)
        return seen if self.has_models else map(Waiting, seen)

    def paper_problem(self):
        return None if self.has_models else NoModels(31)

    def fetch_models(self):
        self.has_models = True


@pytest.fixture
def night(tmp_path):
    with Night(tmp_path / "data", Unequipped()) as opened:
        opened.start(LISTS)
        yield opened


def get(night):
    return night.host(handwriting.get_handwriting).notes


def word_counts(night):
    return [one.word_count for one in night.view().round.lists]


def test_a_kept_photo_goes_through_a_backup(night, tmp_path):
    night.snap_table(EVERYONES)
    with Night(tmp_path / "other", ScriptedReader()) as other:
        other.restore(night.back_up())
        assert handwriting.read_unread(other.referee) == []
        assert other.totals() == POINTS


def test_sending_it_again_keeps_one_copy_and_reads_it_once(night):
    night.snap_table(EVERYONES)
    assert night.snap_table(EVERYONES).note == "That photo is already in."
    for _ in range(2):
        night.add_page("Sam", table_of(page("Sam"), shift=5))
    assert night.view().unread_photos == 2
    night.referee.reader.has_models = True
    night.snap_table(EVERYONES)
    assert night.view().unread_photos == 1


@pytest.mark.parametrize("going", ["photo", "round", "game"])
def test_it_goes_with_whatever_it_belongs_to(night, going):
    night.points(1, Sam=1)
    night.close()
    night.open(2)
    night.snap_table(EVERYONES, number=2)
    if going == "photo":
        (kept,) = night.view().round.table.photos
        night.in_round(table.remove_table_photo, kept.photo, number=2)
    elif going == "round":
        night.in_round(rounds.drop_round, number=2)
    else:
        night.host(games.delete_game, "g")
    assert night.photo_files() == [] and not night.host(handwriting.show_handwriting).has_unread


def test_a_players_page_is_theirs_alone_and_leaves_the_seat_with_them(night):
    night.board()
    night.add_page("Sam", table_of(page("Sam")))
    assert [night.view(name=name).unread_photos for name in ("Sam", "Dev", None)] == [1, 0, 1]
    (kept,) = night.referee.read_round("g", 1).record.evidence.unread_photos
    with refused("not-found"):
        night.photo(kept)
    night.host(seats.leave_seat, "g", night.seat("Sam"))
    assert get(night) == [] and not any(word_counts(night)) and night.photo_files() == []


def test_a_list_that_was_typed_in_meanwhile_stands_for_its_page(night):
    night.board()
    night.add_page("Sam", table_of(page("Sam")))
    night.save("Sam", "quest")
    assert get(night) == [] and sum(word_counts(night)) == 1 and night.photo_files() == []


def test_every_phone_hears_that_paper_can_be_read(night):
    before = night.view().revision
    get(night)
    assert night.view().revision > before


def test_no_list_is_kept_while_the_timer_runs(night):
    night.timer("start")
    with refused("timer-running"):
        night.snap_table(table_of(page("Sam")))
    night.snap_table(EVERYONES)
    assert (night.view().round.board, night.view().unread_photos) == (BOARD, 0)


def test_a_kept_photo_that_is_lost_holds_up_no_other(night):
    night.board()
    night.add_page("Sam", table_of(page("Sam")))
    night.photo_files()[0].unlink()
    night.add_page("Dev", table_of(page("Dev")))
    (note,) = get(night)
    assert "kept from round 1 could not be used" in note
    assert sum(word_counts(night)) == len(LISTS["Dev"]) and night.view().unread_photos == 0


def test_kept_pages_count_towards_the_limit(night, monkeypatch):
    monkeypatch.setattr(limits, "LIST_PAGES", 1)
    night.add_page("Sam", table_of(page("Sam")))
    with refused("too-large"):
        night.add_page("Sam", table_of(page("Sam"), shift=1))
    assert len(night.photo_files()) == 1


def test_one_that_an_earlier_version_left_unread_asks_for_another(night):
    night.snap_table(EVERYONES)
    with night.referee.changing_round("g", 1) as edit:
        edit.play.record.evidence.unread = []
    assert night.view().round.table.notes == [
        "The tray was read, but no list was. Take the photo again."
    ]
    night.snap_table(EVERYONES)
    assert get(night) == [] and night.totals() == POINTS
