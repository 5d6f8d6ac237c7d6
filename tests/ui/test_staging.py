"""The show for a game's moments: whom it points at, how long it takes, and what it leaves."""

from itertools import cycle, product

import pytest
from PySide6.QtCore import QLineF, QRectF, QTimer
from PySide6.QtWidgets import QLabel

from tablegui.core.events import Achieved, Moment, Noted, Said
from tablegui.core.messages import Who, msg, verbatim
from tablegui.core.moments import Deed, Emblem, Highlight, Size
from tablegui.core.results import Feat
from tablegui.core.table import Target
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.storage.preferences import PACES, Preferences
from tablegui.ui.audio.sounds import NAMES
from tablegui.ui.session.guided_hand import GuidedHand
from tablegui.ui.style.text import translate
from tablegui.ui.table.scene.staging.act import FIGURES, ON_THE_CLOTH, TITLES
from tablegui.ui.table.scene.staging.performance import Puppet
from tablegui.ui.table.scene.staging.programme import programme
from tablegui.ui.table.scene.words import line_for, repeats, told
from tests.ui.pupil import screens

NAME = verbatim("Grand slam")
FEAT = Feat("slam", NAME, verbatim("Take every trick"))
FRAMES = 8


def moment(deed=Deed.STRIKE, size=Size.BIG, emblem=None, by=1, to=(3,)):
    return Moment(Highlight(deed, NAME, size, emblem), by, to)


class Theatre:
    """A table whose motion goes on only as the test winds it."""

    def __init__(self, tables, game="big-two", players=4, **preferences):
        match = new_match(game, players, seed=1)
        self.page = tables.open(match, Preferences(**preferences), frozen=True)
        self.page.settle()
        self.scene, self.motion = self.page.scene, self.page.scene.motion
        self.now = 0.0
        self.motion.now = lambda: self.now
        self.heard = []
        self.scene.sounded.connect(self.heard.append)

    def state(self):
        places = {item: (item.pos(), item.transform()) for item in self.scene.items()}
        return places, {timer for timer in self.scene.findChildren(QTimer) if timer.isActive()}

    def wind(self, milliseconds):
        self.now += milliseconds
        self.motion.advance_to(self.now)

    def begin(self, *events):
        self.scene.stagehand.show(self.scene.snapshot, events)
        self.wind(2)
        self.wind(1)

    def frames(self, *events, count=FRAMES):
        """The puppets on the table, at even times through the show."""
        self.begin(*events)
        step = self.motion.remaining() / count
        while self.motion.moving:
            self.wind(step)
            yield [item for item in self.scene.items() if isinstance(item, Puppet)]

    def nearest_seat(self, point):
        seats = self.scene.snapshot.layout.plates
        return min(seats, key=lambda seat: QLineF(self.face(seat).center(), point).length())

    def face(self, seat):
        return self.scene.look.pixels(self.scene.plates.face_rect(self.scene.snapshot, seat))


@pytest.mark.parametrize("pace", [pace for pace in PACES if pace != "instant"])
def test_every_deed_and_size_is_staged_and_leaves_the_table_as_it_was(tables, pace):
    theatre = Theatre(tables, pace=pace)
    before = theatre.state()
    others = cycle([(), (0,), (0, 2, 3), (2,)])
    for deed, size in product(Deed, Size):
        theatre.heard.clear()
        layers = {
            p.zValue() for f in theatre.frames(moment(deed, size, to=next(others))) for p in f
        }
        assert {FIGURES, TITLES} <= layers, (deed, size)
        assert theatre.heard and set(theatre.heard) <= set(NAMES), (deed, size)
        assert theatre.state() == before, (deed, size)


def test_every_emblem_can_stand_for_every_deed(tables):
    theatre = Theatre(tables, "sic-bo")
    before = theatre.state()
    for deed, emblem in product(Deed, Emblem):
        theatre.begin(moment(deed, Size.SMALL, emblem, to=()))
        theatre.wind(theatre.motion.remaining() / 3)
        assert FIGURES in {item.zValue() for item in theatre.scene.items()}, (deed, emblem)
        theatre.wind(theatre.motion.remaining() / 2)
        theatre.motion.finish()
        assert theatre.state() == before, (deed, emblem)


@pytest.mark.parametrize("preferences", [{"pace": "instant"}, {"reduced_motion": True}])
def test_without_motion_a_caption_says_who_did_what_to_whom_and_goes(tables, preferences):
    theatre = Theatre(tables, **preferences)
    before, names = theatre.state(), theatre.page.names
    emblems = cycle([None, *Emblem])
    for deed, size in product(Deed, Size):
        theatre.begin(moment(deed, size, next(emblems)))
        (line,) = theatre.scene.stagehand.captions.lines
        assert all(word in line for word in (names[1], "Grand slam", names[3]))
        assert not theatre.motion.moving
        (timer,) = theatre.state()[1] - before[1]
        timer.timeout.emit()
        assert theatre.state() == before


def test_a_click_clears_the_show_at_any_point_without_a_sound(tables):
    theatre = Theatre(tables)
    before = theatre.state()
    for milliseconds in (0, 200, 400, 600, 1500):
        theatre.begin(moment(Deed.BOMB, Size.GREAT), moment(by=2))
        theatre.wind(milliseconds)
        theatre.heard.clear()
        theatre.page.director.skip()
        assert theatre.state() == before and not theatre.heard


def test_a_bomb_makes_the_pieces_hop_but_for_those_that_opponents_hold(tables):
    theatre = Theatre(tables)
    pieces = theatre.scene.pieces.items.values()
    hopped = {p for _ in theatre.frames(moment(Deed.BOMB)) for p in pieces if p.y() < p.home.y()}
    assert hopped == {piece for piece in pieces if piece.zone == "hand:0"}


