"""A move's name in Liar's Dice, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import PASS, Move
from tablegui.games.dice.liars_dice.bidding import WILD, Bid
from tablegui.games.dice.liars_dice.manners import choices_in
from tablegui.games.dice.liars_dice.odds import Outlook
from tablegui.games.dice.liars_dice.rules import CHALLENGE, RESHAKE, LiarsDice
from tablegui.games.mechanics.dice import percent

_EVEN = 0.5
_BLUFFS_WORTH_TELLING = 2
_NAMES = {
    CHALLENGE: cmsg("liars-dice", "Challenge"),
    RESHAKE: msg("Show and shake again"),
    PASS: msg("Keep these dice"),
}


def move_name(round: LiarsDice, seat: int, move: Move) -> Message:
    if move.verb == "bid":
        return cmsg("liars-dice", "Bid {bid}", bid=Bid.of(move).call_after(round.bid))
    return _NAMES.get(move) or plain_name(round, seat, move)


def facts(round: LiarsDice, seat: int, move: Move) -> Iterator[Fact]:
    if move == CHALLENGE:
        yield from _of_a_challenge(round, seat, round.claims[-1].bid)
    elif move == RESHAKE:
        yield merit(msg("With no two alike you are strong in no face, so take a new shake"))
    elif move.verb == "bid":
        yield from _of_a_bid(round, seat, Bid.of(move))


def _of_a_challenge(round: LiarsDice, seat: int, bid: Bid) -> Iterator[Fact]:
    counts, chance = round.possible_counts(seat, bid), _chance(round, seat, bid)
    if bid.number <= counts[0]:
        yield drawback(_in_hand(bid))
    if bid.number > counts[-1]:
        yield merit(_impossible(bid))
    if bid.number in counts[1:]:
        words = _odds(round, seat, bid)
        yield merit(words, 1 - chance) if chance < _EVEN else drawback(words, chance)
    bidder = round.claims[-1].seat
    bluffs = _past_bluffs(round, bidder)
    if sum(bluffs) >= _BLUFFS_WORTH_TELLING:
        words = msg(
            "Of the last {bids} bids by {who}, {count} were bluffs with no die to count",
            bids=len(bluffs),
            who=Who(bidder),
            count=sum(bluffs),
        )
        yield merit(words)
    if bid.number in counts[1:]:
        words = msg("Bidders tend to hold some, so {bid} is likelier than it looks", bid=bid.name)
        yield drawback(words)


def _of_a_bid(round: LiarsDice, seat: int, bid: Bid) -> Iterator[Fact]:
    counts, chance = round.possible_counts(seat, bid), _chance(round, seat, bid)
    if bid.number <= counts[0]:
        yield merit(_in_hand(bid))
    if bid.number > counts[-1]:
        yield drawback(_impossible(bid))
    yield from _of_zhai(round, seat, bid)
    if backers := _backers(round, seat, bid.face):
        words = msg(
            "You hold {held}, and can expect more {face}s from {who}, who bid on them",
            held=counts[0],
            face=bid.face,
            who=backers,
        )
        yield merit(words, len(backers))
    if bid.number in counts[1:]:
        words = _odds(round, seat, bid)
        yield merit(words, chance) if chance >= _EVEN else drawback(words, 1 - chance)
    if 0 < chance < _EVEN and chance >= _best_chance(round, seat):
        yield merit(
            msg("It is only {chance} by the odds, but no raise is likelier", chance=percent(chance))
        )
    if round.wild() and not round.wild(bid) and not bid.zhai:
        yield merit(msg("Once ones are bid they are no longer wild, which makes a raise harder"))
    if not counts[0] and bid.number in counts:
        yield merit(msg("It is a bluff on a face that you lack, and may lead the others astray"))
    if bid not in Outlook.of(round, seat).lowest_raises():
        rival = Who(round.next_with_dice(seat))
        words = msg(
            "It is {chance} by the odds, and going this high leaves {who} less room to raise",
            chance=percent(chance),
            who=rival,
        )
        yield merit(words, bid.number)


def _of_zhai(round: LiarsDice, seat: int, bid: Bid) -> Iterator[Fact]:
    ones, held = round.cups.faces(seat).count(WILD), round.held(seat, bid)
    if bid.flies_from(round.bid) and ones:
        words = nmsg(
            "Flying makes your {n} one wild again", "Flying makes your {n} ones wild again", ones
        )
        yield merit(words)
    if bid.zhai and round.wild() and held:
        words = msg(
            "You hold {held} without any wild one, and after zhai it takes {double} dice to fly",
            held=held,
            double=round.bidding.fewest(bid, bid.face, zhai=False),
        )
        yield merit(words, held)


def _chance(round: LiarsDice, seat: int, bid: Bid) -> float:
    return Outlook.of(round, seat).plain_chance(round.cups.faces(seat), bid)


def _best_chance(round: LiarsDice, seat: int) -> float:
    return max(_chance(round, seat, bid) for bid in Outlook.of(round, seat).lowest_raises())


def _in_hand(bid: Bid) -> Message:
    return msg("Your own dice already make {bid}", bid=bid.name)


def _impossible(bid: Bid) -> Message:
    return msg("Even if every other die matched, there wouldn't be {bid}", bid=bid.name)


def _odds(round: LiarsDice, seat: int, bid: Bid) -> Message:
    counts = round.possible_counts(seat, bid)
    return msg(
        "You hold {held}, so {bid} needs {needed} of the other {unseen} dice: {chance} by the odds",
        held=counts[0],
        bid=bid.name,
        needed=bid.number - counts[0],
        unseen=len(counts) - 1,
        chance=percent(_chance(round, seat, bid)),
    )


def _backers(round: LiarsDice, seat: int, face: int) -> tuple[Who, ...]:
    seats = {claim.seat for claim in round.claims if claim.bid.face == face} - {seat}
    return tuple(map(Who, sorted(seats)))


def _past_bluffs(round: LiarsDice, seat: int) -> list[bool]:
    """For each of its bids in the rounds remembered, whether none of its own dice matched."""
    choices = (each for past in round.past for each in choices_in(past, seat))
    return [
        not outlook.held(faces, outlook.lowest_raises()[made - 1])
        for outlook, faces, made in choices
        if made
    ]
