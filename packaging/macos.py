"""The macOS release: an app in a disk image, signed and notarised if credentials are supplied."""

import os
import platform
from pathlib import Path

from common import BUILD, NAME, PACKAGING, emptied, release_file, run, version

# The project has no domain, and nobody can register one under .alt (RFC 9476).
IDENTIFIER = "alt.tablegui.TableGUI"

_NAMES = {"en": NAME, "zh-Hant": "牌桌", "zh-Hans": "牌桌"}
# Each option of notarytool, and the environment variable that supplies it.
_NOTARY = {
    "--apple-id": "MACOS_APPLE_ID",
    "--team-id": "MACOS_TEAM_ID",
    "--password": "MACOS_APP_PASSWORD",
}
# hdiutil often finds its new volume busy, while the system scans it.
_IMAGE_ATTEMPTS = 10


def command(folder: Path) -> Path:
    return folder.with_suffix(".app") / "Contents" / "MacOS" / NAME


def signing() -> dict[str, str]:
    """PyInstaller's options. With none it signs ad hoc, which Apple silicon requires."""
    if identity := os.environ.get("MACOS_SIGNING_IDENTITY"):
        entitlements = PACKAGING / "entitlements.plist"
        return {"codesign_identity": identity, "entitlements_file": str(entitlements)}
    return {}


def info_plist() -> dict[str, object]:
    record = {
        "CFBundleTypeName": f"{NAME} record",
        "CFBundleTypeRole": "Viewer",
        "LSItemContentTypes": ["public.json"],
        # Offered under Open With, without claiming every JSON file.
        "LSHandlerRank": "Alternate",
    }
    return {
        "CFBundleVersion": version(),
        "CFBundleDevelopmentRegion": "en",
        "CFBundleLocalizations": list(_NAMES),
        "CFBundleDocumentTypes": [record],
        "LSApplicationCategoryType": "public.app-category.card-games",
        "LSHasLocalizedDisplayName": True,
        "LSMinimumSystemVersion": "12.0",
        "NSHighResolutionCapable": True,
        "NSPrincipalClass": "NSApplication",
    }


def localised_names(work: Path) -> list[tuple[str, str, str]]:
    """What Finder, the Dock and the menu bar call the app, as files for PyInstaller."""
    entries = []
    for language, name in _NAMES.items():
        strings = work / f"{language}.strings"
        lines = [f'{key} = "{name}";\n' for key in ("CFBundleName", "CFBundleDisplayName")]
        strings.write_text("".join(lines), encoding="utf-16")
        entries.append((f"{language}.lproj/InfoPlist.strings", str(strings), "DATA"))
    return entries


def package(folder: Path) -> list[Path]:
    app = folder.with_suffix(".app")
    # PyInstaller only warns when it fails to sign.
    run("codesign", "--verify", "--deep", "--strict", app)
    shown = emptied(BUILD / "macos" / "image")
    run("ditto", app, shown / app.name)
    (shown / "Applications").symlink_to("/Applications")
    chip = "apple-silicon" if platform.machine() == "arm64" else "intel"
    image = release_file(f"macos-{chip}.dmg")
    make_image(shown, image)
    if identity := signing().get("codesign_identity"):
        run("codesign", "--sign", identity, "--timestamp", image)
        _notarise(image)
    return [image]


def make_image(folder: Path, image: Path) -> None:
    layout = ("-volname", NAME, "-fs", "HFS+", "-format", "ULMO")
    # With -ov it replaces whatever a failed attempt left.
    run("hdiutil", "create", "-ov", *layout, "-srcfolder", folder, image, attempts=_IMAGE_ATTEMPTS)


def _notarise(image: Path) -> None:
    if missing := [name for name in _NOTARY.values() if not os.environ.get(name)]:
        print("Signed but not notarised, for want of", *missing)
        return
    credentials = [word for option, name in _NOTARY.items() for word in (option, os.environ[name])]
    run("xcrun", "notarytool", "submit", image, *credentials, "--wait")
    # Fails if Apple refused the image.
    run("xcrun", "stapler", "staple", image)
