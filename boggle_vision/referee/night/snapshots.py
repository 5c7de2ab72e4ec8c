"""Snapshots of the evening."""

from ... import limits
from ...errors import LimitError
from ...vision.photo import open_photo
from .pictures import KEPT_SIDE, kept_copy
from .table import Table


def add_snapshot(table: Table, game_id: str, data: bytes) -> None:
    photo_id, jpeg = kept_copy(open_photo(data, KEPT_SIDE, limits.UPLOAD_PIXELS))
    with table.editing(game_id) as (game, stored):
        if photo_id not in game.snapshots:
            if len(game.snapshots) >= limits.SNAPSHOTS:
                raise LimitError("The game", f"{limits.SNAPSHOTS} snapshots", "Remove one first.")
            game.snapshots.append(photo_id)
            stored.add_photo(game_id, photo_id, jpeg)


def remove_snapshot(table: Table, game_id: str, photo_id: str) -> None:
    with table.editing(game_id) as (game, _):
        game.snapshots = [one for one in game.snapshots if one != photo_id]
