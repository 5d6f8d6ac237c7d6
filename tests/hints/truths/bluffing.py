from tests.hints.checking import Truths

GAMES = ("bluff", "liar")
TRUTHS = Truths()
truth = TRUTHS.of

NUMBERS = dict(zip(["A", *map(str, range(2, 11)), "J", "Q", "K"], range(1, 14), strict=True))


def count(cards, number):
    return sum(card.number == number for card in cards)


def hand(case):
    return list(case.real.hands[case.seat])


def kept(case):
    return [card for card in hand(case) if card not in case.move.cards]


def last(case):
    return case.real.open_claim


def placed(case, number):
    return 4 - count(case.round.unseen(case.seat), number)


def disproved(case):
    return (
        bool(last(case))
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


def on_the_pile(case):
    return len(case.real.pile) + len(case.real.latest)


@truth("Sheds four cards without using your turn")
def throws_out(case):
    return len(case.after.hands[case.seat]) == len(hand(case)) - 4 and case.after.turn == case.seat


@truth("It lets a sure lie stand")
def lets_it_stand(case):
    return disproved(case) and case.move.verb in ("play", "pass")


@truth("You know where {count} of the {rank}s are, so it is a lie")
def catches(case, count, rank):
    caught = len(case.after.hands[case.seat]) == len(hand(case))
    return challenges(case) and disproved(case) and caught and placed(case, NUMBERS[rank]) == count


@truth("You are the last who can stop {who} from going out")
def speaks_last(case, who):
    return challenges(case, who) and ends_if_passed(case)


@truth("Others have claimed {claimed} of the {rank}s and you can place {known}: somebody lied")
def too_many(case, claimed, rank, known):
    others = [each for each in case.real.claims if each.seat != case.seat]
    said = sum(each.cards for each in others if each.number == NUMBERS[rank])
    return (claimed, known) == (said, placed(case, NUMBERS[rank])) and claimed + known > 4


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
    return challenges(case, who) and (before or any(claimed(p) > 4 for p in case.real.settled))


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
def claims_three(case, claim):
    return challenges(case) and len(case.real.latest) == 3 and claim.text == "three {rank}s"


@truth("Only {n} card is left to {who}")
def is_nearly_out(case, n, who):
    return challenges(case, who) and len(case.real.hands[who.seat]) == n


@truth("You can place {count} of the {rank}s elsewhere")
def knows_some(case, count, rank):
    return last(case).number == NUMBERS[rank] and placed(case, NUMBERS[rank]) == count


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
    return NUMBERS[rank] == case.real.number and count(hand(case), NUMBERS[rank])


@truth("You have no {rank}, and passing risks nothing")
def lacks_it(case, rank):
    return NUMBERS[rank] == case.real.number and not count(hand(case), NUMBERS[rank])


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
    return plays(case, truly=False) and said > 4 and (total, NUMBERS[rank]) == (said, number(case))


@truth("A bluff that is hard to disprove, since you keep {kept} of the {rank}s")
def is_covered(case, kept, rank):
    held = count(case.after.hands[case.seat], number(case))
    return plays(case, truly=False) and (NUMBERS[rank], kept) == (number(case), held)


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


@truth("It gets rid of {n} card")
def sheds(case, n):
    return len(hand(case)) - len(case.after.hands[case.seat]) == n


@truth("It leaves you just {n} rank to get rid of")
def leaves_ranks(case, n):
    return len({card.rank for card in case.after.hands[case.seat]}) == n
