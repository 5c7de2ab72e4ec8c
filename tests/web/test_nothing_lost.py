import socket
from concurrent.futures import ThreadPoolExecutor

from boggle_vision.web.network import HostNames
from boggle_vision.web.server import listen

from ..support import BOARD, LISTS, POINTS, TRAY, Server
from .conftest import party_at


def test_all_that_was_acknowledged_survives_a_kill(tmp_path):
    server = Server(tmp_path)
    try:
        party = party_at(server)
        party.host.put(f"{party.round}/timer", json={"action": "start"})
        party.host.put(f"{party.round}/tray", content=TRAY.read_bytes())
        party.write("Dev", "pen", hand_in=True)
        party.write("Sam", "quest")
        before = party.phones["Sam"].get(party.path).json()
        server = server.restarted()

        assert (
            party.phones["Sam"].get(party.path).json() == before
            and before["round"]["board"] == BOARD
        )
        party.write("Sam", "quest port", hand_in=True)
        server = server.restarted()
        assert [seat["total"] for seat in party.host.get(party.path).json()["seats"]] == [3, 1]
    finally:
        server.kill()


def test_phones_that_submit_at_once_and_twice_all_count_once(server):
    party = party_at(server, LISTS)
    party.host.put(f"{party.round}/board", json={"letters": BOARD})

    def hand_in(name):
        return party.write(name, " ".join(LISTS[name]), hand_in=True).status_code

    with ThreadPoolExecutor(8) as pool:
        assert set(pool.map(hand_in, [*LISTS] * 2)) == {200}
        assert {
            r.status_code for r in pool.map(party.host.put, [f"{party.path}/rounds/2"] * 4)
        } == {204}
        join = {"name": "Mo", "phone": "m" * 16}
        assert (
            len(
                {
                    r.text
                    for r in pool.map(
                        lambda _: party.guest.post(f"{party.path}/seats", json=join), "ab"
                    )
                }
            )
            == 1
        )
    game = party.host.get(party.path).json()
    assert {seat["name"]: seat["total"] for seat in game["seats"]} == POINTS | {"Mo": 0}
    assert len(game["pad"]) == 2


def test_it_listens_on_loopback_and_sends_replies_at_once():
    with listen(0, HostNames()) as listener:
        assert listener.getsockname()[0] == "127.0.0.1"
        assert listener.getsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY)


def test_a_port_in_use(server, run):
    outcome = run("serve", "--port", server.port)
    assert outcome.status == 1 and "--port" in outcome.err
