import hashlib
import lzma
import subprocess
import sys
from pathlib import Path

import duckdb
import pytest

from wordsdb import WordsDB
from wordsdb.wordlists.builtin import builtin_words, common_words, word_levels, words_to_avoid

READ_BY_MIGRATION_0006 = "58901d1c05eeab33a3d3653a50c35fc74831f624c642148be5f70a86da526106"


def names(db):
    return db.dictionaries().column("name")


def test_every_word_of_enable_has_a_level(db):
    query = "SELECT count(*), count(*) FILTER (level <= 35), count(*) FILTER (level <= 50)"
    joined = "FROM word_levels JOIN words USING (word) WHERE dictionary = 'enable'"
    assert db.sql(f"{query} {joined}").rows == [(172_823, 38_936, 60_691)]
    levels = dict(db.sql("FROM word_levels WHERE word IN ('house', 'qat')").rows)
    assert levels == {"house": 10, "qat": 80}


def test_the_words_to_avoid_have_inflections_and_spare_everyday_words():
    avoided = set(words_to_avoid())
    assert len(avoided) == 1250 and len(avoided & set(builtin_words())) > 300
    assert sum(f"{word}s" in avoided for word in avoided) > 150
    assert avoided.isdisjoint(["spit", "tang", "yank", "kumquat", "pudding", "cunning", "welfare"])


def test_a_built_in_list_appears_once_it_is_named(db):
    db.score_board()
    assert db.sql("SELECT count(*) FROM word_chains('enable-common')").rows[0][0] > 100
    assert names(db) == ["enable"]
    assert db.lookup(["house", "qat"], dictionary="Enable-Common").column("found") == [True, False]
    assert db.dictionaries().column("word_count") == [172_823, 38_936]


def test_a_removed_built_in_list_loses_its_results_and_comes_back_whole(db):
    before = db.score_board("pets/rain/lode/chum", dictionary="enable-common").words.column("word")
    assert set(before) < set(common_words())
    db.remove("enable-common")
    assert names(db) == ["enable"] and db.info()[0]["scores"] == 0
    assert db.lookup(before, dictionary="enable-common").column("found") == [True] * len(before)


def test_a_users_dictionary_keeps_its_name(db, add):
    add("enable-common", "pets rain")
    assert db.score_board("pets/rain/lode/chum", dictionary="enable-common").word_count == 2
    assert db.sql("SELECT count(*) FROM search_words('enable-common')").rows == [(2,)]


@pytest.mark.parametrize("holder", ["notebook", "process"])
def test_a_first_use_needs_no_write(db, holder):
    script = "import duckdb, sys; c = duckdb.connect(sys.argv[1], read_only=True); print(); input()"
    if holder == "notebook":
        reader = duckdb.connect(db.path, read_only=True)
    else:
        command, pipe = [sys.executable, "-uc", script, db.path], subprocess.PIPE
        reader = subprocess.Popen(command, stdin=pipe, stdout=pipe, stderr=pipe)
        reader.stdout.readline()
    with reader:
        assert db.lookup(["house"], dictionary="enable-common").column("found") == [True]
        assert len(db.puzzle(store=False)) == 1
        assert names(db) == ["enable"]


def test_the_data_that_a_released_migration_reads_never_changes():
    read = repr([word_levels(), common_words(), words_to_avoid()])
    is_same = hashlib.sha256(read.encode()).hexdigest() == READ_BY_MIGRATION_0006
    assert is_same, "revised lists need new files, readers and a migration of their own"


def test_an_upgrade_only_gives_back_the_shared_words_of_a_wordament_round(tmp_path):
    packed = Path(__file__).parents[1] / "release" / "format-4.duckdb.xz"
    (path := tmp_path / "old.duckdb").write_bytes(lzma.decompress(packed.read_bytes()))
    queries = (
        "SELECT * EXCLUDE (net_score) FROM _players ORDER BY ALL",
        "SELECT * EXCLUDE (cancelled) FROM _plays ORDER BY ALL",
    )
    corrected = "SELECT player, score - net_score FROM rounds ORDER BY player"
    with duckdb.connect(path) as old:
        old.execute("UPDATE _games SET name = 'wordament' WHERE name = 'boggle'")
        before = [old.execute(query).fetchall() for query in queries]
        assert old.execute(corrected).fetchall() == [("ann", 1), ("bob", 1)]
    db = WordsDB(path)
    assert [db.sql(query).rows for query in queries] == before
    assert db.sql(corrected).rows == [("ann", 0), ("bob", 0)]
    assert db.sql("FROM played_words WHERE cancelled").rows == []
