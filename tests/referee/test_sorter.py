"""One round, however its photos come: in any order, twice, in strips, or taken back."""

import random

import pytest
from hypothesis import settings

import boggle_vision as bv
from boggle_vision.referee.operations import family, pages, table

from ..scripted import page, stack_of, table_of, tray
from ..support import BOARD
from .night import Night
from .test_table import found, labelled, labels, list_of, words

WORDS = {
    "Sam": ["rest", "stop", "tern", "quest", "portents", "prose", "net", "bet", "toe", "rope"],
    "Dev": ["stop", "pen", "rest", "ore", "store", "poster", "~bent", "sort", "nest", "robe"],
    "Mo": ["ten", "rest", "stop", "tern", "pest", "tore", "pore", "torn"],
}
PLAYED = {name: [word for word in one if word[0] != "~"] for name, one in WORDS.items()}


def of(name, **framing):
    return page(name, WORDS[name], **framing)


# No one of these has all of Dev's sheet, and one strip of it has no name.
NEEDED = [
    table_of(tray(glare=[5]), of("Sam"), of("Dev", rows=(0, 7))),
    table_of(tray(turn=90, glare=[2]), of("Dev", rows=(3, 10)), of("Mo"), shift=10),
]
SPARE = [
    table_of(of("Sam", rows=(4, 9)), of("Mo", rows=(0, 3)), shift=20),
    table_of(tray(turn=180), of("Dev"), shift=30),
    table_of(of("Mo", rows=(6, 8)), shift=40),
    table_of(of("Sam", too_small=True), tray(turn=270, glare=[0, 1]), shift=50),
    table_of(of("Sam"), shift=60),
]


def snap(night, data):
    """Returns the photo's id."""
    night.snap_table(data)
    return next(night.referee.reader.read_table(data)).kept_copy().id


def remove(night, photo):
    night.in_round(table.remove_table_photo, photo)


def word_called(night, name, text):
    return next((word for word in list_of(night, name).words if word.text == text), None)


