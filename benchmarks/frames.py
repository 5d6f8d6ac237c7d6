"""What a frame costs at 1920×1080, painted in software, beside a bare Qt scene in the same run.

    python -m benchmarks.frames [--moments]

A frame is one step of every motion and the repaint that follows. The bare scene moves the same
pixmaps along the same paths over the same cloth, with nothing else in it and nothing to work out.
`--moments` measures only the staged moments.
"""

import gc
import os
import sys
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

os.environ.setdefault("QT_QPA_PLATFORM", "offscreen")

from PySide6.QtCore import QEvent, QPointF, QTimer
from PySide6.QtGui import QPixmap, QPixmapCache
from PySide6.QtWidgets import QApplication, QFrame, QGraphicsScene, QGraphicsView, QMainWindow

from tablegui.ai.levels import choose_within
from tablegui.company.seats import usual_seats
from tablegui.core.events import Moment, Moved
from tablegui.core.match import Match
from tablegui.core.messages import verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.table import Style, Target, Zone
from tablegui.games.matches import new_match
from tablegui.storage.preferences import Preferences
from tablegui.storage.session import Session
from tablegui.ui.audio.sounds import Sounds
from tablegui.ui.session.driver import pause
from tablegui.ui.session.mode import Mode
from tablegui.ui.session.table_page import TablePage
from tablegui.ui.session.thinker import Thinker
from tablegui.ui.shell.resizing import Stretcher
from tablegui.ui.table.scene.motion import FRAME_MILLISECONDS
from tablegui.ui.table.scene.piece import PieceItem
from tablegui.ui.table.scene.throwing import SHAKE, roll_out, throw_in_bowl, tumble

SIZE = (1920, 1080)
REPEATS = 31
MOMENT_REPEATS = 3
# The faces stop blinking within so long of the last change.
STILL_SECONDS = 10
# Kept here, or Python would delete them.
WINDOWS: list[QMainWindow] = []

# Each moving piece's pixmap and top left corner, frame by frame.
Paths = list[dict[PieceItem, tuple[QPixmap, QPointF]]]


def open_table(match: Match, thinker: Thinker) -> TablePage:
    sounds = Sounds(lambda: None)
    sounds.volume = 0
    page = TablePage(Preferences(), sounds, thinker)
    page.frozen = True
    # As in the product, requests to paint go to the window around the page, and its one filter.
    window = QMainWindow()
    WINDOWS.append(window)
    window.setCentralWidget(page)
    window.resize(*SIZE)
    window.show()
    Stretcher(window)
    page.open(Mode(Session(match, usual_seats(("hard",) * match.players))), fresh=False)
    page.settle()
    QApplication.processEvents()
    return page


def timed(frame: Callable[[], object], clock: Callable[[], float] = time.perf_counter) -> float:
    started = clock()
    frame()
    # The first turn of the loop gathers what changed, and the second paints it.
    QApplication.processEvents()
    QApplication.processEvents()
    return (clock() - started) * 1000


def run_motion(page: TablePage, paths: Paths | None = None, skipping: float = 0) -> list[float]:
    """Steps whatever has been set moving, a sixtieth of a second at a time."""
    motion = page.scene.motion
    motion.findChild(QTimer).stop()
    QApplication.processEvents()
    QApplication.processEvents()
    clock, costs = motion.now() + skipping, []
    items = list(page.scene.pieces.items.values())
    while motion.moving:
        clock += FRAME_MILLISECONDS
        costs.append(timed(lambda now=clock: motion.advance_to(now)))
        if paths is not None:
            shown = (item for item in items if item.isVisible())
            paths.append({item: (item.pixmap(), item.pos() + item.offset()) for item in shown})
    return costs


