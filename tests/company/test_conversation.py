"""Who speaks and when, and the faces that they make."""

from random import Random

import pytest

from benchmarks.blunders.worlds import imagine
from scripts.read_talk import chance_company, responses
from tablegui.company.conversation import Conversation
from tablegui.company.expressions import Expression
from tablegui.company.heard import Heard
from tablegui.company.occasions import topics_in
from tablegui.company.sayings import SAYINGS
from tablegui.company.seats import usual_seats
from tablegui.company.sight import Sight, Standing
from tablegui.core.events import Moment
from tablegui.core.messages import msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.games.matches import new_match
from tests.support import every_game, positions, short_rules

PLAYER, GRANDMA, UNCLE, MEI = range(4)
NAMES = ("You", "Grandma", "Uncle", "Mei")
LEVEL = Standing((), (0, 0, 0, 0), lowest_wins=False)
GREAT_BOMB = Highlight(Deed.BOMB, msg("Bomb"), Size.GREAT)


def conversation(match=None, seed=0, talk="chatty", heard=None, seats=None):
    match = match or new_match("big-two", seed=1)
    seats = seats or usual_seats(("normal",) * match.players)
    standing = Standing.of(match.view(0))
    company = Conversation(match.game, seats, standing, heard or Heard(), Random(seed))
    company.talk = talk
    return company


def after(*results, lowest_wins=False, winners=()):
    scores = tuple(map(sum, zip(*results, strict=True)))
    return Sight(Standing(results, scores, lowest_wins, winners), finished=True)


def occasions(sight):
    return {(each.name, each.speaker) for topic in topics_in(sight) for each in topic.occasions}


def whole_match(game, seed, talk="chatty", heard=None):
    match = new_match(game, seed=seed, watcher=0)
    said = responses(match, conversation(match, seed, talk, heard), Random(seed))
    return match, [remark for response in said for remark in response.remarks]


def test_a_bomb_shows_on_every_face_even_with_talk_off():
    bombed = Sight(LEVEL, (Moment(GREAT_BOMB, MEI, (GRANDMA,)),))
    response = conversation(talk="off").see(bombed)
    assert response.remarks == []
    assert response.faces[MEI] is Expression.SMUG
    assert response.faces[GRANDMA] is response.faces[UNCLE] is Expression.SHOCKED


def test_each_speaks_of_a_moment_from_their_own_part_in_it():
    bombed = Sight(LEVEL, (Moment(GREAT_BOMB, MEI, (GRANDMA,)),))
    first = [conversation(seed=seed).see(bombed).remarks[0] for seed in range(40)]
    parts = {(remark.seat, remark.occasion.name) for remark in first}
    assert parts == {(MEI, "bomb.by"), (GRANDMA, "bomb.to"), (UNCLE, "bomb.seen")}
    assert "After all I've fed you, Mei!" in {remark.text("en", NAMES) for remark in first}


def test_the_hand_goes_to_the_lowest_score_where_that_wins():
    assert {("won.by", 1), ("lost.by", 3)} <= occasions(after((4, 0, 9, 13), lowest_wins=True))
    assert {("won.by", 3), ("lost.by", 1)} <= occasions(after((4, 0, 9, 13)))


def test_nobody_wins_a_hand_by_a_tie_or_by_losing_least():
    assert occasions(after((5, 5, -5, -5))) == set()
    assert not any(name.startswith("won") for name, _ in occasions(after((-10, -50, -50, -90))))


def test_the_lead_is_taken_only_from_someone_who_had_it():
    assert {("lead.taken", 2), ("lead.lost", 1)} <= occasions(after((0, 3, 0, 0), (0, 0, 4, 0)))
    for sight in (after((0, 3, 0, 0)), after((0, 3, 0, 0), (0, 0, 3, 0))):
        assert not any(name.startswith("lead") for name, _ in occasions(sight))


@pytest.mark.parametrize(("wins", "remarked"), [(2, False), (3, True), (4, False)])
def test_only_the_third_win_running_is_called_so(wins, remarked):
    sight = after((1, 0, 0, 0), *[(0, 1, 0, 0)] * wins)
    assert (("streak.by", 1) in occasions(sight)) == remarked


def test_the_player_is_congratulated_and_a_regular_crows():
    for winner, name in ((PLAYER, "match.seen"), (UNCLE, "match.won")):
        company = conversation(talk="quiet")
        company.see(after(tuple(int(seat == winner) for seat in range(4)), winners=(winner,)))
        response = company.close()
        assert response.remarks[0].occasion.name == name
        assert response.faces[winner] is Expression.LAUGHING


