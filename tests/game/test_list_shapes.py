"""Files of lists as people bring them: read as they were meant, asked about, or refused."""

import re

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from boggle_vision import Board, BoggleError, Lexicon
from boggle_vision.game.lists.clues import ListClues
from boggle_vision.game.lists.read import read_lists, refuse

from ..support import BOARD, refused

BOTH = {"Sam": "rest quest", "Mara": "rest sport"}


def read(text, is_csv=False, owner="all", is_one_list=False, players=(), ask=refuse):
    clues = ListClues(owner, is_one_list, Board.parse(BOARD), Lexicon.builtin(), players)
    return read_lists(text, clues, is_csv, ask)


def played(file):
    return {
        one.name: " ".join(entry.text.lower() for entry in one.entries if entry.is_played)
        for one in file.lists
    }


@pytest.mark.parametrize(
    "text",
    [
        "Sam:\nrest\nquest\nMara: rest sport",
        "Sam: rest quest; Mara: rest sport",
        "**Sam:**\nrest\nquest\n\n**Mara**:\nrest\nsport",
        "**Sam**\nrest\nquest\n**Mara**\nrest\nsport",
        "# Boggle night\n## Sam\n- rest\n- quest\n## Mara\n- rest\n- sport",
        "[Sam]\nrest quest\n[Mara]\nrest sport",
        "== Sam ==\nrest quest\n== Mara ==\nrest sport",
        "1. Sam: rest quest\n2. Mara: rest sport",
        "Sam's words:\nrest quest\nWords for Mara:\nrest sport",
        "Sam (2 points):\nrest quest\nTotal: 2\nMara - 2 pts:\nrest sport\nTotal: 2",
        "Sam (2 mots):\nrest quest\nMara - 2 Punkte:\nrest sport",
        "Sam:\nMeine Wörter:\nrest quest\nPunkte: 2\nMara:\nrest sport\nTotaal: 2",
        "Name: Sam\nWords: rest, quest\n\nName: Mara\nWords: rest, sport",
        "Round 1:\nSam: rest quest\nMara: rest sport",
        "Round 1\n\nSam: rest quest\nMara: rest sport\n\nScores:\nSam 2, Mara 2\nWinner: nobody",
        "Family night:\nSam: rest quest\nMara: rest sport",
        "Christmas at home\nDate: 25/12/2026\nBoard: NTNE/SRTB\nSam: rest quest\nMara: rest sport",
        "Sam:\n4 letters: rest\n5 letters: quest\nMara:\nfours: rest\nLong words: sport",
        "Sam: rest\nMara: rest sport\nSam: quest",
        "Sam: rest quest\nMara: rest sport\nLongest word: quest\nMissed:\nportents\ntern",
        "N T N E\nS R T B\nQ E O S\nN R P E\nSam: rest quest\nMara: rest sport",
        "stray\nSam:\nrest quest\nMara:\nrest sport",
        "Sam: rest quest\nMara: rest sport\nMara: Loved \u201crest quest\u201d\nSam: lol",
        # Names with no mark
        "Sam (2 words)\n- rest\n- quest\n\nMara (2 words)\n- rest\n- sport",
        "**Sam** (2 words)\n1. rest\n2. quest\n\n**Mara** (2 words)\n1. rest\n2. sport",
        "Sam - 1 point\nrest\nquest\n\nMara - 2 points\nrest\nsport",
        "Sam\nRest\nQuest\nMara\nRest\nSport",
        "Sam's words\nrest quest\n\nMara's list\nrest sport",
        "Sam\nrest\nquest\n\nMara\nrest\nsport",
        "Sam\nrest\nquest\nMara\nrest\nsport",
        "Sunday 27 December\n\nSam\nrest\nquest\n\nMara\nrest\nsport",
        "Sam\n---\nrest quest\n\nMara\n----\nrest sport",
        "Sam\nRest\nQuest\n\nMara\nRest\nSport",
        "Sam - rest, quest\nMara \u2013 rest, sport",
        "Sam = rest quest\nMara = rest sport",
        "Sam rest quest\nMara rest sport",
        "Sam,rest\nSam,quest\nMara,rest\nMara,sport",
        # Chats
        "[25/12/2026, 20:41:03] Sam: rest quest\n[25/12/2026, 20:41:30] Mara: rest sport",
        "[8:41\u202fPM, 12/25/2026] Sam: rest\nquest\n[8:42\u202fPM, 12/25/2026] Mara: rest sport",
        "25/12/26, 20:40 - Messages and calls are end-to-end encrypted. Tap to learn more.\n"
        "25/12/26, 20:41 - Sam: rest\n25/12/26, 20:41 - Dev: <Media omitted>\n"
        "25/12/26, 20:42 - Mara: rest sport <This message was edited>\n"
        "25/12/26, 20:43 - Sam: quest",
        "Sam, [25.12.2026 20:41]\nrest\n\nMara, [25.12.2026 20:41]\nrest sport\n\n"
        "Sam, [25.12.2026 20:42]\nquest",
        "Sam \u2014 Today at 8:41 PM\nrest quest\nMara \u2014 12/25/2026 8:42 PM\nrest sport",
        "Sam  8:41 PM\nrest quest\nMara  8:42 PM\nrest sport",
        "Sam\n8:41 PM\nrest quest\nMara\n  8:42 PM\nrest\n8:43 PM\nsport (edited)",
        "[8:41 PM] Sam\nrest quest\n[8:42 PM] Mara\nrest sport",
        "Sam (20:41): rest quest\nMara (20:42): rest sport",
        "20:41:03 From Sam to Everyone: rest quest\n20:41:30 From Mara to Everyone: rest sport",
        "[20:41] <Sam> rest quest\n[20:42] <Mara> rest sport",
        "[20:41] Sam: rest quest\n[20:42] Mara: ready?\n[20:42] Mara: rest sport\n"
        "[20:43] Sam: Liked \u201crest sport\u201d\n[20:44] Gran: well done everyone",
        "[20:41] Sam: rest quest\n[20:42] Mara: > rest quest\nrest sport\n[20:43] Mara: nice one",
        # Columns that were pasted
        "Word,Sam,Mara\nrest,x,x\nquest,x,\nsport,,x",
        "ID,Start time,Email,Name,Your words\n1,19:01,s@example.org,Sam,rest quest\n"
        "2,19:01,m@example.org,Mara,rest sport",
        "Sam\tMara\nrest\trest\nquest\tsport",
        "Round 1\nSam\tMara\nrest\trest\nquest\t\n\tsport",
        "Sam:\tMara:\nrest\trest\nquest\tsport",
        "Sam,Mara\nrest,rest\nquest,sport",
        "| Sam | Mara |\n|---|---|\n| rest | rest |\n| quest | sport |",
        "Sam      Mara\nrest     rest\nquest\n         sport",
        "name\tword\nSam\trest\nSam\tquest\nMara\trest\nMara\tsport",
    ],
)
def test_two_players_in_a_text(text):
    assert played(read(text)) == BOTH


