import pytest

from wordsdb import WordsDBError
from wordsdb.play.theme_files import read_themes


@pytest.mark.parametrize(
    "text",
    [
        "snow sled\nvenus mars\n",
        "snow, sled\n\n,,\nvenus,mars,,",
        'sep=;\nWord 1;Word 2\n"snow";"sled"\n"venus";"mars"',
        "# my themes\ntheme\n1. snow\tsled # winter\n2) venus | mars",
        "- snow sled\n- venus mars",
        "day,word,word\n1,snow,sled\n2,venus,mars",
    ],
)
def test_files_as_people_write_them_give_the_same_themes(text):
    assert [t.words for t in read_themes(text, "f")] == [["snow", "sled"], ["venus", "mars"]]


@pytest.mark.parametrize(
    ("text", "cause"),
    [("snow\nice cream, cone", "f, line 2: 'ice cream' has a space"), ("\n# none\n", "no themes")],
)
def test_unclear_files_are_refused(text, cause):
    with pytest.raises(WordsDBError, match=cause):
        read_themes(text, "f")
