from collections import Counter
from functools import lru_cache

from tablegui.core.language import render
from tablegui.core.moves import PASS
from tablegui.games.mechanics.climbing.plays import BOMBS, Kind
from tests.hints.checking import Truths

GAMES = ("big-two", "run-fast")
TRUTHS = Truths()
truth = TRUTHS.of
RANKS = (3, 4, 5, 6, 7, 8, 9, 10, 11, 12, 13, 14, 2)
ACE, TWO = 11, 12
STRAIGHTS = (Kind.STRAIGHT, Kind.STRAIGHT_FLUSH)


def height(card):
    return RANKS.index(card.rank)


def hand(case):
    return list(case.real.hands[case.seat])


def left(case):
    return [card for card in hand(case) if card not in case.move.cards]


def others(case):
    """With the undealt cards, which the seat can't tell from them."""
    piles = (case.real.stock, *(case.real.hands[seat] for seat in case.real.others(case.seat)))
    return [card for pile in piles for card in pile]


def set_of(case, cards):
    return case.real.ladder.ranking.set_of(cards)


def made(case, cards=None):
    return case.real.play_of(cards or case.move.cards)


def plays(case, cards, top=None):
    return case.real.ladder.plays(set_of(case, cards), top)


def legal_plays(case):
    return [made(case, move.cards) for move in case.real.legal(case.seat) if move != PASS]


def short_of_out(text):
    """A play that wins the hand needs no other fact."""
    return lambda check: truth(text)(lambda case, **said: left(case) and check(case, **said))


def still_in(case):
    """With their sizes, in turn."""
    real = case.real
    seats = [(case.seat + step) % real.players for step in range(1, real.players)]
    barred = real.contest.has_passed if real.ladder.pass_locks else lambda seat: False
    return {seat: len(real.hands[seat]) for seat in seats if not barred(seat)}


def first_with(case, size):
    return next((seat for seat, held in still_in(case).items() if held == size), None)


def answers(case, play=None, longest=None):
    longest = longest or max(still_in(case).values())
    return (each for each in plays(case, others(case), play or made(case)) if each.size <= longest)


def plain_answers(case):
    return [each for each in answers(case) if each.line != BOMBS]


@lru_cache(maxsize=4)
def fewest_plays(ladder, cards):
    """By each part of the hand, breadth first, always taking the highest card next."""
    every, found = [play.cards for play in ladder.plays(cards, None)], {}

    def fewest(part):
        parts, count = {part}, 0
        while part not in found and 0 not in parts:
            count += 1
            parts = {p ^ c for p in parts for c in every if c & p == c and c > p ^ c}
        return found.setdefault(part, count)

    return fewest


def to_go(case, gone=0):
    cards = set_of(case, hand(case))
    return fewest_plays(case.real.ladder, cards)(cards ^ gone)


def tidy(case, play):
    return (play.size, play.place) == (1, TWO) or to_go(case, play.cards) < to_go(case)


def tidy_alike(case):
    return [each for each in legal_plays(case) if each.line == made(case).line and tidy(case, each)]


def keeps_higher_card(case):
    played = [made(case, [card]) for card in case.move.cards]
    return any(all(made(case, [card]).beats(each) for each in played) for card in left(case))


def leads_several(case):
    return not case.real.standing and len(case.move.cards) > 1


@truth("It may leave the lead to {who}, with only {n} card to go")
def leaves_the_lead(case, who, n):
    return who.seat == case.real.contest.holder and n == len(case.real.hands[who.seat])


@truth("Any answer would break something up")
def any_answer_breaks(case):
    return not any(tidy(case, play) for play in legal_plays(case))


@truth("It saves your best cards, to win the lead when it matters more")
def saves_the_best(case):
    offers = [play for play in legal_plays(case) if tidy(case, play)]
    return offers and all(play.line == BOMBS or play.place in (ACE, TWO) for play in offers)


@truth("It empties your hand, and wins")
def empties(case):
    return case.after.result and not case.after.hands[case.seat]


@short_of_out("From here nobody can stop you going out")
def runs_out(case):
    longest = max(len(case.real.hands[seat]) for seat in case.real.others(case.seat))

    real = case.real
    guarding = real.rules["guard"] and len(real.hands[real.after(case.seat)]) == 1

    def allowed(play, cards):
        return not (guarding and play.size == 1 and any(made(case, [c]).beats(play) for c in cards))

    def goes(cards):
        return any(
            play.size == len(cards)
            or (not any(answers(case, play, longest)) and goes(cards - {*real.cards_in(play)}))
            for play in plays(case, cards)
            if allowed(play, cards)
        )

    return not any(answers(case)) and goes({*left(case)})


@short_of_out("With {n} card left, {who} could go out on it: the lower, the likelier")
def lets_out(case, n, who):
    return n == len(case.move.cards) and who.seat == first_with(case, n) and plain_answers(case)


@short_of_out("With one card left, {who} can't answer it")
def shuts_out(case, who):
    return who.seat == first_with(case, 1) and len(case.move.cards) > 1


@short_of_out("With {who} down to one card, your highest blocks best")
def blocks(case, who):
    single = len(case.move.cards) == 1
    return who.seat == first_with(case, 1) and single and not keeps_higher_card(case)


