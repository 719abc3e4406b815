import hashlib

import duckdb
import numpy as np
import pandas as pd
import pytest

from wordsdb import WordsDBError

COLLINS = "A Tournament List (2019). 3 words.\r\n\r\nAT\r\nEAT\r\nHEAT\r\n"


def words_of(db, name):
    return db.sql("SELECT word FROM words WHERE dictionary = ? ORDER BY 1", [name]).column("word")


def test_import_names_the_dictionary_and_reports(cli, db, tmp_path):
    (tmp_path / "Collins.txt").write_text(COLLINS, newline="")
    done = cli("import", "Collins.txt")
    assert "Imported 3 words as collins" in done.out and "skipped 1: title" in done.out
    assert words_of(db, "collins") == ["at", "eat", "heat"]
    assert db.dictionaries()[0]["checksum"] == hashlib.sha256(b"at\neat\nheat\n").hexdigest()


def test_the_same_words_again_change_nothing(add, db):
    add("club", "cat dog")
    before = db.path.read_bytes()
    assert add("club", "DOG CAT CAT").status == "unchanged"
    assert add("club", "cat dog", replace=True).status == "unchanged"
    assert add("other", "bird", dry_run=True).status == "dry run"
    assert db.path.read_bytes() == before


def test_replace_keeps_the_older_edition_and_its_scores(add, cli, db):
    add("club", "cat")
    db.score_board("ca/ts", dictionary="club")
    cli("import", "-", "--name", "club", stdin="cat\ncats").fails("--replace")
    assert "club@1" in cli("import", "-", "--name", "club", "--replace", stdin="cat\ncats").out
    assert db.dictionaries().column("name") == ["club", "club@1", "enable"]
    assert db.compare("club@1", "club@2").rows == [("ca/ts", "boggle", 1, None, None)]


def test_definitions_are_added_only_on_request(add, db):
    add("club", "cat dog")
    assert "`replace=True`" in add("club", ["cat\ta pet", "dog\ta friend"]).warnings[0]
    add("club", ["cat\ta pet", "dog\ta friend"], replace=True)
    assert db.lookup("cat", dictionary="club")[0]["definition"] == "a pet"


def test_remove_drops_results_but_not_what_others_share(add, cli, db):
    left = "SELECT count(*) FROM _words UNION ALL SELECT count(*) FROM _notes"
    built_in = db.sql(left).rows
    add("one", ["cat\ta pet", "cats\tpets"])
    add("two", "cat cats")
    db.score_board("ca/ts", dictionary="one")
    assert cli("remove", "one").code == 0
    assert db.sql("SELECT dictionary, score FROM board_scores").rows == [("two", 2)]
    db.remove("two")
    assert db.sql(left).rows == built_in
    assert db.info().rows[0][-3:] == (1, 0, 0)
    cli("remove", "two").fails("unknown dictionary 'two'", "enable")
    cli("remove", "enable").fails("built in")


def test_removing_a_replaced_enable_brings_the_built_in_back(add, db):
    add("enable", "cat", replace=True)
    db.remove("enable")
    assert db.dictionaries().rows[0][:2] == ("enable", 172_823)


def test_names_stay_text(cli, db):
    name = "x'; drop view words; --\"<b>"
    assert cli("import", "-", "--name", name, stdin="at\neat").code == 0
    assert db.chains(dictionary=name).column("word") == ["eat"]
    cli("import", "-", "--name", "a@1", stdin="at").fails("cannot be a name", code=2)
    cli("import", "-", stdin="at").fails("--name", code=2)


def test_derive_takes_the_words_of_a_board(add, db):
    add("base", ["act", "cat", "dog"])
    db.derive("found", query="SELECT unnest(board_words('ca/tx', 'base'))")
    assert words_of(db, "found") == ["act", "cat"]


