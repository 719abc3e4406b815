"""Programs get `word` and `spelling`; people see the spelling."""

import pytest

QUESTIONS = {
    "chains ΛΌΓΟΣ --dict new --start-length 4": "λόγο > λόγος",
    "chains --dict new --start-length 4 --all": "λόγο > λόγος",
    "ladder λόφος λόγος --dict new": "λόφος > λόγος",
    "ladder λόφος λόγος --dict new --all": "λόφος > λόγος",
    "ladder λόφος λόγος --dict old --dict new": "λόφος > λόγος",
    "lookup λογος --dict new": "λόγος is in new",
    "search Λ?ΓΌΣ --dict new": "λόγος",
    "search --anagram ςόγολ --includes Ό --dict new": "λόγος",
    "diff old new": "λόγος",
    "diff old new --chains --start-length 4": "λόγο > λόγος",
    "diff old new --board λογ/ξςο": "λόγος",
}


def test_every_list_of_words_has_their_spellings(add, cli):
    add("old", "λόγο λόφος", fold="el")
    add("new", "λόγο λόφος λόγος", fold="el")
    for question, seen in QUESTIONS.items():
        [row] = cli(*question.split(), "--format", "json").rows
        assert (row["word"], row["spelling"]) == ("λογοσ", "λόγος"), question
        shown = cli(*question.split()).out
        assert seen in shown and "λογο" not in shown, question
    assert "λόγο" in cli("diff", "old", "new", "--hooks").out
    picture = cli("ladder", "λόφος", "--dict", "new", "--svg", "-").out
    assert 'λό<tspan class="new">γ</tspan>ος' in picture


@pytest.mark.parametrize(
    ("language", "words", "conditions", "found"),
    [
        ("tr", "kır kir", {"pattern": "K[IU]R"}, "kır"),
        ("tr", "kır kir", {"rack": "RİKA"}, "kir"),
        ("de", "öl ol", {"anagram": "LÖ"}, "öl"),
        ("he", "שלום שלו", {"includes": "ם"}, "שלום"),
    ],
)
def test_typed_letters_follow_the_dictionarys_rule(add, db, language, words, conditions, found):
    add("mine", words, fold=language)
    assert db.search(dictionary="mine", **conditions).column("spelling") == [found]


def test_a_choice_of_a_letter_that_becomes_two_is_refused(add, cli):
    add("german", "öl el", fold="de")
    cli("search", "[äö]l", "--dict", "german").fails("ä is ae in german", code=2)


def test_a_board_in_a_script_with_signs_and_joiners_needs_no_option(add, db):
    add("bengali", ["র\u200d্যাব", "কলা", "জল"])
    add("tamil", ["அம்மா", "அப்பா", "மரம்"])
    assert db.score_board("র\u200d্যাব/কল", dictionary="bengali").words["spelling"] == ["র\u200d্যাব"]
    assert db.score_board("அம்/மாப", dictionary="tamil").words["word"] == ["அம்மா"]
