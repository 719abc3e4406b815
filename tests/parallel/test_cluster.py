"""A real scheduler and real workers, each a process of its own on loopback."""

import json
import logging
import os
import shutil
import socket
import subprocess
import sys
import threading
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager
from pathlib import Path

import pytest

from wordsdb import WordsDB
from wordsdb.basics.errors import WordsDBError

dask = pytest.importorskip("dask")
distributed = pytest.importorskip("distributed")

from wordsdb.parallel import cluster as cluster_module  # noqa: E402

ROOT = Path(__file__).parents[2]
PROOF = {"size": "2x2", "at_least": 18}
SEARCH = {"size": "4x4", "boards": 60_000, "seed": 3}


class Processes:
    def __init__(self, folder):
        self._folder, self._started = folder, []
        self._file = folder / "scheduler.json"
        self.scheduler = self._start(
            without_wordsdb(folder),
            "scheduler",
            "--port",
            "0",
            "--dashboard-address",
            "127.0.0.1:0",
        )
        self.address = wait_for(self._address)

    def worker(self, code=ROOT):
        options = ("--nthreads", "1", "--no-nanny", "--dashboard-address", "127.0.0.1:0")
        return self._start(code, "worker", *options)

    def close(self):
        for process in self._started:
            process.kill()
            process.wait()

    def _address(self):
        text = self._file.read_text() if self._file.exists() else ""
        return text.rstrip().endswith("\n}") and json.loads(text)["address"]

    def _start(self, code, role, *options):
        common = ["--host", "127.0.0.1", "--no-dashboard", "--scheduler-file", str(self._file)]
        process = subprocess.Popen(
            [sys.executable, "-m", "dask", role, *common, *options],
            env={**os.environ, "PYTHONPATH": str(code)},
            cwd=self._folder,
            stderr=subprocess.DEVNULL,
        )
        self._started.append(process)
        return process


def without_wordsdb(folder):
    """A path whose empty wordsdb hides any that is installed."""
    (folder / "bare").mkdir(exist_ok=True)
    (folder / "bare/wordsdb.py").touch()
    return folder / "bare"


def blind_copy(folder):
    """A path with a wordsdb whose prover finds no boards."""
    ignored = shutil.ignore_patterns("__pycache__")
    shutil.copytree(ROOT / "wordsdb", folder / "copy/wordsdb", ignore=ignored)
    [tasks] = (folder / "copy").rglob("tasks.py")
    source = tasks.read_text()
    assert "scores >= task.threshold" in source
    tasks.write_text(source.replace("scores >= task.threshold", "scores < 0"))
    return folder / "copy"


def wait_for(condition):
    deadline = time.monotonic() + 120
    while not (result := condition()):
        assert time.monotonic() < deadline
        time.sleep(0.05)
    return result


@pytest.fixture
def processes(tmp_path):
    started = Processes(tmp_path)
    yield started
    started.close()


def test_a_search_survives_the_loss_of_the_worker_that_it_began_with(processes, db):
    expected, first = db.optimize(**SEARCH, threads=1), processes.worker()
    under_way = threading.Event()

    def kill_it_at_work(client):
        assert under_way.wait(120)
        wait_for(lambda: any(client.processing().values()))
        first.kill()
        processes.worker()

    watched = WordsDB(db.path, progress=lambda step: step.note and under_way.set())
    with (
        distributed.Client(processes.address, set_as_default=False) as client,
        ThreadPoolExecutor(1) as pool,
    ):
        killing = pool.submit(kill_it_at_work, client)
        found = watched.optimize(**SEARCH, scheduler=processes.address)
        assert killing.done() and killing.result() is None and first.wait(10) != 0
        (plugins,) = client.run(lambda dask_worker: list(dask_worker.plugins)).values()
    assert not any(name.startswith("wordsdb") for name in plugins)
    assert [row[:3] for row in found.rows] == [row[:3] for row in expected.rows]
    assert db.sql("SELECT boards_tried FROM searches").rows == [(SEARCH["boards"],)] * 2


