"""The few labels that are known by their wording. Any other is a name, a title or in doubt."""

import re

WORDS = r"words?|answers?|mots?|wort|wörter|palabras?|parol[ae]|woord(?:en)?"
NAMES = r"(?:sur|user)?names?|players?|pupils?|students?|who|by|nom|joueur|spieler|nombre|nome|naam"
ROUND = r"round|game|runde|manche|ronda|ronde|turno"
# Spelled out, since handwriting is weighed against them too.
ASIDES = (
    *(f"{start}missed" for start in ("", "i ", "we ", "words ", "words i ", "words we ")),
    *("missed words", "ones i missed", "what i missed", "misses"),
    *("not found", "words not found", "didn't find", "did not find", "didn't get"),
)
SIZES = ("three", "four", "five", "six", "seven", "short", "long", "shorter", "longer")
GROUPS = ("boggle", "list", "letter", "letters", "more", "also", "extra", "extras")
FIELDS = ("date", "time", "class", "total", "score", "scores", "point", "points", "pts")
# A group's words are played, an aside's are not, and a field is about the round or a word.
_KINDS = {
    "group": rf"(?:(?:my|your|found|{WORDS}|{'|'.join(GROUPS)}|(?:{'|'.join(SIZES)})(?:e?s)?|"
    rf"(?:{ROUND}) \d+|\d+\+?)(?:[ ,-]+|$)){{1,5}}|(?:mes|meine|mis|le mie|mijn) (?:{WORDS})",
    "aside": rf"(?:{'|'.join(ASIDES)})(?: words)?|(?:best|longest|favou?rite) words?|"
    r"(?:mots )?manqués|nicht gefunden|no encontradas|non trovate|niet gevonden",
    "field": rf"(?:final |total )?(?:{'|'.join(FIELDS)}|timestamp|board|from|to|cc|sent|subject|"
    r"title|results?|winners?|notes?|comments?|remarks?|status|meaning|"
    r"definition|verdict|reason|length|valid\??|"
    r"punkte|puntos|punti|punten|totale|totaal|gesamt|datum|fecha)",
}
_BESIDE_A_NAME = re.compile(
    rf"^(?:[-*\u2022] |\d+[.)] ?|(?:{WORDS}) (?:for|from|by) |from )| to (?:everyone|me)$|"
    rf"(?:'s?)?(?: boggle)? (?:{WORDS}|list)$|"
    rf"[ (-]*\b\d+ ?(?:pts?|points?|punkte|punt(?:os|i|en)|{WORDS})\)?$",
    re.IGNORECASE,
)
_MARKUP = '#*_~: "'


def has_letters(text: str) -> bool:
    return any(map(str.isalpha, text))


def mentions(text: str, wording: str = f"{WORDS}|{ROUND}|boggle|list|missed|shared|both") -> bool:
    """Unless told what, the game itself."""
    return bool(re.search(rf"\b(?:{wording})\b", text[:200].replace("_", " "), re.IGNORECASE))


def kind_of(label: str) -> str | None:
    bare = label[:100].strip(_MARKUP).lower()
    return next((kind for kind, wording in _KINDS.items() if re.fullmatch(wording, bare)), None)


def name_in(label: str) -> str:
    """Sam, from "**Sam's words**" or "1. Sam (14 points)"."""
    bare = label[:200].strip(_MARKUP)
    return _BESIDE_A_NAME.sub("", bare).strip(_MARKUP) or bare


def may_be_a_name(label: str) -> bool:
    """As "dad", "Mary Ann" and "Player 2" may, and "Last round" and "Not sure" may not."""
    name = name_in(label)
    first, _, last = name.rpartition(" ")
    is_known = kind_of(label) or kind_of(name) or mentions(name) or ":" in name
    is_known = is_known or mentions(name, "nobody|neither|today|yesterday")
    return bool(name.strip("-")) and not (is_known or (first and last.islower()))
