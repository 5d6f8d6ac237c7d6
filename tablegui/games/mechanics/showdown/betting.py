"""A showdown against a banker: its house rules, its odds, and so the opponents and the hints."""

from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import cache
from itertools import product

from tablegui.core.facts import Fact
from tablegui.core.messages import Message, cmsg, msg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import Move
from tablegui.core.options import Option, Preset, Rules, Topic, rounds_option, standard, yes_no
from tablegui.core.pieces import FACES
from tablegui.core.round import Start
from tablegui.core.strategy import Strategy, first_legal
from tablegui.games.mechanics.dice import SHAKE
from tablegui.games.mechanics.showdown.rules import CupShowdown, Showdown, against
from tablegui.games.mechanics.stakes.hints import bet_facts, bet_name
from tablegui.games.mechanics.stakes.rules import STARTING_CHIPS, TURNS_OF_THE_BANK
from tablegui.games.mechanics.stakes.strategy import by_the_standing, with_bets

PRESETS = (
    standard(msg("No chips: everyone throws, and the best throw wins a point")),
    Preset(
        "new-year",
        cmsg("preset", "New Year"),
        {"banker": True, "double_pay": True},
        msg("Take turns as banker, and bet chips. The best throws are paid double"),
    ),
)


def showdown_options(double_pay: Message) -> tuple[Option, ...]:
    """`double_pay` is that option's help, which names the game's best throws."""
    rounds = rounds_option()

    def usual_rounds(players: int, rules: Rules) -> int:
        return TURNS_OF_THE_BANK * players if rules.flag("banker") else int(rounds.default)

    return (
        yes_no(
            "banker",
            cmsg("stakes", "Banker"),
            msg("If on, you take turns as banker, and the others bet chips against your throw."),
            topic=Topic.SCORING,
            added=True,
        ),
        yes_no(
            "double_pay",
            msg("Double pay"),
            double_pay,
            topic=Topic.SCORING,
            needs={"banker": True},
            added=True,
        ),
        replace(
            rounds,
            derive=usual_rounds,
            cycle=lambda players, rules: players if rules.flag("banker") else 1,
            help=msg("With a banker, a multiple of the players shares the bank equally."),
        ),
    )


def starting_score(rules: Rules) -> int:
    return STARTING_CHIPS if rules.flag("banker") else 0


def edge(round: Showdown) -> float:
    """The share of a stake that a player gains on average, where nobody has a choice of dice."""
    return _edge(type(round), round.rules)


@cache
def _edge(game: Callable[[Start], Showdown], rules: Rules) -> float:
    round = game(Start(players=2, rules=rules, number=0, dealer=1, scores=(0, 0)))
    throws = Counter(tuple(sorted(faces)) for faces in product(FACES, repeat=round.dice_each))
    hands = [(hand, ways) for faces, ways in throws.items() if (hand := round.judge(faces))]
    gained = sum(
        ways * bankers_ways * against(hand, bankers, round.double_pay)
        for (hand, ways), (bankers, bankers_ways) in product(hands, repeat=2)
    )
    return gained / sum(ways for _, ways in hands) ** 2


def move_name(round: Showdown, seat: int, move: Move) -> Message:
    if round.betting:
        return bet_name(move.number)
    return SHAKE if isinstance(round, CupShowdown) else plain_name(round, seat, move)


def facts(round: Showdown, seat: int, move: Move) -> Iterator[Fact]:
    if round.betting:
        yield from bet_facts(round, seat, move.number, edge(round))


STRATEGY: Strategy[Showdown] = with_bets(by_the_standing(edge), Strategy(first_legal))
