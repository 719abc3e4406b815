import gzip
import io
import zipfile

import pytest

from wordsdb.wordlists import limits

RULES = """\
# Rules for tests
NEEDAFFIX n
FORBIDDENWORD x
ONLYINCOMPOUND c
CIRCUMFIX f
PFX R Y 1
PFX R 0 re .
PFX N N 1
PFX N 0 non .
PFX G Y 1
PFX G 0 ge/f .
PFX E Y 1
PFX E 0 en/S .
PFX L Y 1
PFX L 0 l' .
SFX S Y 2
SFX S y ies [^aeiou]y
# A comment within a table
SFX S 0 s [^y]
SFX A Y 1
SFX A 0 er/SR .
SFX I Y 1
SFX I 0 ic/nS .
SFX T Y 1
SFX T en t/fG en
SFX O Y 1
SFX O 0 o/c .
SFX Z Y 1
SFX Z 0 0 .
"""


@pytest.fixture
def words(read, tmp_path):
    def words(stems, rules=RULES, encoding="utf-8", **options):
        (tmp_path / "a.aff").write_bytes(rules.encode(encoding))
        text = "\n".join(["1", *stems.split()])
        return " ".join(read(text.encode(encoding), "a.dic", **options).words)

    return words


@pytest.mark.parametrize(
    ("stems", "forms"),
    [
        ("try/SR", "retries retry tries try"),
        ("fat/NS", "fat fats nonfat"),
        ("load/A", "load loader loaders reloader reloaders"),
        ("cub/I", "cub cubics"),
        ("sagen/T", "gesagt sagen"),
        ("rag/E", "enrag enrags rag"),
        ("gas/OL", "gas"),
        ("pant/nS", "pants"),
        ("sheep/S sheeps/x", "sheep"),
        ("cat/R recat/xS recats", "cat recats"),
        ("cat bio/cS", "cat"),
    ],
)
def test_affixed_forms(words, stems, forms):
    assert words(stems, affixes=True) == forms


def test_a_plain_import_takes_the_stems_that_are_words(words):
    assert words("cat/S pant/nS bio/c teh/x chat/nZ") == "cat chat"


@pytest.mark.parametrize(
    ("header", "flag", "flags"),
    [("FLAG long", "Aa", "BbAa"), ("FLAG num", "12", "1,12"), ("AF 1\nAF QS", "S", "1")],
)
def test_kinds_of_flag(words, header, flag, flags):
    rules = f"{header}\nSFX {flag} Y 1\nSFX {flag} 0 s .\n"
    assert words(f"cat/{flags}", rules, affixes=True) == "cat cats"


def test_the_declared_encoding_is_used(words):
    rules = "SET ISO8859-13\nSFX S Y 1\nSFX S ė ių ė\n"
    assert words("žolė/S", rules, "iso8859-13", affixes=True) == "žolių žolė"
    assert words("ДОМ", "SET microsoft-cp1251\r\n", "cp1251") == "дом"


def test_the_rules_are_found_in_an_archive_and_beside_a_packed_file(read, tmp_path):
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, text in {"en.dic": "1\ncat/S", "en.aff": RULES, "README": "Hello"}.items():
            archive.writestr(name, text)
    assert read(stream.getvalue(), "en.zip", affixes=True).words == ["cat", "cats"]
    (tmp_path / "en.aff").write_text(RULES)
    assert read(gzip.compress(b"1\ncat/S"), "en.dic.gz", affixes=True).words == ["cat", "cats"]


def test_without_its_rules_a_dictionary_gives_stems_and_says_so(read, refusal):
    text = "3\n\tA notice\ncat/SM\ndog/SM\tpo:noun\nemu st:emu\n"
    result = read(text, "en.dic")
    assert result.words == ["cat", "dog", "emu"]
    assert "`affixes=True`" in result.report.warnings[0]
    assert "needs the .aff" in refusal(text, "en.dic", affixes=True)


def test_faulty_rules_and_too_many_forms(refusal, tmp_path, monkeypatch):
    (tmp_path / "a.aff").write_text("\nSFX S Y many\n")
    assert "line 2" in refusal("1\ncat/S", "a.dic")
    assert "name only the .dic" in refusal(RULES, "a.aff")
    monkeypatch.setattr(limits, "MAX_FORMS", 3)
    assert "limit of 3 forms" in refusal("1\nrun/ASR", "a.dic", affixes=True)
