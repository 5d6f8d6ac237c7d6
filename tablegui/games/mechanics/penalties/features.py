"""What the policy of the games of penalties weighs, by name. A name begins with its family.

A card's merit is that of parting with it, and its chance of winning times what the trick is worth.
"""

from typing import NamedTuple

from tablegui.games.mechanics.penalties.position import JACK, QUEEN
from tablegui.games.mechanics.tricks.holdings import COUNT, EACH_SUIT, HEARTS, LOW, TOP

LEAD, THROW = "lead", "throw"
# Counts are told apart up to so many.
FEW, _LONG = 3, 5

# Hearts go by how dear they may be. While a suit's one scoring card is about, its cards go by who
# has that and by their side of it.
_HEARTS = ("hearts low", "hearts high", "hearts top")
_OWN, _OUT = (
    [[f"{whose} {suit} {side}" for side in ("under", "itself", "over")] for suit in EACH_SUIT]
    for whose in ("own", "out")
)
_ENDS = (("middle", "top"), ("low", "only"))
KINDS = ["plain", *_HEARTS, *(kind for suit in (*_OWN, *_OUT) for kind in suit)]

# A card's kind, its end of the holding, the holding's length, and its cards either side of the
# special one.
Place = tuple[str, str, int, int, int]


def place_of(suit: int, card: int, mine: int, special: int) -> Place:
    """`special` is the suit's one scoring card, if it is still in someone's hand."""
    end = _ENDS[card == LOW[mine]][card == TOP[mine]]
    held = min(COUNT[mine], _LONG)
    if not special:
        kind = _HEARTS[(card >= JACK) + (card > QUEEN)] if suit == HEARTS else "plain"
        return kind, end, held, 0, 0
    kind = (_OWN if mine & special else _OUT)[suit][(card >= special) + (card > special)]
    return kind, end, held, min(COUNT[mine & special - 1], FEW), min(COUNT[mine & -2 * special], 2)


def spot_of(turn: str, place: Place) -> str:
    """All that the finer features ask of a place."""
    kind, end, held, _, _ = place
    return f"{turn} {'hearts' if kind in _HEARTS else 'other'} {end} {held}"


def of_place(turn: str, place: Place) -> list[str]:
    kind, end, held, under, over = place
    return [
        f"end: {turn} {kind} {end}",
        f"held: {turn} {kind} {held}",
        f"guards: {turn} {kind} {under} {over}",
    ]


def of_supply(turn: str, kind: str, out: int) -> str:
    """The other hands hold `out` of the suit."""
    return f"out: {turn} {kind} {out // 2}"


def of_height(turn: str, kind: str) -> str:
    """For the share of those that the card beats."""
    return f"height: {turn} {kind}"


def of_rank(spot: str, lower: int, higher: int) -> list[str]:
    turn, suit, _, _ = spot.split()
    return [
        f"rank: {turn} {suit} {min(lower, FEW)} {min(higher, FEW)}",
        f"cover: {spot} {min(higher, FEW)}",
        f"shape: {spot} {(lower + higher) // 2}",
    ]


def of_footing(spot: str, under: int) -> str:
    """So many of the others' cards lie under the seat's lowest."""
    return f"footing: {spot} {under}"


class Outlook(NamedTuple):
    """All but the suit that bears on a choice."""

    turn: str
    # Pots: the special cards that are about, and the queen if the seat holds her.
    about: int
    queen: int
    # The game's words for the score of the seat, and for that of the one who heads the trick.
    standing: str
    winners_standing: str

    @property
    def queens_place(self) -> str:
        return "own" if self.queen else "out" if self.about & QUEEN else "gone"


def of_playing(outlook: Outlook) -> list[str]:
    """The braces are for the card's kind."""
    return [
        f"queen: {outlook.turn} {{}} {outlook.queens_place}",
        f"standing: {outlook.turn} {{}} {outlook.standing}",
        *[f"gift: {{}} {outlook.winners_standing}"] * bool(outlook.winners_standing),
    ]


def of_winning(outlook: Outlook) -> list[str]:
    return [
        "win: {}",
        f"win standing: {{}} {outlook.standing}",
        f"win about: {outlook.about} {outlook.queens_place}",
    ]


def of_discards(outlook: Outlook) -> list[str]:
    """For each card that is thrown on a trick which the seat leads and wins."""
    return [
        f"discard queen: {outlook.queens_place}",
        f"discard about: {outlook.about} {outlook.standing}",
    ]


def of_daring(suit: int, is_special_out: bool, is_queen_out: bool) -> list[str]:
    """For going high on a clean trick: at all, by the share of the suit, and by the discards."""
    return [f"dare: {suit} {is_special_out:d}", "dare height:", f"dare discard: {is_queen_out:d}"]
