"""Makes `hard`'s move for each line of JSON that it reads, with whichever TableGUI it can import.

It uses only names that the first release has too, so that either can be put behind it.
"""

import json
import sys
import time
from random import Random

from tablegui import Match
from tablegui.ai.levels import choose
from tablegui.core.strategy import Effort


class CountedEffort(Effort):
    playouts = 0

    def spend(self, count):
        for done in super().spend(count):
            CountedEffort.playouts += 1
            yield done


def main() -> None:
    setup, made = None, []
    for line in sys.stdin:
        question = json.loads(line)
        if question["setup"] != setup or question["moves"][: len(made)] != made:
            setup, made = question["setup"], []
            match = Match(**setup)
        for seat, move in question["moves"][len(made) :]:
            match.play(seat, move)
        made = question["moves"]
        view, effort = match.view(question["seat"]), CountedEffort(Random(question["luck"]))
        CountedEffort.playouts, started = 0, time.process_time()
        move = choose(view, "hard", effort)
        seconds = time.process_time() - started
        answer = {"move": str(move), "playouts": CountedEffort.playouts, "seconds": seconds}
        print(json.dumps(answer), flush=True)


if __name__ == "__main__":
    main()
