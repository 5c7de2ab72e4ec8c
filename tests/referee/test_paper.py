import pytest

from boggle_vision.native.reader import NativeReader
from boggle_vision.referee.operations import lists, pages

from ..support import LISTS, SAMPLES, refused

SAMS, DEVS = ((SAMPLES / "paper" / f"{name}.jpg").read_bytes() for name in ("Sam", "Dev"))


@pytest.fixture
def checking(night):
    """Dev has handed in Sam's page by mistake."""
    night.start(["Dev", "Sam"])
    night.board()
    night.add_page("Dev", SAMS)
    night.save("Dev", "", hand_in=True)
    return night


def own(night):
    return night.view(name="Dev").round.lists[0]


def test_a_player_retakes_a_page_while_checking_and_everyone_is_told(checking):
    (wrong,) = own(checking).page_list
    with refused("not-a-picture"):
        checking.add_page("Dev", b"no photo", replaces=wrong.id)
    assert own(checking).page_list == [wrong]
    for _ in range(2):
        checking.add_page("Dev", DEVS, replaces=wrong.id)
    assert [word.text for word in own(checking).words] == LISTS["Dev"]
    checking.on_list(lists.finish_checking, "Dev")
    with refused("list-locked"):
        checking.add_page("Dev", SAMS)
    checking.close()
    assert checking.view(name="Sam").round.lists[0].notes == ["A page was retaken by Dev."]
    assert len(checking.photo_files()) == 1


def test_the_host_changes_pages_at_any_time_without_seeing_a_hidden_one(checking):
    checking.on_list(lists.finish_checking, "Dev")
    (hidden,) = checking.view().round.lists[0].page_list
    assert hidden.photo is None and checking.view().round.lists[0].words == []
    checking.on_list(pages.remove_page, "Dev", hidden.id, by_host=True)
    checking.close()
    checking.add_page("Dev", DEVS, by_host=True)
    assert checking.totals()["Dev"] > 0
    assert own(checking).notes == [
        "A page was removed by the host.",
        "A page was added by the host.",
    ]


def test_the_same_photo_on_two_lists_gets_a_warning(checking, run):
    checking.add_page("Sam", SAMS)
    (page,) = checking.view(name="Sam").round.lists[1].page_list
    assert page.warning == "The same photo is on the lists of Dev and Sam."
    checking.close()
    assert "Dev and Sam" in checking.view().round.results.warnings[0]
    file = SAMPLES / "paper" / "Sam.jpg"
    assert "same photo" in run("score", "a" * 16, f"A={file}", f"B={file}").err


def test_a_page_that_was_being_read_when_the_list_was_handed_in_is_kept(night, monkeypatch):
    night.start()
    read_pages = NativeReader.read_pages

    def slowly(*arguments):
        night.save("Sam", "", hand_in=True)
        return read_pages(*arguments)

    monkeypatch.setattr(NativeReader, "read_pages", slowly)
    night.add_page("Sam", SAMS)
    shown = night.view(name="Sam").round.lists[0]
    assert (shown.state, len(shown.words)) == ("checking", 7)


def test_a_word_taken_off_says_by_whom(checking, run):
    first, second = own(checking).words[:2]
    checking.amend("Dev", first.id, first.text, struck=True, by_host=False)
    checking.close()
    checking.amend("Dev", second.id, second.text, struck=True)
    verdicts = checking.view().round.results.players[0].words
    assert [word.reason for word in verdicts if word.verdict == "struck"] == [
        "It was taken off by Dev.",
        "It was taken off by the host.",
        "It is crossed out on the paper.",
    ]
    assert "taken off by the host" in run("game", "show", "--csv").out
