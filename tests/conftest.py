import pytest
from hypothesis import settings

from tablegui.cli.display import use_no_display

use_no_display()

settings.register_profile("seeded", derandomize=True, database=None, deadline=None, max_examples=50)
settings.load_profile("seeded")


def pytest_addoption(parser):
    parser.addoption("--positions", type=int, default=60, help="of each game, in tests/hints")


@pytest.fixture(autouse=True)
def data_folder(tmp_path, monkeypatch):
    """No test touches the real data folder."""
    folder = tmp_path / "data"
    monkeypatch.setenv("TABLEGUI_HOME", str(folder))
    return folder
