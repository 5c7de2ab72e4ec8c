import json
import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from boggle_vision.game.standings import Decider

from .. import scripted
from .night import Night


def awards(night):
    game = night.view()
    assert [award.seat for award in game.ending.awards] == [seat.id for seat in game.seats]
    given_ = zip(game.seats, game.ending.awards, strict=True)
    return {seat.name: (award.kind, award.word or award.count) for seat, award in given_}


def test_each_player_gets_the_best_that_is_true_of_them(night):
    lists = {
        "Sam": "portents",
        "Dev": "quern",
        "Mo": "top pen net pet",
        "Al": "rot rope rose",
        "Jo": "top pen net",
        "Di": "pet",
        "Ed": "milk",
    }
    night.start(lists, rounds=1)
    assert night.view().ending is None
    night.play(lists)
    assert awards(night) == {
        "Sam": ("longest-word", "portents"),
        "Dev": ("rarest-word", "quern"),
        "Mo": ("most-found", 4),
        "Al": ("most-alone", 3),
        "Jo": ("own-longest", "top"),
        "Di": ("words-found", 1),
        "Ed": ("played", 1),
    }
    assert night.view().ending.decider is None


def test_a_superlative_that_is_tied_goes_to_nobody(night):
    night.start(rounds=1)
    night.play({"Sam": "quest top", "Dev": "store pen"})
    assert awards(night) == {"Sam": ("own-longest", "quest"), "Dev": ("words-found", 2)}


def test_great_minds_and_the_best_round(night):
    night.start(["Sam", "Dev", "Mo"], rounds=2)
    night.play({"Sam": "top", "Dev": "top store", "Mo": "rest"})
    night.play({"Sam": "pen", "Dev": "milk", "Mo": "pen"}, 2)
    assert awards(night)["Sam"] == ("most-shared", 2)
    night.start(game="points", rounds=1)
    night.points(1, Sam=9, Dev=4)
    assert awards(night) == {"Sam": ("best-round", 9), "Dev": ("points", 4)}


def test_no_word_is_called_the_longest_beside_points_that_were_entered(night):
    night.start(rounds=1)
    night.points(1, Dev=30)
    night.play({"Sam": "portents"})
    assert awards(night) == {"Sam": ("own-longest", "portents"), "Dev": ("best-round", 30)}


def test_a_personal_best_needs_an_earlier_game_to_beat(night):
    night.start(["Sam", "Dev"], rounds=1)
    night.points(1, Sam=3, Dev=8)
    night.now += 1000
    night.start(["sam", "Dev", "Mo", "Al"], game="second", rounds=1)
    night.points(1, sam=4, Dev=8, Mo=20, Al=6)
    assert awards(night) == {
        "sam": ("personal-best", 4),
        "Dev": ("points", 8),
        "Mo": ("best-round", 20),
        "Al": ("points", 6),
    }
    night.game = "g"
    assert awards(night)["Sam"] == ("points", 3)


def test_an_offensive_word_or_a_guess_is_never_named_and_makes_no_other_the_longest(night):
    night.start(["Sam", "Dev", "Mo"], rounds=1)
    lists = {"Sam": ["porns", "tops"], "Dev": ["rest"], "Mo": ["quest|rose"]}
    pages = (scripted.page(name, words) for name, words in lists.items())
    night.snap_table(scripted.table_of(scripted.tray(), *pages))
    assert awards(night) == {
        "Sam": ("most-found", 2),
        "Dev": ("own-longest", "rest"),
        "Mo": ("words-found", 1),
    }
    longest = {one.name: one.longest_word for one in night.history().players}
    assert longest == {"Sam": "tops", "Dev": "rest", "Mo": ""}


def test_a_round_past_the_end_earns_nothing(night):
    night.start(target=5)
    night.play({"Sam": "quest top", "Dev": "pen"})
    night.play({"Sam": "milk", "Dev": "portents"}, 2)
    assert awards(night)["Dev"] == ("longest-word", "portents")
    night.amend("Sam", night.view(1).round.lists[0].words[1].id, "poster")
    assert awards(night) == {"Sam": ("longest-word", "poster"), "Dev": ("own-longest", "pen")}


