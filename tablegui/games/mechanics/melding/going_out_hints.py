"""What there is to say for and against a move in the games that are won by going out."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Who, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.games.mechanics.melding import hints
from tablegui.games.mechanics.melding.bits import BIT, bits_of, cards_of, same_rank
from tablegui.games.mechanics.melding.going_out import GoingOut
from tablegui.games.mechanics.melding.going_out_appraiser import goes_out, holding_after
from tablegui.games.mechanics.melding.judgement import live_cards
from tablegui.games.mechanics.melding.turns import DRAW, TAKE

_NEARLY_OUT = 3


def facts(round: GoingOut, seat: int, move: Move) -> Iterator[Fact]:
    out = goes_out(round, seat, move)
    if out:
        yield merit(msg("You can go out on this turn"))
    if move == TAKE:
        yield from hints.of_taking(round, seat)
    elif move == DRAW:
        if round.stock_spent:
            yield merit(msg("The stock is spent, so this ends the hand with nothing lost"))
        yield from hints.of_drawing(round, seat)
    elif move == PASS:
        yield from _of_hiding(round, seat)
    elif move.verb == "discard":
        yield from _of_discard(round, seat, BIT[move.card])
    elif not out:
        yield from _of_laying(round, seat, move)


def _of_hiding(round: GoingOut, seat: int) -> Iterator[Fact]:
    if seat not in round.first_laid:
        yield merit(msg("With nothing laid, you can still go out all at once for double"))


def _of_discard(round: GoingOut, seat: int, card: int) -> Iterator[Fact]:
    kept = round.held(seat) ^ card
    if round.meld_table.groups_in(kept, round.melds_open_to(seat)):
        yield from _of_hiding(round, seat)
        if card & hints.spare_cards(round, seat):
            yield drawback(msg("Cards that you could lay would stay in your hand, and may count"))
    yield from hints.of_parting(round, seat, card)
    yield from hints.of_feeding(round, seat, card)
    if round.claimable and (same_rank(card) & ~round.held(seat) & ~_gone(round)).bit_count() < 2:
        yield merit(msg("Nobody can hold a pair to call it with"))
    yield from hints.of_shedding(round, seat, card)


def _gone(round: GoingOut) -> int:
    return bits_of(round.discards) | round.cards_laid()


def _of_laying(round: GoingOut, seat: int, move: Move) -> Iterator[Fact]:
    meld_table, cards, after = (
        round.meld_table,
        bits_of(move.cards),
        holding_after(round, seat, move),
    )
    nearest = min(round.others(seat), key=lambda other: len(round.hands[other]))
    if (size := len(round.hands[nearest])) <= _NEARLY_OUT:
        words = nmsg(
            "{who} got down to {n} card, and all that you hold could soon count against you",
            "{who} got down to {n} cards, and all that you hold could soon count against you",
            size,
            who=Who(nearest),
        )
        yield merit(words)
    before = meld_table.unmelded(round.held(seat), round.melds)
    if meld_table.unmelded(after.hand, after.table) > before:
        yield drawback(msg("It breaks up a better meld"))
    if seat not in round.first_laid:
        yield drawback(msg("It gives up the double for going out all at once"))
    if round.claiming and not round.call_ends_turn:
        yield merit(msg("It makes a meld, and it is your turn at once"))
    elif round.claiming:
        if seat == round.after(round.turn):
            yield drawback(
                msg("You were next to play, and a call would take the place of your turn")
            )
        left = after.hand.bit_count()
        yield merit(nmsg("It leaves you only {n} card", "It leaves you only {n} cards", left))
    yield hints.shedding(meld_table.points(cards))
    opened = meld_table.openings_on(after.table) & ~meld_table.openings_on(round.melds)
    if opened := opened & live_cards(round, seat):
        words = msg("It lets the others lay off {cards}", cards=cards_of(opened))
        yield drawback(words, opened.bit_count())
