"""Crazy Eights: match the suit or the rank, and be first out."""

from collections.abc import Iterator

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make
from tablegui.core.options import Preset, choice, hands_option, yes_no
from tablegui.core.pieces import ACE, DECK, HIDDEN_CARD, QUEEN, SUITS, Card, Suit, rank_label
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.shedding import ONE_CARD_LEFT, WENT_OUT, fewest_cards, first_out

HAND_SIZE = 5
MOST_TURNS = 500
WILD, SKIP, REVERSE, TWO = 8, ACE, QUEEN, 2
ACTION_RANKS = (WILD, SKIP, REVERSE, TWO)
SUIT_NAMED = {suit.letter.lower(): suit for suit in SUITS}
BIT = {card: 1 << index for index, card in enumerate(DECK)}
DRAW = Move("draw")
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
        msg("The next player plays two cards, or else answers with a 2 or draws two for each."),
        {"play_two": msg("Play two cards"), "draw_two": msg("Draw two cards")},
    ),
    yes_no(
        "action_cards_wild",
        msg("A, Q and 2 fit when nothing matches"),
        msg("Otherwise only an 8 may be played off suit and rank."),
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
PRESETS = (Preset("classic", msg("Classic"), {"twos": "draw_two", "action_cards_wild": False}),)


class CrazyEights(Round):
    # An 8 names a suit, unless it is the last card.
    notation = ("play CARD c|d|h|s?", "draw", "pass")

    def __init__(self, start: Start) -> None:
        super().__init__(start)
        self.twos_stack = self.rules["twos"] == "draw_two"
        self.draws_one = self.rules["draw"] == "one"
        self.actions_wild = self.rules.flag("action_cards_wild")
        self.stock = self.new_pack("stock", DECK)
        self.played: Pile[Card] = Pile("played", EVERYONE)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.suit = Suit.NONE
        self.direction = 1
        self.turns = 0
        # What a 2 has left the player to do: cards still to play, or cards to draw.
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

    def matches(self, card: Card) -> bool:
        return card.suit == self.suit or card.rank == self.top.rank

    def fitting(self, cards: list[Card]) -> list[Card]:
        """Those that a player who held these cards could play."""
        if self.to_draw:
            return [card for card in cards if card.rank == TWO]
        relaxed = self.actions_wild and not any(map(self.matches, cards))
        wild = ACTION_RANKS if relaxed else (WILD,)
        return [card for card in cards if card.rank in wild or self.matches(card)]

    def playable(self, seat: int) -> list[Card]:
        return self.fitting(self.hands[seat].pieces)

    def may_draw(self) -> bool:
        return bool(self.stock or len(self.played) > 1) and not self.has_drawn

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

    def apply(self, seat: int, move: Move) -> None:
        if move == DRAW:
            self._draw(seat)
        elif move == PASS:
            self.lacking[seat] |= self._would_fit()
            self.say(seat, PASS_WORD)
            self.note(msg("{who} had no card that fits", who=Who(seat)))
            self._end_turn()
        else:
            self._play(seat, move)

    def could_hold(self, pile: Pile[Card], piece: Card) -> bool:
        names = [hand.name for hand in self.hands]
        return pile.name not in names or not self.lacking[names.index(pile.name)] & BIT[piece]

    def _would_fit(self) -> int:
        return sum(BIT[card] for card in DECK if self.fitting([card]))

    def _draw(self, seat: int) -> None:
        hand = self.hands[seat]
        most = self.to_draw or (1 if self.draws_one else len(DECK))
        drawn = 0
        while drawn < most and self.may_draw() and (self.to_draw or not self.playable(seat)):
            if drawn:
                self.beat()
            if not self.stock:
                self.refill(self.stock, self.played)
            self.draw(self.stock, hand)
            drawn += 1
        self.lacking[seat] = 0
        self.most_held[seat] = max(self.most_held[seat], len(hand))
        self.note(nmsg("{who} drew {n} card", "{who} drew {n} cards", drawn, who=Who(seat)))
        if drawn >= _LONG_DRAW:
            self.report(DREW_AND_DREW, seat)
        self.has_drawn = True
        if self.to_draw:
            self._end_turn()

    def _play(self, seat: int, move: Move) -> None:
        card = move.card
        if self.has_drawn:
            self.lacking[seat] = self._would_fit()
        elif card.rank != WILD and not self.matches(card):
            self.lacking[seat] |= sum(BIT[each] for each in DECK if self.matches(each))
        self.move([card], self.hands[seat], self.played)
        self.suit = SUIT_NAMED[move.words[0]] if move.words else card.suit
        self.has_drawn = False
        if move.words:
            self.say(seat, msg("Now {suit}!", suit=self.suit))
            self.note(
                msg(
                    "{who} played {card} and named {suit}", who=Who(seat), card=card, suit=self.suit
                )
            )
        else:
            self.note(msg("{who} played {card}", who=Who(seat), card=card))
        if len(self.hands[seat]) == 1:
            self.report(ONE_CARD_LEFT, seat)
            # An action card has a call of its own.
            if card.rank not in ACTION_RANKS:
                self.say(seat, ONE_CARD_LEFT.name)
        if not self.hands[seat]:
            self._go_out(seat)
        elif self.to_play > 1:
            self.to_play -= 1
        else:
            self._take_effect(seat, card)

    def _take_effect(self, seat: int, card: Card) -> None:
        stacked = self.to_draw
        if card.rank == REVERSE and self.players > 2:
            self.direction = -self.direction
            self.say(seat, msg("Turn about!"))
        elif card.rank == SKIP:
            self.turn = self.after(seat, self.direction)
            self.say(seat, msg("Skip!"))
            self.note(msg("{who} lost a turn to the ace", who=Who(self.turn)))
        self._end_turn()
        if card.rank == TWO and self.twos_stack:
            self.to_draw = stacked + 2
            self.say(seat, msg("Draw {count}!", count=self.to_draw))
        elif card.rank == TWO:
            self.to_play = 2
            self.say(seat, msg("Play two!"))

    def _end_turn(self) -> None:
        self.turn = self.after(self.turn, self.direction)
        self.to_play = self.to_draw = 0
        self.has_drawn = False
        self.turns += 1
        if self.turns >= MOST_TURNS:
            self.result = fewest_cards([len(hand) for hand in self.hands], with_loser=False)

    def _go_out(self, seat: int) -> None:
        self.to_play = self.to_draw = 0
        self.say(seat, WENT_OUT.name)
        if self.most_held[seat] >= _LONG_WAY:
            self.report(CAME_BACK, seat)
            self.achieve(seat, COMEBACK)
        else:
            self.report(WENT_OUT, seat)
        self.beat(Hold.READ)
        self.result = first_out(seat, [len(hand) for hand in self.hands], with_loser=False)
