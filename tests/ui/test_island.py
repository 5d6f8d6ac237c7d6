"""The journey as it is played: the map, its tables, and what it gives."""

from dataclasses import replace
from itertools import combinations

import pytest
from PySide6.QtCore import QPointF, Qt
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication, QLabel

from tablegui.core.messages import verbatim
from tablegui.games.catalogue import find_game
from tablegui.progress.island import challenges
from tablegui.progress.island.gifts import gifts_of
from tablegui.progress.island.goals import at_least
from tablegui.progress.island.hosts import INVITATIONS
from tablegui.progress.island.stops import STOPS
from tablegui.ui.art.backs import BACKS, FREE_BACKS
from tablegui.ui.art.cloth import CLOTHS, FREE_CLOTHS
from tablegui.ui.art.island import geography
from tablegui.ui.art.island.scenes import SCENES
from tablegui.ui.pages.island.page import IslandPage
from tablegui.ui.panels.settings import SettingsForm
from tablegui.ui.session.driver import Driver
from tablegui.ui.session.endings import Phase
from tablegui.ui.session.guided_hand import GuidedHand
from tablegui.ui.session.table_talk import TableTalk
from tablegui.ui.style import theme
from tablegui.ui.style.text import translate

KEELUNG, YILAN, HUALIEN, _, _, KAOHSIUNG, *_, HSINCHU, TAIPEI = STOPS
FISHING = find_game("fishing")


def play_first_moves(match):
    while not match.over:
        match.play(match.to_act[0], match.legal(match.to_act[0])[0])


class Traveller:
    """Plays every seat, on a table where nobody else moves."""

    def __init__(self, launch):
        self._launch = launch
        self.app = None
        self.relaunch()

    def relaunch(self):
        if self.app:
            self.app.close()
        self.app = self._launch()
        self.app.appearance.change(pace="instant")
        self.app.table.frozen = True
        self.app.window.commands.island.trigger()

    @property
    def page(self):
        page = self.app.navigator.currentWidget()
        assert isinstance(page, IslandPage)
        return page

    @property
    def match(self):
        return self.app.sessions.current.match

    def reads(self):
        return " ".join(label.text() for label in self.page.sheet.findChildren(QLabel))

    def press(self, label):
        app = self.app
        panel = app.table.result_panel if app.navigator.at_table else self.page.sheet
        buttons = {button.text(): button for button in panel.buttons}
        buttons[label].click()

    def move(self, moves=1):
        for _ in range(moves):
            seat = self.match.to_act[0]
            self.app.table.director.play(seat, self.match.legal(seat)[0])

    def finish(self):
        """Only the last move is made at the table, which is slow. Returns the ceremony."""
        table, match, mode = self.app.table, self.match, self.app.sessions.mode
        self.app.sessions.close()
        play_first_moves(match)
        match.rewind(match.move_count - 1)
        self.app.sessions.open(mode)
        self.move()
        table.settle()
        table.endings.go_on()
        assert table.endings.phase is Phase.CEREMONY
        return table.result_panel


@pytest.fixture
def traveller(launch):
    return Traveller(launch)


def seed_where_fishing_ends(meeting_the_goal):
    """For a player who always makes the first legal move."""
    for seed in range(200):
        match = challenges.deal("fishing", seed).match
        play_first_moves(match)
        if (match.scores[0] >= 4) == meeting_the_goal:
            return seed
    raise AssertionError("no such deal")


