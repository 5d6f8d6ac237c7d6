from collections import Counter
from itertools import combinations
from math import prod

from tablegui.core.language import render
from tablegui.core.pieces import tiles as named
from tablegui.games.dominoes.tien_gow.plays import answers, leads, set_of, tiles_of
from tablegui.games.mechanics.tiles import CIVIL, MILITARY, TILES, is_civil, rank_in_suit
from tests.hints.checking import Truths

GAMES = ("tien-gow",)
TRUTHS = Truths()
truth = TRUTHS.of
FAMILIES = [*map(named, ("6-6 3-6 4-5", "1-1 2-6 3-5", "4-4 2-5 3-4", "1-3 1-4 2-3", "1-2 2-4"))]


def same(some, others):
    return sorted(some) == sorted(others)


def without(tiles, gone):
    return list((Counter(tiles) - Counter(gone)).elements())


def hand(case):
    return list(case.round.hands[case.seat])


def kept(case):
    return without(hand(case), case.move.tiles)


def unseen(case):
    return without(TILES, [tile for pile in case.real.piles() for tile in pile.known_to(case.seat)])


def plays(case):
    return case.move.verb == "play"


def as_led(case, tiles):
    return leads(case.round.rules.flag("civil_supreme")).get(set_of(tiles))


def beaters(case, play):
    """The unseen tiles that are part of some higher play."""
    out = unseen(case)
    able = [tiles for each in answers(play) if not without(tiles := tiles_of(each.tiles), out)]
    return [tile for tile in out if any(tile in tiles for tiles in able)]


def rivals(case):
    return beaters(case, case.after.history[-1])


def is_sure(case):
    tricks, followers = case.round.tricks, []
    for other in case.round.others(case.seat):
        if other == tricks.leader:
            break
        followers += [other] if tricks.left > 1 or tricks.stacks[other] else []
    return plays(case) and not (followers and rivals(case))


def has_stack(case):
    return case.round.tricks.stacks[case.seat] > 0


def others_stacked(case):
    return any(case.round.tricks.stacks[other] for other in case.round.others(case.seat))


def takes_all(case, tiles, may_end_low=True):
    if not tiles or (len(tiles) == 1 and may_end_low and not others_stacked(case)):
        return True
    choices = {each for size in (1, 2, 3, 4) for each in combinations(sorted(tiles), size)}
    sure = (
        each for each in choices if as_led(case, each) and not beaters(case, as_led(case, each))
    )
    return any(takes_all(case, without(tiles, each), may_end_low) for each in sure)


def combinations_in(tiles):
    groups = {}
    for tile in tiles:
        groups.setdefault(next((f for f in FAMILIES if tile in f), tile), []).append(tile)
    return [sorted(group) for group in groups.values() if len(group) > 1]


def beats(tile, other):
    return is_civil(tile) == is_civil(other) and rank_in_suit(tile) < rank_in_suit(other)


def could_beat(case):
    return not plays(case) and any(move.verb == "play" for move in case.real.legal(case.seat))


@truth("It takes the last trick, and with it the hand")
def takes_the_last(case):
    return not kept(case) and is_sure(case)


@truth("It tries for the last trick, which wins the hand")
def tries_for_the_last(case):
    return not kept(case) and not is_sure(case)


@truth("It takes this trick, and then nothing can stop your {tiles} from taking the rest")
def runs_out(case, tiles):
    return same(tiles, kept(case)) and is_sure(case) and takes_all(case, kept(case))


@truth("It takes your first stack, which you need to play the last tile")
def takes_a_first_stack(case):
    return kept(case) and not has_stack(case) and is_sure(case)


@truth("It tries for a first stack, which you need to play the last tile")
def tries_for_a_first_stack(case):
    first, *more = case.move.tiles
    is_weak = not more and sum(beats(each, first) for each in unseen(case)) > 3
    is_thrown = is_weak and not case.round.tricks.top
    return kept(case) and not has_stack(case) and not is_sure(case) and not is_thrown


@truth("It is sure to take the trick, so you lead next")
def takes_the_trick(case):
    return kept(case) and is_sure(case)


@truth("It takes the trick away from {who}, with only {n} tile to go")
def overtakes(case, n, who):
    tricks = case.round.tricks
    return tricks.top and (who.seat, n) == (tricks.holder, len(kept(case)))


@truth("It plays for {count} stacks at once")
def plays_several(case, count):
    return count == len(case.move.tiles)


@truth("It could be beaten, since you haven't seen {tiles}")
def could_be_beaten(case, tiles):
    """The best three, in the order of the chart."""
    best = [tile for tile in (*CIVIL, *MILITARY) if tile in rivals(case)][:3]
    return not is_sure(case) and same(tiles, best)


