import io

import pytest

from boggle_vision.referee.access import identify
from boggle_vision.referee.operations import games, lists, pages, photos, players, seats

from ..scripted import page, table_of, tray
from ..support import refused


def token_for(night, seat=""):
    return night.host(seats.link_fragment, night.game, seat).split("=")[1]


def by_name(night, name, phone="p"):
    guest = identify(night.referee, token_for(night))
    joining = seats.Joining(name=name, phone=phone * 16)
    return seats.take_seat(night.referee, guest, night.game, joining).token


def words_seen(night, token):
    shown = games.show_game(night.referee, identify(night.referee, token), night.game)
    return [word.text for one in shown.round.lists for word in one.words]


def type_as(night, token, text):
    caller = identify(night.referee, token)
    sent = lists.Typing(round=night.view().round.id, phone=token[-8:], added=[night.word(text)])
    lists.send_typing(night.referee, caller, night.game, 1, caller.seat_id, sent)


def free_names(night):
    return night.host(seats.show_lobby, night.game).free_names


def wanted_in(night, token):
    return seats.whereabouts(night.referee, identify(night.referee, token)).game


def test_a_guest_in_the_hosts_seat_sees_none_of_the_hosts_words_and_can_leave(night):
    night.start(["Mum", "Sam"])
    guest = by_name(night, "Mum")
    night.send("Mum", night.word("quest"), by_host=True)
    type_as(night, guest, "pen")
    assert words_seen(night, guest) == ["pen"]
    assert words_seen(night, night.referee.host_key) == ["quest"]
    joining = seats.leave_seat(
        night.referee, identify(night.referee, guest), "g", night.seat("Mum")
    )
    assert joining.token == token_for(night) and night.view().round.lists[0].word_count == 1
    with refused("no-link"):
        identify(night.referee, guest)
    with refused("not-allowed"):
        by_name(night, "Mum", "q")
    assert words_seen(night, by_name(night, "Sam")) == []


def test_the_hosts_claim_takes_a_seat_off_offer_and_lets_its_phone_go(night):
    night.start(["Mum", "Sam"])
    guest = by_name(night, "Mum")
    for name in ("Sam", "Mum"):
        night.host(seats.claim_seat, "g", night.seat(name))
    assert night.view().my_seat == night.seat("Mum") and free_names(night) == ["Sam"]
    with refused("no-link"):
        identify(night.referee, guest)


def test_the_hosts_words_move_from_a_seat_claimed_by_mistake(night):
    night.start(["Mum", "Sam"])
    night.host(seats.claim_seat, "g", night.seat("Sam"))
    night.send("Sam", night.word("quest"), by_host=True)
    night.host(seats.claim_seat, "g", night.seat("Mum"))
    assert [one.word_count for one in night.view().round.lists] == [1, 0]
    assert free_names(night) == ["Sam"]


def test_a_seat_given_by_its_own_code_is_no_longer_on_offer(night):
    night.start()
    code = token_for(night, night.seat("Sam"))
    assert free_names(night) == ["Sam", "Dev"]
    night.send("Sam", night.word("quest"), by_host=True)
    assert words_seen(night, code) == ["quest"]
    night.board()
    night.close()
    assert free_names(night) == ["Dev"] and night.view().seats[0].has_phone


def leave(night, token):
    caller = identify(night.referee, token)
    seats.leave_seat(night.referee, caller, night.game, caller.seat_id)


def finish(night, token):
    caller = identify(night.referee, token)
    sent = lists.Typing(round=night.view().round.id, phone=token[-8:], hand_in=True)
    lists.send_typing(night.referee, caller, night.game, 1, caller.seat_id, sent)


def held(night):
    lists_shown = night.view().round.lists
    return [[(one.why, *one.words.values()) for one in shown.held] for shown in lists_shown]


@pytest.fixture
def shared_seat(night):
    """Dev has tapped Sam's name, and Sam has then been shown the seat's code."""
    night.start()
    night.board()
    guest = by_name(night, "Sam")
    type_as(night, guest, "quest")
    owner = token_for(night, night.seat("Sam"))
    type_as(night, owner, "pen")
    return guest, owner


def test_a_guests_words_leave_with_the_guest_and_the_owners_stay(night, shared_seat):
    guest, owner = shared_seat
    assert (words_seen(night, guest), words_seen(night, owner)) == (["quest"], ["pen"])
    finish(night, guest)
    leave(night, guest)
    shown = night.view().round.lists[0]
    assert (shown.word_count, shown.state) == (1, "writing")
    dev = by_name(night, "Dev")
    type_as(night, dev, "quest")
    finish(night, dev)
    finish(night, owner)
    assert night.totals() == {"Sam": 1, "Dev": 2}


def test_whoever_was_shown_the_wrong_code_leaves_the_others_words(night, shared_seat):
    guest, owner = shared_seat
    finish(night, guest)
    leave(night, owner)
    shown = night.view().round.lists[0]
    assert (words_seen(night, guest), shown.word_count, shown.state) == (["quest"], 1, "in")


def test_a_guest_can_leave_once_the_round_is_reopened(night, shared_seat):
    night.close()
    assert "more than one phone" in night.view().round.lists[0].notes[0]
    night.close(False)
    leave(night, shared_seat[0])
    night.close()
    assert night.totals()["Sam"] == 1 and night.view().round.lists[0].notes == []


