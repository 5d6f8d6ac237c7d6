"""The people who come to play."""

from dataclasses import dataclass

from tablegui.core.messages import Message, cmsg, msg

# By the most boldness that each describes.
_TEMPERAMENTS = {
    -0.75: cmsg("temperament", "takes no chances at all"),
    -0.35: cmsg("temperament", "careful, and seldom bluffs"),
    0: cmsg("temperament", "a little cautious"),
    0.35: cmsg("temperament", "a little daring"),
    0.75: cmsg("temperament", "bold, and likes a bluff"),
    1: cmsg("temperament", "all or nothing"),
}


@dataclass(frozen=True)
class Regular:
    # Stored in records and settings.
    id: str
    name: Message
    # Who they are, in a sentence or two.
    about: Message
    # From -1, careful, to 1.
    boldness: float
    # Of their voice, from -1 to 1.
    pitch: float
    favourite_games: tuple[str, ...]

    @property
    def temperament(self) -> Message:
        return next(words for most, words in _TEMPERAMENTS.items() if self.boldness <= most)


# A record that names nobody seats them in this order, clockwise from the player.
_REGULARS = (
    Regular(
        "grandma",
        cmsg("name", "Grandma"),
        msg("Feeds everyone, forgets no card, and wins while asking whether you've eaten."),
        boldness=-0.6,
        pitch=0.15,
        favourite_games=("pick-red", "sevens", "fishing", "poker-mahjong"),
    ),
    Regular(
        "uncle",
        cmsg("name", "Uncle"),
        msg("Grows guavas, laughs loudest, and believes that dice can hear him."),
        boldness=0.7,
        pitch=-0.55,
        favourite_games=("sibala-4", "liars-dice", "sic-bo", "gong-zhu"),
    ),
    Regular(
        "mei",
        cmsg("name", "Mei"),
        msg("Home from the office in Taipei. Sweet, dry, and never sorry about the queen."),
        boldness=-0.25,
        pitch=0.55,
        favourite_games=("hearts", "gin-rummy", "bluff", "ninety-nine"),
    ),
    Regular(
        "ming",
        cmsg("name", "Ming"),
        msg("A student who has a theory for every hand, and an excuse for most."),
        boldness=0.45,
        pitch=-0.1,
        favourite_games=("big-two", "run-fast", "chinese-poker", "dice-niu-niu"),
    ),
    Regular(
        "grandpa",
        cmsg("name", "Grandpa"),
        msg("Forty years at the temple square's table. Says little, and pours the tea."),
        boldness=-0.4,
        pitch=-0.85,
        favourite_games=("tien-gow", "pai-gow", "chinese-poker", "sibala-3"),
    ),
    Regular(
        "auntie",
        cmsg("name", "Auntie"),
        msg("Runs a stall at the market, knows everyone's news, and never plays it safe."),
        boldness=0.95,
        pitch=0.35,
        favourite_games=("sic-bo", "seven-bridge", "liar", "seven-eight-nine"),
    ),
    Regular(
        "bao",
        cmsg("name", "Bao"),
        msg("Eight years old, allowed up late, and quite sure that he is winning."),
        boldness=0.25,
        pitch=0.9,
        favourite_games=("heart-attack", "old-maid", "crazy-eights", "concentration"),
    ),
    Regular(
        "teacher",
        cmsg("name", "Ms Chen"),
        msg("The retired maths teacher from next door. She still marks every move."),
        boldness=-0.9,
        pitch=-0.3,
        favourite_games=("german-bridge", "honeymoon-bridge", "casino", "three-fifty"),
    ),
)
REGULARS = {regular.id: regular for regular in _REGULARS}
