"""The runner's slots on a Dask cluster. This is the only module that imports Dask."""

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

CONNECT_SECONDS = 5.0
SECONDS_WITHOUT_WORKERS = 60.0
_POLL_SECONDS = 0.5
_unpacking = threading.Lock()


class _SharedData(WorkerPlugin):
    """The scheduler keeps a plugin and hands it to every worker, present or future."""

    def __init__(self, shared: Any) -> None:
        self._packed: bytes | None = pickle.dumps(shared, pickle.HIGHEST_PROTOCOL)
        self._shared = None

    def unpack(self) -> Any:
        with _unpacking:
            if self._packed is not None:
                self._shared, self._packed = pickle.loads(self._packed), None
        return self._shared


def _work_on_worker(plugin: str, work: Callable[[Any, Any], Any], task: bytes) -> Any:
    return work(get_worker().plugins[plugin].unpack(), pickle.loads(task))


class Cluster:
    def __init__(self, client: Any, address: str, plugin: str) -> None:
        self._client, self._address, self._plugin = client, address, plugin
        self._finished: queue.SimpleQueue[Any] = queue.SimpleQueue()
        self._threads = 0
        self._counted_at = -_POLL_SECONDS
        self._staffed_at = time.monotonic()

    def count(self) -> int:
        now = time.monotonic()
        if now - self._counted_at >= _POLL_SECONDS:
            with self._plain_errors():
                self._threads, self._counted_at = sum(self._client.nthreads().values()), now
            if self._threads:
                self._staffed_at = now
            elif now - self._staffed_at > SECONDS_WITHOUT_WORKERS:
                raise WordsDBError(
                    f"the Dask cluster has had no worker for {SECONDS_WITHOUT_WORKERS:g} s; "
                    f"start one with: dask worker {self._address}"
                )
        return max(1, self._threads)

    def submit(self, work: Callable[[Any, Any], Any], task: Any) -> Any:
        # Dask would search a bare task for keys and calls, and rebuild its containers.
        packed = pickle.dumps(task, pickle.HIGHEST_PROTOCOL)
        with self._plain_errors():
            future = self._client.submit(_work_on_worker, self._plugin, work, packed, pure=False)
        future.add_done_callback(self._finished.put)
        return future

    def next_done(self, futures: list[Any]) -> tuple[Any, Any]:
        while True:
            self.count()
            for future in futures:
                if future.done():
                    # A result that is lost with its worker is computed again.
                    with self._plain_errors(), suppress(TimeoutError):
                        return future, future.result(timeout=CONNECT_SECONDS)
            with suppress(queue.Empty):
                self._finished.get(timeout=_POLL_SECONDS)

    @contextmanager
    def _plain_errors(self) -> Iterator[None]:
        try:
            yield
        except KilledWorker:
            raise WordsDBError(
                "one task has ended several Dask workers in a row; see their logs, "
                "and give them more memory"
            ) from None
        except Exception as error:
            if isinstance(error, OSError | CancelledError) or self._client.status != "running":
                raise WordsDBError(
                    f"lost the Dask scheduler at {self._address}; start it again, "
                    "and go on with `resume=True`"
                ) from None
            raise


@contextmanager
def connect(address: str, shared: Any) -> Iterator[Cluster]:
    client, plugin = _client(address), f"wordsdb-{uuid.uuid4().hex}"
    try:
        _share(client, plugin, shared)
        yield Cluster(client, address, plugin)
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


def _share(client: Any, plugin: str, shared: Any) -> None:
    try:
        client.register_plugin(_SharedData(shared), name=plugin)
    except ImportError:
        raise WordsDBError(
            "a Dask worker cannot import wordsdb; install the same version of "
            "wordsdb[cluster] wherever the scheduler and the workers run"
        ) from None
