"""Compiles each language's catalogues into the one file that gettext reads.

Every build and installation runs this, and so does `scripts/translations.py`.
"""

from pathlib import Path

from babel.messages import Catalog
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po

TRANSLATIONS = Path(__file__).resolve().parent.parent / "translations"


def compile_translations() -> None:
    for folder in filter(Path.is_dir, TRANSLATIONS.iterdir()):
        whole = Catalog(folder.name, fuzzy=False)
        for path in sorted(folder.glob("*.po")):
            with path.open("rb") as file:
                for message in read_po(file):
                    if message.id:
                        whole[message.id] = message
        target = folder / "LC_MESSAGES" / "tablegui.mo"
        target.parent.mkdir(exist_ok=True)
        with target.open("wb") as file:
            write_mo(file, whole)


if __name__ == "__main__":
    compile_translations()
