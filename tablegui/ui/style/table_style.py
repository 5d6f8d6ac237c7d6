"""How the table's buttons and panels are dressed."""

from functools import partial

from tablegui.ui.art.palette import GOLD, INK, IVORY


def _pixels(scale: float, units: float) -> str:
    return f"{max(1, round(units * scale))}px"


def _shaded(top: str, bottom: str) -> str:
    return f"qlineargradient(x1: 0, y1: 0, x2: 0, y2: 1, stop: 0 {top}, stop: 1 {bottom})"


def style_sheet(zoom: float, text: float, high_contrast: bool) -> str:
    """Enlarged text leaves a button's edge as it is, and has that room for itself."""
    px, edge = partial(_pixels, zoom * text), partial(_pixels, zoom)
    # Qt leaves a corner square if its radius is over half the height.
    corner = partial(_pixels, zoom * min(text, 1.5))
    gold, ink, ivory = GOLD.name(), INK.name(), IVORY.name()
    dark = "#000" if high_contrast else "rgba(12, 22, 20, 215)"
    shade = "#000" if high_contrast else "rgba(8, 16, 14, 120)"
    return f"""
        QWidget {{ background: transparent; color: {ivory}; font-size: {px(14)}; }}
        QPushButton {{
            background: {dark}; border: {edge(1.3)} solid {gold}; border-radius: {corner(8)};
            padding: 0 {px(5)}; font-size: {px(15)}; font-weight: bold; outline: none;
            min-width: 0; min-height: 0;
        }}
        QPushButton:hover {{ background: #33493f; }}
        QPushButton[look="primary"], QPushButton[look="chosen"] {{
            background: {gold}; color: {ink}; border-color: {ivory};
        }}
        QPushButton[look="primary"]:hover {{ background: #f0cd7c; }}
        QPushButton[look="barred"] {{
            background: rgba(12, 22, 20, 110); color: rgba(248, 241, 223, 120);
            border: {edge(1)} dashed rgba(220, 180, 92, 110);
        }}
        QPushButton:focus {{ border: {edge(3)} solid {ivory}; }}
        #prompt {{ background: {shade}; border-radius: {corner(9)}; }}
        #note {{ background: {ivory}; border: {px(2)} solid {gold}; border-radius: {px(12)}; }}
        #note QLabel {{ color: {ink}; font-size: {px(15)}; }}
        #note #title {{ font-weight: bold; }}
        #note #aside {{ color: #4d4636; font-size: {px(13)}; }}
        #note QPushButton {{ padding: {px(4)} {px(12)}; font-size: {px(14)}; }}
        #note QPushButton:focus {{ border-color: {ink}; }}
        QScrollBar:vertical {{ width: {px(12)}; margin: 0 0 0 {px(6)}; border: none; }}
        QScrollBar::handle:vertical {{ background: {gold}; border-radius: {px(2)}; }}
        QScrollBar::add-line, QScrollBar::sub-line {{ height: 0; }}
        QScrollBar::add-page, QScrollBar::sub-page {{ background: none; }}
        QToolTip {{ background: {ivory}; color: {ink}; border: 1px solid {gold}; }}
    """


def sum_style_sheet(scale: float, high_contrast: bool) -> str:
    """A hand's sum: ink on paper under a red heading, or a sombre one for penalties."""
    px = partial(_pixels, scale)
    gold, ink, ivory = GOLD.name(), INK.name(), IVORY.name()
    paper = "#fff" if high_contrast else "#f7edd5"
    faint = ink if high_contrast else "#6b5d43"
    return f"""
        QWidget {{ color: {ink}; font-size: {px(13.5)}; }}
        #sum {{ background: {paper}; border: {px(1.5)} solid {gold}; border-radius: {px(11)}; }}
        #head {{
            background: {_shaded("#bd2a20", "#911a16")};
            border-top-left-radius: {px(9.5)}; border-top-right-radius: {px(9.5)};
        }}
        #head[penalty="true"] {{ background: {_shaded("#4b3560", "#2f2140")}; }}
        #headline {{ color: #ffe9ad; font-size: {px(17)}; font-weight: bold; }}
        #unit {{ color: {ivory}; font-size: {px(12)}; }}
        #best {{ background: #f7d784; border-radius: {px(7)}; }}
        #stripe {{ background: rgba(120, 84, 30, 20); border-radius: {px(7)}; }}
        #face {{ padding: {px(1)} 0 {px(1)} {px(2)}; }}
        #name {{ font-size: {px(14)}; font-weight: bold; margin-right: {px(4)}; }}
        #name:focus {{ background: {ink}; color: {ivory}; border-radius: {px(4)}; }}
        #points {{
            color: #0f6340; font-size: {px(17)}; font-weight: bold; padding-right: {px(4)};
        }}
        #points[luck="bad"] {{ color: #b01e17; }}
        #points[luck="none"] {{ color: {faint}; }}
        #name[brief="true"] {{ font-size: {px(12)}; margin: 0; }}
        #points[brief="true"] {{ font-size: {px(14)}; padding: 0; }}
        #remark {{ font-size: {px(13.5)}; }}
        QPushButton {{
            background: transparent; color: {ink}; border: {px(1.3)} solid #a98a48;
            border-radius: {px(8)}; padding: {px(4)} {px(11)}; font-size: {px(14)};
        }}
        QPushButton:hover {{ background: #ecdcb2; }}
        QPushButton[look="primary"] {{ background: #b0231c; color: {ivory}; }}
        QPushButton[look="primary"]:hover {{ background: #cb2a21; }}
        QPushButton:focus {{ border: {px(2.5)} solid {ink}; padding: {px(2.8)} {px(9)}; }}
        QToolTip {{ background: {ivory}; color: {ink}; }}
    """


def ceremony_style_sheet(zoom: float, text: float) -> str:
    """Enlarged words take the room that was above and below them."""
    px, edge = partial(_pixels, zoom * text), partial(_pixels, zoom)
    down = edge(6) if text == 1 else "0"
    return f"""
        QPushButton {{ padding: {down} {px(16)}; font-size: {px(15)}; border-radius: {edge(8)}; }}
        QPushButton[look="primary"] {{ padding: {down} {px(28)}; font-size: {px(17)}; }}
        #hint {{ font-size: {px(12)}; }}
        #place:focus {{ border: {px(2.5)} solid {IVORY.name()}; border-radius: {px(8)}; }}
    """
