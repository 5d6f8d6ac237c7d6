"""The table of the bluffing games: the pile, the last play, and the rank that is called."""

from dataclasses import replace

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg, verbatim
from tablegui.core.moves import PASS
from tablegui.core.pieces import Card
from tablegui.core.table import FELT, Action, Draft, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import (
    NO_LABEL,
    by_number,
    countdown,
    hand_zones,
    hands_to_show,
    pile_zone,
    spots,
)
from tablegui.games.mechanics.bluffing.claims import (
    NUMBERS,
    CalledRank,
    Claim,
    claim_words,
    label,
    natural_number,
)
from tablegui.games.mechanics.bluffing.rules import CHALLENGE, Bluffing
from tablegui.games.mechanics.offers import SELECT_FIRST


def table(view: View[Bluffing], draft: Draft) -> Table:
    round = view.round

    def marked(spot: Spot) -> Spot:
        card, number = spot.piece, round.number
        called = isinstance(card, Card) and number is not None and round.matches(card, number)
        return replace(spot, glow=called and view.may_act and not round.only_doubting)

    heap = msg("Pile: {count}", count=len(round.pile))
    centre: tuple[Zone, ...] = (
        pile_zone(view, round.pile, Style.PILE, outlined=True, thrown=True, label=heap),
        _thrown_zone(view) if round.thrown else _latest_zone(round),
        _marker(view, draft),
    )
    if not (round.number or round.thrown):
        # Until the leader has played, the marker has the middle to itself.
        centre = centre[-1:]
    hands = hand_zones(
        view, round.hands, (by_number,), decorate=marked, span=13, picks=round.most_cards
    )
    zones = (
        (_latest_zone(round), *hands_to_show(view, hands)) if round.result else (*centre, *hands)
    )
    wild = (msg("Jokers are true as any rank"),) if round.jokers else ()
    return Table(
        zones,
        _prompt(round, draft) if view.may_act else None,
        (*_plays(view, draft), *_answers(view, draft)) if view.may_act else (),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=(*wild, *countdown(round.most_turns - round.turns)),
        automatic=view.forced(),
        picker_rows=int(round.most_cards > 1),
    )


def _marker(view: View[Bluffing], draft: Draft) -> Zone:
    """The rank that is called for, over how many of it the pile is said to hold."""
    round = view.round
    number = round.number or (_number_led(draft) if view.may_act else 0)
    if round.challenged and round.open_claim:
        number = round.open_claim.number
    claimed = round.claimed_so_far(number)
    so_far = (
        msg("{rank}s claimed: {count}", rank=label(number), count=claimed) if claimed else NO_LABEL
    )
    return Zone(
        "called",
        Style.PROP,
        span=1.3,
        lines=1.4,
        label=so_far,
        prop=CalledRank(number or None, round.challenged or bool(round.doubts.asked)),
    )


def _latest_zone(round: Bluffing) -> Zone:
    claim = round.open_claim
    cards = tuple(
        Spot(card, glow=claim is not None and not round.matches(card, claim.number))
        if position in round.turned
        else Spot(card.back)
        for position, card in enumerate(round.latest)
    )
    return Zone(
        round.latest.name,
        Style.FAN,
        cards,
        span=round.most_cards,
        step=0.45,
        pivot=True,
        thrown=True,
        label=_claim_line(claim) if claim else NO_LABEL,
        name=msg("The last play"),
    )


def _claim_line(claim: Claim) -> Message:
    return msg("{who}: {claim}", who=Who(claim.seat), claim=claim_words(claim))


def _thrown_zone(view: View[Bluffing]) -> Zone:
    """Takes the last play's place for a moment, so that the table keeps its size."""
    room = _latest_zone(view.round)
    thrown = view.round.thrown
    return replace(room, id=thrown.name, spots=spots(thrown), label=msg("Thrown out"))


def _number_led(draft: Draft) -> int:
    """The rank that a leader has chosen, or else that of their first card; 0 before either."""
    cards = draft.cards()
    return draft.value("number", natural_number(cards) if cards else 0)


def _plays(view: View[Bluffing], draft: Draft) -> list[Action]:
    round, cards = view.round, draft.cards()
    if round.only_doubting:
        return []
    number = round.number or _number_led(draft)
    # A big hand may hold many fours, so one button serves: for the selected rank, or the first.
    fours = sorted(round.free_moves(view.seat), key=lambda move: not set(cards) & set(move.cards))
    actions = [
        Action(move, label=msg("Throw out four {rank}s", rank=label(move.card.number)))
        for move in fours[:1]
    ]
    if cards:
        words = claim_words(Claim(view.seat, number, len(cards)))
        move = round.play_of(cards, number)
        piles = (round.pile, round.latest) if round.number else ()
        actions += [
            Action(move, label=msg("Claim {claim}", claim=words), target=FELT, primary=True),
            *(Action(move, target=Target(pile.name)) for pile in piles),
        ]
    else:
        # It keeps its place, or it would appear under a pointer that rests on Pass.
        actions.append(Action(label=cmsg("bluffing", "Claim"), primary=True, barred=SELECT_FIRST))
    if not round.number:
        actions += [
            Action(
                draft=draft.set(number=each),
                label=verbatim(label(each)),
                row=1,
                chosen=each == number,
            )
            for each in NUMBERS
        ]
    return actions


def _answers(view: View[Bluffing], draft: Draft) -> list[Action]:
    round = view.round
    if not round.open_claim:
        return []
    let_go = Action(PASS, label=view.name_of(PASS), key="P", primary=bool(round.doubts.asked))
    if not round.challengeable:
        return [let_go]
    target = None if draft.picks else Target(round.latest.name)
    return [Action(CHALLENGE, label=view.name_of(CHALLENGE), target=target, key="C"), let_go]


def _prompt(round: Bluffing, draft: Draft) -> Message:
    claim, most = round.open_claim, round.most_cards
    if claim and round.going_out:
        return msg("{who} would go out on that! Do you challenge?", who=Who(claim.seat))
    if claim and round.doubts.asked:
        who, words = Who(claim.seat), claim_words(claim)
        return msg("{who} claimed {claim}. Do you challenge?", who=who, claim=words)
    if not round.number:
        if draft.picks:
            return msg("Choose the rank to claim, true or not")
        return msg("Your lead: choose 1 to {most} cards to put face down", most=most)
    rank = label(round.number)
    if not claim:
        return msg("You must put down a card and call it {rank}", rank=rank)
    if not round.challengeable:
        return msg("Add 1 to {most} cards as {rank}, or pass", most=most, rank=rank)
    if most == 1:
        return msg("Add a card as {rank}, challenge, or pass", rank=rank)
    return msg("Add 1 to {most} cards as {rank}, challenge, or pass", most=most, rank=rank)


def _plate(round: Bluffing, seat: int) -> Plate:
    """What the seat last put on this pile, or else its record."""
    claims = [claim for claim in round.claims if claim.seat == seat and claim.cards]
    if claims and not round.result:
        return Plate(fact=msg("Said {claim}", claim=claim_words(claims[-1])))
    habit = round.habits[seat]
    fact = nmsg("Caught lying", "Caught {n} times", habit.caught)
    return Plate(fact=fact if habit.caught else None)
