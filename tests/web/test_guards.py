import http.client
import re

import httpx
import pytest

from boggle_vision.base import limits
from boggle_vision.web.network import HostNames

from ..support import BOARD, SAMPLES, Server
from .conftest import JSON

# Every other operation in the API's description must be the host's alone.
FOR_PLAYERS = (
    r"GET /api/whereabouts|GET /api/games/\{game_id\}(/pulse|/lobby|/photos/.*)?"
    r"|.* /api/games/.*/lists/.*"
)


def operations(party):
    values = {"game_id": party.path.split("/")[-1], "number": 1, "seat_id": party.seats["Dev"]}
    values |= dict.fromkeys(("photo_id", "word_id", "page_id", "camera_id"), "x")
    for path, methods in party.host.get("/api/openapi.json").json()["paths"].items():
        for method in map(str.upper, methods):
            yield f"{method} {path}", method, path.format(**values)


def test_nothing_opens_without_a_link(server, party):
    game = party.path.split("/")[-1]
    for token in ("x", f"{game}.", f"{game}.wrong"):
        stranger = server.client(token)
        assert {
            stranger.request(method, path).status_code for _, method, path in operations(party)
        } == {401}


def test_a_player_can_do_only_a_players_part(party):
    tried = [
        one
        for one in operations(party)
        if not re.fullmatch(FOR_PLAYERS, one[0]) or "/lists/" in one[0]
    ]
    assert len(tried) > 30
    for name, method, path in tried:
        body = {"name": "Mo", "phone": "m" * 16}
        assert party.phones["Sam"].request(method, path, json=body).status_code == 403, name


def test_a_watcher_can_do_nothing_but_take_a_seat(party):
    before = party.host.get(party.path).json()
    for name, method, path in operations(party):
        if method != "GET" or not re.fullmatch(FOR_PLAYERS, name) or "/lists/" in name:
            assert party.guest.request(method, path, json={"name": "Mo"}).status_code == 403, name
    assert party.host.get(party.path).json() == before


def test_the_joining_link_opens_no_seat_that_is_taken(server, party):
    assert party.guest.get(party.path).json()["my_seat"] is None
    assert party.write("Sam", "x", by=party.guest).status_code == 403
    for body in ({"name": "sam", "phone": "thief" * 4}, {"name": "Sam"}):
        assert party.guest.post(f"{party.path}/seats", json=body).status_code == 403
    link = party.host.get(f"{party.path}/invitation", params={"seat": party.seats["Sam"]}).json()[
        "url"
    ]
    assert (
        server.client(link.split("#seat=")[1]).get(party.path).json()["my_seat"]
        == party.seats["Sam"]
    )


def test_the_hosts_own_list_cannot_be_seen_by_taking_its_seat(party):
    party.host.post(f"{party.path}/seats", json={"name": "Mum"})
    party.seats["Mum"] = party.host.get(party.path).json()["seats"][-1]["id"]
    party.write("Mum", "quest", by=party.host)
    joining = {"name": "Mum", "phone": "thief" * 4}
    assert party.guest.post(f"{party.path}/seats", json=joining).status_code == 403


def test_a_link_opens_one_game(party):
    party.host.put("/api/games/other", json={})
    assert party.phones["Sam"].get("/api/games/other").status_code == 403


def test_lists_and_verdicts_stay_hidden_until_the_round_closes(party):
    sam, dev = party.phones.values()
    party.host.put(f"{party.round}/board", json={"letters": BOARD})
    sam.post(f"{party.list('Sam')}/pages", content=(SAMPLES / "paper" / "Sam.jpg").read_bytes())
    (page,) = sam.get(party.path).json()["round"]["lists"][0]["page_list"]
    photo = page["photo"]
    party.write("Sam", "posters", hand_in=True)
    check = {"letters": BOARD, "word": "top"}
    for other in (dev, party.host, party.guest):
        assert not re.search(f"posters|portents|verdict|{photo}", other.get(party.path).text)
        assert other.get(f"{party.path}/photos/{photo}").status_code == 404
        assert party.write("Sam", "", hand_in=True, by=other).status_code == 403
    assert (
        "posters"
        not in party.host.get(f"{party.path}/csv").text + party.host.get("/api/history").text
    )
    assert dev.post("/api/check/word", json=check).status_code == 403

    party.host.put(f"{party.round}/closed", json={"closed": True})
    assert "posters" in dev.get(party.path).text
    assert dev.get(f"{party.path}/photos/{photo}").headers["content-type"] == "image/jpeg"
    assert dev.post("/api/check/word", json=check).json()["points"] == 1
    assert sam.put(f"{party.list('Sam')}/words/a-1", json={"text": "pen"}).status_code == 409


@pytest.mark.parametrize(
    ("headers", "status"),
    [
        ({"Host": "rebound.test"}, 400),
        ({"Host": "localhost@rebound.test"}, 400),
        ({"Origin": "http://other.test"}, 403),
        ({"Origin": "http://127.0.0.1:1"}, 403),
        ({"Origin": "null"}, 403),
        ({"Host": "localhost:9", "Origin": "http://localhost:9"}, 200),
    ],
)
def test_host_and_origin(party, headers, status):
    assert party.host.get(party.path, headers=headers).status_code == status


def test_the_home_network_is_answered_only_with_lan(monkeypatch):
    monkeypatch.setattr("boggle_vision.web.network.lan_addresses", lambda: ["192.0.2.7"])
    assert (
        HostNames(lan=True).answers_to("192.0.2.7")
        and HostNames(lan=True).best_host() == "192.0.2.7"
    )
    assert not HostNames().answers_to("192.0.2.7") and not HostNames(lan=True).answers_to(
        "192.0.2.8"
    )


def test_pages_carry_a_content_security_policy(party):
    for path in ("/", "/js/app.js", "/score-sheet.html", "/api/nonesuch"):
        assert "default-src 'none'" in party.host.get(path).headers["content-security-policy"]


def test_sizes_are_limited(server, party):
    connection = http.client.HTTPConnection("127.0.0.1", server.port)
    headers = {"Authorization": f"Bearer {server.key}", "Content-Length": limits.UPLOAD_BYTES + 1}
    connection.request("PUT", f"{party.round}/tray", headers=headers)  # and no body is ever sent
    assert connection.getresponse().status == 413
    connection.close()
    larger_than_json = party.host.post(f"{party.round}/table", content=bytes(2 * limits.MB))
    assert larger_than_json.json()["error"]["code"] == "not-a-picture"
    sam, path = party.phones["Sam"], party.list("Sam")
    unannounced = [b" " * 100_000] * 11
    assert sam.post(f"{path}/typing", content=unannounced, headers=JSON).status_code == 413
    party.write("Sam", "top " * limits.LIST_WORDS).raise_for_status()
    one_more = party.write("Sam", "pen")
    too_long = sam.put(f"{path}/words/a-1", json={"text": "a" * (limits.WORD_LETTERS + 1)})
    assert [reply.json()["error"]["code"] for reply in (one_more, too_long)] == ["too-large"] * 2


def test_the_rate_of_requests_is_limited(tmp_path):
    server = Server(tmp_path)
    try:
        phone = httpx.Client(base_url=server.url, trust_env=False)
        replies = (
            phone.get("/api/nonesuch", headers={"X-Forwarded-For": f"192.0.2.{n % 250}"})
            for n in range(3000)
        )
        assert any(reply.status_code == 429 for reply in replies)
    finally:
        server.kill()
