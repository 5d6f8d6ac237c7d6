"""Finds the system's own voice for a language."""

from typing import TYPE_CHECKING

from PySide6.QtCore import QLocale

if TYPE_CHECKING:
    from PySide6.QtTextToSpeech import QTextToSpeech, QVoice

# Hong Kong's and Macao's Chinese voices speak Cantonese, and so are left out.
_LOCALES = {
    "zh_TW": ("zh_TW", "zh_CN", "zh_SG"),
    "zh_CN": ("zh_CN", "zh_SG", "zh_TW"),
    "en": ("en_US", "en_GB"),
}
# An add-on can put a service's voices among the system's, and names them "Online". Qt files
# eSpeak's Caribbean English under the United States, ahead of its American.
_PASSED_OVER = ("Online", "Caribbean")


def take_voice(speech: "QTextToSpeech", language: str) -> bool:
    """Sets the engine's voice for that language, if it has one."""
    for locale in fitting_locales(speech.availableLocales(), language):
        # This chooses the system's usual voice, rather than one of its novelties.
        speech.setLocale(locale)
        voices = [speech.voice(), *speech.availableVoices()]
        if _take_first(speech, [voice for voice in voices if voice.locale() == locale]):
            return True
    if language != "en" and QLocale.c() in speech.availableLocales():
        # eSpeak files Mandarin under "cmn", a code that Qt doesn't know.
        unfiled = speech.allVoices(QLocale.c())
        return _take_first(speech, [voice for voice in unfiled if "Mandarin" in voice.name()])
    return False


def fitting_locales(available: list[QLocale], language: str) -> list[QLocale]:
    """The best first."""
    by_name = {locale.name(): locale for locale in available}
    names = list(_LOCALES[language])
    if language == "en":
        english = [name for name in sorted(by_name) if name.startswith("en_")]
        names = [name for name in english if name == QLocale.system().name()] + names + english
    return [by_name[name] for name in dict.fromkeys(names) if name in by_name]


def _take_first(speech: "QTextToSpeech", voices: list["QVoice"]) -> bool:
    for voice in voices:
        if not any(word in voice.name() for word in _PASSED_OVER):
            speech.setVoice(voice)
            return True
    return False