@pytest.mark.parametrize("text", ["Mara: rest top", "Mara's list\nrest top", "Mara\nrest\ntop"])
def test_one_list_that_bears_a_players_name(text):
    players = ["Sam", "Mara"]
    assert played(read(text, owner="notes", players=players)) == {"Mara": "rest top"}
    for is_one_list in (False, True):
        with refused("ambiguous-list"):
            read(text, False, "Sam", is_one_list, players)
        insisted = read(text, False, "Sam", is_one_list, players, ask=lambda doubt: True)
        assert played(insisted) == {"Sam": "rest top"}


@pytest.mark.parametrize(
    "text",
    [
        "Sam,Mara\nrest,rest\nquest,sport\n",
        "sep=;\nSam;Mara\nrest;rest\nquest\n;sport",
        'Round 5\t\n\n"Sam"\t"Mara"\n"rest"\t"rest"\n"quest"\t"sport"\n',
        "Family night,,\nDate,25/12/2026,\nSam,Mara,\nrest,rest,\n,,\nquest,sport,\n",
        ",Sam,Points,Mara,Points\n1,rest,0,rest,0\n2,quest,2,sport,2\nTotal,,2,,2",
        "Sam,Pts,Mara,Pts\nrest,0,rest,0\nquest,2,sport,2\nTotal,2,Total,2",
        "Sam,Mara\nrest,rest\nquest,sport\nTotal,Total\n2,2",
        "Sam,,Mara,\nWord,Points,Word,Points\nrest,0,rest,0\nquest,2,sport,2",
        "Sam's words,Mara's words,Notes\nrest,rest,a close one\nquest,sport,",
        "Sam,Mara\nrest,rest\nSam,Mara\nquest,sport",
        "name,word\nSam,rest\nMara,rest\nSam,quest\nMara,sport",
        "Word;Player;Points\nrest;Sam;0\nquest;Sam;2\nrest;Mara;0\nsport;Mara;2\n;Total;4",
        "```\nname,word,points\n,,-\nSam.,rest,n/a\n**Sam**,quest,2\nMara,rest,0\nMara,sport,2\n```",
        "Word,Found by\nrest,Sam\nquest,Sam\nrest,Mara\nsport,Mara",
        "Word,Sam,Mara\nrest,x,x\nquest,x,\nsport,,x",
        "Timestamp,Name,Your name,Your words\n2026/12/25 8:41:03 PM GMT,,Sam,rest;quest;\n"
        "2026/12/25 8:42:03 PM GMT,,Mara,rest;sport;",
        "Player,Guess\nSam,rest\nSam,quest\nMara,rest\nMara,sport",
        "Weekly report,,\n```csv\nSam,Mara,Remarks\nrest,rest,checked\nquest,sport,checked",
        "Sam,Mara,Status\nrest,rest,checked\nquest,sport,checked",
        "Name,Word\nSam,rest\n,quest\nMara,rest\n,sport",
        "Sam,rest\nSam,quest\nMara,rest\nMara,sport",
        "rest,Sam\nquest,Sam\nrest,Mara\nsport,Mara",
        "Sam,rest,quest\nMara,rest,sport",
        "Name,Word 1,Word 2\nSam,rest,quest\nMara,rest,sport",
        "Name,Words\nSam,rest,quest\nMara,rest,sport",
        'Timestamp,Email Address,What is your name?,"Your words, one a line"\n'
        '12/25/2026 20:41:03,s@example.org,Sam,"rest\nquest"\n'
        '12/25/2026 20:41:30,m@example.org,Mara,"rest, sport"',
        "round,player,word,verdict,points,sure,reason\n1,Sam,rest,shared,0,yes,Mara wrote it too.\n"
        "1,Sam,top,struck,0,yes,\n1,Sam,quest,valid,2,yes,\n1,Mara,rest,shared,0,yes,\n"
        "1,Mara,sport,valid,2,yes,",
        "Sam: rest, quest\nMara: rest, sport",
        "Sam:\nrest\nquest\nMara:\nrest\nsport",
    ],
)
def test_two_players_in_a_spreadsheet(text):
    assert played(read(text, is_csv=True)) == BOTH


