import gc
import importlib
import io
import json
import os
import pkgutil
import sys
from dataclasses import dataclass

import pytest
from hypothesis import HealthCheck, settings

import boggle_vision
from boggle_vision.cli.main import main

from .referee.night import Night
from .support import ROOT

settings.register_profile(
    "seeded",
    derandomize=True,
    deadline=None,
    database=None,
    max_examples=int(os.environ.get("FUZZ_EXAMPLES", 100)),
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")
os.environ.setdefault("BOGGLE_VISION_MODELS", str(ROOT / "build" / "ocr-models"))


def pytest_collection_finish(session):
    """Hypothesis draws on the constants of every module that has been loaded. So a worker loads
    them all, and its examples do not depend on the tests that it happened to be given first.
    """
    if hasattr(session.config, "workerinput"):
        for module in pkgutil.walk_packages(boggle_vision.__path__, "boggle_vision."):
            if not module.name.startswith(("boggle_vision.browser.", "boggle_vision.__main__")):
                importlib.import_module(module.name)
    gc.freeze()  # or each full collection walks all that has been imported


@pytest.fixture(autouse=True)
def private_data(tmp_path, monkeypatch):
    monkeypatch.setenv("BOGGLE_VISION_DATA", str(tmp_path / "data"))


@dataclass
class Outcome:
    status: int
    out: str
    err: str

    @property
    def lines(self):
        return [json.loads(line) for line in self.out.splitlines()]

    @property
    def json(self):
        (only,) = self.lines
        return only

    @property
    def points(self):
        return {player["name"]: player["points"] for player in self.json["players"]}


@pytest.fixture
def run(monkeypatch, capsys, tmp_path):
    """Call the command line from a scratch folder."""
    monkeypatch.setenv("BOGGLE_VISION_MODELS", os.path.abspath(os.environ["BOGGLE_VISION_MODELS"]))
    monkeypatch.chdir(tmp_path)

    def call(*arguments, stdin=b""):
        monkeypatch.setattr(sys, "argv", ["boggle-vision", *map(str, arguments)])
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(stdin)))
        with pytest.raises(SystemExit) as stopped:
            main()
        return Outcome(stopped.value.code, *capsys.readouterr())

    return call


@pytest.fixture
def night(tmp_path):
    """A bare referee, on the folder that `run` uses."""
    with Night(tmp_path / "data") as opened:
        yield opened


@pytest.fixture
def no_packs(monkeypatch):
    """As where only English is installed."""
    from boggle_vision.game.dictionary import pack

    monkeypatch.setattr(pack, "_found", {"en": pack.ENGLISH})
    monkeypatch.setattr(pack, "_package", lambda code: f"absent_pack_{code}")
