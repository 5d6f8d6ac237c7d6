"""A move's name in a bluffing game, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import PASS, Move
from tablegui.games.mechanics.bluffing.claims import Claim, claim_words, label
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, CHALLENGE_WORD, PASS_WORD, Bluffing

_NEARLY_OUT = 3
_MANY = 3
_SMALL_PILE = 4
# The shares of turns on which a trusting player challenges at most, and a wary one at least.
_TRUSTING, _WARY = 0.2, 0.35
# A record is worth telling once it has so many tests, or so many turns.
_TESTS, _TURNS = 2, 4


def move_name(round: Bluffing, seat: int, move: Move) -> Message:
    if move == CHALLENGE:
        return CHALLENGE_WORD
    if move == PASS:
        return cmsg("bluffing", "Let it go") if round.doubts.asked else PASS_WORD
    if move.verb == "discard":
        return msg("Throw out four {rank}s", rank=label(move.card.number))
    claim = claim_words(Claim(seat, round.claimed(move), len(move.cards)))
    return msg("Play {cards} as {claim}", cards=move.cards, claim=claim)


def facts(round: Bluffing, seat: int, move: Move) -> Iterator[Fact]:
    claim = round.open_claim
    if claim and move == CHALLENGE:
        yield from _for_a_challenge(round, seat, claim)
        yield from _against_a_challenge(round, seat, claim)
        return
    if move.verb == "discard":
        yield merit(msg("Sheds four cards without using your turn"))
        return
    if round.disproved_by(seat):
        yield drawback(msg("It lets a sure lie stand"))
    if move == PASS:
        yield from _of_a_pass(round, seat)
    elif round.lies(move):
        yield from _of_a_lie(round, seat, move)
    else:
        yield from _of_the_truth(round, seat, move)


def _true_cards(round: Bluffing, number: int) -> Message:
    rank = label(number)
    if round.jokers:
        return msg("{rank}s and jokers", rank=rank)
    return cmsg("bluffing", "{rank}s", rank=rank)


def _for_a_challenge(round: Bluffing, seat: int, claim: Claim) -> Iterator[Fact]:
    who, rank, habit = Who(claim.seat), label(claim.number), round.habits[claim.seat]
    kind = _true_cards(round, claim.number)
    known, left = round.copies_known(seat, claim.number), len(round.hands[claim.seat])
    claimed = round.claimed_so_far(claim.number) - round.claimed_so_far(claim.number, by=seat)
    if round.disproved_by(seat):
        words = msg(
            "You know where {count} of the {kind} are, so it is a lie", count=known, kind=kind
        )
        yield merit(words)
    if round.going_out and round.asks_all:
        yield merit(msg("Unless somebody challenges, the hand goes to {who}", who=who))
    elif round.has_the_last_word(seat):
        yield merit(msg("You are the last who can stop {who} from going out", who=who))
    if claimed > round.most_true:
        words = msg(
            "Others have claimed {claimed} of the {kind}, more than there are: somebody lied",
            claimed=claimed,
            kind=kind,
        )
        yield merit(words)
    elif known + claimed > round.most_true:
        words = msg(
            "Others have claimed {claimed} of the {kind} and you can place {known}: somebody lied",
            claimed=claimed,
            kind=kind,
            known=known,
        )
        yield merit(words)
    if Claim(claim.seat, claim.number, 0) in round.claims:
        yield merit(msg("{who} passed on {rank}s earlier in this pile", who=who, rank=rank))
    if habit.overclaims:
        yield merit(msg("{who} once claimed more of a rank than the deck has", who=who))
    if habit.caught > habit.cleared and habit.caught + habit.cleared >= _TESTS:
        yield merit(_record(round, claim.seat))
    if claim.forced:
        yield merit(msg("{who} had to play, with or without a true card", who=who))
    if claim.cards >= _MANY:
        yield merit(
            msg("Few hands hold {claim}, and a catch wins you the lead", claim=claim_words(claim))
        )
    if 0 < left <= _NEARLY_OUT:
        yield merit(
            nmsg(
                "Only {n} card is left to {who}", "Only {n} cards are left to {who}", left, who=who
            )
        )
    if known and not round.disproved_by(seat):
        yield merit(msg("You can place {count} of the {kind} elsewhere", count=known, kind=kind))


def _against_a_challenge(round: Bluffing, seat: int, claim: Claim) -> Iterator[Fact]:
    if round.disproved_by(seat):
        return
    habit = round.habits[claim.seat]
    if habit.cleared > habit.caught and habit.caught + habit.cleared >= _TESTS:
        yield drawback(_record(round, claim.seat))
    yield drawback(
        nmsg(
            "If it is true, you pick up {n} card",
            "If it is true, you pick up {n} cards",
            round.at_stake,
        )
    )


def _record(round: Bluffing, seat: int) -> Message:
    habit = round.habits[seat]
    return msg(
        "{who} lied in {lies} of the {tests} plays that were challenged",
        who=Who(seat),
        lies=habit.caught,
        tests=habit.caught + habit.cleared,
    )


def _of_a_pass(round: Bluffing, seat: int) -> Iterator[Fact]:
    assert round.number
    if round.doubts.asked:
        if round.going_out:
            yield merit(msg("Somebody else may challenge, and take the risk"))
        return
    if round.has_the_last_word(seat):
        yield drawback(msg("Nobody else can challenge, so the hand would be over"))
    if round.going_out and not round.has_the_last_word(seat):
        yield merit(
            msg("Leave the risk to {who}, who can still challenge", who=Who(round.after(seat)))
        )
    if not round.going_out:
        rank = label(round.number)
        if any(card.number == round.number for card in round.hands[seat]):
            yield drawback(msg("You could get rid of a true {rank}", rank=rank))
        else:
            yield merit(msg("You have no {rank}, and passing risks nothing", rank=rank))


def _of_the_truth(round: Bluffing, seat: int, move: Move) -> Iterator[Fact]:
    if len(move.cards) == len(round.hands[seat]):
        yield merit(msg("Your last cards are true, so no challenge can stop you"))
    yield merit(msg("It is the truth, so whoever challenges it takes the pile"))
    yield from _of_any_play(round, seat, move)


def _of_a_lie(round: Bluffing, seat: int, move: Move) -> Iterator[Fact]:
    number, hand = round.claimed(move), round.hands[seat]
    rank, following = label(number), round.after(seat)
    habit, total = round.habits[following], round.claimed_so_far(number) + len(move.cards)
    if len(move.cards) == len(hand):
        yield drawback(msg("Last cards are nearly always challenged, and these are false"))
    if total > round.most_true:
        yield drawback(
            msg(
                "That makes {total} claimed as {rank}s, more than the deck has",
                total=total,
                rank=rank,
            )
        )
    if kept := round.count_true(hand, number) - round.count_true(move.cards, number):
        words = msg(
            "A bluff that is hard to disprove, since you keep {kept} of the {kind}",
            kept=kept,
            kind=_true_cards(round, number),
        )
        yield merit(words, kept)
    if habit.openings >= _TURNS:
        words = msg(
            "A bluff. Next comes {who}, who challenged on {times} of {turns} turns",
            who=Who(following),
            times=habit.challenges,
            turns=habit.openings,
        )
        if habit.challenges / habit.openings <= _TRUSTING:
            yield merit(words)
        if habit.challenges / habit.openings >= _WARY:
            yield drawback(words)
    if 0 < round.at_stake <= _SMALL_PILE:
        yield merit(msg("A cheap bluff: the pile holds only {count}", count=round.at_stake))
    if round.at_stake:
        yield drawback(
            nmsg(
                "If the lie is caught, you gain {n} card",
                "If the lie is caught, you gain {n} cards",
                round.at_stake,
            )
        )
    else:
        yield merit(msg("The pile is empty, so being caught costs you only the lead"))
    if (count := len(move.cards)) > 1:
        words = msg(
            "Being caught costs the same for a big bluff as a small one, and this sheds {count}",
            count=count,
        )
        yield merit(words, count)
    yield from _of_any_play(round, seat, move)


def _of_any_play(round: Bluffing, seat: int, move: Move) -> Iterator[Fact]:
    count = len(move.cards)
    rest = [card for card in round.hands[seat] if card not in move.cards]
    kept = {card.number for card in rest if not card.joker}
    if kept and any(card.joker for card in move.cards):
        yield drawback(msg("It spends a joker, which would be a sure card to go out on"))
    yield merit(nmsg("It gets rid of {n} card", "It gets rid of {n} cards", count), count)
    if round.most_cards > 1 and kept:
        words = nmsg(
            "It leaves you just {n} rank to get rid of",
            "It leaves you {n} ranks to get rid of",
            len(kept),
        )
        yield merit(words, 1 / len(kept))
