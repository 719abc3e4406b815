import pytest

from wordsdb.topics.dice import throughput
from wordsdb.topics.dice.throughput import Throughput

SLOW = ("--dict", "runs", "--size", "8x8", "--dice", "letters", "--threads", 1)


@pytest.fixture
def runs(add, monkeypatch):
    """A dictionary whose every board has countless paths."""
    add("runs", ["a" * length for length in range(1, 65)])
    monkeypatch.setattr(throughput, "GRACE_SECONDS", 0)
    monkeypatch.setattr(throughput, "SLOW_BOARD_SECONDS", 0.0002)
    monkeypatch.setattr(throughput, "_SLICE_SECONDS", 0)
    monkeypatch.setattr(throughput, "LONG_JOB_SECONDS", 0)


@pytest.fixture
def hopeless(runs, monkeypatch):
    monkeypatch.setattr(throughput, "HOPELESS_BOARD_SECONDS", 0.0002)
    monkeypatch.setattr(throughput, "HOPELESS_JOB_SECONDS", 10)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--min-words 100", "at most 62 words"),
        ("--min-score 640", "at most 639 points"),
        ("--max-words 5", "lower --tries"),
        ("--count 1000000", "lower --count"),
    ],
)
def test_hopeless_rolls_are_refused(cli, hopeless, arguments, cause):
    cli("roll", *SLOW, *arguments.split()).fails(cause)


def test_a_few_slow_boards_are_rolled(cli, hopeless):
    limits = ("--min-words", 62, "--min-score", 639)
    rows = cli("roll", *SLOW, *limits, "--count", 3, "--format", "json").rows
    assert [row["score"] for row in rows] == [639] * 3


def test_a_hopeless_simulation_is_refused(cli, hopeless):
    cli("simulate", *SLOW).fails("100,000 would take", "lower --boards")


def test_long_work_is_finished_after_one_warning(cli, runs):
    simulated = cli("simulate", *SLOW, "--boards", 8, "--format", "json")
    rolled = cli("roll", *SLOW, "--count", 8, "--format", "json")
    assert [(row["boards"], row["mean_score"]) for row in simulated.rows] == [(8, 639)]
    assert len(rolled.rows) == 8
    assert simulated.err.count("lower --boards") == rolled.err.count("lower --count") == 1


def test_a_seed_gives_the_same_results_at_any_speed(db, add, monkeypatch):
    add("few", "tea eat ate set sea toe one ten net")

    def results():
        rolled = db.roll(9, dictionary="few", min_words=1, seed=1)
        return rolled.rows, db.simulate(40, dictionary="few", by="word", seed=1).rows

    quick = results()
    monkeypatch.setattr(throughput, "_SLICE_SECONDS", 0)
    assert results() == quick


def test_slices_cover_each_board_once():
    quick = Throughput()
    with quick.timing(1000):
        pass
    slices = list(quick.slices(100, 250))
    boards = [100 * block + n for block, part in slices for n in range(part.start, part.stop)]
    assert boards == list(range(250))
    assert slices[0] == (0, slice(0, 1)) and (1, slice(0, 100)) in slices
