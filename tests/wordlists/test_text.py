"""Text files without separators."""

import pytest

WORDS = ["cat", "dog", "emu"]

SAME_THREE_WORDS = [
    "cat\ndog\nemu",
    "CAT\r\nDOG\r\nEMU\r\n",
    "Cat\rDog\rEmu\r",
    "  cat \n\n\tdog\t\n\xa0emu\u200b\n\n\n",
    "cat\n\ndog\nemu\n",
    "cat\n\ndog\n\nemu\n",
    "cat\ndog\nemu\n\x1a",
    "cat\ndog\0\nemu\n" + "cat\n" * 50,
    "\ufeffcat\n\ufeffdog\nemu\n",
    "Club Words (2024). 3 words. Words only.\r\n\r\nCAT\r\nDOG\r\nEMU",
    "Club Words, second edition\nCAT\nDOG\nEMU\n",
    'Club list\nSource: the club, 2020\n\nconst words = [\n "cat",\n "dog",\n "emu",\n];\n',
    "words:\n  - cat\n  - dog\n  - emu\n",
    "pets:\n  - cat\n  - dog\nbirds:\n  - emu\n",
    "Animals\n\ncat\ndog\nemu\n",
    "ANIMALS\n\ncat\ndog\nemu\n",
    "animals\n=======\ncat\ndog\nemu\n",
    "Animals\nfor the club\n\ncat\ndog\nemu\n",
    "WORDS\n\nCAT\nDOG\nEMU\n",
    "Word\ncat\ndog\nemu\n",
    "Made by a script\nwith these settings:\n  size: 60\n  accents: none\n\n---\ncat\ndog\nemu\n",
    "You may copy this list for any\npurpose\n\nIt comes as it is\n---\ncat\ndog\nemu\n",
    "Mammals:\ncat\ndog\nBirds:\nemu\n",
    "# pets\ncat\n// more\ndog # loyal\n; birds\nemu\n",
    "cat\ndog\nemu\n\nEnd of list\n3 words\n",
    "3\ncat\ndog\nemu\n",
    "```text\ncat\ndog\nemu\n```\n",
    "CAT#\nDOG$+\nEMU:\n",
    "cat%\ndog!\nemu^~&=<\n",
    '"cat"\n"dog"\n"emu"\n',
    "'cat',\n'dog',\n'emu'\n",
    "1. cat\n2. dog\n3. emu\n",
    "My pets\n\n1) cat\n2) dog\n3) emu\n",
    "1 cat\n2 dog\n3 emu\n",
    "1\tcat\n2\tdog\n3\temu\n",
    "- cat\n- dog\n- emu\n",
    "# Pets\n\n* cat\n* dog\n* emu\n",
    "cat, dog, emu",
    "cat;dog;emu;\n",
    "My pets\ncat, dog, emu\n",
    "cat dog emu\n",
    "['cat', 'dog', 'emu']\n",
]


@pytest.mark.parametrize("text", SAME_THREE_WORDS)
def test_shapes_of_a_plain_list(read, text):
    result = read(text)
    assert (result.words, result.definitions, result.frequencies) == (WORDS, {}, {})


@pytest.mark.parametrize(
    "text",
    [
        "CAT\ta small pet\nDOG\ta loyal pet, often\nEMU\n",
        "CAT a small pet\nDOG a loyal pet, often\nEMU\n",
        "CAT# a small pet\nDOG+ a loyal pet, often\nEMU$\n",
        "Club List. 3 words.\nCAT a small pet\nDOG a loyal pet, often\nEMU\n",
        "A list for the club\n\nCAT a small pet\nDOG a loyal pet, often\nEMU\n",
        "NWL Club List\nCAT a small pet\nDOG a loyal pet, often\nEMU\n",
        "cat a small pet\ndog a loyal pet, often\nemu\n",
        "word definition\ncat a small pet\ndog a loyal pet, often\nemu\n",
        "cat: a small pet\ndog: a loyal pet, often\nemu\n",
        "cat - a small pet\nsea lion - a seal\ndog - a loyal pet, often\nemu\n",
        "Cat    a small pet\nDog    a loyal pet, often\nEmu\n",
        "1. cat - a small pet\n2. dog - a loyal pet, often\n3. emu\n",
        "cat,a small pet\ndog,a loyal pet, often\nemu,\n",
        "|Word|Meaning|\n|---|---|\n| cat | a small pet |\n| dog | a loyal pet, often |\n|emu||",
    ],
)
def test_definitions(read, text):
    result = read(text)
    assert result.words == WORDS
    assert result.definitions == {"cat": "a small pet", "dog": "a loyal pet, often"}


