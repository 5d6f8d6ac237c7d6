from tablegui.core.pieces import ACE, QUEEN, rank_label
from tests.hints.checking import Case, Truths

GAMES = ("crazy-eights",)
TRUTHS = Truths()
truth = TRUTHS.of


def rest(case):
    return [card for card in case.round.hands[case.seat] if card != case.move.card]


def due(case):
    return (case.seat + case.round.direction) % case.round.players


def follower(case):
    return None if case.after.result else case.after.turn


def could_hold(case, seat):
    hand, unseen = case.round.hands[seat], case.round.unseen(case.seat)
    hidden = unseen if any(card.hidden for card in hand) else ()
    cards = [*hand.known_to(case.seat), *(c for c in hidden if case.round.could_hold(hand, c))]
    assert {*case.real.hands[seat]} <= {*cards}
    return cards


def runs_out(case, twos_out):
    """`twos_out` is whether the other of two players might answer a 2."""
    after, seat = case.after, case.seat
    if after.result:
        return not after.hands[seat]
    if after.to_draw and after.players == 2 and not twos_out:
        twos = [*case.round.unseen(seat), *after.stock.known_to(seat)]
        twos += after.played.pieces[:-1] if len(after.stock) < after.to_draw else []
        twos_out = any(card.rank == 2 for card in twos)
        after = Case(after, after, after.turn, after.legal(after.turn)[0]).after
    moves = [move for move in after.legal(seat) if move.cards] if after.turn == seat else []
    return any(runs_out(Case(case.round, after, seat, move), twos_out) for move in moves)


@truth("You can play out your hand before anyone else plays a card")
def goes_out(case):
    return runs_out(case, any(card.rank == 2 for card in could_hold(case, due(case))))


@truth("You play again at once, and have a card to follow it")
def plays_again(case):
    return follower(case) == case.seat and case.after.legal(case.seat)[0].cards


@truth("You must play again, and have nothing to follow it")
def is_left_to_draw(case):
    return follower(case) == case.seat and not case.after.legal(case.seat)[0].cards


@truth("It keeps the turn from {who}, who has only {n} card left")
def keeps_the_turn_from(case, who, n):
    elsewhere = follower(case) not in (None, case.seat, who.seat)
    return elsewhere and who.seat == due(case) and n == len(case.real.hands[who.seat])


@truth("It hands the turn to {who}, who has only {n} card left")
def hands_the_turn_to(case, who, n):
    return follower(case) == who.seat != due(case) and n == len(case.real.hands[who.seat])


@truth("{who} must find a 2 or draw {count}")
def makes_draw(case, who, count):
    return follower(case) == who.seat and case.after.to_draw == count


@truth("It lets {who} play two cards, and go out")
def lets_out(case, who):
    return follower(case) == who.seat and case.after.to_play == len(case.real.hands[who.seat]) == 2


@truth("{who} can't have any {suit}, and may have to draw")
def is_lacked(case, who, suit):
    faces_it = follower(case) == who.seat and case.after.suit == suit and not case.after.to_draw
    return faces_it and all(card.suit != suit for card in could_hold(case, who.seat))


@truth("It skips {who}")
def skips(case, who):
    beyond = (who.seat + case.round.direction) % case.round.players
    return case.move.card.rank == ACE and who.seat == due(case) and follower(case) == beyond


@truth("It spends an 8, which fits anything and is best kept for the end")
def spends_an_eight(case):
    return case.move.card.rank == 8 and rest(case)


@truth("It spends a card that you could play when nothing matches")
def spends_a_wild_card(case):
    return case.round.rules["action_cards_wild"] and case.move.card.rank in (ACE, QUEEN, 2)


@truth("It leaves {suit} to follow, and you hold {n} more of that suit")
def stays_in_suit(case, suit, n):
    return case.after.suit == suit and n == sum(c.suit == suit and c.rank != 8 for c in rest(case))


@truth("You keep another {rank} to match with")
def keeps_the_rank(case, rank):
    ranks = [rank_label(card.rank) for card in rest(case)]
    return rank_label(case.move.card.rank) == rank and rank in ranks
