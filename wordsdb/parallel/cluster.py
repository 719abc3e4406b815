"""The runner's slots on a Dask cluster. This is the only module that imports Dask.

Each result comes with the digest of the code that made it, and only this process's is believed.
"""

import pickle
import queue
import threading
import time
import uuid
from collections.abc import Callable, Iterator
from concurrent.futures import CancelledError
from contextlib import contextmanager, suppress
from typing import Any

from distributed import Client, KilledWorker, WorkerPlugin, get_worker

from wordsdb.basics.errors import UsageError, WordsDBError
from wordsdb.parallel.digest import loaded_digest

CONNECT_SECONDS = 5.0
RESULT_SECONDS = 5.0
SECONDS_WITHOUT_WORKERS = 60.0
HEARTBEAT_SECONDS = 5.0  # the longest that a living worker is silent, in all but huge clusters
_POLL_SECONDS = 0.5
_unpacking = threading.Lock()


class _Call:
    """Unpickling this makes the call. Dask sees only bytes, so a worker that cannot import the
    function answers with an error, the scheduler needs no wordsdb, and arguments stay whole."""

    def __init__(self, function: Callable[..., Any], *arguments: Any) -> None:
        self._call = function, arguments

    def __reduce__(self) -> tuple[Any, ...]:
        return self._call


def _work_on_worker(plugin: str, digest: str, task: bytes) -> tuple[str, str | None, Any]:
    """The worker's address, its digest, and the result if it has the right code."""
    worker = get_worker()
    result = None
    if loaded_digest() == digest:
        held: Any = worker.plugins[plugin]
        with _unpacking:
            if held.packed is not None:
                held.shared = pickle.loads(held.packed)
                held.packed = None
        work, argument = pickle.loads(task)
        result = work(held.shared, argument)
    return worker.address, loaded_digest(), result  # the work may have imported more