def test_a_page_is_its_holders_alone(night):
    night.start()
    tokens = by_name(night, "Sam"), token_for(night, night.seat("Sam"))
    guest, owner = (identify(night.referee, token) for token in tokens)
    for caller, words in ((guest, ["quest", "top"]), (owner, ["pen"])):
        paper = io.BytesIO(table_of(page("", words)))
        pages.add_pages(night.referee, caller, "g", 1, caller.seat_id, paper)
    (theirs,) = games.show_game(night.referee, guest, "g").round.lists[0].page_list
    with refused("not-found"):
        photos.show_photo(night.referee, owner, "g", theirs.photo, io.BytesIO())
    pages.remove_page(night.referee, owner, "g", 1, owner.seat_id, theirs.id)
    assert night.view().round.lists[0].word_count == 3
    leave(night, tokens[0])
    finish(night, tokens[1])
    assert words_seen(night, tokens[1]) == ["pen"] and night.view().round.lists[0].word_count == 1


@pytest.mark.parametrize("letting_go", [seats.leave_seat, seats.claim_seat])
def test_the_words_of_a_phone_that_is_let_go_follow_it_to_its_own_seat(night, letting_go):
    night.start()
    night.board()
    type_as(night, by_name(night, "Sam"), "quest")
    night.host(letting_go, "g", night.seat("Sam"))
    assert night.view().round.lists[0].word_count == 0
    assert words_seen(night, by_name(night, "Dev")) == ["quest"]
    night.close()
    assert night.totals() == {"Sam": 0, "Dev": 2} and held(night) == [[], []]


def test_a_freed_seat_is_free_and_the_host_is_asked_about_each_phones_words(night, shared_seat):
    night.host(seats.leave_seat, "g", night.seat("Sam"))
    assert free_names(night) == ["Sam", "Dev"]
    with refused("has-played"):
        night.host(players.remove_seat, "g", night.seat("Sam"))
    borrowed = by_name(night, "Sam", "q")
    type_as(night, borrowed, "top")
    assert words_seen(night, borrowed) == ["top"] and held(night) == [[], []]
    night.close()
    assert held(night) == [[("freed", "quest"), ("freed", "pen")], []]
    assert night.totals()["Sam"] == 1 and night.view().late_rounds
    for one, count in zip(night.view().round.lists[0].held, (False, True), strict=True):
        ruling = lists.LateRuling(words={night.seat("Sam"): list(one.words)}, count=count)
        night.in_round(lists.rule_on_late_words, ruling)
    assert night.totals()["Sam"] == 2 and not night.view().late_rounds
    reasons = [one.reason for one in night.view().round.results.players[0].words]
    assert "It came from a phone that had left this seat." in reasons


def test_a_dead_phones_words_count_when_its_player_goes_on_by_the_seats_code(night, shared_seat):
    finish(night, shared_seat[1])
    night.close()
    assert night.totals()["Sam"] == 3


def test_the_table_is_told_of_a_page_that_went_with_a_freed_seat(night):
    night.start()
    night.add_page("Sam", table_of(page("Sam")))
    night.host(seats.leave_seat, "g", night.seat("Sam"))
    assert free_names(night) == ["Sam", "Dev"]
    night.close()
    assert night.view().round.lists[0].notes == ["A page was removed by the host."]


def test_a_late_joiners_waiting_page_is_theirs_at_once(night):
    night.start(["Sam"])
    night.snap_table(table_of(tray(), page("Sam"), page("Dev")))
    assert not night.view().round.closed
    night.host(seats.take_seat, "g", seats.Joining(name="Dev"))
    assert night.view().round.closed and night.totals()["Dev"] > 0


def test_a_late_players_handicap_holds_from_the_open_round_on(night):
    night.start(["Sam"])
    night.play({"Sam": "top"})
    by_name(night, "Mo")
    night.play({"Sam": "top", "Mo": "to top"}, 2)
    night.play({"Mo": "to top"}, 3)
    handicap = players.NewHandicap(min_length=2, keeps_shared=True)
    night.host(players.set_handicap, "g", night.seat("Mo"), handicap)
    night.save("Sam", "top", hand_in=True, number=3)
    night.amend("Mo", "a-1", "so", number=2)
    assert [row.points[1] for row in night.view().pad] == [None, 0, 2]
    assert night.family().player("Mo").min_length == 2


@pytest.fixture
def tied(night):
    night.start(rounds=1)
    night.points(1, Sam=5, Dev=5)
    return night


def test_links_lead_to_the_game_that_the_host_is_playing(tied):
    tokens = [token_for(tied), by_name(tied, "Sam")]
    rematch = tied.host(games.start_rematch, "g").game
    assert [wanted_in(tied, token) for token in tokens] == [rematch] * 2
    tied.game = rematch
    tokens.append(by_name(tied, "Dev", "q"))
    tied.game = "g"
    tied.open(2)
    assert [wanted_in(tied, token) for token in tokens] == ["g"] * 3
    assert games.pulse(tied.referee, identify(tied.referee, tokens[2]), rematch).game == "g"
    assert tied.host(games.show_game, rematch).phones_elsewhere.is_live
    tied.host(games.call_phones, rematch)
    assert wanted_in(tied, tokens[1]) == tied.view().phones_elsewhere.game == rematch
    tied.host(games.delete_game, rematch)
    assert identify(tied.referee, tokens[2]).seat_id == tied.seat("Dev")


def test_a_rematch_of_an_old_game_is_a_new_game(tied):
    first = tied.game = tied.host(games.start_rematch, "g").game
    assert tied.host(games.start_rematch, "g").game == first
    tied.points(1, Sam=1, Dev=2)
    tied.game = tied.host(games.start_rematch, "g").game
    assert tied.game not in ("g", first) and tied.view().pad == []
