"""A hand of a climbing game."""

from abc import abstractmethod
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make_set
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, Line, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.climbing.cardset import BIT, CardSet, cards_of, set_of
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.plays import BOMBS, KIND_NAMES, Kind, Ladder, Play, play_name
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.games.mechanics.shedding import ONE_CARD_LEFT

PASSED = cmsg("climbing", "Pass")
SHUTOUT = Highlight(Deed.SWEEP, cmsg("climbing", "Shutout"), Size.GREAT)
FAMILY_HIGHLIGHTS = (ONE_CARD_LEFT, SHUTOUT)


def move_for(play: Play | None) -> Move:
    return make_set("play", cards_of(play.cards)) if play else PASS


def _call_for(play: Play, left: int) -> Message | None:
    """What its player calls out. A single card speaks for itself."""
    if play.kind == Kind.SINGLE:
        return ONE_CARD_LEFT.name if left == 1 else None
    name = play_name(play) if play.kind == Kind.PAIR else KIND_NAMES[play.kind]
    return msg("{play}. One card left!", play=name) if left == 1 else name


class Climbing(Round):
    notation = ("play CARD+", "pass")

    # Its holder leads.
    first_card: ClassVar[Card]
    # Whether the first play must include it.
    first_card_opens: ClassVar[bool]
    kind_feats: ClassVar[dict[Kind, Feat]]
    kind_highlights: ClassVar[dict[Kind, Highlight]]
    # What the table calls the plays that beat every other kind.
    bomb_name: ClassVar[Message]
    # For going out before any other player has played.
    shutout: ClassVar[Feat]

    def __init__(self, start: Start, pack: Iterable[Card] = DECK) -> None:
        super().__init__(start)
        self.stock = self.new_pack("stock", pack)
        self.hands: list[Pile[Card]] = private_piles("hand", self.players)
        self.standing: Pile[Card] = Pile("standing", EVERYONE)
        self.beaten: Pile[Card] = Pile("beaten", EVERYONE)
        self.spent: Pile[Card] = Pile("spent", EVERYONE)
        # Every turn so far; None is a pass.
        self.history: tuple[Play | None, ...] = ()
        self._open(self.eldest)

    @property
    @abstractmethod
    def ladder(self) -> Ladder: ...

    @abstractmethod
    def why_no_play(self, cards: CardSet) -> Message:
        """What is wrong with cards that make no play."""

    def deal_hands(self) -> None:
        self.deal(self.stock, self.from_eldest(self.hands))

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal_hands()
        leader = self.holder_of(self.first_card)
        hand = self.hands[leader]
        self.show(hand, [hand.pieces.index(self.first_card)])
        self.note(msg("{who} had {card} and the lead", who=Who(leader), card=self.first_card))
        self._open(leader)

    def _open(self, leader: int) -> None:
        sizes = [len(hand) for hand in self.hands]
        self.opening = Contest(sizes, set_of(self.pack), leader, self.ladder.pass_locks)
        self.contest = self.opening.copy()

    def holder_of(self, card: Card) -> int:
        return next(seat for seat, hand in enumerate(self.hands) if card in hand)

    def to_act(self) -> tuple[int, ...]:
        return (self.contest.turn,)

    def held(self, seat: int) -> CardSet:
        """The cards of a hand, as far as this copy of the round knows them."""
        return set_of(card for card in self.hands[seat] if not card.hidden)

    @property
    def required(self) -> CardSet:
        """What the next play must include."""
        return BIT[self.first_card] if self.first_card_opens and not self.history else 0

    def position(self, hands: list[CardSet] | None = None) -> ClimbingPosition:
        """With these hands, or else with as much of each as this copy of the round knows."""
        hands = hands or [self.held(seat) for seat in range(self.players)]
        contest, dealt = self.contest.copy(), self.opening.sizes
        return ClimbingPosition(self.ladder, contest, hands, dealt, self.required)

    def step_for(self, move: Move) -> Play | None:
        return None if move == PASS else self.ladder.classify(set_of(move.cards))

    def plays(self, seat: int) -> list[Play]:
        return self.position().plays()

    def past(self) -> Iterator[tuple[Contest, Play | None]]:
        """Each earlier position, and the play made in it."""
        contest = self.opening.copy()
        for play in self.history:
            yield contest.copy(), play
            contest.advance(play)

    def candidates(self, seat: int) -> Iterator[Move]:
        return map(move_for, self.position().legal())

    def legal(self, seat: int) -> Sequence[Move]:
        return list(self.candidates(seat))

    def refusal(self, seat: int, move: Move) -> Message | None:
        position, top = self.position(), self.contest.top
        if move == PASS:
            if position.may_pass():
                return None
            leading = msg("You have the lead, so you can't pass")
            return msg("You can beat it, so you must") if top else leading
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        play = self.step_for(move)
        if play is None:
            return self.why_no_play(set_of(move.cards))
        return None if play in position.plays() else self._why_not(play, top)

    def _why_not(self, play: Play, top: Play | None) -> Message:
        if top is None:
            return msg("The first play must include {card}", card=self.first_card)
        if play.line == top.line or top.line == BOMBS:
            return msg("That doesn't beat “{top}”", top=play_name(top))
        if play.kind == top.kind or {play.kind, top.kind} == {Kind.STRAIGHT, Kind.STRAIGHT_FLUSH}:
            return msg("Your answer must have {count} cards too", count=top.size)
        return msg("Answer with the same kind of play: {kind}", kind=KIND_NAMES[top.kind])

    def shown_to_lack(self) -> dict[int, CardSet]:
        """Where one who can beat must, a pass on a single shows that a seat has no higher card."""
        lacking: dict[int, CardSet] = defaultdict(int)
        if self.ladder.must_beat:
            for before, play in self.past():
                if play is None and before.top and before.top.size == 1:
                    lacking[before.turn] |= self.ladder.above(before.top.cards)
        return lacking

    def could_hold(self, pile: Pile[Any], piece: Any) -> bool:
        lacking = self.shown_to_lack().items()
        return not any(
            self.hands[seat].name == pile.name and BIT[piece] & cards for seat, cards in lacking
        )

    def nothing_at_stake(self, seat: int) -> bool:
        """The seat has the lead, and nothing that it could play can be beaten."""
        contest, hand = self.contest, self.held(seat)
        if contest.turn != seat or contest.top:
            return False
        others, longest = contest.in_play & ~hand, max(contest.other_sizes())
        if any(self.ladder.above(BIT[card]) & others for card in self.hands[seat]):
            return False
        plays = self.ladder.plays(hand, None)
        answers = (answer for play in plays for answer in self.ladder.plays(others, play))
        return all(answer.size > longest for answer in answers)

    def apply(self, seat: int, move: Move) -> None:
        play = self.step_for(move)
        self.history += (play,)
        if play:
            self._lay(seat, play)
        else:
            self._pass(seat)

    def _lay(self, seat: int, play: Play) -> None:
        cards, left = cards_of(play.cards), len(self.hands[seat]) - play.size
        beaten = [self.contest.holder] if self.contest.top else []
        self.move_all(self.standing, self.beaten)
        self.move(cards, self.hands[seat], self.standing)
        self.contest.advance(play)
        name = KIND_NAMES[play.kind]
        self.note(msg("{who} played {cards} ({kind})", who=Who(seat), cards=cards, kind=name))
        if call := _call_for(play, left):
            self.say(seat, call)
        if play.kind in self.kind_highlights:
            self.report(self.kind_highlights[play.kind], seat, beaten)
        elif left == 1:
            self.report(ONE_CARD_LEFT, seat)
        if play.kind in self.kind_feats:
            self.achieve(seat, self.kind_feats[play.kind])
        if not left:
            self._settle(seat)

    def _pass(self, seat: int) -> None:
        self.say(seat, PASSED, sound="tick")
        self.note(cmsg("climbing", "{who} passed", who=Who(seat)))
        if self.contest.next_in(seat) == self.contest.holder:
            self.beat(Hold.GLANCE)
            self.move_all(self.beaten, self.spent)
            self.move_all(self.standing, self.spent)
            self.note(msg("{who} won the lead", who=Who(self.contest.holder)))
        self.contest.advance(None)

    def _settle(self, winner: int) -> None:
        self.beat(Hold.READ)
        losers = self.others(winner)
        for seat in losers:
            self.turn_up(self.hands[seat])
        if all(len(self.hands[seat]) == self.opening.sizes[seat] for seat in losers):
            self.achieve(winner, self.shutout)
            self.report(SHUTOUT, winner, losers)
        self.beat(Hold.READ)
        scores = self.position().returns()
        lines = [Line(winner, msg("First out: collects from everyone"), scores[winner])]
        lines += [Line(seat, self._penalty_words(seat), scores[seat]) for seat in losers]
        headline = cmsg("climbing", "{who} went out first", who=Who(winner))
        self.result = itemised(self.players, headline, lines)

    def _penalty_words(self, seat: int) -> Message:
        left, dealt = self.held(seat), self.opening.sizes[seat]
        text = nmsg("{n} card", "{n} cards", left.bit_count())
        for factor, why in self.ladder.doublings(left, dealt, self.players):
            text = msg("{sum} × {factor} for {why}", sum=text, factor=factor, why=why)
        return text
