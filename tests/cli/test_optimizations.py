import json
import signal
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest
import reference

from wordsdb import WordsDB, WordsDBError
from wordsdb.game.game_files import load_game
from wordsdb.game.parsing import parse_board
from wordsdb.optimizer import optimization

WORDS = "tea eat ate eta set sea seat east eats teas sate state taste tease estate"


@pytest.fixture
def optimize(cli, add):
    add("small", WORDS)
    return lambda *options: cli("optimize", "--dict", "small", "--format", "json", *options)


def rows(db, query):
    return db.sql(query).rows


def test_the_best_boards_are_listed_and_stored_with_words_settings_and_history(optimize, db):
    found = optimize("--size", "2x3", "--boards", 2000, "--seed", 7, "--keep", 4).rows
    scores = [row["score"] for row in found]
    assert len(found) == 4 and scores == sorted(scores, reverse=True)
    assert {row["status"] for row in found} == {"best found"}
    assert sorted(rows(db, "SELECT board, sum(points), count(*) FROM found_words GROUP BY 1")) == (
        sorted((row["board"], row["score"], row["word_count"]) for row in found)
    )
    assert rows(
        db, "SELECT dictionary, size, seed, boards_tried, board, finished FROM searches"
    ) == [("small", "2x3", 7, 2000, found[0]["board"], True)]
    history = rows(db, "SELECT boards_tried, best_score FROM search_history ORDER BY 1")
    assert history[-1] == (2000, scores[0])
    assert [best for _, best in history] == sorted(best for _, best in history)


def test_agreement_is_shown_only_once_twenty_runs_have_finished(optimize, db):
    run_length = 12_000

    def counted(*options):
        outcome = optimize(*options)
        [figures] = {(row["runs"], row["runs_at_best"]) for row in outcome.rows}
        assert rows(db, "SELECT runs, runs_at_best FROM searches") == [figures]
        return *figures, outcome.err.partition(" s.")[2].strip()

    assert counted("--size", "2x2", "--boards", 100, "--seed", 1) == (0, None, "")
    assert counted("--resume", "--boards", 20 * run_length - 101) == (19, None, "")
    claim = "20 of 20 independent runs reached the best score."
    assert counted("--resume", "--boards", 1) == (20, 20, claim)
    assert counted("--resume", "--boards", run_length - 1) == (20, 20, claim)


def test_until_stops_at_the_score_and_says_when_it_is_missed(optimize):
    assert optimize("--size", "2x3", "--until", 12).rows[0]["score"] >= 12
    assert "did not reach 999" in optimize("--until", 999, "--seconds", 0.05).err


@pytest.mark.parametrize(
    "cells", [["--fixed", "x??/??."], ["--fixed", "A1=x, c2=.", "--size", "2x3"]]
)
def test_fixed_cells_stay_where_they_are(optimize, cells):
    boards = [row["board"] for row in optimize(*cells, "--boards", 500).rows]
    assert {(board[0], board[3], board[-1], len(board)) for board in boards} == {("x", "/", ".", 7)}


def test_dice_choose_the_size(optimize):
    assert optimize("--dice", "big-boggle", "--boards", 10).rows[0]["size"] == "5x5"


@pytest.mark.parametrize(
    ("options", "cause", "code"),
    [
        ("--seconds 0", "--seconds", 2),
        ("--seconds nan", "--seconds", 2),
        ("--boards -1", "--boards", 2),
        ("--until 99999999999999999999", "--until", 2),
        ("--keep 0", "--keep", 2),
        ("--seed -1", "--seed", 2),
        ("--threads 0", "--threads", 2),
        ("--size 9x9", "9x9", 2),
        ("--fixed a./..", "? for a free cell", 2),
        ("--fixed a?/?? --size 3x3", "not 3x3", 2),
        ("--fixed z9=a", "a1 to d4", 2),
        ("--fixed a1=a,a1=b", "twice", 2),
        ("--fixed a1=7", "not a tile", 2),
        ("--containing zebra", "not in the dictionary", 1),
        ("--containing estate --size 2x2", "no way to spell", 2),
        ("--containing tea --game big-boggle", "at least 4", 2),
        ("--containing tea --fixed ?.?/.../?.?", "no way to spell", 2),
        ("--dice boggle --size 5x5", "needs 25", 2),
        ("--dice boggle --fixed a1=z,a2=z", "cannot show", 2),
        ("--dice nothing", "unknown dice", 1),
        ("--resume", "no such search", 1),
    ],
)
def test_senseless_searches_store_nothing(optimize, db, options, cause, code):
    optimize(*options.split()).fails(cause, code=code)
    assert rows(db, "FROM searches") == []


