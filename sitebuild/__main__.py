import sys
from collections import Counter
from pathlib import Path

from boggle_vision.base.errors import BoggleError, SetupError
from boggle_vision.native import models

from .build import build
from .release import download_sizes


def _models_folder() -> Path | None:
    try:
        return models.ensure()
    except SetupError as error:
        print(f"{error.cause} This site will say that paper cannot be read.", file=sys.stderr)
        return None


def _sizes(folder: Path) -> str:
    sizes: Counter[str] = Counter()
    for (part, _), size in download_sizes(folder).items():
        sizes[part] += size
    return ", ".join(f"{part} {size / 1e6:.1f} MB" for part, size in sizes.items())


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit("Usage: python -m sitebuild FOLDER")
    try:
        build(Path(sys.argv[1]), _models_folder())
    except BoggleError as error:
        sys.exit(str(error))
    print(f"Built {sys.argv[1]}: {_sizes(Path(sys.argv[1]))}.")
