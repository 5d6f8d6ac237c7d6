"""The Windows release: an installer and a portable zip."""

import os
import shutil
import sys
from pathlib import Path

from common import CONTENTS, ICONS, NAME, PACKAGING, need, release_file, run, version

CONSOLE_PROGRAM = f"{NAME}-console"
# An older one starts the worker with Windows' busy pointer.
PYTHON_VERSION = (3, 13)

_US_ENGLISH, _UNICODE = 0x0409, 1200


def command(folder: Path) -> Path:
    return folder / f"{NAME}.com"


def check_python(version: tuple[int, ...]) -> None:
    if version < PYTHON_VERSION:
        sys.exit("The Windows release needs Python {}.{} or later".format(*PYTHON_VERSION))


def name_console_program(folder: Path) -> None:
    """A Windows program either always has a console or never has. So there are two: a terminal
    prefers `.com` to `.exe` when `tablegui` is typed, and the shortcuts lead to the `.exe`.
    """
    (folder / f"{CONSOLE_PROGRAM}.exe").replace(command(folder))


def version_resource() -> object:
    from PyInstaller.utils.win32 import versioninfo as info

    numbers = (*map(int, version().split(".")), 0)
    details = {
        "FileDescription": f"{NAME} 牌桌",
        "FileVersion": version(),
        "InternalName": NAME,
        "OriginalFilename": f"{NAME}.exe",
        "ProductName": NAME,
        "ProductVersion": version(),
    }
    strings = [info.StringStruct(name, text) for name, text in details.items()]
    return info.VSVersionInfo(
        info.FixedFileInfo(filevers=numbers, prodvers=numbers),
        [
            info.StringFileInfo([info.StringTable(f"{_US_ENGLISH:04X}{_UNICODE:04X}", strings)]),
            info.VarFileInfo([info.VarStruct("Translation", [_US_ENGLISH, _UNICODE])]),
        ],
    )


def makensis() -> str:
    usual = Path(os.environ.get("PROGRAMFILES(X86)", ""), "NSIS", "makensis.exe")
    return str(usual) if usual.exists() else need("makensis", "install NSIS 3")


def package(folder: Path) -> list[Path]:
    installer = release_file("windows-setup.exe")
    values = {
        "VERSION": version(),
        "SOURCE": folder,
        "CONTENTS": CONTENTS,
        "ICON": ICONS / "tablegui.ico",
        "OUTPUT": installer,
    }
    # NSIS for Windows makes only 32-bit installers, and Wine may run only 64-bit ones.
    target = "x86-unicode" if sys.platform == "win32" else "amd64-unicode"
    run(
        *(makensis(), "-V2", "-WX", "-INPUTCHARSET", "UTF8", f"-XTarget {target}"),
        *(f"-D{name}={value}" for name, value in values.items()),
        PACKAGING / "installer.nsi",
    )
    portable = release_file("windows-portable.zip")
    shutil.make_archive(str(portable.with_suffix("")), "zip", folder.parent, folder.name)
    return [installer, portable]
