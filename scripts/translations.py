"""Keeps the gettext catalogues in step with the source.

    python scripts/translations.py missing             list untranslated texts, each behind a key
    python scripts/translations.py add NAME            read "KEY 譯文" lines into catalogue NAME
    python scripts/translations.py simplify [GAME...]  derive the zh_CN rules pages from zh_TW
    python scripts/translations.py talk                derive the zh_CN of the regulars' lines
    python scripts/translations.py tidy                drop unused texts; derive all of zh_CN

Traditional Chinese is written; Simplified is derived from it, with the mainland's own terms.
"""

import hashlib
import json
import re
import runpy
import sys
import tomllib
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
TALK = ROOT / "resources" / "talk"
KEYWORDS = {"msg": None, "nmsg": (1, 2), "cmsg": ((1, "c"), 2), "tr": None}

Key = tuple[str | None, str]

# Applied once the characters are simplified, in one pass and the longest term first.
MAINLAND_TERMS = {
    # Punctuation and spelling.
    "「": "“",
    "」": "”",
    "『": "‘",
    "』": "’",
    "・": "·",
    "牠": "它",
    "拚": "拼",
    "覆盘": "复盘",
    "倒楣": "倒霉",
    "纪录": "记录",
    # Computers.
    "滑鼠": "鼠标",
    "设定": "设置",
    "视窗": "窗口",
    "全萤幕": "全屏",
    "萤幕": "屏幕",
    "资料夹": "文件夹",
    "新增资料夹": "新建文件夹",
    "资料": "数据",
    "档案": "文件",
    "原档": "原文件",
    "备份档": "备份文件",
    "备份档案": "备份文件",
    "程式": "程序",
    "搜寻": "搜索",
    "储存": "保存",
    "字型": "字体",
    "预设": "默认",
    "快速键": "快捷键",
    "空白键": "空格键",
    "选单": "菜单",
    "拖曳": "拖动",
    "点选": "点击",
    "选取": "选择",
    "开启": "打开",
    "贴上": "粘贴",
    "传送": "发送",
    "剪贴簿": "剪贴板",
    "磁碟": "磁盘",
    "唯读": "只读",
    "网路": "网络",
    "物件": "对象",
    "清单": "列表",
    "装置": "设备",
    "音效装置": "音频设备",
    "复原": "撤销",
    "变更": "更改",
    "较新版的": "较新版本的",
    "授权条款": "许可协议",
    "回报问题": "反馈问题",
    "我的最爱": "收藏",
    # Everyday words.
    "机率": "概率",
    "现况": "现状",
    "依序": "依次",
    "再来是": "接下来是",
    "诀窍": "窍门",
    "碗公": "大碗",
    "阿嬷": "奶奶",
    "阿公": "爷爷",
    "阿伯": "大伯",
    "乎干啦": "一口闷",
    # Games.
    "伤心小栈": "红心大战",
    "妞妞": "牛牛",
    "抽鬼牌": "抽鬼牌",
    "一妞": "有牛",
    # At the table.
    "万用": "百搭",
    "红心": "红桃",
    "人头牌": "花牌",
    "鬼牌": "王牌",
    "大鬼": "大王",
    "小鬼": "小王",
    "做庄": "坐庄",
    "回转": "反转",
    "铁支": "四条",
    "中洞": "卡张",
    "杠龟": "落空",
    # Tricks and bridge.
    "王牌": "将牌",
    "无王": "无将",
    "用王牌切": "将吃",
    "没人切": "没人将吃",
    "叫做切": "叫做将吃",
    "再切一次": "再将吃一次",
    "才切得到": "才能将吃",
    "合约": "定约",
    "主打": "定约人",
    "防家": "防守方",
    "线位": "阶数",
    "叫这一线": "叫这一阶",
    "倒约": "宕",
    "{contract} 倒了": "{contract} 宕了",
    # The rows of Chinese Poker.
    "头墩": "头道",
    "中墩": "中道",
    "尾墩": "尾道",
    "排成三墩": "排成三道",
    "头中尾三墩": "头中尾三道",
    "逐墩比": "逐道比",
    "（也叫三堵）": "",
    "（也叫加堵）": "",
    "（也叫轰不让）": "",
}
# The regulars keep their Taiwanese, but for what would be misread. Applied before simplifying.
TALK_TERMS = {
    "呷飽未": "吃飽沒",
    "臭火焦": "燒焦",
    "講白賊": "說瞎話",
    "灶腳": "廚房",
    "秀秀": "不哭",
    "惜惜": "不哭",
    "古意人": "老實人",
    "膨風": "吹牛",
    "驚驚不會得等": "膽小成不了事",
    "害了了": "全完了",
    "聽無": "聽不懂",
    "限動": "朋友圈",
    "人資": "人事",
    "簡報": "PPT",
    "專案": "項目",
    "試算表": "電子表格",
    "訊息": "消息",
    "影片": "視頻",
    "計算機": "計算器",
    "被當": "掛科",
    "畢業專題": "畢業設計",
    "型一錯誤": "第一類錯誤",
    "賽局理論": "博弈論",
    "最佳化": "最優化",
    "QQ": "默哀",
    " OK 繃": "創可貼",
    "國中": "初中",
    "國一": "初一",
    "國二": "初二",
    "民國六十八年": "七九年",
    "公布欄": "公告欄",
    "群組": "群",
    "姊": "姐",
    "讀冊人": "讀書人",
    "牽拖": "藉口",
    "歐趴": "全過",
    "書卷獎": "學霸",
    "惦惦吃三碗公": "悶聲幹大事",
    "長輩圖": "早安圖",
    "研究所": "研究生",
    "菜頭": "蘿蔔",
    "欸": "哎",
    "囉": "咯",
    "齁齁": "哼哼",
}
# Texts that differ only where they stand alone.
MAINLAND_TEXTS: dict[Key, str] = {
    ("menu", "Help"): "帮助",
    ("menu", "Quit"): "退出",
    ("menu", "View"): "视图",
    (None, "High contrast"): "高对比度",
}
_TERM = re.compile("|".join(map(re.escape, sorted(MAINLAND_TERMS, key=len, reverse=True))))
_TALK_TERM = re.compile("|".join(map(re.escape, TALK_TERMS)))
# Taiwan passes in English. The Chinese word needs no space between itself and other Chinese.
_PASS = re.compile(r"(?:(?<=[一-鿿}]) )?PASS(?: (?=[一-鿿]))?")