def test_resume_takes_the_last_search_that_has_the_settings_given(optimize, cli, db):
    conditions = ("--fixed", "t??/???", "--containing", "TEA", "--dice", "boggle")
    optimize(*conditions, "--boards", 100)
    optimize("--size", "2x2", "--boards", 30)
    assert cli("optimize", "--resume", "--format", "json").rows[0]["size"] == "2x2"
    assert optimize("--resume", *conditions, "--boards", 5).rows[0]["board"][0] == "t"
    assert rows(db, "SELECT search, boards_tried FROM searches ORDER BY 1") == [(1, 105), (2, 60)]
    optimize("--resume", "--objective", "words").fails("no such search")


def interrupting_after(steps):
    seen = []

    def progress(step):
        seen.extend([step] * (step.label == "Searching"))
        if len(seen) == steps:
            raise KeyboardInterrupt

    return progress, seen


def test_an_interrupted_search_is_kept_and_resume_does_the_rest(optimize, db, monkeypatch):
    monkeypatch.setattr(optimization, "_LOCAL_SLICE_SECONDS", 0.001)
    progress, seen = interrupting_after(3)
    with pytest.raises(KeyboardInterrupt):
        WordsDB(db.path, progress=progress).optimize(dictionary="small", boards=9000, threads=1)
    ((board, score, finished),) = rows(db, "SELECT board, score, finished FROM searches")
    assert seen[-1].note.startswith(f"{score} points ") and not finished
    assert board in db.top().column("board")
    assert db.optimize(resume=True)[0]["score"] >= score
    assert rows(db, "SELECT boards_tried, finished FROM searches") == [(9000, True)]


@pytest.mark.parametrize("is_committed", [False, True])
def test_ctrl_c_during_an_interim_save_leaves_one_search(optimize, db, monkeypatch, is_committed):
    commits = []

    @contextmanager
    def interrupting_the_second():
        commits.append(True)
        if len(commits) != 2 or is_committed:
            yield
        if len(commits) == 2:
            raise KeyboardInterrupt

    monkeypatch.setattr(optimization, "SAVE_SECONDS", 0)
    monkeypatch.setattr("wordsdb.store.database._ctrl_c_deferred", interrupting_the_second)
    with pytest.raises(KeyboardInterrupt):
        db.optimize(dictionary="small", seconds=60, threads=1)
    assert rows(db, "SELECT search FROM searches") == [(1,)]


@pytest.mark.skipif(sys.platform == "win32", reason="Windows cannot send Ctrl-C to one process")
def test_ctrl_c_prints_the_boards_and_exits_130(optimize, db):
    script = (
        "from wordsdb.cli import main, options\n"
        "import sys\n"
        "options.bars = lambda step: step.note and print(step.note, file=sys.stderr, flush=True)\n"
        "main()"
    )
    arguments = ["optimize", "--dict", "small", "--seconds", "600", "--format", "json"]
    with subprocess.Popen(
        [sys.executable, "-c", script, *arguments],
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
        text=True,
        preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL),
    ) as process:
        assert "points" in process.stderr.readline() and "points" in process.stderr.readline()
        process.send_signal(signal.SIGINT)
        out, err = process.communicate(timeout=120)
    assert process.returncode == 130 and "--resume" in err and "Traceback" not in err
    assert rows(db, "SELECT board FROM searches") == [(json.loads(out)[0]["board"],)]


def test_a_long_search_saves_as_it_goes_without_holding_the_file(optimize, db, monkeypatch):
    monkeypatch.setattr(optimization, "SAVE_SECONDS", 0)
    saved = []
    watched = WordsDB(db.path, progress=lambda _: saved.append(rows(db, "FROM searches")))
    watched.optimize(dictionary="small", size="2x2", boards=500, threads=1)
    assert saved[-1] and len(rows(db, "FROM searches")) == 1


def test_two_resumes_at_once_both_keep_their_work(optimize, db):
    optimize("--size", "2x2", "--boards", 10)
    rivals = [lambda: db.optimize(resume=True, boards=5)]
    racing = WordsDB(db.path, progress=lambda step: step.note and rivals and rivals.pop()())
    racing.optimize(resume=True, boards=20)
    assert rows(db, "SELECT search, boards_tried FROM searches ORDER BY 1") == [(1, 15), (2, 30)]


