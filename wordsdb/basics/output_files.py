"""Writes a file so that a failure leaves the earlier one as it was."""

import os
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from wordsdb.basics.errors import WordsDBError


@contextmanager
def written_whole(path: Path, database: Path) -> Iterator[Path]:
    """Gives a draft to write, and moves it to `path` afterwards."""
    try:
        if path.exists() and database.exists() and path.samefile(database):
            raise WordsDBError(f"{path} is the database itself; write to another file")
        if path.is_dir():
            raise WordsDBError(f"{path} is a folder; name a file to write")
        if path.exists() and not path.is_file():  # a pipe or a device cannot be replaced
            yield path
            return
        target = Path(os.path.realpath(path))
        with tempfile.TemporaryDirectory(prefix=".wordsdb-", dir=target.parent) as folder:
            draft = Path(folder) / "draft"
            yield draft
            draft.replace(target)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WordsDBError(f"cannot write {path}: {error.strerror}; check the path") from None
