"""Turns a rules page's Markdown into a document in the theme's colours."""

import re
from collections.abc import Callable
from dataclasses import asdict

from markdown_it import MarkdownIt

from tablegui.ui.style import theme

PICTURE = re.compile(r"\[\[([^\]\n]*)\]\]")

_STYLE_SHEET = """
h1, h2, h3 { color: %(gold)s; font-weight: bold; margin-top: %(px16)s; margin-bottom: %(px8)s; }
h1, h2 { font-size: %(px18)s; }
h3 { font-size: %(px16)s; }
p, ul, ol { margin-top: 0; margin-bottom: %(px8)s; }
li { margin-bottom: %(px4)s; }
img { vertical-align: middle; }
table { border-collapse: collapse; margin-top: %(px8)s; margin-bottom: %(px8)s; }
th, td { padding: %(px4)s; vertical-align: middle; border-bottom: 1px solid %(line)s; }
th { background-color: %(raised)s; text-align: left; }
td.ruling { background-color: %(raised)s; border: 1px dashed %(gold)s; padding: %(px9)s;
    padding-bottom: %(px1)s; }
.note { color: %(muted)s; font-size: %(px13)s; }
"""


def style_sheet() -> str:
    sizes = {f"px{length}": f"{theme.px(length)}px" for length in range(1, 19)}
    return _STYLE_SHEET % (asdict(theme.colours()) | sizes)


def to_html(page: str, picture: Callable[[str, str], str]) -> str:
    """`picture` gives the name of the image for a picture's notation and its line."""

    def illustrated(line: str) -> str:
        return PICTURE.sub(lambda found: f"![{found[1]}]({picture(found[1], line)})", line)

    parser = MarkdownIt("commonmark", {"html": False}).enable("table")
    parser.add_render_rule("table_open", lambda *_: '<table width="100%">')
    # A quote is this table's choice rather than tradition. Qt draws borders only around cells.
    parser.add_render_rule(
        "blockquote_open", lambda *_: '<table width="100%"><tr><td class="ruling">'
    )
    parser.add_render_rule("blockquote_close", lambda *_: "</td></tr></table>")
    return str(parser.render("\n".join(map(illustrated, page.splitlines()))))
