from dataclasses import dataclass

import httpx
import pytest

from boggle_vision.records.fields import new_id

from ..support import Server, typed

JSON = {"Content-Type": "application/json"}


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.kill()


@dataclass
class Party:
    path: str
    host: httpx.Client
    guest: httpx.Client
    phones: dict
    seats: dict

    @property
    def round(self):
        return f"{self.path}/rounds/1"

    def list(self, name):
        return f"{self.round}/lists/{self.seats[name]}"

    def write(self, name, text, hand_in=False, by=None):
        """From that player's own phone, unless `by` is another."""
        sent = typed(self.host.get(self.path, params={"round": 1}).json(), text, hand_in)
        return (by or self.phones[name]).post(f"{self.list(name)}/typing", json=sent)


def party_at(server, names=("Sam", "Dev")):
    """A game in its first round, with each player on their own phone."""
    host, path = server.client(server.key), f"/api/games/{new_id()}"
    host.put(path, json={}).raise_for_status()
    guest = server.client(host.get(f"{path}/invitation").json()["url"].split("#join=")[1])
    joins = {
        name: guest.post(f"{path}/seats", json={"name": name, "phone": name * 16}) for name in names
    }
    phones = {name: server.client(reply.json()["token"]) for name, reply in joins.items()}
    host.put(f"{path}/rounds/1").raise_for_status()
    return Party(
        path, host, guest, phones, {s["name"]: s["id"] for s in host.get(path).json()["seats"]}
    )


@pytest.fixture
def party(server):
    seated = party_at(server)
    yield seated
    seated.host.delete(seated.path)
