"""The query box: read-only, shut off from files, limited, and stoppable."""

import json
import subprocess
import sys

from tests.conftest import ROOT
from wordsdb.web import query_help
from wordsdb.web.app import create_app

ALLOWED = "SELECT board_score('ca/tx', 'old', 'boggle')"
REFUSED = [
    "FROM 'list.csv'",
    "FROM read_text('list.txt')",
    "FROM read_blob('served.duckdb')",
    "FROM query('FROM read_csv(''list' || '.csv'')')",
    "FROM glob('*')",
    "COPY (SELECT 1) TO 'out.csv'",
    "COPY (SELECT 1) TO 'served.duckdb.wal' (FORMAT csv)",
    "EXPORT DATABASE 'out'",
    "ATTACH 'out.duckdb'",
    "INSTALL './out.duckdb_extension'",
    "LOAD './out.duckdb_extension'",
    "SELECT getenv('HOME')",
    "FROM duckdb_secrets()",
    "CALL enable_logging(storage := 'file', storage_path := 'out')",
    "SET log_query_path = 'out.log'",
    "SET enable_external_access = true",
    "RESET disabled_filesystems",
    "CREATE TABLE mine AS SELECT 1",
    "DELETE FROM _words",
    "SELECT board_score('ca/tx', 'old', 'game.toml')",
    "CALL enable_profiling(format := 'json', save_location := 'out.json'); SELECT 1",
]
# All in one process, since each start takes a while. The file is opened anew for each query.
ASKING = """
import json, sys
from wordsdb import WordsDBError
from wordsdb.web.query_process import answer
for query in json.load(sys.stdin):
    try:
        print(json.dumps(answer("served.duckdb", query, 5, "screen")))
    except WordsDBError as error:
        print(json.dumps({"error": str(error)}))
"""


def answers(served, queries, monkeypatch):
    monkeypatch.setenv("PYTHONPATH", str(ROOT))
    command, given = [sys.executable, "-c", ASKING], json.dumps(queries)
    lines = subprocess.check_output(command, input=given, text=True, cwd=served.folder).splitlines()
    return dict(zip(queries, map(json.loads, lines), strict=True))


def test_no_query_reaches_a_file_or_writes(served, monkeypatch):
    (served.folder / "game.toml").write_text("[points]\n3 = 1\n")
    before = set(served.folder.iterdir())
    given = answers(served, [*REFUSED, ALLOWED], monkeypatch)
    assert given.pop(ALLOWED)["rows"] == [[2]]
    assert [query for query, answer in given.items() if "error" not in answer] == []
    assert set(served.folder.iterdir()) - {served.folder / "opened.txt"} <= before
    assert "cannot use files" in served.ask("sql", query=REFUSED[0])["error"]


def test_rows_are_limited_and_the_rest_never_made(served):
    html = served.ask("sql", query="FROM range(10000000000000)", limit=3)["html"]
    assert "The first 3 rows" in html and html.count("<td") == 3


def test_dropping_the_request_ends_the_query_and_frees_the_file(served):
    with served.querying():
        assert served.ask("words", words="cat", dictionary="old")["html"]
    served.wait_until(lambda: not served.process.children())
    served.db.sql("CREATE TABLE mine AS SELECT 1; DROP TABLE mine", write=True)


def test_a_process_that_dies_before_it_has_read_its_query_is_reported(db, monkeypatch):
    monkeypatch.setenv("PYTHONHASHSEED", "wrong")  # Python does not start with that
    more_than_a_pipe_holds = {"query": "SELECT 1" + " " * 200_000 + ";"}
    waiting = {"waitress.client_disconnected": lambda: False}
    client = create_app(db).test_client()
    answer = client.post("/sql", data=more_than_a_pipe_holds, environ_base=waiting)
    assert "broke off" in answer.json["error"]


def test_the_help_has_the_whole_cookbook():
    examples = [one for topic in query_help.examples(["enable", "o'k"]).values() for one in topic]
    assert len(examples) == (ROOT / "docs/cookbook.md").read_text(encoding="utf-8").count("```sql")
    assert "'o''k'" in str(examples) and "'club'" not in str(examples)


def test_the_help_has_every_view_and_macro_as_the_database_describes_it(db):
    views = {one.name: one for one in query_help.definitions(db, "view")}
    macros = {one.name: one for one in query_help.definitions(db, "macro")}
    assert set(views) == {path.stem for path in ROOT.glob("sql/views/*.sql")}
    assert set(macros) == {path.stem for path in ROOT.glob("sql/macros/*.sql")}
    assert (
        macros["word_chains"].parameters
        == "dict, start_length := 2, start_word := NULL, grow := 'ends'"
    )
    assert macros["english_bag"].parameters == ""
    db.sql("COMMENT ON VIEW words IS 'Changed?\nInstalled by wordsdb.'", write=True)
    assert ("words", "Changed?", None) in query_help.definitions(db, "view")


def test_the_view_shows_its_help(served):
    page = served.request(served.home + "sql").text
    assert "Which words does each dictionary have?" in page and "start_length := 2" in page
