"""The handwriting models: where they are kept, and how they get there."""

import hashlib
import os
import threading
from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from typing import Any, BinaryIO, TypeAlias

from ..base.errors import SetupError, about_file
from ..base.files import replacing
from .folders import cache_folder

Progress: TypeAlias = Callable[[str, int, int | None], None]  # file, bytes so far, bytes in all

FOLDER_VARIABLE = "BOGGLE_VISION_MODELS"
HUB_VARIABLE = "HF_ENDPOINT"  # the name that Hugging Face's own tools use for a mirror
HUB = "https://huggingface.co"
LARGEST_FILE = 100_000_000
MEGABYTES = 31  # of them all
_GO_ONLINE = "Run `boggle-vision models` when online."
_TRY_LATER = f"The site answered, so try again later, or name a mirror in {HUB_VARIABLE}."
_MEND_TRUST = (
    "This computer does not trust the site's certificate: check its clock, and try a network "
    "with no sign-in page or proxy."
)
_WITHOUT_IT = (
    "Or use `boggle-vision models --from FOLDER` with a copy from another computer, or set "
    f"{FOLDER_VARIABLE} to that folder. Typed lists need no models."
)
_WAYS_OUT = f"{_GO_ONLINE} {_WITHOUT_IT}"


@dataclass(frozen=True)
class ModelFile:
    repository: str
    revision: str
    name: str
    sha256: str

    @property
    def path(self) -> Path:
        return Path(self.repository, self.name)


DETECTOR = ModelFile(
    "PP-OCRv6_small_det_onnx",
    "28fe5895c24fd108c19eb3e8479f4ab385fbfc62",
    "inference.onnx",
    "d73e0058b7a8086bbd57f3d10b8bcd4ff95363f67e06e2762b5e814fe9c9410e",
)
RECOGNISER = ModelFile(
    "PP-OCRv6_small_rec_onnx",
    "b8f84f0b80c529de40b4fbb3544b84fa7233a513",
    "inference.onnx",
    "5435fd747c9e0efe15a96d0b378d5bd157e9492ed8fd80edf08f30d02fa24634",
)
CHARACTERS = ModelFile(
    RECOGNISER.repository,
    RECOGNISER.revision,
    "inference.yml",
    "ab078671bb49f06228eadccd34f1bb501e157f7a047095ffb943ba81512c77d1",
)
FILES = (DETECTOR, RECOGNISER, CHARACTERS)
_failed_to_load: set[tuple[Path, int]] = set()
_mending = threading.Lock()


def is_ready() -> bool:
    """Whether a list can be read without a download."""
    return all((_folder() / file.path).is_file() for file in FILES)


def problem() -> str | None:
    """Why no list can be read as things stand, and the remedy."""
    if not is_ready():
        return f"The handwriting models are not in {_folder()}. {_WAYS_OUT}"
    return str(damaged(_folder())) if _stamp(_folder()) in _failed_to_load else None


def is_folder_chosen() -> bool:
    """Such a folder is used as it is, and nothing is downloaded into it."""
    return bool(os.environ.get(FOLDER_VARIABLE))


def mend_cache(progress: Progress | None = None) -> Path:
    with _mending:  # a second caller then finds nothing left to fetch
        return download(cache_folder(), progress, FILES)


def ensure(progress: Progress | None = None) -> Path:
    """The folder with the models, after downloading them if this is their first use."""
    if not (chosen := os.environ.get(FOLDER_VARIABLE)):
        return cache_folder() if is_ready() else mend_cache(progress)
    for file in FILES:
        if not (chosen / file.path).is_file():
            cause = f"{FOLDER_VARIABLE} names {chosen}, which lacks {file.path.as_posix()}."
            raise SetupError("no-models", cause, "Name the right folder, or unset the variable.")
    return Path(chosen)


def download(
    folder: Path, progress: Progress | None = None, files: tuple[ModelFile, ...] = FILES
) -> Path:
    """Fetch each file that is missing from `folder` or does not match its checksum."""
    for file in files:
        if not _is_intact(folder, file):
            _store(folder, file, _fetch(file, progress))
    return folder


