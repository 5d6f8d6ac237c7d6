"""Gives a document made from Markdown the margins, headings, tables and quotes of the theme."""

import re
from collections.abc import Iterator

from PySide6.QtGui import (
    QColor,
    QFont,
    QTextBlock,
    QTextBlockFormat,
    QTextCharFormat,
    QTextCursor,
    QTextDocument,
    QTextFormat,
    QTextFrameFormat,
    QTextLength,
    QTextTable,
)

from tablegui.ui.style import theme


def typeset(document: QTextDocument) -> None:
    document.setIndentWidth(theme.px(22))
    quotes = []
    for block in _blocks(document):
        cursor, layout = QTextCursor(block), block.blockFormat()
        _centre_pictures(block)
        if cursor.currentTable():
            continue
        layout.setTopMargin(theme.px(16 if layout.headingLevel() else 0))
        layout.setBottomMargin(theme.px(4 if block.textList() else 8))
        if layout.intProperty(QTextFormat.Property.BlockQuoteLevel):
            layout.setLeftMargin(0)
            layout.setRightMargin(0)
            layout.setBottomMargin(0)
            quotes.append(block)
        cursor.setBlockFormat(layout)
        if layout.headingLevel():
            _select(block).setCharFormat(_heading_letters(layout.headingLevel()))
    for frame in document.rootFrame().childFrames():
        if isinstance(frame, QTextTable):
            _dress_table(frame)
    for block in reversed(quotes):
        _select(block).insertFrame(_quote_frame())
    # Qt leaves an empty paragraph on each side of a frame.
    for block in _blocks(document):
        if not block.text() and not QTextCursor(block).currentTable():
            collapsed = QTextBlockFormat()
            collapsed.setLineHeight(0, QTextBlockFormat.LineHeightTypes.FixedHeight.value)
            QTextCursor(block).setBlockFormat(collapsed)


def _blocks(document: QTextDocument) -> Iterator[QTextBlock]:
    block = document.begin()
    while block.isValid():
        yield block
        block = block.next()


def _select(block: QTextBlock) -> QTextCursor:
    cursor = QTextCursor(block)
    cursor.movePosition(QTextCursor.MoveOperation.EndOfBlock, QTextCursor.MoveMode.KeepAnchor)
    return cursor


def _centre_pictures(block: QTextBlock) -> None:
    middle = QTextCharFormat()
    middle.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
    for found in re.finditer("\N{OBJECT REPLACEMENT CHARACTER}", block.text()):
        cursor = QTextCursor(block)
        cursor.setPosition(block.position() + found.start())
        cursor.setPosition(block.position() + found.end(), QTextCursor.MoveMode.KeepAnchor)
        cursor.mergeCharFormat(middle)


def _heading_letters(level: int) -> QTextCharFormat:
    letters = QTextCharFormat()
    letters.setForeground(QColor(theme.colours().gold))
    letters.setFontWeight(QFont.Weight.Bold)
    letters.setProperty(QTextFormat.Property.FontPixelSize, theme.px(18 if level <= 2 else 16))
    return letters


def _dress_table(table: QTextTable) -> None:
    colours, layout = theme.colours(), table.format()
    layout.setWidth(QTextLength(QTextLength.Type.PercentageLength, 100))
    layout.setBorder(0)
    layout.setBorderCollapse(True)
    layout.setCellSpacing(0)
    layout.setCellPadding(theme.px(4))
    layout.setTopMargin(theme.px(8))
    layout.setBottomMargin(theme.px(8))
    table.setFormat(layout)
    for row in range(table.rows()):
        for column in range(table.columns()):
            cell = table.cellAt(row, column)
            look = cell.format().toTableCellFormat()
            look.setVerticalAlignment(QTextCharFormat.VerticalAlignment.AlignMiddle)
            look.setBottomBorder(1)
            look.setBottomBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Solid)
            look.setBottomBorderBrush(QColor(colours.line))
            if row == 0:
                look.setBackground(QColor(colours.raised))
            cell.setFormat(look)


def _quote_frame() -> QTextFrameFormat:
    """Sets apart what is this table's choice rather than tradition."""
    frame = QTextFrameFormat()
    frame.setBackground(QColor(theme.colours().raised))
    frame.setBorder(1)
    frame.setBorderStyle(QTextFrameFormat.BorderStyle.BorderStyle_Dashed)
    frame.setBorderBrush(QColor(theme.colours().gold))
    frame.setPadding(theme.px(9))
    frame.setBottomMargin(theme.px(8))
    return frame
