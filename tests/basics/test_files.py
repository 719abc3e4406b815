import sys

import pytest

from wordsdb import WordsDBError
from wordsdb.basics.files import written_whole


@pytest.mark.skipif(sys.platform != "win32", reason="only Windows protects an open file")
def test_a_file_that_is_open_in_another_program_is_kept(tmp_path):
    (path := tmp_path / "words.csv").write_text("old")
    refusal = pytest.raises(WordsDBError, match="open in another program")
    with path.open(), refusal, written_whole(path) as draft:
        draft.write_text("new")
    assert path.read_text() == "old" and list(tmp_path.iterdir()) == [path]