@pytest.mark.parametrize("is_one_list", [False, True])
@pytest.mark.parametrize(
    ("text", "is_csv"),
    [
        ("3 letters: pen\n4 letters: rest\n5+ letters: quest", False),
        ("3:\npen\n4:\nrest\n5: quest", False),
        ("3 letters\npen\n4 letters\nrest\nMore words:\nquest", False),
        ("From: Sam\nSent: Friday\nSubject: Boggle\n\npen rest quest\n\nSent from my phone", False),
        ("Name: Sam   Date: 25/12   Class: 4B\npen\nrest\nquest", False),
        ("Words: pen rest\nExtra: quest", False),
        ("Round 5\npen\nrest\nquest", False),
        ("Sam's Boggle words\npen\nrest\nquest\nTotal", False),
        ("Sam\npen\nrest\nquest", False),
        ("[20:41] Sam: pen rest\n[20:42] Sam: quest", False),
        ("pen 0:12\nrest 0:45\nquest 1:10", False),
        ("pen\trest\nquest", False),
        ("Pen\n\nRest\nquest", False),
        ("pen 1\nrest 1\nquest 0\ntotal 2", False),
        ("Here are my words\npen\nrest\nquest\nTotal: 3 points\nWell done!", False),
        ("pen rest quest\nMissed: portents", False),
        ("pen rest quest\n\nOn Tuesday, Mara wrote:\n\n> portents\n>> poster", False),
        ("On Tuesday, Mara wrote:\n> portents\n\npen rest quest", False),
        ("pen rest quest\n\n-- \nRose Porter\nPoster Street", False),
        ("pen rest quest\n--\nRose Porter", False),
        ("pen rest quest\n-----Original Message-----\nFrom: Mara\n\nportents", False),
        ("pen, rest, quest\n\nSam", False),
        ("pen\nrest\nquest\nSam - 3 points", False),
        ("pen\nrest\nquest\n\nBest,\nSam Porter", False),
        ("pen rest quest\nTop regards,\nSam\n\nPS see you all", False),
        ("pen rest quest\n\nPost soon,\nMara", False),
        ("Hi Dev,\n\nHere are my words:\n\npen\nrest\nquest\n\nBest,\nSam\n\n> tops", False),
        ("From: Sam\nSubject: Re: tops\n\npen rest quest", False),
        ("Three-letter words\npen\n\nLonger words\nrest\nquest", False),
        ("P: pen\nR: rest\nQ: quest", False),
        ("Missed: portents\n\npen\nrest\nquest", False),
        ("Board:\nN T N E\nS R T B\nQu E O S\nN R P E\n\npen\nrest\nquest", False),
        *(
            (table, is_csv)
            for is_csv in (False, True)
            for table in (
                "3 letters,4 letters,5 letters\npen,rest,quest",
                "Word,Length,Score,Valid?\npen,3,1,yes\nrest,4,1,yes\nquest,5,2,yes",
                "Found,Missed\npen,portents\nrest,\nquest,",
                "Word,Status\npen,found\nrest,found\nportents,Missed\nquest,found",
            )
        ),
        ("pen\nrest\nquest\n", True),
        ("Sam\npen\nrest\nquest", True),
        ("Words\npen\nrest\nquest", True),
        ("pen,rest,quest", True),
        ("pen,1\nrest,1\nquest,2\nTotal,4", True),
        ("1,pen\n2,rest\n3,quest", True),
        ("Sam,Points\npen,1\nrest,1\nquest,2", True),
        ("word,points,meaning\npen,1,to write with\nrest,1,a pause\nquest,2,a search", True),
    ],
)
def test_one_list(text, is_csv, is_one_list):
    file = read(text, is_csv, "Sam", is_one_list)
    assert (played(file), file.warnings) == ({"Sam": "pen rest quest"}, ())