def test_the_first_stop_from_the_menu_to_its_seal_and_gifts(traveller, monkeypatch):
    app = traveller.app
    seeds = iter([0, 0, seed_where_fishing_ends(False), seed_where_fishing_ends(True)])
    deal = "tablegui.ui.pages.island.host.deal"
    monkeypatch.setattr(deal, lambda game: challenges.deal(game, next(seeds)))
    cloths = app.window.drawer.panel("settings").findChild(SettingsForm).controls["cloth"].buttons
    assert [name for name, swatch in cloths.items() if swatch.isEnabled()] == list(FREE_CLOTHS)
    assert cloths["lanterns"].accessibleName() == "Lanterns: earned at Keelung"

    traveller.press("Play Four-Dice Sibala")
    assert app.table.scene.look.preferences.cloth == "lanterns"
    traveller.finish()
    traveller.press("On with the journey")
    assert "sausage stall" in traveller.reads()
    traveller.press("Play Dice San Gong")
    traveller.finish()
    traveller.press("On with the journey")
    traveller.press("Play Fishing")
    assert translate(app.navigator.title) == "Fishing · Catch 4 pairs"
    assert "Not this time" in traveller.finish().accessibleDescription()
    assert not app.island.journey.sealed(KEELUNG)
    traveller.press("Try again")
    assert "Goal met" in traveller.finish().accessibleDescription()
    traveller.press("On with the journey")
    traveller.press("Collect your seal")

    assert cloths["lanterns"].isEnabled() and not cloths["turtles"].isEnabled()
    assert theme.preferences().cloth == "jade"
    for gift in traveller.page.sheet.gifts:
        gift.use.click()
    traveller.press("On to Yilan")
    assert traveller.page.map.stop == YILAN

    traveller.relaunch()
    assert traveller.page.map.stop == YILAN
    assert (theme.preferences().cloth, theme.preferences().card_back) == ("lanterns", "market")
    traveller.app.window.commands.stamps.trigger()
    seals = traveller.app.navigator.currentWidget().island
    assert seals.isVisible()
    assert ["Seal earned" in seals.item(row).text() for row in range(2)] == [True, False]
    seals.cells[2].act()
    assert traveller.page.map.stop == HUALIEN


def let_the_computer_move(traveller):
    """Once, in the player's seat."""
    app, match = traveller.app, traveller.match
    app.table.frozen = False
    app.sessions.open(app.sessions.mode)
    app.table.own_move.connect(lambda: setattr(app.table.director, "frozen", True))
    app.window.commands.autoplay.trigger()
    Driver(app.table).wait_until(lambda: any(turn.seat == 0 for turn in match.turns()))
    app.table.frozen = True


def test_play_for_me_meets_no_goal_of_skill_even_after_a_restart(traveller, monkeypatch):
    anything = replace(challenges.CHALLENGES["fishing"], goal=at_least(0, verbatim("Anything")))
    monkeypatch.setitem(challenges.CHALLENGES, "fishing", anything)
    assert "play it yourself" in traveller.reads()
    traveller.app.island.play("fishing")
    let_the_computer_move(traveller)
    traveller.relaunch()
    traveller.press("Continue Fishing")
    assert "Play for me can't meet a goal" in traveller.finish().accessibleDescription()
    journey = traveller.app.island.journey
    assert journey.played("fishing") and not journey.met("fishing")

    traveller.press("Try again")
    # Pressed by mistake, and taken back before it has moved.
    for _ in range(2):
        traveller.app.window.commands.autoplay.trigger()
    assert traveller.app.sessions.current.aided
    traveller.finish()
    assert journey.met("fishing")


def test_play_for_me_may_throw_the_dice_and_the_host_then_speaks_of_the_next_game(traveller):
    assert "Start at Auntie's stall" in traveller.reads()
    traveller.press("Play Four-Dice Sibala")
    let_the_computer_move(traveller)
    assert "Goal met" in traveller.finish().accessibleDescription()
    traveller.press("On with the journey")
    traveller.press("This stop's games")
    assert translate(INVITATIONS["dice-san-gong"]) in traveller.reads()


def test_a_match_waits_on_its_own_shelf_beside_the_games_own(traveller):
    traveller.app.play(FISHING)
    traveller.move(2)
    casual = traveller.match.turns()
    traveller.app.island.play("fishing")
    traveller.move(5)
    journeys = traveller.match.turns()

    traveller.relaunch()
    traveller.press("Continue Fishing")
    assert traveller.match.turns() == journeys
    traveller.app.play(FISHING)
    assert traveller.match.turns() == casual


def test_the_bar_leads_from_the_table_to_the_map_and_from_there_to_the_lobby(traveller):
    app, back = traveller.app, traveller.app.window.commands.back
    app.island.play("fishing")
    traveller.move(2)
    assert back.text() == "Map"
    back.trigger()
    assert traveller.page.sheet.main.text() == "Continue Fishing" and back.text() == "Lobby"
    back.trigger()
    assert app.navigator.currentWidget() is app.lobby


