"""A blank score sheet that prints on one page."""

from ..game.rules import EDITIONS

PLAYERS, ROUNDS = 6, 12
_LENGTHS = range(3, 11)


def blank_sheet() -> str:
    names = "<td colspan=2></td>" * PLAYERS
    halves = "<th>Points</th><th>Total</th>" * PLAYERS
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
<html lang=en><meta charset=utf-8><meta name=viewport content="width=760">
<title>Boggle score sheet</title><link rel=stylesheet href=css/score-sheet.css>
<link rel=icon href=icon.svg>
<script type=module src=js/print.js></script>
<main><p class=screen><button type=button>Print</button> <a href="./">Back</a>
It fits one A4 or Letter page.</p>
<header><h1>Boggle score sheet</h1><p>Date</p><p>Playing to</p></header>
<table class=rounds><tr><th>Player</th>{names}</tr><tr class=small><th>Round</th>{halves}</tr>
{rounds}</table>
<table class=points><tr><th>Letters</th>{lengths}<th>Each more</th></tr>{tables}</table>
<p>Qu counts as two letters. A word that two players wrote is crossed off both lists.</p></main>
</html>"""
