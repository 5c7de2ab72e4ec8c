"""Learning each player's hand, with the real networks."""

import io
import zipfile
from dataclasses import replace

import pytest

from boggle_vision.base import limits
from boggle_vision.native import models, onnx
from boggle_vision.native.reader import NativeReader
from boggle_vision.referee.operations import family, games, hands, rounds
from boggle_vision.store.hands import Origin, Writing

from ..pages import FIRST_ROUND, SECOND_ROUND, in_an_odd_hand, page
from ..store.fixtures import sql
from ..support import refused, saved
from .night import Night
from .tabletop import table_of

FIRST, SECOND = in_an_odd_hand(FIRST_ROUND), in_an_odd_hand(SECOND_ROUND)
PLAIN = ["rest", "stop", "quest", "tern"]


_SEEN = {}


@pytest.fixture(autouse=True)
def each_page_is_seen_once(monkeypatch):
    """The slow half of reading depends only on the photo and the networks."""
    read_pages = NativeReader.read_pages

    def remembered(reader, data):
        if (key := (data, onnx.paper_networks)) not in _SEEN:
            _SEEN[key] = list(read_pages(reader, data))
        return iter(_SEEN[key])

    monkeypatch.setattr(NativeReader, "read_pages", remembered)


def play(night, data, number=1, name="Sam", **typed):
    night.now += 300
    night.open(number)
    night.board(number=number)
    night.add_page(name, data, by_host=True, number=number)
    for other, text in typed.items():
        night.save(other, text, hand_in=True, number=number)
    night.close(number=number)


def words(night, number=1, name="Sam"):
    return night.referee.read_round(night.game, number).record.lists[night.seat(name)].words


def unsure(night, number=1):
    return [word for word in words(night, number) if not word.sure]


def answer_all(night):
    asked = 0
    while doubts := unsure(night):
        night.amend("Sam", doubts[0].id, FIRST_ROUND[words(night).index(doubts[0])])
        asked += 1
    return asked


def kept(night, name="Sam"):
    with night.referee.store.reading() as stored:
        return [one.text for page in stored.hands.writings(name) for one in page.specimens]


def teach(night, name="Sam", data=FIRST, copied=FIRST_ROUND):
    return night.host(hands.teach, name, io.BytesIO(data), " ".join(copied))


def reads_the_second_page(night, name="Sam", data=SECOND):
    night.start([name, "Mo"], game=f"g{night.now:.0f}")
    play(night, data, name=name)
    return [(w.text, w.sure) for w in words(night, 1, name)] == [(t, True) for t in SECOND_ROUND]


def test_an_answer_settles_others_and_the_next_round_asks_nothing(night):
    night.start()
    play(night, FIRST)
    in_doubt = len(unsure(night))
    assert night.view().round.results.hard_to_read == [night.seat("Sam")]
    assert 0 < answer_all(night) < in_doubt
    assert [word.text for word in words(night)] == kept(night) == FIRST_ROUND
    past = night.view(1).round.results
    play(night, SECOND, 2)
    assert [(word.text, word.sure) for word in words(night, 2)] == [(t, True) for t in SECOND_ROUND]
    assert night.view(1).round.results == past


def test_a_stranger_is_asked_about_and_a_lesson_changes_no_past_round(night):
    assert not reads_the_second_page(night)
    before = words(night)
    assert teach(night, copied=FIRST_ROUND[::-1]) == hands.Taught("Sam", len(FIRST_ROUND))
    night.vote("ten", False)
    night.close()
    assert words(night) == before
    assert reads_the_second_page(night, data=in_an_odd_hand(SECOND_ROUND, None))


def test_a_lesson_on_the_wrong_page_teaches_nothing(night):
    with refused("other-words"):
        teach(night, copied=["milk", "chalk", "whale", "laugh", "climb", "chick", "flame"])
    assert not kept(night) and not night.family().players


def test_a_lesson_under_another_name_is_refused_and_one_that_moves_says_so(night):
    teach(night)
    with refused("other-name"):
        teach(night, "Dev")
    nameless = in_an_odd_hand(FIRST_ROUND, None)
    assert teach(night, "Dev", nameless).note is None
    assert "Dev's" in teach(night, "Mo", nameless).note
    assert (kept(night, "Dev"), kept(night, "Mo")) == ([], FIRST_ROUND)


def test_merging_in_a_forgotten_player_forgets_only_their_rounds(night):
    for name in ("Sam", "Zed"):
        night.start([name], game=name)
        play(night, saved(page(None, PLAIN)), name=name)
    night.host(hands.forget_hand, hands.Writer(name="Zed"))
    night.host(family.rename_player, family.Renaming(old="Zed", new="Sam"))
    for night.game in ("Sam", "Zed"):
        night.amend("Sam", words(night)[0].id, "nest")
    assert kept(night) == ["nest", *PLAIN[1:]]


def test_only_a_closed_round_teaches_and_it_follows_corrections(night):
    night.start()
    play(night, saved(page("Sam", PLAIN)))
    assert kept(night) == PLAIN
    rest, stop, quest, _ = words(night)
    night.amend("Sam", rest.id, "nest")
    night.amend("Sam", stop.id, "stop", struck=True)
    night.amend("Sam", quest.id, "jam")  # nothing like its ink
    assert kept(night) == ["nest", "tern"]
    night.close(False)
    assert kept(night) == []


def test_a_page_that_goes_to_another_player_takes_its_words_along(night):
    night.start()
    night.board()
    night.snap_table(table_of(page(None, PLAIN)))
    (found,) = night.referee.read_round("g", 1).record.evidence.pages
    night.give(found, "Sam")
    night.close()
    night.give(found, "Dev")
    assert (kept(night), kept(night, "Dev")) == ([], PLAIN)


