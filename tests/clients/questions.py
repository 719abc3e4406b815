"""What each client is asked. The views, the macros and their parameters come from the database."""

import lzma
import os
import re
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

import wordsdb
from tests.release.make_database import public_views

ROOT = Path(__file__).parents[2]
MACROS = """SELECT function_name, parameters FROM duckdb_functions()
    WHERE NOT internal AND function_name NOT LIKE '\\_%' ESCAPE '\\' ORDER BY 1"""
BAG = """[{letter: 'a', count: 3, points: 2}, {letter: 'he', count: 1, points: 5},
    {letter: 't', count: 2, points: 1}, {letter: '?', count: 1, points: 0}]"""
# Values for each name of a parameter. Every call has the first of those in USUAL, and then one
# parameter at a time takes each other value. Empty text and short words are where versions differ.
USUAL = {
    "dict": ["'club'", "'french'", "'short'"],
    "dicts": ["['club@1', 'club']", "['short', 'club', 'french']"],
    "a": ["'club@1'", "'short'"],
    "b": ["'club'", "'short'"],
    "sources": ["['club']", "['club', 'french']"],
    "words": ["['wheat', 'at']", "['a', 'zz', '']", "[]"],
    "start_word": ["'at'", "'a'", "''"],
    "end_word": ["'wheat'", "'eat'", "NULL", "''"],
    "add_drop": ["true", "false"],
    "game": ["'boggle'"],
    "size": ["'2x2'", "'9x9'"],
    "score": ["1", "0", "99"],
}
OF_SIMULATIONS = {"a": ["1"], "b": ["2"]}
OPTIONAL = {
    "start_length": ["3"],
    "grow": ["'front'", "'back'", "'anywhere'", "'anagram'"],
    "minus": ["['club@1']"],
    "only_in": ["['club@1']"],
    "min_frequency": ["3"],
    "others": ["['club@1', 'short']"],
    "bag": [BAG],
    "pattern": ["'*[^h]?t'", "''"],
    "anagram": ["'t[a-e]?'", "'at*'", "''"],
    "rack": ["'t?[^x]'", "'[a]'", "''"],
    "min_length": ["4"],
    "max_length": ["3"],
    "not_in": ["'club@1'"],
    "includes": ["'he'", "''"],
    "consists_of": ["'aet'", "''"],
    "vowels": ["'2-'"],
    "vowel_letters": ["'', vowels := 0"],
    "distinct_letters": ["3"],
    "anagram_count": ["2"],
    "points": ["'-3'"],
    "has_hooks": ["'front'"],
    "lacks_hooks": ["'both'"],
    "definition": ["'din'"],
    "probability_rank": ["1"],
}


class Question(NamedTuple):
    database: Path
    query: str
    needs_rows: bool = True


def view_and_macro_questions(folder):
    """The newest released database has rows everywhere, and takes no compiling to make."""
    released = ROOT.glob("tests/release/format-*.duckdb.xz")
    newest = max(released, key=lambda path: int(re.sub(r"\D", "", path.name)))
    (path := folder / "released.duckdb").write_bytes(lzma.decompress(newest.read_bytes()))
    db = wordsdb.WordsDB(path)
    (short := folder / "short.txt").write_text("a\naa\naaa\nat\neat\nhe\nchat\n")
    db.import_words(short)
    for view in public_views(db):
        yield Question(db.path, f"FROM {view}")
    for macro, parameters in db.sql(MACROS).rows:
        first, *others = calls(macro, parameters)
        yield Question(db.path, first)
        yield from (Question(db.path, query, needs_rows=False) for query in others)


def calls(macro, parameters):
    parameters = [name for name in parameters if not name.startswith("_")]
    values = USUAL | OPTIONAL | (OF_SIMULATIONS if "simulat" in macro else {})
    if unknown := set(parameters) - set(values):
        sys.exit(f"{macro}: give values for {', '.join(unknown)} in {__file__}")
    usual = {name: values[name][0] for name in parameters if name in USUAL}

    def call(**changed):
        arguments = ", ".join(f"{name} := {value}" for name, value in (usual | changed).items())
        return f"{macro}({arguments})"

    yield f"FROM {call()}"
    for name in parameters:
        others = values[name][1:] if name in usual else values[name]
        yield from (f"FROM {call(**{name: value})}" for value in others)
    if usual:  # DuckDB plans a call quite differently when its arguments are columns
        columns = ", ".join(f"{value} AS {name}" for name, value in usual.items())
        yield f"SELECT m.* FROM (SELECT {columns}) t, {call(**{n: f't.{n}' for n in usual})} m"


def cookbook_questions(folder):
    page = (ROOT / "docs" / "cookbook.md").read_text(encoding="utf-8")
    path = folder / "cookbook.duckdb"
    commands = re.findall(r"^\$ (.*)", page, re.MULTILINE)
    script = "\n".join([f'wordsdb() {{ "{sys.executable}" -m wordsdb "$@"; }}', *commands])
    installed = Path(wordsdb.__file__).parents[1]
    environment = os.environ | {"WORDSDB_DB": str(path), "PYTHONPATH": str(installed)}
    subprocess.check_output(["bash", "-ec", script], cwd=folder, env=environment)
    queries = re.findall(r"^```sql\n(.*?)^```", page, re.MULTILINE | re.DOTALL)
    assert queries, "the cookbook has no queries"
    return [Question(path, query.strip()) for query in queries]
