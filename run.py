"""Sets TableGUI up in `.venv`, with nothing but Python.

python run.py [ARGUMENTS]   install what is needed and open the game
python run.py test          install what is needed and run every check, with no display
"""

import ctypes
import hashlib
import os
import shutil
import subprocess
import sys
import venv
from importlib.util import find_spec
from pathlib import Path

LEAST_PYTHON = (3, 11)
ROOT = Path(__file__).resolve().parent
VENV = ROOT / ".venv"
BIN = VENV / ("Scripts" if os.name == "nt" else "bin")
PYTHON = BIN / ("python.exe" if os.name == "nt" else "python")

# Debian's and Ubuntu's package for each library that Qt loads.
QT_LIBRARIES = {
    "libGL.so.1": "libgl1",
    "libEGL.so.1": "libegl1",
    "libglib-2.0.so.0": "libglib2.0-0",
    "libfontconfig.so.1": "libfontconfig1",
    "libdbus-1.so.3": "libdbus-1-3",
    "libxkbcommon.so.0": "libxkbcommon0",
}
WINDOW_LIBRARIES = {
    "libxcb-cursor.so.0": "libxcb-cursor0",
    "libxcb-icccm.so.4": "libxcb-icccm4",
    "libxcb-keysyms.so.1": "libxcb-keysyms1",
    "libxcb-shape.so.0": "libxcb-shape0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}
SPEECH_LIBRARIES = {"libpulse.so.0": "libpulse0", "libgssapi_krb5.so.2": "libgssapi-krb5-2"}
CHINESE_FONT = "fonts-noto-cjk"
FONT_FOLDERS = ("/usr/share/fonts", "/usr/local/share/fonts", "~/.local/share/fonts", "~/.fonts")

CHECKS = (
    ("ruff", "check"),
    ("ruff", "format", "--check"),
    ("mypy",),
    ("lint-imports",),
    ("pytest", "-n", "2"),
)


def succeeds(*command: object, **environment: str) -> bool:
    words = [str(word) for word in command]
    return subprocess.call(words, cwd=ROOT, env={**os.environ, **environment}) == 0


def missing_libraries(libraries: "dict[str, str]") -> "list[str]":
    missing = []
    for library, package in libraries.items():
        try:
            ctypes.CDLL(library)
        except OSError:
            missing.append(package)
    return missing


def has_chinese_font() -> bool:
    folders = [Path(folder).expanduser() for folder in FONT_FOLDERS]
    return any(any(folder.rglob("NotoSans*CJK*")) for folder in folders)


def missing_venv() -> "list[str]":
    """Debian leaves part of Python's standard library to another package."""
    if PYTHON.exists() or find_spec("ensurepip"):
        return []
    return [f"python{sys.version_info[0]}.{sys.version_info[1]}-venv"]


def install_system_packages() -> None:
    essential = missing_libraries(QT_LIBRARIES) + missing_venv()
    packages = essential + missing_libraries(WINDOW_LIBRARIES | SPEECH_LIBRARIES)
    if not has_chinese_font():
        packages.append(CHINESE_FONT)
    if not packages:
        return
    if not shutil.which("apt-get"):
        print("Install your system's equivalents of these Debian packages:", *packages, flush=True)
    elif os.geteuid() == 0:
        succeeds("apt-get", "update", "-qq")
        install = ("apt-get", "install", "-y", "-qq", "--no-install-recommends")
        if succeeds(*install, *packages, DEBIAN_FRONTEND="noninteractive"):
            return
    else:
        print("TableGUI needs some system packages. Install them with:\n")
        print("    sudo apt-get update && sudo apt-get install", *packages, end="\n\n", flush=True)
    if essential:
        sys.exit("Qt can't run without them. Once they are installed, run this again.")


def install(extra: str = "") -> bool:
    """Does nothing, and needs no network, if these requirements and texts were installed before."""
    sources = [ROOT / "pyproject.toml", *sorted(ROOT.glob("translations/*/*.po"))]
    project = b"".join(path.read_bytes() for path in sources) + os.fsencode(ROOT)
    stamp = VENV / f"installed-{extra or 'game'}"
    fingerprint = hashlib.sha256(project).hexdigest()
    if PYTHON.exists() and stamp.exists() and stamp.read_text() == fingerprint:
        return True
    target = f".[{extra}]" if extra else "."
    print(f"Installing {target} into {VENV}", flush=True)
    if not (PYTHON.exists() and shutil.which("pip", path=str(BIN))):
        venv.create(VENV, with_pip=True, symlinks=os.name != "nt")
    quietly = ("--quiet", "--disable-pip-version-check")
    if not succeeds(PYTHON, "-m", "pip", "install", *quietly, "--editable", target):
        return False
    stamp.write_text(fingerprint)
    return True


def install_game() -> bool:
    if install("speech"):
        return True
    print("Speech couldn't be installed, so calls will only be shown.", flush=True)
    return install()


def run_checks() -> int:
    if not install("peers"):
        print("The peer programs can't be had here, so the tests against them will be skipped.")
    failed = []
    for tool, *arguments in CHECKS:
        name = " ".join([tool, *arguments])
        print(f"== {name}", flush=True)
        if not succeeds(BIN / tool, *arguments, QT_QPA_PLATFORM="offscreen"):
            failed.append(name)
    print("Failed: " + ", ".join(failed) if failed else "Every check passed.")
    return 1 if failed else 0


def main(arguments: "list[str]") -> int:
    if sys.version_info[:2] < LEAST_PYTHON:
        sys.exit("TableGUI needs Python {}.{} or later.".format(*LEAST_PYTHON))
    testing = arguments == ["test"]
    if sys.platform == "linux":
        install_system_packages()
    if not (install("dev") if testing else install_game()):
        sys.exit("The packages could not be installed; pip has said why above.")
    if testing:
        return run_checks()
    return subprocess.call([str(PYTHON), "-m", "tablegui", *arguments])


if __name__ == "__main__":
    try:
        sys.exit(main(sys.argv[1:]))
    except KeyboardInterrupt:
        sys.exit(130)
