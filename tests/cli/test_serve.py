"""What `serve` shows and opens when it starts."""

import os
import re
import subprocess
import sys
import time
from types import SimpleNamespace

import cv2
import httpx
import ifaddr
import numpy as np
import pytest

from boggle_vision.web.network import lan_addresses

from ..support import PROGRAM


def with_adapters(monkeypatch, adapters):
    listed = [
        SimpleNamespace(nice_name=name, ips=[ifaddr.IP(address, 24, name)])
        for name, address in adapters
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: listed)


@pytest.mark.parametrize(
    "wifi", ["Intel(R) Wi-Fi 6 AX201 160MHz", "Realtek RTL8822CE", "en0", "wlo1"]
)
@pytest.mark.parametrize(
    "other",
    [
        "VirtualBox Host-Only Ethernet Adapter",
        "Hyper-V Virtual Ethernet Adapter",
        "Microsoft Wi-Fi Direct Virtual Adapter",
        "VMware Virtual Ethernet Adapter for VMnet8",
        "TAP-Windows Adapter V9",
        *("bridge100", "utun3", "docker0", "virbr0", "vboxnet0"),
    ],
)
def test_the_wifis_address_comes_first(monkeypatch, wifi, other):
    with_adapters(monkeypatch, [(other, "192.168.56.1"), ("lo", "127.0.0.1"), (wifi, "10.0.0.7")])
    assert lan_addresses() == ["10.0.0.7", "192.168.56.1"]


def test_the_code_holds_the_first_link_and_the_others_are_printed(run, monkeypatch):
    with_adapters(monkeypatch, [("eth0", "192.168.0.2"), ("wlan0", "192.168.1.9")])
    monkeypatch.setattr("boggle_vision.web.server.run", lambda *given: given[2].close())
    shown = run("serve", "--lan", "--port", 0).out
    links = re.findall(r"http://\S+", shown)
    assert [link.split("/")[2].split(":")[0] for link in links] == ["192.168.1.9", "192.168.0.2"]

    lines = [line for line in shown.splitlines() if "\u2588" in line]
    halves = ("\u2588\u2580", "\u2588\u2584")
    light = [[mark in half for mark in line] for line in lines for half in halves]
    picture = np.kron(np.pad(light[:-1], 4, constant_values=True), np.full((6, 6), 255, np.uint8))
    assert cv2.QRCodeDetector().detectAndDecode(picture)[0] == links[0]


@pytest.mark.skipif(sys.platform != "linux", reason="it needs a pseudo-terminal and DISPLAY")
@pytest.mark.parametrize(
    ("options", "environment", "is_piped", "opens"),
    [
        ((), {}, False, True),
        (("--no-browser",), {}, False, False),
        ((), {}, True, False),
        ((), {"DISPLAY": ""}, False, False),
        ((), {"SSH_CONNECTION": "far away"}, False, False),
    ],
)
def test_the_hosts_page_opens_for_a_person_at_a_desktop(
    tmp_path, options, environment, is_piped, opens
):
    browser, opened = tmp_path / "browser", tmp_path / "opened"
    browser.write_text(f'#!/bin/sh\necho "$1" > {opened}.part && mv {opened}.part {opened}\n')
    browser.chmod(0o755)
    ours, theirs = os.pipe() if is_piped else os.openpty()
    env = {k: v for k, v in os.environ.items() if k not in ("SSH_CONNECTION", "WAYLAND_DISPLAY")}
    env |= {"BROWSER": str(browser), "DISPLAY": ":99", "NO_COLOR": "1", **environment}
    command = [*PROGRAM, "serve", "--port", "0", *options]
    with subprocess.Popen(command, stdout=theirs, env=env) as server, open(ours) as screen:
        os.close(theirs)
        try:
            link = next(line for line in screen if "#host=" in line).split()[-1]
            httpx.get(link, trust_env=False, timeout=60).raise_for_status()
            for _ in range(600 if opens else 5):
                if opened.exists():
                    break
                time.sleep(0.1)
        finally:
            server.kill()
    assert (opened.read_text().split() if opened.exists() else []) == ([link] if opens else [])
