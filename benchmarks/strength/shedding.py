"""Twenty-Nine, Crazy Eights, Page One, the bluffing games, Heart Attack and Gift."""

from collections.abc import Callable, Collection, Iterator
from random import Random

from benchmarks.strength.measure import REPORT_SEED, Row, ladder_rows, mean_and_error, scaled
from tablegui.ai.levels import choose
from tablegui.core.moves import PASS, Move
from tablegui.core.strategy import Effort, lead
from tablegui.games.matches import new_match
from tablegui.games.mechanics.bluffing.claims import NUMBERS
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing
from tablegui.games.mechanics.shedding import TOO_LONG

PLAYERS = 4
# The deals for each step, each played from every seat.
DEALS = {
    "bluff": (10, 30, 60),
    "liar": (10, 10, 120),
    "heart-attack": (2, 6, 6),
    "gift": (3, 12, 40),
    "twenty-nine": (6, 30, 30),
    "crazy-eights": (400, 200, 700),
    "page-one": (60, 150, 60),
}
LIMITED = ("crazy-eights", "bluff", "liar", "heart-attack", "gift")
LIMIT_HANDS = 200
HABIT_HANDS = 80


def always_lie(round: Bluffing, seat: int) -> Move:
    """Puts down as many wrong cards as it may, and true ones only when no others are left."""
    if round.going_out:
        return CHALLENGE
    hand = round.hands[seat].pieces
    number = round.number or min(NUMBERS, key=[card.number for card in hand].count)
    cards = [card for card in hand if card.number != number] or hand
    return round.play_of(cards[: round.most_cards], number)


def never_pass(round: Bluffing, seat: int) -> Move:
    """Tells the truth when it can, and lies with one card when it can't."""
    if round.going_out:
        return CHALLENGE
    hand = round.hands[seat].pieces
    numbers = [card.number for card in hand]
    number = round.number or max(numbers, key=numbers.count)
    cards = [card for card in hand if card.number == number] or hand[:1]
    return round.play_of(cards[: round.most_cards], number)


def always_challenge(round: Bluffing, seat: int) -> Move:
    return CHALLENGE if round.open_claim else never_pass(round, seat)


def never_lie(round: Bluffing, seat: int) -> Move:
    """Passes without the rank, and challenges only a player's last cards."""
    holds = any(card.number == round.number for card in round.hands[seat])
    return PASS if round.open_claim and not (holds or round.going_out) else never_pass(round, seat)


HABITS = {
    "always lie": always_lie,
    "always challenge": always_challenge,
    "never pass": never_pass,
    "never lie": never_lie,
}


def habit_leads(
    game_id: str, habit: Callable[[Bluffing, int], Move], level: str, hands: int, seed: int
) -> list[float]:
    """One seat with a fixed habit against a table that has never met it, hand by hand."""
    leads = []
    for number in range(hands):
        deal, own_seat = divmod(number, PLAYERS)
        match = new_match(game_id, PLAYERS, {"hands": 1}, seed + deal)
        effort = Effort(Random(seed + number))
        while not match.over:
            seat = match.to_act[0]
            view = match.view(seat)
            move = habit(view.round, seat) if seat == own_seat else choose(view, level, effort)
            match.play(seat, move)
        leads.append(lead(match.scores, own_seat))
    return leads


def _habit_row(game_id: str, name: str, level: str, hands: int) -> Row:
    mean, error = mean_and_error(habit_leads(game_id, HABITS[name], level, hands, REPORT_SEED))
    figure = f"{mean:+.2f} ± {error:.2f} ({hands} hands)"
    return Row(game_id, f"“{name}” against `{level}`", figure, "Not ahead", mean <= 0)


def _limit_row(game_id: str, hands: int) -> Row:
    stopped = 0
    for number in range(hands):
        match = new_match(game_id, PLAYERS, seed=REPORT_SEED + number)
        round, rng = match.round, Random(number)
        round.witness = None
        while round.result is None:
            seat = round.to_act()[0]
            round.apply(seat, match.definition.strategy.normal(round, seat, rng))
        stopped += round.result.headline == TOO_LONG
    measure = "Hands of `normal` that meet the turn limit"
    return Row(game_id, measure, f"{stopped} of {hands}", "Under 1%", stopped < hands / 100)


def rows(game_ids: Collection[str], scale: float) -> Iterator[Row]:
    for game_id in (each for each in DEALS if each in game_ids):
        yield from ladder_rows(game_id, DEALS[game_id], scale)
        if game_id in LIMITED:
            yield _limit_row(game_id, scaled(LIMIT_HANDS, scale))
        if game_id in ("bluff", "liar"):
            for level in ("normal", "hard"):
                yield from (
                    _habit_row(game_id, name, level, scaled(HABIT_HANDS, scale)) for name in HABITS
                )
