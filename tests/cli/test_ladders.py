from random import Random

import pytest
import word_reference
from reference import random_words


def test_cold_to_warm(cli):
    [row] = cli("ladder", "Cold", "WARM", "--format", "json").rows
    assert (row["steps"], row["ladder"]) == (4, "cold > cord > card > ward > warm")
    every = cli("ladder", "cold", "warm", "--all", "--format", "json").rows
    assert len({one["ladder"] for one in every}) == row["ladder_count"] == 6


@pytest.mark.parametrize(
    ("letters", "add_drop"), [("abcd", False), ("жéλ語", False), ("aжé", True)]
)
def test_ladders_equal_the_reference(add, db, letters, add_drop):
    random, start = Random(letters), letters[0] * 4
    lists = {name: {*random_words(random, letters, 450, longest=5), start} for name in "ab"}
    for name, words in lists.items():
        add(name, sorted(words))
    expected = {name: word_reference.ladders(lists[name], start, add_drop) for name in "ab"}
    mine, options = expected["a"], {"dictionary": "a", "add_drop": add_drop}
    rows = [(w, len(all_[0]) - 1, " > ".join(all_[0]), len(all_), w) for w, all_ in mine.items()]
    rows.sort(key=lambda row: (row[1], row[0]))
    assert db.ladder(start, **options).rows == rows[1:] and rows[-1][1] > 3
    for row in (rows[0], rows[-1], max(rows, key=lambda row: row[3])):
        assert db.ladder(start, row[0], **options).rows == [row]
        every = db.ladder(start, row[0], all_ladders=True, **options).column("ladder")
        assert every == [" > ".join(ladder) for ladder in mine[row[0]]]

    better = {}
    for name, other in ("ab", "ba"):
        for word, ladders in expected[name].items():
            theirs = len(expected[other][word][0]) - 1 if word in expected[other] else None
            best = min(ladders, key=lambda ladder: len(set(ladder) - lists[other]))
            missing = ", ".join(w for w in best if w not in lists[other])
            if theirs is None or theirs >= len(best):
                better[word] = (word, name, len(best) - 1, " > ".join(best), missing, theirs, word)
    options["dictionary"] = ["a", "b"]
    differing = db.ladder(start, **options).rows
    assert sorted(differing) == sorted(better.values())
    last = max(differing, key=lambda row: row[5] or 0)
    assert db.ladder(start, last[0], **options).rows == [last] and last[5]


@pytest.mark.parametrize(
    ("arguments", "reason"),
    [
        (["cat", "dog"], "no ladder from cat to dog in mine"),
        (["cat", "cats"], "--add-drop"),
        (["cat", "zzz", "--all"], "zzz is not in mine"),
        (["zzz"], "zzz is not in mine"),
        (["dog"], "no word in mine is one step from dog"),
        (["cat", "cot", "--dict", "enable"], "take 1 step from"),
        (["cat", "cats", "--dict", "enable"], "Neither enable nor mine"),
        (["cat", "zzz", "--dict", "enable"], "zzz is in neither enable nor mine"),
        (["zzz", "--dict", "enable"], "zzz is in neither enable nor mine"),
    ],
)
def test_no_ladder_is_explained(add, cli, arguments, reason):
    add("mine", "cat cot cats dog")
    done = cli("ladder", *arguments, "--dict", "mine", "--format", "json")
    assert done.rows == [] and reason in done.err


def test_ladders_that_cannot_be_asked_for(add, cli):
    add("mine", "cat")
    add("more", "cat")
    cli("ladder", "cat", "--all").fails("--all takes two words", code=2)
    cli("ladder", "c4t").fails("not a word", code=2)
    cli("ladder", "cat", "--dict=mine", "--dict=more", "--dict=enable").fails("two", code=2)


def test_too_many_ladders_are_counted_but_not_listed(add, cli, db):
    add("cube", [f"{n:010b}".replace("0", "a").replace("1", "b") for n in range(1024)])
    assert db.ladder("a" * 10, "b" * 10, dictionary="cube")[0]["ladder_count"] == 3_628_800
    cli("ladder", "a" * 10, "b" * 10, "--dict", "cube", "--all").fails("3,628,800 ladders")
