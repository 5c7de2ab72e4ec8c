import tempfile
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

import boggle_vision as bv
from boggle_vision.base import limits
from boggle_vision.records.family import HouseRules, Player
from boggle_vision.referee.access import STALE_SECONDS
from boggle_vision.referee.operations import reveal, rounds
from boggle_vision.referee.views.reveal import MOST_SECONDS

from .. import scripted
from ..support import BOARD, refused
from .night import Night

ON_BOARD = list(bv.solve(BOARD).words)


def cue(night, state, step=0, number=1, **more):
    night.in_round(
        reveal.cue_reveal, reveal.RevealChange(state=state, step=step, **more), number=number
    )


def place(night, number=0, name=None):
    shown = night.view(number, name).round.reveal
    return shown.state, shown.step, shown.at


def script(night):
    """Each step's kind, player, words and points."""
    game = night.view()
    names = {seat.id: seat.name for seat in game.seats}
    words = {one.seat: one.words for one in game.round.results.players}
    return [
        (
            s.kind,
            names.get(s.seat),
            " ".join(words[c.seat][c.place].word for c in s.words),
            s.points,
        )
        for s in game.round.reveal.steps
    ]


def missed(night):
    return [one.word for one in night.view().round.results.missed]


def test_the_order_of_a_reveal(night):
    night.start(["Sam", "Dev", "Mo"])
    night.play({"Sam": "portents rest top milk top", "Dev": "quest pen rest ertn to", "Mo": "rest"})
    assert script(night) == [
        ("shared", None, "rest", [0, 0, 0]),
        ("refused", None, "milk ertn to", [0, 0, 0]),
        ("turn", "Dev", "", [0, 0, 0]),
        ("word", "Dev", "pen", [0, 1, 0]),
        ("word", "Dev", "quest", [0, 3, 0]),
        ("turn", "Sam", "", [0, 3, 0]),
        ("word", "Sam", "top", [1, 3, 0]),
        ("word", "Sam", "portents", [12, 3, 0]),
        ("missed", None, "", [12, 3, 0]),
    ]
    shown = night.view().round
    short, long = shown.reveal.steps[6:8]
    assert short.seconds == 1.6 < long.seconds
    assert [one.found for one in shown.results.players] == [3, 3, 1]


def test_points_arrive_with_shared_words_that_are_kept_and_with_a_turn_if_entered(night):
    night.start([Player(name="Sam", keeps_shared=True), "Dev", "Mo"])
    night.board()
    night.save("Mo", "poster milk")
    night.points(1, Mo=9)
    night.play({"Sam": "quest", "Dev": "quest"})
    assert script(night)[:-1] == [
        ("shared", None, "quest", [2, 0, 0]),
        ("turn", "Mo", "", [2, 0, 9]),
    ]


def test_an_offensive_word_scores_in_no_step(night):
    night.start(rules=HouseRules(shared_words_score=True))
    night.play({"Sam": "porn porns shit top", "Dev": "porn"})
    assert script(night)[:-1] == [
        ("turn", "Dev", "", [0, 1]),
        ("turn", "Sam", "", [3, 1]),
        ("word", "Sam", "top", [4, 1]),
    ]
    words = night.view().round.results.players[0].words
    assert [one.is_quiet for one in words] == [True, True, True, False]


def test_the_largest_class_is_not_kept_long_and_sees_its_best_words(night):
    for count in (25, limits.PLAYERS):
        names = [f"Pupil {number}" for number in range(count)]
        night.start(names, game=f"class{count}")
        night.board()
        for at, name in enumerate(names):
            night.save(name, " ".join(ON_BOARD[at::count]), hand_in=True)
        steps, told = night.view().round.reveal.steps, script(night)
        assert sum(step.seconds for step in steps) < MOST_SECONDS + 1
        assert min(step.seconds for step in steps) > 1
        assert sum(kind == "turn" for kind, *_ in told) == count
        firsts = [words for kind, name, words, _ in told if (kind, name) == ("word", "Pupil 0")]
        assert firsts[-1] == ON_BOARD[0] and len(firsts) < len(ON_BOARD[::count])


WORDS = st.sampled_from(["top", "pen", "rest", "quest", "portents", "porn", "milk", "to", "top(s)"])
PLAYERS = st.tuples(
    st.lists(WORDS, max_size=8),
    st.booleans(),
    st.sampled_from([None, 2, 5]),
    st.none() | st.integers(0, 9),
)


