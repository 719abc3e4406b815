import pytest

from wordsdb import UsageError, WordsDBError

HARMFUL = [
    "COPY (SELECT 1) TO '{db}' (FORMAT csv)",
    "SELECT 'é'; copy (SELECT 1) to './test.duckdb' /* ; */ (FORMAT csv, USE_TMP_FILE false)",
    "COPY dictionaries TO test.duckdb (FORMAT csv)",
    'COPY dictionaries TO "test.duckdb" WITH (FORMAT csv)',
    "COPY dictionaries TO $$test.duckdb$$ DELIMITER ';'",
    "COPY\u00a0dictionaries\u00a0TO\u00a0'test.duckdb'",
    "COPY dictionaries TO 'file://{db}'",
    "COPY dictionaries TO 'test.duckdb.wal'",
    "SET VARIABLE f = 'test'; COPY dictionaries TO (getvariable('f') || '.duckdb') (FORMAT csv)",
    "EXPLAIN ANALYZE COPY dictionaries TO 'test.duckdb'",
    "PREPARE p AS COPY dictionaries TO 'test.duckdb'; EXECUTE p",
    "COPY dictionaries TO \"test.duckdb\" DELIMITER '|'",
    "COPY dictionaries TO test.duckdb DELIMITER '|'",
    "COPY dictionaries TO 'file:{db}'",
    "COPY dictionaries TO 'file://localhost{db}'",
    "SET home_directory = '{db.parent}'; COPY dictionaries TO '~/test.duckdb'",
    'SET log_query_path = "test.duckdb"; SELECT 1',
    "ATTACH 'duckdb:{db}' AS again (READ_WRITE)",
    "FROM read_blob('{db.parent.parent}/**/*.duckdb')",
    "COPY dictionaries TO '.' (PARTITION_BY (name), OVERWRITE)",
    "SET log_query_path = 'test.duckdb'; SELECT 1",
    "ATTACH 'test.duckdb' AS again (READ_WRITE)",
]


@pytest.mark.parametrize("query", HARMFUL)
def test_a_query_cannot_write_over_the_database(cli, db, query):
    before = db.path.read_bytes()
    for write in ((), ("--write",)):
        cli("sql", query.format(db=db.path), *write).fails("database itself")
    cli("export", "--query", query.format(db=db.path), "-o", "a.parquet").fails("database itself")
    cli("derive", "x", "--query", query.format(db=db.path)).fails("database itself")
    assert db.path.read_bytes() == before and not list(db.path.parent.glob("*.wal"))


def test_a_parameter_cannot_name_the_database(db):
    with pytest.raises(WordsDBError, match="database itself"):
        db.sql("COPY (SELECT 1) TO ?", [str(db.path)])
    with pytest.raises(WordsDBError, match="database itself"):
        db.sql("COPY (SELECT ?) TO (? || '.duckdb')", [1, "test"])
    with pytest.raises(WordsDBError, match="database itself"):
        db.sql("COPY (SELECT $n) TO $file", {"n": 1, "file": "test.duckdb"})
    with pytest.raises(WordsDBError, match="spell out"):
        db.sql("PREPARE p AS COPY dictionaries TO $1; EXECUTE p('test.duckdb')")


def test_other_files_and_texts_that_look_alike_are_free(db):
    db.sql("COPY (SELECT 'test.duckdb' AS a, '*' AS b, '.' AS c) TO 'out.csv' (HEADER)")
    db.sql("COPY (FROM 'out.csv') TO ('parts') (PARTITION_BY (b), OVERWRITE)")
    db.sql("CREATE TABLE mine AS FROM read_csv(?); COMMIT", ["*.csv"], write=True)
    assert db.sql("FROM mine WHERE a = 'test.duckdb' -- ;").rows == [("test.duckdb", "*", ".")]
    assert len(db.sql("FROM read_csv(?, header := true) WHERE b = ?", ["out.csv", "*"])) == 1
    assert db.sql("SELECT 'a' IS DISTINCT FROM '*.*', trim('a' FROM '*')").rows == [(True, "*")]
    assert db.sql("PREPARE p AS SELECT $1; EXECUTE p('*')").rows == [("*",)]
    assert db.sql("PIVOT mine ON b USING count(*)").rows == [("test.duckdb", ".", 1)]


@pytest.mark.parametrize(
    "commit",
    [
        "COMMIT",
        "end",
        "COMMIT; BEGIN",
        "EXPLAIN (FORMAT text, ANALYZE) COMMIT",
        "COMMIT; CHECKPOINT",
    ],
)
def test_a_commit_in_the_text_does_not_split_the_transaction(db, commit):
    db.sql(f"BEGIN; CREATE TABLE mine (n INT); {commit}; INSERT INTO mine VALUES (1)", write=True)
    with pytest.raises(WordsDBError, match="late"):
        db.sql(f"INSERT INTO mine VALUES (2); {commit}; SELECT error('late')", write=True)
    assert db.sql("FROM mine").rows == [(1,)]


def test_a_rollback_undoes_all_before_it(db):
    db.sql("CREATE TABLE mine (n INT)", write=True)
    db.sql("INSERT INTO mine VALUES (1); ROLLBACK; INSERT INTO mine VALUES (2)", write=True)
    with pytest.raises(WordsDBError, match="late"):
        db.sql("ROLLBACK; INSERT INTO mine VALUES (3); SELECT error('late')", write=True)
    with pytest.raises(UsageError, match="one transaction"):
        db.sql("INSERT INTO mine VALUES (4); COMMIT; ROLLBACK", write=True)
    assert db.sql("FROM mine").rows == [(2,)]


@pytest.mark.parametrize(
    "script",
    [
        "BEGIN\nINSERT INTO mine VALUES (1); INSERT INTO mine VALUES (2); COMMIT",
        "INSERT INTO mine VALUES (1); BEGIN; ROLLBACK; INSERT INTO mine VALUES (2)",
        "INSERT INTO mine VALUES (1); ROLLBACK TO SAVEPOINT a; INSERT INTO mine VALUES (2)",
        "INSERT INTO mine VALUES (1); /* INSERT INTO mine VALUES (2)",
        "INSERT INTO mine VALUES (1); 'open",
    ],
)
def test_no_part_of_a_script_is_dropped_silently(db, script):
    db.sql("CREATE TABLE mine (n INT)", write=True)
    with pytest.raises(WordsDBError):
        db.sql(script, write=True)
    assert db.sql("FROM mine").rows == []