def test_a_page_under_another_players_name_teaches_nobody(night):
    night.start()
    play(night, saved(page("Dev", PLAIN)))
    assert kept(night) == kept(night, "Dev") == []


def test_capitals_and_near_misses_are_not_spoiled_by_a_hand(night):
    teach(night)
    written = ["ROSE", "STORM", "QEST", "PEN", "TYPE"]
    night.start()
    play(night, saved(page("Sam", written)), Dev="store quest")
    sure = {word.text.upper() for word in words(night) if word.sure}
    assert {"ROSE", "PEN"} <= sure <= set(written)


def test_a_known_hand_suggests_the_owner_of_a_nameless_page(night):
    teach(night, "Mo", in_an_odd_hand(FIRST_ROUND, "Mo"))
    night.start(["Sam", "Dev", "Mo"])
    night.board()
    night.snap_table(in_an_odd_hand(SECOND_ROUND, None))
    (found,) = night.referee.read_round("g", 1).record.evidence.waiting
    assert found.guess == night.seat("Mo")


def test_a_hidden_list_has_no_say_until_the_round_closes(night):
    night.start()
    night.board()
    night.save("Dev", " ".join(FIRST_ROUND), hand_in=True)
    night.add_page("Sam", FIRST)
    with_list = [replace(word, id="w") for word in words(night)]
    night.start(game="other")
    night.board()
    night.add_page("Sam", FIRST)
    assert [replace(word, id="w") for word in words(night)] == with_list


def test_a_hand_follows_a_merge_and_goes_with_its_game_its_round_and_its_player(night):
    teach(night, "Samuel", in_an_odd_hand(FIRST_ROUND, None))
    night.start()
    play(night, saved(page(None, PLAIN)))
    play(night, saved(page(None, ["pose", *PLAIN[:2]])), 2)
    night.host(family.rename_player, family.Renaming(old="sam", new="Samuel"))
    night.host(rounds.undo_round, "g", 2)
    assert (kept(night), kept(night, "Samuel")) == ([], FIRST_ROUND + PLAIN)
    night.host(games.delete_game, "g")
    assert kept(night, "Samuel") == FIRST_ROUND
    night.host(family.remove_player, family.Departure(name="Samuel"))
    assert sql(night.referee.store.path, "SELECT * FROM specimens") == []


def test_a_forgotten_hand_comes_back_only_with_a_new_round(night):
    teach(night)
    night.start()
    play(night, saved(page("Sam", PLAIN)))
    night.host(hands.forget_hand, hands.Writer(name="SAM"))
    night.amend("Sam", words(night)[0].id, "nest")
    with Night(night.folder / "restored") as restored:
        restored.restore(night.back_up())
        restored.amend("Sam", words(night)[0].id, "test")
        assert kept(restored) == []
    assert kept(night) == [] and not reads_the_second_page(night) and "ten" in kept(night)


def test_a_hand_is_in_the_whole_backup_alone_and_is_no_guests_business(night, tmp_path):
    teach(night)
    night.start()
    play(night, saved(page("Sam", PLAIN)))
    assert not [
        n for n in zipfile.ZipFile(io.BytesIO(night.back_up("g"))).namelist() if "hand" in n
    ]
    for operation, *arguments in (
        (hands.show_hands,),
        (hands.forget_hand, hands.Writer(name="Sam")),
        (hands.teach, "Sam", io.BytesIO(FIRST)),
    ):
        with refused("not-allowed"):
            operation(night.referee, night.player("Sam"), *arguments)
    with Night(tmp_path / "other") as other:
        for _ in range(2):
            other.restore(night.back_up())
        assert kept(other) == FIRST_ROUND + PLAIN and reads_the_second_page(other)


@pytest.mark.parametrize("change", ["networks", "damage"])
def test_a_hand_survives_a_change_of_model(night, monkeypatch, change):
    networks = onnx.paper_networks(models.ensure())

    def with_other_features(strip):
        output = networks.words(strip)
        output[:, 28:] = output[:, :27:-1].copy()
        return output

    with monkeypatch.context() as patch:
        if change == "networks":
            other = replace(networks, words=with_other_features)
            patch.setattr(onnx, "paper_networks", lambda _: other)
        teach(night)
    path = night.referee.store.path
    if change == "damage":
        sql(path, "UPDATE specimens SET seen = substr(seen, 1, 700)")
        sql(path, "UPDATE specimens SET ink = 'rot' WHERE text = 'sort'")
    before = sql(path, "SELECT seen FROM specimens WHERE text = 'rest'")
    assert reads_the_second_page(night)
    assert sql(path, "SELECT seen FROM specimens WHERE text = 'rest'") != before


def test_the_newest_words_are_kept_and_read_ones_crowd_out_no_answers(night):
    teach(night)
    with night.referee.store.writing() as stored:
        (lesson,) = stored.hands.writings("Sam")
        for at, text in enumerate(["old", "new"], 1):
            read = [replace(lesson.specimens[0], text=text, is_told=False)] * 70
            stored.hands.put(Writing("Sam", Origin(text), night.now + at, read))
    half = limits.HAND_WORDS // 2
    assert kept(night) == FIRST_ROUND + ["old"] * (half - 70) + ["new"] * 70


def test_what_follows_a_change_is_done_when_an_interrupted_request_is_sent_again(
    night, monkeypatch
):
    night.start()
    night.board()
    night.add_page("Sam", saved(page("Sam", PLAIN)), by_host=True)
    with Night(night.folder) as reopened:
        with monkeypatch.context() as patch, pytest.raises(ZeroDivisionError):
            patch.setattr(NativeReader, "read_pages", lambda *_: 1 / 0)
            reopened.close()
        reopened.close()
    assert kept(night) == PLAIN
