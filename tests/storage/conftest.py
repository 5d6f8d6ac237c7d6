import pytest

from tablegui.core.language import render
from tablegui.storage.folder import Folder


@pytest.fixture
def told():
    """What the player has been told, in English."""
    return []


@pytest.fixture
def launch(data_folder, told):
    """Opens the data folder as another copy of the program would."""
    folders = []

    def launch():
        for folder in folders:
            folder.flush()
        folders.append(Folder(data_folder, lambda notice: told.append(render(notice))))
        return folders[-1]

    yield launch
    for folder in folders:
        folder.close()
