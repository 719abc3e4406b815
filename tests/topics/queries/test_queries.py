import os
import pickle
import subprocess
import sys

import pytest

from wordsdb.results import spooling
from wordsdb.store import user_sql

ROWS = "SELECT i, repeat(md5(i::TEXT), 20) AS text FROM range(600_000) t(i) ORDER BY text"


@pytest.mark.skipif(sys.platform != "linux", reason="measures memory as Linux counts it")
@pytest.mark.parametrize(
    "arguments", [("export", "--query", ROWS), ("sql", ROWS)], ids=["export", "sql"]
)
def test_a_result_larger_than_the_memory_allowed_streams(command, arguments):
    with subprocess.Popen(
        [*command, *arguments, "--format", "jsonl"], stdout=subprocess.PIPE
    ) as run:
        lines = sum(1 for _ in zip(range(590_000), run.stdout, strict=False))
        with open(f"/proc/{run.pid}/status") as status:  # noqa: PTH123
            [peak] = (int(line.split()[1]) for line in status if line.startswith("VmHWM"))
        lines += sum(1 for _ in run.stdout)
    assert (lines, run.returncode) == (600_000, 0) and peak < 400_000


def test_a_query_that_needs_more_memory_gets_it(cli, monkeypatch):
    monkeypatch.setattr(user_sql, "_LITTLE_MEMORY", "10MB")
    query = "CREATE TEMP TABLE t AS SELECT 1; SELECT len(list(i)) AS n FROM range(3_000_000) t(i)"
    assert cli("sql", query, "--format", "json").rows == [{"n": 3_000_000}]


def test_a_spooled_table_is_like_any_other(db, monkeypatch):
    query = "SELECT i, i::TEXT AS text FROM range(5000) t(i)"
    plain = db.sql(query)
    monkeypatch.setattr(spooling, "_BYTES_IN_MEMORY", 100)
    spooled = db.sql(query)
    assert isinstance(spooled._data[0], spooling.SpooledColumn)
    for table in (spooled, pickle.loads(pickle.dumps(spooled))):
        assert (len(table), table.rows, list(table)) == (5000, plain.rows, list(plain))
        assert [table[i] for i in (0, 127, 128, 4224, -1)] == [
            plain[i] for i in (0, 127, 128, 4224, -1)
        ]
        assert table[2000:4100].rows == plain.rows[2000:4100] and repr(table) == repr(plain)


@pytest.mark.skipif(os.name != "posix", reason="Windows has no POSIX rights")
@pytest.mark.parametrize("name", ["out.csv", "out.parquet"])
def test_a_replaced_file_keeps_its_permissions(db, tmp_path, name):
    (path := tmp_path / name).touch(0o600)
    db.export(path, query="SELECT 1")
    assert path.stat().st_size and path.stat().st_mode & 0o777 == 0o600


def test_only_what_can_be_repeated_is_run_again(cli, monkeypatch, tmp_path):
    monkeypatch.setattr(user_sql, "_LITTLE_MEMORY", "10MB")
    append = "COPY (SELECT 1 AS a, 2 AS b) TO 'parts' (PARTITION_BY a, APPEND)"
    assert cli("sql", f"{append}; SELECT len(list(i)) FROM range(3_000_000) t(i)").code == 0
    assert len(list(tmp_path.glob("parts/*/*"))) == 1


@pytest.mark.skipif(os.name != "posix", reason="Windows has no /dev/stdin")
def test_a_query_that_reads_a_pipe_runs_once(command):
    column = "read_csv('/dev/stdin', header = false, columns = {'n': 'INT'})"
    query = f"SELECT len(list(repeat(n::TEXT, 300))) FROM {column}"
    piped = subprocess.check_output([*command, "sql", query], input=b"1\n" * 700_000)
    assert piped.split()[-1] == b"700000"
