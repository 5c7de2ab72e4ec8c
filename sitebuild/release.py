"""Cut the parts into pieces, and list them as `alone/files.js` and the service worker expect."""

import gzip
import hashlib
import json
from pathlib import Path, PurePosixPath

from .packages import Files

PIECE = 1 << 20
_TYPES = {
    ".css": "text/css",
    ".html": "text/html",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".svg": "image/svg+xml",
    ".txt": "text/plain; charset=utf-8",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
}


def site(parts: dict[str, Files]) -> Files:
    """What is not under runtime/ also stands as itself, for use before it is kept.

    Pieces are compressed here, since a host may not do it, and have no suffix for it to act on.
    """
    written, listed = Files(), {}
    for part, files in parts.items():
        for path, data in files.items():
            if not path.startswith("runtime/"):
                written[path] = data
            pieces = []
            for start in range(0, len(data), PIECE):
                piece = data[start : start + PIECE]
                name, packed = _checksum(piece), gzip.compress(piece, 9, mtime=0)
                written[f"pieces/{name}"] = packed
                pieces.append((name, len(packed)))
            media_type = _TYPES.get(PurePosixPath(path).suffix, "application/octet-stream")
            listed[path] = {"part": part, "type": media_type, "pieces": pieces}
    release = {"id": _checksum(json.dumps(listed).encode()), "files": listed}
    return written | {"release.json": json.dumps(release).encode()}


def download_sizes(folder: Path, language: str = "en") -> dict[tuple[str, str], int]:
    """In bytes, by part and path: all that a phone fetches of a built site for one language."""
    files = json.loads((folder / "release.json").read_bytes())["files"]
    return {
        (file["part"], path): sum(size for _, size in file["pieces"])
        for path, file in files.items()
        if file["part"].partition("-")[2] in ("", language)
    }


def _checksum(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:32]
