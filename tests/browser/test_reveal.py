"""The round played back, and the ending."""

import pytest
from PIL import Image
from playwright.sync_api import expect

import boggle_vision as bv

from ..scripted import page, table_of, tray
from ..support import BOARD, LISTS, POINTS
from .conftest import ON_ITS_SIDE, SMALL_PHONE, TV, as_file

VOICES = """
  self.spoken = [];
  const voices = [{ lang: "en-US", localService: false, default: true, name: "far" }, ...%s];
  self.SpeechSynthesisUtterance = class { constructor(text) { this.text = text; } };
  Object.defineProperty(self, "speechSynthesis", { value: {
    getVoices: () => voices, cancel() {}, speak: (one) => spoken.push([one.voice.name, one.text]),
  } });
"""
OWN_VOICE = VOICES % """[{ lang: "en-GB", localService: true, default: false, name: "near" }]"""


def play(table, lists=LISTS, goal=None, board=(), **rules):
    """Up to the first step, where it is held. Returns the steps."""
    table.start(*lists, goal=goal, **rules)
    table.send("PUT", "/rounds/1")
    photo = table_of(tray(*board), *(page(name, words) for name, words in lists.items()))
    table.api.post("/api/games/g/rounds/1/table", content=photo).raise_for_status()
    cue(table, 0)
    return table.send("GET", "").json()["round"]["reveal"]["steps"]


def cue(table, step, state="paused"):
    table.send("PUT", "/rounds/1/reveal", state=state, step=step)


def climbing(phone, *points):
    expect(phone.page.locator(".reveal .scoreboard strong")).to_have_text([*map(str, points)])


def big_word(phone):
    return phone.page.locator(".big-word .word")


def next_step(host, times=1):
    for _ in range(times):
        host.tap("Next")


def test_each_tap_is_a_step_on_every_screen(table):
    steps = play(table)
    host, mara, tv = table.host(), table.player("Mara", scheme="dark"), table.watcher(device=TV)
    for phone in (host, mara, tv):
        expect(phone.page.locator(".falls .word")).to_have_text(["rest", "stop", "prose"])
        climbing(phone, 0, 0, 0, 0)
    host.check_screen("reveal-shared")
    next_step(host)
    tv.sees("6 words found")
    host.check_screen("reveal-turn")
    next_step(host)
    for phone, name in ((host, "reveal-word"), (mara, "reveal-dark"), (tv, "reveal-tv")):
        expect(big_word(phone)).to_have_text("top")
        climbing(phone, 1, 0, 0, 0)
        expect(phone.page.locator(".ink image, .tray-picture image")).to_have_count(2)
        expect(phone.page.locator(".tray-picture .step")).to_have_count(3)
        phone.sees_it_all()
        phone.check_screen(name)
    expect(tv.page.get_by_role("button", name="Next")).to_have_count(0)
    next_step(host, len(steps) - 4)
    expect(big_word(tv)).to_have_text("portents")  # the leader's longest
    climbing(tv, *POINTS.values())
    next_step(host)
    mara.sees("Nobody found")
    host.check_screen("reveal-missed")
    host.tap("One step back")
    expect(big_word(mara)).to_have_text("portents")
    next_step(host, 2)
    for phone in (host, mara, tv):
        expect(phone.page.locator(".scores .best")).to_contain_text("Sam")
    host.check_screen("scores")
    tv.check_screen("scores-tv")


def test_it_plays_by_itself_and_a_late_screen_falls_in(table):
    steps = play(table)
    host = table.host()
    host.tap("Play", exact=True)
    host.sees("6 words found")
    host.tap("Pause")
    cue(table, len(steps) - 2, "playing")
    table.server.skip(steps[-2]["seconds"])
    cue(table, len(steps) - 1)
    late = table.watcher()
    late.sees("Nobody found")
    host.tap("Play", exact=True)
    late.sees("All the words")
    host.sees("Start round 2")


def test_a_player_skips_for_themselves_and_the_host_for_everyone(table):
    play(table)
    host, mara, dev = table.host(), table.player("Mara"), table.player("Dev")
    mara.tap("Skip")
    mara.sees("All the words")
    climbing(dev, 0, 0, 0, 0)
    mara.tap("Watch the reveal")
    climbing(mara, 0, 0, 0, 0)
    host.tap("Skip")
    dev.sees("All the words")
    host.tap("Watch again")
    host.tap("Pause")
    expect(dev.page.locator(".reveal")).to_be_visible()


