"""Offers files past each stated limit, and the dearest that stay within them.

python -m benchmarks.trials.limits
"""

import gzip
import json
import time
import tracemalloc
from collections.abc import Callable
from pathlib import Path

from benchmarks.trials.support import Outcome, report, scratch_folder
from tablegui.core.record import BadData
from tablegui.storage.backup import MOST_BYTES, MOST_FILES
from tablegui.storage.files import LARGEST_FILE, read_json
from tablegui.storage.restore import restore
from tablegui.storage.session import from_data

MOST_SECONDS = 1.0
MOST_MEMORY = 250 * 2**20


def _backup(files: int, size: int, body: bytes) -> bytes:
    heading = {"format": 1, "kind": "TableGUI backup", "files": files, "bytes": size}
    return gzip.compress(json.dumps(heading).encode() + b"\n") + body


def _packed_files(count: int, padding: int = 0) -> bytes:
    return gzip.compress(b'night.json\n{"format": 1}' + b" " * padding + b"\n") * count


def _filled(unit: bytes, start: bytes = b"") -> bytes:
    return start + unit * ((LARGEST_FILE - len(start)) // len(unit))


# A number is the size of a file of zeros.
RECORDS: dict[str, Callable[[], bytes | int]] = {
    "a gigabyte": lambda: 2**30,
    "brackets": lambda: _filled(b"["),
    "nesting": lambda: b'{"a":' * 40_000,
    "values": lambda: _filled(b"1,", b"["),
    "quotes": lambda: _filled(b'"'),
    "escapes": lambda: _filled(b'\\"', b'"'),
    "backslashes": lambda: _filled(b"\\", '“"🀄'.encode()),
    "one number": lambda: _filled(b"9", b'{"format": '),
    "texts": lambda: _filled(b'"ab":"cd",', b"{"),
    "empty lists": lambda: _filled(b"[],", b"["),
}
BACKUPS: dict[str, Callable[[], bytes | int]] = {
    "too large a backup": lambda: MOST_BYTES + 1,
    "an endless file": lambda: _backup(
        1, MOST_BYTES, gzip.compress(b"night.json\n") + gzip.compress(b" " * 2**24) * 100
    ),
    "too many files": lambda: _backup(MOST_FILES + 1, 2**23, _packed_files(MOST_FILES + 1)),
    "too much unpacked": lambda: _backup(1100, 1100 * 2**22, _packed_files(1100, 2**22)),
    "more files than it says": lambda: _backup(100, 2**23, _packed_files(MOST_FILES + 1)),
    "more bytes than it says": lambda: _backup(1100, 2**23, _packed_files(1100, 2**22)),
}


def _is_refused(name: str, path: Path) -> bool:
    try:
        if name in BACKUPS:
            restore(path.parent / "data", path)
        else:
            from_data(read_json(path))
    except BadData:
        return True
    return False


def trial() -> Outcome:
    faults, times, peaks = [], [], []
    with scratch_folder() as folder:
        path = folder / "file"
        for name, make in (RECORDS | BACKUPS).items():
            with path.open("wb") as file:
                content = make()
                if isinstance(content, int):
                    file.truncate(content)
                else:
                    file.write(content)
            start = time.process_time()
            refused = _is_refused(name, path)
            times.append(time.process_time() - start)
            # Apart, since tracing is slow.
            tracemalloc.start()
            _is_refused(name, path)
            peaks.append(tracemalloc.get_traced_memory()[1])
            tracemalloc.stop()
            if not refused or times[-1] > MOST_SECONDS or peaks[-1] > MOST_MEMORY:
                faults.append(f"{name}: {refused=}, {times[-1]:.2f} s, {peaks[-1] >> 20} MiB")
    return f"{len(times)} files, at most {max(times):.2f} s and {max(peaks) >> 20} MiB", faults


if __name__ == "__main__":
    report(*trial())
