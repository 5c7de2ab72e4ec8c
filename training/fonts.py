"""The fonts that renders are drawn with. Run as a script, it fetches them with npm."""

import subprocess
from functools import cache
from pathlib import Path

from PIL import ImageFont

from .paths import NPM

DICE_WEIGHTS = (500, 600, 700, 800)


def families(kind: str) -> list[str]:
    lines = Path(__file__).with_name(f"{kind}-fonts.txt").read_text(encoding="utf-8").splitlines()
    return [line for line in lines if line and not line.startswith("#")]


@cache
def font_files(family: str, weights: tuple[int, ...] = (400,)) -> list[Path]:
    """The family's files in the wanted weights, or its regular one where it has none of them."""
    folder = NPM / "node_modules" / "@fontsource" / family / "files"
    if not folder.exists():
        raise SystemExit(f"The font {family} is missing: run `python -m training.fonts` first.")
    wanted = [folder / f"{family}-latin-{weight}-normal.woff" for weight in weights]
    return [file for file in wanted if file.exists()] or [
        folder / f"{family}-latin-400-normal.woff"
    ]


@cache
def load(file: Path, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(file, size)


@cache
def dice_fonts(kind: str = "dice") -> list[list[Path]]:
    return [font_files(family, DICE_WEIGHTS) for family in families(kind)]


@cache
def hand_fonts(kind: str = "hand") -> list[Path]:
    return [font_files(family)[0] for family in families(kind)]


def npm_install(*packages: str) -> None:
    NPM.mkdir(parents=True, exist_ok=True)
    subprocess.run(["npm", "install", "--silent", "--prefix", str(NPM), *packages], check=True)


if __name__ == "__main__":
    kinds = ("dice", "grid", "hand", "print", "script", "trial", "type")
    names = {name for kind in kinds for name in families(kind)}
    npm_install(*(f"@fontsource/{name}@5" for name in names))
