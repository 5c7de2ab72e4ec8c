"""A page as blocks under headings. Each page is drawn in text, and read from perfect frames."""

import re
from dataclasses import replace

import numpy as np
import pytest
from hypothesis import given
from hypothesis import strategies as st

import boggle_vision as bv
from boggle_vision.readings.pictures import Clues
from boggle_vision.vision.paper.boxes import Box
from boggle_vision.vision.paper.decode.interpret import interpret_page
from boggle_vision.vision.paper.decode.parts import part_page
from boggle_vision.vision.paper.words.order import reading_order
from boggle_vision.vision.paper.words.recognise import bare
from boggle_vision.vision.paper.words.see import PageInk, WrittenWord

from .test_interpret import OFF_BOARD, column, read_page, views_of

# MISSED, SET, TOTAL, ROUND, ROSE and MOSS are all on it.
BOARD = bv.Board.parse("MISR/DESO/TOTU/LADN")
FIRST, SECOND, THIRD = "dim side toe dot", "dust stud oat lad", "mist does ode sod"
SLIPS = "mud rim salt nest line moon rail"  # of its letters, but not on it


def drawn(text, spacing=0.5):
    """A bar starts a line, and _ is an underline. Numbers are seen only beside a word."""
    words, boxes = [], []
    for row, line in enumerate(text.split("|")):
        found = list(re.finditer(r"\S+", line))
        symbols = ["", *(re.sub(r"\d", "0", one[0].strip("_").lower()) for one in found), ""]
        for at, one in enumerate(found):
            if letters := re.sub("[^a-z]", "", bare(symbols[at + 1])):
                width, crop = spacing * len(one[0].strip("_")), np.zeros((48, 48), np.float32)
                boxes.append(Box(spacing * one.start() + width / 2, 1.6 * row, width, 1, 0))
                outline = ((one.start() / 99, row / 40),) * 4
                word = WrittenWord(outline, crop, views_of(letters), symbols[at + 1], 0)
                around = symbols[at], symbols[at + 2]
                words.append(replace(word, underline=float("_" in one[0]), around=around))
    return PageInk([replace(words[at], place=place) for at, place in reading_order(boxes)])


def down(words):
    return "|".join(words.split())


def beside(*columns, width=14):
    lines = [one.split("|") for one in columns]
    rows = range(max(map(len, lines)))
    cells = ([one[row] if row < len(one) else "" for one in lines] for row in rows)
    return "|".join("".join(cell.ljust(width) for cell in row) for row in cells)


def clues(players=("Sam", "Mara", "Rose")):
    return Clues(BOARD, bv.Lexicon.builtin(), players)


def read(text):
    """The words that count, those that are left out, and those in doubt."""
    words = [word for word in interpret_page(drawn(text), clues()).words if not word.heading]
    return (
        {word.text for word in words if not word.left_out},
        {word.text for word in words if word.left_out},
        {word.text for word in words if not word.sure or (word.block and word.block.is_open)},
    )


def of(*texts):
    return {word for text in texts for word in text.split()}


A, B, C, OFF = down(FIRST), down(SECOND), down(THIRD), "|".join(OFF_BOARD)
ASIDES = ["Missed_", "Missed:", "Words I missed", "Not found", "Answers", "Last round"]


@pytest.mark.parametrize("heading", ASIDES)
@pytest.mark.parametrize(
    "layout",
    [
        lambda aside: f"Sam|{beside(A, B)}||{aside}|{C}",
        lambda aside: f"Sam|{A}|{B}|{aside}|{C}",
        lambda aside: f"Sam|{beside(f'{A}|{B}', f'{aside}|{C}')}",
        lambda aside: f"Sam|{beside(A, B)}||{aside}|{beside('mist|does', 'ode|sod')}",
        lambda aside: f"Sam|{beside(f'dim||{aside}|{C}', f'side|toe|dot|{B}', width=18)}",
        lambda aside: f"Sam|{FIRST}|{SECOND}||{aside}|{THIRD}",
    ],
    ids=["after a gap", "with no gap", "beside", "two columns", "beside a long one", "along lines"],
)
def test_words_that_were_not_played_are_left_out_unasked(layout, heading):
    assert read(layout(heading)) == (of(FIRST, SECOND), of(THIRD), set())