def test_derive_combines_dictionaries_files_and_queries(add, cli, db, tmp_path):
    add("base", ["cat\ta pet", "dog\ta friend", "eel\ta fish"])
    add("counts", ["cat 90", "dog 5", "zzz 70"])
    (tmp_path / "house.txt").write_text("ZZZ\n")
    (tmp_path / "block.txt").write_text("eel\n")
    cli("derive", "club", "--from", "base", "--plus", "house.txt", "--minus", "block.txt")
    assert words_of(db, "club") == ["cat", "dog", "zzz"]
    db.derive("common", "club", only_in="counts", min_frequency=10)
    entries = db.sql("FROM dictionary_entries('common')").rows
    assert entries == [("cat", "a pet", 90, None), ("zzz", None, 70, None)]
    macro = "FROM derived_words(['club'], only_in := ['counts'], min_frequency := 10)"
    assert db.sql(macro).rows == entries
    db.derive("asked", query="SELECT 1, upper(word) AS word FROM words WHERE word LIKE 'zzz%'")
    assert words_of(db, "asked") == ["zzz"]
    cli("derive", "none", "--from", "base", "--minus", "base").fails("no words are left")
    cli("derive", "none", "--from", "bse").fails("no file or dictionary", "base")
    cli("derive", "none").fails("--from", code=2)


@pytest.mark.parametrize("suffix", ["txt", "csv", "json", "jsonl", "parquet"])
@pytest.mark.parametrize(
    "lines", [["word", "null", "true", "été"], ["word\t=1+1", 'nan\t"a", b', "b\ta;=1"]]
)
def test_an_export_imports_back_the_same(add, cli, db, suffix, lines):
    add("mine", ["aa" + "\tx" * ("\t" in lines[0]), *lines])
    assert cli("export", "mine", "-o", f"back.{suffix}").code == 0
    db.import_words(f"back.{suffix}")
    columns = "word" if suffix == "txt" else "*"
    mine, back = (
        db.sql(f"SELECT {columns} FROM dictionary_entries(?)", [n]) for n in ("mine", "back")
    )
    assert back.rows == mine.rows and len(mine) == len(lines) + 1


def test_export_of_diffs_and_queries(add, cli, db):
    add("a", "cat dog")
    add("b", "cat eel")
    assert (
        cli("export", "--diff", "a", "b", "--format", "csv").out == "word,only_in\ndog,a\neel,b\n"
    )
    cli("export", "--query", "SELECT 7 AS n", "-o", "n.parquet")
    assert duckdb.sql("FROM 'n.parquet'").fetchall() == [(7,)]


def test_a_failed_export_loses_nothing(cli, db, tmp_path):
    (kept := tmp_path / "kept.parquet").write_text("earlier")
    cli("export", "--query", "SELECT error('no')", "-o", kept).fails("no")
    cli("export", "enable", "-o", db.path, "--format", "text").fails("database itself")
    cli("export", "enable", "-o", "no/such/folder.txt").fails("cannot write")
    cli("export", "enable", "-o", "x.docx").fails("--format", code=2)
    assert kept.read_text() == "earlier" and len(db.dictionaries()) == 1


def test_a_fold_survives_export_and_only_follows_what_is_taken(add, cli, db, tmp_path):
    add("german", "Straße kürzt Öl", fold="de")
    cli("export", "german", "-o", "back.csv")
    db.import_words("back.csv")
    assert db.lookup("Straße", dictionary="back")[0]["spellings"] == "straße"
    db.derive("more", "german", query="SELECT 'Müll'")
    assert "muell" in words_of(db, "more")
    (tmp_path / "cafe.txt").write_text("café", encoding="utf-8")
    (tmp_path / "empty.txt").touch()
    db.derive("cafe", "cafe.txt", minus=["german", "empty.txt"])
    assert words_of(db, "cafe") == ["café"]


