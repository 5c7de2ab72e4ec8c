"""Choose a game's dictionary, change it, and overrule it."""

import io
from dataclasses import asdict
from typing import Any

import click

from ...base import limits
from ...base.errors import about_file
from ...base.files import read_file
from ...base.text import counted, printable
from ...game.dictionary.lexicon import hunspell_pair
from ...records.dictionaries import NO_LANGUAGE
from ...referee.access import HOST
from ...referee.operations import dictionaries, games, rescoring, rounds
from ...referee.referee import Referee
from .. import options
from ..options import FILE, Options
from ..terminal import say_columns, say_json, warn
from .pad import dictionary_name, show_pad
from .stored import common, open_game, open_referee, which_game

choice = options.together(
    options.language,
    click.option(
        "--dictionary",
        type=FILE,
        metavar="FILE",
        help="Keep this word list, and play by it. Or the name or id of one that is kept.",
    ),
)


def chosen_dictionary(referee: Referee, chosen: Options) -> str | None:
    """Its id. A file replaces the family's list of that name."""
    if (path := chosen.dictionary) is None:
        return chosen.language
    own = [one for one in dictionaries.list_dictionaries(referee, HOST).dictionaries if one.name]
    known = next((one.id for one in own[::-1] if path.name in (one.id, one.name)), "")
    with about_file(path):
        if known and not (path.exists() or chosen.language):
            return known
        affixes, stems = hunspell_pair(path) or (b"", read_file(path, limits.DICTIONARY_BYTES))
        data, length = affixes + stems, len(affixes)
        seen = dictionaries.examine_dictionary(referee, HOST, io.BytesIO(data), length, known)
    language = chosen.language or seen.kept
    if language is None:
        chosen.lexicon()  # which refuses a list with accents
    dictionaries.set_dictionary(
        referee,
        HOST,
        io.BytesIO(data),
        length,
        NO_LANGUAGE if language is None or language == "none" else language,
        path.name,
        replaces=known,
        beside=True,
    )
    offered = dictionaries.list_dictionaries(referee, HOST)
    for one in offered.dictionaries:
        for text in one.warnings if language and one.id == offered.chosen else ():
            warn(f"{path}: {text}")
    return offered.chosen


@click.command("dictionaries")
@click.option("--remove", metavar="ID", help="Offer this word list no more. Its games keep it.")
@common
def list_dictionaries(remove: str | None, **shared: Any) -> None:
    """List the languages and the family's word lists, and mark the one for new games.

    \b
    Example:
      boggle-vision game dictionaries
    """
    chosen = Options(**shared)
    referee = open_referee(chosen)
    if remove is not None:
        offered = dictionaries.list_dictionaries(referee, HOST)
        if not any(one.name and one.id == remove for one in offered.dictionaries):
            raise click.UsageError(f"No word list has the id {printable(remove)!r}.")
        dictionaries.remove_dictionary(referee, HOST, remove)
    offered = dictionaries.list_dictionaries(referee, HOST)
    if chosen.as_json:
        say_json(asdict(offered))
        return
    rows = [
        (
            "*" if one.id == (offered.chosen or "en") else "",
            one.id,
            dictionary_name(one),
            counted(one.words, "word") if one.words else "" if one.is_here else "not installed",
        )
        for one in offered.dictionaries
    ]
    say_columns(rows, indent=0)


@click.command()
@click.option(
    "--round",
    "numbers",
    type=click.IntRange(1),
    multiple=True,
    help="Only this round, and those to come.  [default: all]",
)
@options.together(choice, which_game, common)
def rescore(numbers: tuple[int, ...], game_id: str | None, **shared: Any) -> None:
    """Score a game again with another dictionary. Your answers and votes stay.

    \b
    Example:
      boggle-vision game rescore --language fr
    """
    chosen = Options(**shared)
    referee, game_id = open_game(chosen, game_id)
    if (dictionary := chosen_dictionary(referee, chosen)) is None:
        raise click.UsageError("Say which dictionary, with --language or --dictionary.")
    change = rescoring.Rescoring(dictionary=dictionary, rounds=list(numbers) or None)
    rescoring.change_dictionary(referee, HOST, game_id, change)
    last = max(numbers, default=len(games.show_game(referee, HOST, game_id).pad))
    show_pad(referee, game_id, chosen.as_json, last)


@click.command()
@click.argument("words", nargs=-1, required=True)
@click.option("--allow", "way", flag_value="allow", help="They count.  [default]")
@click.option("--deny", "way", flag_value="deny", help="They do not count.")
@click.option("--undo", "way", flag_value="undo", help="Take the vote back, and forget it.")
@click.option("--remember", is_flag=True, help="Also in later games in this language.")
@click.option("--round", "number", type=click.IntRange(1), help="[default: the last scored]")
@options.together(which_game, common)
def vote(
    words: tuple[str, ...],
    way: str | None,
    remember: bool,
    number: int | None,
    game_id: str | None,
    **shared: Any,
) -> None:
    """Overrule the dictionary on WORDS of a scored round, for every list.

    \b
    Example:
      boggle-vision game vote rizz --remember
    """
    chosen = Options(**shared)
    referee, game_id = open_game(chosen, game_id)
    pad = games.show_game(referee, HOST, game_id).pad
    number = number or max((n for n, row in enumerate(pad, 1) if row.closed), default=1)
    allowed = None if way == "undo" else way != "deny"
    for word in words:
        cast = rounds.Vote(word=word, allowed=allowed, remember=remember)
        rounds.vote(referee, HOST, game_id, number, cast)
    show_pad(referee, game_id, chosen.as_json, number)
