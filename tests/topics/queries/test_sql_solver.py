"""The solver and the user's data frames, in SQL."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

import pandas
import pytest

from wordsdb import Solver, Table, UsageError, WordsDBError
from wordsdb.solver.one_board import OneBoardSolver


def test_the_functions_take_any_column(db, add):
    add("mine", "cat act quit")
    table = db.sql(
        "SELECT board_score(b, d), board_words(b, d), BOARD_SCORE(b, d, 'word-hunt'), "
        "board_words(b, 'mine', game := 'word-hunt') FROM (VALUES ('cats', 'mine'), "
        "('qi/ta', 'MINE'), ('cat/', 'enable'), ('xxxx', 'mine'), (NULL, 'mine')) t(b, d)"
    )
    assert table.rows == [
        (2, ["act", "cat"], 200, ["act", "cat"]),
        (1, ["quit"], 0, []),
        (1, ["cat"], 100, ["cat"]),
        (0, [], 0, []),
        (None,) * 4,
    ]


def test_commands_reach_the_solver(cli, tmp_path):
    query = "SELECT board_score('slps/eiae/rntr/segs', 'enable') AS score"
    assert cli("sql", query, "--format", "json").rows == [{"score": 3601}]
    assert cli("export", "--query", query, "-o", "a.parquet").code == 0
    assert cli("export", "--query", "FROM 'a.parquet'").out.split() == ["3601"]


@pytest.mark.parametrize(
    ("call", "cause"),
    [
        ("board_score('abc', 'enable')", "board 'abc': 3 tiles"),
        ("board_words('cats', 'nothing')", "unknown dictionary 'nothing'"),
        ("board_score('cats', 'enable', 'chess')", "unknown game 'chess'"),
    ],
)
def test_a_bad_value_is_one_line_or_under_try_a_null(db, call, cause):
    with pytest.raises(WordsDBError, match=f"^{cause}[^\n]*$"):
        db.sql(f"SELECT {call}")
    assert db.sql(f"SELECT TRY({call})").rows == [(None,)]


def test_a_write_stays_one_transaction_and_its_view_works_later(db):
    make = (
        "CREATE TABLE t AS SELECT 'cat/' b; CREATE VIEW v AS SELECT board_score(b, 'enable') FROM t"
    )
    with pytest.raises(WordsDBError, match="3 tiles"):
        db.sql(f"{make}; SELECT board_score('abc', 'enable')", write=True)
    db.sql(make, write=True)
    assert db.sql("FROM v").rows == [(1,)]


def test_threads_lend_their_functions_side_by_side(db):
    query = "SELECT sum(board_score('cat/' || repeat('x', i % 1), 'enable')) FROM range(50) t(i)"
    with db.engine().connect() as held, ThreadPoolExecutor(3) as pool:
        assert [table.rows for table in pool.map(db.sql, [query] * 4)] == [[(50,)]] * 4
        left = "FROM duckdb_functions() WHERE starts_with(function_name, '_score_') AND internal"
        assert not held.exec_driver_sql(left).all()


@pytest.mark.parametrize("call", ["board_score(b, 'enable')", "TRY(board_score(b, 'enable'))"])
def test_ctrl_c_in_a_function_stops_the_query(db, monkeypatch, call):
    def interrupt(*arguments):
        raise KeyboardInterrupt

    monkeypatch.setattr(OneBoardSolver, "score", interrupt)
    with pytest.raises(KeyboardInterrupt):
        db.sql(f"SELECT {call} FROM (VALUES ('cats'), ('dogs')) t(b)")


def test_frames_of_each_library_can_be_joined(db):
    polars, pyarrow = pytest.importorskip("polars"), pytest.importorskip("pyarrow")
    data = {"board": ["cat", "zzz", None]}
    query = (
        """SELECT word FROM "my frame" m JOIN words ON word = m.board WHERE dictionary = 'enable'"""
    )
    frames = [pandas.DataFrame(data), polars.DataFrame(data), pyarrow.table(data)]
    for frame in [*frames, Solver.from_words(["cat"]).scores(data)]:
        assert db.sql(query, frames={"my frame": frame}).rows == [("cat",)]


def test_a_table_is_joined_whole(db):
    rare = [(1, None, [], 2)] * 3001 + [(2**40, "bad", ["cat"], 3)]
    frames = {"t": Table.from_rows(["score", "error", "words", "score"], rare)}
    assert db.sql("SELECT max(COLUMNS(*)) FROM t", frames=frames).rows == rare[-1:]


def test_polars_can_be_joined_without_pyarrow_or_pandas(db):
    pytest.importorskip("polars")
    program = """import sys; sys.modules["pyarrow"] = sys.modules["pandas"] = None
import polars, wordsdb
frames = {"f": polars.LazyFrame({"board": ["cat/"]})}
print(wordsdb.WordsDB().sql("SELECT board_score(board, 'enable') FROM f", frames=frames).rows)"""
    assert subprocess.check_output([sys.executable, "-c", program], text=True) == "[(1,)]\n"


def test_a_frame_is_stored_only_if_the_query_says_so(db):
    frames = {"mine": pandas.DataFrame({"a": [1]})}
    db.sql("CREATE TABLE kept AS FROM mine", write=True, frames=frames)
    assert db.sql("FROM kept").rows == [(1,)]
    with pytest.raises(WordsDBError, match="mine does not exist"):
        db.sql("FROM mine")
    for wrong in ({"mine": [1]}, frames["mine"]):
        with pytest.raises(UsageError, match="`frames`"):
            db.sql("FROM mine", frames=wrong)


def test_a_querys_boards_are_scored_and_stored(db, cli):
    query = "SELECT 7 AS id, unnest(['cats', 'qi/ta']) AS board"
    rows = cli("score-board", "--query", query, "--format", "json").rows
    assert [row["board"] for row in rows] == ["ca/ts", "qi/ta"]
    assert len(db.sql("FROM board_scores")) == 2
    assert cli("score-board", "--query", "SELECT 'cats' WHERE false", "--format", "json").rows == []
    cli("score-board", "--query", "SELECT NULL").fails("item 1: the board is missing")
    cli("score-board", "--query", "SELECT 1 a, 2 b").fails("columns a, b", code=2)
    cli("score-board", "cats", "--query", query).fails("either", code=2)
