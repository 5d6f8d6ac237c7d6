"""A bet's name, what its box costs, and what it does about the player who leads."""

from collections.abc import Iterator

from tablegui.core.facts import Fact, drawback, merit
from tablegui.core.messages import Message, Who, cmsg, msg, nmsg
from tablegui.core.moves import Move
from tablegui.games.dice.sic_bo.boxes import OPPOSITE, Box, cost, per_hundred
from tablegui.games.dice.sic_bo.rules import CHIPS, CLEAR, REPEAT, SicBo, box_of
from tablegui.games.dice.sic_bo.standing import USUAL_STAKE, Standing, open_throws
from tablegui.games.mechanics.dice import SHAKE, THROW, percent

# Within so many throws of the end, the others' chips matter more than the house's edge.
_CLOSING = 5


def move_name(round: SicBo, seat: int, move: Move) -> Message:
    if move == THROW:
        return SHAKE if round.bets[seat] else cmsg("sic bo", "Sit out")
    if move == REPEAT:
        return msg("Repeat bets")
    if move == CLEAR:
        return msg("Clear bets")
    if move.verb == "remove":
        return cmsg("sic bo", "Take your chips off {box}", box=box_of(move).name)
    return cmsg("sic bo", "Put {chip} on {box}", chip=move.number, box=box_of(move).name)


def facts(round: SicBo, seat: int, move: Move) -> Iterator[Fact]:
    closing = round.players > 1 and round.throws_to_come < _CLOSING
    if move == THROW:
        yield from _stopping(round, seat, closing)
    elif move.verb == "bet":
        if closing:
            yield from _racing(round, seat, box_of(move))
        yield from _costing(round, seat, box_of(move), move.number)
    elif move == REPEAT:
        stake = sum(chips for _, chips in round.past.bets[seat])
        yield drawback(_risking(stake), stake)
    else:
        yield merit(msg("Chips that are off the layout cost nothing"))


def _stopping(round: SicBo, seat: int, closing: bool) -> Iterator[Fact]:
    if closing and not open_throws(round):
        chance = Standing(round, seat).chance({})
        if chance == 1:
            yield merit(msg("No throw can take the match from you now"))
        elif chance:
            words = msg("As the bets stand, you win {chance} of the time", chance=percent(chance))
            yield merit(words)
        else:
            yield drawback(msg("As the bets stand, no throw wins you the match"))
    if closing and (ahead := -round.behind(seat)) > 0:
        yield merit(msg("You lead by {chips}, so let the others take the risks", chips=ahead))
    yield merit(msg("Every box favours the house, so more chips lose more on average"))


def _racing(round: SicBo, seat: int, box: Box) -> Iterator[Fact]:
    rival = max(round.others(seat), key=round.start.scores.__getitem__)
    behind, theirs = round.behind(seat), round.bets[rival]
    if behind >= 0 and OPPOSITE.get(box) in theirs:
        words = msg(
            "{who} backed {box}, so the other side gains on them twice over",
            who=Who(rival),
            box=OPPOSITE[box].name,
        )
        yield merit(words)
    if behind > USUAL_STAKE * round.throws_to_come:
        yield merit(
            nmsg(
                "You are {chips} behind with {n} throw left, so it is time to stake",
                "You are {chips} behind with {n} throws left, so it is time to stake",
                round.throws_to_come + 1,
                chips=behind,
            )
        )
    if behind < 0 and theirs.get(box, 0) > round.bets[seat].get(box, 0):
        words = msg("It follows {who}, your closest rival, who then gains less", who=Who(rival))
        yield merit(words)
    if behind >= 0 and box.odds > 1:
        words = msg("It pays {odds} to 1, so a small stake makes up a lot", odds=box.odds)
        yield merit(words, box.odds)


def _costing(round: SicBo, seat: int, box: Box, chip: int) -> Iterator[Fact]:
    if box in OPPOSITE:
        if chip == CHIPS[0] and not round.bets[seat] and round.throws_to_come:
            yield merit(msg("Big and Small cost the least, and the smallest chip next to nothing"))
        yield merit(msg("Big and Small cost the least of any box"))
    else:
        loss = cost(box, round.triples_lose)
        words = msg("{box} costs {cost} of every 100 staked", box=box.name, cost=per_hundred(loss))
        yield drawback(words, loss)
    if OPPOSITE.get(box) in round.bets[seat]:
        yield drawback(msg("Big and Small together only cancel out"))
    yield drawback(_risking(chip), chip)


def _risking(chips: int) -> Message:
    return msg("It puts {chips} more at risk", chips=chips)
