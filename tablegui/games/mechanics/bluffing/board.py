"""What lies on the table in a bluffing game, and what a seat can tell from it."""

from collections.abc import Iterable, Sequence

from tablegui.core.moves import Move, make_set
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.round import Round, Start
from tablegui.core.state import EVERYONE, Answers
from tablegui.games.mechanics.bluffing.choices import Ending
from tablegui.games.mechanics.bluffing.claims import COPIES, Claim, Habit, Settled


class Board(Round):
    """It answers questions, and changes nothing. `Bluffing` takes the turns."""

    def __init__(
        self, start: Start, most_cards: int, jokers: tuple[Card, ...] = (), asks_all: bool = False
    ) -> None:
        super().__init__(start)
        self.most_cards = most_cards
        self.jokers = len(jokers)
        # How many cards of the pack make a claim of one rank true.
        self.most_true = COPIES + self.jokers
        # Each play is put to all the others at once, and can't be challenged after that.
        self.asks_all = asks_all
        self.doubts = Answers()
        self.stock = self.new_pack("stock", DECK + jokers)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.pile: Pile[Card] = Pile("pile")
        # The last play lies apart for as long as it can be answered.
        self.latest: Pile[Card] = Pile("latest")
        # Cards thrown out are shown here on their way to the dead ones.
        self.thrown: Pile[Card] = Pile("thrown", EVERYONE)
        self.dead: Pile[Card] = Pile("dead")
        # The rank called for; None leaves the choice to the leader.
        self.number: int | None = None
        self.open_claim: Claim | None = None
        self.challenged = False
        # The positions in `latest` that a challenge has turned over so far.
        self.turned: tuple[int, ...] = ()
        self.claims: tuple[Claim, ...] = ()
        self.settled: tuple[Settled, ...] = ()
        habits = start.carry if isinstance(start.carry, tuple) else (Habit(),) * self.players
        self.habits: list[Habit] = list(habits)
        self.turns = 0

    @property
    def at_stake(self) -> int:
        return len(self.pile) + len(self.latest)

    @property
    def going_out(self) -> bool:
        """Whether the open claim was its player's last cards."""
        return self.open_claim is not None and not self.hands[self.open_claim.seat]

    @property
    def challengeable(self) -> bool:
        return bool(self.doubts.asked if self.asks_all else self.open_claim)

    @property
    def only_doubting(self) -> bool:
        """Whether there is nothing to do but challenge or pass."""
        return self.going_out or bool(self.doubts.asked)

    @property
    def must_follow(self) -> bool:
        """Whether the mover has to play, with no choice of rank."""
        return bool(self.number) and not self.open_claim

    def matches(self, card: Card, number: int) -> bool:
        return card.number == number or card.joker

    def count_true(self, cards: Iterable[Card], number: int) -> int:
        return len([card for card in cards if self.matches(card, number)])

    def is_true(self, cards: Sequence[Card], number: int) -> bool:
        return self.count_true(cards, number) == len(cards)

    def lies(self, play: Move) -> bool:
        return not self.is_true(play.cards, self.claimed(play))

    def claimed_so_far(self, number: int | None, by: int | None = None) -> int:
        """On this pile, by one seat or by all."""
        heard = (claim for claim in self.claims if claim.number == number)
        return sum(claim.cards for claim in heard if by in (None, claim.seat))

    def copies_known(self, seat: int, number: int) -> int:
        """How many of a rank the seat can place."""
        piles = (*self.hands, self.pile, self.dead)
        return sum(self.count_true(pile.known_to(seat), number) for pile in piles)

    def disproved_by(self, seat: int) -> bool:
        """Whether the cards that the seat can place leave too few for the open claim."""
        claim = self.open_claim
        if not (claim and self.challengeable):
            return False
        return self.copies_known(seat, claim.number) + claim.cards > self.most_true

    def has_the_last_word(self, seat: int) -> bool:
        """Whether its pass would let a player go out, if no nearer seat challenges."""
        return self.going_out and not self.hands[self.after(seat)]

    def play_of(self, cards: Iterable[Card], number: int) -> Move:
        """The move that puts down the cards, naming `number` if the rank is the player's choice."""
        ending: Ending = () if self.number else ("for", number)
        return Move("play", make_set("play", cards).args + ending)

    def claimed(self, move: Move) -> int:
        return self.number or move.number
