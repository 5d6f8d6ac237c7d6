"""Crazy Eights: match the suit or the rank, and be first out."""

from collections.abc import Iterator

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make
from tablegui.core.options import Preset, choice, hands_option, standard, yes_no
from tablegui.core.pieces import DECK, HIDDEN_CARD, SUITS, Card, Suit, rank_label
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat
from tablegui.core.round import Hold, Start
from tablegui.core.state import EVERYONE
from tablegui.games.cards.crazy_eights.position import (
    ACTION_RANKS,
    ACTIONS,
    ANY_CARD,
    EIGHTS,
    NO_CARD,
    SKIP,
    WILD,
    EightsPosition,
    Options,
    Play,
    play_of,
)
from tablegui.games.mechanics.card_bits import BIT, bits_of, each_bit
from tablegui.games.mechanics.shedding import ONE_CARD_LEFT, WENT_OUT, fewest_cards, first_out
from tablegui.games.mechanics.stock import StockRound, TableStock
from tablegui.search.position import OVER

HAND_SIZE = 5
MOST_TURNS = 500
SUIT_NAMED = {suit.letter.lower(): suit for suit in SUITS}
DRAW = Move("draw")
DRAW_WORD = cmsg("until a card fits", "Draw")
PASS_WORD = cmsg("no card fits", "Pass")

_LONG_WAY = 12
COMEBACK = Feat(
    "crazy-eights-comeback",
    msg("Long way back"),
    msg("Go out first in Crazy Eights after holding 12 cards or more."),
)
_LONG_DRAW = 6
DREW_AND_DREW = Highlight(Deed.STUCK, msg("Still drawing!"))
CAME_BACK = Highlight(Deed.OUT, COMEBACK.name, Size.GREAT)
HIGHLIGHTS = (ONE_CARD_LEFT, DREW_AND_DREW, WENT_OUT, CAME_BACK)

OPTIONS = (
    choice(
        "twos",
        msg("After a 2"),
        msg(
            "The next player either plays two cards, or must answer with a 2 or draw two for each."
        ),
        {"play_two": msg("Play two cards"), "draw_two": msg("Draw two cards")},
    ),
    yes_no(
        "action_cards_wild",
        msg("A, Q and 2 fit when nothing matches"),
        msg("If off, only an 8 may be played off suit and rank."),
        default=True,
    ),
    choice(
        "draw",
        msg("With nothing to play"),
        msg("If you draw only one, you play it if you can, and otherwise pass."),
        {"until_playable": msg("Draw until you can"), "one": msg("Draw just one")},
    ),
    hands_option(),
)
PRESETS = (
    standard(msg("A, Q and 2 fit when nothing matches, and after a 2 you play two cards")),
    Preset(
        "classic",
        msg("Classic"),
        {"twos": "draw_two", "action_cards_wild": False},
        msg("Only 8s are wild, and a 2 makes the next player draw two"),
        picture="8S 2H",
    ),
)


def suit_left(move: Move) -> Suit:
    return SUIT_NAMED[move.words[0]] if move.words else move.card.suit


def step_for(move: Move) -> Play:
    return play_of(move.card, suit_left(move)) if move.cards else NO_CARD


