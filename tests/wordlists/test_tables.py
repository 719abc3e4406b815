"""CSV and its kin, workbooks, JSON and Parquet."""

import io
import json
import zipfile

import duckdb
import openpyxl
import pytest
import xlwt

WORDS = ["cat", "dog", "emu"]


def workbook(**sheets):
    book = openpyxl.Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(stream := io.BytesIO())
    return stream.getvalue()


@pytest.mark.parametrize(
    "text",
    [
        "word\ncat\ndog\nemu\n",
        '"Word"\r\n"cat"\r\n"dog"\r\n"emu"\r\n',
        "cat\ndog\nemu\n",
        "Animals\ncat\ndog\nemu\n",
        "Our list\n\nword\ncat\ndog\nemu\n",
        "cat,noun\ndog,noun\nemu,noun\n",
        "1,cat\n2,dog\n3,emu\n",
        ",0\n0,cat\n1,dog\n2,emu\n",
        "#,word\n1,cat\n2,dog\n3,emu\n",
        "animal,legs\ncat,4\ndog,4\nemu,2\n",
        "Animal,Home\ncat,a basket\ndog,a kennel\nemu,the bush\n",
        "animal,description\ncat,small\ndog,loyal\nemu,tall\n",
        "word,kind\ncat,small\ndog,loyal\nemu,tall\n",
        "sep=;\nword;note\ncat;a, b\ndog;c, d\nemu;e, f\n",
        "Exported by,Club\nDate,2024-01-02\n\nword,count\ncat,1\ndog,5\nemu,2\n",
        "Pets,,\n,,\nNo,Word,Count\n1,cat,5\n,,\n2,dog,6\n3,emu,7\n,Total,18\n,,\n",
        "word,count\ncat,5\ndog,6\nemu,7\nTOTAL,\n",
        "count,word\n#N/A,cat\n6,dog\n7,emu\n",
        'word, definition\ncat, "a pet,\nsmall"\ndog, "a ""good"" pet"\nemu,\n',
        'word,definition\ncat,"puss" to some\ndog,a 20" pet\nemu,\n',
        "Wort;Häufigkeit\ncat;1,5\ndog;2,5\nemu;3\n",
        "word,definition\ncat\ndog\nemu\n",
        "cat,dog,emu\n",
        ";;\n;Word;Count\n;cat;1\n;dog;7\n;emu;2\n",
    ],
)
def test_shapes_of_a_table(read, text):
    assert read(text, "list.csv").words == WORDS


@pytest.mark.parametrize("first", ["word,7", "word,a unit of speech", "total,7", "count,7"])
def test_a_first_row_of_data_is_no_header(read, first):
    word, fact = first.split(",")
    assert read(f"{first}\nant,{fact}\nbee,{fact}\n", "list.csv").words == ["ant", "bee", word]


def test_total_with_its_own_count_is_a_word(read):
    assert "total" in read("word,count\ncat,5\ndog,6\ntotal,2\n", "list.csv").words


def test_two_columns_of_words_need_a_choice(read, refusal):
    text = "English,French\ncat,chat\ndog,chien\n"
    assert "`column` from English, French" in refusal(text, "list.csv")
    assert read(text, "list.csv", column="french").words == ["chat", "chien"]
    assert read(text, "list.csv", column="1").words == ["cat", "dog"]
    assert read(text, "list.csv", column="all").words == ["cat", "chat", "chien", "dog"]
    assert "no column 'German'" in refusal(text, "list.csv", column="German")
    assert "no column '3'" in refusal(text, "list.csv", column="3")


def test_an_unclosed_quote_is_named_by_its_line(refusal):
    assert "line 3" in refusal('word,definition\ncat,a pet\ndog,"a pet\nemu,a bird\n', "list.csv")


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["1,234.5", "1,234"], [1234.5, 1234]),
        (["1.234,5", "1.234"], [1234.5, 1234]),
        (["1\xa0234,5", "0,125"], [1234.5, 0.125]),
        (["1.234.567", "12"], [1234567, 12]),
        (["1.200", "12"], [1200, 12]),
        (["１２", "1e-05"], [12, 0.00001]),
        (["n/a", "inf"], [None, None]),
    ],
)
def test_ways_to_write_numbers(read, cells, numbers):
    found = read("word;count\ncat;{}\ndog;{}\n".format(*cells), "list.csv").frequencies
    assert [found.get("cat"), found.get("dog")] == numbers


def test_a_number_that_reads_two_ways_is_reported(read):
    (warning,) = read("word;count\ncat;1.234\n", "list.csv").report.warnings
    assert "1.234 was read as 1.234" in warning


