import csv
import io

import pytest

from boggle_vision.referee.operations import checks, dictionaries, family, games, history

from ..support import BOARD, refused
from .night import Night


def rule(night, words, allowed):
    night.host(family.set_rulings, family.Rulings(words=words, allowed=allowed))


def test_the_decider_is_the_round_that_is_then_played(night):
    night.start(target=50)
    for number, (sam, dev) in enumerate([(20, 20), (20, 20), (9, 8), (6, 1)], 1):
        night.points(number, Sam=sam, Dev=dev)
    night.points(3, Sam=10, Dev=10)
    assert night.winners() == ["Sam", "Dev"] and not night.view(4).round.counts
    night.points(5, Sam=0, Dev=20)
    assert night.winners() == ["Dev"] and night.totals() == {"Sam": 50, "Dev": 70}
    assert [row.counts for row in night.view().pad] == [True, True, True, False, True]
    assert night.history().games[0].rounds == 4
    night.points(3, Sam=9, Dev=8)
    assert night.winners() == ["Sam"] and night.totals() == {"Sam": 55, "Dev": 49}
    night.points(1, Sam=0, Dev=0)
    assert night.view(5).round.counts and not night.view(5).round.deciding


def test_reopening_an_earlier_round_displaces_no_live_one(night):
    night.start()
    night.points(1, Sam=1, Dev=2)
    night.open(2)
    night.close(False)
    assert night.view(name="Sam").round.number == night.view(1).live.number == 2
    night.points(2, Sam=1, Dev=2)
    assert night.view(name="Sam").round.number == 2 and night.view().live is None
    night.close()
    night.close(False)
    assert night.view(name="Sam").round.number == 1


def test_the_csv_has_the_date_the_totals_and_the_winner(night):
    night.start(rounds=2)
    night.play({"Sam": "quest top", "Dev": "top"})
    night.points(2, Sam=1, Dev=9)
    out = io.BytesIO()
    night.host(history.export_game, "g", out)
    rows = list(csv.DictReader(out.getvalue().decode("utf-8-sig").splitlines()))
    assert {(row["player"], row["total"], row["winner"], row["date"][:7]) for row in rows} == {
        ("Sam", "3", "Dev", "2027-01"),
        ("Dev", "9", "Dev", "2027-01"),
    }
    assert sum(int(row["points"]) for row in rows) == 12


def test_remembered_rulings_are_marked_and_apply_to_the_missed_words(night):
    night.start(["Sam"])
    night.play({"Sam": "ertn"})
    before = night.view().round.results
    best = before.missed[0].word
    rule(night, best, False)
    rule(night, "ertn", True)
    night.play({"Sam": "ertn"}, 2)
    after = night.view().round.results
    assert best not in [word.word for word in after.missed] and after.players[0].words[0].remembered
    night.amend("Sam", "a-1", "zzz")
    assert night.view(1).round.results.missed == before.missed
    assert night.host(checks.check_word, checks.Dispute(letters=BOARD, word="ertn")).remembered

    night.vote("ertn", None, 2, forget=False)
    assert night.totals() == {"Sam": 0} and night.family().rulings["ertn"] is True


@pytest.mark.parametrize("as_typed", ["mör", "MÖR", "mor"])
def test_a_ruling_can_be_forgotten_under_another_dictionary(night, as_typed):
    night.dictionary("mör\n")
    rule(night, "MÖR", False)
    night.host(dictionaries.remove_dictionary)
    rule(night, as_typed, None)
    assert night.family().rulings == {}


@pytest.mark.parametrize("new", ["sam lee", "Sam  Lee", "Sam\u200b Lee", "\ufeffSam Lee\u200d"])
def test_no_spelling_of_a_name_in_use_merges_unasked(night, new):
    night.start(["Sam Lee"])
    night.start(["Sammy"], "h")
    with refused("would-merge"):
        night.host(family.rename_player, family.Renaming(old="Sammy", new=new, merge=False))
    assert night.totals() == {"Sammy": 0}
    night.host(family.rename_player, family.Renaming(old="Sammy", new=new))
    assert len(night.family().players) == 1


def test_a_joiner_that_does_work_stays_in_a_name(night):
    names = ["\U0001f469\u200d\U0001f680", "\u0639\u0644\u06cc\u200c\u0631\u0636\u0627"]
    night.start(names)
    assert list(night.totals()) == names


def test_a_player_leaves_the_family_but_not_its_history(night):
    night.start()
    night.points(1, Sam=1, Dev=2)
    night.host(family.remove_player, family.Departure(name="dev"))
    assert [player.name for player in night.family().players] == ["Sam"]
    assert len(night.history().players) == 2
    night.start(["Mo"], "h")
    with refused("would-merge"):
        night.host(family.rename_player, family.Renaming(old="Mo", new="Dev", merge=False))


def rename(night, old, new):
    night.host(family.rename_player, family.Renaming(old=old, new=new))


def names(night):
    """In the family, and in History."""
    return tuple(sorted(one.name for one in of.players) for of in (night.family(), night.history()))


@pytest.fixture
def two_spellings(night):
    for game, name in (("g", "McKay"), ("h", "Mac")):
        night.start([name], game)
        night.points(1, **{name: 3})
    return night


@pytest.mark.parametrize("only_in_history", [(), ("Mac",), ("McKay",), ("Mac", "McKay")])
def test_a_merge_keeps_the_spelling_of_the_player_who_is_there(two_spellings, only_in_history):
    night = two_spellings
    for name in only_in_history:
        night.host(family.remove_player, family.Departure(name=name))
    for _ in range(2):
        rename(night, "mac", "MCKAY")
    assert names(night) == (["McKay"] * (len(only_in_history) < 2), ["McKay"])
    assert [game.players[0].name for game in night.history().games] == ["McKay"] * 2
    rename(night, "McKay", "Mckay")
    assert names(night)[1] == ["Mckay"]


@pytest.mark.parametrize("game", ["", "h"])
@pytest.mark.parametrize(
    ("steps", "expected"),
    [
        ([("Mac", "McKay")], ["McKay"]),
        ([("Mac", "Max")], ["Max", "McKay"]),
        ([("Mac", "McKay"), ("McKay", "Kay")], ["Kay"]),
    ],
)
def test_an_older_backup_undoes_no_renaming(two_spellings, game, steps, expected):
    night, older = two_spellings, two_spellings.back_up(game)
    for step in steps:
        rename(night, *step)
    night.host(games.delete_game, "h")
    assert night.restore(older).added == 1 and names(night) == (expected, expected)


def test_a_new_player_of_a_former_name_is_restored_as_themselves(two_spellings, tmp_path):
    night, older = two_spellings, two_spellings.back_up()
    rename(night, "Mac", "McKay")
    night.host(games.delete_game, "h")
    moved = night.back_up()
    night.now += 60
    night.start(["Mac"], "i")
    night.points(1, Mac=1)
    newer = night.back_up()
    night.host(games.delete_game, "i")
    night.restore(newer)
    assert names(night) == (["Mac", "McKay"], ["Mac", "McKay"])
    with Night(tmp_path / "another") as another:
        another.restore(moved)
        another.restore(older)
        assert names(another) == (["McKay"], ["McKay"])
