"""What the builds for every system share."""

import re
import shutil
import subprocess
import sys
import time
from pathlib import Path

PACKAGING = Path(__file__).resolve().parent
ROOT = PACKAGING.parent
BUILD = ROOT / "build"
DIST = ROOT / "dist"
ICONS = ROOT / "resources" / "icons"
REQUIREMENTS = PACKAGING / "requirements.txt"

NAME = "TableGUI"
# Beside the program, holding everything else. The uninstaller removes it whole.
CONTENTS = "tablegui-files"
LONGEST_STEP_SECONDS = 1800
BETWEEN_ATTEMPTS_SECONDS = 10
PIP_INSTALL = ("-m", "pip", "install", "--quiet", "--no-deps", "--only-binary", ":all:")


def version() -> str:
    source = (ROOT / "tablegui" / "__init__.py").read_text(encoding="utf-8")
    return re.findall(r'^__version__ = "(.+)"', source, re.MULTILINE)[0]


def release_file(ending: str) -> Path:
    """Where a file for players goes, cleared of any earlier build's."""
    DIST.mkdir(exist_ok=True)
    path = DIST / f"{NAME}-{version()}-{ending}"
    path.unlink(missing_ok=True)
    return path


def emptied(folder: Path) -> Path:
    if folder.exists():
        shutil.rmtree(folder)
    folder.mkdir(parents=True)
    return folder


def need(program: str, advice: str) -> str:
    return shutil.which(program) or sys.exit(f"{program} is missing: {advice}")


def run(*command: object, attempts: int = 1) -> None:
    """Ends the build on a failure. Names only the program, since arguments may be secret."""
    words = [str(word) for word in command]
    try:
        status = subprocess.call(words, cwd=ROOT, timeout=LONGEST_STEP_SECONDS)
    except subprocess.TimeoutExpired:
        sys.exit(f"{Path(words[0]).name} took too long")
    if status and attempts > 1:
        time.sleep(BETWEEN_ATTEMPTS_SECONDS)
        run(*command, attempts=attempts - 1)
    elif status:
        sys.exit(f"{Path(words[0]).name} failed with status {status}")


def freezing(system: str) -> tuple[str, ...]:
    """Python's arguments to freeze the app into `build/SYSTEM/frozen`."""
    folders = ("--workpath", f"build/{system}/work", "--distpath", f"build/{system}/frozen")
    return ("-m", "PyInstaller", "--noconfirm", "--log-level", "WARN", *folders, "build.spec")


def frozen(system: str) -> Path:
    return BUILD / system / "frozen" / NAME