def test_last_time_is_told_as_it_was():
    greetings = [conversation(seed=n).greet((), {"mei": True, "uncle": False}) for n in range(60)]
    told = {(each.remarks[0].seat, each.remarks[0].occasion.name) for each in greetings}
    recalled = {(seat, name) for seat, name in told if name.startswith("last-time")}
    assert recalled == {(MEI, "last-time.won"), (UNCLE, "last-time.lost")}


def test_a_long_think_is_mentioned_once():
    company = conversation()
    assert [len(company.wait().remarks) for _ in range(3)] == [1, 0, 0]


@pytest.mark.parametrize("saying", SAYINGS, ids=lambda saying: saying.id)
def test_the_player_is_answered_until_there_is_nothing_new_to_say(saying):
    company = conversation(talk="quiet")
    answers = [company.hear(saying, players_turn=False) for _ in range(12)]
    lines = [remark.line for answer in answers for remark in answer.remarks]
    assert len(lines) == len(set(lines)) >= 3
    assert answers[-1].remarks == [] and len(answers[-1].faces) == 2


def test_whoever_hurries_the_table_on_their_own_turn_is_told_so():
    hurry = next(saying for saying in SAYINGS if saying.id == "hurry")
    for own_turn in (True, False):
        (answer,) = conversation().hear(hurry, own_turn).remarks
        assert ("your-turn" in answer.line.when) == own_turn


@pytest.mark.parametrize("game", ["gong-zhu", "liar", "honeymoon-bridge", "unlucky-three"])
def test_no_line_is_heard_twice_in_a_match_and_most_moves_pass_in_silence(game):
    match, chatty = whole_match(game, seed=2)
    assert len({remark.line for remark in chatty}) == len(chatty) < match.move_count / 4
    assert 0 < len(whole_match(game, seed=2, talk="quiet")[1]) < len(chatty)
    assert whole_match(game, seed=2, talk="off")[1] == []


def test_the_next_matches_bring_new_lines():
    heard, lines = Heard(), []
    for seed in range(3):
        heard = Heard(heard.lately)
        lines += [remark.line for remark in whole_match("sibala-4", seed, heard=heard)[1]]
    assert len(set(lines)) == len(lines) > 12


def with_hidden_pieces_swapped(match, rng):
    twin = match.branch(match.move_count)
    twin.watch(0)
    world = imagine(match.view(0).round, 0, rng)
    for real, imagined in zip(twin.round.piles(), world.piles(), strict=True):
        real.pieces, real.known = imagined.pieces, imagined.known
    return twin


def showing(frames, match, seats):
    """The faces and lines that some frames bring, from a table that is keen to talk."""
    shown = []
    for seed in range(3):
        company = conversation(match, seed, seats=seats)
        for _ in range(8):
            company.see(Sight(Standing.of(frames[0].view), stirred=True))
        for frame in frames:
            response = company.see(Sight.of(frame.view, frame.events))
            shown.append((response.faces, [remark.line for remark in response.remarks]))
    return shown


def in_plain_sight(frames):
    """The pieces that the frames move and turn up, and the scores that they end with."""
    pieces = [getattr(event, "pieces", ()) for frame in frames for event in frame.events]
    return [each for each in pieces if each], frames[-1].view.round, frames[-1].view.scores


@every_game
def test_swapping_hidden_pieces_changes_no_face_or_line(game):
    rng, compared = Random(3), 0
    match = new_match(game.id, rules=short_rules(game, game.default_players), seed=3)
    seats = chance_company(match.players, rng)
    for seat, move in positions(match, "normal", rounds=2, most=24):
        real = match.branch(match.move_count)
        twins = (with_hidden_pieces_swapped(match, rng) for _ in range(4))
        swapped = next((twin for twin in twins if not twin.round.check(seat, move)), None)
        # The last of several secret answers brings in the others, which name the real pieces.
        if swapped is None or (match.at_once and len(match.to_act) == 1):
            continue
        real.watch(0)
        real.play(seat, move)
        swapped.play(seat, move)
        frames = real.take_frames(), swapped.take_frames()
        # A move that turns up a swapped piece may rightly bring other faces.
        if in_plain_sight(frames[0]) == in_plain_sight(frames[1]):
            assert showing(frames[0], match, seats) == showing(frames[1], match, seats)
            compared += 1
    assert compared


@every_game
def test_what_only_the_player_sees_changes_no_face_or_line(game):
    """The regulars don't read the player's hand either: any seat's frames bring the same talk."""
    shown = []
    for watcher in (0, 1):
        rules = short_rules(game, game.default_players)
        match = new_match(game.id, rules=rules, seed=4, watcher=watcher)
        for _ in positions(match, "normal", rounds=1, most=120):
            pass
        shown.append(showing(match.take_frames(), match, usual_seats(("easy",) * match.players)))
    assert shown[0] == shown[1]