def test_what_follows_a_missed_block_after_a_gap_is_asked_about():
    assert read(f"Sam|{A}||Missed_|{B}||{C}") == (of(FIRST), of(SECOND, THIRD), of(THIRD))


@pytest.mark.parametrize(
    "text",
    [
        f"Sam   Set 2|{A}",
        f"Sam                Set 2|{A}",
        f"Sam|Set 2|{A}",
        f"Sam|{A}||Total",
        f"Sam|{A}|Total 14",
        f"Sam|{A}|Total:",
        f"Sam            Total|{A}",
        f"Total||Sam|{A}",
        f"Sam Moss|{A}",
        f"Sam Rose|{A}",
        f"Sam          Sat 3 May|{A}",
        f"Sam|Answers_|{A}",
        f"Sam|Animals:|{A}",
        f"Sam|Round 1|{A}",
        "Sam|3 letters|dim|toe|dot||4 letters|side",
        f"Sam|{A}||Sam 12|Mara 9",
    ],
)
def test_titles_and_totals_are_no_words_and_raise_no_question(text):
    assert read(text) == (of(FIRST), set(), set())
    assert [name.text for name in interpret_page(drawn(text), clues()).names] == ["Sam"]


@pytest.mark.parametrize("points", ["", " 2"])
@pytest.mark.parametrize("find", ["round", "total", "missed", "set", "rose"])
@pytest.mark.parametrize("at", [0, 2, 4])
def test_a_find_that_could_be_a_heading_still_scores(find, at, points):
    words = [*FIRST.split()[:at], find, *FIRST.split()[at:]]
    assert read("Sam_|" + "|".join(word + points for word in words)) == (set(words), set(), set())


@pytest.mark.parametrize("order", [1, -1])
@pytest.mark.parametrize("lay", [beside, lambda *blocks: "|".join(blocks)])
def test_of_two_rounds_this_boards_counts(lay, order):
    first, second = ("milk|chalk|mist|wax|jug", A)[::order]
    text = "Sam|" + lay(f"Round 1|{first}", f"Round 2|{second}")
    assert read(text) == (of(FIRST), of("milk chalk mist wax jug"), set())


def test_two_rounds_that_both_fit_are_asked_about():
    assert read(f"Sam|Round 1|{A}||Round 2|{B}") == (of(FIRST, SECOND), set(), of(FIRST))


@pytest.mark.parametrize("heading", ["Bonus_", "With help:", "Wrong"])
def test_an_unclear_heading_puts_its_block_in_doubt_and_no_word_alone(heading):
    text = f"Sam|{A}||{heading}|{B}"
    assert read(text) == (of(FIRST, SECOND), set(), of(SECOND))
    words = interpret_page(drawn(text), clues()).words
    assert len({word.block for word in words} - {None}) == 1 and all(word.sure for word in words)


@pytest.mark.parametrize("lay", [beside, lambda *blocks: "||".join(blocks)])
def test_an_earlier_round_with_no_heading_is_left_out_as_a_guess(lay):
    earlier = of(*OFF_BOARD, "mist")
    assert read("Sam|" + lay(f"mist|{OFF}", f"{A}|{B}")) == (of(FIRST, SECOND), earlier, earlier)


@pytest.mark.parametrize(
    "text", [f"{OFF}|{A}|{B}", beside(f"{A}|{B}", OFF), beside(f"mist|{down(SLIPS)}", A), OFF]
)
def test_a_childs_run_of_wrong_words_is_no_earlier_round(text):
    assert read(f"Sam|{text}")[1:] == (set(), set())


def test_a_find_amid_what_may_be_another_round_is_in_doubt():
    counted, left_out, doubted = read(f"Sam|milk|mist|{OFF}|{A}|{B}")
    assert "mist" in counted & doubted and not left_out and not doubted & of(FIRST, SECOND)