@pytest.mark.parametrize(
    ("text", "is_csv", "words"),
    [
        ("stork,0\nrest,1", True, "stork rest"),
        ("sprot,0\nrest,1", True, "sprot rest"),
        ("Rest stop\nSprot tern", False, "rest stop sprot tern"),
        ("Nero\nrest\nPete\ntop", False, "nero rest pete top"),
        ("game 1\nrest 1\nround 2\ntop 1", False, "game rest round top"),
        ("rest\nzebra\nParis\nFreind\nquest", False, "rest zebra paris freind quest"),
        ("rest quest\nzebra house\ntop tern", False, "rest quest zebra house top tern"),
        ("rest\nstore storm\nquest", False, "rest store storm quest"),
        ("pen\ntop\n\nstorm\nquest\n\nzebra", False, "pen top storm quest zebra"),
        ("rest can't quest\nam top e-mail", False, "rest can't quest am top e-mail"),
        ("Zebra, rest, quest.\nTop, house, pen.", False, "zebra rest quest top house pen"),
        ("[20:41] Al: rest\n[20:42] Al: zebra\n[20:43] Al: top storm", False, "rest top storm"),
        ("at sets at\ntent test\n\nto can't pen", False, "at sets at tent test to can't pen"),
        ("pen\ntop\n\nrest\ntern\n\nzebra\nquest", False, "pen top rest tern zebra quest"),
        ("top (tops, stop), zebra", False, "top tops stop zebra"),
        ("Rest stop. Top zebra pen.", False, "rest stop top zebra pen"),
        ("rest - zebra - house - top", False, "rest zebra house top"),
        ("Zebra 0 pts\nTop 1 pt\nParis 0 pts\nPen 1 pt", False, "zebra top paris pen"),
        ("Rest,\nTop,\n\nPen,\nMara", False, "rest top pen mara"),
        ("Dev\nRound 2\n\nrest", False, "dev rest"),
        ("rest 1\nsum 1", False, "rest sum"),
        ("cat dog\nbird fish\n\ncow", False, "cat dog bird fish cow"),
    ],
)
def test_a_word_that_will_be_refused_is_still_a_word(text, is_csv, words):
    assert played(read(text, is_csv)) == {"all": words}


