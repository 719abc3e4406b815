"""Other processes fill the cache, their faults cost only time, and none is left behind."""

import importlib
import os
import subprocess
import sys

import numba
import psutil
import pytest

from wordsdb.solver import compiling as module
from wordsdb.solver.compiling import compiling

KERNELS = """
from wordsdb.solver.jit import kernel, linked

@linked
def double(number: int) -> int:
    return 2 * number

@kernel
def quadruple(number: int) -> int:
    return double(double(number))
"""


@pytest.fixture
def toys(tmp_path, monkeypatch):
    """A module of two kernels, with an empty cache, as if on two cores."""
    (tmp_path / "toys.py").write_text(KERNELS)
    monkeypatch.syspath_prepend(tmp_path)
    monkeypatch.setattr(module, "thread_count", lambda threads: threads or 2)
    monkeypatch.setenv("NUMBA_CACHE_DIR", str(tmp_path / "cache"))
    numba.config.reload_config()
    children = psutil.Process().children()
    yield importlib.import_module("toys")
    del sys.modules["toys"]
    monkeypatch.undo()
    numba.config.reload_config()
    assert set(psutil.Process().children()) <= set(children)


def compile_both(toys, threads=None):
    """Returns the counts that were shown, and how many kernels this process compiled."""
    steps = []
    with compiling(threads, steps.append) as compilation:
        compilation.add([toys.quadruple, toys.double, toys.double])
    toys.double.load()
    assert toys.quadruple(3) == 12
    counts = list(dict.fromkeys((step.done, step.total) for step in steps))
    return counts, sum(len(kernel.stats.cache_misses) for kernel in (toys.double, toys.quadruple))


def test_other_processes_compile_and_only_once(toys):
    counts, compiled_here = compile_both(toys)
    assert (counts[0], counts[-1], compiled_here) == ((0, 2), (2, 2), 0)
    assert compile_both(importlib.reload(toys)) == ([], 0)


def test_one_thread_starts_no_process(toys, monkeypatch):
    monkeypatch.delattr(subprocess, "Popen")
    assert compile_both(toys, threads=1) == ([(0, 2), (1, 2), (2, 2)], 2)


def test_a_cache_that_cannot_be_written_starts_no_process(toys, tmp_path, monkeypatch):
    (tmp_path / "cache").touch()
    monkeypatch.delattr(subprocess, "Popen")
    assert compile_both(toys)[1] == 2


@pytest.mark.parametrize("program", ["missing/python", "frozen-app"])
def test_without_an_interpreter_this_process_compiles(toys, tmp_path, monkeypatch, program):
    monkeypatch.setattr(sys, "executable", str(tmp_path / program))
    monkeypatch.setattr(sys, "_base_executable", sys.executable)
    assert compile_both(toys)[1] == 2


def test_what_a_process_fails_at_is_compiled_here(toys, tmp_path):
    (tmp_path / "toys.py").write_text("raise SystemExit")
    assert compile_both(toys)[1] == 2


def test_ctrl_c_ends_the_processes(toys):
    def interrupt(step):
        raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt), compiling(2, interrupt) as compilation:
        compilation.add([toys.quadruple, toys.double])
    assert not toys.quadruple.is_compiled()


def test_a_process_ends_with_its_input_even_while_it_works(tmp_path):
    (tmp_path / "slow.py").write_text("import time; time.sleep(600)")
    subprocess.run(
        [sys.executable, "-m", "wordsdb.solver.compiler_process"],
        input=b"slow:kernel\n",
        env=os.environ | {"PYTHONPATH": os.pathsep.join([str(tmp_path), *sys.path])},
        timeout=60,
        check=True,
    )


def test_a_linked_kernel_that_is_not_loaded_is_an_error(toys):
    with pytest.raises(RuntimeError, match="toys:double is not loaded"):
        toys.quadruple(3)
