"""One game, told once, that any front end can be asked to play.

It has a corrected die, a paper list, an answer, a vote, and a past round that is edited.
"""

from pathlib import Path

from boggle_vision.referee.operations import lists

SAMPLES = Path(__file__).parents[2] / "samples"
TRAY, PAGE = SAMPLES / "tray.jpg", SAMPLES / "paper" / "Sam.jpg"
PLAYERS, TARGET = ("Sam", "Mo"), 25
FIRST_POINTS = {"Sam": "1+2", "Mo": "9"}
DIE = (0, 0, "A")
TYPED = "bent rest ertn star storm"  # STAR needs the die, and Sam's page has BENT crossed out
VOTE = "ertn"
EDIT = {"Sam": "8"}

EXPECTED = {
    "board": "ATNE/SRTB/QuEOS/NRPE",
    "pad": [[8, 9], [17, 2]],
    "winners": ["Sam"],
    "words": {
        "Sam": "rest:shared stop:valid tern:valid bent:shared quest:valid portents:valid "
        "prose:valid",
        "Mo": "bent:shared rest:shared ertn:valid star:valid storm:not-on-board",
    },
    "questions": [],
}


def outcome(view):
    """What `EXPECTED` holds, from the JSON form of the game's view."""
    results = view["round"]["results"]
    return {
        "board": view["round"]["board"],
        "pad": [row["points"] for row in view["pad"]],
        "winners": [seat["name"] for seat in view["seats"] if seat["won"]],
        "words": {
            seat["name"]: " ".join(f"{one['word']}:{one['verdict']}" for one in player["words"])
            for seat, player in zip(view["seats"], results["players"], strict=True)
        },
        "questions": results["questions"],
    }


def play_through_referee(night):
    night.start(PLAYERS, target=TARGET)
    night.points(1, **FIRST_POINTS)
    night.open(2)
    night.add_page("Sam", PAGE.read_bytes(), number=2)
    night.snap(TRAY.read_bytes(), 2)
    night.die(*DIE, number=2)
    night.save("Sam", "", hand_in=True, number=2)
    night.on_list(lists.finish_checking, "Sam", number=2)
    night.save("Mo", TYPED, hand_in=True, number=2)
    shown = night.view().round
    (question,) = shown.results.questions
    word = shown.lists[0].words[question.entry]
    night.amend("Sam", word.id, word.text, struck=False, number=2)
    night.vote(VOTE, True, number=2)
    night.points(1, **EDIT)


def play_through_requests(request):
    """`request(method, path, body)` gives the reply. Returns the game's last view."""

    def send(method, path, body=None):
        return request(method, f"/games/g{path}", body)

    def hand_in(path, text):
        typing = {"round": send("GET", "")["round"]["id"], "phone": "phone", "hand_in": True}
        send(
            "POST", f"{path}/typing", {**typing, "added": [{"id": "pasted", "text": text, "at": 0}]}
        )

    def enter(points):
        send("PUT", "/rounds/1/points", {"points": {seats[n]: points[n] for n in points}})

    send("PUT", "", {"players": [{"name": name} for name in PLAYERS], "goal": {"target": TARGET}})
    seats = {seat["name"]: seat["id"] for seat in send("GET", "")["seats"]}
    sam, mo = (f"/rounds/2/lists/{seat}" for seat in seats.values())
    send("PUT", "/rounds/1")
    enter(FIRST_POINTS)
    send("PUT", "/rounds/2")
    send("PUT", "/rounds/2/tray", TRAY.read_bytes())
    send("POST", f"{sam}/pages", PAGE.read_bytes())
    send("PUT", "/rounds/2/die", dict(zip(("row", "column", "face"), DIE, strict=True)))
    hand_in(sam, "")
    send("PUT", f"{sam}/checked")
    hand_in(mo, TYPED)
    shown = send("GET", "")["round"]
    word = shown["lists"][0]["words"][shown["results"]["questions"][0]["entry"]]
    send("PUT", f"{sam}/words/{word['id']}", {"text": word["text"], "struck": False})
    send("PUT", "/rounds/2/vote", {"word": VOTE, "allowed": True})
    enter(EDIT)
    return send("GET", "")