@pytest.mark.parametrize(
    ("deed", "first", "last"), [(Deed.STRIKE, 1, 3), (Deed.CATCH, 1, 3), (Deed.STUCK, 3, 1)]
)
def test_the_figure_goes_from_one_face_to_the_other(tables, deed, first, last):
    theatre = Theatre(tables)
    puppets = (puppet for frame in theatre.frames(moment(deed), count=60) for puppet in frame)
    way = [each.sceneBoundingRect().center() for each in puppets if each.zValue() == FIGURES]
    assert (theatre.nearest_seat(way[0]), theatre.nearest_seat(way[-1])) == (first, last)


def test_a_jackpot_rings_the_bowl_or_else_the_doers_pieces(tables):
    for game, zone in (("sibala-3", "bowl"), ("big-two", "hand:0")):
        theatre = Theatre(tables, game)
        theatre.begin(moment(Deed.JACKPOT, by=0, to=()))
        theatre.wind(theatre.motion.remaining() / 2)
        (rays,) = (item for item in theatre.scene.items() if item.zValue() == ON_THE_CLOTH)
        assert theatre.scene.rect_of(Target(zone)).contains(rays.sceneBoundingRect().center())


def test_at_a_crowded_table_the_pig_stops_by_the_right_face(tables):
    theatre = Theatre(tables, "liars-dice", players=8, text_size=200)
    for seat in range(8):
        theatre.begin(moment(Deed.STUCK, emblem=Emblem.PIG, by=seat, to=()))
        theatre.wind(theatre.motion.remaining() * 0.9)
        (pig,) = (item for item in theatre.scene.items() if item.zValue() == FIGURES)
        assert theatre.nearest_seat(pig.sceneBoundingRect().center()) == seat
        theatre.motion.finish()


@pytest.mark.parametrize("size", Size)
def test_the_name_keeps_off_the_players_hand(tables, size):
    theatre = Theatre(tables)
    hand = QRectF()
    for pick in theatre.scene.pieces.items:
        if pick.zone == "hand:0":
            hand |= theatre.scene.rect_of(Target(pick.zone, pick.position))
    for seat in range(4):
        frames = theatre.frames(moment(Deed.HAUL, size, by=seat, to=()))
        titles = [p.sceneBoundingRect() for f in frames for p in f if p.zValue() == TITLES]
        assert not titles[-2].adjusted(10, 10, -10, -10).intersects(hand)


def test_a_small_moment_holds_nobody_up_and_a_big_one_about_a_second(tables):
    theatre = Theatre(tables)
    waits = {}
    for size in Size:
        rest = theatre.page.interaction.redraw([moment(size=size)])
        waits[size] = rest + theatre.motion.remaining()
    assert waits[Size.SMALL] < 20
    assert 700 < waits[Size.BIG] < 1300 < waits[Size.GREAT] < 2500


def test_a_moment_and_a_feat_of_one_seat_share_a_seal():
    acts = programme([moment(size=Size.SMALL), moment(), Achieved(1, FEAT), Achieved(2, FEAT)])
    assert [(act.seat, bool(act.moment), act.seal) for act in acts] == [
        (1, True, None),
        (1, True, NAME),
        (2, False, NAME),
    ]


def test_a_feat_that_its_game_calls_small_has_no_seal():
    (act,) = programme([moment(size=Size.SMALL), Achieved(1, FEAT)])
    assert act.moment and not act.seal


def test_a_feat_alone_is_sealed(tables):
    theatre = Theatre(tables)
    before = theatre.state()
    layers = {p.zValue() for frame in theatre.frames(Achieved(2, FEAT)) for p in frame}
    assert TITLES in layers and theatre.heard.count("feat") == 1
    assert theatre.state() == before


def test_several_moments_go_in_turn_and_briskly():
    (alone,) = programme([moment()])
    acts = programme([moment(by=seat, to=()) for seat in range(4)])
    assert [act.seat for act in sorted(acts, key=lambda act: act.start)] == [0, 1, 2, 3]
    assert acts[1].start > acts[0].length / 2
    assert acts[-1].end < 3.2 * alone.length


def test_a_moment_is_a_line_of_the_log_unless_the_line_before_says_as_much():
    line = translate(line_for(moment(Deed.CATCH)), ["Ann", "Bo", "Cy", "Di"])
    assert line == "Bo saw through Di: Grand slam"
    note = Noted(msg("{who}: {feat}", who=Who(1), feat=NAME))
    alone, at_three = moment(to=()), moment()
    assert told([note, alone]) == [note]
    assert told([note, at_three]) == [note, at_three]
    assert told([note, moment(by=2, to=())]) != [note]
    assert told([at_three, Achieved(1, FEAT)]) == [at_three]
    assert repeats(alone, Said(1, NAME, "call"))


@pytest.mark.parametrize(("game", "number"), [("big-two", 2), ("liar", 0)])
def test_captions_lie_under_nothing_at_the_instant_pace(launch, game, number):
    app = launch("zh_TW")
    app.appearance.change(pace="instant")
    app.sessions.open(GuidedHand(find_game(game), number, print, print), dealing=True)
    page, coach, shown = app.table, app.tutor.coach, 0
    captions = page.scene.stagehand.captions
    for _ in screens(page, coach):
        if captions.lines:
            shown += 1
            area = page.scene.look.pixels(captions.area).toRect()
            over = (page.result_panel, coach.note, page.findChild(QLabel, "prompt"))
            assert not [
                each
                for each in over
                if each and each.isVisible() and area.intersects(each.geometry())
            ]
    assert shown
