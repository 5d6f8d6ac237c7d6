# -*- mode: python -*-
"""Freezes TableGUI for the running system. `python packaging/build.py` makes a release of it."""

import runpy
import sys
from pathlib import Path

sys.path.insert(0, str(Path(SPECPATH, "packaging")))

import contents
import macos
import windows
from common import CONTENTS, ICONS, NAME, PACKAGING, ROOT, version

runpy.run_path(str(ROOT / "scripts" / "compile_translations.py"), run_name="__main__")
shiboken_support = contents.unpack_shiboken_support(Path(workpath))
analysis = Analysis(
    [str(ROOT / "tablegui" / "__main__.py")],
    pathex=[str(ROOT), str(shiboken_support)],
    # The catalogue names the games without importing them.
    hiddenimports=[
        *contents.modules_of(ROOT / "tablegui"),
        *contents.modules_of(shiboken_support / "shibokensupport"),
        *contents.compiled_parts("openskill"),
        "_cffi_backend",
    ],
    datas=[
        (str(ROOT / "resources"), "tablegui/resources"),
        *(
            (str(path), str("tablegui" / path.parent.relative_to(ROOT)))
            for path in ROOT.glob("translations/*/LC_MESSAGES/*.mo")
        ),
        (str(shiboken_support / contents.SHIBOKEN_MARKER), "shiboken6/files.dir"),
    ],
    hookspath=[str(PACKAGING / "hooks")],
    runtime_hooks=[str(PACKAGING / "hooks" / f"{contents.DIVERT_WORKER}.py")],
    excludes=[*contents.UNUSED_MODULES, *contents.unused_qt_modules()],
)
binaries = contents.pruned(analysis.binaries)
files = contents.pruned(analysis.datas) + contents.system_licences(binaries)
scripts = contents.worker_first(analysis.scripts)
modules = PYZ(analysis.pure)


def program(name, **options):
    shared = {"exclude_binaries": True, "contents_directory": CONTENTS, "upx": False}
    return EXE(modules, scripts, name=name, **shared, **options)


if sys.platform == "win32":
    details = {"icon": str(ICONS / "tablegui.ico"), "version": windows.version_resource()}
    programs = [
        program(NAME, console=False, **details),
        program(windows.CONSOLE_PROGRAM, console=True, **details),
    ]
elif sys.platform == "darwin":
    programs = [program(NAME, console=False, **macos.signing())]
    files += macos.localised_names(Path(workpath))
else:
    programs = [program("tablegui")]

folder = COLLECT(*programs, binaries, files, name=NAME, strip=False, upx=False)

if sys.platform == "win32":
    windows.name_console_program(Path(DISTPATH, NAME))
elif sys.platform == "darwin":
    BUNDLE(
        folder,
        name=f"{NAME}.app",
        icon=str(ICONS / "tablegui.icns"),
        bundle_identifier=macos.IDENTIFIER,
        version=version(),
        info_plist=macos.info_plist(),
    )
