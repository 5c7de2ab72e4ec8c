"""A PDF form is read from its fields' values."""

import pytest

import boggle_vision as bv
from boggle_vision.native.reader import NativeReader

from ..forms import HIDDEN, READ_ONLY, box, form, note, sheet
from ..pages import WORDS, page, tray
from ..referee.night import Night
from ..support import BOARD, refused

LONG = "rest quest stop tern prose tops poster portents"
FORMS = {  # the name is in brackets, and an unsure word has a question mark
    "more than the box shows": (sheet(box("words", LONG.replace(" ", "\r"))), LONG),
    "as it was typed": (sheet(box("w", "Qest, don't, café")), "qest don't café"),
    "a box a word, in columns, some empty": (
        sheet(
            box("Text1", "rest"),
            box("Text2", "tern", column=1),
            box("Text3", "quest", row=1),
            box("Text4", "", row=1, column=1),
            box("Text5", row=2),
        ),
        "rest quest tern",
    ),
    "boxes that are not the list": (
        sheet(
            box("firstName", "Rose"),
            box("last_name", "Stone", row=1),
            box("Teacher name", "Mr Porter", row=2),
            box("Class", "Otters", row=3),
            box("4 letter words", "rest stop", row=4),
            box("Words I missed", "tern", row=5),
            box("f7", "one", row=6, more="/TU (Total score)"),
            box("Text8", "pore", row=7, more=READ_ONLY),
            box("Text9", "rope", row=8, more=HIDDEN),
            box("Done", row=9, kind="Btn", more="/V /Yes"),
        ),
        "[Rose Stone] rest stop",
    ),
    "labels that are only printed": (
        sheet(
            box("Text1", "Rose"),
            box("Text2", "Otters", row=1),
            box("Text3", "rest", row=2),
            beside=["Name:", "Class:", "1."],
        ),
        "[Rose] rest",
    ),
    "columns under printed headings": (
        sheet(
            *(box(f"Text{at}", word, at % 2, at // 2) for at, word in enumerate(LONG.split()[:4])),
            above=["Write each one in a box", "Missed"],
        ),
        "rest quest stop? tern?",
    ),
    "a list under a line for the name": (
        sheet(box("Text1", LONG), above=["Name: ________"]),
        LONG.replace(" ", "? ") + "?",
    ),
    "a name from a menu": (
        sheet(box("Player", "Rose", kind="Ch", more="/Ff 131072"), box("Words", "rest", row=1)),
        "[Rose] rest",
    ),
    "a label that we do not know": (
        sheet(box("Words", "rest"), box("Pet", "tern", row=1)),
        "rest tern?",
    ),
    "no label that we know": (
        sheet(box("Sanat", "rest stop"), box("Lemmikki", "tern", row=1)),
        "rest stop tern?",
    ),
    "talk in the box": (
        sheet(box("Words", "rest\nquest\nstop\nno time left\nMissed: tern")),
        "rest quest stop no? time? left?",
    ),
    "writing over a filled form": (sheet(box("Words", "rest"), note("quest")), "rest quest"),
    "writing over an empty form": (sheet(box("Words"), note("quest")), "quest"),
    "a printed list with a box for the date": (
        sheet(box("Date"), printed=["rest", "quest", "stop"]),
        "rest quest stop",
    ),
    "an empty form": (sheet(box("Words"), box("Class", "Otters", row=1)), ""),
    "a scan with an empty box": (
        sheet(box("Words"), printed=(), picture=page(None, WORDS["Mara"])),
        " ".join(WORDS["Mara"]),
    ),
}


def shown(words):
    return " ".join(f"[{w.text}]" if w.heading else w.text + "?" * (not w.sure) for w in words)


@pytest.mark.parametrize("kind", FORMS)
def test_only_what_the_player_put_in_is_read(kind):
    one, expected = FORMS[kind]
    assert shown(bv.read_sheet(form(one)).words) == expected


def test_a_caption_typed_on_a_scan_does_not_hide_its_list():
    scan = sheet(box("Text1", "Mara", 8, 1), printed=(), picture=page(None, WORDS["Mara"]))
    assert {word.text for word in bv.read_sheet(form(scan)).words} >= set(WORDS["Mara"])


def test_a_forms_page_of_instructions_does_not_score(run, tmp_path):
    (tmp_path / "Sam.pdf").write_bytes(form(sheet(), sheet(box("Words", "rest quest"))))
    outcome = run("words", "Sam.pdf", "--draw", "read.png", "--json")
    assert [(w["text"], w["page"]) for w in outcome.json["words"]] == [("rest", 1), ("quest", 1)]
    assert (tmp_path / "read.png").exists()


@pytest.mark.parametrize("has_table", [True, False])
def test_merged_forms_go_to_the_players_named_in_them(run, tmp_path, has_table):
    def filled(name, words):
        return sheet(box("Name", name), box("Words", words, row=1))

    sheets = filled("mara", "rest"), sheet(box("More", "tern")), filled("Dev Patel", "quest")
    (tmp_path / "all.pdf").write_bytes(form(*sheets, has_table=has_table))
    players = run("score", BOARD, "all.pdf", "--players", "Mara Lee,Dev", "--json").json["players"]
    assert [[w["word"] for w in one["words"]] for one in players] == [["rest", "tern"], ["quest"]]


def test_two_forms_with_the_same_answers_are_two_lists(run, tmp_path):
    for name in ("Sam", "Dev"):
        (tmp_path / f"{name}.pdf").write_bytes(form(sheet(box("w", "rest"), printed=[name])))
    assert run("score", BOARD, "Sam.pdf", "Dev.pdf", "--json").points == {"Sam": 0, "Dev": 0}


def test_a_tray_on_a_filled_form_is_still_the_board():
    picture = tray().convert("RGB")
    paper = picture.crop((0, 0, picture.width, round(picture.width * 842 / 595)))
    (seen,) = NativeReader().read_table(form(sheet(box("w", "rest", row=9), picture=paper)))
    assert str(seen.tray.scan.board) == BOARD and len(seen.pages) == 1


def test_a_game_keeps_the_values_when_it_reads_the_page_again(tmp_path):
    words = f"qest don't {LONG}"
    with Night(tmp_path) as night:
        night.start(["Sam", "Dev"])
        night.add_page("Sam", form(sheet(box("Words", words))))
    with Night(tmp_path) as night:
        night.board()
        night.save("Sam", "", hand_in=True)
        kept = night.view(name="Sam").round.lists[0].words
        assert [(word.text, word.sure) for word in kept] == [(w, True) for w in words.split()]


def test_a_form_with_too_much_in_it():
    with refused("too-large"):
        bv.read_sheet(form(sheet(box("Words", "rest " * 20_000))))
