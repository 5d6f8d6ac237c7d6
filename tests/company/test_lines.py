"""The regulars' lines, as data."""

import re
from collections import Counter

import pytest

from scripts import translations
from tablegui.company.lines import repertoire
from tablegui.company.occasions import Occasion
from tablegui.company.regulars import REGULARS
from tablegui.company.remarks import PLAYER, Remark, fields_for
from tablegui.company.sayings import SAYINGS
from tablegui.company.seats import Seat
from tablegui.core.files import bundled_json
from tablegui.core.language import LANGUAGES
from tablegui.core.messages import msg
from tablegui.core.moments import Deed, Emblem, Size
from tablegui.games.catalogue import GAMES

every_regular = pytest.mark.parametrize("regular", REGULARS)

SPEAKER, OTHER, THIRD = 1, 0, 2
# Who each occasion is by, and to.
NOBODY, OWN, ANOTHERS = (None, None), (SPEAKER, None), (OTHER, None)
EVERYONES = {
    **dict.fromkeys(["idle", "match.won", "match.lost", "match.shared"], NOBODY),
    **dict.fromkeys(["won.by", "lost.by", "streak.by"], OWN),
    **dict.fromkeys(["won.seen", "lost.seen", "streak.seen", "match.seen"], ANOTHERS),
    **dict.fromkeys(["hello", "again", "back", "favourite", "waiting"], ANOTHERS),
    **dict.fromkeys(["last-time.won", "last-time.lost"], ANOTHERS),
    **{f"answer.{saying.id}": ANOTHERS for saying in SAYINGS},
    **{f"{deed.value}.by": (SPEAKER, OTHER) for deed in Deed},
    **{f"{deed.value}.seen": (OTHER, THIRD) for deed in Deed},
    "lead.taken": (SPEAKER, OTHER),
    "lead.lost": (OTHER, SPEAKER),
}
AS_VICTIM = {f"{deed.value}.to": (OTHER, SPEAKER) for deed in Deed}
FACTS = {
    *["cards", "dice", "tiles", "crowd", "leading", "last", "victim", "your-turn"],
    *(size.name.lower() for size in Size),
    *(f"emblem:{emblem.value}" for emblem in Emblem),
    *(f"game:{game.id}" for game in GAMES),
    *(f"{how}:{whom}" for how in ("with", "you") for whom in (*REGULARS, PLAYER)),
}


def lines_of(regular):
    return [(name, line) for name, each in repertoire(regular).lines.items() for line in each]


def all_lines():
    return [line for regular in REGULARS for _, line in lines_of(regular)]


def occasion_named(name):
    by, to = ANOTHERS if name.startswith("reply.") else (EVERYONES | AS_VICTIM)[name]
    of_a_deed = name.partition(".")[0] in [deed.value for deed in Deed]
    return Occasion(name, SPEAKER, by, to, msg("Bomb") if of_a_deed else None)


def seats_with(regular):
    third = next(each for each in REGULARS.values() if each.id != regular)
    return tuple(Seat(each, "normal") for each in (None, REGULARS[regular], third))


@every_regular
def test_each_has_a_hundred_lines_and_something_for_every_occasion(regular):
    assert len(lines_of(regular)) >= 100
    assert set(EVERYONES) <= set(repertoire(regular).lines)
    favourites = {fact for line in repertoire(regular).lines["favourite"] for fact in line.when}
    assert {f"game:{game}" for game in REGULARS[regular].favourite_games} <= favourites


@pytest.mark.parametrize("language", LANGUAGES)
def test_no_line_is_shared_or_written_twice(language):
    counts = Counter(line.words[language] for line in all_lines())
    assert [text for text, count in counts.items() if count > 1] == []
    assert len({line.key for line in all_lines()}) == len(all_lines())


@every_regular
def test_every_line_can_be_said_in_three_languages_on_its_occasion(regular):
    seats = seats_with(regular)
    for name, line in lines_of(regular):
        occasion = occasion_named(name)
        assert line.fields <= fields_for(occasion, seats, player_named=True), line.words
        assert {*"/".join([*line.when, *line.unless]).split("/")} - {""} <= FACTS, line.words
        for language in LANGUAGES:
            text = Remark(occasion, line, seats, True).text(language, ("Lin", "A", "B"))
            assert "{" not in text and len(text) <= (80 if language == "en" else 28), text
            assert bool(re.search("[一-鿿]", text)) == (language != "en"), text


@every_regular
def test_a_player_with_no_name_is_spoken_to_and_never_spoken_of(regular):
    seats, said = seats_with(regular), []
    for name, line in lines_of(regular):
        occasion = occasion_named(name)
        if line.fields <= fields_for(occasion, seats, player_named=False):
            said.append(Remark(occasion, line, seats, False).text("en", ("NAMELESS", "A", "B")))
    assert not any("NAMELESS" in text for text in said)
    assert any(repertoire(regular).calls[PLAYER]["en"] in text for text in said)


def test_a_moments_name_stands_as_a_sentence_of_its_own():
    """It may be any word or cry, so it fits inside none."""
    texts = [text for line in all_lines() for text in line.words.values() if "{what}" in text]
    assert texts and all(re.match(r"\{what\}[.!?。！？]", text) for text in texts)


@pytest.mark.parametrize(("word", "fact"), [("骰子", "dice"), ("張牌|算牌|紙牌|洗乾淨", "cards")])
def test_a_line_about_the_pieces_is_kept_for_games_that_have_them(word, fact):
    for regular in REGULARS:
        for name, line in lines_of(regular):
            if re.search(word, line.words["zh_TW"]) and name not in (
                "favourite",
                "reply.dice-talk",
            ):
                assert {fact, "tiles"} & set(line.when), line.words


def test_whatever_invites_a_reply_has_one_from_someone_else():
    invited = set()
    for regular in REGULARS:
        others = {name for each in REGULARS if each != regular for name in repertoire(each).lines}
        own = {f"reply.{line.opens}" for _, line in lines_of(regular) if line.opens}
        assert own <= others
        invited |= own
    replies = {name for each in REGULARS for name in repertoire(each).lines if "reply." in name}
    assert replies == invited


def test_nobody_talks_about_money():
    money = re.compile(r"錢|紅包|賭|薪|\b(money|cash|dollars?|pay|price|bets?)\b", re.IGNORECASE)
    assert [
        text for line in all_lines() for text in line.words.values() if money.search(text)
    ] == []


@every_regular
def test_the_simplified_lines_follow_the_traditional(regular):
    derived = translations.simplified_talk(translations.TALK / f"{regular}.toml")
    assert bundled_json("resources", "talk", "zh_CN", f"{regular}.json") == derived
    characters = set(re.findall("[\u3000-\u9fff]", "".join(derived.values())))
    assert {each for each in characters if not each.encode("gb2312", "ignore")} == set()
