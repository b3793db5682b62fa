import os
import random

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the player's own files."""
    monkeypatch.setenv("BATTLEBOARD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


@pytest.fixture(autouse=True)
def seeds(monkeypatch):
    """A battle that is begun with no seed has the same one in every run."""
    monkeypatch.setattr("secrets.randbelow", random.Random(1).randrange)
