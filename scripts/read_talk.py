"""Prints all that the regulars say in whole seeded matches, with what occasioned each line.

    python scripts/read_talk.py big-two sibala-4 --lang en
    python scripts/read_talk.py --talk quiet --count

The matches follow one another as in one long evening, so lines heard lately are avoided.
"""

import argparse
from collections.abc import Iterator
from random import Random
from statistics import mean

from tablegui.ai.levels import choose
from tablegui.company.conversation import Conversation, Response
from tablegui.company.heard import Heard
from tablegui.company.regulars import REGULARS
from tablegui.company.remarks import Remark
from tablegui.company.seats import Seat, Seats
from tablegui.company.sight import Sight, Standing
from tablegui.core.language import LANGUAGES, render
from tablegui.core.match import Match
from tablegui.core.messages import cmsg
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import GAMES
from tablegui.games.matches import new_match


def chance_company(players: int, rng: Random) -> Seats:
    regulars = rng.sample(list(REGULARS.values()), players - 1)
    return tuple(Seat(regular, "normal") for regular in (None, *regulars))


def responses(match: Match, conversation: Conversation, rng: Random) -> Iterator[Response]:
    """Plays a match that seat 0 watches to its end, at `normal`."""
    while True:
        for frame in match.take_frames():
            yield conversation.see(Sight.of(frame.view, frame.events))
        if match.over:
            yield conversation.close()
            return
        seat = match.to_act[0]
        match.play(seat, choose(match.view(seat), "normal", Effort(rng)))


def cause(remark: Remark, language: str, names: list[str]) -> str:
    occasion = remark.occasion
    seats = "→".join(names[seat] for seat in (occasion.by, occasion.to) if seat is not None)
    what = render(occasion.what, language, names) if occasion.what else ""
    return " ".join(filter(None, (occasion.name, what, seats)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("games", nargs="*", default=[game.id for game in GAMES])
    parser.add_argument("--lang", choices=LANGUAGES, default="zh_TW")
    parser.add_argument("--talk", choices=("quiet", "chatty"), default="chatty")
    parser.add_argument("--name", default="", help="the player's")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--count", action="store_true", help="print only how many lines")
    options = parser.parse_args()
    rng, heard, met, counts = Random(options.seed), Heard(), set(), []
    for game in options.games:
        match = new_match(game, seed=rng.randrange(10**6), watcher=0)
        seats = chance_company(match.players, rng)
        names = [options.name or render(cmsg("name", "You"), options.lang)]
        names += [render(seat.regular.name, options.lang) for seat in seats[1:]]
        heard = Heard(heard.lately)
        conversation = Conversation(match.game, seats, Standing.of(match.view(0)), heard, rng)
        conversation.talk, conversation.player_named = options.talk, bool(options.name)
        last_time = {regular: rng.random() < 0.5 for regular in REGULARS}
        said = [(0, remark) for remark in conversation.greet(met, last_time).remarks]
        met |= {seat.regular.id for seat in seats[1:]}
        for response in responses(match, conversation, rng):
            said += [(match.move_count, remark) for remark in response.remarks]
        counts.append(len(said))
        print(f"== {game}: {len(said)} lines in {match.move_count} moves; {' '.join(names)}")
        for move, remark in () if options.count else said:
            text = remark.text(options.lang, names)
            print(f"{move:3} {names[remark.seat]}: {text}  [{cause(remark, options.lang, names)}]")
    print(f"{mean(counts):.1f} lines a match, from {min(counts)} to {max(counts)}")


if __name__ == "__main__":
    main()