@pytest.mark.parametrize(
    "text",
    [
        "cat 1200\ndog 30\nemu 4\n",
        "cat: 1,200\ndog: 30\nemu: 4\n",
        "cat (1200)\ndog (30)\nemu (4)\n",
        "   1200 cat\n     30 dog\n      4 emu\n",
        "1,200 cat\n30 dog\n4 emu\n",
        "word count\ncat 1.2e3\ndog 30\nemu 4\n",
        "rank word count\n1 cat 1200\n2 dog 30\n3 emu 4\n",
        "cat 1200 0.9\ndog 30 0.02\nemu 4 0.003\n",
        "cat 1200\ndog 30\nemu 4\ntotal 1234\n",
        "cat 1000\nCat 200\nsea lion 77\ndog 30\nemu 4\n",
        "cat\t1200\ndog\t30\nemu\t4\n",
        "CAT;1200\nDOG;30\nEMU;4\n",
    ],
)
def test_counts(read, text):
    result = read(text)
    assert (result.words, result.frequencies) == (WORDS, {"cat": 1200, "dog": 30, "emu": 4})


@pytest.mark.parametrize("first", ["word", "words", "null", "nan", "true", "none", "total"])
@pytest.mark.parametrize(
    "shape", ["{}\ncat\ndog\n", "{} 5\ncat 3\ndog 1\n", "cat\ndog\n{}\n", "cat, {}, dog\n"]
)
def test_words_that_look_like_something_else(read, first, shape):
    assert read(shape.format(first)).words == ["cat", "dog", first]


def test_the_word_word_with_its_definition_is_no_header(read):
    assert read("WORD\ta unit of speech\nCAT\ta pet\n").words == ["cat", "word"]


@pytest.mark.parametrize("phrase", ["ice cream", "ICE CREAM", "TV show", "route 66", "New York"])
@pytest.mark.parametrize("case", [str.lower, str.upper])
def test_a_phrase_in_a_plain_list_gives_no_word(read, phrase, case):
    result = read(case("cat\ndog\n{}\nemu\nfox\ngnu\nhen\n").format(phrase))
    assert result.words == [*WORDS, "fox", "gnu", "hen"]
    assert result.report.skipped == {"space": (1, (phrase,))}


def test_a_few_definitions_among_bare_words(read):
    result = read("".join(f"A{letter}\n" for letter in "ABDEGHILMN") + "QI a force [n -S]\n")
    assert result.definitions == {"qi": "a force [n -S]"}


def test_a_stray_quote_in_a_definition_swallows_nothing(read):
    assert read('CAT\t"a pet\nDOG\ta pet\nEMU\ta bird, 60"\n').words == WORDS


def test_a_title_in_the_case_of_the_words_is_known_by_its_order(read):
    assert read("PETS\n\nANT\nCAT\nDOG\nEMU\n").words == ["ant", *WORDS]
    assert read("AARDVARK\n\nANT\nCAT\nDOG\nEMU\n").words == ["aardvark", "ant", *WORDS]


def test_definitions_that_nothing_sets_apart_need_a_column(read, refusal):
    text = "ad short notice\nab belly muscle\naa rough, dry lava\nae just one\n"
    assert "`column='1'`" in refusal(text)
    result = read(text, column="1")
    assert result.words == ["aa", "ab", "ad", "ae"]
    assert result.definitions["ab"] == "belly muscle"


