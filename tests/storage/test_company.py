"""Who sits down: by invitation or by chance, and as it is remembered."""

from collections import Counter
from random import Random

import pytest

from tablegui.company import invitations
from tablegui.company.invitations import ANY_LEVEL, inviting
from tablegui.company.regulars import REGULARS
from tablegui.company.seats import usual_seats
from tablegui.games.catalogue import find_game
from tablegui.games.matches import new_match
from tablegui.storage.session import Session, Setup, from_data, to_data
from tablegui.storage.settings import Settings

GAME = find_game("big-two")
NORMAL = ("normal",) * 4


def company(seats):
    return [seat.regular and seat.regular.id for seat in seats]


@pytest.fixture
def steady_chance(monkeypatch):
    rng = Random(1)
    monkeypatch.setattr(invitations, "Random", lambda seed: rng)


def test_a_seeded_deal_seats_the_usual_order_around_those_invited():
    assert Setup(NORMAL).deal(GAME, seed=0).seats == usual_seats(NORMAL)
    seats = Setup(NORMAL, invited={3: "grandma"}).deal(GAME, seed=5).seats
    assert company(seats) == [None, "uncle", "mei", "grandma"]


def test_the_seating_never_alters_the_cards():
    setup = Setup((ANY_LEVEL,) * 4, invited={2: "bao"})
    session, bare = setup.deal(GAME, seed=7), new_match(GAME.id, 4, {}, 7)
    assert all(session.match.view(seat) == bare.view(seat) for seat in range(4))
    assert session.seats == setup.deal(GAME, seed=7).seats


@pytest.mark.usefixtures("steady_chance")
def test_chance_seats_nobody_twice_and_gives_every_level():
    levels = Counter()
    for _ in range(40):
        seats = invitations.gather(("normal", "hard", *[ANY_LEVEL] * 6), {7: "mei"}, [GAME.id])
        assert len(set(company(seats))) == 8
        assert (seats[0].regular, seats[1].level, seats[7].regular.id) == (None, "hard", "mei")
        levels.update(seat.level for seat in seats[2:])
    assert set(levels) == {"easy", "normal", "hard"}


@pytest.mark.usefixtures("steady_chance")
def test_whoever_loves_the_game_is_likelier_to_come():
    """Only Ming loves Big Two, so he has four chances in eleven, and each of the others one."""
    came = Counter(company(invitations.gather(NORMAL[:2], {}, [GAME.id]))[1] for _ in range(2200))
    assert came.pop("ming") == pytest.approx(800, abs=90)
    assert list(came.values()) == pytest.approx([200] * 7, abs=55)


def test_every_favourite_is_a_game_and_every_boldness_has_its_words():
    for regular in REGULARS.values():
        assert all(find_game(game_id) for game_id in regular.favourite_games)
    assert len({regular.temperament for regular in REGULARS.values()}) == 6


@pytest.mark.parametrize(
    ("seat", "guest", "after"),
    [
        (1, "bao", {1: "bao", 2: "mei"}),
        (3, "bao", {1: "mei", 3: "bao"}),
        (1, "mei", {1: "mei", 2: "bao"}),
        (1, "uncle", {1: "uncle", 2: "bao"}),
        (1, None, {2: "bao"}),
    ],
)
def test_someone_who_is_asked_twice_changes_places(seat, guest, after):
    assert inviting({1: "mei", 2: "bao"}, seat, guest) == after


def test_another_match_keeps_the_company_clockwise_from_the_player():
    levels = ("easy", "hard", "normal", "normal")
    session = Session(new_match(GAME.id, 4, {}, 1), usual_seats(levels, own_seat=2))
    again = from_data(to_data(Setup.of(session).deal(GAME)))
    assert company(again.seats) == [None, "grandma", "uncle", "mei"]
    assert again.levels[1:] == ("normal", "easy", "hard")


def test_a_set_up_remembers_what_was_chosen_and_what_was_left_to_chance(launch):
    folder, setup = launch(), Setup(("normal", ANY_LEVEL, "hard", "easy"), invited={2: "teacher"})
    Settings(folder).set_setup(GAME, setup)
    folder.flush()
    assert Settings(launch()).setup(GAME) == setup


@pytest.mark.parametrize(
    ("stored", "invited"),
    [
        ({}, {}),
        ({"regulars": "mei"}, {}),
        ({"regulars": ["bao", "mei", "mei", ["uncle"], "ming"]}, {1: "mei"}),
        ({"regulars": [None, "a-stranger", "bao"]}, {2: "bao"}),
    ],
)
def test_a_set_up_that_names_nobody_known_keeps_its_levels(launch, stored, invited):
    levels, settings = ["normal", "easy", "hard", "hard"], Settings(launch())
    settings.put("setups", GAME.id, {"levels": levels, "rules": {}} | stored)
    assert settings.setup(GAME) == Setup(tuple(levels), invited=invited)


def test_only_the_levels_that_a_game_offers_sit_down():
    game = find_game("pluck")
    assert (game.levels, find_game("roulette").levels) == (("easy", "normal"), ())
    assert Setup(("normal", "hard", "easy")).deal(game).levels == ("normal", "normal", "easy")
    by_chance = {level for n in range(4) for level in Setup((ANY_LEVEL,) * 8).deal(game, n).levels}
    assert by_chance == {"easy", "normal"}
