import os

import pytest

os.environ["SDL_VIDEODRIVER"] = "dummy"
os.environ["SDL_AUDIODRIVER"] = "dummy"


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    """No test reads or writes the player's own files."""
    monkeypatch.setenv("BATTLEBOARD_HOME", str(tmp_path / "home"))
    return tmp_path / "home"
