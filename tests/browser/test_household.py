"""Setting a game up, joining it, and what a family keeps: History, Family and backups."""

from playwright.sync_api import expect

from boggle_vision.store.connection import FILE_NAME

from ..store.fixtures import sql
from ..support import TRAY
from .conftest import COPY

PUPILS = [f"{name} {initial}" for name in ("Ada", "Ben", "Cy", "Di", "Eli") for initial in "VWXYZ"]
# The referee answers nothing until `letThrough()`, as while the phone app's is starting.
HOLD_THE_REFEREE = """
const gate = new Promise((resolve) => (window.letThrough = resolve));
const { send } = XMLHttpRequest.prototype;
XMLHttpRequest.prototype.send = function (body) { gate.then(() => send.call(this, body)); };
"""


def host_at(table, screen, **options):
    host = table.open_link(table.server.link, **options)
    host.page.wait_for_url("**/#/")
    host.page.evaluate(f"location.hash = '#/{screen}'")
    return host


def begin(table, host):
    """Start the game that has been set up, and give it as the referee has it."""
    host.tap("Start the game")
    host.sees("Scan to join")
    return table.api.get(f"/api/games/{host.page.url.split('/')[-1]}").json()


def handicaps(game):
    return {seat["name"]: (seat["min_length"], seat["keeps_shared"]) for seat in game["seats"]}


def play(table, game, **points):
    """A whole game of one round."""
    path = f"/api/games/{game}"
    table.api.put(path, json={"players": [{"name": n} for n in points], "goal": {"rounds": 1}})
    table.api.put(f"{path}/rounds/1")
    sums = {seat["id"]: str(points[seat["name"]]) for seat in table.api.get(path).json()["seats"]}
    table.api.put(f"{path}/rounds/1/points", json={"points": sums}).raise_for_status()


def child(host, name):
    return host.page.get_by_role("button", name=f"{name}: Child")


def test_a_child_takes_one_tap_and_follows_the_edition(table):
    host = host_at(table, "new")
    host.sees("House rules")
    host.check_screen("new-game-empty")
    host.fill("A player's name", "Mum, Dev, Oops", enter=True)
    host.tap("Remove Oops")
    child(host, "Dev").click()
    host.sees("2+ letters, keeps shared words")
    host.tap("Mum", exact=True)
    host.front.get_by_label("Shortest word").select_option("5")
    host.tap("Types their words on this phone", "checkbox")
    host.check_screen("new-game-handicap")
    host.tap("Save")
    host.fill("A player's name", "Sam")  # and never added
    host.check_screen("new-game-family")
    game = begin(table, host)
    assert handicaps(game) == {"Mum": (5, False), "Dev": (2, True), "Sam": (None, False)}
    assert game["my_seat"] == game["seats"][0]["id"] and game["goal"]["target"] == 50
    host.tap("Start round 1")
    expect(host.page.get_by_label("Your next word")).to_be_visible()

    host.page.evaluate("location.hash = '#/new'")
    host.tap("Dev")
    expect(child(host, "Dev")).to_have_attribute("aria-pressed", "true")
    host.tap("Rounds", "radio", exact=True)
    host.fill("How many rounds", "4")
    host.unfold("Edition")
    host.tap("5×5", "radio")
    host.unfold("House rules")
    host.front.get_by_label("Timer").select_option("2:00")
    host.tap("Everyday words only", "checkbox")
    host.sees("2:00 on the timer · Everyday words only")
    host.check_screen("new-game-rules")
    game = begin(table, host)
    assert handicaps(game) == {"Dev": (3, True)} and game["goal"]["rounds"] == 4
    assert game["rules"] == table.api.get("/api/family").json()["rules"]
    assert [game["rules"][one] for one in ("size", "seconds", "everyday")] == [5, 120, True]


