import json
import shutil

import pytest
from PIL import Image

from ..pages import FIRST_ROUND, in_an_odd_hand
from ..referee.test_hands import answer_all, play
from ..support import BOARD, LISTS, SAMPLES


def labelled(tmp_path, **one_list):
    shutil.copy(SAMPLES / "paper" / "Sam.jpg", tmp_path)
    one = {"name": "Sam", "file": "Sam.jpg", **one_list}
    (tmp_path / "labels.json").write_text(
        json.dumps({"rounds": [{"board": BOARD, "lists": [one]}]})
    )
    return tmp_path


def test_the_rendered_set_reads_better_once_taught(run, tmp_path):
    stranger = run("evaluate", SAMPLES, "--json").json
    taught = run("evaluate", SAMPLES, "--table", "--taught", "--json").json
    assert taught["sheets_found"] == taught["sheets_owned"] == {"count": 6, "of": 6}
    assert taught["words_read"]["count"] > stranger["words_read"]["count"] > 45
    assert taught["unsure"]["count"] < stranger["unsure"]["count"]
    assert sum(band["right"]["of"] for band in taught["calibration"]) == 65
    assert Image.open(tmp_path / "misses.png").height > 136


def test_each_kind_of_miss_is_counted_in_its_own_stage(run, tmp_path):
    right = run("evaluate", labelled(tmp_path, words=LISTS["Sam"], struck=["bent"]), "--json").json
    assert right["rounds_right"]["count"] == 1 and right["silently_wrong"]["count"] == 0
    changed = [word.replace("portents", "portent") for word in LISTS["Sam"]]
    folder = labelled(tmp_path, words=[*changed, "tense"], struck=["bent"])
    wrong = {
        name: figure["count"]
        for name, figure in run("evaluate", folder, "--json").json.items()
        if isinstance(figure, dict)
    }
    assert (wrong["words_found"], wrong["found_words_read"], wrong["strikes_seen"]) == (6, 5, 1)
    assert wrong["silently_wrong"] > 0 and wrong["rounds_right"] == 0
    assert "Words found                   6 of 7" in run("evaluate", folder).out


@pytest.mark.parametrize(
    ("one_list", "code", "said"),
    [
        ({}, "bad-labels", "rounds.0.lists.0.words"),
        ({"words": [], "file": []}, "bad-labels", "Round 1"),
        ({"words": [], "file": "gone.jpg"}, "missing-file", "no such file"),
    ],
)
def test_bad_labels_are_named(run, tmp_path, one_list, code, said):
    error = run("evaluate", labelled(tmp_path, **one_list), "--json").json["error"]
    assert error["code"] == code and said in error["message"]


def test_a_family_measures_its_own_corrected_rounds(run, night, tmp_path):
    night.start()
    assert "Play a round on paper" in run("game", "export", "ours").err
    play(night, in_an_odd_hand(FIRST_ROUND), Dev="pose")
    answer_all(night)
    assert run("game", "export", "ours").out == "Exported 1 round.\n"
    (exported,) = json.loads((tmp_path / "ours" / "labels.json").read_text())["rounds"]
    assert exported["lists"] == [{"name": "Sam", "words": FIRST_ROUND, "file": ["01-1-1.jpg"]}]
    figures = run("evaluate", "ours", "--json").json
    assert figures["words_found"]["count"] == len(FIRST_ROUND) and figures["unsure"]["count"] > 0
    assert "not empty" in run("game", "export", "ours").err


def test_debug_draws_each_stage_of_paper(run, tmp_path):
    run("words", SAMPLES / "paper" / "Sam.jpg", "--debug", "one")
    stages = ["1-sheets", "sheet1-2-lines", "sheet1-3-words", "sheet1-4-read"]
    drawn = sorted(path.name for path in (tmp_path / "one").iterdir())
    assert drawn == [f"Sam-picture1-{stage}.png" for stage in stages]
    run("score", SAMPLES / "table.jpg", "--players", ",".join(LISTS), "--debug", "all")
    assert len(list((tmp_path / "all").glob("round-picture1-sheet*-4-read.png"))) == 4
    assert (tmp_path / "all" / "table-6-faces.png").exists()
