"""The Tien Gow table: the trick in the middle, and the stacks won before each seat."""

from dataclasses import replace
from math import ceil

from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.core.moves import make_set
from tablegui.core.pieces import HIDDEN_TILE, Tile
from tablegui.core.table import Action, Draft, Plate, Spot, Style, Table, Target, Zone
from tablegui.core.view import View
from tablegui.core.zones import BANKER, hand_zones
from tablegui.games.dominoes.tien_gow.ladders import TileLadder, civil_ladder, military_ladder
from tablegui.games.dominoes.tien_gow.payments import HAND
from tablegui.games.dominoes.tien_gow.plays import (
    FAMILIES,
    LINE_NAMES,
    Play,
    family_name,
    leads,
    play_name,
    set_of,
    tiles_of,
)
from tablegui.games.dominoes.tien_gow.rules import TienGow
from tablegui.games.dominoes.tien_gow.settlement import stacks_text
from tablegui.games.mechanics.dice import throw_action
from tablegui.games.mechanics.offers import PICK_A_PLAY, PLAY, cycle_action, main_action
from tablegui.games.mechanics.tile_chart import (
    CHART,
    Entry,
    RankingChart,
    chart_action,
    chart_open,
    chart_zone,
)
from tablegui.games.mechanics.tiles import (
    CIVIL,
    MILITARY,
    MILITARY_PIPS,
    SUPREME,
    best_first,
    tile_name,
)
from tablegui.games.mechanics.wall import BANKERS_THROW, STACK, STACK_STEP, stacked, wall_zones
from tablegui.games.mechanics.winnings import cleared, winnings_label, winnings_place

_MILITARY_RANKS = [tuple(tile for tile in MILITARY if tile.pips == pips) for pips in MILITARY_PIPS]
_CHART = RankingChart(
    msg("High to low: civil tiles, military tiles, and the families that combine"),
    (
        tuple(Entry((tile,), tile_name(tile)) for tile in CIVIL),
        (
            *(Entry(tiles, tile_name(tiles[0])) for tiles in _MILITARY_RANKS),
            Entry(SUPREME, play_name(leads(False)[set_of(SUPREME)])),
        ),
        tuple(
            Entry((civil, civil, *military), family_name(civil))
            for civil, military in FAMILIES.items()
        ),
    ),
)
# A trick of more tiles a seat than this leaves no room for the ladders.
_NARROW_TRICK = 2
_LAST_TRICK = "last"
_CAPTIONS = cmsg("winnings", "Your stacks"), cmsg("winnings", "Stacks")
_LOOK_BACK = msg("Last trick")
_DISCARD = cmsg("tien gow", "Discard")
# Between the player's turns the buttons stay where they are, greyed.
_WAITING = tuple(
    Action(label=label, barred=msg("It isn't your turn")) for label in (PICK_A_PLAY, _DISCARD, PLAY)
)


def table(view: View[TienGow], draft: Draft) -> Table:
    round = view.round
    top = round.tricks.top
    playing = view.may_act and round.dealt
    plays = round.plays(view.seat) if playing else ()
    beating = {tile for play in plays for tile in tiles_of(play.tiles)} if top else set()
    hands = hand_zones(
        view,
        round.hands,
        (best_first, _by_family),
        decorate=lambda spot: replace(spot, glow=spot.piece in beating),
        span=HAND,
        holds=HIDDEN_TILE,
        picks=top.size if top and playing else STACK,
    )
    if playing:
        actions = _actions(view, draft, hands[view.seat])
    elif view.may_act:
        actions = (throw_action(round.bowl.name),)
    else:
        actions = _WAITING if round.dealt and not round.result else ()
    stacks = (_stacks(view, seat) for seat in range(round.players))
    middle = _middle(view, draft)
    return Table(
        cleared(view, (*middle, *hands, *stacks)),
        _prompt(view, draft),
        (*_chart_actions(draft, middle), *_look_back(round, draft), *actions),
        plates={seat: _plate(round, seat) for seat in range(round.players)},
        notes=(msg("Bank pays and wins ×{factor}", factor=round.tricks.stakes.multiplier),),
        automatic=view.forced() if playing else None,
        keep=(CHART,),
    )


def _chart_actions(draft: Draft, middle: tuple[Zone, ...]) -> list[Action]:
    """A click on a ladder opens the whole chart too, but a tile that is dropped there is played."""
    button = chart_action(draft)
    ladders = [] if draft.picks else [zone for zone in middle if isinstance(zone.prop, TileLadder)]
    return [button, *(Action(draft=button.draft, target=Target(zone.id)) for zone in ladders)]


def _by_family(tile: Tile) -> tuple[int, object]:
    """Tiles that combine lie together."""
    families = [(civil, *military) for civil, military in FAMILIES.items()] + [SUPREME]
    found = (index for index, family in enumerate(families) if tile in family)
    return next(found, len(families)), best_first(tile)


