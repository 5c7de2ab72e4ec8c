"""Awkward photos give one result at the terminal, over HTTP and in the browser's worker."""

from ...support import POINTS, SAMPLES, Server, picture, saved


def awkward_photos():
    """No photo has all of Sam's sheet or of yours, and the first has no name on either.

    The second cuts the tray, and the third shows it all again from the far side.
    """
    table = picture(SAMPLES / "table.jpg")
    near, far = table.crop((0, 1400, 3200, 2400)), table.crop((0, 0, 3200, 1770))
    return [saved(one, quality=92) for one in (near, far, near.rotate(180))]


def verdicts(players):
    return [[(word["word"], word["verdict"]) for word in one["words"]] for one in players]


def play(request, photos):
    request("PUT", "/games/g", {"players": [{"name": name} for name in POINTS]})
    request("PUT", "/games/g/rounds/1", None)
    for photo in photos:
        request("POST", "/games/g/rounds/1/table", photo)
    game = request("GET", "/games/g", None)
    totals = {seat["name"]: seat["total"] for seat in game["seats"]}
    return totals, verdicts(game["round"]["results"]["players"])


def test_awkward_photos_score_alike_everywhere(run, device, tmp_path):
    photos = awkward_photos()
    files = [tmp_path / f"{at}.jpg" for at in range(len(photos))]
    for file, photo in zip(files, photos, strict=True):
        file.write_bytes(photo)
    printed = run("score", *files, "--players", ",".join(POINTS), "--json")
    at_the_terminal = printed.points, verdicts(printed.json["players"])
    assert printed.points == POINTS

    server = Server(tmp_path / "laptop")
    client = server.client(server.key)

    def send(method, path, body):
        sent = {"content": body} if isinstance(body, bytes) else {"json": body}
        reply = client.request(method, f"/api{path}", **sent).raise_for_status()
        return reply.content and reply.json()

    try:
        assert play(send, photos) == at_the_terminal
    finally:
        server.kill()
    assert play(device.open().get_handwriting().must, photos[::-1]) == at_the_terminal
