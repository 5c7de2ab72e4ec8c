import pytest

from boggle_vision.referee.round import lesson

from ..pages import FIRST_ROUND, SECOND_ROUND, in_an_odd_hand
from ..support import BOARD, SAMPLES

SURE = [(word, True) for word in SECOND_ROUND]


@pytest.fixture(autouse=True)
def files(tmp_path):
    (tmp_path / "first.jpg").write_bytes(in_an_odd_hand(FIRST_ROUND))
    (tmp_path / "second.jpg").write_bytes(in_an_odd_hand(SECOND_ROUND))
    (tmp_path / "first.txt").write_text(", ".join(sorted(FIRST_ROUND)).upper(), encoding="utf-16")


def second_page(run, *options):
    (player,) = run("score", BOARD, "Sam=second.jpg", "--json", *options).json["players"]
    return [(word["word"], word.get("sure", True)) for word in player["words"]]


def test_score_uses_a_hand_only_where_it_is_told_to(run):
    taught = run("teach", "Sam", "first.jpg", "first.txt", "--json")  # into $BOGGLE_VISION_DATA
    assert taught.json == {"name": "Sam", "words": len(FIRST_ROUND)}
    assert second_page(run) != SURE == second_page(run, "--data-dir", "data")
    assert run("teach", "sam", "--forget").status == 0
    assert second_page(run, "--data-dir", "data") != SURE


def test_a_folder_with_no_hands_is_named_and_not_made(run, tmp_path):
    assert "No handwriting is kept" in run("score", BOARD, "second.jpg", "--data-dir", "no").err
    assert not (tmp_path / "no").exists()


def test_a_game_offers_the_list_until_it_has_been_copied(run):
    run("game", "start", "Sam", "Mo")
    assert "teach Sam" in run("game", "continue", BOARD, "Sam=first.jpg").err
    assert run("teach", "Sam", "--json").json["copy"] == list(lesson.WORDS)
    assert run("teach", "Sam", SAMPLES / "scrawl" / "lesson.jpg", "--json").json["words"] > 24
    assert "teach Sam" not in run("game", "continue", BOARD, "Sam=second.jpg").err


def test_a_round_of_a_game_teaches(run, night):
    run("game", "start", "Sam", "Mo")
    run("game", "continue", BOARD, SAMPLES / "paper" / "Sam.jpg")
    with night.referee.store.reading() as stored:
        assert stored.hands.summary("Sam") == (6, False)


@pytest.mark.parametrize(
    ("arguments", "code"),
    [
        (["first.jpg"], "other-words"),
        (["first.jpg", "empty.txt"], "no-words"),
        (["first.jpg", "gone.txt"], "missing-file"),
        (["first.txt", "first.txt"], "not-a-picture"),
        (["--forget"], "not-found"),
    ],
)
def test_what_cannot_teach_is_refused(run, tmp_path, arguments, code):
    (tmp_path / "empty.txt").touch()
    refusal = run("teach", "Sam", *arguments, "--json")
    assert (refusal.status, refusal.json["error"]["code"]) == (1, code)


def test_the_list_to_copy_has_every_letter():
    assert len(set("".join(lesson.WORDS))) == 26
