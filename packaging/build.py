"""Builds a release into `dist`, from pinned versions, and keeps it only if its selftest passes."""

import argparse
import os
import sys
import venv
from pathlib import Path

import linux
import macos
import windows
import wine
from common import BUILD, PIP_INSTALL, REQUIREMENTS, freezing, frozen, run

SYSTEMS = {"linux": linux, "darwin": macos, "win32": windows}


def build_here() -> list[Path]:
    system = SYSTEMS[sys.platform]
    if system is windows:
        windows.check_python(sys.version_info[:2])
    # By version, since the app is frozen with the Python that made the environment.
    environment = BUILD / system.__name__ / "venv-{}.{}".format(*sys.version_info)
    python = environment / ("Scripts/python.exe" if os.name == "nt" else "bin/python")
    if not python.exists():
        venv.create(environment, with_pip=True, symlinks=os.name != "nt")
    run(python, *PIP_INSTALL, "--requirement", REQUIREMENTS)
    run(python, *freezing(system.__name__))
    folder = frozen(system.__name__)
    run(system.command(folder), "selftest")
    return system.package(folder)


def build_under_wine() -> list[Path]:
    windows.makensis()
    wine.prepare()
    wine.wine(wine.PYTHON, *freezing("windows"))
    folder = frozen("windows")
    wine.wine(windows.command(folder), "selftest")
    return windows.package(folder)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--windows", action="store_true", help="build for Windows, on Linux")
    # Modules that needn't be unpacked load sooner, and the release's own packing does better.
    os.environ["PYINSTALLER_ZLIB_COMPRESSION_LEVEL"] = "0"
    crossing = parser.parse_args().windows and sys.platform != "win32"
    for path in build_under_wine() if crossing else build_here():
        print(f"{path.name}: {path.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
