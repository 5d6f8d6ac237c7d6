"""What the lessons share in the games where the first out wins."""

from tablegui.core.messages import Message, Who, msg

BEST_OF_FOUR = msg("A match is usually four hands, and the highest total wins it.")
ONE_HAND = msg("A match is usually just this one hand.")
FIRST_TO_100 = msg("The first to reach 100 points wins the match.")


def first_out(match: Message) -> Message:
    return msg(
        "You were the first out of cards, which scores 1. The others score nothing, however "
        "many they hold. {match}",
        match=match,
    )


def first_out_and_most_cards(loser: int, held: int, match: Message) -> Message:
    return msg(
        "You were the first out of cards, which scores 1. {who} had the most left, {count}, "
        "and lost 1. The rest score nothing. {match}",
        who=Who(loser),
        count=held,
        match=match,
    )
