"""Chooses the language, and the fonts and Qt's own translations that go with it."""

import re
from collections.abc import Sequence
from functools import cache

from PySide6.QtCore import QCoreApplication, QLibraryInfo, QLocale, QTranslator
from PySide6.QtGui import QFont, QFontDatabase

from tablegui.core.language import LANGUAGES
from tablegui.ui.style.text import language, set_language

# The same character is shaped differently in Taiwan, the mainland and Japan, so the faces are
# named rather than left to the system's fallback.
_TRADITIONAL = (
    *("PingFang TC", "Microsoft JhengHei UI", "Microsoft JhengHei"),
    *("Noto Sans CJK TC", "Noto Sans TC", "Source Han Sans TC", "Source Han Sans TW"),
)
_SIMPLIFIED = (
    *("PingFang SC", "Microsoft YaHei UI", "Microsoft YaHei"),
    *("Noto Sans CJK SC", "Noto Sans SC", "Source Han Sans SC"),
)
# For the suits' signs. Left to itself, Qt may take them from an emoji face, in that face's colours.
_WITH_SUITS = ("Segoe UI Symbol", "Menlo", "DejaVu Sans", "Noto Sans Symbols 2")


def language_for(tags: Sequence[str]) -> str:
    """The first of the system's languages that the program speaks."""
    for tag in tags:
        first, *rest = re.split(r"[-_.@]", tag.lower())
        if first == "en":
            return "en"
        if first in ("zh", "nan", "hak", "yue"):
            if "hans" in rest:
                return "zh_CN"
            traditional = first != "zh" or {"hant", "tw", "hk", "mo"} & set(rest)
            return "zh_TW" if traditional else "zh_CN"
    return "en"


@cache
def chinese_family(code: str) -> str:
    """The best installed face for the language's Chinese characters, or nothing."""
    simplified = code == "zh_CN"
    for family in _SIMPLIFIED + _TRADITIONAL if simplified else _TRADITIONAL + _SIMPLIFIED:
        if QFontDatabase.hasFamily(family):
            return family
    systems = QFontDatabase.WritingSystem
    others = QFontDatabase.families(
        systems.SimplifiedChinese if simplified else systems.TraditionalChinese
    )
    return others[0] if others else ""


def offered() -> dict[str, str]:
    """Each language that this computer has a font for, by its own name."""
    return {code: name for code, name in LANGUAGES.items() if code == "en" or chinese_family(code)}


def speak(wanted: str) -> bool:
    """Switches to a language, or to the system's. False if English had to stand in for Chinese."""
    code = wanted or language_for(QLocale.system().uiLanguages())
    readable = code == "en" or bool(chinese_family(code))
    previous = language()
    set_language(code if readable else "en")
    if language() != previous:
        if previous != "en":
            QCoreApplication.removeTranslator(_qt_translator(previous))
        if language() != "en":
            QCoreApplication.installTranslator(_qt_translator(language()))
    return readable


def body_font(pixels: int) -> QFont:
    font = QFontDatabase.systemFont(QFontDatabase.SystemFont.GeneralFont)
    chinese = chinese_family(language())
    # Linux's usual face is very wide, and the Chinese one has good Latin letters.
    latin_first = language() == "en" and not chinese.startswith(("Noto", "Source"))
    families = [font.family(), chinese] if latin_first else [chinese, font.family()]
    families.append(next(filter(QFontDatabase.hasFamily, _WITH_SUITS), ""))
    font.setFamilies([family for family in families if family])
    if language() == "en":
        # A Chinese face's quotation marks are each as wide as a character, unless asked not to be.
        font.setFeature(QFont.Tag("pwid"), 1)
    font.setPixelSize(pixels)
    return font


@cache
def _qt_translator(code: str) -> QTranslator:
    translator = QTranslator()
    translator.load(f"qtbase_{code}", QLibraryInfo.path(QLibraryInfo.LibraryPath.TranslationsPath))
    return translator