def _middle(view: View[TienGow], draft: Draft) -> tuple[Zone, ...]:
    round = view.round
    if chart_open(draft):
        return (chart_zone(_CHART),)
    if not round.dealt:
        return wall_zones(view)
    tricks = _tricks_so_far(round)
    current = tricks.pop() if round.trick else []
    looking_back = bool(tricks) and _looking_back(round, draft)
    turns = tricks[-1] if looking_back else current
    plays = [play for _, play in turns if play]
    laid = tuple(
        Spot(tile, dim=play not in (None, plays[-1]), seat=seat)
        for seat, play in turns
        for tile in (tiles_of(play.tiles) if play else (HIDDEN_TILE,) * plays[0].size)
    )
    wide = bool(plays) and plays[0].size > _NARROW_TRICK
    trick = Zone(
        _LAST_TRICK if looking_back else round.trick.name,
        Style.TRICK,
        laid,
        pivot=True,
        span=STACK if wide else _NARROW_TRICK,
        holds=HIDDEN_TILE,
        name=_LOOK_BACK if looking_back else cmsg("tien gow", "The trick"),
    )
    top = plays[-1] if plays else None
    return (trick,) if wide or round.result else (civil_ladder(top), trick, military_ladder(top))


def _tricks_so_far(round: TienGow) -> list[list[tuple[int, Play | None]]]:
    """Each trick's seats, and what they played."""
    turns = [(before.turn, play) for before, play in round.past()]
    return [turns[first : first + round.players] for first in range(0, len(turns), round.players)]


def _looking_back(round: TienGow, draft: Draft) -> bool:
    """The draft holds the turn at which the look began, so that the next turn ends it."""
    return draft.value(_LAST_TRICK, 0) == len(round.history)


def _look_back(round: TienGow, draft: Draft) -> tuple[Action, ...]:
    if not round.dealt:
        return ()
    if not any(round.won):
        return (Action(label=_LOOK_BACK, barred=msg("No trick has been won yet")),)
    looking = _looking_back(round, draft)
    toggled = draft.set(**{_LAST_TRICK: 0 if looking else len(round.history), CHART: False})
    return (Action(draft=toggled, label=_LOOK_BACK, key="L", chosen=looking),)


def _stacks(view: View[TienGow], seat: int) -> Zone:
    round = view.round
    pile = round.won[seat]
    count = max(1, len(pile) // STACK)
    across = HAND // 2
    if round.result:
        # The viewer's have the whole of the hand's place, which is only one line deep.
        across = count if seat == view.seat else min(across, count)
    return Zone(
        pile.name,
        Style.GRID,
        stacked(len(pile)),
        winnings_place(view, seat),
        seat,
        # The fractions are room for the thickness of the stacks.
        span=across + 0.45,
        lines=ceil(count / across) + 0.2,
        scale=0.5 if round.result else 0.45,
        step=STACK_STEP,
        holds=HIDDEN_TILE,
        thrown=not round.result,
        label=winnings_label(view, seat, pile, *_CAPTIONS),
        name=stacks_text(len(pile) // STACK),
    )


def _plate(round: TienGow, seat: int) -> Plate:
    stacks = stacks_text(round.tricks.stacks[seat])
    return Plate(fact=stacks, mark=BANKER if seat == round.dealer else None)


def _named(play: Play) -> Message:
    name, line = play_name(play), LINE_NAMES[play.line]
    return name if name == line or play.size > 2 else msg("{play} ({line})", play=name, line=line)


def _prompt(view: View[TienGow], draft: Draft) -> Message | None:
    round, tiles = view.round, draft.tiles()
    tricks, top = round.tricks, round.tricks.top
    if not view.may_act:
        selected = leads(tricks.civil_supreme).get(set_of(tiles))
        return _named(selected) if selected else None
    if not round.dealt:
        return BANKERS_THROW
    if selected := round.play_of(view.seat, tiles):
        return msg("{play}. Play it, or change your selection", play=_named(selected))
    if top is None:
        return msg("You lead: a tile, or a combination")
    if tricks.must_discard:
        return msg("With no stack, you must discard on the last tile")
    if len(tiles) == top.size and round.plays(view.seat):
        return msg("That doesn't beat {top}. Discard it, or change your selection", top=_named(top))
    if round.plays(view.seat):
        return nmsg(
            "Beat {top}, or discard {n} tile",
            "Beat {top}, or discard {n} tiles",
            top.size,
            top=_named(top),
        )
    return nmsg(
        "You can't beat {top}: discard {n} tile",
        "You can't beat {top}: discard {n} tiles",
        top.size,
        top=_named(top),
    )


def _actions(view: View[TienGow], draft: Draft, hand: Zone) -> tuple[Action, ...]:
    round, tiles = view.round, draft.tiles()
    plays = round.plays(view.seat)
    play, discard = make_set("play", tiles), make_set("discard", tiles)
    if round.tricks.top is None:
        biggest_first = sorted(plays, key=lambda each: -each.size)
        cycle = cycle_action(draft, hand, [tiles_of(each.tiles) for each in biggest_first])
        leading = msg("You have the lead, so you can't discard")
        return cycle, Action(label=_DISCARD, barred=leading), main_action(play)
    cycle = cycle_action(draft, hand, [tiles_of(each.tiles) for each in plays])
    discarding, playing = replace(main_action(discard, _DISCARD), key="D"), main_action(play)
    if not plays:
        return cycle, replace(discarding, in_place=True), Action(label=PLAY, barred=cycle.barred)
    # The buttons keep their places. A drop on the felt beats the trick if it can, or else discards.
    if round.play_of(view.seat, tiles) or not tiles:
        return cycle, replace(discarding, primary=False, target=None), playing
    return cycle, replace(discarding, primary=False), replace(playing, target=None)
