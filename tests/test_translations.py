"""Nothing that a player sees is left untranslated."""

import re
from functools import cache
from string import Formatter

import pytest

from scripts import translations
from tablegui.core.files import bundled
from tablegui.core.language import render
from tablegui.core.messages import Message
from tablegui.core.rulebook import rules_source
from tablegui.games.catalogue import GAMES

in_chinese = pytest.mark.parametrize("language", ["zh_TW", "zh_CN"])
source_texts = cache(translations.source_texts)


def fields(text):
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


@cache
def written(language):
    paths = bundled("translations", language).glob("*.po")
    messages = (message for path in paths for message in translations.read(path))
    return {translations.key_of(message): message for message in messages}


def catalogue(language):
    entries = written(language).items()
    return {(context or "", text): text_of(entry) for (context, text), entry in entries}


def text_of(message):
    return message.string[0] if message.pluralizable else message.string


@in_chinese
def test_every_text_is_translated_with_the_same_fields(language):
    missing, mismatched = [], []
    assert len(source_texts()) > 100
    for key, message in source_texts().items():
        translation = written(language).get(key)
        english = " ".join(message.id) if message.pluralizable else message.id
        if translation is None or translation.pluralizable != message.pluralizable:
            missing.append(english)
        elif fields(text_of(translation)) != fields(english):
            mismatched.append((english, translation.string))
    assert missing == []
    assert mismatched == []


@in_chinese
def test_the_compiled_catalogue_says_what_was_written(language):
    for (context, text), entry in written(language).items():
        plural = entry.id[1] if entry.pluralizable else ""
        values = dict.fromkeys(["n", *fields(text_of(entry))], 3)
        message = Message(text, tuple(values.items()), plural, context or "")
        assert render(message, language) == text_of(entry).format_map(values)


@pytest.mark.parametrize("game", GAMES, ids=lambda game: game.id)
def test_a_simplified_page_follows_the_traditional(game):
    assert rules_source(game, "zh_CN") == translations.simplified(rules_source(game, "zh_TW"))


@pytest.mark.parametrize(
    ("traditional", "mainland"),
    [
        ("蓋著出，留著", "盖着出，留着"),
        ("顯著", "显著"),
        ("乾杯！乾脆之後再說", "干杯！干脆之后再说"),
        ("別讓牠拚到覆盤", "别让它拼到复盘"),
        ("按「『好』」", "按“‘好’”"),
        ("頭墩・中墩", "头道·中道"),
        ("資料夾裡的資料", "文件夹里的数据"),
        ("備份檔案和備份檔", "备份文件和备份文件"),
        ("鬼牌是最大的王牌", "王牌是最大的将牌"),
        ("無王不能用王牌切", "无将不能将吃"),
        ("切換天王，堵住一切", "切换天王，堵住一切"),
        ("叫**全壘打**（也叫轟不讓），", "叫**全垒打**，"),
        ("其他人都 PASS 之後", "其他人都过牌之后"),
        ("{who} PASS", "{who}过牌"),
        ("| PASS |", "| 过牌 |"),
    ],
)
def test_simplified_chinese_is_the_mainlands(traditional, mainland):
    assert translations.simplified(traditional) == mainland


def test_simplified_chinese_has_only_the_mainlands_characters():
    texts = [*catalogue("zh_CN").values(), *(rules_source(game, "zh_CN") for game in GAMES)]
    characters = set(re.findall("[\u3000-\u9fff]", "".join(texts)))
    assert {each for each in characters if not each.encode("gb2312", "ignore")} == set()


def test_the_mainlands_own_texts_are_in_its_catalogue():
    for (context, text), wording in translations.MAINLAND_TEXTS.items():
        assert catalogue("zh_CN")[context or "", text] == wording


def test_chinese_names_a_cards_suit_before_its_rank_as_the_table_does():
    rank_first = re.compile(r"(?:10|[2-9JQKA])[♣♦♥♠]")
    contract = "叫 2♥"
    texts = [text.replace(contract, "") for text in catalogue("zh_TW").values()]
    assert list(filter(rank_first.search, texts)) == []


def test_the_most_cards_may_be_captured_or_left_over():
    """Casino scores them and the shedding games fine them, in one text."""
    assert "剩" not in catalogue("zh_TW")["", "Most cards: {count}"]
