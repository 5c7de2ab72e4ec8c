import pytest

from boggle_vision.base.decoding import decode
from boggle_vision.game.lists.roster import parse_names, parse_roster

from ..support import refused

NAMES = ["Sam", "Zoë", "Mary Jo"]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize(
    "text",
    [
        "Sam\r\n\r\n Zoë\u00a0\r\nMary  Jo",
        "Sam, Zoë, Mary Jo\n",
        "Sam;Zoë;Mary Jo",
        "Sam, Zoë,\nMary Jo",
        "Sam, Zoë\nMary Jo",
        "Class 4B:\n1. Sam\n2) Zoë\n3 Mary Jo",
        "# autumn term\n- Sam\n\u2022 Zoë\n* Mary Jo",
        "Name\nSam\nZoë\nMary Jo",
        "Players: Sam, Zoë, Mary Jo",
        "1,Sam,sam@example.org\n2,Zoë,\n3,Mary Jo,mj@example.org",
        "Students,,\nNo.,Student Name,Teacher\n1,Sam,Lee\n2,Zoë,Lee\n,,\n3,Mary Jo,Lee",
        'sep=;\n"pupil_name";"age"\n"Sam";9\n"Zoë";9\n"Mary Jo";8',
    ],
)
def test_a_file_of_names_as_people_save_it(text, encoding):
    assert parse_roster(decode(text.encode(encoding))) == NAMES


def test_first_and_last_names_are_joined():
    assert parse_roster("Surname\tFirst name\nLee\tSam\nRay\tSam\n\tDev") == [
        "Sam Lee",
        "Sam Ray",
        "Dev",
    ]
    assert parse_roster('Name\n"Lee, Sam"\n"Ray, Dev"') == ["Lee, Sam", "Ray, Dev"]


@pytest.mark.parametrize(
    ("code", "text"),
    [
        ("ambiguous-players", "Lee, Sam\nRay, Dev"),
        ("same-name", "Sam\nsam"),
        ("no-players", "Name\n"),
        ("no-players", ""),
        ("too-large", "\n".join(f"Player {n}" for n in range(51))),
    ],
)
def test_a_file_that_names_no_clear_players(code, text):
    with refused(code):
        parse_roster(text)


def test_names_in_a_row():
    assert parse_names(" Sam,Zoë; Mary Jo,") == NAMES
