import os

import pytest
from hypothesis import settings

os.environ |= {"LANG": "en_GB.UTF-8", "LANGUAGE": "en"}
os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
os.environ.setdefault("SDL_AUDIODRIVER", "dummy")

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def data_folder(tmp_path_factory, monkeypatch):
    """No test touches the saves of whoever runs it."""
    folder = tmp_path_factory.mktemp("data")
    monkeypatch.setenv("FARHELM_DATA", str(folder))
    return folder
