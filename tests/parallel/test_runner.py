import itertools
import sys
import threading

import pytest

import wordsdb.parallel
from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.parallel.runner import task_runner


def scaled(factor, number):
    return factor * number


def test_every_task_comes_back_with_its_result():
    with task_runner(3, threads=2) as runner:
        assert runner.workers == 2
        assert sorted(runner.run(scaled, range(50))) == [(n, 3 * n) for n in range(50)]


def test_tasks_are_drawn_only_as_slots_come_free():
    tasks = itertools.count()
    with task_runner(1, threads=2) as runner:
        assert len(list(itertools.islice(runner.run(scaled, tasks), 5))) == 5
    assert next(tasks) == 6


def test_a_slow_task_does_not_hold_back_a_quick_one():
    gate = threading.Event()
    with task_runner(gate, threads=2) as runner:
        results = runner.run(lambda gate, slow: gate.wait(30) if slow else "quick", [True, False])
        assert next(results) == (False, "quick")
        gate.set()
        assert list(results) == [(True, True)]


def test_a_fault_in_a_task_reaches_the_caller():
    with pytest.raises(TypeError), task_runner(None, threads=1) as runner:
        list(runner.run(scaled, [1]))


@pytest.mark.parametrize(
    "placement",
    [{"threads": 0}, {"threads": 10**6}, {"threads": 2, "scheduler": "tcp://127.0.0.1:8786"}],
)
def test_senseless_placement(placement):
    with pytest.raises(UsageError, match="`threads`"), task_runner(None, **placement):
        pass


def test_without_dask_the_message_names_the_extra(monkeypatch):
    monkeypatch.delattr(wordsdb.parallel, "cluster", raising=False)
    monkeypatch.delitem(sys.modules, "wordsdb.parallel.cluster", raising=False)
    monkeypatch.setitem(sys.modules, "distributed", None)
    with (
        pytest.raises(WordsDBError, match=r"pip install .\.\[cluster\]"),
        task_runner(None, scheduler="tcp://127.0.0.1:8786"),
    ):
        pass
