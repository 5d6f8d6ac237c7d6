"""Writes the application's icon as PNG, ICO and ICNS: python scripts/make_icons.py [FOLDER]"""

import struct
import sys
from pathlib import Path

from PySide6.QtCore import QBuffer, QIODevice, QRectF, Qt
from PySide6.QtGui import QImage, QImageWriter, QPainter

from tablegui.core.files import bundled
from tablegui.ui.art.icon import paint_icon

WINDOWS_SIZES = (16, 24, 32, 48, 64, 256)
MAC_SIZES = {b"ic11": 32, b"ic12": 64, b"ic07": 128, b"ic08": 256, b"ic09": 512}
MAC_MARGIN = 0.07  # Icons in the Dock leave more room around them.


def png(size: int, margin: float = 0) -> bytes:
    image = QImage(size, size, QImage.Format.Format_ARGB32_Premultiplied)
    image.fill(Qt.GlobalColor.transparent)
    inset = size * margin
    with QPainter(image) as painter:
        paint_icon(painter, QRectF(image.rect()).adjusted(inset, inset, -inset, -inset))
    buffer = QBuffer()
    buffer.open(QIODevice.OpenModeFlag.WriteOnly)
    QImageWriter(buffer, b"png").write(image)
    return bytes(buffer.data().data())


def ico() -> bytes:
    header = struct.pack("<3H", 0, 1, len(WINDOWS_SIZES))
    entry = struct.Struct("<4B2H2I")
    first_offset = len(header) + entry.size * len(WINDOWS_SIZES)
    pictures = b""
    for size in WINDOWS_SIZES:
        picture = png(size)
        side = size % 256  # One byte, in which 0 means 256.
        header += entry.pack(side, side, 0, 0, 1, 32, len(picture), first_offset + len(pictures))
        pictures += picture
    return header + pictures


def icns() -> bytes:
    def chunk(kind: bytes, body: bytes) -> bytes:
        return struct.pack(">4sI", kind, len(body) + 8) + body

    pictures = [chunk(kind, png(size, MAC_MARGIN)) for kind, size in MAC_SIZES.items()]
    return chunk(b"icns", b"".join(pictures))


def main() -> None:
    folder = Path(sys.argv[1]) if len(sys.argv) > 1 else bundled("resources", "icons")
    folder.mkdir(parents=True, exist_ok=True)
    (folder / "tablegui.png").write_bytes(png(256))
    (folder / "tablegui.ico").write_bytes(ico())
    (folder / "tablegui.icns").write_bytes(icns())


if __name__ == "__main__":
    main()
