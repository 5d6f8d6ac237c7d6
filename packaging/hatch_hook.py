"""Compiles the translations whenever the package is built or installed."""

import runpy
from pathlib import Path

from hatchling.builders.hooks.plugin.interface import BuildHookInterface


class CompileTranslations(BuildHookInterface):
    def initialize(self, version: str, build_data: dict[str, object]) -> None:
        script = Path(self.root, "scripts", "compile_translations.py")
        runpy.run_path(str(script), run_name="__main__")
