"""The browser answers as a computer does."""

from boggle_vision.base import limits

from ...referee import scripted_game as script
from ...support import AFFIXES, BOARD, STEMS, TRAY, Server
from ...vision.test_photo import FORMS, UNREAD, png_header
from ...vision.test_transparency import CLEAR, WORDS

FOR_A_COMPUTER = {"PDF", "turned-TIFF", "heic", "main-picture-second"}
WRONG_REQUESTS = [
    ("PUT", "/games/g", {"goal": {"rounds": 0}}),
    ("PUT", "/games/g", {"players": [{"name": "Sam", "age": 9}]}),
    ("PUT", "/games/no%20spaces", {}),
    ("GET", "/games/nonesuch", None),
    ("GET", "/games/g?round=-1", None),
    ("PUT", "/games/g/rounds/0", None),
    ("PUT", "/games/g/rounds/first", None),
    ("POST", "/check/word", {"letters": BOARD, "word": ""}),
    ("POST", "/check/board", {"letters": "x" * (limits.REQUEST_BYTES + 1)}),
    ("PUT", "/family/dictionary", b""),
    ("POST", "/check/tray", TRAY.read_bytes()[:9000]),
    ("POST", "/backup", b"PK"),
]


def test_the_scripted_game(device):
    assert (
        script.outcome(script.play_through_requests(device.open().get_handwriting().must))
        == script.EXPECTED
    )


def test_wrong_requests_are_refused_in_the_same_words(device, tmp_path):
    host, server = device.open(), Server(tmp_path / "laptop")
    try:
        for method, path, body in WRONG_REQUESTS:
            sent = {"content": body} if isinstance(body, bytes) else {"json": body}
            served = server.client(server.key).request(method, f"/api{path}", **sent)
            assert served.is_error and host.ask(method, path, body) == served.json(), path
    finally:
        server.kill()


def test_each_form_of_picture_is_read_or_left_to_a_computer(device):
    host = device.open()

    def outcome(data):
        reply = host.ask("POST", "/check/tray", data)
        return reply["error"]["code"] if "error" in reply else "/".join(map("".join, reply["rows"]))

    forms = FORMS.keys() - {"turned-WEBP"}  # Chromium does not turn those, so nor is the board
    assert {name: outcome(FORMS[name]()) for name in forms} == {
        name: "needs-computer" if name in FOR_A_COMPUTER else BOARD for name in forms
    }
    assert outcome(TRAY.read_bytes()[:-9000]) == "damaged-picture"
    assert outcome(b"<html>") == "not-a-picture"
    assert outcome(png_header(9000)) == "too-large"
    assert {outcome(data) for data in UNREAD.values()} == {"unsupported-picture"}


def test_pale_ink_on_a_transparent_picture(device):
    host = device.open().get_handwriting()
    host.must("PUT", "/games/g", {"players": [{"name": "Sam"}]})
    host.must("PUT", "/games/g/rounds/1", None)
    seat = host.must("GET", "/games/g", None)["seats"][0]["id"]
    host.must("POST", f"/games/g/rounds/1/lists/{seat}/pages", CLEAR["white and black"]())
    host.must("PUT", "/games/g/rounds/1/board", {"letters": BOARD})
    host.must("PUT", "/games/g/rounds/1/closed", {"closed": True})
    (only,) = host.must("GET", "/games/g", None)["round"]["lists"]
    assert [word["text"] for word in only["words"]] == WORDS


def test_meanings_and_a_hunspell_dictionary(device):
    host, board = device.open(), "CAFE/XXXS/XXXX/XXXX"
    ruling = host.must("POST", "/check/word", {"letters": board, "word": "cafes"})
    assert ruling["definition"].startswith("plural of CAFE")
    pair = (AFFIXES + STEMS).encode("latin-1")
    host.must("PUT", f"/family/dictionary?affix_bytes={len(AFFIXES)}", pair)
    host.must("PUT", "/family/language", {"language": "fr"})
    ruling = host.must("POST", "/check/word", {"letters": board, "word": "cafés"})
    assert (ruling["verdict"], ruling["senses"]) == ("valid", [])


def test_a_dictionary_in_each_encoding(device):
    host = device.open()
    for encoding, word in (("utf-8", "café"), ("utf-16", "cafés"), ("cp1252", "éfa")):
        host.must("PUT", "/family/dictionary", f"{word}\r\nrire\r\n".encode(encoding))
        host.must("PUT", "/family/language", {"language": "fr"})
        asked = {"letters": "CAFE/XXXS/XXXX/XXXX", "word": word}
        assert host.must("POST", "/check/word", asked)["verdict"] == "valid"