def test_the_lesson_is_offered_and_leads_back_to_the_journeys_match(traveller):
    app = traveller.app
    traveller.press("Play Four-Dice Sibala")
    mode = app.sessions.mode
    app.table.settle()
    app.tutor.coach.remark.choices[-1].act()
    assert isinstance(app.sessions.mode, GuidedHand)
    app.sessions.mode.come_back()
    assert app.sessions.mode is mode and not app.island.journey.begun
    traveller.finish()
    assert app.island.journey.met("sibala-4")


@pytest.mark.parametrize(("talk", "lines"), [("chatty", 1), ("off", 0)])
def test_the_host_greets_the_player_at_the_table(traveller, talk, lines):
    app, said = traveller.app, []
    app.appearance.change(pace="normal", talk=talk)
    traveller.press("Play Four-Dice Sibala")
    app.table.settle()
    app.table.frozen = False
    table_talk = app.table.findChild(TableTalk)
    table_talk.spoke.connect(said.append)
    table_talk.greeting.timeout.emit()
    assert said == ["Auntie said: Four dice, one bowl. Throw them, love!"] * lines


def test_a_stop_can_be_skipped_and_any_reached_by_mouse_or_keys(traveller):
    traveller.press("Skip stop")
    traveller.relaunch()
    island = traveller.page.map
    assert island.stop == YILAN
    QTest.mouseClick(island.landmarks[TAIPEI], Qt.MouseButton.LeftButton)
    assert traveller.page.sheet.main.text() == "Play Run Fast"
    QTest.keyClick(island.landmarks[TAIPEI], Qt.Key.Key_Right)
    assert island.stop == KEELUNG
    QTest.keyClick(island.landmarks[KEELUNG], Qt.Key.Key_Return)
    assert traveller.app.window.focusWidget() is traveller.page.sheet.main
    QTest.keyClick(traveller.page.sheet.rows["fishing"], Qt.Key.Key_Return)
    assert "Catch 4 pairs" in traveller.reads() and "26 pairs" not in traveller.reads()
    traveller.press("Play Fishing")
    assert traveller.match.game is FISHING


def test_the_map_follows_a_restore_to_the_journeys_end(traveller):
    app = traveller.app
    facts = {f"met/{game}": True for stop in STOPS for game in stop.games}
    app.settings.adopt({"island": facts})
    app.appearance.change()
    assert "You have been round the island" in traveller.reads()
    assert traveller.page.sheet.main.text() == "Lobby"


@pytest.mark.parametrize(("width", "height", "text_size"), [(960, 540, 100), (1366, 768, 200)])
def test_nothing_on_the_page_overlaps_or_is_cut_off(launch, width, height, text_size):
    app = launch()
    app.window.resize(width, height)
    app.appearance.change(text_size=text_size)
    app.island.open()
    page = app.navigator.currentWidget()
    # Between them they have the longest words and the most games.
    for stop in (KEELUNG, HUALIEN, KAOHSIUNG, HSINCHU):
        page.show_stop(stop)
        QApplication.processEvents()
        sheet = page.sheet
        assert sheet.area.widget().width() <= sheet.area.viewport().width()
        assert all(each.width() >= each.sizeHint().width() for each in sheet.buttons), stop.id
        assert text_size > 100 or not sheet.area.verticalScrollBar().maximum(), stop.id
    boxes = [landmark.geometry() for landmark in page.map.landmarks.values()]
    assert all(page.rect().contains(box) and box.right() < page.sheet.x() for box in boxes)
    assert not any(one.intersects(other) for one, other in combinations(boxes, 2))


def test_each_stop_has_its_art_and_each_new_cloth_and_back_is_given_once():
    assert list(SCENES) == list(geography.PLACES) == [stop.id for stop in STOPS]
    gifts = [gift for stop in STOPS for gift in gifts_of(stop)]
    assert (*FREE_CLOTHS, *(gift.id for gift in gifts if gift.kind == "cloth")) == CLOTHS
    assert (*FREE_BACKS, *(gift.id for gift in gifts if gift.kind == "card_back")) == BACKS


def test_the_road_stays_on_land_and_closes_its_circuit(qapp):
    land = geography.curve_through([*geography.COAST, geography.COAST[0]])
    roads = [geography.road_from(stop.id) for stop in STOPS]
    for road, following in zip(roads, [*roads[1:], roads[0]], strict=True):
        assert all(land.contains(road.pointAtPercent(step / 20)) for step in range(21))
        assert road.pointAtPercent(1) - following.pointAtPercent(0) == QPointF()
