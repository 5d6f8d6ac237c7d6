"""Builds everything and wires it together. What the first page can do without is made later."""

from contextlib import ExitStack
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from PySide6.QtCore import QBuffer
from PySide6.QtWidgets import QApplication, QWidget

from tablegui.core.game import Family, Game
from tablegui.core.messages import msg
from tablegui.storage.folder import Folder
from tablegui.storage.nights import Nights
from tablegui.storage.saves import Saves
from tablegui.storage.session import Session, Setup
from tablegui.storage.settings import Settings
from tablegui.storage.stamps import Stamps
from tablegui.ui.audio.sounds import Sounds
from tablegui.ui.panels.catalogue import make_panel
from tablegui.ui.session import casual
from tablegui.ui.session.record_files import RecordFiles
from tablegui.ui.session.sessions import Sessions
from tablegui.ui.shell.actions import Situation
from tablegui.ui.shell.crash import Guard
from tablegui.ui.shell.navigation import Navigator
from tablegui.ui.shell.window import MainWindow
from tablegui.ui.style import theme
from tablegui.ui.style.repaint_freeze import repaint_freeze
from tablegui.ui.style.text import language

if TYPE_CHECKING:
    from tablegui.progress.island.stops import Stop
    from tablegui.ui.coach.tutor import Tutor
    from tablegui.ui.pages.daily.host import DailyHost
    from tablegui.ui.pages.history.archive import Archive
    from tablegui.ui.pages.island.host import IslandHost
    from tablegui.ui.pages.lobby.page import Lobby
    from tablegui.ui.pages.night.host import Host
    from tablegui.ui.pages.puzzles.host import PuzzleHost
    from tablegui.ui.pages.standing.host import StandingHost
    from tablegui.ui.session.backups import Backups
    from tablegui.ui.session.history_reader import HistoryReader
    from tablegui.ui.session.table_page import TablePage
    from tablegui.ui.table.choice import Choice


