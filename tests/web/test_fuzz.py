"""Requests made up from the API's own description must get the answers that it describes."""

import time

import pytest
import schemathesis
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from schemathesis import GenerationMode
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi.checks import response_schema_conformance, status_code_conformance

from .conftest import JSON, party_at

CHECKS = [not_a_server_error, status_code_conformance, response_schema_conformance]


@pytest.mark.parametrize(
    ("mode", "statuses"),
    [(GenerationMode.POSITIVE, {200, 204, 404}), (GenerationMode.NEGATIVE, {422})],
)
def test_the_api_keeps_to_its_description(server, mode, statuses):
    party = party_at(server)
    api = schemathesis.openapi.from_dict(party.host.get("/api/openapi.json").json())
    cases = api.exclude(name="DELETE /api/games/{game_id}").as_strategy(generation_mode=mode)
    # Made-up ids would all be refused before the operation's own code had run.
    ids = st.fixed_dictionaries(
        {
            "game_id": st.just(party.path.split("/")[-1]),
            "number": st.integers(1, 2),
            "seat_id": st.sampled_from([*party.seats.values(), "%00"]),
            "word_id": st.sampled_from(["t-0", "a-1"]),
        }
    )
    host = {"Authorization": f"Bearer {server.key}"}
    answered = set()

    @settings(max_examples=3 * settings().max_examples, suppress_health_check=list(HealthCheck))
    @given(cases, ids)
    def request(case, known):
        case.path_parameters |= {n: known[n] for n in known if n in case.path_parameters}
        while (reply := case.call(server.url, headers=host)).status_code == 429:
            time.sleep(0.2)
        case.validate_response(reply, checks=CHECKS)
        answered.add(reply.status_code)

    request()
    assert statuses <= answered
    assert party.host.get(party.path).status_code == 200


@pytest.mark.parametrize(
    "value", ['"\\ud800"', '"' + "\u0130" * 60 + '"', "NaN", "1e999", "9" * 30]
)
def test_values_that_python_reads_as_json_and_cannot_store(party, value):
    """Schemathesis sends only what is valid JSON and valid Unicode."""
    round_id = party.host.get(party.path).json()["round"]["id"]

    def typing(text, at):
        word = f'{{"id": "abcdef", "text": {text}, "at": {at}}}'
        return f'{{"round": "{round_id}", "phone": "one", "added": [{word}]}}'

    for method, path, body in (
        ("POST", f"{party.path}/seats", '{"name": VALUE}'),
        ("PUT", f"{party.list('Sam')}/words/a-1", '{"text": VALUE}'),
        ("POST", f"{party.list('Sam')}/typing", typing("VALUE", "VALUE")),
        ("POST", f"{party.list('Sam')}/typing", typing("VALUE", 1)),
        ("POST", f"{party.list('Sam')}/typing", typing('"top"', "VALUE")),
    ):
        sent = {"content": body.replace("VALUE", value), "headers": JSON}
        assert party.host.request(method, path, **sent).status_code in (200, 204, 400, 413, 422)
