from contextlib import AbstractContextManager
from pathlib import Path

from wordsdb.basics import files


def written_whole(path: Path, database: Path) -> AbstractContextManager[Path]:
    return files.written_whole(path)
