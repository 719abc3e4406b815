import pytest

from wordsdb.play import throughput
from wordsdb.play.throughput import Throughput

SLOW = ("--dict", "runs", "--size", "8x8", "--dice", "letters", "--threads", 1)


@pytest.fixture
def runs(add, monkeypatch):
    """A dictionary whose every board has countless paths."""
    add("runs", ["a" * length for length in range(1, 65)])
    monkeypatch.setattr(throughput, "GRACE_SECONDS", 0.05)
    monkeypatch.setattr(throughput, "SLOW_BOARD_SECONDS", 0.0002)
    monkeypatch.setattr(throughput, "MAX_SLOW_SECONDS", 10)


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--min-words 100", "at most 62 words"),
        ("--min-score 640", "at most 639 points"),
        ("--max-words 5", "lower --tries"),
        ("--count 1000000", "lower --count"),
    ],
)
def test_slow_or_hopeless_rolls_are_refused(cli, runs, arguments, cause):
    cli("roll", *SLOW, *arguments.split()).fails(cause)


def test_a_few_slow_boards_are_rolled(cli, runs):
    limits = ("--min-words", 62, "--min-score", 639)
    rows = cli("roll", *SLOW, *limits, "--count", 3, "--format", "json").rows
    assert [row["score"] for row in rows] == [639] * 3


def test_a_long_simulation_of_slow_boards_is_refused_and_a_short_one_runs(cli, runs):
    cli("simulate", *SLOW).fails("100,000 would take", "lower --boards")
    (row,) = cli("simulate", *SLOW, "--boards", 7, "--format", "json").rows
    assert (row["boards"], row["mean_score"]) == (7, 639)


def test_slices_cover_each_board_once():
    quick = Throughput()
    with quick.timing(1000):
        pass
    slices = list(quick.slices(100, 250))
    boards = [100 * block + n for block, part in slices for n in range(part.start, part.stop)]
    assert boards == list(range(250))
    assert slices[0] == (0, slice(0, 1)) and (1, slice(0, 100)) in slices
