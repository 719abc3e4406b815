"""Runs what the manual shows: each page's console, sql and python blocks, in order."""

import os
import re
import shlex
import subprocess
from pathlib import Path

import duckdb
import pytest

import wordsdb
from tests.command_reference import PAGE as REFERENCE
from tests.command_reference import reference
from wordsdb.cli.app import command_line

ROOT = Path(__file__).parent.parent
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
SQL_GUIDE = ROOT / "sql" / "README.md"
MANUAL = "\n".join(page.read_text(encoding="utf-8") for page in PAGES if page != REFERENCE)
BLOCK = re.compile(r"^```(console|sql|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
WRITES_A_FILE = re.compile(r"(printf|echo) '((?:[^'%\\]|\\[nrt])*)' (>>?) (\S+)")
COMMANDS = command_line().commands


def write_file(program, text, redirection, name):
    """As a shell would, which Windows does not have."""
    if program == "printf":
        text = text.replace(r"\n", "\n").replace(r"\r", "\r").replace(r"\t", "\t")
    with Path(name).open("ab" if redirection == ">>" else "wb") as file:
        file.write(text.encode() + (b"\n" if program == "echo" else b""))


def run_line(line, cli):
    """Runs a pipeline: wordsdb in this process, which is quicker, and the rest in a shell."""
    piped, said = "", ""
    for stage in line.split(" | "):
        if stage.startswith("wordsdb "):
            arguments = shlex.split(stage, comments=True)[1:]
            target = arguments[-1] if arguments[-2:-1] == [">"] else None
            code, piped, err = cli(*arguments[: -2 if target else None], stdin=piped)
            if target:
                Path(target).write_text(piped, encoding="utf-8")
        elif written := WRITES_A_FILE.fullmatch(stage):
            write_file(*written.groups())
            code, piped, err = 0, "", ""
        else:
            done = subprocess.run(
                ["bash", "-c", stage], input=piped, capture_output=True, text=True
            )
            code, piped, err = done.returncode, done.stdout, done.stderr
        assert code == 0, f"{line}: {err}"
        said += err
    return piped + said


def run_console(block, cli):
    for example in re.split(r"^\$ ", block.replace("\\\n", " "), flags=re.MULTILINE)[1:]:
        line, *shown = example.splitlines()
        output = " ".join(run_line(line, cli).split()).replace(os.sep, "/")
        for expected in shown:
            wanted = " ".join(expected.split()).replace(os.sep, "/")
            assert wanted in output or wanted == "...", line


@pytest.mark.parametrize(
    "page", [page for page in PAGES if BLOCK.search(page.read_text("utf-8"))], ids=lambda p: p.name
)
def test_examples_run(page, cli, db):
    names = {}
    for kind, block in BLOCK.findall(page.read_text(encoding="utf-8")):
        if kind == "console":
            run_console(block, cli)
        elif kind == "python":
            exec(block, names)
        else:
            answer = db.sql(block).rows
            with duckdb.connect(db.path, read_only=True) as plain:
                assert answer and len(plain.execute(block).fetchall()) == len(answer), block


@pytest.mark.parametrize("name", COMMANDS)
def test_each_command_and_option_is_in_the_manual(name):
    assert f"wordsdb {name}" in MANUAL
    assert f"Example: wordsdb {name}" in COMMANDS[name].help
    options = [flag for p in COMMANDS[name].params for flag in p.opts if flag.startswith("--")]
    assert [flag for flag in options if not re.search(rf"{flag}\b", MANUAL)] == []


def test_each_public_name_and_method_is_in_the_manual():
    members = [name for name in dir(wordsdb.WordsDB) if not name.startswith("_")]
    assert [name for name in [*wordsdb.__all__, *members] if f"`{name}" not in MANUAL] == []


def test_the_reference_is_what_the_program_says():
    assert REFERENCE.read_text(encoding="utf-8") == reference(), "python -m tests.command_reference"


def test_the_architecture_names_files_that_exist():
    page = (ROOT / "docs" / "architecture.md").read_text(encoding="utf-8")
    folders = ("wordsdb", "sql", "tests", "benchmarks")
    files = [path.as_posix() for folder in folders for path in (ROOT / folder).rglob("*.*")]
    named = re.findall(r"`([\w/]+\.(?:py|sql))`", page)
    assert named and [n for n in named if not any(f.endswith(f"/{n}") for f in files)] == []


def test_each_view_and_macro_is_in_the_manual():
    files = [*ROOT.glob("sql/views/*.sql"), *ROOT.glob("sql/macros/*.sql")]
    assert files and [f.stem for f in files if f"`{f.stem}" not in MANUAL] == []


def test_the_guide_to_the_sql_has_every_table_and_a_join_that_works(db):
    guide = SQL_GUIDE.read_text(encoding="utf-8")
    tables = db.sql("SELECT table_name FROM duckdb_tables()").column("table_name")
    assert tables and [table for table in tables if f"`{table}`" not in guide] == []
    [(_, join)] = BLOCK.findall(guide)
    assert db.score_board("ca/ts").word_count == len(db.sql(join)) > 0


@pytest.mark.parametrize("page", [*PAGES, SQL_GUIDE], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!http)([^)#]+)", page.read_text(encoding="utf-8"))
    assert [target for target in targets if not (page.parent / target).exists()] == []