class CrazyEights(StockRound):
    # An 8 names a suit, unless it is the last card.
    notation = ("play CARD c|d|h|s?", "draw", "pass")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.actions_wild = self.rules.flag("action_cards_wild")
        self.options = Options(
            twos_stack=self.rules["twos"] == "draw_two",
            draws_one=self.rules["draw"] == "one",
            wild=ACTIONS if self.actions_wild else EIGHTS,
        )
        self.stock = self.new_pack("stock", DECK)
        self.played: Pile[Card] = Pile("played", EVERYONE)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.suit = Suit.NONE
        self.direction = 1
        self.turns = 0
        self.to_play = 0
        self.to_draw = 0
        self.has_drawn = False
        self.most_held = [HAND_SIZE] * self.players
        # The cards that each seat has shown it does not hold, as a sum of `BIT`s.
        self.lacking = [0] * self.players

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal(self.stock, self.from_eldest(self.hands), HAND_SIZE)
        self.draw(self.stock, self.played)
        while self.played.top.rank == WILD:
            self.note(msg("An 8 was turned, and went back under the stock"))
            self.beat(Hold.READ)
            self.move_all(self.played, self.stock, under=True)
            self.draw(self.stock, self.played)
        self.suit = self.played.top.suit

    @property
    def top(self) -> Card:
        return self.played.top if self.played else HIDDEN_CARD

    def position(self) -> EightsPosition:
        # Until a card is turned, nothing is on top.
        top, _, matching = play_of(self.top, self.suit) if self.played and self.suit else NO_CARD
        return EightsPosition(
            hands=[*map(bits_of, self.hands)],
            stock=TableStock(self.stock, self.played.pieces[:-1], self._refill, self._deal_one),
            to_act=self.turn,
            options=self.options,
            top=top,
            matching=matching,
            direction=self.direction,
            turns_left=MOST_TURNS - self.turns,
            to_play=self.to_play,
            to_draw=self.to_draw,
            has_drawn=self.has_drawn,
        )

    def _refill(self) -> None:
        self.refill(self.stock, self.played)

    def _deal_one(self) -> None:
        self.draw(self.stock, self.hands[self.turn])
        self.beat()

    def matches(self, card: Card) -> bool:
        return bool(BIT[card] & self.position().matching)

    def playable(self, seat: int) -> list[Card]:
        fitting = self.position().fitting(bits_of(self.hands[seat]))
        return [card for card in self.hands[seat] if BIT.get(card, 0) & fitting]

    def may_draw(self) -> bool:
        return self.position().may_draw()

    def ways_to_play(self, seat: int, card: Card) -> list[Move]:
        if card.rank == WILD and len(self.hands[seat]) > 1:
            return [make("play", card, letter) for letter in SUIT_NAMED]
        return [make("play", card)]

    def candidates(self, seat: int) -> Iterator[Move]:
        playable = self.playable(seat)
        for card in playable:
            yield from self.ways_to_play(seat, card)
        if not playable:
            yield DRAW if self.may_draw() else PASS

    def legal(self, seat: int) -> list[Move]:
        return list(self.candidates(seat))

    def canonical(self, move: Move) -> Move:
        """A suit named with the last card means nothing."""
        last_eight = move.words and move.card.rank == WILD and len(self.hands[self.turn]) == 1
        return make("play", move.card) if last_eight else move

    def refusal(self, seat: int, move: Move) -> Message | None:
        playable = self.playable(seat)
        if move.verb != "play":
            if playable:
                return msg("You must play while you can: {cards}", cards=tuple(playable))
            if move == PASS:
                return msg("Draw first") if self.may_draw() else None
            return None if self.may_draw() else msg("You can't draw any more, so pass")
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        if move.card not in playable:
            return self._misfit(move.card)
        if move not in self.ways_to_play(seat, move.card):
            return msg("An 8 names a suit, and no other card does")
        return None

    def _misfit(self, card: Card) -> Message:
        if self.to_draw:
            return msg("Only another 2 answers a 2")
        if self.actions_wild and card.rank in ACTION_RANKS:
            return msg("A, Q and 2 are wild only when you hold nothing that matches")
        rank = rank_label(self.top.rank)
        return msg("That matches neither {suit} nor {rank}", suit=self.suit, rank=rank)

    def could_hold(self, pile: Pile[Card], piece: Card) -> bool:
        names = [hand.name for hand in self.hands]
        return pile.name not in names or not self.lacking[names.index(pile.name)] & BIT[piece]

    def apply(self, seat: int, move: Move) -> None:
        position, held = self.position(), len(self.hands[seat])
        self.lacking[seat] = self._shown_to_lack(position, move)
        position.play(step_for(move))
        if move == DRAW:
            self._tell_of_draw(seat, len(self.hands[seat]) - held)
        elif move == PASS:
            self.say(seat, PASS_WORD)
            self.note(msg("{who} had no card that fits", who=Who(seat)))
        else:
            self._lay(seat, move)
        turns = MOST_TURNS - position.turns_left
        if move.cards and turns > self.turns:
            self._tell_of_effect(seat, move.card, position)
        self.direction, self.turns = position.direction, turns
        self.to_play, self.to_draw = position.to_play, position.to_draw
        self.has_drawn = position.has_drawn
        if position.to_act != OVER:
            self.turn = position.to_act
        elif self.hands[seat]:
            self.result = fewest_cards(position.held(), with_loser=False)
        else:
            self._go_out(seat)

    def _shown_to_lack(self, position: EightsPosition, move: Move) -> int:
        """Once the move is made. Whoever has drawn may hold anything that doesn't fit."""
        if move == DRAW:
            return 0
        lacking = self.lacking[self.turn]
        if move == PASS or self.has_drawn:
            return lacking | sum(map(position.fitting, each_bit(ANY_CARD)))
        last_resort = not self.to_draw and not BIT[move.card] & (position.matching | EIGHTS)
        return lacking | position.matching if last_resort else lacking

    def _tell_of_draw(self, seat: int, drawn: int) -> None:
        self.most_held[seat] = max(self.most_held[seat], len(self.hands[seat]))
        self.note(nmsg("{who} drew {n} card", "{who} drew {n} cards", drawn, who=Who(seat)))
        if drawn >= _LONG_DRAW:
            self.report(DREW_AND_DREW, seat)

    def _lay(self, seat: int, move: Move) -> None:
        card, suit = move.card, suit_left(move)
        self.move([card], self.hands[seat], self.played)
        self.suit = suit
        if move.words:
            self.say(seat, msg("Now {suit}!", suit=suit))
            self.note(
                msg("{who} played {card} and named {suit}", who=Who(seat), card=card, suit=suit)
            )
        else:
            self.note(msg("{who} played {card}", who=Who(seat), card=card))
        if len(self.hands[seat]) == 1:
            self.report(ONE_CARD_LEFT, seat)
            # An action card has a call of its own.
            if card.rank not in ACTION_RANKS:
                self.say(seat, ONE_CARD_LEFT.name)

    def _tell_of_effect(self, seat: int, card: Card, position: EightsPosition) -> None:
        if position.direction != self.direction:
            self.say(seat, msg("Turn about!"))
        elif card.rank == SKIP:
            skipped = Who(self.after(seat, self.direction))
            self.say(seat, msg("Skip!"))
            self.note(msg("{who} lost a turn to the ace", who=skipped))
        elif position.to_draw:
            self.say(seat, msg("Draw {count}!", count=position.to_draw))
        elif position.to_play:
            self.say(seat, msg("Play two!"))

    def _go_out(self, seat: int) -> None:
        self.say(seat, WENT_OUT.name)
        if self.most_held[seat] >= _LONG_WAY:
            self.report(CAME_BACK, seat)
            self.achieve(seat, COMEBACK)
        else:
            self.report(WENT_OUT, seat)
        self.beat(Hold.READ)
        self.result = first_out(seat, [len(hand) for hand in self.hands], with_loser=False)
