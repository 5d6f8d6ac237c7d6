"""How the table's buttons and panels are dressed."""

from tablegui.ui.art.palette import GOLD, INK, IVORY, MUTED


def style_sheet(scale: float, high_contrast: bool) -> str:
    """`scale` is window pixels to a unit of text."""

    def px(units: float) -> str:
        return f"{max(1, round(units * scale))}px"

    gold, ink, ivory = GOLD.name(), INK.name(), IVORY.name()
    muted = ivory if high_contrast else MUTED.name()
    dark = "#000" if high_contrast else "rgba(12, 22, 20, 215)"
    shade = "#000" if high_contrast else "rgba(8, 16, 14, 120)"
    panel = "#000" if high_contrast else "#14211d"
    return f"""
        QWidget {{ background: transparent; color: {ivory}; font-size: {px(14)}; }}
        QPushButton {{
            background: {dark}; border: {px(1.3)} solid {gold}; border-radius: {px(8)};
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
            border: {px(1)} dashed rgba(220, 180, 92, 110);
        }}
        QPushButton:focus {{ border: {px(3)} solid {ivory}; }}
        #prompt {{ background: {shade}; border-radius: {px(9)}; padding: 0 {px(10)}; }}
        #result {{ background: {panel}; border: {px(1.5)} solid {gold}; border-radius: {px(14)}; }}
        #result QPushButton {{ padding: {px(6)} {px(18)}; }}
        #headline {{ color: {gold}; font-size: {px(21)}; font-weight: bold; }}
        #caption {{ color: {muted}; font-size: {px(13)}; }}
        #name {{ font-weight: bold; }}
        #name:focus {{ background: {ivory}; color: {ink}; border-radius: {px(4)}; }}
        #points {{ color: {gold}; font-size: {px(17)}; font-weight: bold; }}
        #points[luck="bad"] {{ color: #ff9a86; }}
        #points[luck="none"] {{ color: {muted}; }}
        #shade {{ background: rgba(4, 10, 8, 88); }}
        #rule {{ background: rgba(220, 180, 92, 50); }}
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
