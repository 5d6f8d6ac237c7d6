"""Records one hand, played by `normal` opponents, of whatever has no sample yet.

    python scripts/make_samples.py

That is each game, each preset, and each option that release 1.0 didn't have. Samples stand for
players' files, and are never recorded again.
"""

from collections.abc import Mapping
from pathlib import Path
from random import Random

from tablegui.ai.levels import choose
from tablegui.core.game import Game
from tablegui.core.options import Option, Value
from tablegui.core.record import FORMAT
from tablegui.core.strategy import Effort
from tablegui.games.catalogue import GAMES
from tablegui.storage.files import read_json, write_json
from tablegui.storage.saves import add_luck
from tablegui.storage.session import Setup, to_data

SAMPLES = Path(__file__).resolve().parent.parent / "tests" / "samples"
RECORDS = SAMPLES / f"format-{FORMAT}" / "history"
HOUSE_RULES = SAMPLES / "house-rules"


def record(path: Path, game: Game, rules: Mapping[str, Value], players: int) -> None:
    if path.exists():
        return
    lengths = [each.name for each in game.definition.options if each.name in ("hands", "rounds")]
    setup = Setup(("normal",) * players, {**rules, **dict.fromkeys(lengths, 1)})
    session = setup.deal(game, seed=1)
    match, effort = session.match, Effort(Random(1))
    while not match.results:
        seat = match.to_act[0]
        match.play(seat, choose(match.view(seat), "normal", effort))
    data = to_data(session)
    path.parent.mkdir(parents=True, exist_ok=True)
    write_json(path, data)
    add_luck(path, data)


def unsampled(game: Game) -> list[Option]:
    """The added options that every sample leaves at their defaults."""
    samples = [read_json(path)["rules"] for path in HOUSE_RULES.glob(f"{game.id}.*.json")]
    return [
        option
        for option in game.definition.options
        if option.added
        and all(rules.get(option.name, option.default) == option.default for rules in samples)
    ]


def record_added_options(game: Game) -> None:
    """As many in each hand as go together."""
    for first in unsampled(game):
        if first not in (wanted := unsampled(game)):
            continue
        players = first.players[0] if first.players else game.default_players
        rules = {
            option.name: next(value for value in option.offered(players) if value != option.default)
            for option in wanted
        }
        rules |= {name: first.needed(name)[0] for name in first.needs}
        name = first.name.replace("_", "-")
        record(HOUSE_RULES / f"{game.id}.option-{name}.json", game, rules, players)


def main() -> None:
    for game in GAMES:
        players = game.default_players
        record(RECORDS / f"{game.id}.sample.json", game, {}, players)
        # The first preset is the defaults.
        for preset in game.definition.presets[1:]:
            record(HOUSE_RULES / f"{game.id}.{preset.id}.json", game, preset.rules, players)
        record_added_options(game)


if __name__ == "__main__":
    main()
