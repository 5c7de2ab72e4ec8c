"""A blank score sheet that prints on one page."""

from html import escape

from ..base.wording import say, speaking
from ..game.rules import EDITIONS

PLAYERS, ROUNDS = 6, 12
_LENGTHS = range(3, 11)


def sheet_name(code: str) -> str:
    return "score-sheet.html" if code == "en" else f"score-sheet-{code}.html"


def blank_sheet(code: str) -> str:
    with speaking(code):
        words = {
            "title": say("Boggle score sheet"),
            "print": say("Print"),
            "back": say("Back"),
            "fits": say("It fits one A4 or Letter page."),
            "date": say("Date"),
            "goal": say("Playing to"),
            "player": say("Player"),
            "round": say("Round"),
            "points": say("Points"),
            "total": say("Total"),
            "letters": say("Letters"),
            "more": say("Each more"),
            "qu": say("Qu counts as two letters."),
            "shared": say("A word that two players wrote is crossed off both lists."),
        }
    return _page(code).format_map({name: escape(text) for name, text in words.items()})


def _page(code: str) -> str:
    names = "<td colspan=2></td>" * PLAYERS
    halves = "<th>{points}</th><th>{total}</th>" * PLAYERS
    cells = "<td></td><td class=total></td>" * PLAYERS
    rounds = "".join(f"<tr><th>{number}</th>{cells}</tr>" for number in range(1, ROUNDS + 1))
    lengths = "".join(f"<th>{length}</th>" for length in _LENGTHS)
    tables = "".join(
        f"<tr><th>{edition.name}, {size}×{size}</th>"
        + "".join(
            f"<td>{edition.points.points(n) if n >= edition.min_length else ''}</td>"
            for n in _LENGTHS
        )
        + f"<td>+{edition.points.per_extra_letter}</td></tr>"
        for size, edition in EDITIONS.items()
    )
    return f"""<!doctype html>
<html lang={code}><meta charset=utf-8><meta name=viewport content="width=760">
<title>{{title}}</title><link rel=stylesheet href=css/score-sheet.css>
<link rel=icon href=icon.svg>
<script type=module src=js/print.js></script>
<main><p class=screen><button type=button>{{print}}</button> <a href="./">{{back}}</a>
{{fits}}</p>
<header><h1>{{title}}</h1><p>{{date}}</p><p>{{goal}}</p></header>
<table class=rounds><tr><th>{{player}}</th>{names}</tr>
<tr class=small><th>{{round}}</th>{halves}</tr>
{rounds}</table>
<table class=points><tr><th>{{letters}}</th>{lengths}<th>{{more}}</th></tr>{tables}</table>
<p>{{qu}} {{shared}}</p></main>
</html>"""
