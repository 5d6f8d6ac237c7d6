"""The process in which opponents think, so that they never slow the window. It has no Qt."""

import ctypes
import multiprocessing
import os
import pickle
import signal
import sys
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from typing import Any

_STARTING_SECONDS = 30.0
_NICENESS = 5
_BELOW_NORMAL_PRIORITY = 0x4000


class WorkerFailed(Exception):
    """The worker gave no answer: it died, overran, or the function raised."""


def pack(function: Callable[..., Any], args: tuple[Any, ...]) -> bytes:
    """A call as it travels down the pipe to the worker."""
    return pickle.dumps((function, args))


class Worker:
    """One thread calls `start` and `call`, which wait. Any thread may `close`."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._closed = False
        self._process: multiprocessing.process.BaseProcess | None = None
        self._pipe: Any = None

    def start(self) -> None:
        """Returns once a worker is ready, replacing one that has died."""
        if self._process is not None and self._process.is_alive():
            return
        self._discard()
        context = multiprocessing.get_context("spawn")
        try:
            with self._lock:
                if self._closed:
                    raise WorkerFailed("the worker is closed")
                self._pipe, far_end = context.Pipe()
                process = context.Process(target=_serve, args=(far_end,), daemon=True)
                with far_end:
                    process.start()
                self._process = process
        except OSError as error:
            raise WorkerFailed(f"the worker could not start: {error}") from error
        self._exchange(None, _STARTING_SECONDS)

    def call(self, packed: bytes, seconds: float) -> Any:
        self.start()
        return self._exchange(packed, seconds)

    def close(self) -> None:
        with self._lock:
            self._closed = True
            if self._process is not None:
                self._process.kill()
                self._process.join()

    def _exchange(self, packed: bytes | None, seconds: float) -> Any:
        try:
            if packed is not None:
                self._pipe.send_bytes(packed)
            if not self._pipe.poll(seconds):
                raise TimeoutError(f"no answer in {seconds} s")
            failure, answer = self._pipe.recv()
        except (OSError, EOFError) as error:
            self._discard()
            raise WorkerFailed(f"the worker was lost: {error!r}") from error
        if failure:
            raise WorkerFailed(failure)
        return answer

    def _discard(self) -> None:
        with self._lock:
            if self._process is not None:
                self._process.kill()
                self._process.join()
                self._pipe.close()
                self._process = None


def _serve(pipe: Any) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    threading.Thread(target=_end_with_parent, daemon=True).start()
    with suppress(EOFError, OSError):
        pipe.send(("", None))
        _lower_priority()
        while True:
            pipe.send_bytes(_answer(pipe.recv_bytes()))


def _answer(packed: bytes) -> bytes:
    try:
        function, args = pickle.loads(packed)
        return pickle.dumps(("", function(*args)))
    except Exception:
        return pickle.dumps((traceback.format_exc(), None))


def _end_with_parent() -> None:
    """Ends the worker even in the middle of a search, and even if the window was killed."""
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _lower_priority() -> None:
    if sys.platform == "win32":
        this_process = ctypes.c_void_p(-1)
        ctypes.windll.kernel32.SetPriorityClass(this_process, _BELOW_NORMAL_PRIORITY)
    else:
        with suppress(OSError):
            os.nice(_NICENESS)