@pytest.mark.parametrize(
    "command",
    [
        ["derive", "x", "--from", "enable", "--minus"],
        ["puzzle", "--no-store", "--avoid-list"],
        ["optimize", "--boards", "100", "--avoid-list"],
    ],
)
@pytest.mark.parametrize("entry", ["rat.", "yo-yo", "Rat\n"])
def test_a_blocklist_that_loses_an_entry_is_refused(cli, tmp_path, command, entry):
    (tmp_path / "block.txt").write_text(f"{entry}\ncat\ndog\nemu\n")
    cli(*command, "block.txt").fails("block.txt", entry.strip(), "not blocked")


@pytest.mark.parametrize(
    "text",
    [
        "Rat, vole\nant\nbee\ncow\n",
        "RAT rats\nANT\nBEE\n",
        '{"words": ["ant", "bee", "cow"], "extra": ["rat"]}',
        "word,allowed\nrat,no\nbee,yes\n",
    ],
)
def test_a_blocklist_loses_no_word_to_a_title_or_a_column(cli, tmp_path, text):
    (tmp_path / "block.txt").write_text(text)
    cli("derive", "x", "--from", "enable", "--minus", "block.txt").fails("not blocked")


def test_a_blocklist_may_have_a_title_or_no_words_yet(db, tmp_path):
    (tmp_path / "titled.txt").write_text("Not for children\n\nrat\nvole\n")
    (tmp_path / "new.txt").write_text("# nothing yet\n")
    db.derive("mine", words="rat emu", minus=["titled.txt", "new.txt"])
    assert words_of(db, "mine") == ["emu"]


def test_a_blocklist_keeps_its_names(db, tmp_path):
    (tmp_path / "block.txt").write_text("Bill\nbill\nRose\nrose\nMark\nmark\nNed\ncat\ndog\n")
    db.derive("mine", words="ned emu", minus="block.txt")
    assert words_of(db, "mine") == ["emu"]


def test_other_commands_report_what_a_list_skipped(cli, tmp_path):
    (tmp_path / "some.txt").write_text("tea\neat\nate\nyo-yo\n")
    remark = "some.txt: skipped 1: hyphen (yo-yo)"
    assert remark in cli("derive", "x", "--from", "some.txt").out
    assert remark in cli("puzzle", "--common", "some.txt", "--seconds", "0.1", "--no-store").err
    (tmp_path / "two.txt").write_text("cat,chat\ndog,chien\n")
    cli("derive", "y", "--from", "two.txt").fails("--column", "import it that way")


def test_extract_and_affixes(cli, db, tmp_path):
    (tmp_path / "keys.txt").write_text("v=2,by=me\n word=cat,f=9\n word=dog,f=8\n word=emu,f=7\n")
    cli("import", "keys.txt").fails("--extract '")
    assert cli("import", "keys.txt", "--extract", "word=([^,]+)").code == 0
    assert words_of(db, "keys") == ["cat", "dog", "emu"]
    cli("import", "keys.txt", "--extract", "(").fails("--extract is no valid pattern", code=2)
    (tmp_path / "en.dic").write_text("1\ncat/S\n")
    (tmp_path / "en.aff").write_text("SFX S Y 1\nSFX S 0 s .\n")
    assert "import 1 word " in cli("import", "en.dic", "--no-affixes", "--dry-run").out
    cli("import", "en.dic")
    assert words_of(db, "en") == ["cat", "cats"]


def test_a_dictionary_from_words_in_memory(db):
    words = ["Cat", "nan", None, "yo-yo"]
    columns = [
        iter(words),
        "cat nan",
        np.array([b"cat", b"nan"]),
        pd.Series(words, dtype="string"),
        pd.DataFrame({"id": range(4), "word": words}),
    ]
    for column in columns:
        assert db.derive("mine", words=column).word_count == 2
    assert words_of(db, "mine") == ["cat", "nan"]
    assert db.derive("more", "mine", words=["emu", "k9"]).warnings == ["skipped 1: digit"]
    with pytest.raises(WordsDBError, match="words="):
        db.import_words(["cat", "dog"])
