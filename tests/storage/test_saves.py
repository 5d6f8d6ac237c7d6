import json

import pytest

from tablegui.company import invitations
from tablegui.company.seats import changing_places
from tablegui.core.game import LEVELS
from tablegui.games.catalogue import find_game
from tablegui.storage.files import read_json
from tablegui.storage.saves import Saves
from tablegui.storage.session import Setup, from_data, to_data

GAME = find_game("ninety-nine")


def deal(seed=1):
    return Setup(("normal", "easy", "hard"), {"tokens": 1}).deal(GAME, seed)


def advance(session, moves, choice=0):
    match = session.match
    for _ in range(moves):
        if not match.over:
            match.play(match.to_act[0], match.legal(match.to_act[0])[choice])
    return session


def stored(folder, kind):
    """The moves of each match in that part of the data folder."""
    folder.flush()
    paths = (folder.path / kind).glob("*.json")
    return [from_data(read_json(path)).match.turns() for path in paths]


def test_continue_brings_back_the_same_position(launch, told):
    session = advance(deal(), 5)
    session.aided, session.seats = True, changing_places(session.seats, 2)
    Saves(launch()).save(session)
    saves = Saves(launch())
    assert saves.unfinished() == [GAME]
    again = saves.resume(GAME)
    assert (again.levels, again.seat, again.aided) == (("hard", "easy", "normal"), 2, True)
    assert (again.seats[0].regular.id, again.identity) == ("uncle", session.identity)
    assert again.match.view(2) == session.match.view(2)
    assert told == []


def test_a_continued_match_stays_one_file(launch):
    Saves(launch()).save(advance(deal(), 2))
    for _ in range(2):
        saves = Saves(folder := launch())
        session = advance(saves.resume(GAME), 1)
        saves.save(session)
    assert stored(folder, "unfinished") == [session.match.turns()]
    assert session.match.move_count == 4
    assert stored(folder, "history") == []


@pytest.mark.parametrize("relaunched", [False, True])
def test_starting_anew_moves_the_old_match_to_the_history(launch, relaunched):
    saves = Saves(folder := launch())
    old, new = advance(deal(1), 3), advance(deal(2), 1)
    saves.save(old)
    if relaunched:
        saves = Saves(folder := launch())
        saves.resume(GAME)
    saves.save(new)
    assert stored(folder, "unfinished") == [new.match.turns()]
    assert stored(folder, "history") == [old.match.turns()]


def test_a_finished_match_goes_to_the_history_and_an_undo_brings_it_back(launch):
    saves = Saves(folder := launch())
    saves.save(session := deal())
    saves.save(advance(session, 2000))
    assert session.match.over
    assert (stored(folder, "unfinished"), saves.unfinished(), saves.resume(GAME)) == ([], [], None)
    assert stored(folder, "history") == [session.match.turns()]
    session.match.rewind(3)
    saves.save(session)
    assert (len(stored(folder, "unfinished")), stored(folder, "history")) == (1, [])


def test_two_copies_that_continue_one_match_both_keep_their_play(launch):
    Saves(launch()).save(deal())
    folders = [launch(), launch()]
    copies = [Saves(folder) for folder in folders]
    sessions = [saves.resume(GAME) for saves in copies]
    for _ in range(2):
        for index, choice in enumerate((0, -1)):
            copies[index].save(advance(sessions[index], 1, choice))
            folders[index].flush()
    played = [session.match.turns() for session in sessions]
    assert played[0] != played[1]
    kept = stored(folders[0], "unfinished") + stored(folders[0], "history")
    assert sorted(kept, key=str) == sorted(played, key=str)


def test_an_unreadable_save_is_set_aside_and_the_player_told(launch, told):
    folder = launch()
    folder.place("unfinished", "ninety-nine.1.json").write_bytes(b'{"format": 1, "ga')
    saves = Saves(folder)
    assert saves.resume(GAME) is None
    (kept,) = (folder.path / "set-aside").iterdir()
    assert kept.read_bytes() == b'{"format": 1, "ga'
    assert len(told) == 1 and str(kept) in told[0] and "cut short" in told[0]
    assert saves.unfinished() == []


def test_a_save_from_a_newer_version_is_left_untouched(launch, told):
    folder = launch()
    path = folder.place("unfinished", "ninety-nine.1.json")
    path.write_text(text := json.dumps(to_data(deal()) | {"format": 2}))
    saves = Saves(folder)
    assert saves.resume(GAME) is None
    saves.save(deal())
    folder.flush()
    assert path.read_text() == text
    assert len(told) == 1 and "newer version" in told[0]


def test_where_nothing_can_be_written_play_goes_on_and_the_player_is_told_once(launch, told):
    folder = launch()
    folder.path.write_text("a file where the folder should be")
    saves = Saves(folder)
    session = deal()
    for _ in range(3):
        saves.save(advance(session, 1))
    folder.flush()
    assert len(told) == 1 and "Nothing can be saved" in told[0]
    assert saves.resume(GAME) is session


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ([], "table"),
        ({"levels": ["easy"]}, "levels"),
        ({"levels": ["easy", "easy", ["hard"]]}, "levels"),
        ({"seat": 3}, "seat"),
        ({"regulars": [None, "mei", "mei"]}, "regulars"),
        ({"regulars": [None, "mei", ["bao"]]}, "regulars"),
        ({"aided": 1}, "aided"),
        ({"started": "today"}, "started"),
    ],
)
def test_a_bad_table_is_refused(table, cause):
    with pytest.raises(ValueError, match=cause):
        from_data(to_data(deal()) | {"table": table})


def test_files_may_name_exactly_the_levels_that_opponents_have():
    assert invitations.LEVELS == LEVELS