def test_a_misread_word_is_mended_where_everyone_sees_it(table):
    play(table, {"Sam": ["toe|store", "qvest"], "Dev": ["set"]})
    host, tv = table.host(), table.watcher()
    host.sees("Nice tries")
    host.check_screen("reveal-refused")
    host.tap("qvest")
    host.tap("Correct the word")
    host.fill("It says", "quest", enter=True)
    host.settle()
    tv.sees("Counts")
    next_step(host, 4)
    expect(big_word(tv)).to_have_text("toe?")
    host.tap("store?")
    expect(tv.page.locator(".big-word b")).to_have_text("+2")
    host.sees_points(4, 1)


def test_a_closer_look_holds_the_reveal_until_it_is_done(table):
    play(table)
    host = table.host()
    host.sees("I had that")
    host.tap("rest")
    host.sees("You, Mara, Dev and Sam wrote it.")
    host.tap("Close")
    expect(host.page.get_by_role("button", name="Play", exact=True)).to_be_visible()
    host.tap("Play", exact=True)
    host.page.locator(".tile, .big-word").first.dispatch_event("click")
    expect(host.page.locator(".moment.paused")).to_be_attached()
    host.tap("Close")
    expect(host.page.locator(".moment.paused")).to_have_count(0)


def test_only_a_voice_on_the_device_speaks_and_only_when_asked(table):
    play(table)
    far = table.watcher(before_load=VOICES % "[]")
    far.sees("I had that")
    expect(far.page.get_by_role("button", name="Say the words aloud")).to_have_count(0)
    host = table.host(before_load=OWN_VOICE)
    host.sees("I had that")
    assert host.page.evaluate("spoken") == []
    host.tap("Say the words aloud")
    host.check_screen("reveal-voice")
    next_step(host, 2)
    expect(big_word(host)).to_have_text("top")
    said = ["rest, stop, prose", "You", "top"]
    assert host.page.evaluate("spoken") == [["near", text] for text in said]


def test_a_crude_word_scores_and_is_never_shown_spoken_or_awarded(table):
    lists = {"Sam": ["sexiest", "top"], "Dev": ["set"]}
    steps = play(table, lists, goal={"rounds": 1}, board=["SEXI/XXXE/XXTS/XPOX"])
    host = table.host(before_load=f"{OWN_VOICE}; localStorage['boggle.voice'] = true")
    for _ in steps:
        expect(host.page.locator(".moment")).to_be_visible()
        assert "sex" not in host.page.locator("main").inner_text().lower()
        next_step(host)
    host.sees("Sam wins with 6")
    assert "sex" not in host.page.locator("main").inner_text().lower()
    host.follow("All the words")
    host.sees("s••••••")
    spoken = [text for _, text in host.page.evaluate("spoken")]
    assert "top" in spoken and not any("sex" in text for text in spoken)


@pytest.mark.parametrize(("motion", "moves"), [("no-preference", True), ("reduce", False)])
def test_nothing_moves_for_those_who_ask_for_that(table, motion, moves):
    play(table, goal={"rounds": 1})
    note = "addEventListener('animationstart', () => (self.moved = true))"
    host = table.host(before_load=note, reduced_motion=motion)
    host.sees("I had that")
    next_step(host, 2)
    expect(big_word(host)).to_have_text("top")
    host.skip_reveal()
    host.sees("Sam wins")
    host.page.evaluate("new Promise((done) => requestAnimationFrame(() => setTimeout(done)))")
    assert host.page.evaluate("Boolean(self.moved)") is moves


def test_a_class_keeps_its_shared_words_and_fits_a_tv(table):
    pupils = {f"Pupil {chr(65 + at)}": ["rest", "stop"] for at in range(25)}
    table.start(*pupils, shared_words_score=True, goal={"rounds": 1})
    table.open_round()
    for name, words in pupils.items():
        table.write(name, " ".join([*words, *(["quest"] * (name == "Pupil C"))]), hand_in=True)
    cue(table, 0)
    tv = table.watcher(device=TV)
    expect(tv.page.locator(".kept .word")).to_have_text(["rest", "stop"])
    climbing(tv, *[2] * 25)
    tv.sees_it_all()
    tv.check_screen("reveal-class-tv")
    host = table.host()
    host.sees("I had that")
    host.check_screen("reveal-class")
    host.skip_reveal()
    expect(tv.page.locator(".podium li")).to_have_count(25)
    tv.sees("Pupil C wins with 4")
    tv.check_screen("ending-class-tv")


