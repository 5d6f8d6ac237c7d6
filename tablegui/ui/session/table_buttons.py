"""The buttons that the table adds to a game's own."""

from tablegui.core.guide import READING
from tablegui.core.messages import Message, cmsg, msg, verbatim
from tablegui.ui.session.director import Director
from tablegui.ui.table.input.controls import CORNER, Button
from tablegui.ui.table.input.interaction import Interaction

_WORTH_SORTING = 6
_NOTHING_AT_STAKE = msg("Nothing that you play now can change the score")
_TAKE_BACK = msg("Take my seat back")


def own_buttons(
    director: Director, interaction: Interaction
) -> tuple[list[Button], Message | None]:
    """With the prompt that takes the place of the game's, if any."""
    buttons, prompt, view = [], None, interaction.view
    if director.paused:
        prompt = msg("Paused")
        buttons.append(
            Button(msg("Resume"), lambda _: director.pause(False), "primary", key="Space")
        )
    elif director.cue == READING and director.caught_up:
        prompt = verbatim("")
    elif director.player_out and not director.hurrying and view and not view.round.result:
        buttons.append(Button(msg("Skip to the end"), lambda _: director.hurry(), "primary"))
    elif director.autoplay and not director.result:
        prompt = msg("The computer is playing for you")
        buttons.append(
            Button(_TAKE_BACK, lambda _: director.stand_in.set_autoplay(False), "primary")
        )
    elif director.stand_in.finishing:
        prompt = msg("Finishing the hand…")
    elif director.stand_in.can_finish:
        prompt = interaction.table.prompt or _NOTHING_AT_STAKE
        buttons.append(_finish_button(director, interaction))
    zones = interaction.table.zones
    if any(zone.orders is not None and len(zone.spots) >= _WORTH_SORTING for zone in zones):
        sort = Button(cmsg("hand", "Sort"), lambda _: interaction.sort_hand(), key="S", row=CORNER)
        buttons.append(sort)
    return buttons, prompt


def _finish_button(director: Director, interaction: Interaction) -> Button:
    """It is gold, and so answers to Enter, unless Enter has a use in the game."""
    enter_taken = interaction.draft.picks or any(each.primary for each in interaction.table.actions)
    return Button(
        msg("Finish the hand"),
        lambda _: director.stand_in.finish_hand(),
        "plain" if enter_taken else "primary",
        key="E",
        tip=_NOTHING_AT_STAKE,
    )
