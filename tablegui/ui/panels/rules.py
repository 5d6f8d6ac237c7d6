"""The rules page of the game in force, with pictures of real pieces, under its house rules."""

from html import escape

from PySide6.QtGui import QResizeEvent, QShowEvent

from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.rulebook import rules_text
from tablegui.storage.house_rules import UNNAMED, HouseRules, InForce
from tablegui.ui.panels.typesetting import Typesetter, style_sheet
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.style import theme
from tablegui.ui.style.rule_words import choice_in_words
from tablegui.ui.style.text import language, translate
from tablegui.ui.widgets.fresh import keep_fresh
from tablegui.ui.widgets.reader import Reader

# The scroll bar, the margins and the frame.
_BESIDE_THE_TEXT = 46
# Dragging the window's edge doesn't repaint the pictures at each pixel.
_WIDTH_STEP = 10


class RulesPage(Reader):
    def __init__(self, sessions: Sessions) -> None:
        super().__init__()
        self._sessions = sessions
        self._shown: InForce | None = None
        self._written: object = None
        sessions.navigator.turned.connect(self._write)
        sessions.navigator.rules_changed.connect(self._write)
        keep_fresh(self, self._write)

    def showEvent(self, event: QShowEvent) -> None:
        super().showEvent(event)
        self._write()

    def resizeEvent(self, event: QResizeEvent) -> None:
        super().resizeEvent(event)
        self._write()

    def _write(self) -> None:
        in_force = self._sessions.in_force() if self.isVisible() else None
        if in_force is None:
            return
        game, players, rules = in_force
        name = HouseRules(self._sessions.settings, game).name_of(players, rules)
        room = (self.width() - _BESIDE_THE_TEXT) // _WIDTH_STEP * _WIDTH_STEP
        ratio, preferences = self.devicePixelRatioF(), theme.preferences()
        wanted = (in_force, name, language(), room, ratio, preferences, theme.px(100))
        if wanted == self._written:
            return
        same_game = self._shown is not None and self._shown.game is game
        place = self.verticalScrollBar().value() if same_game else 0
        self._shown, self._written = in_force, wanted
        typesetter = Typesetter(room, ratio)
        text = rules_text(game, language(), players, rules, preferences.anticlockwise)
        html = (_house_rules(in_force, name) if name else "") + typesetter.html(text)
        self.document().clear()
        self.document().setDefaultStyleSheet(style_sheet())
        self.document().setIndentWidth(typesetter.indent)
        for address, picture in typesetter.pictures.items():
            self.add_picture(address, picture)
        self.setHtml(html)
        # Asking for the size lays out the whole page, without which it can't scroll so far.
        self.document().size()
        self.verticalScrollBar().setValue(place)


def _house_rules(in_force: InForce, name: Message) -> str:
    """Their name, and how they differ from the nearest preset or else from the defaults."""
    game, players, rules = in_force
    nearest = game.nearest_preset(players, rules)
    departures = game.departures(players, rules, nearest.rules if nearest else {})
    differing = [option for option in departures if option.applies(players, rules)]
    title = name if name == UNNAMED else cmsg("rules page", "House rules: {name}", name=name)
    parts = [f'<p class="name">{_plain(title)}</p>']
    if nearest and differing:
        base = msg("As in {preset}, except:", preset=nearest.name)
        parts.append(f'<p class="note">{_plain(base)}</p>')
    if differing:
        items = (f"<li>{_plain(choice_in_words(option, rules))}</li>" for option in differing)
        parts.append(f"<ul>{''.join(items)}</ul>")
    return f'<table width="100%"><tr><td class="house">{"".join(parts)}</td></tr></table>'


def _plain(message: Message) -> str:
    return escape(translate(message))
