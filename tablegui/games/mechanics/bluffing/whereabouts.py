"""Where the cards of a rank may lie, from those that a seat knows and all that it has heard."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from math import comb, exp, log

from tablegui.core.pieces import Card
from tablegui.games.mechanics.bluffing.claims import NUMBERS, Claim
from tablegui.games.mechanics.bluffing.rules import Bluffing
from tablegui.games.mechanics.bluffing.weights import Features, weigh

# A place is a seat's hand, or one of these.
PILE, OUT_OF_PLAY = -1, -2


def known_cards(round: Bluffing, seat: int) -> dict[int, list[Card]]:
    """By place. Nobody but its player knows the last play."""
    known = {other: hand.known_to(seat) for other, hand in enumerate(round.hands)}
    known[PILE] = round.pile.known_to(seat) + round.latest.known_to(seat)
    known[OUT_OF_PLAY] = round.dead.known_to(seat)
    return known


class Whereabouts:
    """With `judging`, as things stood just before the open claim."""

    def __init__(
        self,
        round: Bluffing,
        seat: int,
        number: int,
        known: dict[int, list[Card]],
        weights: Features,
        remembers: bool,
        judging: bool,
    ) -> None:
        self._seat, self._number = seat, number
        self._placed = {place: round.count_true(cards, number) for place, cards in known.items()}
        self.missing = round.most_true - sum(self._placed.values())
        # How many of the rank are said to have gone to each place, and to be there still.
        self.said: Counter[int] = Counter()
        # What each seat last did when the rank was called.
        self.did: dict[int, str] = {}
        if remembers:
            self._recall(round)
        self._hear(round.claims, PILE, skipping=round.open_claim if judging else None)

        sizes = {other: len(round.hands[other]) for other in round.others(seat)}
        sizes |= {PILE: round.at_stake, OUT_OF_PLAY: len(round.stock) + len(round.dead)}
        if judging and round.open_claim:
            sizes[PILE] -= round.open_claim.cards
            sizes[round.open_claim.seat] += round.open_claim.cards
        rooms = {place: size - len(known[place]) for place, size in sizes.items()}
        self.places = {place: self._place(place, room) for place, room in rooms.items() if room}
        odds = {place: exp(weigh(weights, features)) for place, features in self.places.items()}
        total = sum(odds.values())
        self._shares = {place: each / total for place, each in odds.items()}

    def holds(self, other: int, copies: int) -> float:
        """The chance that a seat holds at least so many."""
        return _at_least(copies - self._placed[other], self.missing, self._shares.get(other, 0))

    def _recall(self, round: Bluffing) -> None:
        for claims, taker, shown in round.settled:
            place = OUT_OF_PLAY if taker is None else taker
            before = self.said[place]
            tested = next(claim for claim in reversed(claims) if claim.cards) if shown else None
            self._hear(claims, place, skipping=tested, when=" earlier")
            if tested:
                true = round.count_true(shown, self._number)
                self.said[tested.seat] = max(0, self.said[tested.seat] - true)
                self.said[place] += true
                if tested.number == self._number:
                    self.did[tested.seat] = "played earlier"
            if self.said[place] > before:
                self.did.pop(place, None)

    def _hear(
        self, claims: Iterable[Claim], place: int, skipping: Claim | None, when: str = ""
    ) -> None:
        gone = 0
        for claim in claims:
            if claim.number == self._number and claim is not skipping:
                left = self.said[claim.seat] - claim.cards if claim.cards else 0
                self.said[claim.seat] = max(0, left)
                self.did[claim.seat] = ("played" if claim.cards else "passed") + when
                # The seat can still see its own cards in the pile, and among the dead.
                gone += claim.cards * (claim.seat != self._seat or place >= 0)
        self.said[place] += gone

    def _place(self, place: int, room: int) -> Features:
        kind = {PILE: "pile", OUT_OF_PLAY: "out of play"}.get(place, "hand")
        said = max(0, self.said[place] - (self._placed[place] if kind == "hand" else 0))
        features = {kind: 1, "room": log(room), f"{kind} said": log(1 + len(NUMBERS) * said / room)}
        if place in self.did:
            features[self.did[place]] = 1
        return features


@lru_cache(maxsize=256)
def _at_least(wanted: int, copies: int, share: float) -> float:
    if wanted <= 0:
        return 1
    counts = range(wanted, copies + 1)
    return sum([comb(copies, n) * share**n * (1 - share) ** (copies - n) for n in counts])
