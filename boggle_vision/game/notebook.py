"""The pieces of HTML with which results show themselves in a notebook."""

from collections.abc import Iterable, Mapping, Sequence
from html import escape

GOOD, UNSURE, BAD, PLAIN = "#bdf0cf", "#ffe9a8", "#ffc9c9", "#fffdf8"
_DIE = "width:2.4em;height:2.4em;text-align:center;font-weight:bold;border:3px solid #ee7c1b"


def tray(rows: Sequence[Sequence[str]], marks: Mapping[tuple[int, int], tuple[str, str]]) -> str:
    """`marks` give some of the cells a sign and a colour."""

    def die(cell: tuple[int, int], face: str) -> str:
        sign, colour = marks.get(cell, ("", PLAIN))
        style = f"{_DIE};color:#1d2135;background:{colour}"
        return f'<td style="{style}">{escape(face)}<sup>{escape(sign)}</sup></td>'

    lines = ("".join(die((r, c), face) for c, face in enumerate(row)) for r, row in enumerate(rows))
    return f"<table>{''.join(f'<tr>{line}</tr>' for line in lines)}</table>"


def chip(text: str, colour: str) -> str:
    style = f"display:inline-block;margin:2px;padding:2px 6px;color:#1d2135;background:{colour}"
    return f'<span style="{style}">{escape(text)}</span>'


def paragraphs(texts: Iterable[str]) -> str:
    return "".join(f"<p>{escape(text)}</p>" for text in texts)
