"""Files that no shape explains are refused, and a pattern reads them."""

import re
from itertools import product

import pytest

from wordsdb.basics.errors import UsageError
from wordsdb.wordlists.formats import extract

MANY = ["".join(letters) for letters in product("bcdfg", "aeiou", "lmnpt")]


def lines(shape):
    return "".join(shape.format(word, at + 7) + "\n" for at, word in enumerate(MANY))


ODD = {
    "fields": "version=3,locale=en\n" + lines(" word={},f={},flags="),
    "tallies": lines("{1}: -# 2&   {0}"),
    "classes": lines("{0} N: {0}"),
    "forms": lines("{0}\n  {0} -> [{0}]"),
    "template": "export const list = `" + lines("{}").strip() + "`;\n",
    "last word": "const list = `\n" + lines("{}").strip() + "`;\n",
    "string": 'words = """' + lines("{}").strip() + '""".split()\n',
    "statements": lines("insert into list values ('{}');"),
    "records": lines("word: {}\ncount: {}"),
    "array": 'let list = ["' + '",\n"'.join(MANY) + '"];\n',
    "elements": "<words>\n" + lines("<w>{}</w>") + "</words>\n",
    "xml": '<?xml version="1.0"?>\n<words>\n' + lines("<w>{}</w>") + "</words>\n",
}


@pytest.mark.parametrize("kind", ODD)
def test_the_pattern_that_a_refusal_names_reads_the_file(read, refusal, kind):
    pattern = re.search(r"`extract='([^`]*)'`", refusal(ODD[kind]))[1]
    assert read(ODD[kind], extract=pattern).words == MANY


def test_a_refusal_shows_a_line_that_does_not_fit(read, refusal):
    text = "cat\n  cats, catted\ndog\nemu\nfox\n  foxes, foxed\n"
    assert "line 2, 'cats, catted'" in refusal(text)
    assert read(text, force=True).words == ["cat", "dog", "emu", "fox"]


@pytest.mark.parametrize("case", [str.lower, str.upper, str.capitalize, str.title])
def test_a_phrase_is_not_a_word_with_its_definition(read, refusal, case):
    phrases = ["bite the bullet", "cut the mustard", "fish and chips", "red hot pepper", "tea"]
    text = "\n".join(map(case, phrases))
    assert "`column='1'`" in refusal(text)
    assert read(text, force=True).words == ["tea"]


def test_many_lines_with_a_colon_are_marked_words_not_headings(read):
    assert len(read(lines("{}s") + lines("A{}:")).words) == 2 * len(MANY)


def test_a_title_is_a_few_lines(read):
    skipped = read(lines("Old {}") + lines("{0}\n{0}s")).report.skipped
    assert skipped["title or header"].count == 10


@pytest.mark.parametrize("shape", ["{}\t{}", "{} {}", "{},{}", "{1};{0}"])
@pytest.mark.parametrize("joint", ["", "-"])
def test_dice_codes_are_not_frequencies(read, shape, joint):
    codes = [joint.join(code) for code in product("123456", repeat=4)][40:]
    result = read("\n".join(map(shape.format, codes, MANY)))
    assert (result.words, result.frequencies, result.definitions) == (MANY, {}, {})


@pytest.mark.parametrize(
    ("text", "pattern"),
    [
        ("1 cat 2 dog", "[a-z]+"),
        ("w=cat\nw=dog\n", "w=([^,]+)"),
        ("cat x\ndog y\n", r"^(\w+) (\w)$"),
        ("a:\ncat\nb:\ndog\n", r":\n(\w+)"),
        ('["x", {"w": "cat"}, {"w": "dog"', r'"w": "(\w+)"'),
    ],
)
def test_each_match_or_its_first_group_is_an_entry(read, text, pattern):
    assert read(text, extract=pattern).words == ["cat", "dog"]


def test_a_pattern_applies_to_the_chosen_column(read):
    text = "id,entry\nx,cat (n)\ny,dog (v)\n"
    assert read(text, "a.csv", column="entry", extract=r"^\w+").words == ["cat", "dog"]


def test_patterns_that_cannot_work(read, refusal, monkeypatch):
    assert "matches nothing" in refusal("cat\n", extract="dog")
    with pytest.raises(UsageError, match="no valid pattern"):
        read("cat\n", extract="(")
    monkeypatch.setattr(extract, "_SECONDS", 0.05)
    assert "takes too long" in refusal("a" * 80 + "!\n", extract="^(a|aa)+$")