def test_everyone_has_an_award_and_the_picture_can_be_saved(table):
    play(table, goal={"rounds": 1})
    host, tv = table.host(), table.watcher(device=TV)
    host.skip_reveal()
    tv.sees("Sam wins with 14")
    expect(host.page.locator(".podium b")).to_have_text(["Sam", "Mara", "Dev", "You"])
    assert len(set(host.page.locator(".podium em").all_text_contents())) == 4
    expect(host.page.locator(".podium li").first).to_contain_text("PORTENTS")
    host.check_screen("ending")
    tv.check_screen("ending-tv")
    host.tap("Share a picture")
    host.check_screen("share")
    with host.page.expect_download() as saved:
        host.tap("Save it")
    picture = Image.open(saved.value.path()).convert("RGB")
    sams = host.page.locator(".podium .best").evaluate("one => getComputedStyle(one).color")
    assert picture.width == 1080 and f"rgb{picture.getpixel((90, 520))}" == sams
    host.tap("Close")
    host.tap("Rematch")
    expect(tv.page.get_by_role("timer")).to_have_text("3:00")


def test_a_phone_that_can_share_is_given_the_picture(table):
    play(table, goal={"rounds": 1})
    sharing = """navigator.canShare = () => true;
      navigator.share = async ({ files: [file] }) => (self.shared = [file.type, file.size > 0]);"""
    host = table.host(before_load=sharing)
    host.skip_reveal()
    host.tap("Share a picture")
    host.tap("Send it")
    assert host.page.wait_for_function("() => self.shared").json_value() == ["image/png", True]


def test_a_run_of_taps_past_the_last_step_presses_nothing_else(table):
    steps = play(table)
    cue(table, len(steps) - 1)
    host = table.host()
    host.sees("Nobody found")
    host.double_tap("Next", taps=6)
    host.sees("Start round 2")
    assert table.send("GET", "").json()["round"]["reveal"]["state"] == "over"
    assert "results" not in host.page.url


@pytest.mark.parametrize(("rivals", "is_crowned"), [(["set"], True), (["portents", "set"], False)])
def test_nobody_is_crowned_while_an_answer_could_change_the_winner(table, rivals, is_crowned):
    play(
        table,
        {"Sam": ["posters", "sport", "store", "poster", "top|tqp"], "Dev": rivals},
        {"rounds": 1},
    )
    host = table.host()
    host.skip_reveal()
    host.sees("Sam wins with 13" if is_crowned else "In the lead for now: Sam")
    expect(host.page.locator(".confetti")).to_have_count(int(is_crowned))
    host.check_screen(f"ending-unsettled-{is_crowned}")


@pytest.mark.parametrize("device", [SMALL_PHONE, ON_ITS_SIDE], ids=["upright", "sideways"])
def test_six_players_and_many_words_leave_every_step_in_view(table, device):
    words = [word for word in bv.solve(BOARD).words if len(word) < 6][:40]
    names = ["Sam", "Dev", "Mara", "Bartholomew", "Alice", "Omar"]
    table.start(*names, goal={"rounds": 2})
    table.send("PUT", "/rounds/1")
    host = table.host(device=device)

    def sees_whole(name):
        host.sees_it_all()
        host.check_screen(f"{name}-{device['viewport']['width']}")

    host.tap("Start timer")
    expect(host.page.get_by_role("button", name="Pause")).to_be_in_viewport(ratio=1)
    sees_whole("six-timer")
    table.timer("stop")
    own = {"Sam": [*words, "portents"], "Dev": words}
    sheets = (page(name, own.get(name, ["rest"])) for name in names)
    host.upload("Snap the table", as_file(table_of(tray(), *sheets)))
    host.tap("Pause")
    cue(table, 0)
    host.sees("I had that")
    sees_whole("six-shared")
    next_step(host, 2)
    expect(big_word(host)).to_be_in_viewport(ratio=1)
    expect(host.page.locator(".tray-picture")).to_be_in_viewport(ratio=0.95)
    assert host.page.locator(".tray-picture").bounding_box()["height"] > 160
    sees_whole("six-word")
    host.skip_reveal()
    expect(host.page.get_by_role("button", name="Start round 2")).to_be_in_viewport(ratio=1)
    host.check_screen(f"six-scores-{device['viewport']['width']}")
    table.points(2, *range(6))
    expect(host.page.get_by_role("button", name="Rematch")).to_be_in_viewport(ratio=1)
    host.check_screen(f"six-ending-{device['viewport']['width']}")
