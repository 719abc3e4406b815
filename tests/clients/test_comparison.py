"""What can be checked of other DuckDB versions with ours alone. compare.py does the rest."""

import duckdb
import pytest

from tests.clients.compare import fault
from tests.clients.questions import MACROS, Question, calls

AS_IN_DUCKDB_2 = """CREATE TEMP MACRO string_split(text, mark) AS
    if(text = '' AND mark = '', [], system.main.string_split(text, mark))"""


def test_short_words_do_not_rest_on_how_empty_text_is_split(db, add):
    add("short", "a aa at aaa")
    query = "SELECT word, alphagram, points, combinations FROM search_words('short')"
    with duckdb.connect(db.path, read_only=True) as client:
        usual = client.execute(query).fetchall()
        client.execute(AS_IN_DUCKDB_2)
        assert client.execute("SELECT string_split('', '')").fetchall() == [([],)]
        assert client.execute(query).fetchall() == usual
        assert ("at", "at", 2, 85) in usual


def test_there_are_values_for_every_parameter(db):
    macros = db.sql(MACROS).rows
    assert macros and all(list(calls(*macro)) for macro in macros)


def test_each_kind_of_difference_is_a_fault():
    question, ours = Question(None, "FROM words"), {"columns": ["n INTEGER"], "rows": ["1"]}
    assert fault(question, ours, ours) is None
    for theirs in {"rows": ["2"]}, {"rows": ["1", "1"]}, {"columns": ["n BIGINT"]}, {"error": "no"}:
        assert fault(question, ours, ours | theirs)
    assert "no rows" in fault(question, *[ours | {"rows": []}] * 2)
    with pytest.raises(SystemExit, match="give values for colour"):
        list(calls("new_macro", ["dict", "colour"]))
