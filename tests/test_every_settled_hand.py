"""Wherever a game says that a seat has nothing at stake, that is so, and the seat can know it."""

from random import Random

from benchmarks.blunders.worlds import imagine
from tablegui.core.chance import RandomChance
from tablegui.core.round import Round
from tablegui.games.matches import new_match
from tests.support import every_game, play_on, positions, sample_matches

DEALS = 12
WAYS_OF_THE_OTHERS = 2
WAYS_OF_THE_SEAT = 4
MOST_MOVES = 400


def ending(game, deal, seat, own_seed, others_seed):
    """All that the match takes from the round, when everyone plays on at random."""
    world = deal.copy()
    world.chance = RandomChance(Random(others_seed))
    whims = [Random(f"{others_seed} {each}") for each in range(world.players)]
    whims[seat] = Random(own_seed)
    while world.result is None:
        mover = min(world.to_act())
        world.apply(mover, whims[mover].choice(world.legal(mover)))
    result = world.result
    totals = tuple(map(sum, zip(world.start.scores, result.scores, strict=True)))
    last = game.definition.length(world.rules).reached(world.start.number + 1, totals)
    inherited = None if last or result.match_winners else (result.next_dealer, result.carry)
    return result.scores, result.match_winners, inherited


def choices_matter(game, seen, seat, rng):
    for _ in range(DEALS):
        deal = imagine(seen, seat, rng)
        for _ in range(WAYS_OF_THE_OTHERS):
            others = rng.random()
            first, *rest = (
                ending(game, deal, seat, rng.random(), others) for _ in range(WAYS_OF_THE_SEAT)
            )
            if any(each != first for each in rest):
                return True
    return False


def seats_in_play(game):
    """Every seat at every position of some seeded matches, played well and badly."""
    if game.definition.round.nothing_at_stake is Round.nothing_at_stake:
        return
    for level in ("normal", "random"):
        for match in sample_matches(game):
            for _ in positions(match, level, most=MOST_MOVES):
                yield from ((match, seat) for seat in range(match.players))


@every_game
def test_no_choice_changes_a_settled_hand_and_hidden_pieces_do_not_settle_it(game):
    """One test, since playing the matches is much of the work."""
    choosing, imagining, tried = Random(1), Random(2), set()
    for count, (match, seat) in enumerate(seats_in_play(game)):
        settled = match.round.nothing_at_stake(seat)
        seen = match.round.copy(seat)
        assert seen.nothing_at_stake(seat) == settled
        if settled or count % 7 == 0:
            assert imagine(seen, seat, imagining).nothing_at_stake(seat) == settled
        # The table keeps to the first answer, and the playouts pass through the later positions.
        hand = (match, len(match.results), seat)
        if settled and hand not in tried:
            tried.add(hand)
            matters = choices_matter(game, seen, seat, choosing)
            assert not matters, (match.rules, match.turns(), seat)


def test_the_playouts_notice_a_hand_that_is_still_open():
    match = play_on(new_match("hearts", seed=1), "normal", most=36)
    assert choices_matter(match.game, match.round.copy(0), 0, Random(1))
