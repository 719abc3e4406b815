import csv
import io
import json
import signal
import subprocess
import sys
from random import Random

import pytest

from wordsdb.game import board_stream
from wordsdb.solver import batch_solver as solver
from wordsdb.topics.boards import batches as scoring

RECORD = "slps/eiae/rntr/segs"
JSON = ("--format", "json")


def stored(db):
    return db.sql("SELECT board, score FROM board_scores ORDER BY 1").rows


def test_one_board_is_shown_and_stored_once(cli, db):
    shown = cli("score-board", RECORD.upper(), "--dict", "enable").out
    assert "S  L  P  S" in shown and "3601 points, 1126 words (enable, boggle)" in shown
    cli("score-board", stdin=f"{RECORD}\n{RECORD.replace('/', '')}\n")
    assert stored(db) == [(RECORD, 3601)]
    assert db.sql("SELECT count(*), sum(points) FROM found_words").rows == [(1126, 3601)]


def test_words_come_with_paths(add, cli):
    add("mine", "quit tiq")
    [row] = cli("score-board", "qi", "ta", "--dict", "mine", "--words", *JSON).rows
    assert list(row.values()) == ["qi/ta", "mine", "quit", 1, "a1 b1 a2", "boggle", "quit"]
    assert cli("score-board", "--dict", "mine", "--words", *JSON, stdin="qita").rows == [row]


def test_with_no_board_the_dice_are_rolled_once(add, cli, db):
    add("mine", "cat")
    done = cli("score-board", "--dict", "enable", "--dict", "mine", *JSON)
    assert "dice were rolled" in done.err
    assert [row["dictionary"] for row in done.rows] == ["enable", "mine"]
    assert len({board for board, _ in stored(db)}) == 1


@pytest.mark.parametrize("board", [["ca/ts"], ["--boards", "-"]])
def test_a_dictionary_named_twice_scores_once(cli, board):
    done = cli("score-board", *board, "--dict", "enable", "--dict", "ENABLE", *JSON, stdin="ca/ts")
    assert [row["dictionary"] for row in done.rows] == ["enable"]


@pytest.mark.parametrize("threads", [1, 3])
def test_a_batch_equals_its_boards_one_by_one(add, cli, db, monkeypatch, threads):
    monkeypatch.setattr(board_stream, "RUN_BYTES", 200)
    monkeypatch.setattr(scoring, "_WORDS_STORED_AT_ONCE", 400)
    add("mine", "tea eat été teat")
    random = Random(threads)
    tiles = [*"aeetsrnq", "é", "[th]"]
    sizes = [(random.randint(2, 4), random.randint(2, 4)) for _ in range(40)]
    boards = ["/".join("".join(random.choices(tiles, k=c)) for _ in range(r)) for r, c in sizes]
    options = "--dict", "enable", "--dict", "mine", "--threads", threads
    rows = cli("score-board", *options, *JSON, stdin="\n".join(boards)).rows
    singly = [
        db.score_board(b, dictionary=d, store=False) for b in boards for d in ("enable", "mine")
    ]
    assert rows == [{field: getattr(one, field) for field in rows[0]} for one in singly]
    words = db.sql("SELECT board, dictionary, word, points FROM found_words").rows
    assert sorted(words) == sorted({row[:4] for one in singly for row in one.words.rows})


def test_all_formats_carry_the_same_rows(add, cli):
    add("odd", "été", name='=a,"b"')
    options = "score-board", "--dict", '=a,"b"', "--dict", "enable", "--game", "word-hunt"
    boards = f"ét/éx\n{RECORD}\n"
    rows = cli(*options, *JSON, stdin=boards).rows
    lines = cli(*options, "--format", "jsonl", stdin=boards).out.splitlines()
    assert [json.loads(line) for line in lines] == rows
    read = csv.DictReader(io.StringIO(cli(*options, "--format", "csv", stdin=boards).out))
    as_text = [{k: str(v).replace("=", "'=") for k, v in row.items()} for row in rows]
    assert list(read) == as_text
    table = cli(*options, stdin=boards).out.splitlines()
    assert [line.split() for line in table[1:]] == [list(map(str, r.values())) for r in rows]
    assert len(set(map(len, table))) == 1


@pytest.mark.parametrize("threads", [1, 2])
def test_a_bad_board_is_named_and_earlier_ones_stay(cli, db, tmp_path, threads):
    (tmp_path / "boards.txt").write_text("ca/ts\n\n# note\ndo/gs\nab/c\nee/ls\n")
    done = cli("score-board", "--boards", "boards.txt", "--threads", threads, *JSON)
    done.fails("boards.txt, line 5", "'ab/c'")
    assert [row["board"] for row in json.loads(done.out)] == ["ca/ts", "do/gs"]
    assert [board for board, _ in stored(db)] == ["ca/ts", "do/gs"]


def test_a_board_past_the_limit_is_named_too(add, cli, db, monkeypatch):
    monkeypatch.setattr(solver, "MAX_STEPS", 1000)
    add("mine", ["a" * 25, "aaa"])
    boards = "aa/aa\n" + "/".join(["????.???"] * 6)
    cli("score-board", "--dict", "mine", stdin=boards).fails("line 2", "limit of 1,000")
    assert stored(db) == [("aa/aa", 1)]


