"""Read a tray from its photo."""

from dataclasses import dataclass
from pathlib import Path

from .. import limits
from ..errors import about_file
from ..files import FilePath, read_file
from ..vision.photo import Photo, open_photo
from ..vision.results import Scan
from ..vision.scan import scan_tray, sight_tray
from ..vision.stages import StageWriter


@dataclass(frozen=True, kw_only=True)
class TrayOptions:
    size: int | None = None
    tesseract_language: str | None = None
    debug_folder: Path | None = None


def read_tray_file(path: FilePath, options: TrayOptions) -> tuple[Photo, Scan]:
    with about_file(path):
        photo = open_photo(read_file(path, limits.PHOTO_BYTES))
        return photo, read_tray(photo, options, Path(path).stem)


def read_tray(photo: Photo, options: TrayOptions, name: str = "photo") -> Scan:
    if options.debug_folder is None:
        return scan_tray(sight_tray(photo, options.size), options.tesseract_language)
    stages = StageWriter(options.debug_folder, name)
    sighting = sight_tray(photo, options.size, stages.centres)
    stages.sighting(sighting)
    scan = scan_tray(sighting, options.tesseract_language)
    stages.scan(sighting, scan)
    return scan