@pytest.mark.parametrize(
    ("text", "is_csv", "lists"),
    [
        ("Sam:\nrest\nRose: top\nDev:", False, {"Sam": "rest", "Rose": "top", "Dev": ""}),
        ("Dev:\nPlayer 2: rest\nS: top", False, {"Dev": "", "Player 2": "rest", "S": "top"}),
        ("Dad (1 word)\n- rest\nMum (1 word)\n- top", False, {"Dad": "rest", "Mum": "top"}),
        ("Dad\n- rest\n- pen\nMum\n- top", False, {"Dad": "rest pen", "Mum": "top"}),
        ("dad: rest\nmum: top", False, {"dad": "rest", "mum": "top"}),
        ("Player 1\nrest\nPlayer 2\ntop", False, {"Player 1": "rest", "Player 2": "top"}),
        ("Sam (8): rest\n\u2764: top", False, {"Sam (8)": "rest", "\u2764": "top"}),
        ("Ben\tRose\nrest\ttop", False, {"Ben": "rest", "Rose": "top"}),
        ("Student ID,Words\n17,rest\n18,top", True, {"17": "rest", "18": "top"}),
        (
            "First name,Last name,Words\nAl,Li,top\nAl,Wu,pen",
            True,
            {"Al Li": "top", "Al Wu": "pen"},
        ),
        ("Dad\tMum\nrest\ttop", False, {"Dad": "rest", "Mum": "top"}),
        ("Sam,Rose,Dev\nRest,Top,", True, {"Sam": "rest", "Rose": "top", "Dev": ""}),
        ("sam,mara\nstork,top", True, {"sam": "stork", "mara": "top"}),
        ("SAM,STORK\nMARA,TOP", True, {"SAM": "stork", "MARA": "top"}),
        ("Sam,Mara\ncat,dog\ncow,pig", True, {"Sam": "cat cow", "Mara": "dog pig"}),
        (
            "[20:41] +44 7700 900123: rest\n[20:42] Al: top",
            False,
            {"+44 7700 900123": "rest", "Al": "top"},
        ),
    ],
)
def test_names_of_all_kinds(text, is_csv, lists):
    assert played(read(text, is_csv)) == lists


