"""Opens the files that users name, and keeps a database from being one of them.

On POSIX, closing any descriptor of a file drops all of the process's locks on it, DuckDB's too.
"""

import os
import shutil
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import BinaryIO

from wordsdb.basics.errors import WordsDBError

_PACKAGE = Path(__file__).parent.parent
# Where sql/, migrations/ and docs/ are: inside the package when installed, beside it in a checkout.
RESOURCES = _PACKAGE if (_PACKAGE / "sql").is_dir() else _PACKAGE.parent

databases: set[Path] = set()  # all that this process has used, and so may hold at any moment


def open_input(path: Path) -> BinaryIO:
    if is_database(path):
        raise WordsDBError(f"{path} is the database itself; name the file to read")
    return path.open("rb")


@contextmanager
def written_whole(path: Path) -> Iterator[Path]:
    """Gives a draft to write, and moves it to `path` afterwards: a failure changes nothing."""
    try:
        if is_database(path):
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
            copy_rights(target, draft)
            _replace(target, draft)
    except BrokenPipeError:
        raise
    except OSError as error:
        raise WordsDBError(
            f"cannot write {path}: {error.strerror}; check the path and the disk"
        ) from None


def _replace(target: Path, draft: Path) -> None:
    try:
        draft.replace(target)
    except PermissionError:
        if sys.platform != "win32":
            raise
        raise WordsDBError(
            f"cannot replace {target}: it is open in another program, or read-only; "
            "close it, or write to another file"
        ) from None


def copy_rights(replaced: Path, draft: Path) -> None:
    """Gives a draft the permissions and the owner of the file whose place it will take."""
    with suppress(OSError):  # there is no such file, or its owner is not ours to give
        shutil.copymode(replaced, draft)
        if hasattr(os, "chown"):
            os.chown(draft, replaced.stat().st_uid, replaced.stat().st_gid)


def is_database(path: Path) -> bool:
    """Whether this is, under any name, a database of this process or its write-ahead log."""
    if Path(os.path.realpath(path).removesuffix(".wal")) in databases:
        return True
    for known in list(databases):
        with suppress(OSError):
            if path.samefile(known):
                return True
    return False
