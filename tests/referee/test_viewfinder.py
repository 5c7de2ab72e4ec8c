"""A rendered camera is aimed as a person would, and its pictures are cut as the page cuts them."""

import io
import itertools

import cv2
import numpy as np
import pytest

from boggle_vision.referee.operations import checks, games, table, viewfinder
from boggle_vision.referee.viewfinder.open_cameras import REMEMBERED
from boggle_vision.vision.arrays import rescale

from .. import clips, spoiled
from ..support import BOARD, POINTS

FRAME_SECONDS = 0.25


class Hand:
    def __init__(self, night, aim, lists=4, photo=4032, size=clips.SIZE):
        self.night, self.size = night, size
        self.asked = {"aim": aim, "lists": lists, "video": max(size), "photo": photo}
        self.sight, self.shots, self._seeds = None, [], itertools.count()

    def show(self, scene, **view):
        frame = clips.filmed(np.asarray(scene), size=self.size, seed=next(self._seeds), **view)
        side = self.sight.next_side if self.sight else 320
        small = io.BytesIO(clips.jpeg(rescale(frame, side / max(self.size))[0]))
        self.night.now += FRAME_SECONDS
        self.sight = self.night.host(viewfinder.see_frame, "c", small, **self.asked)
        for take in self.sight.takes:
            left, top, right, bottom = np.int32(np.array(take.box) * (self.size * 2))
            self.shots.append((take.thing, clips.jpeg(frame[top:bottom, left:right])))
        return self.sight

    def hold(self, scene, frames=12, **view):
        """Until it takes something."""
        for _ in range(frames):
            if self.show(scene, **view).takes:
                break
        return self.sight

    def glide(self, scene, middle, span, steps=6):
        """From the whole table."""
        for share in np.arange(steps) / steps:
            self.show(scene, middle=0.5 + share * (middle - 0.5), span=1.1 + share * (span - 1.1))

    @property
    def things(self):
        return [thing for thing, _ in self.shots]


def test_a_whole_table_is_outlined_counted_and_shot_once_the_phone_is_still(night):
    hand = Hand(night, "table")
    for step in range(12):
        sight = hand.show(clips.table(), middle=(0.48 + 0.04 * (step % 2), 0.5))
    assert (sight.hint, sight.lists, hand.shots) == ("still", 4, [])
    assert sorted(mark.thing for mark in sight.marks) == ["list"] * 4 + ["tray"]
    assert hand.hold(clips.table()).is_done
    assert hand.things == ["all"]


def with_a_hand_on(middle):
    scene = clips.table().copy()
    x, y = np.int32(np.array(middle) * scene.shape[1::-1]).tolist()
    cv2.ellipse(scene, (x, y), (130, 190), 10, 0, 360, (205, 150, 120), -1)
    return cv2.line(scene, (x, y), (x - 150, y + 900), (198, 143, 114), 190)


@pytest.mark.parametrize(
    ("aim", "scene", "view", "hint", "lists"),
    [
        ("table", clips.table, {"middle": (0.6, 0.5), "span": 1}, "further", 3),
        ("table", clips.table, {"span": 1.7}, "closer", 4),
        ("table", lambda: with_a_hand_on((0.34, 0.8)), {}, "covered", 4),
        ("table", lambda: clips.table() // 9, {}, "dark", 4),
        ("one-list", clips.table, {}, "one-list", 1),
        ("one-list", clips.tray, {}, "find-list", 0),
        ("tray", clips.tray, {"middle": (0.5, 0.66), "span": 0.7}, "further", 0),
        ("tray", lambda: spoiled.with_pen((1, 1)), {}, "covered", 0),
        ("tray", clips.table, {"middle": (0.3, 0.3), "span": 0.5}, "find-tray", 0),
    ],
)
def test_it_says_what_to_change_and_does_not_shoot(night, aim, scene, view, hint, lists):
    hand = Hand(night, aim)
    sight = hand.hold(scene(), 9, **view)
    assert (sight.hint, sight.lists, hand.shots) == (hint, lists, [])


def test_glare_is_cleared_by_moving_with_no_retake(night):
    hand, first, second = Hand(night, "tray"), *map(spoiled.with_glare, ((0, 1), (2, 2)))
    assert (hand.hold(first).hint, hand.shots) == ("glare", [])
    assert hand.hold(second).is_done
    ((_, photo),) = hand.shots
    night.start()
    night.snap(photo)
    shown = night.host(games.show_game, "g").round
    assert (shown.board, [die for die in shown.dice if die.doubtful]) == (BOARD, [])

    def doubts():
        return sum(die.doubtful for die in night.host(checks.read_tray, io.BytesIO(photo)).dice)

    assert doubts() == 0
    night.now += REMEMBERED
    assert doubts() == 1


def test_a_table_too_large_for_the_picture_is_swept_and_scores_the_same(night):
    hand = Hand(night, "table", photo=0, size=(1920, 1440))
    sight = hand.hold(clips.table(), 14)
    assert (sight.hint, sight.lists, hand.things) == ("closer", 0, ["tray"])
    middles = [np.mean(mark.outline, axis=0) for mark in sight.plan if mark.thing == "list"]
    middles = 0.5 + 1.1 * (np.array(middles) - 0.5)
    hand.glide(clips.table(), middles[2], 0.6)
    for at, count in ((2, 1), (0, 2), (2, 2), (1, 3), (3, 4)):  # in jumps, and once back again
        sight = hand.hold(clips.table(), middle=middles[at], span=0.6)
        taken = [mark.state == "taken" for mark in sight.plan if mark.thing == "list"]
        assert sight.lists == sum(taken) == count and taken[at]
    assert sight.is_done and hand.things == ["tray", *["list"] * 4]
    night.start(POINTS)
    night.snap(hand.shots[0][1])
    for _, shot in hand.shots[1:]:
        night.in_round(table.snap_table, io.BytesIO(shot))
    assert night.host(games.show_game, "g").pad[0].points == list(POINTS.values())


UPRIGHT = {"photo": 0, "size": (720, 1280)}
MARA, DEV, YOU, SAM = (0.32, 0.27), (0.75, 0.3), (0.15, 0.69), (0.39, 0.72)


@pytest.mark.parametrize("first_two", [(MARA, DEV), (DEV, MARA)])
def test_a_sweep_takes_every_sheet_once_though_some_are_alike_or_spare(night, first_two):
    hand = Hand(night, "lists", lists=2, **UPRIGHT)
    assert hand.hold(clips.table(), 20, span=1.04).lists_wanted == 4
    for count, middle in enumerate((*first_two, YOU, SAM), 1):
        assert not hand.sight.is_done
        sight = hand.hold(clips.table(), middle=middle, span=0.39 if count < 3 else 0.32)
        assert sight.lists == len(hand.shots) == count
    assert sight.is_done


@pytest.mark.parametrize(
    ("middle", "span", "hint"), [((0.69, 0.73), 0.34, "next-list"), ((0.15, 0.68), 0.22, "further")]
)
def test_a_sweep_takes_no_sheet_that_the_frame_cuts(night, middle, span, hint):
    hand = Hand(night, "lists", **UPRIGHT)
    assert hand.hold(clips.table(), 20, span=1.04).plan
    assert (hand.hold(clips.table(), middle=middle, span=span).hint, hand.shots) == (hint, [])
