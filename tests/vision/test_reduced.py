"""The handwriting models as they are run: cut down, rounded, and shown no more than they need."""

import shutil
import subprocess
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageFont

from boggle_vision.base.files import DATA
from boggle_vision.native import models, onnx, reduced
from boggle_vision.native.graph import Graph
from boggle_vision.native.onnx import OnnxNetwork
from boggle_vision.native.protobuf import parsed, written
from boggle_vision.vision.paper.boxes import Box
from boggle_vision.vision.paper.sheets.flatten import FlatPage
from boggle_vision.vision.paper.words.recognise import HEIGHT, Recogniser, peaks
from boggle_vision.vision.paper.words.see import see_page
from sitebuild.rounded import rounded

from ..support import ROOT, needs

EXPAND = """
import { readFileSync } from "node:fs";
import { expanded } from "./boggle_vision/ui/js/workers/rounded.js";
process.stdout.write(expanded(readFileSync(0)));
"""


def printed(lines, size):
    page = Image.new("RGB", size, "white")
    for row, line in enumerate(lines):
        ImageDraw.Draw(page).text((12, 4 + 90 * row), line, "navy", ImageFont.load_default(40))
    return np.asarray(page)


def test_the_cut_recogniser_reads_as_the_whole_one():
    folder = models.ensure()
    file = (folder / models.RECOGNISER.path).read_bytes()
    whole = Recogniser(OnnxNetwork(file, 1), models.characters(folder))
    cut = onnx.paper_networks(folder).recogniser
    line = printed(["1) Can't, stop-gap:"], (360, 56)), Box(180, 28, 360, 56, 0)
    texts = [
        "".join(symbol for _, symbol in peaks(read(*line))).replace(" ", "")
        for read in (whole.read, cut.read, cut.glance)
    ]
    assert texts == ["0)can't,stop-gap:"] * 3


def test_the_sites_rounded_weights_act_as_the_exact_ones():
    """Even if they are in nodes, as some exporters write them."""
    file = (models.ensure() / models.DETECTOR.path).read_bytes()
    model = parsed(file)
    graph = parsed(model[7][0])
    for tensor in graph.pop(5):
        value = written({1: [b"value"], 5: [tensor], 20: [4]})
        graph[1].insert(0, written({2: parsed(tensor)[8], 4: [b"Constant"], 5: [value]}))
    small = rounded(Graph(written(model | {7: [written(graph)]})))
    needs(shutil.which("node"), "Node.js")
    command = ["node", "--input-type=module", "--eval", EXPAND]
    whole = subprocess.check_output(command, input=small, cwd=ROOT)
    picture = printed(["stone"], (128, 64)).transpose(2, 0, 1)[None] / 64 - 2
    theirs, ours = (OnnxNetwork(one, 1)(picture) for one in (file, whole))
    assert len(small) < len(file) * 0.6 and theirs.max() > 0.9
    assert np.abs(ours - theirs).mean() < 0.002


def test_a_file_that_is_cut_short_is_refused():
    with pytest.raises(ValueError, match="cut short"):
        Graph((DATA / "kinds.onnx").read_bytes()[:-1000])


def test_only_plain_letters_are_read_at_a_glance():
    folder, heights = models.ensure(), []
    graph, characters = reduced.recogniser(folder)
    network = OnnxNetwork(graph.file(), 1)

    def watched(strip):
        heights.append(strip.shape[2])
        return network(strip)

    networks = replace(onnx.paper_networks(folder), recogniser=Recogniser(watched, characters))
    words = ["stone", "can't", "heart", "name:", "storm", "dream", "notes", "shore"]
    ink = see_page(networks, FlatPage(printed(words, (400, 720))))
    assert [word.symbols for word in ink.words] == words
    assert heights.count(HEIGHT) == 2
