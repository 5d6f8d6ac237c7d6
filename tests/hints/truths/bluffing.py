from tablegui.core.moves import Move
from tests.hints.checking import Truths

GAMES = ("bluff", "liar")
TRUTHS = Truths()
truth = TRUTHS.of

NUMBERS = dict(zip(["A", *map(str, range(2, 11)), "J", "Q", "K"], range(1, 14), strict=True))


def count(cards, number):
    return sum(card.number == number or card.joker for card in cards)


def in_the_pack(case):
    return 6 if case.real.rules.get("jokers") else 4


def named(case, kind):
    """The rank of "the 9s", or of "the 9s and jokers" where there are any."""
    assert ("jokers" in kind.text) == (in_the_pack(case) == 6)
    return NUMBERS[dict(kind.arguments)["rank"]]


def asked_at_once(case):
    return bool(case.real.doubts.asked)


def hand(case):
    return list(case.real.hands[case.seat])


def kept(case):
    return [card for card in hand(case) if card not in case.move.cards]


def last(case):
    return case.real.open_claim


def placed(case, number):
    return in_the_pack(case) - count(case.round.unseen(case.seat), number)


def disproved(case):
    return (
        Move("challenge") in case.real.legal(case.seat)
        and count(case.round.unseen(case.seat), last(case).number) < last(case).cards
    )


def number(case):
    return case.after.open_claim.number


def plays(case, truly):
    if case.move.verb != "play":
        return False
    return (count(case.move.cards, number(case)) == len(case.move.cards)) == truly


def challenges(case, who=None):
    return case.move.verb == "challenge" and (who is None or who.seat == last(case).seat)


def ends_if_passed(case):
    return not case.real.hands[(case.seat + 1) % case.real.players]


def holds_the_rank(case):
    return any(card.number == case.real.number for card in hand(case))


def on_the_pile(case):
    return len(case.real.pile) + len(case.real.latest)


@truth("Sheds four cards without using your turn")
def throws_out(case):
    return len(case.after.hands[case.seat]) == len(hand(case)) - 4 and case.after.turn == case.seat


@truth("It lets a sure lie stand")
def lets_it_stand(case):
    return disproved(case) and case.move.verb in ("play", "pass")


@truth("You know where {count} of the {kind} are, so it is a lie")
def catches(case, count, kind):
    false = any(not card.joker and card.number != named(case, kind) for card in case.real.latest)
    told = placed(case, named(case, kind)) == count
    return challenges(case) and disproved(case) and false and told


@truth("You are the last who can stop {who} from going out")
def speaks_last(case, who):
    return challenges(case, who) and ends_if_passed(case) and not asked_at_once(case)


@truth("Unless somebody challenges, the hand goes to {who}")
def stops_the_win(case, who):
    return challenges(case, who) and asked_at_once(case) and not case.real.hands[who.seat]


@truth("Somebody else may challenge, and take the risk")
def leaves_it_to_all(case):
    return case.move.verb == "pass" and asked_at_once(case) and not case.real.hands[last(case).seat]


@truth("It spends a joker, which would be a sure card to go out on")
def spends_a_joker(case):
    return any(card.joker for card in case.move.cards) and not all(c.joker for c in kept(case))


@truth("Others have claimed {claimed} of the {kind} and you can place {known}: somebody lied")
def too_many(case, claimed, kind, known):
    number = named(case, kind)
    others = [each for each in case.real.claims if each.seat != case.seat]
    said = sum(each.cards for each in others if each.number == number)
    told = (claimed, known) == (said, placed(case, number))
    return told and claimed + known > in_the_pack(case)


@truth("Others have claimed {claimed} of the {kind}, more than there are: somebody lied")
def far_too_many(case, claimed, kind):
    known = placed(case, named(case, kind))
    return too_many(case, claimed, kind, known) and claimed > in_the_pack(case)


@truth("{who} passed on {rank}s earlier in this pile")
def passed(case, who, rank):
    turns = [each for each in case.real.claims if each[:2] == (who.seat, NUMBERS[rank])]
    return challenges(case, who) and any(not each.cards for each in turns)


@truth("{who} once claimed more of a rank than the deck has")
def overclaimed(case, who):
    def claimed(pile):
        own = [each for each in pile.claims if each[:2] == (who.seat, pile.claims[0].number)]
        return sum(each.cards for each in own)

    before = case.real.start.carry and case.real.start.carry[who.seat].overclaims
    lately = any(claimed(pile) > in_the_pack(case) for pile in case.real.settled)
    return challenges(case, who) and (before or lately)


