import pytest

from wordsdb import WordsDBError
from wordsdb.play.played_files import read_played

BOTH = {"Ann Lee": ["pet", "rain", "pet"], "Bob": ["lode"]}


@pytest.mark.parametrize(
    "text",
    [
        "pet\nrain\npet\n",
        "pet rain pet",
        "pet, rain; pet,\n\n,,\n",
        "# round: one\n1. pet\n2) rain # lucky\n3.pet\n",
        "- pet (1)\n* rain 2 points\n• pet +100\n",
        "pet: 1\nrain:1\n3: pet\n",
        "0:05 pet\n0:12 rain\n1:03 pet\n",
        '"pet","rain","pet"',
        "pet\u00a0\n\u200brain\n“pet”\n",
        "word,points\npet,1\nrain,1\npet,0\n",
        "board  dictionary  word  points  path\nb  d  pet  1  a1 b1\nb  d  rain\nb  d  pet",
    ],
)
def test_one_players_list_keeps_order_and_repeats(text):
    assert read_played(text, "ann.txt", "ann") == {"ann": ["pet", "rain", "pet"]}


@pytest.mark.parametrize(
    "text",
    [
        "Ann Lee:\npet\nrain\n\nBob:\nlode\nann lee:\npet\n",
        "Ann Lee: pet rain pet\nBob : lode",
        "player,word\nAnn Lee,pet\nBob,lode\nAnn Lee,rain\nAnn Lee,pet\n",
        'sep=;\nClub;;\n\n"Word";"Points";"Name"\npet;1;"Ann Lee"\nrain;1;\npet;;\nlode;1;Bob',
        "Player\tWords\nAnn Lee\tpet rain pet\n\t\nBob\tlode\n",
        "player,words\nAnn Lee,pet,rain,pet\nBob,lode\n",
        "| player | word |\n|---|---|\n| Ann Lee | pet rain pet |\n| Bob | lode |\n",
    ],
)
def test_several_players_in_one_file(text):
    assert read_played(text, "round.txt", "round") == BOTH


def test_word_is_a_header_only_at_the_top_of_a_sheet():
    assert read_played("word\npet\n", "a.txt", "a") == {"a": ["word", "pet"]}
    assert read_played("word\npet\nword\n", "a.csv", "a") == {"a": ["pet", "word"]}
    assert read_played("word name pet rain tin\n", "a.txt", "a")["a"][:2] == ["word", "name"]
    assert read_played("pet\nword time\nrain\n", "a.txt", "a")["a"][:2] == ["pet", "word"]


@pytest.mark.parametrize(
    "text",
    [
        "Club night\n\nword\npet\n",
        "sep=,\n# saved today\nword\npet\n",
        "Club night\nword\npet\n",
        "word,remark\npet,easy\n",
        "```csv\nplayer,word,points\na,\x1b[32mpet\x1b[0m,1\nTotal,,1\n```\n",
    ],
)
def test_what_surrounds_a_sheet_is_not_played(text):
    assert read_played(text, "a.csv", "a") == {"a": ["pet"]}


def test_a_row_of_words_is_no_header():
    assert read_played("pet,word,rain\n", "a.csv", "a") == {"a": ["pet", "word", "rain"]}


def test_a_player_may_have_no_words():
    assert read_played("", "a.txt", "a") == {"a": []}
    assert read_played("Ann:\n\nBob:\npet", "a.txt", "a") == {"Ann": [], "Bob": ["pet"]}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("ann,pet\nann,rain\nbob,lode\n", "player,word"),
        ("Ann,Bob\npet,rain\nlode,\n", "player,word"),
        ("player,points\nann,1\n", "none named word"),
        ('{"ann": ["pet"]}', "JSON"),
        ("pet\n" + "x" * 500, "line 2"),
        ('player,word\nann,"pet\nbob,rain\n', "line 2"),
    ],
)
def test_files_that_would_be_misread_are_refused(text, cause):
    with pytest.raises(WordsDBError, match=cause):
        read_played(text, "a.csv", "a")


def test_columns_pasted_from_a_sheet_are_refused():
    with pytest.raises(WordsDBError, match="several columns"):
        read_played("Ann\tBob\npets\train\nrain\tlode\nlode\tchum\n", "pasted.txt", "pasted")
