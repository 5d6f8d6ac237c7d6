"""A table on its own, with opponents who answer in the same process."""

from PySide6.QtCore import QTimer

from tablegui.company.seats import usual_seats
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.session.thinker import Ticket
from tablegui.ui.table.scene.piece import PieceItem

AT_ONCE = Preferences(pace="instant")


class Ears:
    def __init__(self):
        self.heard = []

    def play(self, name):
        self.heard.append(name)


class NearThinker:
    def ask(self, function, args, done, fallback, seconds):
        ticket = Ticket(b"", done, fallback, seconds)
        QTimer.singleShot(0, lambda: ticket.cancelled or done(function(*args)))
        return ticket


class Tables:
    """Opens tables, and clears them away after the test."""

    def __init__(self):
        self.pages = []

    def open(self, match, preferences=AT_ONCE, size=(960, 556), frozen=False, fresh=False):
        page = TablePage(preferences, Ears(), NearThinker())
        self.pages.append(page)
        page.frozen = frozen
        page.resize(*size)
        page.show()
        page.activateWindow()
        page.open(Mode(Session(match, usual_seats(("normal",) * match.players))), fresh)
        return page

    def close(self):
        while self.pages:
            page = self.pages.pop()
            page.leave()
            page.close()
            page.deleteLater()


def assert_scene_equals_view(page):
    """Every item in the scene is one spot of the description, at rest where it belongs."""
    page.scene.motion.finish()
    described = sorted(
        (zone.id, position, str(spot.piece))
        for zone in page.interaction.table.zones
        for position, spot in enumerate(zone.spots)
        if spot.piece
    )
    items = [item for item in page.scene.items() if isinstance(item, PieceItem)]
    lying = sorted((item.zone, item.position, str(item.face.piece)) for item in items)
    assert lying == described or page.interaction.veiled
    for item in items:
        assert item.worn == item.face
        assert item.isVisible() != item.buried and item.opacity() == 1
        assert item.carried or (item.pos() == item.home and item.transform().isIdentity())
        assert page.scene.sceneRect().contains(item.rect())
