"""The Three-Hand Bridge table: the prize, the jokers' calls, and the tricks that count."""

from tablegui.core.messages import Message, msg
from tablegui.core.table import FELT, Action, Draft, Plate, Table
from tablegui.core.view import View
from tablegui.core.zones import DEALER, hand_zones
from tablegui.games.cards.three_hand_bridge.rules import SUIT_WORDS, ThreeHandBridge
from tablegui.games.mechanics.tricks import prizes
from tablegui.games.mechanics.tricks import table as tricks
from tablegui.games.mechanics.winnings import cleared


def table(view: View[ThreeHandBridge], draft: Draft) -> Table:
    round = view.round
    zones = (
        *prizes.prize_zones(view, draft),
        *hand_zones(view, round.hands, tricks.trumps_last(round), tricks.playable(view), span=6),
    )
    plates = {
        seat: Plate(
            tricks.tricks_fact(won) if round.counting else None,
            DEALER if seat == round.dealer else None,
        )
        for seat, won in enumerate(round.tricks_won)
    }
    prompt, actions = prizes.prize_prompt(view, draft), tricks.play_actions(round, draft)
    if view.may_act and round.is_called(view.seat):
        prompt = msg("The big joker calls out your little joker")
    elif view.may_act and (calls := _calls(round, draft)):
        prompt = msg("Name the suit that the others must follow")
        # Dropping the joker leaves it selected, with the suit still to name.
        actions = (*calls, Action(draft=draft, target=FELT))
    return Table(
        cleared(view, zones),
        prompt,
        actions,
        plates,
        _notes(round),
        automatic=tricks.last_card(view),
    )


def _calls(round: ThreeHandBridge, draft: Draft) -> list[Action]:
    return [
        Action(move, label=msg("Follow {suit}", suit=SUIT_WORDS[move.words[0]]), key=str(number))
        for card in draft.cards()
        for number, move in enumerate(round.ways_to_play(card), 1)
        if move.words
    ]


def _notes(round: ThreeHandBridge) -> tuple[Message, ...]:
    if not round.prize and not round.history:
        return ()
    notes = [tricks.trumps_note(round.trumps), *prizes.phase_notes(round)]
    if round.plays and round.plays[0].card.joker:
        notes.append(msg("Follow {suit}", suit=round.led))
    return tuple(notes)