@pytest.mark.parametrize(
    ("text", "is_csv"),
    [
        ("rest\nquest\nMara:\nrest", False),
        ("sam:\nrest\nrose:\ntop", False),
        ("Sam:\nrest\nSam:\ntop\nMara:\npen", False),
        ("dad\nrest\n\nmum\ntop", False),
        ("Sam Mara\nrest rest\nquest sport", False),
        ("Round 1:\nSam: rest\nMara: top\nRound 2:\nSam: pen\nMara: toe", False),
        ("round,player,word\n1,Sam,rest\n2,Sam,top", True),
        ("rest,top\npen,toe", True),
        ("Sam,Mara", True),
        ("sam,mara\nrest,top", False),
        ("Details,,Values,\nSam,Pts,Mara,Pts\nrest,1,top,1", True),
        ("> rest quest", False),
        ("Sam: rest\nMara: top\n\nLast round:\nSam: portents\nMara: tops", False),
        ("Sam,Mara,Extra\nrest,top,quest", True),
        ("name,word,bonus\nSam,rest,quest", True),
        ("Sam,\nrest,top", True),
        ("Name,Words\nSam,rest\nquest\nMara,top", True),
        ("word,Sam,Mara\nrest,0,0\nquest,2,", True),
        ("Round 1\nSam: rest\nMara: top\nRound 2\nSam: pen\nMara: toe", False),
        ("Round 1,\nSam,Mara\nrest,top\nRound 2,\npen,toe", True),
        ("[25/12/26, 20:41] Sam: rest\n[26/12/26, 20:41] Mara: top", False),
        ("Sam:\nrest\n\nMara\ntop", False),
        ("Sam: rest\nMara top\nDev: pen", False),
        ("Sam: rest\nMara; top\nDev: pen", False),
        ("Sam: rest\nMara: top\nShared: pen", False),
        ("rest: Sam, Mara\ntop: Sam", False),
        ("Sam,Mara\nrest,top\nDev,Priya\npen,toe", True),
        ("Timestamp,Words\n1,rest quest\n2,top pen", True),
        ("Name,Class,Words\nSam,4A,rest quest\nSam,4B,top pen", True),
        ("Time,Name,Words\n1,Sam,rest quest\n2,,top pen", True),
        ("rank,player,points,words,best word\n1,Sam,2,2,quest", True),
    ],
)
def test_what_fits_two_shapes_or_none_is_refused(text, is_csv):
    with refused("ambiguous-list"):
        read(text, is_csv)


def test_the_players_names_settle_a_doubt():
    players = ("Dad", "rose")
    for text in ("dad\nrest\n\nrose\ntop", "dad:\nrest\nrose:\ntop", "dad\trose\nrest\ttop"):
        assert played(read(text, players=players)) == {"dad": "rest", "rose": "top"}


def test_a_file_given_as_one_list_takes_no_other_players_words_unasked():
    with refused("ambiguous-list"):
        read("Sam: rest\nMara: top", owner="Sam", is_one_list=True)
    for answer, words in ((True, "rest top"), (False, "rest")):
        file = read("Sam: rest\nMara: top", False, "Sam", True, ask=lambda _, yes=answer: yes)
        assert played(file) == {"Sam": words}
    grid = read("rest,top\npen,toe", True, "Sam", is_one_list=True)
    assert played(grid) == {"Sam": "rest top pen toe"}


def answered(text, answer, **options):
    """What was read, and each line that was asked about."""
    asked = []

    def ask(doubt):
        asked.extend(line.text for line in doubt.lines)
        return answer

    return played(read(text, ask=ask, **options)), asked


