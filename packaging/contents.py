"""What goes into the frozen app and what stays out. Sizes are in docs/releases.md."""

import os
import shutil
import subprocess
import sys
from fnmatch import fnmatch
from importlib import metadata
from pathlib import Path, PurePath
from pkgutil import iter_modules

# As PyInstaller lists a file: its place in the app, its source and its kind.
Entry = tuple[str, str, str]

DIVERT_WORKER = "divert_worker"
SHIBOKEN_MARKER = "README.txt"

# Speech links the libraries of Multimedia and Network. Without their bindings or plugins, there
# is no FFmpeg, and nothing in the program can open a connection through them.
_QT_MODULES = ("QtCore", "QtGui", "QtWidgets", "QtTextToSpeech")
UNUSED_MODULES = (
    *("ssl", "_ssl", "_hashlib", "bz2", "_bz2", "lzma", "_lzma", "_uuid", "readline"),
    *("asyncio", "unittest", "doctest", "pdb", "pydoc", "tkinter", "xmlrpc", "xml", "pyexpat"),
    # Imported only on request by cffi, miniaudio and tqdm.
    *("setuptools", "pkg_resources", "distutils", "numpy", "pandas", "matplotlib", "IPython"),
)
_QT_PLUGINS = (
    *("qwindows", "qcocoa", "qxcb", "qoffscreen"),
    *("qwayland", "qwayland-generic", "xdg-shell", "bradient", "qxdgdesktopportal"),
    *("composeplatforminputcontextplugin", "ibusplatforminputcontextplugin"),
    *("qtexttospeech_winrt", "qtexttospeech_sapi", "qtexttospeech_speechdarwin"),
    "qtexttospeech_speechd",
)
_QT_TRANSLATIONS = ("qtbase_zh_TW.qm", "qtbase_zh_CN.qm")
# Qt's software OpenGL, and the C runtime that is part of Windows 10.
_UNUSED_ON_WINDOWS = ("opengl32sw.dll", "d3dcompiler_*.dll", "ucrtbase.dll", "api-ms-win-*.dll")
# What a Linux desktop may lack. It has the rest, and its own copies suit its drivers and fonts.
_CARRIED_ON_LINUX = (
    *("libpython*", "libffi.*", "libmpdec.*", "libxkbcommon*", "libxcb-xkb.*", "libxcb-cursor.*"),
    *("libxcb-icccm.*", "libxcb-image.*", "libxcb-keysyms.*", "libxcb-render-util.*"),
    *("libxcb-shape.*", "libxcb-util.*", "libsqlite3.*"),
)


def modules_of(package: Path) -> list[str]:
    paths = [path.relative_to(package.parent) for path in sorted(package.rglob("*.py"))]
    names = [".".join(path.with_suffix("").parts).removesuffix(".__init__") for path in paths]
    return [name for name in names if not name.endswith("__main__")]


def compiled_parts(distribution: str) -> list[str]:
    """A wheel made by mypyc keeps its code in a module that only its other binaries import."""
    names = (file.name.partition(".")[0] for file in metadata.files(distribution) or ())
    return [name for name in names if name.endswith("__mypyc")]


def unused_qt_modules() -> list[str]:
    """Shiboken's support modules name some, such as QtGraphs, that would bring in most of Qt."""
    import PySide6

    names = [module.name for module in iter_modules(PySide6.__path__)]
    return [f"PySide6.{name}" for name in names if name[:2] == "Qt" and name not in _QT_MODULES]


def is_used_plugin(source: str) -> bool:
    return PurePath(source).stem.removeprefix("lib") in _QT_PLUGINS


def pruned(entries: list[Entry]) -> list[Entry]:
    return [entry for entry in entries if _is_used(entry)]


def worker_first(scripts: list[Entry]) -> list[Entry]:
    """PyInstaller's start-up script for PySide loads Qt, so the worker must turn off before it."""
    first = ("pyi_rth_multiprocessing", DIVERT_WORKER)
    by_name = {entry[0]: entry for entry in scripts}
    return [by_name.pop(name) for name in first] + list(by_name.values())


def unpack_shiboken_support(work: Path) -> Path:
    """PySide compiles these modules from an embedded archive at every launch, unless it finds a
    `shiboken6/files.dir`. Then it imports them like any others, so they can be frozen.
    """
    import shiboken6

    copy = work / "shiboken" / "shiboken6"
    shutil.rmtree(copy, ignore_errors=True)
    # The usual way of copying calls a function that Wine 8 lacks.
    shutil.copytree(Path(shiboken6.__file__).parent, copy, copy_function=shutil.copyfile)
    unpacking = os.environ | {"SBK_EMBED": "0"}
    subprocess.run(
        [sys.executable, "-c", "import shiboken6"], cwd=copy.parent, env=unpacking, check=True
    )
    unpacked = copy / "files.dir"
    note = "This folder tells PySide to import its support modules from the program.\n"
    (unpacked / SHIBOKEN_MARKER).write_text(note, encoding="utf-8")
    return unpacked


def system_licences(binaries: list[Entry]) -> list[Entry]:
    """On Debian and Ubuntu, the notice of each system library that is carried."""
    if not shutil.which("dpkg-query"):
        return []
    patterns = [f"*/{entry[0]}" for entry in binaries if _is_linux_library(entry)]
    owners = subprocess.run(["dpkg-query", "--search", *patterns], capture_output=True, text=True)
    packages = sorted({line.partition(":")[0] for line in owners.stdout.splitlines()})
    notices = {name: Path("/usr/share/doc", name, "copyright") for name in packages}
    return [
        (f"tablegui/resources/licences/{name}.txt", str(notice.resolve()), "DATA")
        for name, notice in notices.items()
        if notice.exists()
    ]


def _is_used(entry: Entry) -> bool:
    name = PurePath(entry[0]).name
    if name.endswith(".qm"):
        return name in _QT_TRANSLATIONS
    if _is_linux_library(entry):
        return any(fnmatch(name, pattern) for pattern in _CARRIED_ON_LINUX)
    return not any(fnmatch(name.lower(), pattern) for pattern in _UNUSED_ON_WINDOWS)


def _is_linux_library(entry: Entry) -> bool:
    """Those of the wheels lie in their packages' folders."""
    place, _, kind = entry
    return sys.platform == "linux" and kind == "BINARY" and "/" not in place