def test_a_piped_csv_of_one_column_loses_its_header(read):
    words = [f"a{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"]
    text = "\n".join(["word", *words])
    assert read(text, "piped").words == words
    assert read(text, "list.txt").words == words
    assert read(text, "list.txt", column="word").words == words


def test_workbook_cells_that_excel_has_retyped(read):
    rows = [["Word", "Count"], [True, 3], [False, 1.125], ["null", None], [12, 1]]
    result = read(workbook(List=rows), "book")
    assert result.words == ["false", "null", "true"]
    assert result.frequencies == {"true": 3, "false": 1.125}


def test_choosing_a_sheet(read, refusal):
    pets, birds = [["cat"], ["dog"]], [["emu"]]
    assert read(workbook(Notes=[["Hello"]], Empty=[], Pets=pets)).words == ["cat", "dog"]
    both = workbook(Pets=pets, Birds=birds)
    assert "`member` from Pets, Birds" in refusal(both)
    assert read(both, member="birds").words == ["emu"]
    assert "no sheet 'Fish'" in refusal(both, member="Fish")


def test_hidden_sheets_are_read_only_by_name(read):
    book = openpyxl.load_workbook(io.BytesIO(workbook(Old=[["emu"]], Pets=[["cat"], ["dog"]])))
    book["Old"].sheet_state = "hidden"
    book.save(stream := io.BytesIO())
    assert read(stream.getvalue()).words == ["cat", "dog"]
    assert read(stream.getvalue(), member="Old").words == ["emu"]


def test_an_old_excel_workbook(read, refusal):
    book = xlwt.Workbook()
    sheet = book.add_sheet("Pets")
    for at, row in enumerate([("Word", "Count"), ("cat", 3), ("émeu", 1.5)]):
        sheet.write(at, 0, row[0])
        sheet.write(at, 1, row[1])
    book.save(stream := io.BytesIO())
    assert read(stream.getvalue()).frequencies == {"cat": 3, "émeu": 1.5}
    assert "damaged" in refusal(stream.getvalue()[:600])


def open_document_sheet(*rows):
    """Rows of a word and how often the row repeats, padded to the right as LibreOffice does."""
    cell = '<table:table-cell office:value-type="string"><text:p>{}</text:p></table:table-cell>'
    padding = '<table:table-cell table:number-columns-repeated="16383"/>'
    table = "".join(
        f'<table:table-row table:number-rows-repeated="{repeats}">'
        f"{cell.format(word) if word else ''}{padding}</table:table-row>"
        for word, repeats in rows
    )
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        archive.writestr("mimetype", "application/vnd.oasis.opendocument.spreadsheet")
        archive.writestr("META-INF/manifest.xml", "<manifest:manifest/>")
        archive.writestr("content.xml", f'<r><table:table table:name="A">{table}</table:table></r>')
    return stream.getvalue()


def test_a_libreoffice_sheet(read, refusal):
    sheet = open_document_sheet(("Word", 1), ("cat", 2), ("dog", 1), ("", 1_048_000))
    assert read(sheet).words == ["cat", "dog"]
    assert "limit" in refusal(open_document_sheet(("cat", 10**9)))


@pytest.mark.parametrize(
    ("cells", "numbers"),
    [
        (["2.500", "1.234", 800], [2500, 1234, 800]),
        ([25000, "1.234", "800"], [25000, 1234, 800]),
        ([2.5, 1.234, 800], [2.5, 1.234, 800]),
        ([2, 1.234, 800], [2, 1.234, 800]),
        (["0.5", "1.200", "3"], [0.5, 1.2, 3]),
    ],
)
def test_a_dot_in_text_among_whole_counts_groups_thousands(read, cells, numbers):
    found = read(workbook(List=[["word", "count"], *zip(WORDS, cells, strict=True)])).frequencies
    assert list(found.values()) == numbers


def with_shared_text(text, uses, stated):
    """A workbook as Excel writes it, whose cells all refer to one stored text."""
    cells = '<row><c t="s"><v>0</v></c></row>' * uses
    parts = {
        "xl/sharedStrings.xml": f'<sst uniqueCount="{stated}"><si><t>{text}</t></si></sst>',
        "xl/worksheets/sheet1.xml": f"<worksheet><sheetData>{cells}</sheetData></worksheet>",
    }
    with zipfile.ZipFile(io.BytesIO(workbook(List=[["x"]]))) as plain:
        parts = {name: plain.read(name) for name in plain.namelist()} | parts
    with zipfile.ZipFile(stream := io.BytesIO(), "w") as archive:
        for name, part in parts.items():
            archive.writestr(name, part)
    return stream.getvalue()


