from random import Random

import reference
from word_reference import alphagram, hooks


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


def test_hooks_and_anagrams_equal_the_reference(add, db):
    random = Random(3)
    lists = {name: reference.random_words(random, "aжéλ", 300, longest=4) for name in "abc"}
    for name, words in lists.items():
        add(name, words)
    asked = reference.random_words(random, "aжéλ", 60, longest=4)

    def facts(words, word):
        anagrams = " ".join(w for w in words if alphagram(w) == alphagram(word) and w != word)
        return [text or None for text in (*hooks(words, word), anagrams)]

    everywhere = set.intersection(*map(set, lists.values()))
    kinds = ["front_hooks", "back_hooks", "anagrams"]
    for row in db.lookup(asked, dictionary=list(lists)):
        words = lists[row["dictionary"]]
        assert [row[kind] for kind in kinds] == facts(words, row["word"])
        unshared = [word for word in words if word not in everywhere]
        assert [row[f"unshared_{kind}"] for kind in kinds] == facts(unshared, row["word"])

    assert db.diff_hooks("a", "b").rows == [
        (word, side, letter, "a" if letter in in_a else "b", word)
        for word in sorted({*lists["a"]} & {*lists["b"]})
        for side, in_a, in_b in zip(
            ("front", "back"), hooks(lists["a"], word), hooks(lists["b"], word), strict=True
        )
        for letter in sorted({*in_a} ^ {*in_b})
    ]


def test_people_see_what_only_some_dictionaries_have(add, cli):
    add("a", "eat heat tea")
    add("b", "eat heat seat tea eta")
    shown = cli("lookup", "eat", "--dict", "a", "--dict", "b").out
    assert "hooks  h\n" in shown and "hooks  h s#\n" in shown and "eta# tea\n" in shown
    assert "#" not in cli("lookup", "eat", "--dict", "b").out
    hooks = cli("diff", "a", "b", "--hooks", "--format", "csv").out
    assert hooks == "word,side,letter,only_in,spelling\neat,front,s,b,eat\n"
    cli("diff", "a", "b", "--hooks", "--chains").fails("only one of", code=2)


def test_diff(add, cli, db):
    add("a", "cat cats dog")
    add("b", "cat scat acts eel")
    assert [row[:2] for row in db.diff("a", "b").rows] == [
        ("acts", "b"),
        ("cats", "a"),
        ("dog", "a"),
        ("eel", "b"),
        ("scat", "b"),
    ]
    assert db.diff("a", "b", by_length=True).rows == [(3, 1, 1), (4, 1, 2)]
    assert cli("diff", "a", "b").out.split()[-3:] == ["all", "2", "3"]
    board = cli("diff", "a", "b", "--board", "ca/ts", "--format", "csv")
    assert (
        board.out == "word,only_in,points,spelling\nacts,b,1,acts\ncats,a,1,cats\nscat,b,1,scat\n"
    )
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
        ("dogs", "b", "word-hunt", 1, 400, "dogs"),
        ("acts", "b", "boggle", 1, 1, "acts"),
        ("cats", "a", "boggle", 1, -1, "cats"),
    ]
