"""A game's rules page, which is a Jinja template of Markdown, filled in for the game in force."""

import re
from collections.abc import Callable, Mapping
from functools import lru_cache

from tablegui.core.files import bundled
from tablegui.core.game import Game
from tablegui.core.language import Writer
from tablegui.core.messages import Side, cmsg, verbatim
from tablegui.core.options import Value

# Jinja's own line statements would swallow the blank line after them, and so join paragraphs.
_TAG_LINE = re.compile(r"^% *(.*)\n?", re.MULTILINE)


def rules_source(game: Game, language: str) -> str:
    return bundled("resources", "rules", language, f"{game.id}.md").read_text(encoding="utf-8")


def rules_text(
    game: Game,
    language: str,
    players: int | None = None,
    chosen: Mapping[str, Value] | None = None,
    anticlockwise: bool = False,
) -> str:
    """The template has every option by its name, `players`, and words for the direction of play."""
    players = players or game.default_players
    way = cmsg("way", "anticlockwise") if anticlockwise else cmsg("way", "clockwise")
    words = {"way": way, "next_side": verbatim(Side.NEXT), "previous_side": verbatim(Side.PREVIOUS)}
    writer = Writer(language, anticlockwise=anticlockwise)
    return _compiled(rules_source(game, language))(
        game.rules(players, chosen or {}),
        players=players,
        **{name: writer.message(word) for name, word in words.items()},
    )


@lru_cache(maxsize=4)
def _compiled(source: str) -> Callable[..., str]:
    # Slow to import, and the window opens without it.
    from jinja2 import StrictUndefined, Template

    page: Template = Template(_TAG_LINE.sub(r"{% \1 %}", source), undefined=StrictUndefined)
    return page.render
