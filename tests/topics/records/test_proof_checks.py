import pytest

from wordsdb import WordsDBError
from wordsdb.prover import schedule

QUESTION = ("prove", "--size", "2x2", "--at-least", 18, "--format", "json")


@pytest.fixture
def blind(monkeypatch):
    """A prover that finds no board."""
    run = schedule.ProofSchedule.run

    def run_blind(*arguments):
        return (finished._replace(boards=finished.boards[:0]) for finished in run(*arguments))

    monkeypatch.setattr(schedule.ProofSchedule, "run", run_blind)
    return lambda: monkeypatch.setattr(schedule.ProofSchedule, "run", run)


def test_a_proof_that_misses_a_known_board_is_not_stored(cli, db, blind):
    db.score_boards(["ts/ea", "?e/at", "[st]e/ar"])
    false = cli(*QUESTION)
    false.fails("false", "18 points", "dropped")
    assert "Proven" not in false.err and not false.out
    assert db.sql("FROM proofs").rows == db.sql("FROM _proof_classes").rows == []
    blind()
    assert len(cli(*QUESTION).rows) == 3


def test_a_stored_proof_is_checked_again_and_can_be_discarded(cli, db, blind):
    assert cli(*QUESTION).rows == []
    blind()
    db.prove(size="2x2")
    cli(*QUESTION).fails("stored proof is false", "--discard")
    assert cli(*QUESTION, "--discard").rows == [{"proof": 1}]
    cli(*QUESTION, "--discard").fails("no such proof")
    assert db.sql("SELECT at_least FROM proofs").rows == [(None,)]
    assert len(cli(*QUESTION).rows) == 3


def test_a_cluster_is_checked_against_a_search_of_our_own(db, blind, monkeypatch):
    from wordsdb.prover.tasks import Job

    runner = Job.runner
    monkeypatch.setattr(Job, "runner", lambda job, threads, scheduler: runner(job, threads, None))
    with pytest.raises(WordsDBError, match="false"):
        db.prove(size="2x2", at_least=12, scheduler="tcp://127.0.0.1:8786")
