"""Play the scripted game with what a browser's Python has: python -m ...play_alone DATA MODELS.

OpenCV stands in for the browser: it decodes the photos and runs the real networks.
"""

import _thread
import json
import sys
import threading
from pathlib import Path

ABSENT = ("fastapi", "starlette", "anyio", "uvicorn", "click", "PIL", "onnxruntime", "concurrent")
sys.modules.update(dict.fromkeys(ABSENT))  # importing any of them now fails


def no_threads(*_):
    raise RuntimeError("can't start new thread")


threading.Thread.start = _thread.start_new_thread = no_threads


def opencv_reader(models_folder):
    import cv2
    import numpy as np

    from boggle_vision.base.files import DATA
    from boggle_vision.native import models
    from boggle_vision.vision.engine import NetworkEngine
    from boggle_vision.vision.networks import TRAY_NETWORKS, TrayNetworks
    from boggle_vision.vision.paper.words.recognise import Recogniser
    from boggle_vision.vision.paper.words.see import PaperNetworks
    from boggle_vision.vision.photo import Photo
    from boggle_vision.vision.reader import Reader

    def network(path):
        loaded = cv2.dnn.readNetFromONNX(str(path))

        def run(batch):
            loaded.setInput(np.ascontiguousarray(batch, np.float32))
            return loaded.forward().copy()

        return run

    def open_pages(data, _side):
        return [lambda: Photo(cv2.imdecode(np.frombuffer(data, np.uint8), cv2.IMREAD_COLOR_RGB))]

    def encode(pixels):
        return cv2.imencode(".jpg", pixels[..., ::-1])[1].tobytes()

    characters = models.characters(models_folder)
    paper = PaperNetworks(
        network(models_folder / models.DETECTOR.path),
        Recogniser(network(models_folder / models.RECOGNISER.path), characters),
        network(DATA / "words.onnx"),
        network(DATA / "kinds.onnx"),
    )
    tray = TrayNetworks(*(network(DATA / f"{name}.onnx") for name in TRAY_NETWORKS))
    surface = network(DATA / "surface.onnx")
    return Reader(open_pages, encode, tray, lambda: surface, NetworkEngine(lambda: paper))


def main(data, models_folder):
    from dataclasses import asdict

    from boggle_vision.referee.routes import ROUTES

    from .night import Night
    from .scripted_game import outcome, play_through_referee

    reader = opencv_reader(models_folder)
    with Night(data / "first", reader) as first, Night(data / "second", reader) as second:
        play_through_referee(first)
        second.restore(first.back_up())
        assert "GET /games/{game_id}" in ROUTES
        print(json.dumps(outcome(asdict(second.view()))))


if __name__ == "__main__":
    main(*map(Path, sys.argv[1:]))