@truth("It gives up the last trick, and with it the hand")
def gives_up(case):
    return could_beat(case) and not kept(case)


@truth("It lets the trick go while you still have no stack")
def lets_go(case):
    return could_beat(case) and kept(case) and not has_stack(case)


@truth("It breaks up {tiles}, which could be led together")
def breaks_up(case, tiles):
    whole = [*combinations_in(kept(case)), sorted(case.move.tiles)]
    broken = [group for group in combinations_in(hand(case)) if group not in whole]
    assert all(as_led(case, group) for group in broken)
    return sorted(tiles) in broken


@truth("It keeps {tiles}, which nothing beats when led")
def keeps_unbeaten(case, tiles):
    sure = [each for each in combinations_in(kept(case)) if not beaters(case, as_led(case, each))]
    return sorted(tiles) in sure


@truth("It saves {tiles} for later: no tile that is still out is higher")
def saves(case, tiles):
    out = unseen(case)
    return same(tiles, [tile for tile in kept(case) if not any(beats(each, tile) for each in out)])


@truth("It gets rid of a weak tile: {count} that you haven't seen beat {tile}")
def gets_rid(case, count, tile):
    answering = plays(case) and case.round.tricks.top
    higher = sum(beats(each, tile) for each in unseen(case))
    return case.move.tiles == (tile,) and not answering and kept(case) and count == higher


@truth("It leaves you only one suit, so you can't answer the other")
def leaves_one_suit(case):
    suits = [len(set(map(is_civil, tiles))) for tiles in (hand(case), kept(case))]
    return suits == [2, 1] and len(kept(case)) > 1


@truth("It spends {tile}, which beats {n} tile that you haven't seen")
def spends(case, n, tile):
    lower = {each: sum(beats(each, other) for other in unseen(case)) for each in case.move.tiles}
    singly = not plays(case) or len(case.move.tiles) == 1
    return singly and kept(case) and lower.get(tile) == n == max(lower.values())


# The prizes of the house rules


def lows(case):
    """Each tile of a low finish, with its catcher."""
    pairs = [named("1-2 2-4"), named("1-5 1-6")][: 1 + case.round.rules.flag("civil_supreme")]
    return pairs if case.round.rules.flag("low_finish") else []


def finishes(case):
    """The tiles of each last trick that a sure run can end with."""
    if not kept(case):
        return [case.move.tiles] * is_sure(case)
    alone = not others_stacked(case)
    rest = sorted(kept(case))
    return [
        last
        for last in {each for size in (1, 2, 3, 4) for each in combinations(rest, size)}
        if is_sure(case) and as_led(case, last)
        if (alone and len(last) == 1) or not beaters(case, as_led(case, last))
        if takes_all(case, without(rest, last), may_end_low=False)
    ]


def prizes_of(case, last):
    low = len(last) == 1 and last[0] in [low for low, _ in lows(case)]
    found = {"Low Finish": 2} if low else {}
    if not kept(case) and case.round.tricks.top:
        led = tiles_of(case.round.history[-(len(case.round.history) % 4)].tiles)
        found = {"Low Captured": 4} if (*led, *last) in lows(case) else {}
    if case.round.rules.flag("all_stacks") and not others_stacked(case):
        found |= {"Grand Sweep": 4} if len(last) > 1 else {"Sweep": 2}
    return found


@truth("It makes sure of {prizes}, for ×{factor}")
def makes_sure(case, prizes, factor):
    ways = [prizes_of(case, last) for last in finishes(case)]
    names = [render(each) for each in prizes]
    return any(list(way) == names and prod(way.values()) == factor for way in ways)


def has_all_so_far(case, seat):
    stacks = case.round.tricks.stacks
    return case.round.rules.flag("all_stacks") and stacks[seat] == sum(stacks) >= 4


@truth("It may stop {who} from taking all eight stacks, which pays double or more")
def stops_a_sweep(case, who):
    return plays(case) and who.seat != case.seat and has_all_so_far(case, who.seat)


@truth("It keeps you on course for all eight stacks, and double or more")
def goes_on_sweeping(case):
    return is_sure(case) and kept(case) and has_all_so_far(case, case.seat)


@truth("It keeps {catcher} to catch a last lead of {low}")
def keeps_a_catcher(case, catcher, low):
    waiting = kept(case) == [catcher] and low in unseen(case)
    return (low, catcher) in lows(case) and waiting and has_stack(case)


@truth("You might have to lead {low} last: if {catcher} takes it, you pay for all, ×4")
def risks_capture(case, low, catcher):
    exposed = kept(case) == [low] and catcher in unseen(case) and others_stacked(case)
    return (low, catcher) in lows(case) and plays(case) and exposed
