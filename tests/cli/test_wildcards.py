"""No shell of Windows expands *.txt, so the commands that take several files do."""

import sys

import pytest


@pytest.fixture
def lists(tmp_path):
    (folder := tmp_path / "Wörter [old] λ").mkdir()
    for name, words in {"B.txt": "dog", "a.txt": "cat", "c.csv": "eel", ".d.txt": "rat"}.items():
        (folder / name).write_text(words)
    return folder


def test_import_and_derive_take_the_files_that_match(cli, db, lists):
    assert cli("import", lists / "*.txt").code == 0
    assert cli("derive", "b", "--from", lists / "?.*", "--minus", lists / "a*").code == 0
    words = db.sql("SELECT dictionary, word FROM words WHERE dictionary IN ('a', 'b') ORDER BY ALL")
    assert words.rows == [("a", "cat"), ("a", "dog"), ("b", "dog"), ("b", "eel")]


def test_each_matching_file_is_a_player(cli, lists):
    audited = cli("audit", "ca/ts", "--played", lists / "*.txt", "--no-store", "--format", "json")
    assert [row["player"] for row in audited.rows] == ["a", "B"]


def test_no_match_is_an_error(cli, lists):
    cli("import", lists / "a.txt", "*.dic").fails("no file matches *.dic")
    cli("import", "https://example.org/words?all").fails("download it first")


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no * in the names of files")
def test_a_file_of_that_very_name_comes_first(cli, lists):
    (lists / "*.txt").write_text("owl")
    assert "1 word " in cli("import", lists / "*.txt", "--dry-run").out


def test_a_search_pattern_is_no_file(cli, add):
    add("pets", "pet pets dog")  # from pets.txt
    found = cli("search", "pe*", "--dict", "pets", "--format", "json")
    assert {row["word"] for row in found.rows} == {"pet", "pets"}
