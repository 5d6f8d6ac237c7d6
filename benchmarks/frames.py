"""What a frame costs at 1920×1080, painted in software, beside a bare Qt scene in the same run.

    python -m benchmarks.frames

A frame is one step of every motion and the repaint that follows. The bare scene moves the same
pixmaps along the same paths over the same cloth, with nothing else in it and nothing to work out.
"""

import os
import time
from collections.abc import Callable
from random import Random
from statistics import mean, median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QPointF, Qt, QTimer
from PySide6.QtGui import QPixmap
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView

from tablegui.ai.levels import choose_within
from tablegui.core.events import Moved
from tablegui.core.match import Match
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.storage.sitting import Sitting
from tablegui.ui.sound import Sounds
from tablegui.ui.table.driver import pause
from tablegui.ui.table.motion import FRAME_MILLISECONDS
from tablegui.ui.table.page import TablePage
from tablegui.ui.table.piece import PieceItem
from tablegui.ui.table.throwing import throw_in_row, tumble
from tablegui.ui.thinker import Thinker

SIZE = (1920, 1080)
REPEATS = 9
STILL_SECONDS = 5

# Each moving piece's pixmap and top left corner, frame by frame.
Paths = list[dict[PieceItem, tuple[QPixmap, QPointF]]]


def open_table(match: Match, thinker: Thinker) -> TablePage:
    sounds = Sounds(lambda: None)
    sounds.volume = 0
    page = TablePage(Preferences(), sounds, thinker)
    page.frozen = True
    page.resize(*SIZE)
    page.show()
    page.open(Sitting(match, ("hard",) * match.players), fresh=False)
    QApplication.processEvents()
    return page


def timed(frame: Callable[[], object]) -> float:
    started = time.perf_counter()
    frame()
    # The first turn of the loop gathers what changed, and the second paints it.
    QApplication.processEvents()
    QApplication.processEvents()
    return (time.perf_counter() - started) * 1000


def run_motion(page: TablePage, paths: Paths | None = None) -> list[float]:
    """Steps whatever has been set moving, a sixtieth of a second at a time."""
    motion = page.scene.motion
    motion.findChild(QTimer).stop()
    QApplication.processEvents()
    QApplication.processEvents()
    clock, costs = motion.now(), []
    items = list(page.scene.pieces.items.values())
    while motion.moving:
        clock += FRAME_MILLISECONDS
        costs.append(timed(lambda now=clock: motion.advance_to(now)))
        if paths is not None:
            shown = (item for item in items if item.isVisible())
            paths.append({item: (item.pixmap(), item.pos() + item.offset()) for item in shown})
    return costs


def deal(page: TablePage, paths: Paths | None = None) -> list[float]:
    match = page.sitting.match
    match.replay_deal()
    costs = []
    for frame in match.take_frames():
        page.interaction.show(frame.view, frame.events)
        if any(isinstance(event, Moved) for event in frame.events):
            costs += run_motion(page, paths)
        page.scene.motion.finish()
    return costs


def bare(page: TablePage, paths: Paths) -> list[float]:
    scene = QGraphicsScene(0, 0, *SIZE)
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    scene.addPixmap(page.scene.items(Qt.SortOrder.AscendingOrder)[0].pixmap())
    view = QGraphicsView(scene)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.resize(*SIZE)
    view.show()
    twins = {item: scene.addPixmap(pixmap) for item, (pixmap, _) in paths[-1].items()}
    QApplication.processEvents()
    costs = []
    for before, places in zip([{}, *paths], paths, strict=False):
        moves = [
            (twins[item], place)
            for item, (_, place) in places.items()
            if item in twins and (item not in before or before[item][1] != place)
        ]
        costs.append(timed(lambda moves=moves: [twin.setPos(place) for twin, place in moves]))
    view.close()
    return costs


def forty_dice(page: TablePage) -> list[float]:
    """Eight rows of five, all tumbling at once, which is more than any game shows."""
    scene = page.scene
    for zone in scene.shot.table.zones:
        dice = [item for item in scene.pieces.items.values() if item.zone == zone.id]
        if len(dice) == 5:
            rect = scene.look.pixels(scene.shot.layout.slots[zone.id].rect)
            tumble(scene.motion, scene.look, dice, throw_in_row(dice, rect, None), rect.center())
    return run_motion(page)


def lifted_cups() -> Match:
    match = new_match("poker-dice", 8, {"rounds": 1}, seed=1)
    rng = Random(1)
    while not match.over:
        match.play(match.to_act[0], rng.choice(match.legal(match.to_act[0])))
    return match


def keep_thinking(thinker: Thinker, view: object, going: list[bool]) -> None:
    if going:
        again = lambda _: keep_thinking(thinker, view, going)  # noqa: E731
        thinker.ask(choose_within, (view, "hard", 1.0), again, lambda: None, seconds=30)


def main() -> None:
    QApplication([])
    thinker = Thinker()
    page = open_table(new_match("hearts", seed=1), thinker)
    deal(page)
    costs: dict[str, list[float]] = {"deal": [], "bare": [], "thinking": [], "dice": []}
    for _ in range(REPEATS):
        paths: Paths = []
        costs["deal"].append(mean(deal(page, paths)))
        costs["bare"].append(mean(bare(page, paths)))
        going = [True]
        keep_thinking(thinker, page.sitting.match.view(1), going)
        pause(400)
        costs["thinking"].append(mean(deal(page)))
        going.clear()
        pause(1100)
    pause(2000)
    started = time.process_time()
    pause(STILL_SECONDS * 1000)
    still = (time.process_time() - started) / STILL_SECONDS
    page.close()
    page = open_table(lifted_cups(), thinker)
    page.result_panel.hide()
    costs["dice"] = [mean(forty_dice(page)) for _ in range(REPEATS)]
    thinker.close()
    ms = {name: median(values) for name, values in costs.items()}
    print("| Measure | Figure | Target |\n|---|---|---|")
    print(f"| A frame of the bare scene | {ms['bare']:.2f} ms | |")
    print(f"| A frame of the deal | {ms['deal']:.2f} ms, {ms['deal'] / ms['bare']:.2f}× | 1.25× |")
    slowdown = ms["thinking"] / ms["deal"]
    print(f"| The same while `hard` thinks | {ms['thinking']:.2f} ms, {slowdown:.2f}× | 1.2× |")
    print(f"| A frame of 40 tumbling dice | {ms['dice']:.2f} ms | that of the deal |")
    print(f"| Processor at a still table | {still:.2%} of a core | none |")


if __name__ == "__main__":
    main()
