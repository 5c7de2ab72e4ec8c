"""Host and players act at random, over a network that repeats, delays and reorders.

The model knows only what the people know: what each typed, when, and what the timer showed.
Steps are drawn by weight, since Hypothesis's own choice seldom gets a word across a deadline.
"""

import random
from collections import Counter
from contextlib import suppress
from dataclasses import asdict, dataclass

from hypothesis import settings

import boggle_vision as bv
from boggle_vision.base.errors import NotFoundError, NotNowError
from boggle_vision.referee.access import Caller
from boggle_vision.referee.operations import games, lists, rounds
from boggle_vision.referee.round.typed import AddedWord, RemovedWord

from .night import BOARD, Night, held_words

NAMES, TARGET = ("Sam", "Dev", "Mo"), 6
# Two phones are on Sam's seat, and the host enters Mo's list, whose seat a guest took by name.
PHONES = {"old": "Sam", "new": "Sam", "devs": "Dev", "hosts": "Mo"}
WORDS = ["top", "pen", "rest", "quest", "ertn"]


@dataclass
class Typed:
    word: AddedWord
    phone: str
    round_id: str
    number: int
    is_removed: bool = False
    # From when it first reaches the referee:
    arrived: bool = False
    was_late: bool = False
    missed_results: bool = False
    is_allowed: bool = False


