"""The one thing that the lobby suggests, and whatever else waits to be continued."""

from datetime import date
from typing import NamedTuple

from tablegui.core.game import Game
from tablegui.core.messages import Message, cmsg, msg
from tablegui.games.catalogue import GAMES
from tablegui.progress.daily import DailyDeals, game_of
from tablegui.progress.daily.results import shelf_of
from tablegui.progress.island.journey import SHELVES, Journey
from tablegui.storage.saves import Saves
from tablegui.storage.settings import Settings
from tablegui.storage.stamps import Stamps
from tablegui.ui.pages.lobby.rail import WAY_NAMES, Way

# Whoever has tried fewer games than this is led round the island before anything else.
NEWCOMERS_GAMES = 5

_CONTINUE = cmsg("lobby", "Continue")
_AS_LEFT = msg("Your match is as you left it.")
_ISLAND_SCENE = (
    "sea; cloud at -66 -18 size 36; island at 0 0 size 90 turn 8; "
    "AH at -56 18 size 36 turn -16; 5 at 52 -8 size 20 turn 14; fish at 68 26 size 38"
)
_NIGHT_SCENE = (
    "night; lantern at -72 -4 size 84; lantern at 72 -4 size 84; face grandma laughing at -30 14 "
    "size 46; face bao pleased at 30 14 size 46; face uncle laughing at 0 -16 size 46"
)


class Offer(NamedTuple):
    leads_to: Game | Way
    title: Message
    line: Message
    # On its button.
    verb: Message
    scene: str
    # The game whose unfinished match this is.
    unfinished: Game | None = None
    # The journey's game or the day's deal that it goes straight back to.
    resumes: Game | date | None = None

    @property
    def name(self) -> Message:
        return cmsg("offer", "{verb}: {title}", verb=self.verb, title=self.title)


def waiting(unfinished: list[Game], elsewhere: list[Offer], left: Game | Way | None) -> list[Offer]:
    """What is under way `elsewhere` follows the latest match, unless it is what was just `left`."""
    own = [Offer(game, game.name, _AS_LEFT, _CONTINUE, game.scene, game) for game in unfinished]
    just_left = [offer for offer in elsewhere if offer.leads_to is left]
    return list(dict.fromkeys(just_left + own[:1] + elsewhere + own[1:]))


def under_way(settings: Settings, saves: Saves, night: bool, day: date) -> list[Offer]:
    """Another day's unfinished deal is left to the calendar."""
    offers = []
    if night:
        line = msg("Everyone is still in their seat.")
        offers.append(_night()._replace(line=line, verb=_CONTINUE))
    by_shelf = {f"{SHELVES}{game.id}": game for game in GAMES}
    if left := [by_shelf[shelf] for shelf in saves.shelves(SHELVES) if shelf in by_shelf]:
        offers.append(_resuming(_island(Journey(settings)), left[0], left[0]))
    if saves.holds(shelf_of(day)) and not DailyDeals(settings).is_played(day):
        offers.append(_resuming(_daily(game_of(day)), game_of(day), day))
    return offers


def suggestion(settings: Settings, day: date) -> Offer:
    """For when nothing waits. It never speaks of what was missed."""
    journey, stamps = Journey(settings), Stamps(settings)
    untried = [game for game in GAMES if not stamps.earned(game)]
    if len(GAMES) - len(untried) < NEWCOMERS_GAMES and not journey.finished:
        return _island(journey, new_here=len(untried) == len(GAMES))
    if not DailyDeals(settings).is_played(day):
        return _daily(game_of(day))
    if journey.begun and not journey.finished:
        return _island(journey)
    if untried:
        # Another each day, so that one that was passed over isn't pressed on the player.
        return _new_game(untried[day.toordinal() % len(untried)])
    return _night()


def _resuming(offer: Offer, game: Game, match: Game | date) -> Offer:
    line = msg("Your match of {game} is as you left it.", game=game.name)
    return offer._replace(line=line, verb=_CONTINUE, resumes=match)


def _night() -> Offer:
    line = msg("Several games with the same company, and one champion.")
    return Offer(Way.NIGHT, WAY_NAMES[Way.NIGHT], line, cmsg("offer", "Sit down"), _NIGHT_SCENE)


def _island(journey: Journey, new_here: bool = False) -> Offer:
    verb = cmsg("offer", "Travel on") if journey.begun else cmsg("offer", "Set off")
    if journey.begun:
        line = _whereabouts(journey)
    elif new_here:
        line = msg("New here? Learn the games one by one, on a trip round Taiwan.")
    else:
        line = msg("Meet the other games one by one, on a trip round Taiwan.")
    return Offer(Way.ISLAND, WAY_NAMES[Way.ISLAND], line, verb, _ISLAND_SCENE)


def _whereabouts(journey: Journey) -> Message:
    stop = journey.next_stop
    if met := sum(map(journey.met, stop.games)):
        count = len(stop.games)
        return msg("{stop}: {met} of {count} goals met", stop=stop.name, met=met, count=count)
    return msg("Next stop: {stop}", stop=stop.name)


def _daily(game: Game) -> Offer:
    line = msg("{game}, with the same deal for everyone today.", game=game.name)
    return Offer(Way.DAILY, WAY_NAMES[Way.DAILY], line, cmsg("offer", "Sit down"), game.scene)


def _new_game(game: Game) -> Offer:
    title = msg("Something new: {game}", game=game.name)
    return Offer(game, title, game.line, cmsg("offer", "Try it"), game.scene)
