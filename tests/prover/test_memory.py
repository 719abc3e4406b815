"""A proof's workspaces are large, so they must not wait for the garbage collector."""

import gc
import pickle
import threading
import weakref

import pytest

from wordsdb import WordsDB, WordsDBError
from wordsdb.prover import tasks
from wordsdb.prover.workspace import Workspace

QUESTION = {"size": "2x3", "memory": 16, "threads": 2}


@pytest.fixture
def alive(db, monkeypatch):
    """Counts the workspaces that are left, with the collector off."""
    db.prove(size="2x2")  # compiling makes cycles of its own
    made = []

    def noted(*arguments):
        workspace = Workspace(*arguments)
        made.append(weakref.ref(workspace))
        return workspace

    def alive():
        for thread in threading.enumerate():
            if thread.name.startswith("wordsdb"):
                thread.join()
        assert made
        return sum(workspace() is not None for workspace in made)

    monkeypatch.setattr(tasks, "Workspace", noted)
    gc.disable()
    yield alive
    gc.enable()


@pytest.mark.parametrize("options", [{}, {"estimate": True, "seconds": 0.1}])
def test_none_is_left_after_a_proof_or_an_estimate(db, alive, options):
    db.prove(**QUESTION, **options)
    assert alive() == 0


def test_none_is_held_by_ctrl_c(db, alive):
    def interrupt(step):
        if step.note.startswith("2 of"):
            raise KeyboardInterrupt

    with pytest.raises(KeyboardInterrupt) as kept:
        WordsDB(db.path, progress=interrupt).prove(**QUESTION)
    assert alive() == 0 and kept.value


def test_none_is_held_by_the_error_of_a_task(db, alive, monkeypatch):
    monkeypatch.setattr(tasks, "MAX_LISTED", 3)
    with pytest.raises(WordsDBError, match="more than 3 boards") as kept:
        db.prove(at_least=5, **QUESTION)
    assert alive() == 0 and kept.value


def test_a_worker_frees_its_own_with_the_job(alive, make_domain):
    job = pickle.loads(pickle.dumps(tasks.Job(make_domain(["tea"], "2x2"), 16 << 20)))
    assert job.workspace.value and alive() == 1
    del job
    assert alive() == 0