@pytest.mark.parametrize("seed", range(settings().max_examples // 4))
def test_any_order_of_photos_with_repeats_and_removals_gives_the_same_round(night, seed):
    chance, is_answered = random.Random(seed), False
    night.start(WORDS)
    photos = chance.choices(NEEDED + SPARE, k=chance.randrange(8))
    last = chance.sample(NEEDED, 2)
    taken = []
    for data in [*photos, *last, *chance.choices(SPARE, k=2)]:
        taken.append((snap(night, data), data))
        shown = night.view().round
        if shown.closed and not is_answered and (word := word_called(night, "Sam", "quest")):
            night.amend("Sam", word.id, "quest", struck=True)
            is_answered = True
        photo, data = chance.choice(taken)
        if chance.random() < 0.4 and (data in SPARE or len(taken) <= len(photos)):
            remove(night, photo)
    expected = {**PLAYED, "Sam": [w for w in PLAYED["Sam"] if w != "quest" or not is_answered]}
    shown = night.view().round
    assert {name: words(night, name) for name in WORDS} == expected
    assert shown.closed and not any(die.doubtful for die in shown.dice)
    assert night.totals() == bv.score(BOARD, expected).points
    assert not any(one.awaits_owner for one in found(night))


def test_each_word_comes_from_the_page_that_shows_it_best(night):
    night.start(["Sam"])
    unsure, cut = list(WORDS["Sam"]), list(WORDS["Sam"])
    unsure[1], unsure[5], cut[4], cut[6] = "step|stop", "prose|prise", "port", "met"
    cut[5] = "prise|prose"
    night.snap_table(table_of(tray(), page("Sam", unsure)))
    night.snap_table(table_of(page("Sam", cut, rows=(1, 8))))
    assert words(night, "Sam") == WORDS["Sam"] and labels(night) == ["Sam", "Sam"]
    assert [word.text for word in list_of(night, "Sam").words if not word.sure] == ["prose"]


def test_two_whole_pages_that_are_each_sure_and_differ_make_a_question(night):
    night.start(["Sam"])
    night.snap_table(table_of(tray(), of("Sam")))
    night.snap_table(table_of(page("Sam", ["nest", "~stop", *WORDS["Sam"][2:]])))
    first, second = list_of(night, "Sam").words[:2]
    assert (set(first.readings), first.sure, second.strike_unsure) == (
        {"rest", "nest"},
        False,
        True,
    )


def test_players_who_share_words_in_a_row_keep_a_sheet_each(night):
    night.start(WORDS)
    night.snap_table(table_of(tray(), of("Sam")))
    night.snap_table(table_of(page(None, WORDS["Mo"])))
    night.snap_table(table_of(page(None, ["rest", "stop"])))
    assert labels(night) == ["Sam", "Whose?", "Whose?"] and words(night, "Sam") == WORDS["Sam"]


@pytest.mark.parametrize("is_retaken", [False, True])
def test_a_sheet_sent_twice_to_a_list_counts_once_and_keeps_its_answers(night, is_retaken):
    night.start()
    night.board()
    night.add_page("Sam", table_of(of("Sam")), by_host=True)
    night.close()
    night.amend("Sam", word_called(night, "Sam", "rest").id, "nest")
    (first,) = list_of(night, "Sam").page_list
    again = table_of(of("Sam"), shift=20)
    night.add_page("Sam", again, replaces=first.id if is_retaken else "", by_host=True)
    assert words(night, "Sam") == ["nest", *WORDS["Sam"][1:]]
    night.amend("Sam", word_called(night, "Sam", "stop").id, "stop", struck=True)
    night.add_page("Sam", table_of(of("Sam")), by_host=True)
    for one in list_of(night, "Sam").page_list:
        if one.id != first.id:
            night.on_list(pages.remove_page, "Sam", one.id, by_host=True)
    assert words(night, "Sam") == ["nest", *WORDS["Sam"][2:]] and len(night.photo_files()) == 1


def test_answers_given_on_a_retake_outlive_it_and_a_backup(night, tmp_path):
    night.start(["Sam"])
    night.snap_table(table_of(tray(glare=[0, 5]), page(None, WORDS["Sam"], rows=(0, 8))))
    retake = snap(night, table_of(tray(turn=90, glare=[0]), page(None, WORDS["Sam"])))
    night.give(labelled(night, "Whose?"), "Sam")
    night.die(3, 0, "A")  # the first die, as the retake shows the tray
    night.amend("Sam", word_called(night, "Sam", "tern").id, "torn")
    with Night(tmp_path / "restored") as restored:
        restored.restore(night.back_up())
        remove(restored, retake)
        shown = restored.view().round
        assert shown.rows[0][0] == "A" and not shown.dice[0].doubtful
        assert words(restored, "Sam") == ["rest", "stop", "torn", *WORDS["Sam"][3:8]]


def test_the_board_stays_while_any_photo_shows_it(night):
    night.start(["Sam"])
    first = snap(night, table_of(tray(), of("Sam", rows=(0, 4))))
    second = snap(night, table_of(tray(turn=180), of("Sam")))
    before = night.totals()
    assert [one.gave_board for one in night.view().round.table.photos] == [False, False]
    remove(night, first)
    shown = night.view().round
    assert shown.closed and night.totals() == before and night.photo(shown.photo)
    remove(night, second)
    assert night.view().round.board is None and not night.view().round.closed


def test_confirming_a_crossed_out_words_letters_leaves_it_crossed_out(night):
    night.start(["Sam"])
    night.snap_table(table_of(tray(), page("Sam", ["rest", "~stare|store"])))
    night.amend("Sam", word_called(night, "Sam", "stare").id, "store")
    assert night.totals() == {"Sam": 1}
    night.amend("Sam", word_called(night, "Sam", "store").id, "store", struck=False)
    assert night.totals() == {"Sam": 3}


@pytest.mark.parametrize("players", [["Sam"], ["Sam", "Dev"]], ids=["closed", "open"])
def test_a_sheet_stays_with_a_player_who_is_renamed(night, players):
    night.start(players)
    night.snap_table(table_of(tray(), of("Sam")))
    night.host(family.rename_player, family.Renaming(old="Sam", new="Samuel"))
    night.snap_table(table_of(of("Sam"), shift=20))
    night.close()
    night.amend("Samuel", word_called(night, "Samuel", "rest").id, "nest")
    assert words(night, "Samuel") == ["nest", *WORDS["Sam"][1:]]


@pytest.mark.parametrize("seed", range(4))
def test_the_terminal_and_the_library_sort_as_the_phones_do(run, tmp_path, seed):
    photos = random.Random(seed).sample(NEEDED + SPARE, len(NEEDED + SPARE))
    files = [tmp_path / f"{at}.jpg" for at in range(len(photos))]
    for file, data in zip(files, photos, strict=True):
        file.write_bytes(data)
    expected = bv.score(BOARD, PLAYED).points
    for board in ([BOARD], []):
        assert (
            run("score", *board, *files, "--players", ",".join(WORDS), "--json").points == expected
        )
    for players in (WORDS, None):
        assert bv.score(bv.read_table(photos, players)).points == expected


def test_a_strip_does_not_bring_an_earlier_rounds_word_back(night):
    night.start(["Sam"])
    earlier = ["milk", "chalk", "store|stare", "whale", "laugh"]
    night.snap_table(table_of(tray(), page("Sam", ["rest"], earlier=earlier)))
    night.snap_table(table_of(page("Sam", [one.split("|")[0] for one in earlier], rows=(0, 5))))
    assert words(night, "Sam") == ["rest"]


def test_an_unreadable_sliver_is_asked_about_only_while_somebody_has_no_page(night):
    night.start()
    night.snap_table(table_of(tray(), of("Sam"), page(None, ["ab|at", "ek|ex"], rows=(0, 2))))
    assert labels(night) == ["Sam", "Whose?"]
    night.snap_table(table_of(of("Dev")))
    assert labels(night) == ["Sam", "Not a list", "Dev"] and night.view().round.closed


@pytest.mark.parametrize("order", [1, -1])
def test_a_nameless_copy_of_a_list_is_asked_about(night, order):
    night.start()
    for one in [of("Sam"), page(None, WORDS["Sam"])][::order]:
        night.snap_table(table_of(tray(), one))
    asked = labelled(night, "Whose?")
    assert asked.candidates[0] == night.seat("Dev")
    night.give(asked, "Dev")
    assert night.totals() == {"Sam": 0, "Dev": 0}
    night.give(asked, "Sam")
    assert (words(night, "Sam"), words(night, "Dev")) == (WORDS["Sam"], [])


@pytest.mark.parametrize("name", ["Sam", None])
@pytest.mark.parametrize("tapped", [0, 1])
def test_either_page_of_a_sheet_moves_it_and_neither_dismisses_it(night, name, tapped):
    night.start()
    for shift in (0, 20):
        night.snap_table(table_of(tray(), page(name, WORDS["Sam"]), shift=shift))
    one, other = found(night)[:: 1 - 2 * tapped]
    night.give(one, "Sam")
    night.close()
    night.give(one, "Dev")
    assert (words(night, "Sam"), words(night, "Dev")) == ([], WORDS["Sam"])
    night.give(one, None)
    assert words(night, "Dev") == WORDS["Sam"]
    night.give(other, None)
    assert labels(night) == ["Not a list"] * 2


def test_a_dismissed_list_counts_when_it_is_taken_again_and_a_leaflet_does_not(night):
    night.start()
    for shift in (0, 20):
        night.snap_table(table_of(of("Sam"), page(None, WORDS["Mo"]), shift=shift))
        for one in found(night)[:2]:
            night.give(one, None)
    assert labels(night) == ["Not a list", "Not a list", "Sam", "Not a list"]


def test_a_strip_that_shares_two_words_is_asked_about_with_its_likeliest_owner(night):
    night.start(WORDS)
    rival = page("Mo", ["ten", "net", "bet", "toe", "store", "poster", "~bet", "pore"], rows=(0, 8))
    night.snap_table(table_of(rival, of("Dev", rows=(0, 6))))
    night.snap_table(table_of(of("Dev", rows=(4, 10))))
    asked = labelled(night, "Whose?")
    assert "much like Dev's" in asked.note
    night.give(asked, "Dev")
    assert words(night, "Dev") == PLAYED["Dev"]


def test_a_page_whose_name_is_out_of_view_is_no_copy_once_everyone_has_one(night):
    night.start()
    night.snap_table(table_of(tray(), of("Sam"), of("Dev")))
    night.snap_table(table_of(page(None, WORDS["Sam"])))
    assert labels(night) == ["Sam", "Dev", "Already in"]


def test_one_players_many_sheets_stay_apart_however_many_words_they_share(run, tmp_path):
    chance, common = random.Random(1), list(bv.solve(BOARD).words)[-60:]
    sheets = [chance.sample(common, 14) for _ in range(20)]
    (tmp_path / "Sam.pdf").write_bytes(stack_of(*(page(None, one) for one in sheets)))
    (sam,) = run("score", BOARD, "Sam.pdf", "--json").json["players"]
    assert [word["word"] for word in sam["words"]] == [word for one in sheets for word in one]