def install(source: Path, folder: Path, files: tuple[ModelFile, ...] = FILES) -> Path:
    """Copy the models from `source`, which is laid out as their makers' repositories are."""
    for file in files:
        if not _is_intact(source, file):
            cause = (
                f"{source / file.path} is missing, or is not the file that its makers published."
            )
            remedy = f"Copy it again, or set {FOLDER_VARIABLE} to use that folder as it is."
            raise SetupError("bad-models", cause, remedy)
    for file in files:
        _store(folder, file, iter([(source / file.path).read_bytes()]))
    return folder


def characters(folder: Path) -> list[str]:
    """The recogniser's classes."""
    import yaml

    loader = getattr(yaml, "CBaseLoader", yaml.BaseLoader)  # the C one is ten times as fast
    node: Any = yaml.compose((folder / CHARACTERS.path).read_bytes(), loader)
    for name in "PostProcess", "character_dict":
        node = {key.value: value for key, value in node.value}[name]
    return [one.value for one in node.value]


def damaged(folder: Path) -> SetupError:
    return SetupError("bad-models", f"The handwriting models in {folder} are damaged.", _WAYS_OUT)


def note_failure_to_load(folder: Path) -> None:
    """It stands until one of the files changes."""
    with suppress(OSError):
        _failed_to_load.add(_stamp(folder))


def _folder() -> Path:
    return Path(os.environ.get(FOLDER_VARIABLE) or cache_folder())


def _stamp(folder: Path) -> tuple[Path, int]:
    return folder, max((folder / file.path).stat().st_mtime_ns for file in FILES)


def _is_intact(folder: Path, file: ModelFile) -> bool:
    try:
        with (folder / file.path).open("rb") as stream:
            return hashlib.file_digest(stream, "sha256").hexdigest() == file.sha256
    except OSError:
        return False


def _store(folder: Path, file: ModelFile, chunks: Iterator[bytes]) -> None:
    with about_file(folder, writing=True):
        (folder / file.repository).mkdir(parents=True, exist_ok=True)
    digest = hashlib.sha256()
    with replacing(folder / file.path) as stream:
        for chunk in chunks:
            digest.update(chunk)
            stream.write(chunk)
        if digest.hexdigest() != file.sha256:
            cause = f"The download of {file.path.as_posix()} is damaged: its checksum is wrong."
            raise SetupError("bad-download", cause, _WAYS_OUT)


def _fetch(file: ModelFile, progress: Progress | None) -> Iterator[bytes]:
    import ssl
    from http.client import HTTPException
    from urllib.error import HTTPError
    from urllib.request import urlopen

    import truststore

    hub = (os.environ.get(HUB_VARIABLE) or HUB).rstrip("/")
    url = f"{hub}/PaddlePaddle/{file.repository}/resolve/{file.revision}/{file.name}"
    # The system's certificates, since python.org's Python for macOS comes with none.
    context = truststore.SSLContext(ssl.PROTOCOL_TLS_CLIENT)
    try:
        with urlopen(url, timeout=30, context=context) as response:
            yield from _chunks(response, response.length, file, progress)
    except (OSError, HTTPException, ValueError) as error:
        cause = f"The handwriting models could not be downloaded from {hub} ({error})."
        is_distrusted = isinstance(getattr(error, "reason", None), ssl.SSLCertVerificationError)
        first_try = _MEND_TRUST if is_distrusted else _GO_ONLINE
        if isinstance(error, HTTPError):
            first_try = _TRY_LATER
        raise SetupError("no-models", cause, f"{first_try} {_WITHOUT_IT}") from error


def _chunks(
    stream: BinaryIO, total: int | None, file: ModelFile, progress: Progress | None
) -> Iterator[bytes]:
    done = 0
    while done <= LARGEST_FILE and (chunk := stream.read(1 << 18)):
        done += len(chunk)
        if progress:
            progress(file.path.as_posix(), done, total)
        yield chunk
