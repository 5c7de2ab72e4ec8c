"""Write a family's corrected rounds as a folder of labelled photos."""

from collections.abc import Iterator, Sequence
from pathlib import Path

from ..base.errors import BoggleError, about_file
from ..base.files import write_file
from ..records.lists import KEYED, PlayerList
from ..store.source import CurrentDatabase
from .labels import LabelledList, LabelledRound, Labels, save_labels


def export_rounds(source: CurrentDatabase, game_ids: Sequence[str], folder: Path) -> int:
    """The closed rounds with a list that is wholly on paper. Returns how many there are."""
    with about_file(folder, writing=True):
        if folder.exists() and any(folder.iterdir()):
            raise BoggleError("cannot-write", "This folder is not empty.", "Choose a new one.")
    rounds: list[LabelledRound] = []
    for board, pages in (one for game_id in game_ids for one in _on_paper(source, game_id)):
        lists = []
        for place, (name, (one, photos)) in enumerate(pages.items(), 1):
            files = [f"{len(rounds) + 1:02}-{place}-{n}.jpg" for n in range(1, len(photos) + 1)]
            with about_file(folder, writing=True):
                folder.mkdir(parents=True, exist_ok=True)
            for file, jpeg in zip(files, photos, strict=True):
                write_file(folder / file, jpeg)
            lists.append(_labelled(name, one, files))
        rounds.append(LabelledRound(board, lists))
    if not rounds:
        cause = "No closed round has a photo of a list."
        raise BoggleError("no-pages", cause, "Play a round on paper first.")
    save_labels(Labels(rounds), folder)
    return len(rounds)


def _on_paper(
    source: CurrentDatabase, game_id: str
) -> Iterator[tuple[str, dict[str, tuple[PlayerList, list[bytes]]]]]:
    """Each round's board, and by name each list with its photos."""
    whole = source.whole_game(game_id)
    for played in whole.rounds:
        pages = {}
        for seat_id, one in played.lists.items() if played.closed else ():
            photos = [jpeg for photo in one.photos if (jpeg := source.photo(game_id, photo))]
            is_typed = any(word.origin in KEYED for word in one.words)
            is_whole = len(photos) == len(one.photos) and not is_typed
            if photos and is_whole:
                pages[whole.game.seat(seat_id).name] = one, photos
        if pages:
            yield str(played.board), pages


def _labelled(name: str, one: PlayerList, files: list[str]) -> LabelledList:
    """A reading that a person took off the list may have been no word at all, so it is left out."""
    return LabelledList(
        name=name,
        words=[word.text for word in one.words if word.is_played and word.sure],
        struck=[word.text for word in one.words if word.struck and word.change != "struck"],
        unchecked=[word.text for word in one.words if word.is_played and not word.sure],
        file=files,
    )
