"""Rolling a board."""

from collections import Counter

import pypdfium2
import pytest

import boggle_vision as bv
from boggle_vision.game.board import SIZES
from boggle_vision.game.dice import dice_for
from boggle_vision.game.shake import ENOUGH_WORDS, straight_runs
from boggle_vision.game.worksheet import worksheet

from ..support import refused


def has_a_die_for_each(faces, dice):
    """A matching, by augmenting paths."""
    showing = {}

    def place(at, tried):
        for die, sides in enumerate(dice):
            if faces[at] in sides and die not in tried:
                tried.add(die)
                if die not in showing or place(showing[die], tried):
                    showing[die] = at
                    return True
        return False

    return all(place(at, set()) for at in range(len(faces)))


@pytest.mark.parametrize("size", SIZES)
def test_boards_come_from_the_real_dice_and_are_rich_and_clean(size):
    boards = [bv.shake(size, seed=seed) for seed in range(60)]
    assert len(set(boards)) == 60 and bv.shake(size, seed=7) == boards[7]
    for board in boards:
        assert has_a_die_for_each(board.faces, dice_for(size, "en").dice)
        assert len(bv.solve(board, rules=bv.Rules(everyday=True)).words) >= ENOUGH_WORDS[size]
        assert not any(map(bv.Lexicon.builtin().is_offensive, straight_runs(board)))


def test_a_word_is_seen_along_a_row_or_a_column_either_way():
    runs = set(straight_runs(bv.Board.parse("ASEX/TQuIT/AAAA/CAAA")))
    assert {"sex", "xes", "quit", "atac", "cata"} <= runs and "sea" not in runs


def test_the_dice_are_those_of_the_language():
    spanish = bv.Lexicon.parse(
        "sal sol ola eso ese asa ara era tres seta este".replace(" ", "\n"), language="es"
    )
    faces = Counter(face for n in range(8) for face in bv.shake(seed=n, lexicon=spanish).faces)
    assert faces["Ch"] and not faces["W"]
    assert bv.shake(5, seed=0, lexicon=spanish).size == 5  # no such set was made


def test_what_cannot_be_rolled_is_refused():
    with refused("bad-size"):
        bv.shake(7)
    with refused("barren-dice"):
        bv.shake(lexicon=bv.Lexicon.parse("жизнь\nдля\nщи\n"))
    with pytest.raises(TypeError, match="`size` must be"):
        bv.shake("4")


def test_a_worksheet_is_one_page_that_fits_a4_and_letter():
    (page,) = pypdfium2.PdfDocument(worksheet(bv.Board.parse("ÑABC/DEFG/HIJ#/QuLM[Th]"), 5))
    assert page.get_size() == (595, 792)
    printed = page.get_textpage().get_text_range().split()
    assert " ".join(printed) == "5+ letter words Ñ A B C D E F G H I J Qu L M Th Name:"


def test_a_letter_that_its_font_lacks_is_refused():
    with refused("unprintable"):
        worksheet(bv.Board.parse("ЖABC/DEFG/HIJK/LMNO"), 3)
