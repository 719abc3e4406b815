"""Compiles the kernels that a run will need, several at a time, while it gets ready.

Numba compiles one function at a time in a process. So other processes do it, and leave the code
in the kernel cache. Whatever goes wrong with them costs only time.
"""

import subprocess
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from queue import SimpleQueue
from threading import Thread
from time import sleep
from typing import Any

from wordsdb.basics import child_processes
from wordsdb.basics.progress import Progress, Step
from wordsdb.parallel.threads import thread_count
from wordsdb.solver import kernel_cache
from wordsdb.solver.dispatchers import Kernel
from wordsdb.solver.jit import compile_notice

_MAX_PROCESSES = 4  # with more, the slowest kernel would set the pace
_SECONDS_BETWEEN_STEPS = 0.05


class Compilation:
    """Kernels that other processes compile, in the order in which they are added."""

    def __init__(self, max_processes: int, progress: Progress) -> None:
        self._max_processes = max_processes
        self._progress = progress
        self._kernels: list[Kernel] = []
        self._waiting = SimpleQueue[Kernel | None]()
        self._done: list[Kernel] = []
        self._processes: list[tuple[subprocess.Popen[bytes], Thread]] = []

    def add(self, kernels: Iterable[Kernel]) -> None:
        """Starts on those that the cache lacks. Give the slowest first."""
        for kernel in kernels:
            if kernel not in self._kernels and not kernel.is_compiled():
                self._kernels.append(kernel)
                self._waiting.put(kernel)
                if len(self._processes) < self._max_processes and _can_compile_elsewhere():
                    with suppress(OSError):
                        self._start_process()

    def wait(self) -> None:
        """Until the processes have done what they can. Nothing may be added after this."""
        for _ in self._processes:
            self._waiting.put(None)
        while any(feeder.is_alive() for _, feeder in self._processes):
            self._report()
            sleep(_SECONDS_BETWEEN_STEPS)

    def finish_here(self) -> None:
        """Compiles what they have left."""
        for kernel in self._kernels:
            if kernel not in self._done:
                self._report()
                kernel.load()
                self._done.append(kernel)
        if self._kernels:
            self._report()

    def close(self) -> None:
        for process, _ in self._processes:
            self._waiting.put(None)
            process.kill()
            process.wait()

    def _report(self) -> None:
        compile_notice.give()
        done, total = len(self._done), len(self._kernels)
        self._progress(Step("Compiling", done, total, f"{done} of {total} kernels"))

    def _start_process(self) -> None:
        folders = map(str, sys.path)
        process = child_processes.start("wordsdb.solver.compiler_process", folders, quiet=True)
        feeder = Thread(target=self._feed, args=(process.stdin, process.stdout), daemon=True)
        self._processes.append((process, feeder))
        feeder.start()

    def _feed(self, questions: Any, answers: Any) -> None:
        """Hands a process one kernel after another, until none is left or the process ends."""
        with suppress(OSError), questions, answers:
            while kernel := self._waiting.get():
                questions.write(f"{kernel.name}\n".encode())
                if not answers.readline():
                    return
                self._done.append(kernel)


@contextmanager
def compiling(threads: int | None, progress: Progress) -> Iterator[Compilation]:
    """Leaving this waits for the kernels that were added. No process outlasts it."""
    cores = min(thread_count(threads), thread_count(None), _MAX_PROCESSES)
    with closing(Compilation(cores if cores > 1 else 0, progress)) as compilation:
        yield compilation
        compilation.wait()
        compilation.finish_here()


def _can_compile_elsewhere() -> bool:
    """Where Python is embedded or frozen, `sys.executable` is some other program."""
    is_python = Path(sys.executable or "").name.lower().startswith("python")
    return is_python and kernel_cache.is_writable()
