"""The picture reader of a computer. Nothing heavy is imported until a picture is given."""

from collections.abc import Callable, Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING

from ..base import limits
from ..base.errors import BoggleError, SetupError, about_file
from ..base.files import FilePath, read_file
from ..base.notices import notice
from ..base.wording import say, unsaid
from ..game.dictionary.language import Code
from ..readings.corners import are_pixels, as_shares
from ..readings.outline import Outline
from ..readings.pictures import KeptPhoto, LearntHand, NoModels, Specimen

if TYPE_CHECKING:
    from ..readings.glimpse import Lookout
    from ..vision.arrays import Pixels
    from ..vision.engine import Engine
    from ..vision.paper.pages import PagePhoto
    from ..vision.paper.words.see import PaperNetworks
    from ..vision.reader import Reader, TablePhoto, TrayPhoto
    from ..vision.tray.stages import StagePictures
    from .models import Progress

_IN_THE_WINDOW = unsaid(
    "The laptop's window with the host's link says why. Typed lists still work."
)


@dataclass(frozen=True, kw_only=True)
class NativeReader:
    tray_size: int | None = None
    tesseract_language: str | None = None
    pixel_limit: int = limits.PHOTO_PIXELS
    download_progress: "Progress | None" = None
    is_for_screens: bool = False  # which must ask for a download, and are told of no command
    small_copies: bool = False  # for a round that is not saved, whose pages are only glanced at
    paper_stages: Path | None = None  # the start of the paths of a picture of each stage

    def read_tray(
        self, data: bytes, language: Code | None = None, corners: Outline | None = None
    ) -> "TrayPhoto":
        return self._reader.read_tray(data, self.tray_size, language, None, _shares(data, corners))

    def read_tray_file(
        self,
        path: FilePath,
        stages_folder: Path | None = None,
        language: Code | None = None,
        corners: Outline | None = None,
    ) -> "TrayPhoto":
        """With `stages_folder`, a picture of each stage is written there."""
        with about_file(path):
            data = read_file(path, limits.PHOTO_BYTES)
            stages = _tray_stages(stages_folder / Path(path).stem) if stages_folder else None
            marked = _shares(data, corners)
            return self._reader.read_tray(data, self.tray_size, language, stages, marked)

    def read_pages(self, data: bytes) -> Iterator["PagePhoto"]:
        return self._reader.read_pages(data)

    def read_table(
        self, data: bytes, language: Code | None = None, corners: Outline | None = None
    ) -> Iterator["TablePhoto"]:
        from .onnx import map_in_threads

        tables = self._reader.read_table(data, self.tray_size, language, _shares(data, corners))
        if self.paper_stages or self.paper_problem():  # stages are numbered, and downloads wait
            return tables
        return map(partial(replace, each=partial(map_in_threads, most=2)), tables)

    def lookout(self, language: Code | None = None) -> "Lookout":
        return self._reader.lookout(self.tray_size, language)

    def kept_copy(self, data: bytes) -> KeptPhoto:
        return self._reader.kept_copy(data)

    def copies_to_read(self, data: bytes) -> list[KeptPhoto]:
        return self._reader.copies_to_read(data)

    def learn_hand(self, specimens: Sequence[Specimen]) -> LearntHand:
        from ..vision.paper.decode.specimens import learn_hand

        return learn_hand(self._paper_networks(), specimens)

    def paper_problem(self) -> NoModels | None:
        from . import models

        if not models.problem():
            return None
        return (
            NoModels(None, say(_IN_THE_WINDOW))
            if models.is_folder_chosen()
            else NoModels(models.MEGABYTES)
        )

    def fetch_models(self) -> None:
        from . import models

        if models.is_folder_chosen():
            raise _no_paper(say(_IN_THE_WINDOW))
        try:
            models.mend_cache()
        except BoggleError as error:
            if error.code == "cannot-write":
                remedy = say("Check that the laptop has room on its disk, and try again.")
            else:
                remedy = say("Check that the laptop is online, and try again.")
            cause = say("Handwriting could not be downloaded.")
            raise SetupError(error.code, cause, remedy) from error

    def warm_up(self) -> None:
        """Load the networks, as far as they are here, before anyone waits for them."""
        from . import models

        with suppress(SetupError):  # whoever sends the first picture is told
            _ = self._reader
            if models.is_ready():
                self._paper_networks()

    @cached_property
    def _reader(self) -> "Reader":
        from ..vision.reader import Reader
        from .onnx import shipped, tray_networks
        from .picture_files import encode, open_pages

        decode = partial(open_pages, pixel_limit=self.pixel_limit)
        surface_finder = partial(shipped, "surface")
        reader = Reader(
            decode, encode, tray_networks(), surface_finder, self._engine(), self.small_copies
        )
        if self.paper_stages is None:
            return reader
        from ..vision.paper.stages import PaperStages

        stages = PaperStages(reader.engine, _stage_writer(self.paper_stages))
        return replace(reader, engine=stages, on_layout=stages.show_layout)

    def _engine(self) -> "Engine":
        if self.tesseract_language:
            from .tesseract_engine import TesseractEngine

            return TesseractEngine(self.tesseract_language)
        from ..vision.engine import NetworkEngine

        return NetworkEngine(self._paper_networks)

    def _paper_networks(self) -> "PaperNetworks":
        from . import models, onnx

        if not self.is_for_screens:
            return onnx.paper_networks(models.ensure(self.download_progress))
        try:
            if models.is_ready():
                return onnx.paper_networks(models.ensure())
        except SetupError:
            if not models.problem():
                raise
        remedy = say(_IN_THE_WINDOW) if models.is_folder_chosen() else str(notice("get-models"))
        raise _no_paper(remedy)


def _no_paper(remedy: str) -> SetupError:
    return SetupError("no-models", str(notice("no-paper")), remedy)


def _shares(data: bytes, corners: Outline | None) -> Outline | None:
    from .picture_files import displayed_size

    if corners and are_pixels(corners):
        return as_shares(corners, *displayed_size(data))
    return corners and as_shares(corners)


def _tray_stages(start: Path) -> "StagePictures":
    from ..vision.tray.stages import StagePictures

    return StagePictures(_stage_writer(start))


def _stage_writer(start: Path) -> Callable[[str, "Pixels"], None]:
    from .picture_files import save

    with about_file(start.parent, writing=True):
        start.parent.mkdir(parents=True, exist_ok=True)
    return lambda stage, picture: save([picture], f"{start}-{stage}.png")