@cache
def _converter() -> OpenCC:
    return OpenCC("tw2s")


def simplified(text: str) -> str:
    text = _TERM.sub(lambda found: MAINLAND_TERMS[found[0]], _converter().convert(text))
    return _PASS.sub("过牌", text)


def key_of(message: Message) -> Key:
    return message.context, message.id if isinstance(message.id, str) else message.id[0]


def wording(message: Message, language: str) -> str:
    """A translated message's text, in either Chinese."""
    text: str = message.string if isinstance(message.string, str) else message.string[0]
    if language == "zh_TW":
        return text
    return MAINLAND_TEXTS.get(key_of(message)) or simplified(text)


def short_key(key: Key) -> str:
    return hashlib.sha256(repr(key).encode()).hexdigest()[:6]


def source_texts() -> dict[Key, Message]:
    texts = {}
    for file in sorted((ROOT / "tablegui").rglob("*.py")):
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
    for language in ("zh_TW", "zh_CN"):
        catalog = Catalog(language, header_comment="", fuzzy=False)
        for message in messages:
            text = wording(message, language)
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


def list_missing() -> None:
    done = translated()
    for key in source_texts():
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


def simplified_talk(path: Path) -> dict[str, str]:
    """A regular's words in Simplified Chinese, by the Traditional."""
    data = tomllib.loads(path.read_text(encoding="utf-8"))
    lines = [line for each in data["lines"].values() for line in each]
    texts = (entry["zh"] for entry in [*data["calls"].values(), *lines])
    return {text: simplified(_TALK_TERM.sub(_in_mainland_talk, text)) for text in texts}


def _in_mainland_talk(found: re.Match[str]) -> str:
    return TALK_TERMS[found[0]]


def talk() -> None:
    for path in TALK.glob("*.toml"):
        text = json.dumps(simplified_talk(path), ensure_ascii=False, indent=0) + "\n"
        (TALK / "zh_CN" / f"{path.stem}.json").write_text(text, encoding="utf-8", newline="\n")


def tidy() -> None:
    unplaced = source_texts()
    for path in sorted(TRADITIONAL.glob("*.po")):
        write(path.stem, [each for each in read(path) if unplaced.pop(key_of(each), None)])
    simplify()
    talk()


COMMANDS = {"missing": list_missing, "add": add, "simplify": simplify, "talk": talk, "tidy": tidy}

if __name__ == "__main__":
    if len(sys.argv) < 2 or sys.argv[1] not in COMMANDS:
        sys.exit(__doc__)
    COMMANDS[sys.argv[1]](*sys.argv[2:])
    if sys.argv[1] in ("add", "tidy"):
        runpy.run_path(str(ROOT / "scripts" / "compile_translations.py"), run_name="__main__")