def test_a_game_that_version_2_kept_has_its_ending_and_no_offensive_record(night):
    night.start(rounds=1)
    night.play({"Sam": "porns top", "Dev": "pen"})
    before, longest = awards(night), {night.seat("Sam"): "porns", night.seat("Dev"): "pen"}
    with night.referee.store.writing() as stored:
        stored.connection.execute("UPDATE pad SET longest = ?", (json.dumps(longest),))
        stored.connection.execute(
            """UPDATE games SET summary = replace(summary, '"top"', '"porns"')"""
        )
    assert awards(night) == before == {"Sam": ("most-found", 2), "Dev": ("own-longest", "pen")}
    assert "porn" not in str(night.history())


def test_the_decider_says_why_a_lower_total_won(night):
    night.start(["Sam", "Dev", "Mo", "Al"], rounds=1)
    night.points(1, Sam=7, Dev=7, Mo=7, Al=5)
    assert night.view().ending.decider is None
    night.points(2, Sam=3, Dev=3, Mo=1, Al=0)
    sam, dev, mo = map(night.seat, ("Sam", "Dev", "Mo"))
    assert night.view().ending.decider == Decider(2, [sam, dev, mo], 7, [3, 3, 1])
    night.open(3)
    assert night.view().ending is None
    night.points(3, Sam=1, Dev=2, Mo=0, Al=40)
    assert night.winners() == ["Dev"]
    assert night.view().ending.decider == Decider(3, [sam, dev], 10, [1, 2])


WORDS = st.sampled_from(["top", "pen", "rest", "quest", "quern", "porns", "milk"])


@settings(max_examples=settings().max_examples // 2)
@given(st.lists(st.lists(WORDS, max_size=5, unique=True), min_size=1, max_size=4))
def test_any_award_is_true(lists):
    with tempfile.TemporaryDirectory() as folder, Night(Path(folder)) as night:
        night.dictionary("top\npen\nrest\nquest\nquern\nporns")
        typed = {f"P{at}": words for at, words in enumerate(lists)}
        night.start(typed, rounds=1)
        night.play({name: " ".join(words) for name, words in typed.items()})
        real = {name: set(words) - {"milk"} for name, words in typed.items()}
        totals = night.totals()

        def figures(name):
            others = set().union(*(words for other, words in real.items() if other != name))
            return {
                "longest-word": max(map(len, real[name]), default=0),
                "rarest-word": 2 if "porns" in real[name] else int("quern" in real[name]),
                "most-found": len(real[name]),
                "most-alone": len(real[name] - others),
                "most-shared": len(real[name] & others),
                "best-round": totals[name],
            }

        for name, (kind, what) in awards(night).items():
            own = figures(name)
            if kind in own:
                assert own[kind] > max(figures(other)[kind] for other in real if other != name)
            own |= {"words-found": len(real[name]), "points": totals[name], "played": 1}
            if isinstance(what, str):
                assert what in real[name] - {"porns"}
                assert (
                    what == "quern" if kind == "rarest-word" else len(what) == own["longest-word"]
                )
            else:
                assert what == own[kind]


def test_the_shortest_word_and_the_language_are_those_of_the_round_shown(night):
    def facts(number=0):
        return night.view(number).min_length, night.view(number).language

    night.start()
    assert facts() == (3, "en")
    night.play({"Sam": "top", "Dev": "pen"})
    night.open(2)
    night.rescore(night.dictionary("yö\nhyvä"), 2)
    night.board("ABCDE/FGHIJ/KLMNO/PRSTU/VWXYZ", 2)
    assert facts() == (4, "und")
    night.rescore("fr", 2)
    assert (facts(), facts(1)) == ((4, "fr"), (3, "en"))
