"""The faces that the player chooses their own from."""

from tablegui.core.messages import cmsg, msg
from tablegui.ui.art.portraits import OWN_PORTRAITS, own_portrait
from tablegui.ui.style import theme
from tablegui.ui.widgets.controls import Choices
from tablegui.ui.widgets.face_button import FaceButton
from tablegui.ui.widgets.fresh import keep_fresh

YOUR_PORTRAIT = msg("Your portrait")
_NAMES = {
    "player": cmsg("portrait", "A boy with tousled hair"),
    "woman": cmsg("portrait", "A woman with a ponytail"),
    "man": cmsg("portrait", "A man with glasses"),
    "girl": cmsg("portrait", "A girl with two buns"),
    "old-woman": cmsg("portrait", "A lady with white curls"),
    "old-man": cmsg("portrait", "A gentleman in a flat cap"),
}


class PortraitPicker(Choices):
    def __init__(self, side: int) -> None:
        super().__init__()
        for portrait in OWN_PORTRAITS:
            face = FaceButton(side)
            face.show_face(portrait, _NAMES[portrait])
            self.add(portrait, face)
        keep_fresh(self, lambda: self.show_value(own_portrait(theme.preferences().portrait)))