@truth("{who} lied in {lies} of the {tests} plays that were challenged")
def has_a_record(case, who, lies, tests):
    before = case.real.start.carry and case.real.start.carry[who.seat]
    found = [True] * before.caught + [False] * before.cleared if before else []
    for claims, taker, shown in case.real.settled:
        if shown and [each for each in claims if each.cards][-1].seat == who.seat:
            found.append(taker == who.seat)
    return challenges(case, who) and (lies, tests) == (sum(found), len(found))


@truth("{who} had to play, with or without a true card")
def was_forced(case, who):
    return challenges(case, who) and last(case).forced


@truth("Few hands hold {claim}, and a catch wins you the lead")
def claims_many(case, claim):
    words = {3: "three {rank}s", 4: "four {rank}s"}
    return challenges(case) and claim.text == words.get(len(case.real.latest))


@truth("Only {n} card is left to {who}")
def is_nearly_out(case, n, who):
    return challenges(case, who) and len(case.real.hands[who.seat]) == n


@truth("You can place {count} of the {kind} elsewhere")
def knows_some(case, count, kind):
    return last(case).number == named(case, kind) and placed(case, last(case).number) == count


@truth("If it is true, you pick up {n} card")
def risks_the_pile(case, n):
    gained = len(case.after.hands[case.seat]) - len(hand(case))
    return challenges(case) and n == on_the_pile(case) and gained in (0, n)


@truth("Nobody else can challenge, so the hand would be over")
def lets_it_end(case):
    return case.after.result and case.after.result.scores[case.seat] < 1


@truth("Leave the risk to {who}, who can still challenge")
def leaves_it(case, who):
    return {move.verb for move in case.after.legal(who.seat)} == {"pass", "challenge"}


@truth("You could get rid of a true {rank}")
def sits_on_it(case, rank):
    return NUMBERS[rank] == case.real.number and holds_the_rank(case)


@truth("You have no {rank}, and passing risks nothing")
def lacks_it(case, rank):
    return NUMBERS[rank] == case.real.number and not holds_the_rank(case)


@truth("Your last cards are true, so no challenge can stop you")
def goes_out(case):
    return plays(case, truly=True) and not kept(case)


@truth("It is the truth, so whoever challenges it takes the pile")
def is_true(case):
    return plays(case, truly=True)


@truth("Last cards are nearly always challenged, and these are false")
def lies_last(case):
    return plays(case, truly=False) and not kept(case)


@truth("That makes {total} claimed as {rank}s, more than the deck has")
def overdoes_it(case, total, rank):
    said = sum(each.cards for each in case.after.claims if each.number == number(case))
    told = (total, NUMBERS[rank]) == (said, number(case))
    return plays(case, truly=False) and said > in_the_pack(case) and told


@truth("A bluff that is hard to disprove, since you keep {kept} of the {kind}")
def is_covered(case, kept, kind):
    held = count(case.after.hands[case.seat], number(case))
    return plays(case, truly=False) and (named(case, kind), kept) == (number(case), held)


@truth("A bluff. Next comes {who}, who challenged on {times} of {turns} turns")
def faces(case, who, times, turns):
    habit = case.real.habits[case.after.turn]
    told = (who.seat, times, turns) == (case.after.turn, habit.challenges, habit.openings)
    return plays(case, truly=False) and told


@truth("A cheap bluff: the pile holds only {count}")
def risks_little(case, count):
    return risks_a_lie(case, count)


@truth("If the lie is caught, you gain {n} card")
def risks_a_lie(case, n):
    return plays(case, truly=False) and n == on_the_pile(case)


@truth("The pile is empty, so being caught costs you only the lead")
def lies_for_free(case):
    return plays(case, truly=False) and not on_the_pile(case)


@truth("Being caught costs the same for a big bluff as a small one, and this sheds {count}")
def lies_big(case, count):
    return plays(case, truly=False) and sheds(case, count)


@truth("It gets rid of {n} card")
def sheds(case, n):
    return len(hand(case)) - len(case.after.hands[case.seat]) == n


@truth("It leaves you just {n} rank to get rid of")
def leaves_ranks(case, n):
    return len({card.rank for card in case.after.hands[case.seat] if not card.joker}) == n
