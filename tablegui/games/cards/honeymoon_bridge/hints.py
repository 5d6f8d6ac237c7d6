"""A call's name in Honeymoon Bridge, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import QUEEN, SUITS
from tablegui.games.cards.honeymoon_bridge.rules import UNDERTRICK, Contract, HoneymoonBridge
from tablegui.games.mechanics.tricks import prize_hints

# More than a fair share: of one suit, and of the queens, kings and aces.
_LONG = _STRONG = 4


def move_name(round: HoneymoonBridge, seat: int, move: Move) -> Message:
    if move == PASS:
        return cmsg("auction", "Pass")
    if move.verb == "bid":
        return cmsg("auction", "Bid {contract}", contract=Contract.of(move).name)
    return plain_name(round, seat, move)


def facts(round: HoneymoonBridge, seat: int, move: Move) -> Iterator[Fact]:
    if not round.bidding:
        return prize_hints.facts(round, seat, move)
    return _of_pass(round, seat) if move == PASS else _of_bid(round, seat, Contract.of(move))


def _of_pass(round: HoneymoonBridge, seat: int) -> Iterator[Fact]:
    if round.bids and (trumps := round.contract.trumps):
        held, name = len(round.holding(seat, trumps)), round.contract.name
        if held >= _LONG:
            yield merit(
                msg("With {held} of its trumps, you may beat {contract}", held=held, contract=name)
            )
        else:
            words = msg(
                "It leaves you to defend {contract} with {held} of its trumps",
                held=held,
                contract=name,
            )
            yield drawback(words)
    yield merit(msg("Promises nothing, so you can't go down"))


def _of_bid(round: HoneymoonBridge, seat: int, contract: Contract) -> Iterator[Fact]:
    lengths = {suit: len(round.holding(seat, suit)) for suit in SUITS}
    honours = tuple(card for card in round.hands[seat] if card.rank >= QUEEN)
    if trumps := contract.trumps:
        held = lengths[trumps]
        if held == max(lengths.values()):
            yield merit(
                msg("Your longest suit, {held} {suit}, becomes trumps", held=held, suit=trumps)
            )
        else:
            yield drawback(
                msg("You hold more of another suit than of {suit}", suit=trumps), 1 / (1 + held)
            )
    elif len(honours) >= _STRONG:
        yield merit(msg("At no trumps nobody can trump your {cards}", cards=honours))
    if contract.is_game:
        words = msg(
            "It goes for game: making it scores {points}, and each trick short costs only {cost}",
            points=contract.points(contract.tricks),
            cost=UNDERTRICK,
        )
        yield merit(words)
    if trumps and (tops := tuple(card for card in honours if card.suit == trumps)):
        yield merit(
            msg("It makes trumps of your {cards}", cards=tops), sum(card.rank for card in tops)
        )
    if round.bids:
        words = msg(
            "It outbids {contract}, which would cost you {points} if made; going down costs {cost} "
            "a trick",
            contract=round.contract.name,
            points=round.contract.points(round.contract.tricks),
            cost=UNDERTRICK,
        )
        yield merit(words)
    words = nmsg("It needs {n} trick of the 13", "It needs {n} tricks of the 13", contract.tricks)
    yield drawback(words, contract.tricks)
    points = contract.points(contract.tricks)
    yield merit(msg("Scores {points} if just made", points=points), points)
