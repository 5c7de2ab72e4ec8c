"""What people write as headings, in each language. English ones are known everywhere."""

from collections.abc import Mapping, Sequence
from typing import Literal, NamedTuple, TypeAlias

from .....game.dictionary.language import Code
from .....game.lists import labels

# An `aside` was not played, and nor was a `key` if there is any other list. A `round` may be this
# one, and `own` is. A `title` sorts a list or stands above it, and a `field` or `date` has a value.
Wording: TypeAlias = Literal["aside", "key", "round", "own", "title", "field", "date"]


class Phrases(NamedTuple):
    name_labels: Sequence[str]
    others: Mapping[Wording, Sequence[str]]


_ROUNDS = (*labels.ROUND.split("|"), "set", "board", "grid")
_ONE = ("i", "l")  # a 1 may read as a letter
_COUNTS = ("one", "two", "three", "four", "five", "six", *_ONE)
_MONTHS = "january february march april may june july august september october november december"
_DAYS = "monday tuesday wednesday thursday friday saturday sunday"
ENGLISH = Phrases(
    ("name", "player", "by"),
    {
        "aside": [
            *labels.ASIDES,
            *(f"{which} {a}" for which in ("last", "previous", "old") for a in ("round", "game")),
        ],
        "key": ["answers", "the answers", "answer key", "solution", "solutions"],
        "round": [*_ROUNDS, *(f"{one} {n}" for one in ("round", "game") for n in _COUNTS)],
        "own": ["found", "i found", "words i found", "my words", "my list", "this round"],
        "title": [
            *(*labels.GROUPS, *labels.SIZES, "words", "letter words", "boggle words", "word list"),
            *(f"{size} {what}" for size in labels.SIZES for what in ("letters", "words")),
            *(f"{size} letter words" for size in labels.SIZES[:5]),
        ],
        "field": [*labels.FIELDS, "my score", "total score", "total points", "page"],
        "date": [form for one in f"{_MONTHS} {_DAYS}".split() for form in (one, one[:3])],
    },
)


def _phrases(
    *, names: str, aside: str, key: str, rounds: str, own: str, title: str, field: str, date: str
) -> Phrases:
    """Commas part the phrases, and spaces the months and the days."""
    plain = rounds.split(", ")
    return Phrases(
        names.split(", "),
        {
            "aside": aside.split(", "),
            "key": key.split(", "),
            "round": [*plain, *(f"{one} {n}" for one in plain[:2] for n in _ONE)],
            "own": own.split(", "),
            "title": title.split(", "),
            "field": field.split(", "),
            "date": date.split(),
        },
    )


PHRASES: dict[Code, Phrases] = {
    "fr": _phrases(
        names="nom, prénom, joueur, joueuse",
        aside="manqués, mots manqués, oubliés, mots oubliés, mots ratés, pas trouvés, "
        "non trouvés, manche précédente, partie précédente",
        key="réponses, les réponses, corrigé",
        rounds="manche, partie, tour, grille",
        own="trouvés, mots trouvés, mes mots, ma liste, cette manche",
        title="mots, liste, liste de mots, lettres, mots courts, mots longs",
        field="classe, temps, mon score, score total, résultat",
        date="janvier février mars avril mai juin juillet août septembre octobre novembre décembre "
        "lundi mardi mercredi jeudi vendredi samedi dimanche",
    ),
    "de": _phrases(
        names="vorname, spieler, spielerin",
        aside="verpasst, verpasste wörter, übersehen, nicht gefunden, letzte runde, vorige runde",
        key="lösung, lösungen, antworten",
        rounds="runde, spiel, durchgang",
        own="gefunden, gefundene wörter, meine wörter, meine liste, diese runde",
        title="wörter, liste, wortliste, buchstaben, kurze wörter, lange wörter",
        field="datum, klasse, zeit, punkte, pkt, summe, gesamt, insgesamt, ergebnis, seite",
        date="januar februar märz mai juni juli oktober dezember "
        "montag dienstag mittwoch donnerstag freitag samstag sonntag",
    ),
    "es": _phrases(
        names="nombre, jugador, jugadora",
        aside="no encontradas, me faltaron, faltaron, olvidadas, ronda anterior, partida anterior",
        key="respuestas, solución, soluciones",
        rounds="ronda, partida, juego, tablero",
        own="encontradas, palabras encontradas, mis palabras, mi lista, esta ronda",
        title="palabras, lista, lista de palabras, letras, palabras cortas, palabras largas",
        field="fecha, clase, curso, tiempo, puntos, ptos, puntuación, suma, resultado, página",
        date="enero febrero marzo abril mayo junio julio agosto septiembre octubre noviembre "
        "diciembre lunes martes miércoles jueves viernes sábado domingo",
    ),
    "it": _phrases(
        names="nome, giocatore, giocatrice",
        aside="mancate, parole mancate, non trovate, turno precedente, partita precedente",
        key="risposte, soluzione, soluzioni",
        rounds="turno, partita, giro, griglia",
        own="trovate, parole trovate, le mie parole, la mia lista, questo turno",
        title="parole, lista, elenco, lettere, parole corte, parole lunghe",
        field="data, classe, tempo, punti, punteggio, totale, somma, risultato, pagina",
        date="gennaio febbraio marzo aprile maggio giugno luglio agosto settembre ottobre novembre "
        "dicembre lunedì martedì mercoledì giovedì venerdì sabato domenica",
    ),
    "nl": _phrases(
        names="naam, voornaam, speler",
        aside="gemist, gemiste woorden, niet gevonden, vorige ronde, vorig spel",
        key="antwoorden, oplossing, oplossingen",
        rounds="ronde, spel, potje, bord",
        own="gevonden, gevonden woorden, mijn woorden, mijn lijst, deze ronde",
        title="woorden, lijst, woordenlijst, korte woorden, lange woorden",
        field="datum, klas, groep, tijd, punten, totaal, uitslag, bladzijde",
        date="januari februari maart mei juni juli augustus oktober "
        "maandag dinsdag woensdag donderdag vrijdag zaterdag zondag",
    ),
}