def test_a_class_is_pasted_in_and_leaves_the_house_rules_alone(table):
    host = host_at(table, "new", scheme="dark")
    host.tap("Class", "radio", exact=True)
    register = [f"{number}. {name}" for number, name in enumerate([*PUPILS, "ada  v"], 1)]
    host.fill("The class's names", "\n".join(register))
    host.tap("Start the game")
    host.sees("Already playing: ada v.")
    host.sees("25 players")
    host.check_screen("new-game-class")
    game = begin(table, host)
    assert list(handicaps(game)) == PUPILS and game["rules"]["shared_words_score"]
    assert not table.api.get("/api/family").json()["rules"]["shared_words_score"]
    expect(host.page.get_by_role("button", name="Start round 1")).to_be_in_viewport(ratio=1)
    host.check_screen("players-class")

    host.page.evaluate("location.hash = '#/new'")
    host.tap("Add all 25")
    assert begin(table, host)["rules"]["shared_words_score"]


def test_lines_pasted_into_the_name_box_are_each_a_player(table):
    host = host_at(table, "new")
    host.page.evaluate(COPY, "Lee, Sam\r\nMara\tKhan\r\n\r\n")
    host.front.get_by_label("A player's name").press("Control+V")
    assert list(handicaps(begin(table, host))) == ["Lee, Sam", "Mara Khan"]


def test_a_game_is_set_up_before_the_referee_answers(table):
    table.api.put("/api/games/g", json={"players": [{"name": "Sam", "min_length": 5}]})
    host = host_at(table, "new", before_load=HOLD_THE_REFEREE)
    host.fill("A player's name", "sam, Dev", enter=True)
    child(host, "Dev").click()
    host.sees("One moment")
    host.page.evaluate("letThrough()")
    assert handicaps(begin(table, host)) == {"Sam": (5, False), "Dev": (2, True)}


def test_a_game_is_set_up_by_keyboard(table):
    table.start("Sam", "Dev")
    host = host_at(table, "new")
    for control in ("Dev", "Dev: Child", "Start the game"):
        host.press(control)
    host.sees("Scan to join")
    expect(child(host, "Dev")).to_have_attribute("aria-pressed", "true")


def test_a_goal_of_nothing_is_refused_in_plain_words(table):
    host = host_at(table, "new")
    host.fill("First to", "0")
    host.tap("Start the game")
    host.sees("The total to race to must be 1 or more.")


def test_players_join_or_just_watch(table, phone):
    table.start("Sam", "Dev")
    host = host_at(table, "game/g")
    host.sees("The same code puts the game on a TV.")
    link = host.page.locator(".link").inner_text()
    tv, sam = phone(link), phone(link, "dark")
    tv.sees("Just watch")
    tv.check_screen("join")
    tv.tap("Just watch")
    sam.tap("Sam")
    sam.sees("You're in")
    sam.check_screen("players-guest")
    tv.page.reload()
    tv.sees("The host will start the round.")
    expect(tv.page.get_by_text("You're in")).to_have_count(0)
    assert table.send("GET", "/lobby").json() == {"free_names": ["Dev"], "taken_names": ["Sam"]}

    child(host, "Dev").click()
    tv.sees("2+ letters, keeps shared words")
    host.fill("A further player's name", "Mara", enter=True)
    tv.sees("Mara")
    host.check_screen("players")
    host.tap("Sam")
    host.sees("Show it to nobody else")
    host.check_screen("seat")
    host.tap("Free this seat")
    host.tap("Go ahead")
    sam.sees("Who are you?")
    host.settle()
    host.tap("Mara")
    host.tap("Remove this player")
    host.settle()
    assert handicaps(table.send("GET", "").json()) == {"Sam": (None, False), "Dev": (2, True)}


def test_a_joining_link_to_a_deleted_game_is_turned_away(table, phone):
    table.start("Sam")
    link = table.link()
    table.send("DELETE", "")
    phone(link).sees("You need a link")


def test_history_merges_players_and_deletes_games(table):
    play(table, "a", Sam=12, Mara=9)
    play(table, "b", Sammy=3, Mara=7)
    play(table, "c", Dev=4, Mara=4)
    table.api.post("/api/family/remove", json={"name": "Sammy"})
    host = host_at(table, "history")
    host.sees("Dev and Mara tied")
    host.check_screen("history")
    host.tap("Sammy")
    host.check_screen("record")
    host.front.get_by_label("The same person as").select_option("Mara")
    host.tap("Merge")
    host.sees("they are two people")
    host.front.get_by_label("The same person as").select_option("Sam")
    host.tap("Merge")
    host.sees("Merge the two?")
    host.tap("Merge")
    host.settle()
    expect(host.page.get_by_role("button", name="Sam 2 games 1 win")).to_be_visible()
    expect(host.page.get_by_text("Sammy")).to_have_count(0)

    host.tap("Delete the game of")
    host.sees("with Dev and Mara")
    host.tap("Delete it")
    host.settle()
    expect(host.page.get_by_text("Dev")).to_have_count(0)
    assert [game["id"] for game in table.api.get("/api/history").json()["games"]] == ["b", "a"]


