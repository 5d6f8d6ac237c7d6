"""A move's name in a pairing game, and what there is to say for and against it."""

from collections.abc import Iterable, Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, msg, nmsg
from tablegui.core.moves import Move
from tablegui.core.pieces import Card
from tablegui.games.mechanics.capturing.pairing import Catch, Pairing
from tablegui.games.mechanics.capturing.rules import play_name


def move_name(round: Pairing, seat: int, move: Move) -> Message:
    return play_name(*round.read(move), round.field)


def facts(round: Pairing, seat: int, move: Move) -> Iterator[Fact]:
    card, taken = round.read(move)
    sight = _Sight(round, seat, card)
    yield from sight.of_capture(taken) if taken else sight.of_leaving()
    yield from sight.of_what_waits(taken)


class _Sight:
    """What a seat can count as it plays a card."""

    def __init__(self, round: Pairing, seat: int, card: Card) -> None:
        self._round, self._seat, self._card = round, seat, card
        self._unseen: list[Card] = round.unseen(seat)
        self._kept = [each for each in round.hands[seat] if each != card]

    def of_capture(self, taken: Catch) -> Iterator[Fact]:
        round, card = self._round, self._card
        rivals, points = self._mates(taken[0], self._unseen), round.points((card, *taken))
        if round.wins_prize(self._seat, card, taken):
            each = round.terms.prize.points
            yield merit(msg("It wins the bonus: every other player pays you {each}", each=each))
        if self._kept and not round.turned and not rivals:
            yield drawback(msg("Nobody else can take {cards}, so that can wait", cards=taken))
        if points:
            yield merit(nmsg("It scores {n} point", "It scores {n} points", points), points)
        if rivals and not round.turned:
            words = nmsg(
                "{n} card that you haven't seen could take {cards} first",
                "{n} cards that you haven't seen could take {cards} first",
                len(rivals),
                cards=taken,
            )
            yield merit(words, len(rivals) * max(1, round.points(taken)))
        if scoring := self._scoring(rivals):
            words = msg("It leaves one card fewer for {cards} to score with", cards=scoring)
            yield merit(words, round.points(scoring))
        if not points and not round.turned:
            yield merit(msg("It scores nothing, but it spares you leaving a card for the others"))
        richer = [
            each
            for each in self._mates(card, self._unseen)
            if round.worth(each) > round.worth(taken[0])
        ]
        if richer and self._kept and not round.turned:
            words = msg("It spends a card that might yet take {cards}", cards=tuple(richer))
            yield drawback(words, round.points(richer) - round.points(taken))

    def of_leaving(self) -> Iterator[Fact]:
        round, card = self._round, self._card
        rivals, own = self._mates(card, self._unseen), self._mates(card, self._kept)
        if own:
            mate = max(own, key=round.worth)
            if rivals:
                words = msg("It is bait: if it is still there, your {mate} takes it", mate=mate)
                yield merit(words, (1 + round.worth(mate)) / len(rivals))
            else:
                yield merit(msg("Nobody else can take it, and your {mate} will", mate=mate))
        if points := round.points([card]) * bool(rivals):
            words = nmsg(
                "It puts {n} point within the others' reach",
                "It puts {n} points within the others' reach",
                points,
            )
            yield drawback(words, points)
        if scoring := self._scoring(rivals):
            words = msg("It gives {cards} something to score with", cards=scoring)
            yield drawback(words, round.points(scoring))
        if not round.worth(card):
            yield merit(msg("It is worth nothing, so it is cheap to leave"))
        if rivals:
            words = nmsg(
                "{n} card that you haven't seen can take it",
                "{n} cards that you haven't seen can take it",
                len(rivals),
            )
            yield drawback(words, len(rivals))

    def of_what_waits(self, taken: Catch) -> Iterator[Fact]:
        round = self._round
        if round.turned:
            return
        for bottom in round.stock.known_to(self._seat):
            if saved := self._scoring(self._mates(bottom, self._kept)):
                words = msg(
                    "It saves {card} for your last turn, when the bottom card, {bottom}, takes it",
                    card=max(saved, key=round.worth),
                    bottom=bottom,
                )
                yield merit(words, max(map(round.worth, saved)))
        passed_up = [
            each
            for each in round.table
            if each not in taken
            and self._mates(each, round.hands[self._seat])
            and self._mates(each, self._unseen)
        ]
        if scoring := self._scoring(passed_up):
            words = msg("It leaves {cards} lying for someone else", cards=scoring)
            yield drawback(words, round.points(scoring))

    def _mates(self, card: Card, among: Iterable[Card]) -> list[Card]:
        return [each for each in among if self._round.pair_up(card, each)]

    def _scoring(self, cards: Iterable[Card]) -> tuple[Card, ...]:
        """Those that are worth a whole point by themselves."""
        return tuple(sorted(card for card in cards if self._round.worth(card) >= 1))