@given(st.permutations([*of(FIRST, SECOND, THIRD), *OFF_BOARD[:3]]), st.integers(1, 13))
def test_a_few_misses_are_never_an_earlier_round(words, split):
    assert not read("Sam_|" + beside("|".join(words[:split]), "|".join(words[split:])))[1]


@pytest.mark.parametrize("players", [("Sam", "Mara", "Rose"), ()])
@pytest.mark.parametrize(
    ("text", "other"),
    [
        (beside(f"Sam|{A}", f"Mara|{B}"), "Mara"),
        (beside(f"Sam_|{A}", f"Rose_|{B}"), "Rose"),
        (beside("Sam_|dim|side", "|toe|dot", "Mara_|dust|stud", "|oat|lad", width=9), "Mara"),
        ("    Sam" + " " * 23 + "Mara|dim     toe" + " " * 15 + "dust    oat|side    dot"
         + " " * 15 + "stud    lad", "Mara"),
        (f"Sam_|{beside('dim|side', 'toe|dot')}|Mara_|{beside('dust|stud', 'oat|lad')}", "Mara"),
        (beside(f"Sam_|{A}||Missed_|{C}", f"||Mara_|{B}"), "Mara"),
        (f"Sam: {FIRST}|Mara: {SECOND}", "Mara"),
    ],
)  # fmt: skip
def test_players_on_one_sheet_are_parted(text, other, players):
    parts = [
        interpret_page(part, clues(players)) for part in part_page(drawn(text), clues(players))
    ]
    played = {
        name.text: {w.text for w in part.words if w.is_played and w.sure and not w.heading}
        for part in parts
        for name in part.names
        if name.sure
    }
    assert played == {"Sam": of(FIRST), other: of(SECOND)} and len(parts) == 2


def test_a_name_that_may_be_a_wrong_word_stays_in_doubt_once_it_is_parted():
    parts = part_page(drawn(f"Sam|{A}|Mara|{B}"), clues())
    assert [interpret_page(one, clues()).names[0].sure for one in parts] == [True, False]


def test_a_list_above_the_first_name_is_a_page_of_its_own():
    parts = part_page(drawn(f"{A}||Mara_|{B}"), clues())
    names = [[name.text for name in interpret_page(one, clues()).names] for one in parts]
    assert names == [[], ["Mara"]]


def test_a_page_that_is_not_parted_says_whose_each_word_is():
    words = interpret_page(drawn(beside(f"Sam|{A}", f"Mara|{B}")), clues()).words
    assert {word.text for word in words if word.block and word.block.heading == "Mara"} == of(
        SECOND
    )


def headed(name, underlined=True):
    top, *rest = column([name, "rest", "stop", "tern", "net"])
    return [replace(top, underline=float(underlined)), *rest]


@pytest.mark.parametrize(
    ("top", "players", "name", "sure"),
    [
        ("sam", ["Mara", "Sam"], "Sam", True),
        ("rose", ["Rose", "Sam"], "Rose", True),
        ("zoe", ["Zoë Smith", "Sam"], "Zoë Smith", True),
        ("sams", ["Mara", "Sam"], "Sam", True),
        ([{"d": 0.7, "s": 0.3}, *"am"], ["Mara", "Sam"], "Sam", True),
        ([{"p": 0.5, "s": 0.5}, *"am"], ["Sam", "Pam"], None, False),
        ("sam", ["Sam K", "Sam T"], None, False),
        ("pam", ["Mara", "Sam"], "Pam", True),
        ("mara", [], "Mara", True),
        ("mara", ["李", "Mara"], "Mara", True),
    ],
)
def test_whose_name_is_at_the_top(top, players, name, sure):
    reading = read_page(headed(top), players)
    (read,) = reading.names
    assert read.sure == sure and [word.heading for word in reading.words] == [True] + [False] * 4
    assert read.text == name if name else set(read.players) == set(players)


def test_a_name_that_could_score_and_is_not_set_apart_is_left_in_doubt():
    reading = read_page(headed("rose", underlined=False), ["Rose", "Sam"])
    assert not any(word.heading for word in reading.words)
    assert not any(name.sure for name in reading.names)