def deal(page: TablePage, paths: Paths | None = None) -> list[float]:
    match = page.session.match
    match.replay_deal()
    costs = []
    for frame in match.take_frames():
        page.interaction.show(frame.view, frame.events)
        if any(isinstance(event, Moved) for event in frame.events):
            costs += run_motion(page, paths)
        page.scene.motion.finish()
    # As a running event loop would, or the widgets of earlier deals pile up.
    QApplication.sendPostedEvents(None, QEvent.Type.DeferredDelete)
    return costs


def bare(page: TablePage, paths: Paths) -> list[float]:
    scene = QGraphicsScene(0, 0, *SIZE)
    scene.setItemIndexMethod(QGraphicsScene.ItemIndexMethod.NoIndex)
    cloth = min(page.scene.items(), key=lambda item: item.zValue())
    scene.addPixmap(cloth.pixmap())
    view = QGraphicsView(scene)
    view.setFrameShape(QFrame.Shape.NoFrame)
    view.resize(*SIZE)
    view.show()
    # A long hidden hand doesn't show all its cards once they have landed.
    buried = {item for places in paths for item in places} - set(paths[-1])
    twins = {item: scene.addPixmap(QPixmap()) for item in (*buried, *paths[-1])}
    QApplication.processEvents()
    costs = []
    for before, places in zip([{}, *paths], paths, strict=False):
        moves = [twins[item].hide for item in before if item not in places]
        for item, (pixmap, place) in places.items():
            if item not in before or before[item][0].cacheKey() != pixmap.cacheKey():
                moves.append(partial(twins[item].setPixmap, pixmap))
            if item not in before or before[item][1] != place:
                moves.append(partial(twins[item].setPos, place))
        costs.append(timed(lambda moves=moves: [move() for move in moves]))
    view.close()
    return costs


def forty_dice(page: TablePage) -> list[float]:
    """Five dice roll out of each of eight cups at once, where a game has one cup do so."""
    scene = page.scene
    unit = min(item.face.unit for item in scene.pieces.items.values())
    for item in scene.pieces.items.values():
        item.face = item.face._replace(unit=unit)
    for zone in scene.snapshot.table.zones:
        if zone.style is Style.CUP:
            cup = scene.rect_of(Target(zone.id)).center()
            roll_out(scene.motion, scene.look, dice_in(page, zone), cup)
    return run_motion(page, skipping=SHAKE)


def full_bowl(page: TablePage) -> list[float]:
    scene = page.scene
    bowl = next(zone for zone in scene.snapshot.table.zones if zone.style is Style.BOWL)
    dice, centre = dice_in(page, bowl), scene.rect_of(Target(bowl.id)).center()
    assert len(dice) == 7
    tumble(scene.motion, scene.look, dice, throw_in_bowl(bowl, dice, None), centre)
    return run_motion(page)


def dice_in(page: TablePage, zone: Zone) -> list[PieceItem]:
    return [item for item in page.scene.pieces.items.values() if item.zone == zone.id]


def seven_dice_thrown() -> Match:
    match = new_match("three-fifty", seed=1)
    match.play(match.to_act[0], "throw")
    return match


def lifted_cups(thinker: Thinker) -> TablePage:
    match = new_match("poker-dice", 8, {"rounds": 1}, seed=1)
    rng = Random(1)
    while not match.over:
        match.play(match.to_act[0], rng.choice(match.legal(match.to_act[0])))
    # Opened at its end, the table would be cleared for the ceremony.
    page = open_table(match.branch(0), thinker)
    page.interaction.show(match.view(0))
    page.scene.motion.finish()
    assert len(page.scene.pieces.items) >= 40
    return page


def keep_thinking(thinker: Thinker, view: object, going: list[bool]) -> None:
    if going:
        again = lambda _: keep_thinking(thinker, view, going)  # noqa: E731
        thinker.ask(choose_within, (view, "hard", 1.0), again, lambda: None, seconds=30)


def deal_under_thought(page: TablePage, thinker: Thinker) -> list[float]:
    going = [True]
    keep_thinking(thinker, page.session.match.view(1), going)
    pause(300)
    costs = deal(page)
    going.clear()
    pause(800)
    return costs


