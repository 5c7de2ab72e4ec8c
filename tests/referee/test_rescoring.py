"""A round that was played with the wrong dictionary is scored again with the right one."""

from dataclasses import replace

import pytest

from boggle_vision import BoggleError
from boggle_vision.referee.operations import boards, family

from .. import scripted
from ..support import SAMPLES, refused
from .test_dictionaries import BOARD, LISTS, verdicts


def test_the_results_point_at_it_and_the_winner_follows(night):
    night.start(rounds=1)
    night.play({"Sam": "été série coq côtier", "Dev": "tires"}, board=BOARD)
    assert night.winners() == ["Dev"] and night.view().round.results.doubts_dictionary
    for _ in range(2):
        night.rescore("fr", 1)
        assert night.totals() == {"Sam": 7, "Dev": 2} and night.winners() == ["Sam"]
    assert [one.won for one in night.history().games[0].players] == [True, False]
    assert night.view().round.rows[2][1] == "Q" and night.family().dictionary == "fr"
    assert not night.view().round.results.doubts_dictionary


def test_it_is_as_if_the_right_one_had_been_chosen(night):
    night.start(game="right", dictionary="fr")
    night.play(LISTS, board=BOARD)
    right = night.view().round.results
    night.start(dictionary="de")
    night.play(LISTS, board=BOARD)
    night.rescore("fr")
    again = night.view().round.results
    assert [one.words for one in again.players] == [one.words for one in right.players]
    assert (again.missed, again.board_points) == (right.missed, right.board_points)


def test_other_finished_rounds_stay_and_those_to_come_follow(night):
    night.start()
    for number in (1, 2):
        night.play(LISTS, number, BOARD)
    night.open(3)
    first = night.view(1).round
    night.rescore("fr", 2)
    night.play(LISTS, 3, BOARD)
    night.play(LISTS, 4, BOARD)
    assert [night.view(n).language for n in (1, 2, 3, 4)] == ["en", "fr", "fr", "fr"]
    assert night.view(1).round.results == first.results
    for mistake in (lambda: night.rescore("de", 2, 9), lambda: night.rescore("own-gone")):
        with refused("not-found"):
            mistake()
    assert night.view(2).language == "fr"


def test_the_tables_votes_stay_but_not_those_remembered_for_another_language(night):
    night.host(family.set_rulings, family.Rulings(words="ertec", allowed=True))
    night.host(family.set_rulings, family.Rulings(words="teoc", allowed=True, language="de"))
    night.start(["Sam"])
    night.play({"Sam": "ertec cöt teoc"}, board="SERI/COTE/XEXX/XXXX")
    night.vote("cöt", True, remember=True)
    assert list(verdicts(night).values()) == ["valid", "valid", "not-a-word"]
    night.rescore("de")
    assert list(verdicts(night).values())[::2] == ["not-a-word", "valid"]
    assert night.referee.read_round("g", 1).record.votes == {"coet": True, "teoc": True}


def test_paper_is_read_again_and_its_answers_stay(night, monkeypatch):
    read = scripted._Page.read

    def leaning(page, clues):
        """The dictionary decides a scrawl."""
        seen = read(page, clues)
        meant = "série" if clues.lexicon.language == "fr" else "sere"
        words = (replace(one, text=meant) if one.text == "scrawl" else one for one in seen.words)
        return replace(seen, words=tuple(words))

    monkeypatch.setattr(scripted._Page, "read", leaning)
    night.start(["Sam"])
    night.board(BOARD)
    night.snap_table(scripted.table_of(scripted.page("Sam", ["scrawl", "cot|coq"])))
    night.amend("Sam", night.view().round.lists[0].words[1].id, "coq")
    assert verdicts(night) == {"sere": "valid", "coq": "not-on-board"}
    night.referee.forget_pages()
    night.rescore("fr")
    assert verdicts(night) == {"série": "valid", "coq": "valid"}


@pytest.mark.parametrize(
    ("language", "photo", "row"), [("es", "tilde", "NIÑO"), ("de", "german", "ÄBÖR")]
)
def test_the_tray_is_read_again_for_the_languages_own_dice(night, language, photo, row):
    night.start()
    night.open()
    night.snap((SAMPLES / f"tray-{photo}.jpg").read_bytes())
    night.host(boards.set_face, "g", 1, boards.DieChange(row=3, column=3, face="X"))
    night.rescore(language)
    played = night.referee.read_round("g", 1).record
    assert (played.board.rows[0], played.board.rows[3][3]) == (tuple(row), "X")
    assert not played.scan.doubtful


def test_where_it_cannot_be_those_dice_are_asked_about(night, monkeypatch):
    def refuse(*_):
        raise BoggleError("no-tray", "There is none.", "Try again.")

    night.start()
    night.open()
    night.snap((SAMPLES / "tray-tilde.jpg").read_bytes())
    monkeypatch.setattr(type(night.referee.reader), "read_tray", refuse)
    night.rescore("es")
    dice = night.referee.read_round("g", 1).record.scan.readings
    assert [die.doubtful for die in dice[:4]] == [True, False, True, False]


def test_a_few_slips_do_not_put_the_dictionary_in_doubt(night):
    night.start()
    night.play({"Sam": "quest top ertn tneb rest", "Dev": "pen stop sto ropes"})
    assert not night.view().round.results.doubts_dictionary
