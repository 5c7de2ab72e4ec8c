import pytest

from .. import scripted


@pytest.fixture(autouse=True)
def scripted_photos(monkeypatch):
    scripted.install(monkeypatch)
