"""A move's name in Casino, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import DECK, SPADES, Card
from tablegui.games.cards.casino.position import CARD_POINTS, CasinoPosition, points_in
from tablegui.games.cards.casino.rules import Casino, step_for
from tablegui.games.mechanics.capturing.rules import play_name
from tablegui.games.mechanics.card_bits import bits_of, cards_of


def move_name(round: Casino, seat: int, move: Move) -> Message:
    if move.verb == "play":
        return play_name(move.card, move.cards[1:], round.field)
    if move.verb == "build":
        return cmsg("move", "Build {value} from {cards}", value=move.number, cards=move.cards)
    return cmsg("move", "Raise to {value} with {cards}", value=move.number, cards=move.cards)


def facts(round: Casino, seat: int, move: Move) -> Iterator[Fact]:
    after = round.position()
    # The next seat's hand is hidden, which mustn't look like the end of the hand.
    after.last_deal = False
    after.play(step_for(move))
    if move.verb != "play":
        yield from _of_building(round, seat, move, after)
    elif move.words:
        yield from _of_capture(round, seat, move, after)
    else:
        yield from _of_trailing(round, seat, move.card, after)
    yield from _of_what_is_left(round, seat, after)


def _scoring(cards: int) -> tuple[Card, ...]:
    return tuple(card for card in cards_of(cards) if card in CARD_POINTS)


def _of_capture(round: Casino, seat: int, move: Move, after: CasinoPosition) -> Iterator[Fact]:
    gained, before = bits_of(move.cards), len(round.won[seat])
    if points := points_in(gained):
        words = nmsg(
            "It wins {cards}, for {n} point",
            "It wins {cards}, for {n} points",
            points,
            cards=_scoring(gained),
        )
        yield merit(words, points)
    if after.sweeps[seat] > round.sweeps[seat]:
        yield merit(msg("It sweeps the table, for a point"))
    if before <= len(DECK) // 2 < before + len(move.cards):
        yield merit(
            msg("It gives you over half the pack, so the 3 points for most cards are yours")
        )
    if round.claim and round.claim.owner != seat and not after.build:
        yield merit(msg("It steals the build from {who}", who=Who(round.claim.owner)))
    if not round.stock and len(round.hands[seat]) == 1 and after.table:
        words = msg(
            "Unless someone captures after you, {cards} go to you too", cards=cards_of(after.table)
        )
        yield merit(words)
    if _is_open([len(pile) for pile in round.won], len(DECK), seat):
        words = msg(
            "It wins {count} cards, toward the 3 points for most cards", count=len(move.cards)
        )
        yield merit(words, len(move.cards))
    spades = tuple(card for card in cards_of(gained) if card.suit == SPADES)
    if spades and _is_open([*map(round.spades, range(round.players))], len(DECK) // 4, seat):
        words = msg("It wins {cards}, toward the point for most spades", cards=spades)
        yield merit(words, len(spades))


def _is_open(counts: list[int], total: int, seat: int) -> bool:
    """Whether the seat could yet end with the most, and isn't sure to."""
    best_other = max(count for other, count in enumerate(counts) if other != seat)
    return -(left := total - sum(counts)) < counts[seat] - best_other <= left


def _of_building(round: Casino, seat: int, move: Move, after: CasinoPosition) -> Iterator[Fact]:
    thieves = sum(card.number == move.number for card in round.unseen(seat))
    if not thieves:
        yield merit(msg("No other {value} is left to steal it with", value=move.number))
    pile = after.build.bit_count()
    words = msg("It sets up {count} cards for your {value} to take", count=pile, value=move.number)
    yield merit(words, pile)
    if thieves:
        words = nmsg(
            "{n} card that you haven't seen could steal it",
            "{n} cards that you haven't seen could steal it",
            thieves,
        )
        yield drawback(words, thieves)


def _of_trailing(round: Casino, seat: int, card: Card, after: CasinoPosition) -> Iterator[Fact]:
    kept = cards_of(after.hands[seat])
    if captors := tuple(each for each in kept if _reach(after, each) & bits_of([card])):
        yield merit(
            msg("If it is still there next turn, you can take it with {cards}", cards=captors)
        )
    if points := CARD_POINTS.get(card):
        words = nmsg(
            "It gives up a card worth {n} point", "It gives up a card worth {n} points", points
        )
        yield drawback(words, points)
    if card.suit == SPADES:
        yield drawback(msg("It gives up a spade"))
    elif card not in CARD_POINTS:
        yield merit(msg("It is no spade and scores nothing, so it is cheap to leave"))


def _of_what_is_left(round: Casino, seat: int, after: CasinoPosition) -> Iterator[Fact]:
    unseen, reachable = round.unseen(seat), 0
    takers = [card for card in unseen if _reach(after, card)]
    for card in takers:
        reachable |= _reach(after, card)
    if points := points_in(reachable):
        words = msg("It leaves {cards} where another card could take it", cards=_scoring(reachable))
        yield drawback(words, points)
    everything = after.table | after.build
    sweepers = (everything in after.catches(card.number, after.table) for card in takers)
    if after.sweeps_score and any(sweepers):
        yield drawback(msg("It leaves a table that one card could sweep"))
    if takers:
        words = nmsg(
            "It leaves a capture for {n} card that you haven't seen",
            "It leaves a capture for {n} cards that you haven't seen",
            len(takers),
        )
        yield drawback(words, len(takers))
    elif unseen:
        yield merit(msg("It leaves the next player nothing to capture"))
    if saved := _scoring(after.hands[seat]):
        words = msg("It keeps {cards} in your hand, for a later chance", cards=saved)
        yield merit(words, points_in(after.hands[seat]))


def _reach(position: CasinoPosition, card: Card) -> int:
    """Every card that it could capture, one way or another."""
    cards = 0
    for catch in position.catches(card.number, position.table):
        cards |= catch
    return cards
