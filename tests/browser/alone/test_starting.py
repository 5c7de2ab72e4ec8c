"""Nobody looks at a blank page while the referee starts."""

from playwright.sync_api import expect

NO_REFEREE = "Worker.prototype.postMessage = () => {}"
NO_SCRIPTS = "Node.prototype.appendChild = () => {}"  # which is how the app's own are added


def test_something_shows_before_any_script_has_run(device):
    host = device.open(before_load=NO_SCRIPTS, sees="One moment")
    expect(host.page.locator(".logo")).to_be_visible()


def test_home_and_a_new_game_need_no_referee(device):
    host = device.open(before_load=NO_REFEREE)
    host.sees("Starting…")
    host.check_screen("alone-starting")
    host.follow("New game")
    host.fill("A player's name", "Sam", enter=True)
    host.sees("Sam")


def test_a_resumed_game_needs_no_referee_and_a_deleted_one_is_forgotten(device):
    host = device.open()
    host.start_round("Sam")
    host.tap("Start timer")
    expect(host.page.get_by_role("button", name="Pause")).to_be_visible()
    device.quit()

    host = device.open(before_load=NO_REFEREE, sees="Round 1")
    expect(host.page.get_by_role("button", name="Pause")).to_be_visible()
    host.check_screen("alone-resumed")
    device.quit()

    host = device.open(sees="Round 1")
    host.must("DELETE", "/games/g")
    assert not [name for name in host.page.evaluate("Object.keys(localStorage)") if "view" in name]
