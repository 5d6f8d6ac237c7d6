"""Replaces PyInstaller's hook. A plugin dropped here never brings in its libraries."""

from contents import is_used_plugin
from PyInstaller.utils.hooks.qt import add_qt6_dependencies

hiddenimports, plugins, datas = add_qt6_dependencies(__file__)
binaries = [(source, place) for source, place in plugins if is_used_plugin(source)]
