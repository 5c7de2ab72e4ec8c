"""The phone learns a hand, and keeps it."""

import base64
import json
import time
import zipfile

import pytest
from playwright.sync_api import expect

from ...pages import FIRST_ROUND, SECOND_ROUND, in_an_odd_hand
from ...store.fixtures import FINAL
from ...support import BOARD, FIXTURES, SAMPLES
from .site import FOLDER


def play(host, game, words):
    """Returns the path of the list."""
    host.must("PUT", f"/games/{game}", {"players": [{"name": "Sam"}]})
    host.must("PUT", path := f"/games/{game}/rounds/1")
    host.must("PUT", f"{path}/board", {"letters": BOARD})
    its_list = f"{path}/lists/{host.must('GET', f'/games/{game}')['seats'][0]['id']}"
    host.must("POST", f"{its_list}/pages", in_an_odd_hand(words))
    host.must("PUT", f"{path}/closed", {"closed": True})
    host.page.evaluate(f"location.hash = '#/game/{game}/results/1'")
    host.sees("All the words")
    return its_list


def questions(host, game):
    shown = host.must("GET", f"/games/{game}")["round"]
    words = shown["lists"][0]["words"]
    return [(one["entry"], words[one["entry"]]["id"]) for one in shown["results"]["questions"]]


def open_player(host):
    host.page.evaluate("location.hash = '#/family'")
    host.tap("Sam")


def test_a_second_round_asks_less_than_it_would_have_without_the_first(device):
    host = device.open().get_handwriting()
    its_list = play(host, "first", FIRST_ROUND)
    host.sees("Fewer questions next time")
    host.check_screen("lesson-offered")
    while asked := questions(host, "first"):
        entry, word_id = asked[0]
        host.must("PUT", f"{its_list}/words/{word_id}", {"text": FIRST_ROUND[entry]})
    device.quit()

    host = device.open(sees="All the words")
    play(host, "second", SECOND_ROUND)
    assert questions(host, "second") == []
    assert host.must("GET", "/games/second")["seats"][0]["total"] == 6

    open_player(host)
    host.sees("Learnt from 14 words.")
    host.check_screen("handwriting")
    host.tap("Forget this handwriting")
    host.tap("Forget", exact=True)
    host.sees("Forgotten.")
    play(host, "afresh", SECOND_ROUND)
    assert len(questions(host, "afresh")) > 1

    open_player(host)
    host.tap("Teach it with a short list")
    host.check_screen("lesson")
    host.upload("Snap the copy", SAMPLES / "scrawl" / "lesson.jpg")
    host.sees("words in this handwriting")
    assert host.must("GET", "/family/hands")["hands"][0]["has_lesson"]


# As the first phone app kept a database of version 2: its pages by number, and photos by name.
FIRST_STORAGE = """([database, photos]) => new Promise((resolve) => {
  const bytes = (text) => Uint8Array.from(atob(text), (letter) => letter.charCodeAt());
  const request = indexedDB.open("boggle-vision /family/boggle/", 1);
  request.onupgradeneeded = () => {
    const [pages, pictures, notes] =
      ["pages", "photos", "notes"].map((name) => request.result.createObjectStore(name));
    const file = bytes(database);
    for (let at = 0; at < file.length; at += 4096) pages.put(file.slice(at, at + 4096), at / 4096);
    for (const [name, jpeg] of Object.entries(photos)) pictures.put(bytes(jpeg), name);
    notes.put("a stamp", "stamp");
  };
  request.onsuccess = () => resolve(request.result.close());
})"""

SIZE_OF = """async (path) => (await (await import("./js/lib/photos.js")).photoFile(path)).size"""


@pytest.mark.first_visit
def test_what_the_first_phone_app_stored_opens_whole(device, site):
    with zipfile.ZipFile(FIXTURES / "version-2.zip") as archive:
        files = {name.split("/")[-1]: archive.read(name) for name in archive.namelist()}
    database = bytearray(files.pop("games.sqlite"))
    database[18:20] = 1, 1  # a phone keeps no write-ahead log
    photos = {name: base64.b64encode(jpeg).decode() for name, jpeg in files.items()}
    (site.folder / "blank.html").write_text('<link rel="icon" href="data:,">Blank')
    device.url = f"{site.url}blank.html"
    device.open(sees="Blank").page.evaluate(
        FIRST_STORAGE, [base64.b64encode(database).decode(), photos]
    )
    device.url = site.url
    for _ in range(2):
        device.quit()
        host = device.open()
        game = host.must("GET", "/games/worked")
        assert {seat["name"]: seat["total"] for seat in game["seats"]} == FINAL
        assert len(host.must("GET", "/family/hands")["hands"]) == len(FINAL)
        pages = [page["photo"] for page in game["round"]["lists"][3]["page_list"]]
        shown = [*game["snapshots"], game["round"]["photo"], *pages]
        sizes = {host.page.evaluate(SIZE_OF, f"/games/worked/photos/{one}") for one in shown}
        assert sizes == set(map(len, files.values()))


def test_words_that_the_first_phone_app_had_yet_to_deliver_go_in(device):
    host = device.open()
    host.start_round("Sam")
    game = host.must("GET", "/games/g")
    seat, now = game["seats"][0]["id"], time.time()
    its_list = {"path": f"/games/g/rounds/1/lists/{seat}", "round": game["round"]["id"]}
    word = {"text": "quest", "begun": now, "at": now, "copied": False}
    left = {
        "outbox.added.0123456789abcdef": {
            "list": its_list,
            "kind": "added",
            "change": word | {"id": "0123456789abcdef"},
            "place": 0,
        },
        "box.0123456789ab": {"list": its_list, "pieces": [word | {"text": "stop"}]},
        "screen": {"hash": f"#/game/g/list/1/{seat}", "at": now * 1000},
    }
    for name, value in left.items():
        entry = [f"/{FOLDER}/boggle.{name}", json.dumps(value)]
        host.page.evaluate("(entry) => localStorage.setItem(...entry)", entry)
    device.quit()
    host = device.open(sees="Sam's list")
    host.sees_words("quest")
    expect(host.page.get_by_label("Your next word")).to_have_value("stop")
