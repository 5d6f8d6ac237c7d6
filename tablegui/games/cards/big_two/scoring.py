"""What the cards left in a hand of Big Two cost."""

from functools import cache

from tablegui.core.messages import cmsg, nmsg
from tablegui.games.mechanics.climbing.cardset import TWOS, CardSet, of_rank
from tablegui.games.mechanics.climbing.plays import BOMBS, Ladder, Play
from tablegui.games.mechanics.climbing.tariff import Doubling, Tariff

# By table size: a hand of so many cards usually pays double.
_LONG_HAND = {2: 10, 3: 10, 4: 8, 5: 7, 6: 6}
_FOR_TWOS = {count: Doubling(2**count, nmsg("a two", "{n} twos", count)) for count in range(1, 5)}
_FOR_A_BOMB = Doubling(2, cmsg("climbing", "holding a bomb"))
_FOR_NEVER_PLAYING = Doubling(2, cmsg("climbing", "never playing"))
_FOR_A_LAST_TWO = Doubling(2, cmsg("climbing", "a finish with a 2"))
_FOR_A_LAST_BOMB = Doubling(2, cmsg("climbing", "a finish with a bomb"))


def _long_hands(scoring: str, double_at: str, players: int) -> dict[int, int]:
    """From so many cards, each costs so much. The longest comes last."""
    if scoring == "hong_kong":
        return {10: 2, 13: 3}
    if scoring == "plain" or double_at == "never":
        return {}
    return {10 if double_at == "ten" else _LONG_HAND[players]: 2}


class BigTwoTariff(Tariff):
    def __init__(
        self,
        ladder: Ladder,
        players: int,
        *,
        scoring: str,
        double_at: str,
        twos: bool,
        bombs: bool,
        finish: bool,
    ) -> None:
        super().__init__()
        self._ladder, long_hands = ladder, _long_hands(scoring, double_at, players)
        self._for_length = [
            (count, Doubling(factor, cmsg("climbing", "{count} or more", count=count)))
            for count, factor in long_hands.items()
        ]
        self._doubling = scoring == "doubling"
        self._twos = self._doubling and twos
        self._bombs, self._finish = bombs, finish
        options = {
            "cheap twos": not self._twos,
            "cheap long hands": _LONG_HAND[players] not in long_hands,
            "no long hands": not long_hands,
            "dear bombs": self._bombs,
            "double finish": self._finish,
        }
        self.variants = tuple(name for name, chosen in options.items() if chosen)

    def doublings(self, left: CardSet, dealt: int) -> list[Doubling]:
        count = left.bit_count()
        found = []
        for least, doubling in self._for_length:
            if count >= least:
                found = [doubling]
        if self._twos and (twos := of_rank(left, TWOS)):
            found.append(_FOR_TWOS[twos.bit_count()])
        if self._bombs and self._ladder.bombs(left):
            found.append(_FOR_A_BOMB)
        if self._doubling and count == dealt:
            found.append(_FOR_NEVER_PLAYING)
        return found

    def for_finishing(self, play: Play) -> Doubling | None:
        if not self._finish:
            return None
        if play.line == BOMBS:
            return _FOR_A_LAST_BOMB
        return _FOR_A_LAST_TWO if of_rank(play.cards, TWOS) else None


tariff_for = cache(BigTwoTariff)
