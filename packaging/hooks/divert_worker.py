"""Runs as the frozen app starts. In the worker process it never returns."""

import multiprocessing
import os
import sys

# The worker would look for the program's script on disk, unless it seems to be running it already.
__file__ = os.path.join(sys._MEIPASS, "__main__.py")
multiprocessing.freeze_support()
