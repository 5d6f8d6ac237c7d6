"""A hand of a climbing game."""

from abc import abstractmethod
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from typing import Any, ClassVar

from tablegui.core.messages import Message, Who, cmsg, msg
from tablegui.core.moments import Deed, Highlight, Size
from tablegui.core.moves import PASS, Move, make_set
from tablegui.core.pieces import DECK, Card
from tablegui.core.piles import Pile, private_piles
from tablegui.core.results import Feat, itemised
from tablegui.core.round import Hold, Round, Start
from tablegui.core.state import EVERYONE
from tablegui.games.mechanics.climbing.bill import bill
from tablegui.games.mechanics.climbing.cardset import CardSet, apart
from tablegui.games.mechanics.climbing.contest import Contest
from tablegui.games.mechanics.climbing.names import KIND_NAMES, laid_out, play_name
from tablegui.games.mechanics.climbing.plays import BOMBS, RUNS, Kind, Ladder, Play
from tablegui.games.mechanics.climbing.position import ClimbingPosition
from tablegui.games.mechanics.climbing.tariff import Tariff
from tablegui.games.mechanics.shedding import ONE_CARD_LEFT

PASSED = cmsg("climbing", "Pass")
SHUTOUT = Highlight(Deed.SWEEP, cmsg("climbing", "Shutout"), Size.GREAT)
FAMILY_HIGHLIGHTS = (ONE_CARD_LEFT, SHUTOUT)
DOUBLE_FINISH = Highlight(Deed.OUT, cmsg("climbing", "Double finish"))
BOMB_BONUS = Highlight(Deed.HAUL, cmsg("climbing", "Bomb bonus"), Size.SMALL)
_GUARD = cmsg("climbing", "Highest card")


