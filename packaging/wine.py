"""Windows' own Python under Wine, with which Linux can build and try the Windows release.

python packaging/wine.py ARGUMENTS   runs that Python, once `build.py --windows` has fetched it
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path

import windows
from common import BUILD, LONGEST_STEP_SECONDS, PIP_INSTALL, REQUIREMENTS, ROOT, need, run

PYTHON_VERSION = "{}.{}".format(*windows.PYTHON_VERSION)
FOLDER = BUILD / "wine"
PYTHON = FOLDER / "python" / "python.exe"


def prepare() -> None:
    """Does nothing if this Python and these requirements were installed before."""
    need("wine", "sudo apt-get install wine wine64 xvfb xauth")
    stamp = FOLDER / "requirements.txt"
    wanted = f"# Python {PYTHON_VERSION}\n" + REQUIREMENTS.read_text(encoding="utf-8")
    if stamp.exists() and stamp.read_text(encoding="utf-8") == wanted:
        return
    shutil.rmtree(FOLDER, ignore_errors=True)
    _fetch_python()
    for_windows = ("--platform", "win_amd64", "--python-version", PYTHON_VERSION, "--no-compile")
    target = ("--upgrade", "--target", PYTHON.parent / "Lib" / "site-packages")
    run(sys.executable, *PIP_INSTALL, *for_windows, *target, "--requirement", REQUIREMENTS)
    wine("winecfg", "-v", "win10")
    stamp.write_text(wanted, encoding="utf-8")


def wine(*command: object) -> None:
    """Runs a Windows program, on a display of its own if there is none."""
    display = [] if os.environ.get("DISPLAY") else ["xvfb-run", "--auto-servernum"]
    limit = ["timeout", str(LONGEST_STEP_SECONDS)]
    libraries = (PYTHON.parent, PYTHON.parent / "Library" / "bin")
    environment = os.environ | {
        "WINEPREFIX": str(FOLDER / "prefix"),
        "WINEARCH": "win64",
        "WINEDEBUG": "-all",
        # Without these, Wine offers downloads, edits the desktop's menus and hangs on a crash.
        "WINEDLLOVERRIDES": "mscoree,mshtml=;winemenubuilder.exe,winedbg.exe=d",
        "WINEPATH": ";".join(map(_windows_path, libraries)),
    }
    # Windows' Python dies as it starts if its output goes straight to a file.
    with subprocess.Popen(
        [*display, *limit, "wine", *map(str, command)],
        cwd=ROOT,
        env=environment,
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
    ) as process:
        for line in process.stdout or ():
            print(line.decode(errors="replace").rstrip(), flush=True)
    if process.returncode:
        sys.exit(f"{Path(str(command[0])).name} failed under Wine with status {process.returncode}")


def _fetch_python() -> None:
    micromamba = need("micromamba", "it fetches Windows' Python; see docs/releases.md")
    source = ("--platform", "win-64", "--override-channels", "--channel", "conda-forge")
    place = ("--yes", "--quiet", "--prefix", PYTHON.parent)
    # The wheels don't fit the free-threaded build, which has the same version.
    run(micromamba, "create", *place, *source, f"python={PYTHON_VERSION}", "python-gil")
    # On Linux micromamba adds a `lib`, which Wine can't tell from `Lib`.
    shutil.rmtree(PYTHON.parent / "lib", ignore_errors=True)
    # It crashes PyInstaller under Wine 8, and Python does without it.
    (PYTHON.parent / "DLLs" / "_wmi.pyd").unlink(missing_ok=True)


def _windows_path(path: Path) -> str:
    return "Z:" + str(path).replace("/", "\\")


if __name__ == "__main__":
    wine(PYTHON, *sys.argv[1:])
