"""Rectangles that are measured first and placed later, in rows and columns."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from PySide6.QtCore import QPointF, QRectF

_ROUNDING = 0.01


class Block(NamedTuple):
    width: float
    height: float
    place: Callable[[QPointF], None]

    def fits(self, box: QRectF) -> bool:
        return self.width <= box.width() + _ROUNDING and self.height <= box.height() + _ROUNDING

    def centre_in(self, box: QRectF) -> None:
        self.place(box.center() - QPointF(self.width, self.height) * 0.5)


# A block, and the box that it is to lie in the middle of.
Boxed = tuple[Block, QRectF]

NOTHING = Block(0, 0, lambda corner: None)


def on_a_shelf(blocks: Sequence[Block], gap: float) -> Block:
    """Side by side, with their bottoms level."""
    height = max(block.height for block in blocks)

    def lowered(block: Block) -> Block:
        drop = QPointF(0, height - block.height)
        return Block(block.width, height, lambda at: block.place(at + drop))

    return beside(list(map(lowered, blocks)), gap)


def beside(blocks: Sequence[Block], gap: float, top: bool = False) -> Block:
    """With their middles level, or else their `top`s."""
    blocks = [block for block in blocks if block.width]
    width = sum(block.width for block in blocks) + gap * max(0, len(blocks) - 1)
    height = max((block.height for block in blocks), default=0)

    def place(corner: QPointF) -> None:
        x = 0.0
        for block in blocks:
            block.place(corner + QPointF(x, 0 if top else (height - block.height) / 2))
            x += block.width + gap

    return Block(width, height, place)


def around(blocks: Sequence[Block], pivot: int, gap: float, top: bool = False) -> Block:
    """Side by side, with room added at one end so that the block at `pivot` is in the middle."""
    before = sum(block.width + gap for block in blocks[:pivot])
    after = sum(block.width + gap for block in blocks[pivot + 1 :])
    return padded(beside(blocks, gap, top), max(0, after - before), max(0, before - after))


def padded(block: Block, left: float, right: float) -> Block:
    shift = QPointF(left, 0)
    return Block(left + block.width + right, block.height, lambda at: block.place(at + shift))


def stacked(blocks: Sequence[Block], gap: float) -> Block:
    blocks = [block for block in blocks if block.height]
    width = max((block.width for block in blocks), default=0)
    height = sum(block.height for block in blocks) + gap * max(0, len(blocks) - 1)

    def place(corner: QPointF) -> None:
        y = 0.0
        for block in blocks:
            block.place(corner + QPointF((width - block.width) / 2, y))
            y += block.height + gap

    return Block(width, height, place)


def along_edge(blocks: Sequence[Block], least: float, gap: float, right: bool) -> Block:
    """One above another against one edge. Those narrower than `least` are centred within it."""
    width = max(least, *(block.width for block in blocks))

    def filled(block: Block) -> Block:
        outer = max(0, least - block.width) / 2
        inner = width - block.width - outer
        return padded(block, inner, outer) if right else padded(block, outer, inner)

    return stacked(list(map(filled, blocks)), gap)


def flow(blocks: Sequence[Block], width: float, gap: float, mirrored: bool = False) -> Block:
    """Side by side while they fit the width, then on a new line."""
    lines: list[list[Block]] = []
    for block in blocks:
        if lines and beside([*lines[-1], block], gap).width <= width + _ROUNDING:
            lines[-1].append(block)
        else:
            lines.append([block])
    return stacked([beside(line[::-1] if mirrored else line, gap) for line in lines], gap)
