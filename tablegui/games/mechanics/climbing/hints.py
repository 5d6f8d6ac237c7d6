"""A move's name in a climbing game, and what there is to say for and against it."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from functools import cache, lru_cache

from tablegui.core.facts import Fact, aim, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import Move
from tablegui.games.mechanics.climbing.cardset import (
    ACES,
    TWOS,
    CardSet,
    highest,
    lowest,
    of_rank,
    places_held,
    ranks_held,
    top_place,
)
from tablegui.games.mechanics.climbing.names import KIND_NAMES, ranks_name
from tablegui.games.mechanics.climbing.plays import BOMBS, RUNS, Kind, Ladder, Play
from tablegui.games.mechanics.climbing.round import PASSED, Climbing
from tablegui.games.mechanics.climbing.run_outs import sure_first_plays
from tablegui.games.mechanics.climbing.sense import is_worth_keeping

_NEARLY_OUT = 3
_TIDY = "fits the hand"
# So few higher cards, or ranks of pairs, are worth counting aloud.
_FEW_HIGHER = {1: 6, 2: 3}
_FILLED = (Kind.FULL_HOUSE, Kind.TRIPLE_WITH_PAIR, Kind.FOUR_WITH_CARD)


def move_name(round: Climbing, seat: int, move: Move) -> Message:
    play = round.step_for(move)
    if play is None:
        return PASSED
    if play.size <= 2:
        return cmsg("move", "Play {pieces}", pieces=round.cards_in(play))
    kind, cards = KIND_NAMES[play.kind], round.cards_in(play)
    return cmsg("climbing", "{kind}: {cards}", kind=kind, cards=cards)


def facts(round: Climbing, seat: int, move: Move) -> Iterator[Fact]:
    teacher, play = _Teacher(round, seat), round.step_for(move)
    if play is None:
        yield from teacher.of_pass()
    elif play.cards == teacher.hand:
        yield aim(msg("It empties your hand, and wins"))
    else:
        yield from teacher.of_rewards(play)
        yield from teacher.of_the_finish(play)
        yield from teacher.of_breaks(play)
        yield from teacher.of_the_lead(play)
        yield from teacher.of_the_penalty(play)
        yield from teacher.of_shedding(play)
        yield from teacher.of_the_filling(play)


@lru_cache(maxsize=4)
def _play_counter(ladder: Ladder, hand: CardSet) -> Callable[[CardSet], int]:
    """Gives the fewest plays in which any part of the hand could go."""
    by_lowest = defaultdict(list)
    for play in ladder.plays(hand, None):
        by_lowest[lowest(play.cards)].append(play.cards)

    @cache
    def fewest(cards: CardSet) -> int:
        fitting = (each for each in by_lowest[lowest(cards)] if each & cards == each)
        return 1 + min(fewest(cards ^ each) for each in fitting) if cards else 0

    return fewest


class _Teacher:
    def __init__(self, round: Climbing, seat: int) -> None:
        self.round, self.seat = round, seat
        self.ladder, self.contest = round.ladder, round.contest
        self.hand = round.held(seat)
        self.unseen = self.contest.in_play ^ self.hand
        self.plays = round.plays(seat)
        self.plays_to_go = _play_counter(self.ladder, self.hand)

    def of_pass(self) -> Iterator[Fact]:
        holder = self.contest.holder
        if (left := self.contest.sizes[holder]) <= _NEARLY_OUT:
            words = nmsg(
                "It may leave the lead to {who}, with only {n} card to go",
                "It may leave the lead to {who}, with only {n} cards to go",
                left,
                who=Who(holder),
            )
            yield drawback(words)
        tidy = [play for play in self.plays if self._is_tidy(play)]
        if self.plays and not tidy:
            yield merit(msg("Any answer would break something up"))
        if tidy and all(play.place >= ACES or play.line == BOMBS for play in tidy):
            yield aim(msg("It saves your best cards, to win the lead when it matters more"))

    def of_rewards(self, play: Play) -> Iterator[Fact]:
        tariff = self.round.tariff
        if tariff.bomb_bonus and play.line == BOMBS:
            points = tariff.bomb_bonus
            yield merit(msg("Unless it is beaten, everyone pays you {points}", points=points))
        last = self.ladder.classify(self.hand ^ play.cards)
        if last and tariff.for_finishing(last):
            cards = self.round.cards_in(last)
            yield merit(msg("It keeps {cards} for last, to make everyone pay double", cards=cards))

    def of_the_finish(self, play: Play) -> Iterator[Fact]:
        if play in sure_first_plays(self.round.position()):
            yield aim(msg("From here nobody can stop you going out"))
        sizes, answering = self.contest.sizes, self.contest.answering()
        threat = next((seat for seat in answering if sizes[seat] == play.size), None)
        if threat is not None and play.size <= 2 and (higher := self._higher(play)):
            words = nmsg(
                "With {n} card left, {who} could go out on it: the lower, the likelier",
                "With {n} cards left, {who} could go out on it: the lower, the likelier",
                play.size,
                who=Who(threat),
            )
            yield drawback(words, higher)
        if last := [Who(seat) for seat in answering if sizes[seat] == 1]:
            if play.size > 1:
                yield merit(msg("With one card left, {who} can't answer it", who=last[0]))
            elif not self.hand & self.ladder.above(play.cards):
                words = msg("With {who} down to one card, your highest blocks best", who=last[0])
                yield merit(words)

    def of_the_penalty(self, play: Play) -> Iterator[Fact]:
        sizes = self.contest.sizes
        nearest = min(self.round.others(self.seat), key=sizes.__getitem__)
        now, then = self._penalty(self.hand), self._penalty(self.hand ^ play.cards)
        undoubled = then * self.hand.bit_count() < now * (self.hand ^ play.cards).bit_count()
        if undoubled and sizes[nearest] <= _NEARLY_OUT:
            words = msg(
                "With {who} nearly out, it cuts your penalty from {now} to {then}",
                who=Who(nearest),
                now=now,
                then=then,
            )
            yield merit(words, now - then)

    def of_breaks(self, play: Play) -> Iterator[Fact]:
        ladder, hand, left = self.ladder, self.hand, self.hand ^ play.cards
        if play.line != BOMBS and any(ladder.bombs(hand)) and not any(ladder.bombs(left)):
            yield drawback(msg("It breaks up your {bomb}", bomb=self.round.bomb_name))
        if self._is_tidy(play):
            return
        if play.kind not in RUNS and self._has_straight(hand) and not self._has_straight(left):
            yield drawback(msg("It breaks up your straight"))
        if split := [p for p in places_held(play.cards) if p != TWOS and of_rank(left, p)]:
            yield drawback(msg("It splits your {ranks}", ranks=ranks_name(split[0])))

    def of_the_lead(self, play: Play) -> Iterator[Fact]:
        longest = max(self.contest.sizes[seat] for seat in self.contest.answering())

        def answers() -> Iterator[Play]:
            found = self.ladder.different_plays(self.unseen, play)
            return (each for each in found if each.size <= longest)

        if not any(answers()):
            yield merit(msg("Nobody can beat it, so the lead is yours"))
        elif all(each.line == BOMBS for each in answers()):
            bomb = self.round.bomb_name
            yield merit(msg("Of the cards still out, only a {bomb} could beat it", bomb=bomb))
        if play.size > longest or not 0 < self._higher(play) <= _FEW_HIGHER.get(play.size, 0):
            return
        higher = self._higher(play)
        if play.size == 1:
            words = nmsg(
                "Only {n} higher card is still out", "Only {n} higher cards are still out", higher
            )
        else:
            words = nmsg(
                "Only {n} rank could still make a higher pair",
                "Only {n} ranks could still make a higher pair",
                higher,
            )
        yield merit(words, 1 / higher)

    def of_shedding(self, play: Play) -> Iterator[Fact]:
        left, leading = self.hand ^ play.cards, self.contest.top is None
        alike = [each for each in self.plays if each.line == play.line and self._is_tidy(each)]
        if play.line == BOMBS:
            if is_worth_keeping(play, self.round.tariff):
                yield drawback(msg("It uses up a {bomb}", bomb=self.round.bomb_name))
        elif not left & self.ladder.above(best := highest(play.cards)) and top_place(best) >= ACES:
            card = self.ladder.ranking.best(best)
            yield drawback(msg("It spends {card}, your best card", card=card))
        if self._is_tidy(play):
            to_go = self.plays_to_go(left)
            words = nmsg(
                "It breaks nothing up, and leaves {n} play to go",
                "It breaks nothing up, and leaves {n} plays to go",
                to_go,
            )
            if ranks_held(play.cards) & ranks_held(left):
                words = nmsg("It leaves {n} play to go", "It leaves {n} plays to go", to_go)
            yield merit(words, scale=_TIDY)
        if leading and play.size > 1:
            if any(each.cards & left == each.cards and each.beats(play) for each in alike):
                yield merit(msg("You keep a higher one of its kind, to win the lead back"))
            if self._went_unanswered(play):
                yield merit(msg("Nobody answered a lower one of its kind earlier"))
            yield merit(msg("It sheds {count} cards at once", count=play.size), play.size)
        if top_place(lowest(left)) > top_place(lowest(play.cards)) < ACES:
            yield merit(msg("It gets rid of your lowest rank, which is the hardest to shed"))
        if lower := [each for each in alike if each.place < play.place and play.beats(each)]:
            words = msg("That is better kept for later, while you have a lower one to play")
            yield drawback(words, len(lower))

    def of_the_filling(self, play: Play) -> Iterator[Fact]:
        """Of the cards that go with a set, and add nothing to its strength."""
        if play.kind not in _FILLED:
            return
        filling = play.cards ^ of_rank(play.cards, play.place)
        twins = [each for each in self.plays if (each.kind, each.place) == (play.kind, play.place)]
        others = [
            each.cards ^ of_rank(each.cards, play.place) for each in twins if self._is_tidy(each)
        ]
        if lower := sum(top_place(each) < top_place(filling) for each in others):
            cards = self.ladder.ranking.cards_of(filling)
            words = msg("It throws in {cards}, where lower would do as well", cards=tuple(cards))
            yield drawback(words, lower)

    def _is_tidy(self, play: Play) -> bool:
        """Whether it brings the hand a play nearer to out. Each 2 can win a lead of its own."""
        lone_two = play.size == 1 and play.place == TWOS
        return lone_two or self.plays_to_go(self.hand ^ play.cards) < self.plays_to_go(self.hand)

    def _higher(self, play: Play) -> int:
        """The unseen cards that beat a single, or the ranks that could beat a pair."""
        if play.size > 2:
            return 0
        answers = self.ladder.plays(self.unseen, play)
        alike = [each for each in answers if each.line == play.line]
        return len(alike if play.size == 1 else {each.place for each in alike})

    def _has_straight(self, cards: CardSet) -> bool:
        return any(play.kind in RUNS for play in self.ladder.plays(cards, None))

    def _went_unanswered(self, play: Play) -> bool:
        passes = (before.contest for before, step in self.round.past() if step is None)
        won = (each.top for each in passes if each.next_in(each.turn) == each.holder)
        return any(each and each.line == play.line and play.beats(each) for each in won)

    def _penalty(self, cards: CardSet) -> int:
        return self.round.tariff.penalty(cards, self.round.opening.sizes[self.seat])
