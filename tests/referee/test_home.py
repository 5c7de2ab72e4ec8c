"""Playing again, watching without a seat, and disputes without a tray."""

import io
from dataclasses import asdict

import pytest

from boggle_vision.base import limits
from boggle_vision.base.errors import NotFoundError
from boggle_vision.records.family import HouseRules, Player
from boggle_vision.records.game import Goal
from boggle_vision.referee.access import STALE_SECONDS, identify
from boggle_vision.referee.operations import checks, family, games, photos, seats

from .. import scripted
from ..support import BOARD, refused
from .test_seats import by_name, free_names, token_for, wanted_in


@pytest.fixture
def phone(night):
    """Sam's, after a game with Mum, who is the host."""
    night.start(["Mum", "Sam"], rules=HouseRules(min_length=4, seconds=60), rounds=1)
    night.host(seats.claim_seat, "g", night.seat("Mum"))
    token = by_name(night, "Sam")
    night.points(1, Mum=3, Sam=5)
    night.now += 60
    return token


def again(night, game="next"):
    night.game = game
    night.host(games.play_again, game)
    return night.view()


def test_playing_again_opens_a_round_and_the_phones_follow(night, phone):
    before = night.view()
    game = again(night)
    assert again(night) == game and night.history().total == 2
    assert (game.rules, game.goal, game.my_seat) == (before.rules, Goal(rounds=1), before.my_seat)
    assert (game.live.number, night.totals()) == (1, {"Mum": 0, "Sam": 0})
    assert wanted_in(night, phone) == "next" and free_names(night) == []
    last = night.host(games.show_game, "g")
    assert last.rematch == "next" and last.revision > before.revision


def test_playing_again_on_another_day_frees_all_seats_but_the_hosts(night, phone):
    night.now += STALE_SECONDS
    assert again(night).my_seat == night.seat("Mum") and free_names(night) == ["Sam"]
    assert wanted_in(night, phone) == "g"
    with refused("not-allowed"):
        games.show_game(night.referee, identify(night.referee, phone), "next")


def test_playing_again_takes_present_handicaps_and_passes_over_a_game_of_nobody(night):
    with refused("not-found"):
        again(night)
    night.start([Player(name="Sam", min_length=2)], game="older")
    night.now += 1
    night.start([Player(name="Sam", min_length=5), Player(name="Dev", keeps_shared=True)])
    night.now += 1
    night.start([Player(name="Sam", min_length=4)], game="deleted")
    night.host(games.delete_game, "deleted")
    night.host(family.remove_player, family.Departure(name="Dev"))
    night.start([], game="empty")
    night.now += 1
    handicaps = [(seat.name, seat.min_length, seat.keeps_shared) for seat in again(night).seats]
    assert handicaps == [("Sam", 4, False), ("Dev", None, True)]


def test_a_watcher_sees_nothing_of_a_list_until_the_round_closes(night):
    night.start(["Sam", "Dev", "Mo", "Al"])
    watcher = identify(night.referee, token_for(night))

    def photos_seen():
        with night.referee.store.reading() as stored:
            kept = stored.photos.used_in("g")
        seen = set()
        for photo in kept:
            try:
                photos.show_photo(night.referee, watcher, "g", photo, io.BytesIO())
            except NotFoundError:
                continue
            seen.add(photo)
        return seen, set(kept) - seen

    night.snap(scripted.table_of(scripted.tray()))
    night.save("Sam", "portents", hand_in=True)
    night.add_page("Dev", scripted.table_of(scripted.page("Dev", ["poster", "ropes"])))
    night.snap_table(scripted.table_of(scripted.page("Mo", ["quest", "stern"])))
    shown = games.show_game(night.referee, watcher, "g")
    seen, hidden = photos_seen()
    assert (shown.my_seat, shown.is_host, shown.next_round) == (None, False, None)
    assert seen == {shown.round.photo} and len(hidden) >= 2
    for secret in ("portents", "poster", "quest", "verdict", *hidden):
        assert secret not in str(asdict(shown))
    lists = shown.round.lists
    assert not any(x.may_type or x.may_copy or x.may_hand_in or x.may_change_pages for x in lists)
    night.close()
    shown = games.show_game(night.referee, watcher, "g")
    assert shown.round.reveal == night.view().round.reveal and not photos_seen()[1]


def test_a_watcher_follows_the_sitting_and_sees_no_other_game(night, phone):
    token = token_for(night)
    watcher = identify(night.referee, token)
    assert games.pulse(night.referee, watcher, "g").game == "g"
    again(night)
    assert games.pulse(night.referee, watcher, "g").game == "next"
    assert night.host(games.pulse, "g").game == "g"
    moved = identify(night.referee, token.replace("g.", "next.", 1))
    assert games.show_game(night.referee, moved, "next").live
    night.start(game="other")
    for operation in (games.show_game, games.pulse):
        with refused("not-allowed"):
            operation(night.referee, watcher, "other")


def rulings(night, text, letters=None):
    return night.host(checks.check_words, checks.Disputes(text=text, letters=letters))


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Zen?", "zen"),
        ("QUEST, Rest; top.", "quest rest top"),
        ("Total", "total"),
        ("and", "and"),
        ("Sam:", "sam"),
        ("“café”\npen pen Pen!", "café pen"),
        ("dog(s)", "dog dogs"),
        ("don\u2019t", "don't"),
    ],
)
def test_a_dispute_may_be_typed_in_any_way(night, text, words):
    assert [one.word for one in rulings(night, text)] == words.split()


def test_a_dispute_needs_no_tray_and_follows_the_familys_rules(night):
    night.start(rules=HouseRules(min_length=4))
    for word, allowed in (("ertn", True), ("rest", False)):
        night.host(family.set_rulings, family.Rulings(words=word, allowed=allowed))
    found = rulings(night, "quest top ertn rest paris x-y milk porn", letters=" ")
    assert [(one.verdict, one.points, one.remembered) for one in found] == [
        ("valid", 2, False),
        ("too-short", 0, False),
        ("valid", 1, True),
        ("denied", 0, True),
        ("proper-noun", 0, False),
        ("hyphenated", 0, False),
        ("valid", 1, False),
        ("valid", 1, False),
    ]
    assert found[0].definition and not any(one.path for one in found)
    assert [one.word for one in found if one.is_quiet] == ["porn"]
    with_tray = rulings(night, "quest top ertn rest", BOARD)
    assert [one.reason for one in with_tray] == [one.reason for one in found[:4]]
    assert with_tray[0].path and rulings(night, "milk", BOARD)[0].verdict == "not-on-board"
    assert with_tray[0] == night.host(
        checks.check_word, checks.Dispute(letters=BOARD, word="quest")
    )


def test_a_dispute_of_no_words_or_too_many_is_refused(night):
    for text in ("", " ?", "123"):
        with refused("no-word"):
            rulings(night, text)
    for text in (" ".join("a" * n for n in range(1, limits.CHECKED_WORDS + 2)), "a" * 100):
        with refused("too-large"):
            rulings(night, text)
    night.start()
    with refused("not-allowed"):
        checks.check_words(night.referee, night.player("Sam"), checks.Disputes(text="top"))
