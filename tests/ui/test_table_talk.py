"""The regulars' faces and talk at the table."""

from dataclasses import replace
from functools import partial

import pytest
from PySide6.QtCore import Qt, QTimer
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QMenu

from tablegui.company.expressions import Expression
from tablegui.company.lines import repertoire
from tablegui.company.sayings import SAYINGS
from tablegui.core.events import Moment
from tablegui.core.messages import msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.table import plate_of
from tablegui.games.catalogue import GAMES
from tablegui.storage.heard_lines import HeardLines
from tablegui.storage.session import Setup
from tablegui.ui.session.speaking import Speaking, broken_at_a_pause
from tablegui.ui.session.table_talk import TableTalk, who_beat_player
from tests.support import play_on

HEARTS = next(game for game in GAMES if game.id == "hearts")
BOMB = Moment(Highlight(Deed.BOMB, msg("Bomb"), Size.GREAT), by=2, to=(1,))


class Evening:
    """A match of Hearts, which waits for the player to pass. Timers are run by hand."""

    def __init__(self, app, **preferences):
        self.app, self.table, self.said, self.faces = app, app.table, [], {}
        self.talk = self.table.findChild(TableTalk)
        self.talk.spoke.connect(self.said.append)
        self.session = Setup.usual(HEARTS).deal(HEARTS, seed=1)
        app.appearance.change(**preferences)
        app.sit(self.session)
        self.table.settle()
        self.table.scene.plates.react = self.faces.__setitem__

    def listen(self):
        """Returns what is said before the table falls silent."""
        self.said.clear()
        for timer in (self.talk.greeting, self.table.findChild(Speaking).findChild(QTimer)):
            while timer.isActive():
                ring(timer)
        return list(self.said)

    def after_a_bomb(self):
        self.listen()
        self.table.scene.happened.emit((BOMB,))
        return self.listen()


def ring(timer):
    timer.stop()
    timer.timeout.emit()


def test_the_player_is_greeted_and_a_screen_reader_hears_it(launch):
    evening, announced = Evening(launch()), []
    evening.app.tutor.announcer.announced.connect(announced.append)
    said = evening.listen()
    assert said and announced == said
    assert said[0].startswith(("Grandma said: ", "Uncle said: ", "Mei said: "))


def test_a_great_moment_is_remarked_on(launch):
    assert Evening(launch()).after_a_bomb()


@pytest.mark.parametrize("preference", [{"talk": "off"}, {"pace": "instant"}], ids=str)
def test_faces_react_where_talk_is_hushed(launch, preference):
    evening = Evening(launch(), **preference)
    assert evening.listen() == evening.after_a_bomb() == []
    assert evening.faces[1] is Expression.SHOCKED
    assert not evening.talk.long_think.isActive()


def test_nobody_talks_over_a_guided_hand(launch):
    evening = Evening(launch())
    evening.app.tutor.teach()
    evening.table.settle()
    assert evening.listen() == evening.after_a_bomb() == []


def test_nobody_talks_while_the_player_skips(launch):
    evening = Evening(launch())
    evening.table.director.stand_in.finishing = True
    assert evening.after_a_bomb() == []


def test_a_move_made_again_after_an_undo_is_no_news(launch):
    evening = Evening(launch())
    move = evening.session.match.legal(0)[0]
    evening.table.director.play(0, move)
    evening.table.undo()
    evening.table.director.play(0, move)
    assert evening.after_a_bomb() == []
    evening.table.director.play(1, evening.session.match.legal(1)[0])
    assert evening.after_a_bomb()


def test_a_long_think_is_timed_by_one_shot_and_only_on_the_players_turn(launch):
    evening = Evening(launch())
    timer = evening.talk.long_think
    evening.listen()
    assert timer.isActive() and timer.isSingleShot()
    ring(timer)
    assert len(evening.listen()) == 1 and not timer.isActive()
    evening.table.director.play(0, evening.session.match.legal(0)[0])
    evening.table.settle()
    assert not timer.isActive()


def test_the_players_own_plate_offers_things_to_say_and_they_are_answered(launch):
    evening = Evening(launch())
    table = evening.table
    evening.listen()
    plate = table.scene.rect_of(plate_of(0)).center().toPoint()
    QTest.mouseClick(table.canvas.viewport(), Qt.MouseButton.LeftButton, pos=plate)
    menu = table.window().findChild(QMenu, "sayings")
    assert len(menu.actions()) == len(SAYINGS)
    QTest.keyClick(menu, Qt.Key.Key_Return)
    assert evening.said[-1] == "You said: Nicely done!" and not menu.isVisible()
    (answer,) = evening.listen()
    lines = [repertoire(each).lines["answer.praise"] for each in ("grandma", "uncle", "mei")]
    assert answer.partition(": ")[2] in [line.words["en"] for each in lines for line in each]


def test_leaving_the_table_drops_what_was_still_unsaid(launch):
    evening = Evening(launch())
    evening.table.scene.happened.emit((BOMB,))
    evening.app.navigator.show_lobby()
    assert evening.listen() == []


def test_a_resumed_match_remembers_its_lines_and_the_next_only_avoids_them(launch):
    evening = Evening(launch())
    count = len(evening.listen())
    heard_lines = HeardLines(evening.app.settings)
    assert len(heard_lines.recall(evening.session).in_match) == count
    another = heard_lines.recall(replace(evening.session, identity="another"))
    assert (len(another.lately), another.in_match) == (count, set())


def test_a_match_that_was_over_already_brings_no_talk(launch):
    evening = Evening(launch())
    finished = Setup(("easy",) * 4, {"target": 50}).deal(HEARTS, seed=1)
    play_on(finished.match, rounds=100)
    evening.app.sit(finished)
    assert evening.listen() == []


def test_the_match_is_closed_at_its_ceremony(launch):
    evening = Evening(launch())
    session = Setup(("easy",) * 4, {"target": 50}).deal(HEARTS, seed=1)
    last_seat, last_move = play_on(session.match, rounds=100).turns()[-1]
    session.match.rewind(session.match.move_count - 1)
    evening.app.sit(session)
    director = evening.table.director
    director.play(last_seat, last_move)
    evening.table.settle()
    evening.listen()
    evening.table.endings.go_on()
    assert evening.listen()
    assert evening.faces[session.match.winners[0]] is Expression.LAUGHING


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("先說好，我只是看起來很好欺負。", "先說好，\n我只是看起來很好欺負。"),
        ("來了喔，呷飽未？", "來了喔，呷飽未？"),
        ("Fair warning: I only look harmless.", "Fair warning: I only look harmless."),
    ],
)
def test_a_long_chinese_line_breaks_where_the_speaker_pauses(text, shown):
    assert broken_at_a_pause(text) == shown


def test_last_times_result_comes_from_the_history(launch, qtbot):
    app, answers = launch(), []
    session = Setup(("easy",) * 4, {"target": 50}).deal(HEARTS, seed=1)
    own, *others = play_on(session.match, rounds=100).scores
    app.saves.save(session)
    app.history_reader.catch_up()
    question = partial(who_beat_player, {"grandma", "uncle", "mei", "bao"})
    app.history_reader.ask(app.window, question, answers.append)
    qtbot.waitUntil(lambda: bool(answers))
    # In Hearts the lower score is ahead. Bao wasn't there.
    rivals = zip(("grandma", "uncle", "mei"), others, strict=True)
    assert answers == [{regular: score < own for regular, score in rivals if score != own}]