def test_headwords_in_close_order_are_told_from_phrases(read, refusal):
    result = read("aa rough, dry lava\nab belly muscle\nad short notice\nae one\n")
    assert result.words == ["aa", "ab", "ad", "ae"]
    assert "not as a phrase" in result.report.warnings[0]
    assert "`column='1'`" in refusal("big red bus stop\nday off\nhot cross bun\nold wives tale\n")


def test_a_title_of_two_lines_above_definitions(read):
    text = "Club list\nSecond edition\n\ncat a pet [n]\ndog a pet [n]\nemu a bird [n]\n"
    assert read(text).words == WORDS


LEGACY = [
    ("cp1251", "берег ветер город дерево колесо молоко облако письмо работа собака"),
    ("cp1253", "αγορα βιβλιο γαλα δεντρο θαλασσα καρδια νερο παιδι σπιτι ψωμι"),
    ("cp1250 iso8859-2", "dziękować gałąź książka miłość pieniądze przyjaźń wiadomość żołnierz"),
    ("cp1257", "ąžuolas mokytojų pavasarį sąžinė šeimininkė tėvynė vaikščioti žmogus žvaigždė"),
]


@pytest.mark.parametrize(("encodings", "words"), LEGACY)
def test_capitals_in_an_older_encoding(read, encodings, words):
    for encoding in encodings.split():
        data = words.upper().replace(" ", "\r\n").encode(encoding)
        assert read(data).words == sorted(words.split())


def test_a_rare_encoding_is_read_by_its_name(read):
    data = "BÄCKER\nBRÜCKE\nGLÜCK\nKÖNIG\nMÄDCHEN\nSCHLÜSSEL\n".encode("cp850")
    assert "glück" in read(data, encoding="cp850").words
    assert "año" in read("# ¿Qué hay? Club™\naño\ncanción\nniño\n".encode("cp1252")).words


def test_long_runs_of_spaces_or_accents_are_skipped(read):
    result = read("a" + " " * 10**6 + "b\ncat 3\ndog 4\nemu 5\na" + "\u0301\u0323" * 10**5)
    assert result.words == WORDS


def test_rows_of_words(read):
    words = ["aa", "ab", "ad", "ba", "be", "bi", "by"]
    assert read("Two-letter words\n\nAA AB AD\nBA BE BI BY\n").words == words
    assert read("aa, ab, ad,\nba, be, bi, by,\n").words == words


def test_prose_stops_and_an_option_settles_it(read, refusal):
    prose = "Some words stand here\nand more of them here\n"
    assert "`column='all'`" in refusal(prose)
    assert read(prose, column="1").words == ["and", "some"]
    assert len(read(prose, column="all").words) == 8


def test_a_file_of_mostly_other_things_stops_unless_forced(read, refusal):
    text = "cat\nice cream\nhot dog\nsea lion\n"
    assert "3 of its 4 entries" in refusal(text)
    assert "`force=True`" in refusal(text)
    assert read(text, force=True).words == ["cat"]


@pytest.mark.parametrize("text", ["", "\n \n", "# nothing\n"])
def test_no_words(refusal, text):
    assert "no words" in refusal(text)


def test_the_report(read):
    report = read("# pets\nCat\ncat\nRex\ncat's\nyo-yo\nk9\na&b\n\némeu\n").report
    assert (report.lines_read, report.word_count, report.duplicates) == (10, 3, 1)
    assert report.alphabet == "acemrtuxé"
    assert report.skipped == {
        "comment": (1, ("# pets",)),
        "apostrophe": (1, ("cat's",)),
        "hyphen": (1, ("yo-yo",)),
        "digit": (1, ("k9",)),
        "other symbol": (1, ("a&b",)),
    }


def test_examples_cannot_steer_a_terminal(read):
    skipped = read("cat\ndog\n" * 50 + "\x1b[2Jx\n").report.skipped
    assert skipped == {"digit": (1, ("\\x1b[2Jx",))}


def test_the_count_in_a_title_is_checked(read):
    assert read("List (2019). 2 words.\n\nCAT\nDOG\n").report.warnings == []
    (warning,) = read("List (2019). 279,496 words.\n\nCAT\nDOG\n").report.warnings
    assert "states 279,496 words, but it has 2" in warning
