"""Train the network that finds the centre of every letter of a flat grid."""

from collections import deque
from collections.abc import Iterator

from boggle_vision.vision.arrays import Floats

from . import loop, networks
from .grid_views import locator_example
from .optimisers import muon
from .render.chance import Rng, pick
from .render.grids import FlatGrid, random_grid, random_list
from .render.scene import to_pixels
from .render.tables import draw_table, ornament, scatter_clutter
from .train_locator import BATCH, as_batch, loss
from .views import WINDOW

KEPT, BACKDROPS = 300, 400  # each page is seen in several ways before a new one takes its place


def batches(rng: Rng, held_out: bool) -> Iterator[tuple[Floats, Floats]]:
    tables = [pick(rng, (draw_table, ornament))(rng, WINDOW) for _ in range(BACKDROPS)]
    for table in tables:
        scatter_clutter(rng, table)
    backdrops = [to_pixels(table) for table in tables]
    pages: deque[FlatGrid] = deque(maxlen=KEPT)
    while True:
        pages.append(random_grid(rng, held_out, is_large=rng.random() < 0.08))
        pages.append((random_list if rng.random() < 0.3 else random_grid)(rng, held_out))
        yield as_batch(
            [locator_example(rng, pick(rng, pages), pick(rng, backdrops)) for _ in range(BATCH)]
        )


RECIPE = loop.Recipe("grids", networks.locator, batches, loss, 4_000, True, muon)

if __name__ == "__main__":
    loop.command(RECIPE)()