class Evening:
    def __init__(self, night, seed):
        self.night, self.chance, self.reached = night, random.Random(seed), Counter()
        self.typed, self.in_flight, self.closed_at = [], [], {}
        night.dictionary("\n".join(WORDS[:-1]))  # few words, so that each view is quick
        night.start(NAMES, target=TARGET)
        night.board()
        self.seats = {name: night.seat(name) for name in NAMES}
        self.look()

    def look(self):
        self.game = self.night.view()
        self.rounds = [self.night.view(at + 1).round for at in range(len(self.game.pad))]
        closed = (shown.id for shown in self.rounds if shown.closed)
        self.closed_at = {one: self.closed_at.get(one, self.night.now) for one in closed}

    def step(self):
        weights = {
            self.type_word: 9,
            self.remove_word: 1,
            self.stop_writing: 2,
            self.deliver: 10,
            self.wait: 4,
            self.work_timer: 4,
            self.close_or_reopen: 2,
            self.next_round: 3,
            self.enter_points: 6 if self.game.round.deciding else 1,
            self.count_late_words: 1,
        }
        self.chance.choices(list(weights), weights.values())[0]()
        self.look()
        self.check_every_word_is_where_it_belongs()
        self.check_no_list_is_seen_early()
        self.check_the_winner_follows_from_the_pad()

    # The players

    def type_word(self):
        """A phone may be offline, so it types on whatever the table is doing."""
        if live := self.game.live or self.game.round:
            begun = self.night.now - self.chance.choice([0, 2, 20])
            word = self.night.word(self.chance.choice(WORDS), begun=begun)
            self.typed.append(Typed(word, self.chance.choice(list(PHONES)), live.id, live.number))
            self.post(self.typed[-1], added=[word])

    def remove_word(self):
        if self.typed:
            one = self.chance.choice(self.typed[-4:])
            one.is_removed = True
            self.post(one, removed=[RemovedWord(id=one.word.id, at=self.night.now)])

    def stop_writing(self):
        if live := self.game.live:
            is_over = live.pens_down_at and self.night.now >= live.pens_down_at
            ending = {"pens_down": live.pens_down_at} if is_over else {"hand_in": True}
            for phone in self.chance.sample(list(PHONES), 3):
                self.post(Typed(None, phone, live.id, live.number), **ending)

    def post(self, one, **changes):
        self.in_flight.append((one, lists.Typing(round=one.round_id, phone=one.phone, **changes)))

    # The network and the clock

    def deliver(self):
        if self.in_flight:
            message = self.chance.choice(self.in_flight)
            self.arrive(*message)
            if self.chance.random() > 0.2:  # or else it comes again
                self.in_flight.remove(message)

    def arrive(self, one, sent):
        name, before = PHONES[one.phone], self.round_of(one)
        caller = Caller(is_host=True) if one.phone == "hosts" else self.night.player(name)
        try:
            lists.send_typing(self.night.referee, caller, "g", one.number, self.seats[name], sent)
        except NotFoundError:
            assert before is None
            self.reached["a round taken back"] += 1
            return
        if sent.added and not one.arrived:
            deadline = before.timer and before.timer.deadline
            word = one.word
            one.arrived, one.missed_results = True, before.closed
            ends = filter(None, (deadline, self.closed_at.get(one.round_id)))
            one.was_late = any(word.begun > end or word.at > end + 15 for end in ends)
            if deadline and self.night.now > deadline + 15 and not (one.was_late or before.closed):
                self.reached["in time, but slow to arrive"] += 1

    def wait(self):
        self.night.now += self.chance.choice([3, 14, 100, 185])

    # The host

    def work_timer(self):
        shown = self.game.round
        action = self.chance.choice(["start", "start", "pause", "stop", "undo-stop"])
        if action == "undo-stop" or not shown.closed:
            self.night.timer(action, shown.number)
        if action == "undo-stop" and shown.timer and shown.timer.stopped_with:
            self.reached["an undone stop"] += 1
            for one in self.typed:
                if one.round_id == shown.id:
                    one.was_late = one.missed_results = False

    def close_or_reopen(self):
        if self.chance.random() < 0.75:
            self.night.close(True, self.chance.choice([self.game.round, *self.rounds]).number)
        else:
            self.night.close(False, self.chance.choice(self.rounds).number)
            assert not self.game.live or self.night.view().live.id == self.game.live.id

    def next_round(self):
        played = len(self.rounds)
        with suppress(NotNowError):
            if self.game.round.may_take_back and self.chance.random() < 0.3:
                self.night.in_round(rounds.drop_round, number=played)
                played -= 1
            self.night.open(played + 1)
            self.night.board(number=played + 1)

    def enter_points(self):
        shown = self.game.round if self.game.round.deciding else self.chance.choice(self.rounds)
        best = 5 * TARGET if shown.deciding else TARGET  # enough for a third to pass the leaders
        self.night.points(shown.number, **{name: self.chance.choice([0, best]) for name in NAMES})

    def count_late_words(self):
        for shown in self.rounds:
            if shown.results and (held := held_words(shown)):
                ids = {seat: list(words) for seat, words in held.items()}
                ruling = lists.LateRuling(words=ids, count=True)
                self.night.in_round(lists.rule_on_late_words, ruling, number=shown.number)
                for one in self.typed:
                    one.is_allowed |= one.word.id in ids.get(self.seats[PHONES[one.phone]], ())

    # What must hold

    def round_of(self, one):
        return next((shown for shown in self.rounds if shown.id == one.round_id), None)

    def check_every_word_is_where_it_belongs(self):
        with self.night.referee.store.reading() as stored:
            found = {
                word.id: (played.id, seat, word)
                for played in stored.rounds("g")
                for seat, one in played.lists.items()
                for word in one.words
            }
        assert found.keys() <= {one.word.id for one in self.typed if one.arrived}
        for one in self.typed:
            if not one.arrived or (one.is_removed and one.word.id not in found):
                continue
            round_id, seat, word = found[one.word.id]
            assert (round_id, seat) == (one.round_id, self.seats[PHONES[one.phone]])
            must_be_asked = one.was_late or one.missed_results
            assert word.struck == (must_be_asked and not one.is_allowed)
            self.reached["typed late"] += one.was_late
            if word.struck and not one.was_late:
                self.check_it_is_asked_about(one, seat)

    def check_it_is_asked_about(self, one, seat):
        shown = self.round_of(one)
        if shown.results:
            asked = [text for words in held_words(shown).values() for text in words.values()]
            (own,) = (other for other in shown.lists if other.seat == seat)
            assert one.word.text in asked + [word.text for word in own.words if not word.struck]
            assert shown.number in [late.number for late in self.game.late_rounds] or not asked
            self.reached["after the results"] += 1

    def check_no_list_is_seen_early(self):
        onlookers = {
            ("hosts",): Caller(is_host=True),
            ("devs",): self.night.player("Dev"),
            (): Caller(game_id="g", seat_id=self.seats["Mo"], by_name="guest"),
        }
        for number, row in enumerate(self.game.pad, 1):
            for own_phones, caller in onlookers.items() if not row.closed else ():
                seen = str(asdict(games.show_game(self.night.referee, caller, "g", number)))
                hidden = [one.word.id for one in self.typed if one.phone not in own_phones]
                assert not any(word_id in seen for word_id in hidden) and "verdict" not in seen

    def check_the_winner_follows_from_the_pad(self):
        game, totals, tied = self.game, Counter(dict.fromkeys(NAMES, 0)), None
        all_closed = True
        for row, shown in zip(game.pad, self.rounds, strict=True):
            assert row.deciding <= (len(tied or ()) > 1)
            assert row.counts == (tied is None or row.deciding)
            if row.closed:
                assert [points or 0 for points in row.points] == self.points_of(shown)
            if row.counts:
                all_closed &= row.closed
                totals.update(dict(zip(NAMES, (n or 0 for n in row.points), strict=True)))
                if all_closed and (tied or max(totals.values()) >= TARGET):
                    best = max(totals[name] for name in tied or NAMES)
                    tied = [name for name in tied or NAMES if totals[name] == best]
            self.reached["a decider"] += row.deciding and row.counts
        winners = [seat.name for seat in game.seats if seat.won]
        assert {seat.name: seat.total for seat in game.seats} == totals
        assert winners == (tied if tied and all_closed else [])
        (summary,) = self.night.history().games
        assert [one.name for one in summary.players if one.won] == winners

    def points_of(self, shown):
        standing = [[word.text for word in one.words if not word.struck] for one in shown.lists]
        scored = bv.score(BOARD, dict(zip(NAMES, standing, strict=True))).points.values()
        entered = (one.entered_points for one in shown.lists)
        return [a if b is None else b for a, b in zip(scored, entered, strict=True)]


def test_any_evening(tmp_path):
    reached = Counter()
    for seed in range(settings().max_examples // 10):
        with Night(tmp_path / str(seed)) as night:
            print("seed", seed)
            evening = Evening(night, seed)
            for _ in range(100):
                evening.step()
            reached += evening.reached
    assert set(+reached) == {
        "in time, but slow to arrive",
        "typed late",
        "after the results",
        "an undone stop",
        "a round taken back",
        "a decider",
    }