class Cluster:
    def __init__(self, client: Any, address: str, plugin: str) -> None:
        self._client = client
        self._address = address
        self._plugin = plugin
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._threads = 0
        self._counted_at = -_POLL_SECONDS
        self._staffed_at = time.monotonic()
        self._digest = loaded_digest()
        if self._digest is None:
            raise WordsDBError("wordsdb's files changed after it was imported; restart Python")

    def share(self, shared: Any) -> None:
        """The scheduler keeps a plugin and hands it to every worker, present or future."""
        plugin: Any = WorkerPlugin()
        plugin.packed = pickle.dumps(shared)
        with self._plain_errors():
            self._refuse_unreachable(self._check_workers())
            try:
                self._client.register_plugin(plugin, name=self._plugin)
            except OSError:  # a worker has just been lost, or has just joined
                self._refuse_unreachable(self._check_workers())
                self._client.register_plugin(plugin, name=self._plugin)

    def count(self) -> int:
        now = time.monotonic()
        if now - self._counted_at >= _POLL_SECONDS:
            with self._plain_errors():
                self._threads = sum(self._client.nthreads().values())
                self._counted_at = now
            if self._threads:
                self._staffed_at = now
            elif now - self._staffed_at > SECONDS_WITHOUT_WORKERS:
                raise WordsDBError(
                    f"the Dask cluster has had no worker for {SECONDS_WITHOUT_WORKERS:g} s; "
                    f"start one with: dask worker {self._address}"
                )
        return max(1, self._threads)

    def submit(self, work: Callable[[Any, Any], Any], task: Any) -> Any:
        call = _Call(_work_on_worker, self._plugin, self._digest, pickle.dumps((work, task)))
        with self._plain_errors():
            future = self._client.submit(pickle.loads, pickle.dumps(call), pure=False)
        future.add_done_callback(self._finished.put)
        return future

    def next_done(self, futures: list[Any]) -> tuple[Any, Any]:
        while True:
            self.count()
            for future in futures:
                if future.done():
                    with self._plain_errors():
                        with suppress(TimeoutError):
                            worker, digest, result = future.result(timeout=RESULT_SECONDS)
                            self._check(worker, digest)
                            return future, result
                        self._check_late_result()
            with suppress(queue.Empty):
                self._finished.get(timeout=_POLL_SECONDS)

    def _check_late_result(self) -> None:
        """A result that is lost with its worker is computed again. One on a worker that lives, but
        cannot be reached, would be awaited for ever."""
        unreachable = self._check_workers()
        before = self._last_seen()
        time.sleep(HEARTBEAT_SECONDS if unreachable else 0)
        living = {
            worker for worker, seen in self._last_seen().items() if seen != before.get(worker)
        }
        self._refuse_unreachable(unreachable & living)

    def _last_seen(self) -> dict[str, float]:
        workers = self._client.scheduler_info(n_workers=-1)["workers"]
        return {address: facts["last_seen"] for address, facts in workers.items()}

    def _check_workers(self) -> set[str]:
        """Returns those that the scheduler cannot reach."""
        question = pickle.dumps(_Call(loaded_digest))
        answers = self._client.run(pickle.loads, question, on_error="return")
        unreachable = {worker for worker, answer in answers.items() if isinstance(answer, OSError)}
        for worker, answer in answers.items():
            if worker not in unreachable:
                self._check(worker, answer)
        return unreachable

    def _refuse_unreachable(self, workers: set[str]) -> None:
        """A worker that the scheduler has given up meanwhile does no harm."""
        if kept := workers & set(self._client.nthreads()):
            raise WordsDBError(
                f"the Dask scheduler cannot reach its worker {min(kept)}; stop that worker, "
                "or start it on an address and port that the scheduler can reach"
            )

    def _scheduler_answers(self) -> bool:
        with suppress(Exception):
            return self._client.status == "running" and self._client.nthreads() is not None
        return False

    def _check(self, worker: str, digest: str | Exception | None) -> None:
        if digest != self._digest:
            missing = isinstance(digest, ImportError)
            fault = "has no wordsdb, or an older one" if missing else "runs other wordsdb code"
            raise WordsDBError(
                f"the Dask worker {worker} {fault}; there, run pip install '.[cluster]' "
                "in a checkout of the same commit as here, and restart the worker"
            )

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except WordsDBError:
            raise
        except KilledWorker:
            raise WordsDBError(
                "one task has ended several Dask workers in a row; see their logs, "
                "and give them more memory"
            ) from None
        except Exception as error:
            if not self._scheduler_answers():
                raise WordsDBError(
                    f"lost the Dask scheduler at {self._address}; start it again, "
                    "and go on with `resume=True`"
                ) from None
            if isinstance(error, CancelledError):
                raise WordsDBError(
                    f"the Dask scheduler at {self._address} dropped the work, as it does when "
                    "it is restarted; go on with `resume=True`"
                ) from None
            # Other code may fail before it can give its digest.
            self._refuse_unreachable(self._check_workers())
            if isinstance(error, OSError):
                raise WordsDBError(
                    f"a Dask worker failed: {error}; see its log, and go on with `resume=True`"
                ) from None
            raise


@contextmanager
def connect(address: str, shared: Any) -> Iterator[Cluster]:
    client = _client(address)
    plugin = f"wordsdb-{uuid.uuid4().hex}"
    try:
        cluster = Cluster(client, address, plugin)
        cluster.share(shared)
        yield cluster
    finally:
        with suppress(Exception):  # the scheduler may be gone
            if client.status == "running":
                client.cancel(list(client.futures))
                client.unregister_worker_plugin(plugin)
        with suppress(Exception):
            client.close()


def _client(address: str) -> Any:
    senseless = UsageError(f"{address!r} is not an address; write it like tcp://127.0.0.1:8786")
    if not address.strip():  # Dask would start a cluster of its own
        raise senseless
    try:
        return Client(address, timeout=CONNECT_SECONDS, set_as_default=False)
    except (ValueError, TypeError, OverflowError):
        raise senseless from None
    except (OSError, RuntimeError):
        raise WordsDBError(
            f"no Dask scheduler answers at {address}; start one with `dask scheduler`, "
            "or leave out `scheduler`"
        ) from None
