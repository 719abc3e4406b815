from random import Random

import pytest

from wordsdb import WordsDBError
from wordsdb.game.board import Size
from wordsdb.game.board_lines import parse_lines
from wordsdb.game.parsing import parse_board


@pytest.mark.parametrize(
    "text",
    [
        "qats/lone/ried/chum",
        "qatsloneriedchum",
        "QATS LONE RIED CHUM",
        "qats, lone, ried, chum",
        "qats\r\nlone\r\nried\r\nchum\r\n",
        "Qu A T S\nL O N E\nR I E D\nC H U M",
        "qu a t s l o n e r i e d c h u m",
        "q,a,t,s,l,o,n,e,r,i,e,d,c,h,u,m",
        "q a t s / l o n e / r i e d / c h u m",
        "q\ta\tt\ts\nl\to\tn\te\nr\ti\te\td\nc\th\tu\tm",
        "q a t s, l o n e, r i e d, c h u m",
        "QuATS/LONE/RIED/CHUM",
        "quats/lone/ried/chum",
        "quatsloneriedchum",
        "[QU]ats/lone/ried/chum/",
    ],
)
def test_ways_to_write_one_board(text):
    assert parse_board(text, True).text(True) == "qats/lone/ried/chum"


@pytest.mark.parametrize(
    ("text", "qu", "size", "written"),
    [
        ("abcdef", True, Size(2, 3), "abc/def"),
        ("abcd/", True, None, "abcd/"),
        ("a/b/c", True, None, "a/b/c"),
        ("quat", True, None, "qu/at"),
        ("QuA/QuB", True, None, "qa/qb"),
        ("Qu a/b c", False, None, "[qu]a/bc"),
        ("[q][qu]/q[a]", False, None, "q[qu]/qa"),
        ("[q][qu]/q[a]", True, None, "[q]q/qa"),
        ("[O|A:3][RE-]/[-ing][?:2]", True, None, "[a|o:3][re-]/[-ing][?:2]"),
        ("e\u0301É/ßΣ", True, None, "éé/ßσ"),
    ],
)
def test_written_form_reads_back(text, qu, size, written):
    board = parse_board(text, qu, size)
    assert board.text(qu) == written
    assert parse_board(written, qu) == board


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no tiles"),
        ("///", "no tiles"),
        ("abcdefghijkl", "12 tiles make no square"),
        ("abc/de", "rows have 3, 2 tiles"),
        ("ab/c1", "'1' is not a tile"),
        ("a[th/cd", "no partner"),
        ("A TH E/R IN S", "only some of its letters are spaced"),
        ("RE- A/T S", "belongs in brackets"),
        ("a[]/cd", "not a tile"),
        ("a[a|]/cd", "not a tile"),
        ("a[-a-]/cd", "both starts and ends"),
        ("a[a:99999999]/cd", "worth too much"),
        ("a" * 81, "largest board is 8x8"),
        ("a" * 20_000, "too long"),
        ("quabquefghijklmno", "only some of its qu"),
        ("QuATSLONERIEDCHU", "15 tiles"),
    ],
)
def test_a_bad_board_names_its_fault(text, cause):
    with pytest.raises(WordsDBError, match=cause):
        parse_board(text, True)


def random_line(random):
    tiles = random.choice(["abqu", "abquQU", ["a", "É", "ж", "?", ".", "[th]", "[a|b:3]", "Qu"]])
    rows, columns = random.randint(1, 4), random.randint(1, 4)
    breaks = random.choice(["/", "/", "/", "", " "])
    line = breaks.join("".join(random.choices(tiles, k=columns)) for _ in range(rows))
    return line + random.choice([""] * 12 + ["/", " ", "e\u0301", "["])


@pytest.mark.parametrize("seed", range(40))
def test_whole_arrays_read_like_single_boards(seed):
    random = Random(seed)
    qu, size = seed % 2 == 0, Size(2, 2) if seed % 5 == 0 else None
    lines, expected = [], {}
    while len(lines) < 60:
        line = random_line(random) if random.random() < 0.9 else random.choice(["", "# note"])
        try:
            if line not in ("", "# note"):
                expected[len(lines) + 1] = parse_board(line, qu, size).text(qu)
            lines.append(line)
        except WordsDBError:
            bad = line
    parsed = parse_lines("\n".join([*lines, bad, lines[0]]) + "\n", 1, qu, size)
    read = {
        line: text.decode()
        for numbers, batch in parsed.batches
        for line, text in zip(numbers.tolist(), batch.texts(qu).tolist(), strict=True)
    }
    assert read == expected
    assert parsed.fault[0] == 61