class Climbing(Round):
    notation = ("play CARD+", "pass")

    # Whether the first play must include the card whose holder leads.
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
        # What the first play must include. No lower card was dealt.
        self.opening_card: CardSet = 0
        # By seat, the cards that its turns have ruled out.
        self.lacking: list[CardSet] = [0] * self.players
        self.open(self.eldest)

    @property
    @abstractmethod
    def ladder(self) -> Ladder: ...

    @property
    @abstractmethod
    def tariff(self) -> Tariff: ...

    @abstractmethod
    def first_card(self, dealt: CardSet) -> CardSet:
        """Its holder leads."""

    @abstractmethod
    def why_no_play(self, cards: CardSet) -> Message:
        """What is wrong with cards that make no play."""

    @property
    def longest_hand(self) -> int:
        """As dealt."""
        return -(-len(self.pack) // self.players)

    def deal_hands(self) -> None:
        self.deal(self.stock, self.from_eldest(self.hands))

    def begin(self) -> None:
        self.shuffle(self.stock)
        self.deal_hands()
        self.find_leader()

    def find_leader(self) -> None:
        first = self.first_card(self.dealt_cards())
        leader, card = self.show_holder(first), self.ladder.ranking.best(first)
        self.note(msg("{who} had {card} and the lead", who=Who(leader), card=card))
        self.opening_card = first if self.first_card_opens else 0
        self.open(leader)

    def open(self, leader: int) -> None:
        sizes, ladder = [len(hand) for hand in self.hands], self.ladder
        self.opening = Contest(sizes, ladder.ranking.set_of(self.pack), leader, ladder.pass_locks)
        self.contest = self.opening.copy()

    def dealt_cards(self) -> CardSet:
        return sum(map(self.held, range(self.players)))

    def holder_of(self, card: CardSet) -> int:
        return next(seat for seat in range(self.players) if self.held(seat) & card)

    def show_holder(self, card: CardSet) -> int:
        hand = self.hands[seat := self.holder_of(card)]
        self.show(hand, [hand.pieces.index(self.ladder.ranking.best(card))])
        return seat

    def to_act(self) -> tuple[int, ...]:
        return (self.contest.turn,)

    def held(self, seat: int) -> CardSet:
        """The cards of a hand, as far as this copy of the round knows them."""
        return self.ladder.ranking.set_of(self.hands[seat])

    @property
    def required(self) -> CardSet:
        """What the next play must include."""
        return 0 if self.history else self.opening_card

    def position(self, hands: list[CardSet] | None = None) -> ClimbingPosition:
        """With these hands, or else with as much of each as this copy of the round knows."""
        if hands is None:
            hands = [self.held(seat) for seat in range(self.players)]
        contest, dealt = self.contest.copy(), self.opening.sizes
        return ClimbingPosition(self.ladder, self.tariff, contest, hands, dealt, self.required)

    def step_for(self, move: Move) -> Play | None:
        return None if move == PASS else self.play_of(move.cards)

    def play_of(self, cards: Iterable[Card]) -> Play | None:
        return self.ladder.classify(self.ladder.ranking.set_of(cards))

    def move_for(self, play: Play | None) -> Move:
        return make_set("play", self.ladder.ranking.cards_of(play.cards)) if play else PASS

    def cards_in(self, play: Play) -> tuple[Card, ...]:
        return laid_out(play, self.ladder.ranking)

    def name_of(self, play: Play) -> Message:
        return play_name(play, self.ladder.ranking)

    def plays(self, seat: int) -> list[Play]:
        return self.position().plays()

    def past(self) -> Iterator[tuple[ClimbingPosition, Play | None]]:
        """Each earlier position, without its hands, and the play made in it."""
        ladder, tariff, contest = self.ladder, self.tariff, self.opening.copy()
        for play in self.history:
            yield ClimbingPosition(ladder, tariff, contest.copy(), [], self.opening.sizes), play
            contest.advance(play)

    def candidates(self, seat: int) -> Iterator[Move]:
        return map(self.move_for, self.position().legal())

    def legal(self, seat: int) -> Sequence[Move]:
        return list(self.candidates(seat))

    def refusal(self, seat: int, move: Move) -> Message | None:
        position, top = self.position(), self.contest.top
        if move == PASS:
            return None if position.may_pass() else self._why_no_pass(position)
        if reason := self.hands[seat].lacks(move.cards):
            return reason
        play = self.step_for(move)
        if play is None:
            return self.why_no_play(self.ladder.ranking.set_of(move.cards))
        if play in position.plays():
            return None
        if top and not play.beats(top):
            return self.why_no_answer(play, top)
        if position.must_guard():
            return self.guard_words()
        first = self.ladder.ranking.best(self.required)
        return msg("The first play must include {card}", card=first)

    def _why_no_pass(self, position: ClimbingPosition) -> Message:
        if not self.contest.top:
            return msg("You have the lead, so you can't pass")
        return msg("You can beat it, so you must") if self.ladder.must_beat else self.guard_words()

    def guard_words(self) -> Message:
        """What is asked of the seat that must guard."""
        card = self.ladder.ranking.best(self.held(self.contest.turn))
        if self.contest.top:
            return msg("The next player has one card, so you must guard with {card}", card=card)
        return msg("The next player has one card, so a single must be {card}", card=card)

    def why_no_answer(self, play: Play, top: Play) -> Message:
        if play.line == top.line or top.line == BOMBS:
            return msg("That doesn't beat “{top}”", top=self.name_of(top))
        if play.kind == top.kind or (play.kind in RUNS and top.kind in RUNS):
            return msg("Your answer must have {count} cards too", count=top.size)
        return msg("Answer with the same kind of play: {kind}", kind=KIND_NAMES[top.kind])

    def shown_to_lack(self, seat: int) -> CardSet:
        return self.lacking[seat] | max(0, self.opening_card - 1)

    def could_hold(self, pile: Pile[Any], piece: Any) -> bool:
        owners = (seat for seat, hand in enumerate(self.hands) if hand.name == pile.name)
        return not any(self.shown_to_lack(seat) & self.ladder.ranking.bit(piece) for seat in owners)

    def nothing_at_stake(self, seat: int) -> bool:
        """The seat has the lead, and nothing that it could play can be beaten or earns more."""
        contest = self.contest
        if contest.turn != seat or contest.top:
            return False
        ladder, tariff, hand = self.ladder, self.tariff, self.held(seat)
        others, longest = contest.in_play & ~hand, max(contest.other_sizes())
        if any(ladder.above(card) & others for card in apart(hand)):
            return False
        plays = list(ladder.plays(hand, None))
        if any(map(tariff.for_finishing, plays)) or (tariff.bomb_bonus and ladder.bombs(hand)):
            return False
        answers = (answer for play in plays for answer in ladder.plays(others, play))
        return all(answer.size > longest for answer in answers)

    def apply(self, seat: int, move: Move) -> None:
        play = self.step_for(move)
        shown, guarding = play or self.contest.top, self.position([]).must_guard()
        # One who had to beat a single and passed has no higher card, nor has one who guards.
        if shown and shown.size == 1 and (guarding or (self.ladder.must_beat and not play)):
            self.lacking[seat] |= self.ladder.above(shown.cards)
        self.history += (play,)
        if play:
            self._lay(seat, play, guarding)
        else:
            self._pass(seat)

    def _lay(self, seat: int, play: Play, guarding: bool) -> None:
        cards, left = self.cards_in(play), len(self.hands[seat]) - play.size
        beaten = [self.contest.holder] if self.contest.top else []
        self.move_all(self.standing, self.beaten)
        self.move(cards, self.hands[seat], self.standing)
        self.contest.advance(play)
        name = _GUARD if guarding and left and play.size == 1 else KIND_NAMES[play.kind]
        self.note(msg("{who} played {cards} ({kind})", who=Who(seat), cards=cards, kind=name))
        self._call(seat, self.name_of(play) if play.kind == Kind.PAIR else name, left)
        if play.kind in self.kind_highlights:
            self.report(self.kind_highlights[play.kind], seat, beaten)
        elif left == 1:
            self.report(ONE_CARD_LEFT, seat)
        elif not left and self.tariff.for_finishing(play):
            self.report(DOUBLE_FINISH, seat)
        if play.kind in self.kind_feats:
            self.achieve(seat, self.kind_feats[play.kind])
        if not left:
            self._go_out(seat)

    def _call(self, seat: int, name: Message, left: int) -> None:
        """A single card speaks for itself."""
        if name != KIND_NAMES[Kind.SINGLE]:
            self.say(seat, msg("{play}. One card left!", play=name) if left == 1 else name)
        elif left == 1:
            self.say(seat, ONE_CARD_LEFT.name)

    def _pass(self, seat: int) -> None:
        self.say(seat, PASSED, sound="tick")
        self.note(cmsg("climbing", "{who} passed", who=Who(seat)))
        if self.contest.next_in(seat) == self.contest.holder:
            self._let_stand()
            self.beat(Hold.GLANCE)
            self.move_all(self.beaten, self.spent)
            self.move_all(self.standing, self.spent)
            self.note(msg("{who} won the lead", who=Who(self.contest.holder)))
        self.contest.advance(None)

    def _let_stand(self) -> None:
        """Tells of any bonus for the play that nobody beat."""
        holder, top, bonus = self.contest.holder, self.contest.top, self.tariff.bomb_bonus
        if bonus and top and top.line == BOMBS:
            words = msg(
                "{who} earned {points} from each player for the bomb", who=Who(holder), points=bonus
            )
            self.note(words)
            self.report(BOMB_BONUS, holder, self.others(holder))

    def _go_out(self, winner: int) -> None:
        self.beat(Hold.READ)
        self._let_stand()
        losers = self.others(winner)
        if all(len(self.hands[seat]) == self.opening.sizes[seat] for seat in losers):
            self.achieve(winner, self.shutout)
            self.report(SHUTOUT, winner, losers)
        self.settle(winner, cmsg("climbing", "{who} went out first", who=Who(winner)))

    def settle(self, winner: int, headline: Message) -> None:
        """The next hand is told who won this one."""
        for seat in self.others(winner):
            self.turn_up(self.hands[seat])
        self.beat(Hold.READ)
        lines = bill(self.position(), self.clockwise(winner))
        self.result = replace(itemised(self.players, headline, lines), carry=winner)
