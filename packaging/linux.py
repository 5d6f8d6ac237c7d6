"""The Linux release: an archive that runs where it is unpacked."""

import platform
import tarfile
from pathlib import Path

from common import NAME, release_file


def command(folder: Path) -> Path:
    return folder / "tablegui"


def package(folder: Path) -> list[Path]:
    path = release_file(f"linux-{platform.machine()}.tar.xz")
    with tarfile.open(path, "w:xz") as archive:
        archive.add(folder, NAME, filter=_without_owner)
    return [path]


def _without_owner(member: tarfile.TarInfo) -> tarfile.TarInfo:
    member.uid = member.gid = 0
    member.uname = member.gname = ""
    return member
