import pytest

from tablegui.ai.advice import check, judge
from tablegui.core.pieces import DECK, cards
from tablegui.games.matches import new_match
from tests.games.tricks_support import award, chosen, lay_out, moments
from tests.support import dealing, play, play_on

HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
SCORING = f"{HEARTS} QS JD TC"


def scores(taken, last="", **rules):
    """Seat 0 takes these, seat 2 the `last`, and seat 1 the other scoring cards."""
    match = new_match("gong-zhu", rules=rules, seed=1)
    round = lay_out(match, "AC", "2C", "3C", "4C")
    award(round, 0, taken)
    award(round, 1, " ".join(card for card in SCORING.split() if card not in taken + last))
    award(round, 2, last)
    play(match, "play AC", "play 2C", "play 3C", "play 4C")
    return match.results[0][:2]


@pytest.mark.parametrize(
    ("besides", "own", "other"),
    [
        ("", 200, 0),
        ("TC", 400, 0),
        ("QS", 300, -200),
        ("QS TC", 600, -100),
        ("JD", 100, 200),
        ("QS JD", 500, -50),
        ("QS JD TC", 1000, 0),
    ],
)
def test_all_hearts_turn_the_tables_for_everyone(besides, own, other):
    assert scores(f"{HEARTS} {besides}") == (own, other)


@pytest.mark.parametrize(
    ("taken", "taiwan", "mainland"),
    [
        ("QS JD TC", 0, 0),
        ("4H TC", -20, 0),
        ("TC", 50, 50),
        ("2H 3H 7H", -12, -10),
        ("AH KH QH JH QS", -240, -240),
        (HEARTS[3:], -198, -200),
    ],
)
def test_ordinary_scores(taken, taiwan, mainland):
    last = "" if "H" in taken else "2H"
    assert scores(taken, last)[0] == taiwan
    assert scores(taken, last, hearts="mainland")[0] == mainland


@pytest.mark.parametrize(
    ("players", "aside", "each"), [(3, "2C", 17), (4, "", 13), (5, "2C 2D", 10)]
)
def test_twos_are_set_aside(players, aside, each):
    match = new_match("gong-zhu", players, seed=1)
    assert set(DECK) - set(match.round.pack) == set(cards(aside))
    assert [len(hand) for hand in match.round.hands] == [each] * players
    assert match.to_act == (0,)


def test_a_match_to_a_thousand_ends_at_either_sign():
    match = play_on(new_match("gong-zhu", rules={"end": "thousand"}, seed=3), rounds=200)
    before = [total - last for total, last in zip(match.scores, match.results[-1], strict=True)]
    assert max(map(abs, before)) < 1000 <= max(map(abs, match.scores))
    assert match.scores[match.winners[0]] == max(match.scores)


@pytest.mark.parametrize("level", ["normal", "hard"])
@pytest.mark.parametrize(
    ("hand", "suit", "best"),
    [
        ("QS KS 9C", "S", "KS"),
        ("JD 3D 9C", "D", "JD"),
        ("JD QS 9C", "H", "QS"),
        ("TC JC 9D", "C", "JC"),
    ],
)
def test_opponents_last_to_a_trick(level, hand, suit, best):
    match = new_match("gong-zhu", seed=1)
    round = lay_out(match, f"4{suit} AC AD", f"5{suit} KC KD", f"6{suit} QC QD", hand)
    award(round, 3, "AH KH")
    award(round, 1, "2H")
    play(match, f"play 4{suit}", f"play 5{suit}", f"play 6{suit}")
    assert chosen(match, level) == f"play {best}"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_do_not_feed_themselves_the_pig_for_a_hopeless_sweep(level):
    match = new_match("gong-zhu", seed=1)
    round = lay_out(match, "QS 2C 3C", "AH 4S 9C", "KH 5S JC", "QH 6S KC")
    award(round, 0, HEARTS[:-9])
    assert chosen(match, level) != "play QS"


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_win_a_heart_trick_with_the_cheap_heart(level):
    match = new_match("gong-zhu", seed=1)
    round = lay_out(match, "3H 2C 3C", "4H 9C TD", "5H JC 8C", "AH 6H 2D")
    award(round, 0, "2H")
    award(round, 1, "KH")
    play(match, "play 3H", "play 4H", "play 5H")
    assert chosen(match, level) == "play 6H"


@pytest.mark.parametrize(
    ("held", "thrown", "moment"),
    [
        ("", "QS", ("Got the pig!", 0, (1,))),
        ("TC", "QS", ("Double pig!", 0, (1,))),
        ("", "JD", ("Got the goat!", 0, (1,))),
        (HEARTS[3:], "2H", ("Tables turned", 0, (1, 2, 3))),
        (HEARTS, "QS", None),
    ],
)
def test_the_moments_of_a_trick(held, thrown, moment):
    match = new_match("gong-zhu", seed=1)
    award(lay_out(match, "AC 2D", f"{thrown} 3D", "3C 4D", "4C 5D"), 0, held)
    play(match, "play AC", f"play {thrown}", "play 3C", "play 4C")
    assert moments(match) == ([moment] if moment else [])


def test_neighbouring_cards_of_a_strong_hand_are_rated_alike():
    deck = dealing(
        "TD 2D 5D 6D 2C 3C 4C 5C 2S 3S 2H 3H 4H",
        "6S 4S 5S 7S 8S 6C 7C 8C 9C 5H 6H 7H 8H",
        "JD 7D 8D 9D QD KD AD 9S TS TC JC 9H TH",
        "3D 4D JS QS KS AS QC KC AC JH QH KH AH",
    )
    match = new_match("gong-zhu", deck=deck)
    play(match, "play TD", "play 6S", "play JD")
    view = match.view(3)
    three, four = view.legal()
    assert judge(view, three).played.behind == judge(view, four).played.behind == 0
    assert check(view, three, four, 1, "test").behind == 0
