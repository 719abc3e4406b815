"""An optimization that an earlier release left unfinished goes on."""

import json

import duckdb
import pytest

from wordsdb import WordsDB


@pytest.mark.parametrize(
    ("version", "done", "first_member"),
    [(4, 0, "hee/aat"), (7, 0, "hee/aat"), (8, 2000, "tth/hae")],
)
def test_an_unfinished_walk_is_taken_up(released, version, done, first_member):
    path = released(version)
    with duckdb.connect(path) as connection:
        connection.execute("UPDATE _searches SET finished = false")
    db = WordsDB(path)

    def walk():
        [(bookmark,)] = db.sql("SELECT bookmark FROM _searches").rows
        [(_, boards_done, _, members)] = json.loads(bookmark)["under_way"]
        return boards_done, members[0]

    assert walk() == (done, first_member)
    assert db.optimize(resume=True)[0]["score"] == 5
    assert walk()[0] == done + 2000
    stored = db.sql("SELECT search, boards_tried, finished, runs, runs_at_best FROM searches")
    assert stored.rows == [(1, 4000, True, 0, None)]
