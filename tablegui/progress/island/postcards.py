"""A few sentences on each game's names and customs. They tell no history and name no home."""

from tablegui.core.messages import msg

POSTCARDS = {
    "sibala-4": msg(
        "This is the sausage stall's game. On New Year's Eve it is played with a banker. A throw "
        "of 12 is greeted with a shout of “Sibala!” The lowest, 3, is called bee-gee in "
        "Taiwanese."
    ),
    "dice-san-gong": msg(
        "The game is named after its best throw: three 3s are San Gong, and beat everything. "
        "They come once in 216 shakes. A total of 10 sounds grand, but its last digit makes "
        "it the worst of all."
    ),
    "fishing": msg(
        "Any card catches another of its rank, so every hand ends with all 26 pairs caught. "
        "Pick Red Points, in Tainan, is played the same way, with sums to do."
    ),
    "old-maid": msg(
        "In Chinese this is Catch the Turtle. One card is hidden before the deal, so nobody "
        "knows which is the turtle until the end. Played with a joker instead, it is called "
        "Draw the Ghost."
    ),
    "crazy-eights": msg(
        "The eights are crazy because they go on anything and name the next suit. At this "
        "table a 2 makes the next player play two cards. In the classic rules it makes them "
        "draw two."
    ),
    "gift": msg(
        "The gifts are cards that you want to be rid of, and nobody may refuse a proper one. "
        "A wrong gift comes straight back, and costs your next flip. Spotting the chances is "
        "the whole game."
    ),
    "roulette": msg(
        "The name is fiercer than the game. Three of the six glasses start full, and whoever "
        "finds an empty one fills it for the next person. At this table it is always tea."
    ),
    "pluck": msg(
        "The Chinese name means plucking feathers: the dice go a few at a time, until "
        "somebody is bare. The faces that you name leave your own cup too, so it pays to name "
        "those you don't hold."
    ),
    "page-one": msg(
        "Its Chinese name is its two calls, “Page One” and “Stop”, spelt by their sound. The "
        "first says that you have one card left, and the second that you have none. Forget "
        "either, and you draw five."
    ),
    "unlucky-three": msg(
        "The first to throw a 3 is the unlucky one, and drinks for every 3 that anybody "
        "throws that round. A 7 goes to the player before, an 8 to the next, and a 9 to the "
        "thrower."
    ),
    "sibala-3": msg(
        "Two games share the name Sibala, one with three dice and one with four. Three alike "
        "is a leopard, and 4-5-6 comes next. Half of all throws make nothing, and go back "
        "into the bowl."
    ),
    "dice-niu-niu": msg(
        "Three dice that add up to 10 make one niu. If the other two make 10 as well, that is "
        "Niu Niu, the best there is. The mainland writes the name with the word for an ox."
    ),
    "sic-bo": msg(
        "It is also called Buy Big or Small, after its two simplest bets. A triple loses "
        "both. Every box on the layout favours the house, and Big and Small favour it least."
    ),
    "three-fifty": msg(
        "The name is the score that you must reach before you may stop, with 100 for a 1 and "
        "50 for a 5. Even the best play gets there only about seven times in ten."
    ),
    "red-black": msg(
        "This is Pluck with six calls: big, small, red, black, odd and even. The 1s and 4s on "
        "these dice are red, so “red” takes two faces and “black” takes four."
    ),
    "poker-dice": msg(
        "The hands are poker's, under their Chinese names: a full house is a gourd, and five "
        "alike a leopard. The 1 ranks above the 6, as an ace does above a king."
    ),
    "heart-attack": msg(
        "The table counts from 1 to 13 aloud, and everyone waits for the card to agree. The "
        "last hand down takes the pile. The first hand down may swat at the others, which "
        "scores nothing at all."
    ),
    "dice-bomb": msg(
        "Only the dealer has seen the dice, and so knows where the bomb lies. Everyone else "
        "has one escape a round, a pass or a reverse. Whoever sets it off shakes the next "
        "one."
    ),
    "seven-eight-nine": msg(
        "The name is the rules: on 7 you add to the shared cup, on 8 you take from it, and on "
        "9 you drink it all. How much to pour is up to you, and the next 9 may be yours."
    ),
    "ninety-nine": msg(
        "Tables differ over what the special cards do. This one followed Bicycle's rules. By "
        "the Taiwan rules, which you can choose when you set the game up, a 5 names the next "
        "player and a queen adds or takes 20."
    ),
    "liar": msg(
        "It is also called I Doubt It. The rank to be called climbs by one with every card, "
        "whatever you hold, so sooner or later you must pass or fib. Its cousin Bluff stays "
        "on one rank."
    ),
    "fifty-one": msg(
        "The name is the perfect hand: the ace, king, queen, jack and 10 of one suit make 51. "
        "Calling stop is a boast. If anyone equals or beats a caller who has less, the "
        "caller scores nothing."
    ),
    "pick-red": msg(
        "The name says what to do: the red cards score, 210 points in all, and the ace of "
        "spades adds 30. The cards on the table are called the sea floor. The last player "
        "alone may peek at the bottom of the stock."
    ),
    "sevens": msg(
        "In Chinese it is Lay Out the Sevens, or Join the Dragon, and in English also Fan "
        "Tan. A card that you can't play goes face down, unseen. To put none down is a grand "
        "win, and doubles everyone else's penalty."
    ),
    "poker-mahjong": msg(
        "It borrows mahjong's words along with its turn of draw and discard. Whoever throws "
        "the winning card has fired the gun, and pays alone. Draw it yourself, and everybody "
        "pays double."
    ),
    "twenty-nine": msg(
        "Aces and court cards count 1, and so the pack adds up to 232. That is exactly eight "
        "times 29, which is why four players can make eight tricks at most."
    ),
    "seven-bridge": msg(
        "Despite its name it has no bids and no tricks. It is Rummy with mahjong's calls of "
        "pung and kong. A 7 may be laid down alone, and counts 20 against you if it stays in "
        "your hand."
    ),
    "concentration": msg(
        "The Chinese name means fishing the moon from the bottom of the sea. It is also "
        "called Memory. By the usual rule a pair must match in colour as well as rank, so "
        "each card has just one partner."
    ),
    "casino": msg(
        "Nothing is staked in Casino, which is also spelt Cassino. A hand holds 11 points: 3 "
        "for most cards, 1 for most spades, 2 for the 10 of diamonds, 1 for the 2 of spades "
        "and 1 for each ace."
    ),
    "bluff": msg(
        "Its Chinese name, blowing the ox, means boasting, and in English it is also Cheat. A "
        "challenge is one word: “Caught!” Only the last play is turned over, so older lies "
        "stay buried."
    ),
    "rummy": msg(
        "Its Chinese name, La Mi, is the sound of the English one. Laying down the whole hand "
        "in one turn doubles the score, and is called a clear door. Gin Rummy and Seven "
        "Bridge use the same melds."
    ),
    "hearts": msg(
        "In Taiwan it goes by the name of Heartbreak Inn. Every heart costs 1 and the queen "
        "of spades 13. Taking them all is shooting the moon, and turns the 26 in your favour."
    ),
    "gin-rummy": msg(
        "Its Chinese name is written Golden Rummy. The melds stay hidden until somebody "
        "knocks. Gin is a hand with nothing left over, and is the one knock that can't be "
        "undercut."
    ),
    "pai-gow": msg(
        "Every tile has a name, and the highest are Heaven, Earth, Man and Harmony. The best "
        "hand of all, the Supreme, is made of two tiles that are feeble apart: the 1-2 and "
        "the 2-4."
    ),
    "chinese-poker": msg(
        "In Chinese it is simply Thirteen Cards. Winning all three rows from someone is "
        "shooting them, and shooting everyone is a home run. Rows in the wrong order are said "
        "to pour the water out."
    ),
    "tien-gow": msg(
        "The name means Heaven and Nine, the highest tiles of the two suits, civil and "
        "military. It is played with the same 32 tiles as Pai Gow. Whoever takes the last "
        "trick wins the hand, and the bank with it."
    ),
    "three-hand-bridge": msg(
        "In Chinese it is Little Three Bridge. There is no auction: a turned card sets the "
        "trumps, and the jokers top them. The first nine tricks only win you cards for the "
        "nine that count."
    ),
    "german-bridge": msg(
        "In English it is also called Oh Hell. The bids may never add up to the number of "
        "tricks, so in every hand somebody must be wrong. The hands begin with one card, and "
        "grow by one each deal."
    ),
    "just-make": msg(
        "In Chinese it is Individual Bridge, since nobody has a partner. Trumps take turns: "
        "spades, hearts, diamonds, clubs. A trick too many costs as much as a trick too few."
    ),
    "honeymoon-bridge": msg(
        "This is bridge for just two, as the name suggests. You bid on a hand that you won't "
        "keep, since the first thirteen tricks are played for the cards of the stock. Only "
        "the second thirteen count."
    ),
    "run-fast": msg(
        "The name is the whole strategy. Pairs and triples can be chained, and triples in a "
        "row are an aeroplane. Unlike Big Two, suits never break a tie, and a pass doesn't "
        "put you out."
    ),
    "gong-zhu": msg(
        "The queen of spades is the pig, the jack of diamonds the goat, and the 10 of clubs "
        "doubles your score. Take every heart, and “pig and goat change colour”: the pig "
        "scores for you, and the goat against."
    ),
    "liars-dice": msg(
        "In Chinese it is King of the Boasters, or Big Talk Dice. The 1s are wild until "
        "somebody bids them. The KTV rules add bids in which nothing is wild, and flying back "
        "out of one takes twice the count."
    ),
    "big-two": msg(
        "The 2 is the highest card, and gives the game its name. Four of a kind and straight "
        "flushes are monsters, which beat anything else. In Taiwan the 3 of clubs leads, and "
        "by Hong Kong rules the 3 of diamonds."
    ),
}
