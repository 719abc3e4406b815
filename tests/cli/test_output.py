import ast
import csv
import io
import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

import wordsdb
from wordsdb import Table, UsageError


def test_sql_is_read_only_unless_asked(cli):
    cli("sql", "CREATE TABLE mine AS SELECT 1 AS a").fails("--write")
    assert cli("sql", "--write", "CREATE TABLE mine AS SELECT 1 AS a").code == 0
    assert cli("sql", "-", "--format", "json", stdin="FROM mine").rows == [{"a": 1}]
    cli("sql", "SELECT 1;\nSELEC 2").fails("syntax error", "line 2")
    assert cli("sql", "-- note\nSELECT 1 AS a", "--format", "json").rows == [{"a": 1}]
    cli("sql", " ; ").fails("empty", code=2)


def test_json_holds_every_type(cli):
    query = """SELECT 1.5 AS a, 'nan'::DOUBLE AS a, [1, NULL] AS c, {'k': 'é'} AS d, NULL AS e,
               DATE '2020-01-02' AS f, to_timestamp(0) > now() AS g, now() IS NULL AS h"""
    [row] = cli("sql", query, "--format", "json").rows
    assert list(row.values()) == [
        1.5,
        None,
        [1, None],
        {"k": "é"},
        None,
        "2020-01-02",
        False,
        False,
    ]
    assert cli("sql", "SELECT now(), uuid(), 'x'::BLOB", "--format", "json").code == 0


@pytest.mark.parametrize("text", ["=1+1", "+1", "-x", "@x", "\tx", "'=x"])
def test_a_formula_stays_text_in_csv(cli, text):
    query = "SELECT '{}' AS a, -1 AS b, 'x\"\n,' AS c".format(text.replace("'", "''"))
    rows = list(csv.reader(io.StringIO(cli("sql", query, "--format", "csv").out)))
    assert rows[1] == ["'" + text, "-1", 'x"\n,']


def test_text_cannot_steer_the_terminal(cli):
    assert cli("sql", "SELECT chr(27) || '[2J' AS a").out == "a\n\\x1b[2J\n"
    assert "\x1b" not in cli("import", "\x1b[2J.txt").err


@pytest.mark.parametrize(
    "arguments",
    [
        ["nonsense"],
        ["chains", "--nonsense"],
        ["chains", "--format", "xml"],
        ["chains", "--start-length", "0"],
        ["chains", "eat", "--by-length"],
        ["diff", "enable"],
        ["optimize", "--containing", "cat", "--containing", "dog"],
        ["--db", "x", "dicts"],
        ["sql", "--wrte"],
        ["sql", "--wrte", "SELECT 1"],
        ["chains", "--from", "he", "--start-length", "3"],
        ["chains", "--svg", "x.png"],
        ["diff", "enable", "enable", "--chains", "--board", "abcd"],
        ["score-board", "abcd", "--size", "9x9"],
        ["score-board", "abcd", "--threads", "0"],
        ["score-board", "abcd", "--boards", "x"],
        ["search", "--length", "9" * 30],
    ],
    ids=" ".join,
)
def test_wrong_usage_is_one_line_and_exit_2(cli, arguments):
    done = cli(*arguments)
    done.fails(code=2)
    assert done.err.count("\n") == 1 and not done.out


def test_messages_are_utf_8_whatever_the_code_page(command, monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252")
    failed = subprocess.run([*command, "import", "λόγος*.txt"], capture_output=True)
    assert "no file matches λόγος*.txt" in failed.stderr.decode()


def test_help_loads_no_heavy_library():
    code = "import sys, wordsdb.cli.app; print({'numpy', 'duckdb', 'numba'} & set(sys.modules))"
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"


def test_cached_kernels_run_without_the_compiler(db):
    score = db.score_board("ca/ts").score
    code = f"""import sys, wordsdb
print(wordsdb.WordsDB({str(db.path)!r}).score_board("ca/ts").score)
print("numba.np.arraymath" in sys.modules)"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == f"{score}\nFalse\n"


def test_a_table_in_python():
    table = Table.from_rows(["word", "n"], [("<b>", 1), ("eat", None)])
    assert (len(table), table[-1], table.column("n")) == (2, {"word": "eat", "n": None}, [1, None])
    assert table[1:]["word"] == ["eat"]
    assert table.to_frame().shape == (2, 2)
    assert "&lt;b&gt;" in table._repr_html_() and "(2 rows)" in repr(table)


@pytest.mark.parametrize("form", ["table", "csv", "json"])
def test_a_player_cannot_steer_the_terminal(cli, tmp_path, form):
    (tmp_path / "round.csv").write_text("player,word\nAnn\x1b[2J\x9b,cat\nBob,\x1bc\n", "utf-8")
    (tmp_path / "\x1b]0;x.txt").write_text("cat")
    files = ("--played", "round.csv", "--played", "\x1b]0;x.txt")
    for words in ((), ("--words",)):
        audited = cli("audit", "ca/ts", *files, *words, "--format", form)
        assert "Ann" in audited.out and not {"\x1b", "\x9b"} & set(audited.out)


def test_csv_and_json_are_escaped_for_a_terminal_alone(cli, monkeypatch):
    query = ("sql", "SELECT chr(27) || chr(155) AS a", "--format", "csv")
    assert cli(*query).out == "a\n\x1b\x9b\n"
    monkeypatch.setattr(sys.stdout, "isatty", lambda: True)
    assert cli(*query).out == "a\n\\x1b\\x9b\n"


@pytest.mark.parametrize(
    ("typed", "offered"),
    [("sc", "score-board"), ("chains --dict cl", "club"), ("diff enable ", "club enable")],
)
def test_the_shell_completes_commands_and_dictionaries(command, add, typed, offered):
    add("club", "cat")
    line = {"COMP_WORDS": f"wordsdb {typed}", "COMP_CWORD": str(len(typed.split(" ")))}
    asking = {**os.environ, **line, "_WORDSDB_COMPLETE": "complete_bash"}
    assert subprocess.check_output(command, env=asking, text=True).split() == offered.split()


def test_errors_name_arguments_in_python_and_flags_on_the_command_line(cli, db):
    with pytest.raises(UsageError, match=r"^`min_words=9` is above `max_words=1`"):
        db.roll(min_words=9, max_words=1)
    wrong = cli("roll", "--min-words", 9, "--max-words", 1)
    wrong.fails("--min-words 9 is above --max-words 1", code=2)
    cli("chains", "--dict", "`x`").fails("'`x`'")


COMMAND_FOLDERS = "cli", "web", "recipes"


def test_no_message_below_the_command_line_names_a_flag():
    package = Path(wordsdb.__file__).parent
    files = [path for path in package.rglob("*.py") if path.parent.name not in COMMAND_FOLDERS]
    files.remove(package / "store" / "sandbox.py")  # the page's, which sends users to a command
    texts = (
        node.value
        for path in files
        for node in ast.walk(ast.parse(path.read_bytes()))
        if isinstance(node, ast.Constant) and isinstance(node.value, str)
    )
    assert {flag for text in texts for flag in re.findall(r"(?<![\w(-])--[a-z][a-z-]+", text)} <= {
        "--nthreads"
    }  # Dask's


@pytest.mark.parametrize("argument", ["game", "dictionary"])
def test_none_is_no_name(db, argument):
    with pytest.raises(UsageError, match="None"):
        db.score_board("ca/ts", **{argument: None})