@settings(max_examples=settings().max_examples // 2)
@given(st.lists(PLAYERS, min_size=1, max_size=4), st.booleans())
def test_any_reveal_climbs_to_the_rounds_points(players, shared_words_score):
    with tempfile.TemporaryDirectory() as folder, Night(Path(folder)) as night:
        night.dictionary("top\ntops\npen\nrest\nquest\nportents\nporn\nto")
        seated = [
            Player(name=f"P{at}", keeps_shared=keeps, min_length=shortest)
            for at, (_, keeps, shortest, _) in enumerate(players)
        ]
        night.start(seated, rules=HouseRules(shared_words_score=shared_words_score))
        night.board()
        for player, (words, *_, entered) in zip(seated, players, strict=True):
            night.save(player.name, " ".join(words))
            if entered is not None:
                night.points(1, **{player.name: entered})
        night.close()
        told, so_far = script(night), [0] * len(players)
        for kind, _, words, points in told:
            assert all(now >= before for now, before in zip(points, so_far, strict=True))
            assert "porn" not in words and (words or kind in ("turn", "missed"))
            so_far = points
        assert so_far == list(night.totals().values())


def test_every_screen_is_told_the_same_place_until_the_steps_run_out(night):
    night.start()
    assert night.view().round.reveal is None
    with refused("no-results"):
        cue(night, "playing")
    night.play({"Sam": "quest top", "Dev": "pen"})
    assert place(night) == ("waiting", 0, None)
    began, revision = night.now, night.view().revision
    for _ in range(2):
        cue(night, "playing", only_if_waiting=True)
        night.now += 1
    assert place(night, name="Dev") == ("playing", 0, began)
    assert night.view().revision == revision + 1
    cue(night, "paused", 3)
    night.now += 600
    assert place(night) == ("paused", 3, night.now - 600)
    cue(night, "playing", 3)
    night.now += sum(step.seconds for step in night.view().round.reveal.steps[3:]) - 0.1
    assert place(night)[0] == "playing"
    night.now += 0.2
    cue(night, "playing", only_if_waiting=True)
    assert place(night)[0] == "over"
    with refused("not-allowed"):
        reveal.cue_reveal(
            night.referee, night.player("Sam"), "g", 1, reveal.RevealChange(state="over")
        )


def test_a_pause_past_the_last_step_rests_on_it(night):
    night.start()
    night.play({"Sam": "quest", "Dev": "quest"})
    cue(night, "paused", 99)
    assert place(night)[:2] == ("paused", 1)
    cue(night, "over")
    assert place(night) == ("over", 0, None)


def test_a_reveal_is_over_once_the_table_moves_on_but_can_be_watched_again(night):
    night.start()
    night.play({"Sam": "quest top", "Dev": "pen"})
    cue(night, "paused", 2)
    night.open(2)
    assert place(night, 1)[0] == "over"
    night.in_round(rounds.drop_round, number=2)
    assert place(night)[0] == "over"
    night.open(2)
    night.close(False)
    night.close()
    cue(night, "playing", only_if_waiting=True)
    assert place(night, 1)[0] == "over"
    cue(night, "playing")
    assert place(night, 1) == ("playing", 0, night.now)


def test_a_reveal_left_for_hours_is_over_and_watching_it_is_not_play(night):
    night.start()
    night.play({"Sam": "quest top", "Dev": "pen"})
    night.now += STALE_SECONDS + 1
    assert place(night)[0] == "over"
    cue(night, "paused", 1)
    assert place(night)[0] == "paused"
    with night.referee.store.reading() as stored:
        assert not stored.summaries(night.now - STALE_SECONDS)
    night.now += STALE_SECONDS + 1
    assert place(night)[0] == "over"


def test_nobody_missed_a_word_that_is_crossed_out_left_out_or_perhaps_written(night):
    night.dictionary("portents\nposter\nquest\nrest\nnest\ntop\npen")
    night.start()
    sam = scripted.page("Sam", ["top", "~portents", "rest|nest", "Missed!", "poster"])
    night.snap_table(scripted.table_of(scripted.tray(), sam, scripted.page("Dev", ["pen"])))
    night.close()
    assert missed(night) == ["quest"]
    results = night.view().round.results
    assert results.players[0].share == 2 / results.board_points
    assert "refused" not in [kind for kind, *_ in script(night)]
    (scribble,) = (word for word in night.view().round.lists[0].words if word.text == "rest")
    night.amend("Sam", scribble.id, "rest")
    assert missed(night) == ["quest", "nest"]


def mend(night, name, old, new):
    (own,) = (one for one in night.view().round.lists if one.seat == night.seat(name))
    (word,) = (word for word in own.words if word.text == old)
    night.amend(name, word.id, new)


def test_a_mend_moves_no_step_that_was_seen_and_drops_none_to_come(night):
    night.start(["Sam", "Dev", "Mo"])
    night.play({"Sam": "portents top", "Dev": "pen quest poster", "Mo": "set"})
    cue(night, "paused", 4)
    assert script(night)[4] == ("word", "Dev", "quest", [0, 3, 1])
    mend(night, "Dev", "quest", "portents")  # which makes Sam the last, and is a shared word
    assert script(night)[2:] == [
        ("turn", "Dev", "", [0, 0, 1]),
        ("word", "Dev", "pen", [0, 1, 1]),
        ("word", "Dev", "portents", [0, 1, 1]),
        ("word", "Dev", "poster", [0, 4, 1]),
        ("turn", "Sam", "", [0, 4, 1]),
        ("word", "Sam", "top", [1, 4, 1]),
        ("missed", None, "", [1, 4, 1]),
    ]
    cue(night, "over")
    assert script(night)[0] == ("shared", None, "portents", [0, 0, 0])


def test_a_refused_word_that_is_mended_comes_up_in_its_turn(night):
    night.start()
    night.play({"Sam": "qvest top", "Dev": "pen set"})
    cue(night, "paused")
    mend(night, "Sam", "qvest", "quest")
    steps = script(night)
    assert steps[0] == ("refused", None, "quest", [0, 0])
    assert steps[-2] == ("word", "Sam", "quest", [3, 2])
