"""A move's name in Crazy Eights, and what there is to say for and against it."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.move_names import plain_name
from tablegui.core.moves import PASS, Move
from tablegui.core.pieces import rank_label
from tablegui.games.cards.crazy_eights.position import SKIP, WILD, EightsPosition
from tablegui.games.cards.crazy_eights.rules import (
    DRAW,
    DRAW_WORD,
    PASS_WORD,
    CrazyEights,
    step_for,
    suit_left,
)
from tablegui.games.cards.crazy_eights.strategy import EightsKnowledge
from tablegui.games.mechanics.card_bits import BIT, OF_SUIT
from tablegui.search.position import OVER, after

_NEARLY_OUT = 2


def move_name(round: CrazyEights, seat: int, move: Move) -> Message:
    if move.words:
        return cmsg("move", "Play {card} and name {suit}", card=move.card, suit=suit_left(move))
    return {DRAW: DRAW_WORD, PASS: PASS_WORD}.get(move) or plain_name(round, seat, move)


def facts(round: CrazyEights, seat: int, move: Move) -> Iterator[Fact]:
    if not move.cards:
        return
    knowledge = EightsKnowledge(round, seat)
    following = after(knowledge.known, step_for(move))
    if knowledge.runs_out(move):
        yield merit(msg("You can play out your hand before anyone else plays a card"))
    if following.to_act == OVER:
        return
    if following.to_act == seat and following.fitting(following.hands[seat]):
        yield merit(msg("You play again at once, and have a card to follow it"))
    if following.to_act == seat and not following.fitting(following.hands[seat]):
        yield drawback(msg("You must play again, and have nothing to follow it"))
    if following.to_act != seat:
        yield from _of_the_others(knowledge, move, following)
    yield from _of_the_hand(round, seat, move)


def _of_the_others(
    knowledge: EightsKnowledge, move: Move, following: EightsPosition
) -> Iterator[Fact]:
    round, suit = knowledge.round, suit_left(move)
    due, follower = round.after(knowledge.seat, round.direction), following.to_act
    who, left = Who(follower), len(round.hands[follower])
    if follower != due and (held := len(round.hands[due])) <= _NEARLY_OUT:
        yield merit(
            nmsg(
                "It keeps the turn from {who}, who has only {n} card left",
                "It keeps the turn from {who}, who has only {n} cards left",
                held,
                who=Who(due),
            )
        )
    if follower != due and left <= _NEARLY_OUT:
        yield drawback(
            nmsg(
                "It hands the turn to {who}, who has only {n} card left",
                "It hands the turn to {who}, who has only {n} cards left",
                left,
                who=who,
            )
        )
    if following.to_draw:
        yield merit(msg("{who} must find a 2 or draw {count}", who=who, count=following.to_draw))
    if following.to_play and left == following.to_play:
        yield drawback(msg("It lets {who} play two cards, and go out", who=who))
    if not following.to_draw and not knowledge.could_hold(follower) & OF_SUIT[suit]:
        yield merit(msg("{who} can't have any {suit}, and may have to draw", who=who, suit=suit))
    if move.card.rank == SKIP:
        yield merit(msg("It skips {who}", who=Who(due)))


def _of_the_hand(round: CrazyEights, seat: int, move: Move) -> Iterator[Fact]:
    card, suit = move.card, suit_left(move)
    rest = [each for each in round.hands[seat] if each != card and each.rank != WILD]
    if card.rank == WILD:
        yield drawback(msg("It spends an 8, which fits anything and is best kept for the end"))
    if card.rank != WILD and BIT[card] & round.options.wild:
        yield drawback(msg("It spends a card that you could play when nothing matches"))
    if more := sum(each.suit == suit for each in rest):
        words = nmsg(
            "It leaves {suit} to follow, and you hold {n} more of that suit",
            "It leaves {suit} to follow, and you hold {n} more of that suit",
            more,
            suit=suit,
        )
        yield merit(words, more)
    if any(each.rank == card.rank for each in rest):
        yield merit(msg("You keep another {rank} to match with", rank=rank_label(card.rank)))
