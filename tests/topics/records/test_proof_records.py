"""A proof's record: writing it, checking it elsewhere, and each way to falsify it."""

import gzip
import json
import shutil
from pathlib import Path

import duckdb
import pytest

from wordsdb import WordsDB, WordsDBError
from wordsdb.prover.schedule import ProofSchedule
from wordsdb.topics.records import proof_ledger
from wordsdb.topics.records.proof_records import checking

WORDS = "queue quest sets tees tests stet suet sues tutu tutus qat use set sat eat teas"
RULES = 'name = "house"\nmin_length = 3\nshared_words_cancel = false\n[points]\n3 = 2\n4 = 5\n'
FEW = {"dictionary": "few", "size": "2x2", "memory": 16}


def lines_of(path):
    return [json.loads(line) for line in Path(path).read_text("utf-8").splitlines()]


def write(lines, path="changed.jsonl"):
    Path(path).write_text("".join(json.dumps(line) + "\n" for line in lines), "utf-8")
    return path


def results(table):
    return {row["check"]: row["result"] for row in table}


def after_classes(count, action):
    return lambda step: step.note.startswith(f"{count} of") and action()


def interrupt():
    raise KeyboardInterrupt


@pytest.fixture(scope="module")
def exported(fresh_database, tmp_path_factory):
    """Another machine's records, of the best board and of a list, in a game of its own."""
    folder = tmp_path_factory.mktemp("exported")
    db = WordsDB(shutil.copy(fresh_database, folder / "theirs.duckdb"))
    (folder / "few.txt").write_text(WORDS.replace(" ", "\n"))
    (game := folder / "house.toml").write_text(RULES)
    db.import_words(folder / "few.txt")
    db.prove(**FEW, game=game, export=folder / "best.jsonl")
    db.prove(**FEW, game=game, at_least=7, export=folder / "list.jsonl")
    return folder


@pytest.fixture
def seeds(monkeypatch):
    seeds, run = [], ProofSchedule.run
    noting = lambda *how, seed: seeds.append(seed) or run(*how, seed=seed)  # noqa: E731
    monkeypatch.setattr(ProofSchedule, "run", noting)
    return seeds


def test_a_record_is_proven_here_only_once_every_class_has_run_here(exported, cli, db, add, seeds):
    record = exported / "list.jsonl"
    heading, *rows = lines_of(record)
    cli("prove", "--check", record).fails("import its 'few'", heading["dictionary"]["checksum"])
    add("mine", WORDS)
    sampled = results(db.prove(check=record, seconds=1e-9, threads=1, memory=16))
    assert (sampled["classes"], sampled["claim"]) == ("in part", "not confirmed")
    assert db.sql("SELECT status, classes_done FROM proofs").rows == [("unfinished", 1)]
    whole = cli("prove", "--check", record, "--all", "--memory", 16, "--format", "json")
    unconfirmed = [row["check"] for row in whole.rows if row["result"] != "confirmed"]
    assert unconfirmed == ["rules", "history"] and "1 run here before" in whole.out
    assert db.sql("SELECT dictionary, game, status FROM proofs").rows == [
        ("mine", "house", "proven")
    ]
    listed = sorted((row["board"], row["score"]) for row in rows if "board" in row)
    assert sorted(row[:2] for row in db.boards_found(proof=1).rows) == listed
    assert len(listed) > 3
    assert len(set(seeds)) == 2, "each sample is drawn afresh"


def without(lines, is_gone, recounted=True, **claim):
    heading, *rows = lines
    rows = [row for row in rows if not is_gone(row)]
    boards = sum("board" in row for row in rows)
    counts = {"boards": boards, "classes": len(rows) - boards} if recounted else {}
    return [heading | counts | {"claim": heading["claim"] | claim}, *rows]


def changed(lines, having, **fields):
    place = next(place for place, row in enumerate(lines) if having in row)
    return [*lines[:place], lines[place] | fields, *lines[place + 1 :]]