def test_top_ranks_each_group_and_counts_copies_once(optimize, cli, db):
    assert "wordsdb optimize" in cli("top").err
    boards = ["te/as", "as/te", "ta/es", "te/ax", "t?/as", "est/eta", "xxx/xxx"]
    db.score_boards(boards, dictionary="small")
    db.score_board("te/as", dictionary="small", game="word-hunt")
    best = cli("top", "--game", "boggle", "--format", "json").rows
    assert [row["board"] for row in best] == ["as/te", "te/ax", "est/eta", "xxx/xxx"]
    assert {row["status"] for row in best} == {"best found"}
    assert db.top(size="2x2", limit=1).column("game") == ["word-hunt", "boggle"]
    by_words = db.top(objective="words", size="2x2", limit=1)
    assert by_words.column("game") == ["boggle", "word-hunt"]
    assert len(db.top(dictionary="enable")) == 0
    cli("top", "--dict", "nothing").fails("small")
    cli("top", "--limit", 0).fails("--limit", code=2)


def test_removing_a_dictionary_removes_its_searches(optimize, cli, db):
    optimize("--size", "2x2", "--boards", 10)
    assert cli("remove", "small").code == 0
    assert rows(db, "FROM search_history") == rows(db, "FROM _search_boards") == []


def test_boards_with_a_proven_score_say_so(optimize, db):
    highest = db.prove(dictionary="small", size="2x3")[0]["score"]
    found = optimize("--size", "2x3", "--boards", 3000, "--keep", 50, "--seed", 1).rows
    for listed in (found, db.top(limit=50)):
        marks = {(row["score"] == highest, row["status"]) for row in listed}
        assert marks == {(True, "proven"), (False, "best found")}


def test_a_search_avoids_words_also_when_it_is_resumed(db, add):
    add("unwanted", "es tea lad")
    options = {"size": "3x3", "boards": 3000, "seed": 1}
    assert db.score_board(db.optimize(**options)[0]["board"], dictionary="unwanted").word_count
    first = db.optimize(avoid_list="unwanted", **options)
    resumed = db.optimize(resume=True, boards=3000)
    assert 300 < first[0]["score"] <= resumed[0]["score"]
    for text in first.column("board") + resumed.column("board"):
        board, game = parse_board(text, True), load_game("boggle")
        assert not any(any(reference.paths_of(w, board, game)) for w in ("es", "tea", "lad"))
    with pytest.raises(WordsDBError, match="no such search"):
        db.optimize(resume=True, avoid=True)
    with pytest.raises(WordsDBError, match="every board tried had a word to avoid"):
        db.optimize(fixed="a1=e,b1=s", avoid_list="unwanted", **options)


def test_a_ranking_by_words_is_proven_only_by_a_proof_about_words(optimize, db):
    small = {"dictionary": "small", "size": "2x2"}
    db.prove(**small)
    assert db.top(objective="words", limit=1)["status"] == ["best found"]
    db.prove(objective="words", **small)
    assert db.top(objective="words", limit=1)["status"] == ["proven"]
    assert db.optimize(objective="words", boards=5000, seed=1, **small)[0]["status"] == "proven"


def test_a_search_starts_from_a_board_and_keeps_its_holes(cli):
    def best(start, boards):
        options = "--keep", 1, "--no-store", "--format", "json"
        return cli("optimize", "--start", start, "--boards", boards, *options).rows[0]

    assert best("pers/latg/sine/ters", 1)["score"] == 3623
    improved = best(".?x/x[th]x", 2000)
    assert improved["board"].startswith(".") and improved["board"].count(".") == 1
    assert improved["size"] == "2x3" and improved["score"] > 20
    cli("optimize", "--start", "../..").fails("only holes", code=2)
    cli("optimize", "--start", "ab/cd", "--resume").fails("--start goes with none", code=2)


def test_no_board_worse_than_the_start_passes_for_the_best(db, monkeypatch):
    def slow_to_start(space, time_slice, run=optimization.run_time_slice):
        time.sleep(0.1 if time_slice.walk.number == 0 else 0)
        return run(space, time_slice)

    monkeypatch.setattr(optimization, "run_time_slice", slow_to_start)
    seen = []
    watched = WordsDB(db.path, progress=lambda step: step.best and seen.append(step.best.score))
    watched.optimize(start="pers/latg/sine/ters", seconds=0.05, threads=2, store=False)
    assert seen[0] == 3623