@pytest.mark.parametrize("is_one_list", [False, True])
@pytest.mark.parametrize(
    "text",
    [
        "rest\nquest\n\nWords I missed\nportents\nposter",
        "rest\nquest\nDidn't get\nportents",
        "rest\nquest\n\nFound afterwards\n\nportents",
        "rest\nquest\nYesterday\nportents",
        "rest\nquest\n\nleftovers\nportents",
        "rest\nquest\nmissed\nportents",
        "rest\nquest\n--- old ---\nportents",
        "rest\nquest\nalmost portents",
        "REST\nQUEST\nOLD ONES\nPORTENTS",
        "1. rest\n2. quest\nComputer found\n1. portents",
        "rest, quest\nfound these later\nportents, poster",
        "rest quest\nLast round: portents sport",
        "rest quest\nlast round\nportents sport",
        "rest quest\n\nRound 2\nportents",
        "rest quest\nMissed - portents poster",
        "rest quest\nP.S. portents poster sport",
        "rest quest\nI missed portents\nI think Mara had poster\nSee you on Tuesday",
        "rest quest\n(should have got portents)",
        "rest, quest (missed portents and probe)",
        "rest, quest. Can't believe I missed portents!",
        "rest quest - a hunt for portents",
        "rest\nportents (too late)\nquest",
        "rest\nquest\nOthers (found too late)\nportents",
        "rest quest\n(these came later)\nportents poster",
        "Boggle portents night\nrest quest",
        "Sam: nearly portents: rest, quest",
        "Sam: rest quest\nNobody: portents",
        "rest quest\n\nThanks,\nRose",
        "rest quest\n\nBest,\nRose Porter",
        "rest quest\n\nOn Tuesday, Mara wrote:\nportents",
        "rest quest\n\n________\nFrom: Mara\nSubject: words\n\nportents",
        "[20:41] Al: rest quest\n[20:42] Al: portents!! nice one",
        "[20:41] Al: rest quest\n[20:42] Al: portents?",
        "[20:41] Al: rest quest\n[20:42] Al: wow portents",
        "[20:41] Al: rest quest\n[20:42] Al: oh portents poster sport nice",
        "[20:41] Al: rest quest\n[20:42] Al: words I missed\n[20:42] Al: portents",
    ],
)
def test_what_is_unlike_the_list_counts_only_if_somebody_says_so(text, is_one_list):
    with refused("ambiguous-list"):
        read(text, False, "Sam", is_one_list)
    lists, asked = answered(text, False, owner="Sam", is_one_list=is_one_list)
    assert lists == {"Sam": "rest quest"} and asked
    lists, _ = answered(text, True, owner="Sam", is_one_list=is_one_list)
    assert {"portents", "rose"} & set(lists["Sam"].split())


@pytest.mark.parametrize(
    ("text", "lists"),
    [
        ("pen\nrest:\nquest", {"all": "pen rest quest"}),
        ("pen:\nrest\nquest", {"all": "pen rest quest"}),
        ("Pen rest: quest", {"all": "pen rest quest"}),
        ("PEN\nREST:\nQUEST:", {"all": "pen rest quest"}),
        ("pen:rest:quest", {"all": "pen rest quest"}),
        ("P: pen top\nR: rest", {"all": "pen top rest"}),
        ("3 letters\npen\n4 letters\nrest\nNot sure:\nquest", {"all": "pen rest quest"}),
        ("rest\nstork:\ntop", {"all": "rest top"}),
        ("Sam:\nrest:\nquest\nMara:\nrest\nsport:", BOTH),
        (
            "Al: top\nHouse pen\nJo: toe\nSprot rest\nTern",
            {"Al": "top house pen", "Jo": "toe sprot rest tern"},
        ),
        ("[20:41] Al: cat dog cow top\n[20:42] Jo: pen", {"Al": "cat dog cow top", "Jo": "pen"}),
        ("[20:41] Al: top\n[20:42] Jo: is top there?", {"Al": "top", "Jo": "is top there"}),
    ],
)
def test_a_doubt_is_refused_until_it_is_answered(text, lists):
    with refused("ambiguous-list"):
        read(text)
    assert answered(text, True)[0] == lists


@pytest.mark.parametrize(
    "text",
    [
        "Last round:\nposter\nThis round:\nrest",
        "Last round: poster\nrest",
        "Yesterday: poster\nrest",
        "Words I missed\nposter\n\nMy words\nrest",
    ],
)
def test_a_heading_over_part_of_a_list_is_no_title(text):
    file = read(text, ask=lambda doubt: doubt.lines[0].text == "rest")
    assert played(file) == {"all": "rest"}


