"""What the hosts say."""

from typing import NamedTuple

from tablegui.core.messages import Message, msg


class Visit(NamedTuple):
    welcome: Message
    # Once the stop has its seal.
    farewell: Message


class Verdicts(NamedTuple):
    met: Message
    missed: Message


# By stop.
VISITS = {
    "keelung": Visit(
        msg(
            "Going round the island? Start at Auntie's stall! Three quick games, and I'll "
            "stamp your book."
        ),
        msg("There's your first seal! Take a sausage for the train."),
    ),
    "yilan": Visit(
        msg("I got the window seat! That's Turtle Island! Can we play cards till we get there?"),
        msg("We're here ALREADY? I'll do the stamp! Let me!"),
    ),
    "hualien": Visit(
        msg(
            "No signal in the gorge, so the office can't find me. I brought dice and a flask "
            "of tea."
        ),
        msg("Approved and stamped. If anyone asks, you never saw me."),
    ),
    "taitung": Visit(
        msg("The rice is in! I came to lend a hand, and I brought the bowl. Sit, sit!"),
        msg("Ha ha! A fine crop! Take some guavas for the road."),
    ),
    "kenting": Visit(
        msg("Sun, sea, and four games that I have completely solved. Watch and learn."),
        msg("The sun was in my eyes. Fine, here's your seal."),
    ),
    "kaohsiung": Visit(
        msg(
            "Aiyo, you again! My cousin's giving a banquet. There's time for a game between "
            "courses."
        ),
        msg("Halfway round! Take the leftovers, take them all!"),
    ),
    "tainan": Visit(
        msg(
            "You've come all this way. Have you eaten? Sit in the shade, and we'll play the "
            "old ones."
        ),
        msg("Wrap up warm on the mountain. And be home for New Year."),
    ),
    "alishan": Visit(msg("Sun's not up. Tea is. Sit."), msg("There's the sun. Worth the wait.")),
    "sun-moon-lake": Visit(
        msg("A full moon, a still lake, and all my best games. I'd enjoy the view while you can."),
        msg("I'll allow it. Have the last mooncake."),
    ),
    "lukang": Visit(
        msg("Temple square. Stone table. Dominoes. Take your time."),
        msg("Mm. There's a seat here for you now."),
    ),
    "hsinchu": Visit(
        msg(
            "Shut the door, it's windy. Today we have four kinds of bridge, in order of difficulty."
        ),
        msg("Full marks. Class dismissed. Your grandmother is waiting."),
    ),
    "taipei": Visit(
        msg("You're home! Everyone's here. Dinner first, and then nobody goes to bed."),
        msg("That's my clever one. Here's your red envelope."),
    ),
}

# By regular.
VERDICTS = {
    "auntie": Verdicts(
        msg("That's the way, love! Tick it off."),
        msg("Never mind, love! The next go's on the house."),
    ),
    "bao": Verdicts(msg("You did it! I helped!"), msg("Again! Again! I won't look this time!")),
    "mei": Verdicts(
        msg("Target met. I'm almost impressed."), msg("Let's call that a first draft.")
    ),
    "uncle": Verdicts(
        msg("Beautiful! One more in the barn!"), msg("Ha ha! Bad weather, that's all. Plant again!")
    ),
    "ming": Verdicts(msg("Just as my model predicted."), msg("Small sample. Run it again.")),
    "grandma": Verdicts(
        msg("Well done, dear. Have some fruit."), msg("It was the cards, dear, not you.")
    ),
    "grandpa": Verdicts(msg("Mm. Good."), msg("Tea. Then again.")),
    "teacher": Verdicts(
        msg("Correct. One merit."), msg("Not quite. Resits are allowed, and so are hints.")
    ),
}

# By game. Each is short enough to be said at the table.
INVITATIONS = {
    "sibala-4": msg("Four dice, one bowl. Throw them, love!"),
    "dice-san-gong": msg("Only the last digit counts. Shake!"),
    "fishing": msg("Fresh today! Hook a card with its twin."),
    "old-maid": msg("Whoever keeps the last card is a turtle!"),
    "crazy-eights": msg("Eights can be ANYTHING. I love eights!"),
    "gift": msg("Presents! Give one and you go again!"),
    "roulette": msg("Six glasses, one die. It's only tea."),
    "pluck": msg("Name two faces. Preferably not your own."),
    "page-one": msg("Call your last two cards. I won't remind you."),
    "unlucky-three": msg("One of us gets blamed for everything. Just like work."),
    "sibala-3": msg("Shout at them! Dice can hear you!"),
    "dice-niu-niu": msg("Three make ten, and the rest is harvest!"),
    "sic-bo": msg("Big or small? Uncle always says big!"),
    "three-fifty": msg("Ones and fives! Bring in 350!"),
    "red-black": msg("Call what you haven't got. That's my theory."),
    "poker-dice": msg("One shake each. I've modelled the wrist."),
    "heart-attack": msg("Card matches count, you slap. We'll go slowly."),
    "dice-bomb": msg("Don't say the hidden total. Simple probability."),
    "seven-eight-nine": msg("One cup for the table. Don't be shy!"),
    "ninety-nine": msg("One life each, and never past 99!"),
    "liar": msg("Five cards each. Auntie never lies!"),
    "fifty-one": msg("All one suit, or it's worth nothing!"),
    "pick-red": msg("Make ten, dear, and pick the red ones."),
    "sevens": msg("Who's sitting on that eight? Not me."),
    "poker-mahjong": msg("Five cards are mahjong enough for me."),
    "twenty-nine": msg("Twenty-nine. Not one more."),
    "seven-bridge": msg("Just us two. Don't keep a seven."),
    "concentration": msg("Same rank will do today. Look. Remember."),
    "casino": msg("No wagers. Only sums."),
    "bluff": msg("I practise this in meetings."),
    "rummy": msg("One hand, just us. Loser peels the pomelo."),
    "hearts": msg("If you get the queen, it's nothing personal."),
    "gin-rummy": msg("My favourite. Knock when you dare."),
    "pai-gow": msg("Thirty-two tiles. Learn their faces."),
    "chinese-poker": msg("Thirteen cards. Three rows. No hurry."),
    "tien-gow": msg("Forty years I've played this. Mind the last trick."),
    "three-hand-bridge": msg("First period: tricks and trumps. No bidding yet."),
    "german-bridge": msg("Estimate first, then prove it."),
    "just-make": msg("Exactly your bid. No marks for extra."),
    "honeymoon-bridge": msg("The final exam. Just you and me."),
    "run-fast": msg("A quick one, while the soup heats."),
    "gong-zhu": msg("There's pork enough. Don't take the pig."),
    "liars-dice": msg("I always knew when you were fibbing."),
    "big-two": msg("We stay up tonight. Deal, dear."),
}