def test_a_first_word_that_scores_is_no_strangers_name_for_a_line_under_it():
    reading = read_page(headed("rose"), ["Mara", "Sam"])
    assert not reading.names and not any(word.heading for word in reading.words)


CLASS = [
    "Sam Brown",
    "Mary-Jane Ito",
    "Michael",
    "Mum",
    "Rose",
    *(f"Pupil {a}" for a in "abcdefgh"),
]


@pytest.mark.parametrize(
    ("lines", "player", "sure", "asked"),
    [
        (["mum"], "Mum", True, []),
        (["maryjane"], "Mary-Jane Ito", True, []),
        (["name rose"], "Rose", True, []),
        (["boggle", "room", "michael"], "Michael", True, []),
        (["mum", "round"], "Mum", True, []),
        (["sam brown"], "Sam Brown", True, []),
        (["sam jones"], "Sam Brown", False, []),
        (["micheal"], "Michael", False, []),
        (["mum quest"], "Mum", True, []),
        (["mum: quest"], "Mum", True, ["quest"]),
        (["quest", "michael"], "Michael", True, ["quest"]),
    ],
)
def test_headings_as_people_write_them(lines, player, sure, asked):
    reading = read_page(drawn("|".join([*lines, "rest|stop|tern|net"])).words, CLASS)
    (name,) = reading.names
    assert (name.players[0], name.sure) == (player, sure)
    listed = [(word.text, word.sure) for word in reading.words if not word.heading]
    assert listed[:-4] == [(text, False) for text in asked]
    assert listed[-4:] == [(text, True) for text in ("rest", "stop", "tern", "net")]


@pytest.mark.parametrize("one", "1il")
def test_a_rounds_number_may_read_as_a_letter(one):
    counted, left_out, _ = read(f"Sam_|Round{one}|{OFF}||Round 2|{A}|{B}")
    assert counted == of(FIRST, SECOND) and left_out == set(OFF_BOARD)


# Its label for a name, a round, a total and the words that were missed, and then some finds.
LANGUAGES = {
    "fr": ("Prénom", "Manche", "Total", "Mots oubliés", "rose lune mer table", "ami sel nez"),
    "de": ("Spieler", "Runde", "Punkte", "Nicht gefunden", "haus tor see rad", "eis rat ort"),
    "es": ("Nombre", "Ronda", "Puntos", "Me faltaron", "casa sol mesa pan", "oro luna sal"),
    "it": ("Nome", "Turno", "Totale", "Non trovate", "casa sole pane re", "oro luna sale"),
    "nl": ("Naam", "Ronde", "Totaal", "Gemist:", "huis zon boom kat", "oor maan vis"),
}


def read_in(language, text):
    """Every word on the page is on the board, the headings too."""
    lexicon = bv.Lexicon.builtin(language)
    on_board = {lexicon.key(word) for word in re.findall(r"[^\W\d]+", text)} - {"sam"}
    page = interpret_page(drawn(text), Clues(None, lexicon, ["Sam"], copied=sorted(on_board)))
    words = [word for word in page.words if not word.heading]
    assert all(word.sure and not (word.block and word.block.is_open) for word in words)
    assert [(name.text, name.sure) for name in page.names] == [("Sam", True)]
    return [lexicon.key(word.text) for word in words if not word.left_out]


@pytest.mark.parametrize("language", LANGUAGES)
def test_headings_in_the_dictionarys_language_never_score(language):
    name, round_, total, missed, finds, others = LANGUAGES[language]
    top = f"{name}: Sam|{round_} 2|{down(finds)}"
    assert read_in(language, f"{top}||{total} 14") == finds.split()
    assert read_in(language, f"{top}||{missed}|{down(others)}") == finds.split()


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_find_that_could_be_a_heading_in_that_language_still_scores(language):
    _, round_, total, _, finds, others = LANGUAGES[language]
    words = f"{finds} {round_} {total} {others}".lower()
    assert read_in(language, f"Sam_|{down(words)}") == words.split()
