"""The Python files that a phone would never open, and so does not download."""

import re

from boggle_vision.base.errors import SetupError

from .packages import Files

_LIBRARY = (
    "__hello__|__phello__|_markupbase|_pydatetime|_pyio|_pyrepl|antigravity|bdb|cProfile|cmd"
    "|compileall|configparser|doctest|filecmp|fileinput|ftplib|getpass|imaplib|mailbox"
    "|modulefinder|multiprocessing|netrc|optparse|pdb|pickletools|plistlib|poplib|profile|pstats"
    "|pty|py_compile|pyclbr|pydoc|sched|shelve|smtplib|socketserver|symtable|tabnanny|tarfile|this"
    "|timeit|tomllib|trace|tty|unittest|wave|wsgiref|xml|xmlrpc|zipapp"
)
_FILES = re.compile(
    rf"^({_LIBRARY})(/|\.py$)|^http/(cookiejar|cookies|server)\.py|^html/parser\.py"
    r"|^asyncio/(__main__|windows_\w+)\.py|^concurrent/futures/process\.py|^logging/config\.py"
    r"|\.dist-info/|/tests/|\.(pyi|pxd|h|a|ini|pc)$|^pydantic/(v1/|experimental/|mypy\.py)|\.(aff|dic)$"
    r"|^charset_normalizer/.*\.so$"  # it has the same in Python, and our files are small
    r"|^numpy/(f2py|fft|polynomial|random|testing|_pyinstaller)/"
    r"|^numpy/(conftest|ma/testutils)\.py"
)


def without_unused(files: Files) -> Files:
    """Fails if a file that stays needs a part of the standard library that goes."""
    kept = {name: data for name, data in files.items() if not _FILES.search(name)}
    for name, data in kept.items():
        # Others' imports inside functions are for tools that we do not use, such as `help`.
        indent = r" *" if name.startswith("boggle_vision/") else ""
        imports = rf"^{indent}(?:import|from) ({_LIBRARY})\b".encode()
        if name.endswith(".py") and (found := re.search(imports, data, re.M)):
            cause = f"{name} imports {found[1].decode()}, which the site leaves out."
            raise SetupError("build", cause, "Take it off the list in sitebuild/unused.py.")
    return kept
