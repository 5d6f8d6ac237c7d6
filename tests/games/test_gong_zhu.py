import pytest

from tablegui.ai.advice import check, judge
from tablegui.core.pieces import DECK, cards
from tablegui.games.matches import new_match
from tests.games.tricks_support import award, chosen, lay_out, moments
from tests.support import dealing, legal, play, play_on, refused

HEARTS = "2H 3H 4H 5H 6H 7H 8H 9H TH JH QH KH AH"
SCORING = f"{HEARTS} QS JD TC"


def scores(taken, last="", exposed="", **rules):
    """Seat 0 takes these, seat 2 the `last`, and seat 1 the other scoring cards."""
    match = new_match("gong-zhu", rules=rules, seed=1)
    round = lay_out(match, "AC", "2C", "3C", "4C")
    round.exposed = dict.fromkeys(cards(exposed), 0)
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


EXPOSING_DEAL = dealing(
    "QS 3S 4S 5S 6S AH 2H 2D 3D 2C 3C 4C 5C",
    "JD 7S 8S 9S 3H 4H 5H 6H 6C 7C 8C 9C JC",
    "TC 2S AS 7H 8H 9H TH 4D 5D 6D 7D QC KC",
    "TS JS KS JH QH KH 8D 9D TD QD KD AD AC",
)


def exposing(*answers, **rules):
    match = new_match("gong-zhu", rules={"exposure": True} | rules, deck=EXPOSING_DEAL)
    play(match, *answers)
    return match


@pytest.mark.parametrize(
    ("exposed", "taken", "score"),
    [
        ("QS JD TC AH", "QS JD TC", 0),
        ("QS JD TC AH", "4H TC", -80),
        ("QS JD TC AH", SCORING, 3600),
        ("QS", "QS TC", -400),
        ("TC", "TC", 100),
        ("JD", "JD 5H", 195),
        ("AH", HEARTS, 400),
        ("QS", f"{HEARTS} QS", 400),
        ("QS", f"{HEARTS} QS JD", 600),
    ],
)
def test_exposed_cards_count_double(exposed, taken, score):
    assert scores(taken, "" if "H" in taken else "2H", exposed)[0] == score


def test_exposing_is_secret_until_all_have_answered():
    match = exposing()
    assert legal(match) == {"pass", "expose QS", "expose AH", "expose QS AH"}
    assert legal(match, 3) == {"pass"}
    assert "can be exposed" in refused(match, "expose 2H")
    assert "don't hold" in refused(match, "expose JD")
    assert "whether you expose" in refused(match, "play 2H")
    play(match, "expose QS", "pass", "pass")
    assert match.view(3) == exposing("pass", "pass", "expose TC").view(3)
    play(match, "pass")
    assert match.view(3).round.hands[0].known_to(3) == list(cards("QS"))
    assert moments(match) == [("The pig is exposed!", 0, ())]
    assert "before the first lead" in refused(match, "expose AH")


def test_an_exposed_card_sits_out_the_first_trick_of_its_suit():
    match = exposing("expose QS", "pass", "expose TC", "pass")
    assert "first trick of" in refused(match, "play QS")
    play(match, "play 2C", "play 6C")
    assert legal(match) == {"play QC", "play KC"}
    play(match, "play KC", "play AC", "play KS")
    assert "first trick of" in refused(match, "play QS")
    play(match, "play 3S", "play 7S", "play AS")
    assert "play TC" in legal(match)
    play(match, "play 2S", "play JS", "play QS")


def test_a_lone_exposed_card_may_be_played_and_shows_a_void():
    match = exposing("pass", "expose JD", "pass", "pass", "play 2D", "play JD")
    seen = match.view(0).round
    assert not seen.could_hold(seen.hands[1], cards("AD")[0])


def test_an_exposed_card_may_be_thrown_on_another_suit():
    match = new_match("gong-zhu", seed=1)
    lay_out(match, "AC 2D", "QS 3S", "3C 4D", "4C 5D").exposed = {cards("QS")[0]: 1}
    play(match, "play AC")
    assert legal(match) == {"play QS", "play 3S"}


def test_the_two_of_spades_leads_first_and_then_the_taker_of_the_pig():
    match = exposing(*["pass"] * 4, lead="spade_two")
    assert match.to_act == (2,) and "must be 2♠" in refused(match, "play AS")
    play(match, "play 2S", "play KS", "play QS", "play 7S")
    assert len(legal(match)) == 12
    play(play_on(match, rounds=1), *["pass"] * 4)
    assert match.to_act == (3,) and len(legal(match)) == 13


@pytest.mark.parametrize("level", ["normal", "hard"])
def test_opponents_expose_a_goat_that_they_can_bring_home_but_no_bare_pig(level):
    match = new_match("gong-zhu", rules={"exposure": True}, seed=1)
    hand = "QS 2S JD QD KD AD 2D 2C 3C 4C 2H 3H 4H"
    rest = [str(each) for each in DECK if str(each) not in hand]
    lay_out(match, hand, *(" ".join(rest[start::3]) for start in range(3)))
    assert chosen(match, level) == "expose JD"


def test_normal_plays_its_ace_of_spades_while_the_exposed_pig_is_barred():
    match = exposing("expose QS", "pass", "pass", "pass", "play 3S", "play 7S")
    assert chosen(match, "normal") == "play AS"


def test_normal_cashes_the_hearts_that_make_a_sweep():
    match = new_match("gong-zhu", seed=1)
    round = lay_out(match, "3H TH 2S 5S 7S", "7H 3S 4S 2C 3C", "6S 8S 4C 5C 6C", "9S TS 7C 8C 9C")
    award(round, 0, "2H 4H 5H 6H 8H 9H JH QH KH AH")
    assert chosen(match, "normal") == "play TH"


def test_normal_keeps_its_guarded_king_from_under_the_ace_of_hearts():
    match = new_match("gong-zhu", seed=1)
    lay_out(match, "AH QH JH", "KH 2H 2C", "3C 4C 5C", "6C 7C 8C")
    play(match, "play AH")
    assert chosen(match, "normal") == "play 2H"