class App:
    def __init__(
        self, data_folder: Path, language: str | None = None, in_lobby: bool = True
    ) -> None:
        """`language` overrides the player's own until they choose another.

        If not `in_lobby`, the caller turns to the first page.
        """
        self.navigator = Navigator()
        self.folder = Folder(data_folder, self.navigator.tell)
        self.settings = Settings(self.folder)
        self.saves = Saves(self.folder)
        self.nights = Nights(self.folder)
        self.window = MainWindow(self.navigator, self.settings, language, self._make_panel)
        self.appearance = self.window.appearance
        self.sounds = Sounds(self._tell_no_sound)
        self.sessions = Sessions(self.navigator, self.settings, self.saves, self.sounds)
        self.record_files = RecordFiles(self.sessions)
        self._tutor: Tutor | None = None
        # Closed last to first, so the folder takes whatever the others have to save.
        self._open = ExitStack()
        self._open.callback(self.sounds.voice.close)
        for part in (self.folder, self.sounds, self.sessions.thinker, self.sessions.waiting):
            self._open.callback(part.close)
        self._wire()
        self._bind_actions()
        self._follow_preferences(set())
        self.navigator.set_lobby(lambda: self.lobby)
        if in_lobby:
            self.navigator.show_lobby()

    @cached_property
    def lobby(self) -> "Lobby":
        from tablegui.ui.pages.lobby.page import Lobby
        from tablegui.ui.pages.lobby.wiring import wire_lobby

        lobby = Lobby(self.settings, self.saves, lambda: self.nights.waiting)
        lobby.play.connect(self.open_game)
        lobby.set_up.connect(self.set_up)
        lobby.resume_journey.connect(lambda game_id: self.island.play(game_id))
        lobby.resume_deal.connect(lambda day: self.daily.play(day))
        wire_lobby(lobby, self.window.commands, self.window.bar.search, self.sessions)
        self.navigator.addWidget(lobby)
        return lobby

    @property
    def table(self) -> "TablePage":
        return self.sessions.table

    @property
    def tutor(self) -> "Tutor":
        assert self.table and self._tutor, "the tutor comes with the table"
        return self._tutor

    @cached_property
    def archive(self) -> "Archive":
        from tablegui.ui.pages.history.archive import Archive

        return Archive(self.sessions, self.folder, self.record_files, self.history_reader)

    @cached_property
    def history_reader(self) -> "HistoryReader":
        from tablegui.ui.session.history_reader import HistoryReader

        reader = HistoryReader(self.folder)
        self._open.callback(reader.close)
        return reader

    @cached_property
    def backups(self) -> "Backups":
        from tablegui.ui.session.backups import Backups

        backups = Backups(self.sessions, self.folder, self.appearance)
        backups.restored.connect(lambda: self.nights.forget_finished())
        self._open.callback(backups.close)
        return backups

    @cached_property
    def night(self) -> "Host":
        from tablegui.ui.pages.night.host import Host

        return Host(self.sessions, self.nights, self.history_reader)

    @cached_property
    def island(self) -> "IslandHost":
        from tablegui.ui.pages.island.host import IslandHost

        return IslandHost(self.sessions, self.appearance)

    @cached_property
    def daily(self) -> "DailyHost":
        from tablegui.ui.pages.daily.host import DailyHost

        return DailyHost(self.sessions)

    @cached_property
    def puzzles(self) -> "PuzzleHost":
        from tablegui.ui.pages.puzzles.host import PuzzleHost

        return PuzzleHost(self.sessions, self.history_reader, self.folder.path, lambda: self.tutor)

    @cached_property
    def standing(self) -> "StandingHost":
        from tablegui.ui.pages.standing.host import StandingHost

        return StandingHost(self.sessions, self.history_reader)

    def guard(self) -> Guard:
        """Catches the program's own faults, until it is closed."""
        guard = Guard(self.navigator, self.folder.path, lambda: self.sessions.current)
        # An opponent whose search failed makes a simpler move, and the player need not know.
        self.sessions.thinker.failed.connect(guard.log)
        return guard

    def open_game(self, game: Game, preset_id: str = "") -> None:
        """As a click in the lobby does, which may ask the player something first."""
        if preset := game.find_preset(preset_id):
            from tablegui.ui.pages.setup.opening import play_preset

            play_preset(self.sessions, self.history_reader, game, preset)
        else:
            casual.open_game(self.sessions, game)

    def offer_presets(self, game: Game) -> None:
        from tablegui.ui.pages.setup.opening import offer_presets

        offer_presets(self.sessions, self.history_reader, game)

    def play(self, game: Game) -> None:
        casual.play(self.sessions, game)

    def sit(self, session: Session, dealing: bool = False) -> None:
        """Makes a session that was set up elsewhere its game's own match."""
        casual.make_way(self.sessions, session.match.game)
        self.sessions.open(casual.Casual(self.sessions, session), dealing)

    def set_up(self, game: Game, setup: Setup | None = None) -> None:
        from tablegui.ui.pages.setup.opening import set_up

        set_up(self.sessions, self.history_reader, game, setup)

    def new_match(self) -> None:
        from tablegui.ui.pages.setup.opening import new_match

        new_match(self.sessions, self.history_reader)

    def review(self) -> None:
        from tablegui.ui.pages.review.opening import open_review

        if session := self.sessions.current:
            open_review(self.sessions, session, self.navigator.end_visit)

    def open_file(self, path: Path) -> None:
        """A record goes to the table, and a backup is restored."""
        from tablegui.storage.backup import looks_like_backup

        if looks_like_backup(path):
            self.backups.restore(path)
        else:
            self.record_files.open(path)

    def come_to_rest(self) -> None:
        for _ in range(3):
            QApplication.processEvents()
        repaint_freeze().finish()
        self.lobby.paint_queue.finish()
        if self.navigator.at_table:
            self.table.settle()

    def picture(self) -> bytes:
        """The window as a PNG, once everything has come to rest."""
        self.come_to_rest()
        buffer = QBuffer()
        buffer.open(QBuffer.OpenModeFlag.WriteOnly)
        self.window.grab().save(buffer, "PNG")
        return bytes(buffer.data().data())

    def close(self) -> None:
        self.window.close()

    def _wire(self) -> None:
        self.window.closing.connect(self._on_closing)
        self.window.file_dropped.connect(self.open_file)
        self.navigator.turned.connect(self._on_turn)
        self.navigator.leaving.connect(self.sounds.voice.hush)
        self.appearance.changed.connect(self._follow_preferences)
        self.sessions.changed.connect(self._suit_actions)
        self.sessions.opened.connect(lambda _: self._on_turn())
        self.sessions.table_made.connect(self._equip)
        self.sessions.presets_wanted.connect(self.offer_presets)

    def _bind_actions(self) -> None:
        commands = self.window.commands
        commands.bind(
            {
                commands.back: self._go_back,
                commands.new_match: self.new_match,
                commands.set_up: self._set_up_again,
                commands.night: lambda: self.night.open(),
                commands.island: lambda: self.island.open(),
                commands.daily: lambda: self.daily.open(),
                commands.puzzles: lambda: self.puzzles.open(),
                commands.standing: lambda: self.standing.open(),
                commands.undo: lambda: self.table.undo(),
                commands.hint: lambda: self.tutor.coach.give_hint(),
                commands.autoplay: self._toggle_autoplay,
                commands.review: self.review,
                commands.sort: lambda: self.table.sort_hand(),
                commands.open_record: self._ask_to_open,
                commands.save_record: self.record_files.ask_to_save,
                commands.back_up: lambda: self.backups.ask_to_back_up(),
                commands.restore: lambda: self.backups.ask_to_restore(),
                commands.history: lambda: self.archive.show_history(),
                commands.stamps: lambda: self.archive.show_stamps(self._visit),
                commands.lesson: lambda: self.tutor.teach(),
            }
        )

    def _equip(self, table: "TablePage") -> None:
        from tablegui.storage.heard_lines import HeardLines
        from tablegui.ui.coach.tutor import Tutor
        from tablegui.ui.pages.company.introductions import Introductions
        from tablegui.ui.pages.standing.herald import Herald
        from tablegui.ui.session.caller import Caller
        from tablegui.ui.session.stamping import Stamping
        from tablegui.ui.session.table_talk import TableTalk
        from tablegui.ui.table.scene.slapping_hands import SlappingHands

        self._tutor = Tutor(self.sessions, table, self.window.drawer)
        Caller(table, self.sounds.voice)
        Stamping(table, Stamps(self.settings))
        Herald(table, lambda: self.standing)
        SlappingHands(table.scene)
        Introductions(table, lambda: self.history_reader)
        talk = TableTalk(table, HeardLines(self.settings), lambda: self.history_reader)
        talk.spoke.connect(self._tutor.announcer.announce)
        table.review_wanted.connect(self.review)

    def _make_panel(self, name: str) -> QWidget:
        return make_panel(name, self.sessions, self.appearance, self.folder.path)

    @property
    def _way_back(self) -> "Choice | None":
        return self.sessions.mode.way_back if self.sessions.mode else None

    def _go_back(self) -> None:
        if way := self._way_back:
            way.act()
        else:
            self.navigator.show_lobby()

    def _toggle_autoplay(self) -> None:
        if director := self.table.director:
            director.stand_in.set_autoplay(not director.autoplay)

    def _visit(self, stop: "Stop") -> None:
        self.island.open(stop)

    def _set_up_again(self) -> None:
        if self.navigator.game:
            self.set_up(self.navigator.game)

    def _ask_to_open(self) -> None:
        if path := self.record_files.ask_to_open():
            self.open_file(path)

    def _on_turn(self) -> None:
        self._suit_actions()
        self.window.update_frame()
        if self.navigator.title is None:
            self.window.bar.search.clear()
            self.lobby.come_back()

    def _suit_actions(self) -> None:
        navigator, session = self.navigator, self.sessions.current
        director = self.table.director if navigator.at_table else None
        now = Situation(
            in_lobby=navigator.title is None,
            way_back=self._way_back.label if self._way_back else None,
            in_game=navigator.game is not None,
            has_rules=bool(navigator.game or navigator.rules),
            at_table=navigator.at_table,
            with_dice=navigator.game is not None and navigator.game.family is Family.DICE,
            can_undo=navigator.at_table and self.table.can_undo,
            can_review=bool(session and session.match.results),
            can_autoplay=bool(director and director.stand_in.can_autoplay),
            autoplay=bool(director and director.autoplay),
            memory_aid=theme.preferences().memory_aid,
        )
        self.window.commands.suit(now)

    def _follow_preferences(self, changed: set[str]) -> None:
        chosen = theme.preferences()
        self.sounds.volume = chosen.volume / 100
        self.sounds.voice.follow(language(), chosen.spoken_calls and chosen.volume > 0)
        self.sessions.follow_preferences()
        self._suit_actions()
        if "memory_aid" in changed and self._tutor:
            self._tutor.follow_memory_aid()

    def _on_closing(self) -> None:
        self.sessions.close()
        self.settings.write_if_missing()
        self._open.close()

    def _tell_no_sound(self) -> None:
        notice = msg("No sound device was found, so the table will be silent.")
        self.navigator.notices.mention(notice)
