"""What the player can set."""

from dataclasses import dataclass, replace

# How long everything takes, beside the usual.
PACES = {"leisurely": 1.6, "normal": 1.0, "brisk": 0.55, "instant": 0.0}

TALK = ("off", "quiet", "chatty")

# What "easy to see and use" sets, and the size of text that it makes sure of.
EASY_PREFERENCES = ("text_size", "large_index", "pace", "confirm_moves")
EASY_TEXT_SIZE = 150


@dataclass(frozen=True)
class Preferences:
    # Empty follows the system.
    language: str = ""
    player_name: str = ""
    portrait: str = "player"
    pace: str = "normal"
    # The next seat is on the right. Only the seating and the words for it change.
    anticlockwise: bool = False
    talk: str = "chatty"
    spoken_calls: bool = True
    volume: int = 70
    cloth: str = "jade"
    card_back: str = "tiles"
    four_colour: bool = False
    large_index: bool = False
    tile_names: bool = True
    play_forced_moves: bool = True
    confirm_moves: bool = False
    memory_aid: bool = False
    # Per cent, from 100 to 200.
    text_size: int = 100
    high_contrast: bool = False
    reduced_motion: bool = False
    # "Easy to see and use" is on. What it set can still be changed one by one.
    easy: bool = False

    def eased(self) -> "Preferences":
        text_size = max(self.text_size, EASY_TEXT_SIZE)
        return replace(
            self, text_size=text_size, large_index=True, pace="leisurely", confirm_moves=True
        )