@short_of_out("With {who} nearly out, it cuts your penalty from {now} to {then}")
def cuts_the_penalty(case, who, now, then):
    real = case.real
    dealt = real.opening.sizes[case.seat]
    owed = [real.tariff.penalty(set_of(case, c), dealt) for c in (hand(case), left(case))]
    near = who.seat != case.seat and len(real.hands[who.seat]) <= 3
    return near and owed == [now, then] and then / len(left(case)) < now / len(hand(case))


@short_of_out("It breaks up your {bomb}")
def breaks_a_bomb(case, bomb):
    had, has = (any(p.line == BOMBS for p in plays(case, c)) for c in (hand(case), left(case)))
    return had and not has and made(case).line != BOMBS


@short_of_out("It breaks up your straight")
def breaks_a_straight(case):
    had, has = (any(p.kind in STRAIGHTS for p in plays(case, c)) for c in (hand(case), left(case)))
    return had and not has and made(case).kind not in STRAIGHTS and not tidy(case, made(case))


@short_of_out("It splits your {ranks}")
def splits(case, ranks):
    shared = {*map(height, case.move.cards)} & {*map(height, left(case))} - {TWO}
    if not shared or tidy(case, made(case)):
        return False
    rank = RANKS[min(shared)]
    return render(ranks) == {11: "jacks", 12: "queens", 13: "kings", 14: "aces"}.get(
        rank, f"{rank}s"
    )


@short_of_out("Nobody can beat it, so the lead is yours")
def is_unbeatable(case):
    return not any(answers(case))


@short_of_out("Of the cards still out, only a {bomb} could beat it")
def falls_only_to_a_bomb(case, bomb):
    return any(answers(case)) and all(each.line == BOMBS for each in answers(case))


@short_of_out("Only {n} higher card is still out")
def few_higher_cards(case, n):
    return (
        len(case.move.cards) == 1
        and 0 < len(plain_answers(case)) <= 6
        and (n == len(plain_answers(case)))
    )


@short_of_out("Only {n} rank could still make a higher pair")
def few_higher_pairs(case, n):
    return len(case.move.cards) == 2 and n == len({each.place for each in plain_answers(case)})


@short_of_out("It uses up a {bomb}")
def spends_a_bomb(case, bomb):
    rules = case.real.rules
    precious = rules.get("bombs") != "five_cards" and not rules.get("bomb_bonus")
    return precious and made(case).line == BOMBS


@short_of_out("Unless it is beaten, everyone pays you {points}")
def earns_the_bonus(case, points):
    return made(case).kind == Kind.FOUR and points == case.real.rules["bomb_bonus"]


@short_of_out("It keeps {cards} for last, to make everyone pay double")
def keeps_a_double_finish(case, cards):
    last = made(case, left(case))
    big = last and (last.line == BOMBS or TWO in map(height, cards))
    return case.real.rules["double_finish"] and big and {*cards} == {*left(case)}


@short_of_out("It spends {card}, your best card")
def spends_the_best(case, card):
    plain = made(case).line != BOMBS
    return plain and card in case.move.cards and height(card) >= ACE and not keeps_higher_card(case)


def leaves(case, n):
    return tidy(case, made(case)) and n == to_go(case, made(case).cards)


def splits_a_rank(case):
    return {card.rank for card in case.move.cards} & {card.rank for card in left(case)}


@short_of_out("It breaks nothing up, and leaves {n} play to go")
def breaks_nothing(case, n):
    return leaves(case, n) and not splits_a_rank(case)


@short_of_out("It leaves {n} play to go")
def splits_to_good_purpose(case, n):
    return leaves(case, n) and splits_a_rank(case)


@short_of_out("You keep a higher one of its kind, to win the lead back")
def keeps_a_way_back(case):
    kept = set(plays(case, left(case), made(case)))
    return leads_several(case) and kept & {*tidy_alike(case)}


@short_of_out("Nobody answered a lower one of its kind earlier")
def went_unanswered(case):
    contest, play, winners = case.real.opening.copy(), made(case), []
    for step in case.real.history:
        top = contest.top
        contest.advance(step)
        winners += [top] if contest.top is None else []
    lower = [each for each in winners if each.line == play.line and play.beats(each)]
    return leads_several(case) and lower


@short_of_out("It sheds {count} cards at once")
def sheds(case, count):
    return leads_several(case) and count == len(case.move.cards)


@short_of_out("It gets rid of your lowest rank, which is the hardest to shed")
def sheds_the_lowest(case):
    lowest = min(map(height, hand(case)))
    return lowest < ACE and not Counter(map(height, left(case)))[lowest]


@short_of_out("It throws in {cards}, where lower would do as well")
def fills_dearly(case, cards):
    def filling(all_cards):
        counts = Counter(card.rank for card in all_cards)
        return [card for card in all_cards if counts[card.rank] < 3]

    play = made(case)
    if play.kind not in (Kind.FULL_HOUSE, Kind.TRIPLE_WITH_PAIR, Kind.FOUR_WITH_CARD):
        return False
    twins = [
        each for each in tidy_alike(case) if (each.kind, each.place) == (play.kind, play.place)
    ]
    lowest = min((height(filling(case.real.cards_in(each))[0]) for each in twins), default=TWO)
    return {*cards} == {*filling(case.move.cards)} and lowest < height(cards[0])


@short_of_out("That is better kept for later, while you have a lower one to play")
def has_a_lower(case):
    play = made(case)
    return any(each.place < play.place and play.beats(each) for each in tidy_alike(case))
