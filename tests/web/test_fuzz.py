"""Requests made up from the API's own description must get the answers that it describes."""

import json

import jsonschema
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from ..support import BOARD
from .conftest import party_at

TEXTS = st.text(max_size=30) | st.sampled_from(
    [BOARD, "top", "ertn", "Sam", "1+2", "\ud800", "a" * 99, "\u0130" * 60]
)
JUNK = st.sampled_from([None, "", -1, 10**30, float("nan"), [], {"": None}])


def instances(schema, described, ids):
    """Values of the schema's type, which need not respect its bounds, and now and then junk."""
    if "$ref" in schema:
        schema = described["components"]["schemas"][schema["$ref"].split("/")[-1]]

    def inner(part):
        return instances(part, described, ids)

    if "anyOf" in schema:
        return st.one_of(*map(inner, schema["anyOf"]))
    if "enum" in schema:
        return st.sampled_from(schema["enum"])
    typed = {
        "object": lambda: (
            st.fixed_dictionaries(
                {name: inner(part) for name, part in schema["properties"].items()}
            )
            if "properties" in schema
            else st.dictionaries(ids, TEXTS, max_size=2)
        ),
        "array": lambda: st.lists(inner(schema["items"]), max_size=3),
        "string": lambda: TEXTS,
        "integer": lambda: st.integers(-1, 6),
        "number": lambda: st.floats(-1, 4e10),
        "boolean": st.booleans,
        "null": st.none,
    }[schema["type"]]()
    return st.integers(0, 15).flatmap(lambda luck: JUNK if luck == 7 else typed)


def test_the_api_keeps_to_its_description(server):
    party = party_at(server)
    described = party.host.get("/api/openapi.json").json()
    operations = [
        (method, path, operation)
        for path, methods in described["paths"].items()
        for method, operation in methods.items()
        if operation["summary"] != "Delete Game"
    ]
    ids = st.sampled_from([*party.seats.values(), "t-0", "a-1", "%00"])
    answered = set()

    @settings(max_examples=5 * settings().max_examples, suppress_health_check=list(HealthCheck))
    @given(st.sampled_from(operations), st.data())
    def request(chosen, data):
        method, path, operation = chosen
        values = {name: data.draw(ids) for name in ("seat_id", "word_id", "photo_id", "page_id")}
        url = path.format(
            game_id=party.path.split("/")[-1], number=data.draw(st.integers(1, 2)), **values
        )
        query = {
            p["name"]: data.draw(ids | st.integers())
            for p in operation.get("parameters", ())
            if p["in"] == "query" and data.draw(st.booleans())
        }
        content = operation.get("requestBody", {}).get("content", {})
        body = data.draw(st.binary(max_size=20)) if content else None
        if "application/json" in content:
            body = json.dumps(
                data.draw(instances(content["application/json"]["schema"], described, ids))
            )
        sent = {
            "params": query,
            "content": body,
            "headers": {"Content-Type": next(iter(content), "text/plain")},
        }
        reply = party.host.request(method, url, **sent)

        status = str(reply.status_code)
        assert status < "500", reply.text
        documented = operation["responses"].get(status) or operation["responses"][f"{status[0]}XX"]
        if reply.content and reply.headers["content-type"] == "application/json":
            schema = documented["content"]["application/json"]["schema"]
            jsonschema.validate(reply.json(), {**schema, "components": described["components"]})
        answered.add(status)

    request()
    assert {"200", "204", "404", "422"} <= answered
    assert party.host.get(party.path).status_code == 200
