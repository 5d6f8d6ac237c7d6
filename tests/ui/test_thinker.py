import os
import subprocess
import sys
import time

import psutil
import pytest

from tablegui.ui.session.thinker import Thinker

PATIENCE = 60


@pytest.fixture
def thinker(qapp):
    thinker = Thinker()
    yield thinker
    thinker.close()


@pytest.fixture
def answer(qtbot, thinker):
    def answer(function, *args, seconds=PATIENCE):
        answers = []
        thinker.ask(function, args, answers.append, lambda: "fallback", seconds)
        assert answers == []
        qtbot.waitUntil(lambda: bool(answers), timeout=PATIENCE * 1000)
        return answers[0]

    return answer


def test_answers_come_in_order_without_the_cancelled(thinker, answer):
    answers = []
    tickets = [thinker.ask(abs, (-n,), answers.append, list, PATIENCE) for n in range(4)]
    tickets[2].cancel()
    worker = answer(os.getpid)
    assert answers == [0, 1, 3]
    assert worker != os.getpid()
    assert psutil.Process(worker).nice() != psutil.Process().nice() or psutil.Process().nice() == 19
    thinker.close()
    assert not psutil.pid_exists(worker)


@pytest.mark.parametrize(
    ("function", "argument", "seconds"),
    [(os._exit, 1, PATIENCE), (time.sleep, 1000, 0.05)],
    ids=["dies", "overruns"],
)
def test_a_lost_worker_is_replaced(answer, function, argument, seconds):
    first = answer(os.getpid)
    assert answer(function, argument, seconds=seconds) == "fallback"
    assert answer(os.getpid) not in (first, "fallback")
    assert not psutil.pid_exists(first)


def test_an_exception_falls_back_and_says_why(thinker, answer):
    reasons = []
    thinker.failed.connect(reasons.append)
    assert answer(int, "x") == answer(lambda: 1) == "fallback"
    assert "ValueError" in reasons[0] and "can't be sent" in reasons[1]


def test_a_busy_worker_ends_with_a_killed_program():
    script = (
        "import os; from tablegui.ai.worker import Worker, pack; worker = Worker(); "
        "print(worker.call(pack(os.getpid, ()), 60)); "
        "worker.call(pack(exec, ('print(\"busy\", flush=True)\\nwhile True: pass',)), 1000)"
    )
    with subprocess.Popen([sys.executable, "-uc", script], stdout=subprocess.PIPE) as program:
        worker = psutil.Process(int(program.stdout.readline()))
        assert program.stdout.readline().strip() == b"busy"
        program.kill()
        try:
            # The worker shares the pipe, so this returns only once it has ended too.
            assert program.communicate(timeout=PATIENCE)[0] == b""
        except subprocess.TimeoutExpired:
            worker.kill()
            raise