def test_older_games_and_a_damaged_one(table, tmp_path):
    for number in range(32):
        table.api.put(f"/api/games/game{number}", json={})
    sql(tmp_path / FILE_NAME, "UPDATE games SET record = '{', summary = '{' WHERE id = 'game7'")
    host = host_at(table, "history")
    host.tap("Show older games")
    expect(host.page.get_by_role("link", name="Not started")).to_have_count(31)
    expect(host.page.get_by_text("Show older games")).to_have_count(0)
    host.sees("A game is damaged")
    assert "game7" not in host.page.locator("body").inner_text()
    host.tap("Delete it")
    host.sees("Delete the damaged game?")
    host.tap("Delete it")
    expect(host.page.get_by_text("damaged")).to_have_count(0)
    assert table.api.get("/api/history").json()["damaged"] == []


def test_a_game_is_backed_up_deleted_and_restored(table):
    play(table, "g", Sam=12, Mara=9)
    host = host_at(table, "history")
    host.follow("Sam won")
    host.upload("Add a snapshot", TRAY)
    expect(host.page.get_by_alt_text("Snapshot 1")).to_have_js_property("naturalWidth", 1200)
    with host.page.expect_download() as spreadsheet:
        host.tap("Export CSV")
    assert "Mara" in spreadsheet.value.path().read_text(encoding="utf-8")
    with host.page.expect_download() as backup:
        host.tap("Back up")
    host.tap("Delete the game")
    host.tap("Delete it")
    host.page.wait_for_url("**/#/")
    with host.page.expect_response(lambda reply: reply.status == 404):
        host.page.go_back()
    host.follow("Family")
    host.upload("Restore", backup.value.path())
    host.sees("Restored 1 game")
    assert len(table.send("GET", "").json()["snapshots"]) == 1


def test_a_backup_is_named_by_the_local_date_and_noted_at_once(table):
    host = host_at(table, "family", timezone_id="America/Los_Angeles", locale="en-US")
    host.page.clock.set_fixed_time("2031-03-10T02:00:00Z")
    with host.page.expect_download() as backup:
        host.tap("Back up all")
    assert backup.value.suggested_filename == "boggle-2031-03-09.zip"
    host.sees("Last backed up on Mar 9, 2031.")


def test_the_family_renames_removes_and_rules(table):
    table.start("Sam Lee", "Dev")
    table.api.put("/api/games/h", json={"players": [{"name": "Sammy"}]})
    table.api.put("/api/family/dictionary", content=b"top\n")
    host = host_at(table, "family")

    def is_asked_first(control, question):
        host.tap(control)
        host.sees(question)
        host.tap("Cancel")

    host.tap("Dev")
    host.check_screen("family-player")
    host.fill("New name", "Devi", enter=True)
    host.settle()
    host.tap("Sammy")
    host.fill("New name", "Sam  Lee\u200b")
    is_asked_first("Rename", "Merge the two?")
    host.tap("Remove from the family")
    host.tap("Remove", exact=True)
    host.settle()
    host.check_screen("family")

    host.unfold("Remembered rulings")
    host.fill("Words to rule on", "ertn top")
    host.tap("Always allow")
    host.tap("Forget the ruling on top")
    host.fill("Words to rule on", "rest")
    host.tap("Always deny")
    host.sees("Denied")
    host.unfold("Your own word lists")
    host.tap("Your own dictionary")
    is_asked_first("Remove it", "Remove this word list?")
    host.tap("Close")
    host.check_screen("family-unfolded")
    family = table.api.get("/api/family").json()
    assert [player["name"] for player in family["players"]] == ["Sam Lee", "Devi"]
    assert family["rulings"] == {"ertn": True, "rest": False} and family["dictionary_words"] == 1