@pytest.mark.parametrize(
    ("data", "options"),
    [
        ("\ufeffCAT/SDO/GER\r\nabc/def/ghi\r\n".encode(), []),
        ("cat/sdo/ger\rabcdefghi".encode("utf-16"), []),
        ("C A T\nS D O\nG E R\n\n\nabc\ndef\nghi\n", []),
        ("cat\nsdo\nger\nabc\ndef\nghi\n", ["--size", "3x3"]),
        ("board,score\ncat/sdo/ger,4\nabcdefghi,9\n", []),
        ("board        score\ncat/sdo/ger      4\nabcdefghi        9\n", []),
    ],
)
def test_shapes_of_board_files(cli, data, options):
    rows = cli("score-board", "--no-store", *options, *JSON, stdin=data).rows
    assert [row["board"] for row in rows] == ["cat/sdo/ger", "abc/def/ghi"]


def test_four_lines_of_four_are_one_board_unless_told(cli):
    grid = RECORD.replace("/", "\n")
    done = cli("score-board", *JSON, stdin=grid)
    assert [row["score"] for row in done.rows] == [3601] and "--size 2x2" in done.err
    assert len(cli("score-board", "--size", "2x2", *JSON, stdin=grid).rows) == 4
    assert cli("score-board", *JSON, stdin="pers\nlate\nsind").rows[0]["board"] == "pers/late/sind"
    cli("score-board", stdin=f"{grid}\n{grid}").fails("--size")


def test_files_are_not_taken_for_boards(cli, db, tmp_path):
    (path := tmp_path / "board.txt").write_text(RECORD.replace("/", "\n"))
    cli("score-board", "board.txt").fails("--boards", code=2)
    cli("audit", "ca/ts", "--played", "board.txt", "board.txt").fails("--played", code=2)
    with path.open() as text:
        assert db.score_boards(text)["score"] == db.score_boards("board.txt")["score"] == [3601]


def test_likely_mistakes_get_a_notice(cli):
    assert "No word of enable has è" in cli("score-board", "mè/re").err
    table = "board,game\nqi/ta,word-hunt\n"
    cli("score-board", stdin=table).fails("line 2", "--game word-hunt")
    mixed = "board,game\nca/ts,boggle\nqi/ta,word-hunt\n"
    cli("score-board", stdin=mixed).fails("line 3", "--game word-hunt")
    query = "SELECT 'qi/ta' AS board, 'word-hunt' AS game"
    cli("score-board", "--query", query).fails("--game word-hunt")
    assert "boggle" in cli("score-board", "--game", "boggle", stdin=table).out
    assert not cli("score-board", "--game", "Word-Hunt", stdin=table).err


def test_no_store_and_empty_input_write_nothing(cli, db):
    before = db.path.read_bytes()
    assert cli("score-board", RECORD, "--no-store", *JSON).rows[0]["score"] == 3601
    assert cli("score-board", "--boards", "-", *JSON).rows == []
    assert db.path.read_bytes() == before


def test_the_rules_are_part_of_a_score(cli, db, tmp_path):
    house = tmp_path / "house.toml"
    for points in (7, 9, 7):
        house.write_text(f"min_length = 4\n[points]\n4 = {points}\n")
        db.score_board("do/gs", game=house)
    db.score_board("do/gs", game=house.rename(tmp_path / "boggle.toml"))
    rows = db.sql("SELECT game, score // word_count FROM board_scores ORDER BY 1").rows
    assert rows == [("boggle@2", 7), ("house", 7), ("house@2", 9)]
    assert db.score_board("do/gs", game="house@2").score == 18
    assert "house@2" in cli("games").out
    cli("score-board", RECORD, "--game", "chess").fails("unknown game", "wordament")


def test_a_pipe_is_answered_as_it_comes_and_holds_no_lock(command, db):
    arguments = [*command, "score-board", "--format", "jsonl"]
    pipes = dict.fromkeys(("stdin", "stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen(arguments, **pipes, text=True) as process:
        print(RECORD, file=process.stdin, flush=True)
        assert json.loads(process.stdout.readline())["score"] == 3601
        db.score_board("ca/ts")
        if sys.platform == "win32":  # where Ctrl-C cannot be sent to one process
            process.stdin.close()
            assert process.wait() == 0
        else:
            process.send_signal(signal.SIGINT)
            assert process.wait() == 130
        assert "Traceback" not in process.stderr.read()
    assert len(stored(db)) == 2


def test_a_closed_pipe_is_silent(command):
    pipes = dict.fromkeys(("stdout", "stderr"), subprocess.PIPE)
    with subprocess.Popen([*command, "export", "enable"], **pipes) as process:
        assert process.stdout.readline() == b"aa\n"
        process.stdout.close()
        assert (process.stderr.read(), process.wait()) == (b"", 0)


def test_a_simulation_places_a_board(cli, db):
    assert db.score_board(RECORD).richer_than is None
    db.simulate(2000, seed=1)
    assert db.score_board("xxxx/xxxx/xxxx/xxxx", store=False).richer_than == 0
    assert "richer than 99.9% of rolls" in cli("score-board", RECORD).out
    assert db.score_board(RECORD, game="word-hunt").richer_than is None


def test_a_board_that_score_board_rolls_is_clean(db, add):
    add("english-avoid", "e")
    assert not any("e" in db.score_board(store=False).board for _ in range(4))
