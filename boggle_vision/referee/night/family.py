"""What a family keeps between games: its players, its rulings and its own dictionary."""

from ...errors import NotFoundError, NotNowError
from ...game.lexicon import Lexicon
from ...game.text import clean_name, decode, same_name
from ...game.wordlist import list_words
from ...store.database import Transaction
from ...store.records import Family, HouseRules, new_id
from .table import Table


def rename_player(table: Table, old: str, new: str) -> None:
    """Rename them in every game. Where `new` is another player already, the two become one."""
    old, new = clean_name(old), clean_name(new)
    with table.database.writing() as stored:
        family = stored.family()
        theirs = [g for g in stored.summaries() if any(same_name(p.name, old) for p in g.players)]
        if not theirs and not any(
            same_name(p.name, name) for p in family.players for name in (old, new)
        ):
            raise NotFoundError(f"player called {old}", "Check the spelling.")
        for game in (stored.game(summary.id) for summary in theirs):
            if sum(same_name(s.name, old) or same_name(s.name, new) for s in game.seats) > 1:
                cause = f"{old} and {new} played in the same game, so they are two people."
                raise NotNowError("played-together", cause, "Choose another name.")
            next(seat for seat in game.seats if same_name(seat.name, old)).name = new
            table.save(game, stored)
        if not same_name(old, new) and any(same_name(p.name, new) for p in family.players):
            family.players = [p for p in family.players if not same_name(p.name, old)]
        for player in family.players:
            player.name = new if same_name(player.name, old) else player.name
        stored.save_family(family)


def set_rulings(table: Table, text: str, allowed: bool | None) -> None:
    """Always allow or deny these words from now on, or with None forget them."""
    keys = [table.lexicon().key(word) for word in list_words(text)]
    with table.database.writing() as stored:
        family = stored.family()
        for key in keys:
            family.rulings.pop(key, None)
            if allowed is not None:
                family.rulings[key] = allowed
        stored.save_family(family)


def set_dictionary(table: Table, data: bytes | None) -> None:
    """Use this file's words from now on, or with None the built-in ones."""
    words = "" if data is None else "\n".join(Lexicon.parse(decode(data)).words)
    with table.database.writing() as stored:
        _store_dictionary(stored, words)


def merge_family(stored: Transaction, other: Family, dictionary: str) -> None:
    """Take in a backup's settings, wherever the family has none of its own."""
    family = stored.family()
    known = {player.name.casefold() for player in family.players}
    family.players += [player for player in other.players if player.name.casefold() not in known]
    family.rulings = other.rulings | family.rulings
    family.rules = other.rules if family.rules == HouseRules() else family.rules
    stored.save_family(family)
    if dictionary.strip() and not family.dictionary_words:
        _store_dictionary(stored, dictionary)


def _store_dictionary(stored: Transaction, words: str) -> None:
    stored.set_setting("dictionary", words)
    stored.set_setting("dictionary-stamp", new_id() if words else "")
    family = stored.family()
    family.dictionary_words = len(words.split()) or None
    stored.save_family(family)
