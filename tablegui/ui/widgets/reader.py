"""A panel of text to read."""

from PySide6.QtCore import Qt, QUrl
from PySide6.QtGui import QPixmap, QTextDocument
from PySide6.QtWidgets import QTextBrowser


class Reader(QTextBrowser):
    """The wheel scrolls it, and a click leaves the keyboard with the table."""

    def __init__(self) -> None:
        super().__init__()
        self.setFocusPolicy(Qt.FocusPolicy.TabFocus)
        self.setContextMenuPolicy(Qt.ContextMenuPolicy.NoContextMenu)
        self.setHorizontalScrollBarPolicy(Qt.ScrollBarPolicy.ScrollBarAlwaysOff)
        self.setOpenLinks(False)
        self.setUndoRedoEnabled(False)
        self.document().setDocumentMargin(14)

    def add_picture(self, name: str, picture: QPixmap) -> None:
        self.document().addResource(QTextDocument.ResourceType.ImageResource, QUrl(name), picture)
