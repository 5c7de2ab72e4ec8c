"""What else a game knows of its tray."""

from boggle_vision.records.family import HouseRules

from ..spoiled import cropped_tightly, with_glare
from ..support import BOARD, refused, saved


def doubts(night):
    return [at for at, die in enumerate(night.view().round.dice) if die.doubtful]


def test_a_retake_from_another_side_settles_the_glare(night):
    night.start()
    night.snap(saved(with_glare((1, 2))))
    assert doubts(night) == [6] and "Glare" in night.view().round.warnings[0]
    night.snap(saved(with_glare((3, 0)).rotate(180)))
    shown = night.view().round
    assert (shown.board, doubts(night), shown.warnings) == ("EPRN/SOEQu/BTRS/ENTN", [], ())


def test_a_retake_keeps_a_die_that_the_host_set_and_still_cannot_see(night):
    night.start()
    night.snap(saved(with_glare((1, 2))))
    night.die(1, 2, "T")
    assert night.view().round.warnings == ()
    night.snap(saved(with_glare((1, 2), radius=0.45)))
    assert (night.view().round.board, doubts(night)) == (BOARD, [])


def test_a_die_chosen_before_the_board_was_turned_is_refused(night):
    night.start()
    night.snap(saved(with_glare((1, 2))))
    shown = night.view().round.board
    night.die(0, 0, "N", board=shown)
    night.snap(saved(with_glare((3, 0)).rotate(180)))
    with refused("board-changed"):
        night.die(1, 2, "T", board=shown)


def test_the_tray_in_a_photo_of_the_table_helps_too(night):
    night.start()
    night.snap(saved(with_glare((1, 2))))
    first = night.view().round.photo
    night.snap_table(saved(with_glare((3, 0)).rotate(90)))
    assert (night.view().round.board, night.view().round.photo, doubts(night)) == (BOARD, first, [])


def test_the_edition_settles_the_size_of_a_tight_crop(night):
    for size, expected in ((4, 0), (5, 1)):
        night.start(game=f"g{size}", rules=HouseRules(size=size))
        night.snap(saved(cropped_tightly()))
        assert len(doubts(night)) == expected