@pytest.mark.parametrize(
    ("code", "fault"), [(blind_copy, "other wordsdb code"), (without_wordsdb, "no wordsdb")]
)
def test_a_worker_with_other_code_is_refused_by_name(processes, db, cli, tmp_path, code, fault):
    started = []

    def join_late(step):
        if step.label == "Proving" and not started:
            started.append(processes.worker(code(tmp_path)))

    with pytest.raises(WordsDBError, match=fault) as refusal:
        WordsDB(db.path, progress=join_late).prove(**PROOF, scheduler=processes.address)
    with distributed.Client(processes.address, set_as_default=False) as client:
        [worker] = client.nthreads()
    assert worker in str(refusal.value)
    assert db.sql("SELECT status, classes_done FROM proofs").rows == [("unfinished", 0)]

    # The files are now right, but what the worker has loaded is not.
    for tasks in tmp_path.rglob("tasks.py"):
        shutil.copy(ROOT / tasks.relative_to(tmp_path / "copy"), tasks)
    for command in (["prove", "--at-least", 18], ["optimize", "--boards", 10]):
        outcome = cli(*command, "--size", "2x2", "--scheduler", processes.address)
        outcome.fails(worker, fault, "pip install '.[cluster]'")
    assert db.sql("FROM searches").rows == []
    assert len(db.prove(**PROOF)) == 3


def test_losing_the_scheduler_keeps_what_was_found(processes, db):
    processes.worker()
    watched = WordsDB(db.path, progress=lambda step: step.note and processes.scheduler.kill())
    with pytest.raises(WordsDBError, match="lost the Dask scheduler"):
        watched.optimize(seconds=600, scheduler=processes.address)
    assert db.sql("SELECT finished FROM searches").rows == [(False,)]


@pytest.fixture
def in_process():
    """A cluster of threads, with no worker yet, whose scheduler soon gives up a connection."""
    quiet = {"dashboard_address": None, "silence_logs": logging.CRITICAL, "host": "127.0.0.1"}

    @contextmanager
    def in_process(**worker):
        with (
            dask.config.set({"distributed.comm.timeouts.connect": "300ms"}),
            distributed.LocalCluster(
                n_workers=0, processes=False, protocol="tcp", **quiet, **worker
            ) as cluster,
        ):
            yield cluster

    return in_process


def test_an_unreachable_worker_is_named(in_process, monkeypatch):
    monkeypatch.setattr(cluster_module, "HEARTBEAT_SECONDS", 0.2)  # it tries until one comes
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        worker = f"tcp://127.0.0.1:{closed.getsockname()[1]}"
        with in_process(contact_address=worker) as cluster:
            address, cause = cluster.scheduler_address, f"cannot reach its worker {worker}"
            with cluster_module.connect(address, 1) as slots:
                cluster.scale(1)  # it joins late
                monkeypatch.setattr(cluster_module, "RESULT_SECONDS", 0.1)
                with pytest.raises(WordsDBError, match=cause):
                    slots.next_done([slots.submit(max, 2)])
            with pytest.raises(WordsDBError, match=cause), cluster_module.connect(address, 1):
                pass


def test_a_workers_own_failure_is_not_blamed_on_the_scheduler(in_process, tmp_path):
    with in_process() as cluster:
        cluster.scale(1)
        with (
            cluster_module.connect(cluster.scheduler_address, tmp_path / "gone") as slots,
            pytest.raises(WordsDBError, match=r"a Dask worker failed: .*gone"),
        ):
            slots.next_done([slots.submit(open, "r")])


def test_a_cluster_without_workers_says_so(processes, db, monkeypatch):
    monkeypatch.setattr(cluster_module, "SECONDS_WITHOUT_WORKERS", 0.2)
    with pytest.raises(WordsDBError, match="dask worker"):
        db.optimize(scheduler=processes.address)


def test_no_scheduler_at_the_address(cli, monkeypatch):
    monkeypatch.setattr(cluster_module, "CONNECT_SECONDS", 0.2)
    with socket.socket() as closed:
        closed.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{closed.getsockname()[1]}"
        cli("optimize", "--scheduler", address).fails("no Dask scheduler answers")


@pytest.mark.parametrize("address", ["", "nonsense://here:1", "tcp://127.0.0.1:port"])
def test_not_an_address(cli, address):
    cli("optimize", "--scheduler", address).fails("not an address", code=2)
