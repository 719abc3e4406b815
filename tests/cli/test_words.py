import re
from collections import Counter
from random import Random

import pytest
import reference

from wordsdb import WordsDBError


def test_lookup(add, db):
    add(
        "mine",
        ["at\tin", "eat\tdine", "tea\ta drink", "heat\twarmth", "seat\tchair", "eats\tfood"],
        column="1",
    )
    rows = list(db.lookup(["EAT", "ea"]))
    assert [(r["word"], r["dictionary"], r["found"]) for r in rows] == [
        ("eat", "enable", True),
        ("eat", "mine", True),
        ("ea", "enable", False),
        ("ea", "mine", False),
    ]
    facts = ["front_hooks", "back_hooks", "anagrams", "chain", "definition"]
    assert [rows[1][fact] for fact in facts] == ["hs", "s", "tea", "at > eat", "dine"]
    assert [rows[3][fact] for fact in facts] == ["t", "t", None, None, None]


def test_a_folded_dictionary_is_asked_in_either_spelling(add, cli, db):
    add("french", "mère tue tué tu", fold="fr")
    found = db.lookup(["Mère", "tue"], dictionary="french")
    assert [(r["word"], r["spellings"]) for r in found] == [("mere", "mère"), ("tue", "tue, tué")]
    assert db.chains("tué", dictionary="french")[0]["chain"] == "tu > tue"
    assert "mère" in cli("lookup", "mere").out


def spells(rack, word):
    return (Counter(word) - Counter(rack)).total() <= rack.count("?")


def test_search_equals_plain_filters(add, db):
    random = Random(5)
    words, others = (reference.random_words(random, "abжé", 900) for _ in range(2))
    add("mine", words)
    add("other", others)
    for _ in range(12):
        rack = "".join(random.choices("abжé?", k=random.randint(2, 6)))
        pattern = "".join(random.choices(["a", "ж", "?", "*", "*", "[aé]", "[^b]"], k=3))
        regex = pattern.replace("?", ".").replace("*", ".*")
        cases = [
            ({"rack": rack}, [w for w in words if spells(rack, w)]),
            ({"anagram": rack}, [w for w in words if spells(rack, w) and len(w) == len(rack)]),
            (
                {"pattern": pattern, "not_in": "other", "max_length": 5},
                [w for w in words if re.fullmatch(regex, w) and w not in others and len(w) <= 5],
            ),
        ]
        for conditions, expected in cases:
            found = db.search(dictionary="mine", **conditions).column("word")
            assert found == sorted(expected, key=lambda word: -len(word))


@pytest.mark.parametrize("pattern", ["a(b", "[ab", "[]", "[z-a]", "", "a'--"])
def test_a_bad_pattern_is_refused(cli, pattern):
    cli("search", pattern).fails("not a pattern", code=2)


def test_diff(add, cli, db):
    add("a", "cat cats dog")
    add("b", "cat scat acts eel")
    assert db.diff("a", "b").rows == [
        ("acts", "b"),
        ("cats", "a"),
        ("dog", "a"),
        ("eel", "b"),
        ("scat", "b"),
    ]
    assert db.diff("a", "b", by_length=True).rows == [(3, 1, 1), (4, 1, 2)]
    assert cli("diff", "a", "b").out.split()[-3:] == ["all", "2", "3"]
    board = cli("diff", "a", "b", "--board", "ca/ts", "--format", "csv")
    assert board.out == "word,only_in,points\nacts,b,1\ncats,a,1\nscat,b,1\n"
    assert "from 2 to 3 points" in board.err
    assert len(db.diff("a", "a")) == 0
    cli("diff", "a", "c").fails("unknown dictionary 'c'", "a, b, enable")


def test_gains_across_stored_boards(add, db):
    add("a", "cat cats dog")
    add("b", "cat scat acts dogs dog")
    db.score_boards(["ca/ts", "do/gs", "xx/xx"], dictionary="a")
    db.score_board("do/gs", dictionary="a", game="word-hunt")
    assert set(db.compare("a", "b").column("gain")) == {None}
    assert db.rescore("b").rows == [("b", "boggle", 3), ("b", "word-hunt", 1)]
    assert len(db.rescore("b")) == 0
    assert db.compare("a", "b").rows == [
        ("do/gs", "word-hunt", 100, 500, 400),
        ("ca/ts", "boggle", 2, 3, 1),
        ("do/gs", "boggle", 1, 2, 1),
        ("xx/xx", "boggle", 0, 0, 0),
    ]
    assert db.compare("a", "b", words=True, limit=3).rows == [
        ("dogs", "b", "word-hunt", 1, 400),
        ("acts", "b", "boggle", 1, 1),
        ("cats", "a", "boggle", 1, -1),
    ]


@pytest.mark.parametrize(
    ("column", "values", "call"),
    [
        ("name", ["'a'", "'b'"], "word_chains({})"),
        ("dictionary", ["'a'", "'b'"], "longest_chains({})"),
        ("dictionary", ["'a'", "'b'"], "lookup_words({}, ['eat'])"),
        ("name", ["'a'", "'b'"], "dictionary_entries({})"),
        ("name", ["'a'", "'b'"], "dictionary_diff('a', {})"),
        ("name", ["'a'", "'b'"], "chain_diff('a', {})"),
        ("word", ["'tea'", "'heat'"], "search_words('a', anagram := {})"),
        ("word", ["'tea'", "'heat'"], "search_words('a', rack := {})"),
        ("length", ["3", "4"], "search_words('a', min_length := {})"),
        ("word", ["'at'", "'he'"], "word_chains('a', start_word := {})"),
        ("word", ["'eat'", "'heat'"], "all_chains('a', [{}])"),
        ("word", ["'eat'", "'heat'"], "lookup_words('a', [{}])"),
        ("score", ["0", "9"], "board_placing('a', 'boggle', '2x2', {})"),
        ("size", ["'2x2'", "'3x3'"], "board_placing('a', 'boggle', {}, 1)"),
    ],
)
def test_a_column_as_an_argument_is_not_captured(add, db, column, values, call):
    add("a", "at he eat tea heat")
    add("b", "at ate")
    if "placing" in call:
        db.simulate(100, dictionary="a", size="2x2", seed=1)
    query = "SELECT (SELECT list(m ORDER BY m) FROM {} m) FROM (VALUES {}) t({}) ORDER BY {}"
    one_by_one = [
        db.sql(query.format(call.format(v), "(1)", "x", "x")).rows[0] for v in sorted(values)
    ]
    rows = ", ".join(f"({value})" for value in values)
    try:
        together = db.sql(query.format(call.format(column), rows, column, column)).rows
    except WordsDBError:
        assert re.search("_diff|anagram|rack", call)  # DuckDB cannot correlate these, and says so
    else:
        assert together == one_by_one and together[0] != together[1]