def staged(page: TablePage, moment: Moment) -> list[float]:
    """Every frame from the first, with none of its pictures painted, in this thread's own time."""
    scene, motion = page.scene, page.scene.motion
    QPixmapCache.clear()
    clock = motion.now()
    # The show begins a frame after it is called for, so it has to read the same clock.
    motion.now = lambda: clock

    def step() -> None:
        motion.advance_to(clock)
        motion.findChild(QTimer).stop()

    def begin() -> None:
        scene.stagehand.show(scene.snapshot, [moment])
        step()

    costs = [timed(begin, time.thread_time)]
    while motion.moving:
        clock += FRAME_MILLISECONDS
        costs.append(timed(step, time.thread_time))
    del motion.now
    return costs


def print_moments(thinker: Thinker) -> None:
    page = open_table(new_match("big-two", seed=1), thinker)
    # As the product does once it has started.
    gc.freeze()
    print("| Great moment | Median | Slowest | Slowest with an emblem |\n|---|---|---|---|")
    for deed in Deed:
        # The dragon is among the slowest figures to paint.
        emblems = [None] + [Emblem.DRAGON] * MOMENT_REPEATS
        highlights = (Highlight(deed, verbatim("豬羊變色"), Size.GREAT, each) for each in emblems)
        first, *later = (staged(page, Moment(each, 1, (0, 2, 3))) for each in highlights)
        figures = (median(first), max(first), median(map(max, later)))
        print(f"| {deed.value} | " + " | ".join(f"{each:.1f} ms" for each in figures) + " |")


def share_of_a_core() -> float:
    started = time.process_time()
    pause(STILL_SECONDS * 1000)
    return (time.process_time() - started) / STILL_SECONDS


def main() -> None:
    QApplication([])
    thinker = Thinker()
    print_moments(thinker)
    if "--moments" in sys.argv:
        return
    print()
    cards, dice = open_table(new_match("hearts", seed=1), thinker), lifted_cups(thinker)
    bowl = open_table(seven_dice_thrown(), thinker)
    dice.endings.reset()
    first = {"deal": deal(cards), "dice": forty_dice(dice)}
    runs: dict[str, list[list[float]]] = defaultdict(list)
    for _ in range(REPEATS):
        runs["thinking"].append(deal_under_thought(cards, thinker))
        # Noting the paths disturbs the processor's caches, so that run isn't timed.
        paths: Paths = []
        deal(cards, paths)
        runs["deal"].append(deal(cards))
        runs["bare"].append(bare(cards, paths))
        runs["dice"].append(forty_dice(dice))
        runs["bowl"].append(full_bowl(bowl))
    cards.interaction.redraw()
    blinking, still = share_of_a_core(), share_of_a_core()
    thinker.close()

    def row(title: str, name: str, base: str = "") -> None:
        """Each run is compared with its neighbour in time, since a machine's speed drifts."""
        frame, longest = (median(map(of, runs[name])) for of in (median, max))
        pairs = zip(runs[name], runs[base or name], strict=True)
        ratio = median(median(own) / median(other) for own, other in pairs)
        beside = f"{ratio:.2f} × {base}" if base else ""
        print(f"| {title} | {frame:.2f} ms | {beside} | {longest:.0f} ms |")

    print("| Frame of | Median | Ratio | Longest |\n|---|---|---|---|")
    row("The bare scene", "bare")
    row("The deal", "deal", "bare")
    row("The deal while `hard` thinks", "thinking", "deal")
    row("40 dice tumbling out of cups", "dice", "deal")
    row("7 dice in a bowl, the most that a game throws", "bowl", "deal")
    deal_cold, dice_cold = (median(costs) for costs in first.values())
    print(f"\nWith nothing painted yet: the deal {deal_cold:.1f} ms, the dice {dice_cold:.1f} ms.")
    print(f"A table uses {blinking:.2%} of a core while faces blink, and {still:.2%} after.")


if __name__ == "__main__":
    main()
