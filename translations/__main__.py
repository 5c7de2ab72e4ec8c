"""Bring the .po files up to date with the English, compile them, and count what is missing."""

from .catalogues import CODES, TEMPLATES, compiled, merged, po_file
from .templates import run

if __name__ == "__main__":
    for domain, make_template in TEMPLATES.items():
        template = make_template()
        for code in CODES:
            po_file(domain, code).write_bytes(merged(domain, code, template))
            run("msgfmt", "--statistics", "--verbose", "-o", "-", po_file(domain, code))
    for code in CODES:
        for path, data in compiled(code).items():
            path.write_bytes(data)
