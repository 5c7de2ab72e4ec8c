"""Where training keeps its inputs and puts its products."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
BUILD = ROOT / "build"
DATA = ROOT / "boggle_vision" / "data"
NPM = BUILD / "npm"
WRITING = ROOT.parent / "shared" / "training"  # ZIP files of real words, each with a labels.tsv
