"""Kills, full disks and second copies, each at a chosen step. `benchmarks/trials` goes further."""

import errno
from random import Random

import pytest

from benchmarks.trials import fairness, fuzz, resaved
from benchmarks.trials.support import SAMPLES, deal, play_at_random
from tablegui.company.seats import usual_seats
from tablegui.core.chance import KeptChance
from tablegui.core.language import render
from tablegui.core.record import to_record
from tablegui.games.catalogue import find_game
from tablegui.storage import backup
from tablegui.storage.causes import cause_of
from tablegui.storage.files import read_json, write_json
from tablegui.storage.night import Night
from tablegui.storage.nights import Nights
from tablegui.storage.saves import Saves
from tablegui.storage.session import to_data

DICE = find_game("sibala-3")


def finished(data_folder):
    tables = [read_json(path)["table"] for path in data_folder.glob("history/*.json")]
    return [table["scores"] for table in tables if table["winners"]]


def test_a_save_that_a_kill_left_behind_never_replaces_its_finished_match(launch, data_folder):
    saves, session = Saves(launch()), deal(DICE.id, seed=1, rounds=1)
    saves.save(session)
    launch()
    (path,) = data_folder.glob("unfinished/*")
    left_behind = path.read_bytes()
    play_at_random(session.match, Random(1))
    saves.save(session)
    saves = Saves(launch())
    path.write_bytes(left_behind)
    assert saves.unfinished() == [] and saves.resume(DICE) is None
    saves.save(deal(DICE.id, seed=2))
    launch()
    assert finished(data_folder) == [list(session.match.scores)] and not path.exists()


def test_two_copies_of_one_game_night_both_keep_their_play(launch, data_folder, told):
    night = Night((DICE, DICE), usual_seats(("easy",) * 4), short=True)
    night.deal({})
    Nights(launch()).save(night)
    first, second = Nights(launch()), Nights(launch())
    ahead, behind = first.resume(), second.resume()
    play_at_random(ahead.session.match, Random(1))
    first.save(ahead)
    launch()
    play_at_random(behind.session.match, Random(2), moves=1)
    second.save(behind)
    launch()
    first.save(ahead, abandoned=True)
    resumed = Nights(launch()).resume()
    assert finished(data_folder) == [list(ahead.session.match.scores)]
    assert to_record(resumed.session.match) == to_record(behind.session.match)
    assert [path.name for path in data_folder.rglob("night*")] == ["night.json"] and told == []


def test_a_backup_holds_a_match_that_ended_while_it_was_written(data_folder, tmp_path, monkeypatch):
    unfinished = data_folder / "unfinished" / "sibala-3.a.json"
    unfinished.parent.mkdir(parents=True)
    write_json(unfinished, to_data(deal(DICE.id, seed=1)))

    def read_too_late(path):
        if path == unfinished:
            unfinished.parent.rename(data_folder / "history")
        return read_json(path)

    monkeypatch.setattr(backup, "read_json", read_too_late)
    assert backup.back_up(data_folder, packed := tmp_path / "renamed by mail.gz") == []
    assert [name for name, _ in backup.read_backup(packed)] == ["history/sibala-3.a.json"]


def test_a_save_follows_an_undo_into_a_finished_round():
    session = deal("big-two", seed=1, hands=2)
    for seed in (1, 2):
        session.match.rewind(min(3, session.match.move_count))
        play_at_random(session.match, Random(seed))
        to_data(session)["rounds"][0]["moves"].clear()
        assert to_data(session)["rounds"] == to_record(session.match)["rounds"]


def test_the_systems_causes_are_translated():
    assert render(cause_of(OSError(errno.ENOSPC, "No space")), "zh_TW") == "磁碟已滿"


def test_a_record_survives_editors_and_mail():
    paths = [SAMPLES / "history" / f"{game_id}.sample.json" for game_id in ("big-two", DICE.id)]
    assert resaved.records(paths)[1] == []


@pytest.mark.parametrize("kind", fuzz.KINDS)
def test_spoilt_input_is_refused_in_the_players_language_or_is_what_it_says(kind):
    assert fuzz.trial(kind, cases=20)[1] == []


def test_chance_is_uniform_and_a_slight_bias_would_show():
    class Biased(KeptChance):
        def shuffle(self, pieces):
            order = super().shuffle(pieces)
            return sorted(order[:2]) + order[2:]

    assert fairness.trial(3000, Random(1))[1] == []
    assert "card by place" in fairness.trial(3000, Random(1), Biased)[1]
