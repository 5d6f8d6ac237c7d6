"""Keeps the gettext catalogues in step with the source.

    python scripts/translations.py missing [PATH...]   list untranslated texts, each behind a key
    python scripts/translations.py add NAME            read "KEY 譯文" lines into catalogue NAME
    python scripts/translations.py simplify [GAME...]  derive the zh_CN rules pages from zh_TW
    python scripts/translations.py tidy                drop unused texts; derive all of zh_CN

Traditional Chinese is written; Simplified is derived from it, with the mainland's own terms.
"""

import hashlib
import sys
from collections.abc import Iterable
from functools import cache
from pathlib import Path

from babel.messages import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.pofile import read_po, write_po
from opencc import OpenCC

ROOT = Path(__file__).resolve().parent.parent
TRADITIONAL = ROOT / "translations" / "zh_TW"
RULES = ROOT / "resources" / "rules"
KEYWORDS = {"msg": None, "nmsg": (1, 2), "cmsg": ((1, "c"), 2), "tr": None}

# Applied after the characters are simplified.
MAINLAND_TERMS = {
    "「": "“",
    "」": "”",
    "滑鼠": "鼠标",
    "设定": "设置",
    "视窗": "窗口",
    "全萤幕": "全屏",
    "萤幕": "屏幕",
    "资料夹": "文件夹",
    "资料": "数据",
    "档案": "文件",
    "程式": "程序",
    "搜寻": "搜索",
    "储存": "保存",
    "字型": "字体",
    "预设": "默认",
    "纪录": "记录",
    "快速键": "快捷键",
    "空白键": "空格键",
    "选单": "菜单",
    "拖曳": "拖动",
    "剪贴簿": "剪贴板",
    "磁碟": "磁盘",
    "网路": "网络",
    "机率": "概率",
    "复原": "撤销",
    "阿嬷": "奶奶",
    "阿公": "爷爷",
}

Key = tuple[str | None, str]


@cache
def _converter() -> OpenCC:
    return OpenCC("tw2s")


def simplified(text: str) -> str:
    text = _converter().convert(text)
    for taiwanese, mainland in MAINLAND_TERMS.items():
        text = text.replace(taiwanese, mainland)
    return text


def key_of(message: Message) -> Key:
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def short_key(key: Key) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()[:6]


def source_texts(paths: Iterable[Path] = ()) -> dict[Key, Message]:
    texts = {}
    for path in paths or [ROOT / "tablegui"]:
        for file in sorted(path.rglob("*.py")) if path.is_dir() else [path]:
            for _, text, _, context in extract_from_file("python", file, KEYWORDS):
                message = Message(text, context=context)
                texts[key_of(message)] = message
    return texts


def read(path: Path) -> list[Message]:
    if not path.exists():
        return []
    with path.open("rb") as file:
        return [message for message in read_po(file) if message.id]


def write(name: str, messages: Iterable[Message]) -> None:
    messages = list(messages)
    for language, convert in (("zh_TW", str), ("zh_CN", simplified)):
        catalog = Catalog(language, header_comment="", fuzzy=False)
        for message in messages:
            text = convert(message.string if isinstance(message.string, str) else message.string[0])
            catalog.add(
                message.id, (text,) if message.pluralizable else text, context=message.context
            )
        with (TRADITIONAL.parent / language / f"{name}.po").open("wb") as file:
            file.write(_header(language))
            write_po(file, catalog, width=0, omit_header=True, sort_output=True)


def _header(language: str) -> bytes:
    fields = (
        f"Language: {language}",
        "Content-Type: text/plain; charset=utf-8",
        "Plural-Forms: nplurals=1; plural=0;",
    )
    return (
        'msgid ""\nmsgstr ""\n' + "".join(f'"{field}\\n"\n' for field in fields) + "\n"
    ).encode()


def translated() -> dict[Key, str]:
    """The catalogue that holds each text. A text stands in one only."""
    return {key_of(each): path.stem for path in TRADITIONAL.glob("*.po") for each in read(path)}


def list_missing(*paths: str) -> None:
    done = translated()
    for key in source_texts([Path(path) for path in paths]):
        if key not in done:
            context, text = key
            print(short_key(key), f"[{context}] {text}" if context else text)


def add(name: str) -> None:
    texts = {short_key(key): message for key, message in source_texts().items()}
    homes = translated()
    entries = {key_of(message): message for message in read(TRADITIONAL / f"{name}.po")}
    for line in filter(str.strip, sys.stdin):
        key, _, translation = line.strip().partition(" ")
        if key not in texts:
            print(f"{key}: no such text in the source")
        elif (home := homes.get(key_of(texts[key]), name)) != name:
            print(f"{key}: already translated in {home}.po")
        else:
            texts[key].string = translation
            entries[key_of(texts[key])] = texts[key]
    write(name, entries.values())


def simplify(*games: str) -> None:
    for page in (RULES / "zh_TW").glob("*.md"):
        if not games or page.stem in games:
            text = simplified(page.read_text(encoding="utf-8"))
            (RULES / "zh_CN" / page.name).write_text(text, encoding="utf-8", newline="\n")


def tidy() -> None:
    unplaced = source_texts()
    for path in sorted(TRADITIONAL.glob("*.po")):
        write(path.stem, [each for each in read(path) if unplaced.pop(key_of(each), None)])
    simplify()


COMMANDS = {"missing": list_missing, "add": add, "simplify": simplify, "tidy": tidy}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    COMMANDS[sys.argv[1]](*sys.argv[2:])
