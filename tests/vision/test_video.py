import itertools
import subprocess

import cv2
import numpy as np
import pytest

import boggle_vision as bv
from boggle_vision.readings.consensus import PATIENCE, RUN, Consensus, settled_boards

from .. import clips, scripted, spoiled
from ..support import BOARD, PROGRAM, TRAY, refused

SMALL = {"size": (640, 480)}
OTHER = "ABCD/EFGH/IJKL/MNOP"


def scan(board=BOARD, **how):
    return scripted.ScriptedReader().read_tray(scripted.table_of(scripted.tray(board, **how))).scan


def boards(scans):
    return [(str(one.board), len(one.doubtful)) for one in scans]


def test_a_board_is_given_once_from_its_first_side_however_the_camera_turns():
    frames = [clips.filmed(clips.tray(), span=1.4, degrees=d, **SMALL) for d in range(0, 200, 20)]
    assert str(bv.read_tray(frames[-1]).board) != BOARD
    assert boards(bv.read_frames(frames)) == [(BOARD, 0)]


def test_glare_that_moves_is_seen_past():
    views = [clips.held(spoiled.with_glare(cell), RUN, **SMALL) for cell in ((0, 1), (2, 2))]
    assert all(bv.read_tray(frames[0]).unclear for frames in views)
    assert boards(bv.read_frames(itertools.chain(*views))) == [(BOARD, 0)]


def test_frames_are_taken_only_as_they_are_needed():
    endless = itertools.cycle(clips.held(clips.tray(), 2, **SMALL))
    assert str(next(bv.read_frames((f[..., ::-1] for f in endless), channels="bgr")).board) == BOARD


def test_what_is_no_video_is_refused():
    for photo in (TRAY, str(TRAY), clips.tray(), 3):
        with pytest.raises(TypeError, match="iterable of pictures"):
            bv.read_frames(photo)
    with refused("not-a-picture"):
        list(bv.read_frames([b"words"]))
    with refused("no-tray"):
        list(bv.read_frames(np.full((3, 200, 200, 3), 128, np.uint8)))


def test_a_die_misread_in_a_frame_or_two_is_never_given():
    slip = scan(BOARD.replace("B", "D"))
    frames = [slip, slip, *[scan()] * RUN, slip, slip, *[scan()] * RUN]
    assert boards(settled_boards(frames)) == [(BOARD, 0)]


def test_a_die_that_is_sure_only_now_and_then_stays_in_doubt():
    slip = scan(BOARD.replace("B", "D"))
    (given,) = settled_boards([slip, scan(glare=[7])] * PATIENCE)
    assert given.doubtful == ((1, 3),)


def test_a_doubtful_board_is_given_again_once_it_is_clear_and_not_before():
    frames = [*[scan(glare=[0])] * 3 * PATIENCE, *[scan(turn=90)] * RUN, *[scan(glare=[0])] * 30]
    assert [doubts for _, doubts in boards(settled_boards(frames))] == [1, 0]


def test_a_turned_die_and_a_new_shake_are_news_but_a_blur_in_mid_shake_is_not():
    turned = BOARD.replace("B", "D")
    runs = [scan(), scan(turned, turn=180), scan(OTHER), scan()]
    frames = [one for run in runs for one in [run] * RUN + [scan("XXYY/ZZWW/VVKK/JJFF")]]
    assert boards(settled_boards(frames)) == [(BOARD, 0), (turned, 0), (OTHER, 0), (BOARD, 0)]


def test_frames_clear_a_photos_doubts_and_add_only_what_they_are_sure_of():
    frames = Consensus(scan(glare=[5]))
    for _ in range(RUN - 1):
        frames.add(scan(glare=[5]))
    assert frames.help(scan(turn=90, glare=[0])) == scan(turn=90)
    assert frames.help(scan(glare=[5])).doubtful == ((1, 1),)
    assert frames.help(scan(BOARD.replace("B", "D"))).doubtful == ((1, 3),)
    assert frames.help(scan(OTHER, glare=[0])) == scan(OTHER, glare=[0])


@pytest.fixture(scope="module")
def two_shakes():
    empty = [np.full((480, 640, 3), 90, np.uint8)]
    first, second = (clips.held(one, 5, **SMALL) for one in (clips.tray(), clips.shaken_again()))
    return first + empty + second


@pytest.mark.parametrize(("name", "codec"), [("our: game.mp4", "mp4v"), ("clip.avi", "MJPG")])
def test_read_prints_each_board_of_a_video_among_photos(run, tmp_path, two_shakes, name, codec):
    clips.save_video(tmp_path / name, two_shakes, codec)
    done = run("read", name, TRAY, "--json")
    second = str(bv.read_tray(clips.shaken_again()).board)
    assert [line["board"] for line in done.lines] == [BOARD, second, BOARD]
    assert [line.get("seconds") for line in done.lines] == [0.33, 1.33, None]
    assert f"{name} at 0:01: {second}" in run("read", name).out


def test_a_video_that_cannot_be_used_says_why(run, tmp_path, two_shakes):
    whole = clips.save_video(tmp_path / "whole.avi", two_shakes, "MJPG").read_bytes()
    (tmp_path / "cut.avi").write_bytes(whole[: len(whole) // 2])
    (tmp_path / "bad.mp4").write_bytes(b"\0\0\0\x18ftypmp42" + bytes(100))
    done = run("read", "cut.avi", "bad.mp4", "--json")
    assert [line.get("board") or line["error"]["code"] for line in done.lines] == [
        BOARD,
        *["damaged-video"] * 2,
    ]
    assert done.status == 1
    assert "This is a video" in run("solve", "whole.avi").err
    for wrong in (["whole.avi", "--draw", "a.png"], ["whole.avi", "--camera", 0], []):
        assert run("read", *wrong).status == 2


def test_a_closed_pipe_is_not_blamed_on_the_video(tmp_path, two_shakes):
    command = [*PROGRAM, "read", clips.save_video(tmp_path / "a.mp4", two_shakes)]
    with subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE) as reading:
        reading.stdout.close()
        assert reading.stderr.read() == b""


class Camera:
    """In place of a device. It shows each frame until that is taken, and is then unplugged."""

    def __init__(self, frames):
        self.frames, self.is_released = list(frames), False

    def isOpened(self):  # noqa: N802
        return bool(self.frames)

    def set(self, *_):
        pass

    grab = isOpened

    def retrieve(self):
        return True, self.frames.pop(0)[..., ::-1]

    def release(self):
        self.is_released = True


def test_read_watches_a_camera_until_it_stops(run, monkeypatch, two_shakes):
    camera = Camera(two_shakes[:4])
    monkeypatch.setattr(cv2, "VideoCapture", lambda *_: camera)
    first, last = run("read", "--camera", 1, "--json").lines
    assert (first["camera"], first["board"], last["error"]["code"]) == (1, BOARD, "no-camera")
    assert camera.is_released
    assert "Camera 1 cannot be opened" in run("read", "--camera", 1).err
