import pytest

from boggle_vision.referee.access import identify
from boggle_vision.referee.operations import games, lists, players, seats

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
    sent = lists.Typing(round=night.view().round.id, phone="p", added=[night.word(text)])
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


def test_a_freed_seats_list_is_not_shown_to_whoever_takes_it_by_name(night):
    night.start()
    type_as(night, by_name(night, "Sam"), "quest")
    night.host(seats.leave_seat, "g", night.seat("Sam"))
    with refused("not-allowed"):
        by_name(night, "Sam", "q")
    assert words_seen(night, token_for(night, night.seat("Sam"))) == ["quest"]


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