def test_each_kind_of_tampering_fails(exported, cli, db, add, monkeypatch):
    add("few", WORDS)
    listing, best = lines_of(exported / "list.jsonl"), lines_of(exported / "best.jsonl")
    heading = listing[0]
    boards = sorted((row for row in listing if "board" in row), key=lambda row: -row["score"])
    top = boards[0]["score"]
    second = next(row for row in boards if row["score"] < top)
    is_top = lambda row: row.get("score") == top  # noqa: E731
    is_class = lambda row: "threshold" in row and row["class"] == 3  # noqa: E731
    lowered = without([*best, second], is_top, best=second["score"])
    forged = [row | {"threshold": 1} if "threshold" in row else row for row in lowered]
    vowels, others = heading["buckets"][0]
    mirrored = boards[0] | {"board": boards[0]["board"][::-1]}
    for lines, cause in [
        (without(listing, is_class, recounted=False), "cut off or changed"),
        (without(listing, is_class), "leave out"),
        (changed(listing, "threshold", **{"class": 3}), "class 3 twice"),
        (changed(listing, "threshold", **{"class": 2}), "copy of another"),
        (changed(listing, "threshold", **{"class": 16}), "do not make"),
        (changed(listing, "threshold", threshold=8), "searched only for 8 points"),
        (changed(listing, "buckets", buckets=[[vowels, others[1:]]] * 4), "each letter"),
        (changed(listing, "board", score=top + 1), f"not {top + 1} from"),
        (changed(listing, "board", word_count=0), "from 0"),
        (changed(listing, "board", board="zz/zz"), "not among the boards"),
        (changed(listing, "board", **{"class": 0}), "lies in class"),
        (without([*listing, mirrored], is_class, status="unfinished"), "repeats another"),
        (without(listing, is_top), "the best that it claims"),
        (without(listing, is_top, best=second["score"]), f"which has {top} points"),
        (without(listing, lambda row: False, at_least=top), "does not reach"),
        (lowered, "searched only for"),
        (forged, f"which has {top} points"),
    ]:
        cli("prove", "--check", write(lines), "--memory", 16).fails(cause)
    assert ("proven",) not in db.sql("SELECT status FROM proofs").rows
    # A board that the search cannot find comes out when its class is run.
    monkeypatch.setattr(checking, "rival_cells", lambda _, listed, *how: (listed, 1))
    db.sql("DELETE FROM _proofs; DELETE FROM _scores", write=True)
    cli("prove", "--check", write(forged), "--all", "--memory", 16).fails("it lacks")


def test_damaged_and_foreign_files_get_one_line(exported, cli, db):
    data = (exported / "list.jsonl").read_bytes()
    first = data.partition(b"\n")[0] + b"\n"
    for content, cause in [
        (b"", "does not begin as"),
        (b"\x89PNG\xff" * 300_000, "does not begin as"),
        (b"[" * 100_000, "does not begin as"),
        (data[:200], "first line"),
        (data[:-9], "cut off or damaged"),
        (gzip.compress(data)[:-20], "cut off or damaged"),
        (first + b"\n" * 10_000, "more lines"),
        (data.replace(b'"version": 1', b'"version": 2'), "newer wordsdb"),
        (data.replace(b'"threshold": 7', b'"threshold": -7'), "line 2: 'threshold'"),
        (data.replace(b'"code": 0', b'"code": 1'), "'code'"),
        (data.replace(b'"min_length": 3', b'"dice": "x"'), "'rules'"),
        (data.replace(b'"score"', b'"points"'), "'points' is no field"),
    ]:
        Path("file").write_bytes(content)
        cli("prove", "--check", "file").fails(cause)
    cli("prove", "--check", db.path).fails("database itself")
    cli("prove", "--check", "file", "--dict", "enable").fails("leave out --dict", code=2)
    cli("prove", "--check", "file", "--all", "--seconds", 1).fails("only one", code=2)
    cli("prove", "--all").fails("--check", code=2)
    cli("prove", "--export", "file", "--estimate").fails("only one", code=2)


