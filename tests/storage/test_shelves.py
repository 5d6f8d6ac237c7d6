"""A match on a named shelf takes no other's place, here or through a backup."""

from tablegui.storage.backup import back_up
from tablegui.storage.folder import Folder
from tablegui.storage.restore import restore
from tablegui.storage.saves import Saves
from tests.storage.test_saves import GAME, advance, deal, stored

ONE, OTHER = "daily-2027-01-01", "daily-2027-01-02"


def test_each_shelf_keeps_its_own_match_of_one_game(launch):
    saves = Saves(folder := launch())
    sessions = {shelf: advance(deal(seed), 3) for seed, shelf in enumerate(("", ONE, OTHER))}
    for shelf, session in sessions.items():
        saves.save(session, shelf)
    for each in (saves, Saves(launch())):
        assert each.shelves("daily-") == {ONE, OTHER}
        for shelf, session in sessions.items():
            assert each.resume(GAME, shelf).match.turns() == session.match.turns()
    assert stored(folder, "history") == []


def test_continue_and_a_new_match_leave_a_named_shelf_alone(launch):
    saves = Saves(launch())
    saves.save(advance(deal(), 3), ONE)
    saves.put_away(GAME)
    for each in (saves, Saves(launch())):
        assert each.holds(ONE) and not each.holds(OTHER)
        assert each.unfinished() == [] and each.resume(GAME) is None


def test_a_shelf_is_not_taken_for_one_whose_name_it_starts(launch):
    Saves(launch()).save(advance(deal(1), 3), "stop-10")
    Saves(launch()).save(advance(deal(2), 3), "stop-1")
    assert Saves(launch()).shelves("stop-") == {"stop-1", "stop-10"}


def test_a_match_that_ends_leaves_its_shelf_and_can_be_found_again(launch):
    Saves(launch()).save(advance(deal(), 3), ONE)
    saves = Saves(launch())
    session = saves.resume(GAME, ONE)
    assert saves.finished(ONE, session.identity) is None
    saves.save(advance(session, 1000), ONE)
    for each in (saves, Saves(launch())):
        assert each.shelves("daily-") == set() and each.resume(GAME, ONE) is None
        assert each.finished(ONE, session.identity).match.turns() == session.match.turns()
        assert each.finished(ONE, "another") is None
        assert list(each.records_of("daily-")) == [ONE]


def test_a_damaged_match_is_set_aside_and_its_shelf_is_free(launch, data_folder, told):
    (data_folder / "unfinished").mkdir(parents=True)
    (data_folder / "unfinished" / f"{ONE}.a.json").write_text("{")
    saves = Saves(launch())
    assert saves.resume(GAME, ONE) is None and not saves.holds(ONE)
    assert len(told) == len(list((data_folder / "set-aside").iterdir())) == 1


def test_a_restore_fills_empty_shelves_and_leaves_full_ones(launch, data_folder, tmp_path):
    mine, clashing, theirs = (advance(deal(seed), 3) for seed in range(3))
    elsewhere = Folder(tmp_path / "other", print)
    for shelf, session in ((ONE, clashing), (OTHER, theirs)):
        Saves(elsewhere).save(session, shelf)
    elsewhere.close()
    assert back_up(elsewhere.path, tmp_path / "backup") == []
    saves = Saves(folder := launch())
    saves.save(mine, ONE)
    folder.flush()
    assert [restore(data_folder, tmp_path / "backup").matches for _ in range(2)] == [2, 0]
    for each in (saves, Saves(launch())):
        assert each.resume(GAME, ONE).identity == mine.identity
        assert each.resume(GAME, OTHER).identity == theirs.identity
        assert each.unfinished() == []
    assert stored(folder, "history") == [clashing.match.turns()]


def test_an_old_backup_puts_no_ended_match_back_on_its_shelf(launch, data_folder, tmp_path):
    saves, session = Saves(folder := launch()), advance(deal(), 3)
    saves.save(session, ONE)
    folder.flush()
    back_up(data_folder, tmp_path / "backup")
    saves.save(advance(session, 1000), ONE)
    folder.flush()
    assert restore(data_folder, tmp_path / "backup").matches == 0
    assert not Saves(launch()).holds(ONE)
