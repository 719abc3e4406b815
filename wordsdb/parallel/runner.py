"""Spreads tasks over this machine's threads, or over a Dask cluster."""

from collections.abc import Callable, Iterable, Iterator
from concurrent.futures import FIRST_COMPLETED, wait
from contextlib import contextmanager
from itertools import islice
from typing import Any, Protocol, TypeVar

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.parallel.threads import ThreadPool, thread_count

Task = TypeVar("Task")
Result = TypeVar("Result")


class Slots(Protocol):
    """Somewhere to run tasks."""

    def count(self) -> int: ...

    def submit(self, work: Callable[[Any, Any], Any], task: Any) -> Any:
        """Starts a task and returns its future."""

    def next_done(self, futures: list[Any]) -> tuple[Any, Any]:
        """Waits for one of the futures, and returns it with its result."""


class Runner:
    def __init__(self, slots: Slots) -> None:
        self._slots = slots

    @property
    def workers(self) -> int:
        """How many tasks run at once. On a cluster this changes as workers come and go."""
        return self._slots.count()

    def run(
        self, work: Callable[[Any, Task], Result], tasks: Iterable[Task]
    ) -> Iterator[tuple[Task, Result]]:
        """Each task with `work(shared, task)`, as they finish. `work` is a module-level function.

        A task is drawn only when a slot is free and the caller has seen the result that freed it.
        An iterator that ran dry is asked again after each result, so results can add tasks.
        """
        waiting = iter(tasks)
        running: dict[Any, Task] = {}
        while True:
            for task in islice(waiting, max(0, self.workers - len(running))):
                running[self._slots.submit(work, task)] = task
            if not running:
                return
            future, result = self._slots.next_done(list(running))
            yield running.pop(future), result


@contextmanager
def task_runner(
    shared: Any, threads: int | None = None, scheduler: str | None = None
) -> Iterator[Runner]:
    """A runner whose tasks all see `shared`, which must pickle if there is a `scheduler`."""
    check_placement(threads, scheduler)
    if scheduler is not None:
        with _cluster_module().connect(scheduler, shared) as cluster:
            yield Runner(cluster)
        return
    with ThreadPool(thread_count(threads)) as pool:
        yield Runner(_Threads(shared, pool))


def check_placement(threads: int | None, scheduler: str | None) -> None:
    thread_count(threads)
    if threads is not None and scheduler is not None:
        raise UsageError(
            "`threads` has no effect with `scheduler`; start the workers with --nthreads instead"
        )


class _Threads:
    def __init__(self, shared: Any, pool: ThreadPool) -> None:
        self._shared = shared
        self._pool = pool

    def count(self) -> int:
        return self._pool.threads

    def submit(self, work: Callable[[Any, Any], Any], task: Any) -> Any:
        return self._pool.submit(work, self._shared, task)

    def next_done(self, futures: list[Any]) -> tuple[Any, Any]:
        # On Windows, Ctrl-C does not end a wait that has no timeout.
        while not (done := wait(futures, 0.5, FIRST_COMPLETED).done):
            pass
        oldest = next(future for future in futures if future in done)
        return oldest, oldest.result()


def _cluster_module() -> Any:
    try:
        from wordsdb.parallel import cluster
    except ImportError:
        raise WordsDBError(
            "`scheduler` needs Dask; in your checkout of wordsdb, run: pip install '.[cluster]'"
        ) from None
    return cluster
