"""Write the HTTP API's description, from which the screens' types are made."""

import json
import sys
from pathlib import Path

from boggle_vision.web.app import create_app
from boggle_vision.web.network import HostNames

file = Path(sys.argv[1])
file.parent.mkdir(exist_ok=True)
file.write_text(json.dumps(create_app(None, HostNames()).openapi()), encoding="utf-8")