def test_shared_texts_count_towards_the_limits(read, refusal):
    assert read(with_shared_text("cat", uses=3, stated=1)).words == ["cat"]
    assert "limit" in refusal(with_shared_text("a" * 30_000, uses=10_000, stated=1))
    assert "limit" in refusal(with_shared_text("cat", uses=3, stated=10**12))


def test_a_far_cell_is_refused_before_the_sheet_is_filled_in(refusal):
    book = openpyxl.Workbook()
    book.active["A1"], book.active["XFD1048576"] = "cat", "dog"
    book.save(stream := io.BytesIO())
    assert "limit" in refusal(stream.getvalue())


@pytest.mark.parametrize(
    "value",
    [
        ["cat", "dog", None, "emu"],
        {"cat": 1, "dog": 1, "emu": 1},
        {"cat": True, "dog": None, "emu": {}},
        {"cat": ["a pet"], "dog": ["a pet", "to follow"], "emu": []},
        {"words": ["cat", "dog", "emu"]},
        {"name": "pets", "version": 2, "animals": ["cat", "dog", "emu"]},
        {"meta": {"by": "club"}, "data": [{"word": "cat"}, {"word": "dog"}, {"word": "emu"}]},
        {"english": {"cat": 5, "dog": 4, "emu": 1}},
        {"c": ["cat"], "d": ["dog"], "e": ["emu"]},
        {"1": {"word": "cat"}, "2": {"word": "dog"}, "3": {"word": "emu"}},
        {"word": {"0": "cat", "1": "dog", "2": "emu"}},
        {"0": "cat", "1": "dog", "2": "emu"},
        [["cat", 9], ["dog", 5], ["emu", 1]],
        [{"id": 1, "text": "cat"}, {"id": 2, "text": "dog"}, {"id": 3, "text": "emu"}],
    ],
)
@pytest.mark.parametrize("indent", [None, 2])
def test_shapes_of_json(read, value, indent):
    assert read(json.dumps(value, indent=indent)).words == WORDS


def test_json_keyed_by_word(read):
    assert read('{"word": 7, "words": 2}').frequencies == {"word": 7, "words": 2}
    assert read('{"word": "a unit", "cat": "pet"}').definitions == {"word": "a unit", "cat": "pet"}
    assert read('{"cat": {"definition": "a pet"}}').definitions == {"cat": "a pet"}
    assert read('{"cat": "a \\ud800pet\\u001b[0m"}').definitions == {"cat": "a pet"}


def test_json_whose_keys_and_lists_are_both_words(read, refusal):
    text = '{"pets": ["cat", "dog"], "birds": ["emu"]}'
    assert "`column='all'`" in refusal(text)
    assert read(text, column="all").words == WORDS
    assert read(text, column="birds").words == ["emu"]
    assert read(text, column="1").words == ["birds", "pets"]


def test_broken_json_is_named_by_its_line(refusal):
    assert "line 3" in refusal('["cat",\n"dog",\n]')


@pytest.mark.parametrize("depth", [800, 100_000])
def test_deep_json(refusal, depth):
    assert "nested deeper" in refusal("[" * depth + '"cat"' + "]" * depth)


def test_parquet(read, refusal, tmp_path):
    path = tmp_path / "made.parquet"
    rows = "VALUES (1, 'null', 2.5), (2, 'cat', NULL), (3, NULL, 1)"
    duckdb.sql(f"FROM ({rows}) t(id, word, frequency)").write_parquet(str(path))
    result = read(path.read_bytes())
    assert (result.words, result.frequencies) == (["cat", "null"], {"null": 2.5})
    assert "damaged" in refusal(path.read_bytes()[:-9])


@pytest.mark.parametrize("stated", [0, 3])
def test_parquet_is_read_by_its_cells_not_by_its_count_of_empty_ones(read, tmp_path, stated):
    path = tmp_path / "made.parquet"
    duckdb.sql("FROM (VALUES ('cat'), (NULL), ('dog')) t(word)").write_parquet(str(path))
    # In the footer, the least value is followed by that count, doubled.
    path.write_bytes(path.read_bytes().replace(b"cat\x16\x02", b"cat\x16%c" % (2 * stated)))
    assert duckdb.sql(f"SELECT stats_null_count FROM parquet_metadata('{path}')").fetchall() == [
        (stated,)
    ]
    assert read(path.read_bytes()).words == ["cat", "dog"]