def test_an_unfinished_proof_is_exported_without_finishing_it(cli, db, add):
    add("few", WORDS)
    with pytest.raises(WordsDBError, match="cannot write"):
        db.prove(**FEW, export="nowhere/part.jsonl")
    assert len(db.stored("proofs")) == 0
    listing = FEW | {"at_least": 1, "threads": 1}  # so other classes hold boards that it lacks
    with pytest.raises(KeyboardInterrupt):
        WordsDB(db.path, progress=after_classes(2, interrupt)).prove(**listing, export="part.jsonl")
    assert "unfinished record" in db.prove(**listing, export="part.jsonl.gz").note
    text = gzip.decompress(Path("part.jsonl.gz").read_bytes()).decode()
    assert text == Path("part.jsonl").read_text("utf-8")
    heading = lines_of("part.jsonl")[0]
    assert (heading["claim"]["status"], heading["classes"]) == ("unfinished", 2)
    Path("saved").write_bytes(text.replace("\n", "\r\n\r\n").encode("utf-16"))
    found = results(db.prove(check="saved", memory=16))
    assert [found[check] for check in ("coverage", "classes", "claim")] == [
        *("in part", "confirmed", "not confirmed")
    ]
    assert db.sql("SELECT status, classes_done FROM proofs").rows == [("unfinished", 2)]


def test_a_sample_takes_over_no_buckets_and_replaces_no_finished_record(exported, db, add):
    add("few", WORDS)
    heading, *_ = lines_of(finished := shutil.copy(exported / "best.jsonl", "finished.jsonl"))
    claim = heading["claim"] | {"best": None, "at_least": 99}
    game = heading["game"] | {"name": "boggle"}
    whole = [["".join(cell)] for cell in heading["buckets"]]
    changes = {"claim": claim, "game": game, "buckets": whole, "classes": 1, "boards": 0}
    only_class = {"class": 0, "threshold": 99, "cpu_seconds": 0.0, "code": 0}
    findings = db.prove(check=write([heading | changes, only_class]), memory=16)
    assert findings[-1]["detail"].startswith("for 2x2 in few and its own rules, ")
    assert "Nothing was stored" in findings.note and db.sql("FROM proofs").rows == []

    db.prove(check=finished, seconds=1e-9, threads=1, memory=16)
    with pytest.raises(WordsDBError, match="has a finished record"):
        db.prove(**FEW, game=exported / "house.toml", export=finished)
    assert lines_of(finished) == lines_of(exported / "best.jsonl")


def test_an_unfinished_proof_of_format_8_goes_on_and_its_code_stays_unknown(released, tmp_path):
    with duckdb.connect(path := released(8)) as connection:
        best = connection.sql("FROM proven_optima").fetchall()
        connection.execute("DELETE FROM _proof_classes WHERE class > 1")
        kept = connection.sql("SELECT class, cpu_seconds FROM _proof_classes WHERE proof_id = 1")
        kept = sorted((number, round(seconds, 4)) for number, seconds in kept.fetchall())
    db = WordsDB(path)
    db.prove(dictionary="club", size="2x2", memory=16)
    db.prove(dictionary="club", size="2x2", export=tmp_path / "record")
    heading, *rows = lines_of(tmp_path / "record")
    earlier = [row for row in rows if "code" in row and heading["code"][row["code"]] is None]
    assert [(row["class"], row["cpu_seconds"]) for row in earlier] == kept != []
    assert db.sql("FROM proven_optima").rows == best != []


def test_a_proof_that_is_removed_while_it_runs_stays_removed(db, add, monkeypatch):
    add("few", WORDS)
    monkeypatch.setattr(proof_ledger, "_SAVE_SECONDS", 0)
    running = WordsDB(db.path, progress=after_classes(2, lambda: db.remove(proof=1)))
    with pytest.raises(WordsDBError, match="proof 1 was removed") as failure:
        running.prove(**FEW)
    assert "0 of 6 classes are stored" in failure.value.result.note
    assert db.sql("FROM proofs").rows == db.sql("FROM _proof_classes").rows == []
