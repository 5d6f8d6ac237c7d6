"""What is said of a rank."""

from typing import TYPE_CHECKING

from tablegui.core.messages import Message, cmsg, msg, nmsg
from tablegui.ui.pages.facts import LEVEL_NAMES

if TYPE_CHECKING:
    from tablegui.progress.standing.rank import Point, Rank
    from tablegui.progress.standing.ranks import Change

NO_RANK = cmsg("rank", "No rank yet")


def title(point: "Point") -> Message:
    return msg("{title} (provisional)", title=point.title) if point.provisional else point.title


def matches(point: "Point") -> Message:
    return nmsg("{n} ranked match", "{n} ranked matches", point.matches)


def among_the_levels(rank: "Rank") -> Message:
    """Where the rank lies, as far as its doubt allows one to say."""
    now, names = rank.now, [LEVEL_NAMES[level] for level in rank.game.levels]
    beaten = sum(now.strength - now.doubt > mark for mark in rank.ladder.marks)
    reached = sum(now.strength + now.doubt >= mark for mark in rank.ladder.marks)
    if reached > beaten and not now.provisional:
        distances = [abs(now.strength - mark) for mark in rank.ladder.marks]
        nearest = names[distances.index(min(distances))]
        return msg("You play about as well as {level} opponents.", level=nearest)
    if beaten:
        return msg("You play better than {level} opponents.", level=names[beaten - 1])
    if not reached:
        return msg("{level} opponents have the edge for now.", level=names[0])
    return msg("It is too soon to say which level you play at.")


def how_sure(rank: "Rank") -> Message:
    if not rank.now.provisional:
        return msg("The rank has settled, and follows your results and your choices.")
    return msg("The rank will settle as you play more.")


def outgrown(level: str) -> Message:
    return msg("You look ready for {level} opponents.", level=LEVEL_NAMES[level])


def outgrown_briefly() -> Message:
    return msg("Ready for stronger opponents?")


def offer(level: str) -> Message:
    return msg("Move up to {level}", level=LEVEL_NAMES[level])


def moved_up(level: str) -> Message:
    return msg("Your next new match is against {level} opponents.", level=LEVEL_NAMES[level])


def title_news(change: "Change") -> Message | None:
    before, after = change.before.now, change.after.now
    if not before.matches:
        return msg("Your first title: {title}", title=title(after))
    if after.rung > before.rung:
        return msg("You have risen to {title}", title=title(after))
    if change.retitled:
        return msg("Your title is now {title}", title=title(after))
    if change.settled:
        return msg("Your rank has settled: {title}", title=after.title)
    return None


def together(first: Message | None, second: Message) -> Message:
    return cmsg("rank", "{first} · {second}", first=first, second=second) if first else second
