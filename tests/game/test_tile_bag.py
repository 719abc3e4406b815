import pytest

from wordsdb import WordsDBError
from wordsdb.game.left_out import LeftOut
from wordsdb.game.tile_bag import read_bag


@pytest.fixture
def read(tmp_path):
    def read(text, encoding="utf-8"):
        (tmp_path / "bag.txt").write_text(text, encoding=encoding)
        bag = read_bag(tmp_path / "bag.txt", str.lower, LeftOut("bag.txt"))
        return [tuple(tiles.values()) for tiles in bag]

    return read


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
@pytest.mark.parametrize(
    "text",
    [
        "a 9 1\nж 1 5\n? 2 0",
        "# My set\n\nA,9,1\r\nЖ,1,5\r\nBlank,2,0\r\n",
        'Club tiles, 2 sets\n;;\n"Value";"Letter";"Count"\n1;a;9\n5;ж;1.0\n0;?;2\n;;\n',
        "letter\tpoints\tquantity\tvowel\na\t1\t9\tyes\nж\t5\t1\tno\n*\t0\t2\tno\n",
    ],
)
def test_a_bag_as_people_write_it(read, text, encoding):
    assert read(text, encoding) == [("a", 9, 1), ("ж", 1, 5), ("?", 2, 0)]


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "has 0 tiles"),
        ("a 9 1\nb 2", "line 2: cannot read 'b 2'"),
        ("a 9 1\nb -2 3", "line 2: cannot read"),
        ("a 9 1\nb 2 1,5", "line 2: cannot read"),
        ("a 9 1\nletter count points\nb 2 3", "line 2: cannot read"),
        ("a 9 1\nA 2 1", "line 2: a is listed twice"),
        ("ch 1 5", "not one letter"),
        ("a 1 9\n? 0 2", "line 2: are the count and the points swapped"),
        ("a 1 1\n? 5 0", "5 blanks"),
        ("a 301 1", "301 tiles"),
    ],
)
def test_a_bad_bag_is_refused(read, text, cause):
    with pytest.raises(WordsDBError, match=cause):
        read(text)