@pytest.mark.parametrize(
    ("text", "named", "remedy", "counted"),
    [
        (
            "## Found\nrest\n\n## Solver says\ntop",
            '"top", under "Solver says",',
            "delete only the heading",
            "## Found\nrest\n\ntop",
        ),
        (
            "rest\ntop (a toy, not a pet)",
            '"top", in "top (a toy, not a pet)",',
            "a line of its own",
            "rest\ntop",
        ),
        ("rest\nalmost top", '"almost top"', "a line of its own", "rest\nalmost\ntop"),
        (
            "Yesterday\ntop\n\nToday\nrest",
            '"top", under "Yesterday",',
            "delete only the heading",
            "top\nrest",
        ),
        ("Last round: top\nThis round: rest", '"top", under "Last round",', "heading", "top\nrest"),
    ],
)
@pytest.mark.parametrize("is_one_list", [False, True])
def test_a_refusal_names_the_line_and_a_form_that_works(text, named, remedy, counted, is_one_list):
    with pytest.raises(BoggleError) as refusal:
        read(text, False, "Sam", is_one_list)
    assert str(refusal.value).startswith(f"{named} may not be") and remedy in str(refusal.value)
    assert {"rest", "top"} <= set(played(read(counted, False, "Sam", is_one_list))["Sam"].split())


@pytest.mark.parametrize(
    "talk", ["Sam: poster wow", "Sam: top games round", "[20:43] Dev: STOP", "Nobody: portents"]
)
def test_talk_after_two_lists_is_asked_about(talk):
    stamp = "[20:41] " * talk.startswith("[")
    lists, asked = answered(f"{stamp}Sam: rest quest\n{stamp}Mara: rest sport\n{talk}", False)
    assert lists == BOTH and asked


def test_a_form_of_two_players_is_not_one_list():
    with refused("ambiguous-list"):
        read("ID,Email,Name,Words\n1,s@a.org,Sam,rest\n2,m@a.org,Mara,top", False, "Sam", True)


def test_a_last_total_is_a_word_only_where_it_could_be():
    assert played(read("rest 1\ntotal 2")) == {"all": "rest"}
    clues = ListClues(board=Board.parse("TOTA/XXLX/XXXX/XXXX"), lexicon=Lexicon.builtin())
    assert played(read_lists("tot 1\ntotal 2", clues)) == {"You": "tot total"}
    assert played(read_lists("tot 1\ntotal 1", clues)) == {"You": "tot"}


def test_one_list_that_may_be_several_gets_a_warning():
    (warning,) = read("rest top pen\nrest top toe").warnings
    assert (warning.code, warning.fields) == ("list-repeats", {"count": 2})


def test_it_says_what_it_understood():
    assert str(read("Sam: rest quest\nMara: top")) == "Sam, 2 words; Mara, 1 word"
    assert str(read("Round 1:\nrest // or nest\nTotal: 1", owner="Sam")) == (
        'Sam, 1 word. Not taken as words: "// or nest", "Total: 1" and "Round 1"'
    )


def test_json_is_not_a_list():
    with refused("not-a-list"):
        read('{"players": [{"name": "Sam"}]}')


PIECES = [
    *("rest", "Quest", "TOP", "stork", "sprot", "Sam", "Mara", "Rose", "Total", "Round", "notes"),
    *("name", "word", "2", "14", "[20:41]", "**", "# ", "~", "- ", ": ", ":\n", ":"),
    *(" ", " ", "  ", ",", ",", "\t", "\n", "\n", "\n\n"),
]


@given(st.lists(st.sampled_from(PIECES), max_size=24), st.booleans(), st.booleans(), st.booleans())
def test_no_word_is_dropped_without_being_accounted_for(pieces, is_csv, is_one_list, answer):
    text = "".join(f" {piece} " if piece.isalnum() else piece for piece in pieces)
    try:
        file = read(text, is_csv, is_one_list=is_one_list, ask=lambda doubt: answer)
    except BoggleError:
        return
    assume(not any(text.endswith(" column") for text in file.skipped))  # which is named as a whole
    lists = [(one.name, *(entry.text for entry in one.entries)) for one in file.lists]
    account = " ".join((*(part for one in lists for part in one), *file.skipped)).lower()
    beside_a_name = {"word", "round"}  # as in "Sam, round 2:"
    assert set(re.findall("[a-z]+", text.lower())) - beside_a_name <= set(
        re.findall("[a-z]+", account)
    )
