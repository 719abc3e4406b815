"""Parquet files, read by a DuckDB connection of their own, in memory."""

import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import Any

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists import limits
from wordsdb.wordlists.entries import Entries
from wordsdb.wordlists.headers import Row
from wordsdb.wordlists.notes import TITLE, Notes
from wordsdb.wordlists.tables import read_records

_SETTINGS: dict[str, Any] = {
    "autoinstall_known_extensions": False,
    "disabled_optimizers": "statistics_propagation",  # a file's statistics may be wrong
    "memory_limit": "1GB",
    "temp_directory": "",
}
_STATED_SIZE = """
    SELECT (SELECT num_rows FROM parquet_file_metadata($path)),
           (SELECT coalesce(sum(total_uncompressed_size), 0) FROM parquet_metadata($path))
"""
_CELLS = "SELECT coalesce(CAST(COLUMNS(*) AS VARCHAR), '') FROM read_parquet($path)"
_BATCH = 512


def is_parquet(data: bytes) -> bool:
    return data.startswith(b"PAR1") and (data.endswith(b"PAR1") or b"\0" in data[:200])


def read_parquet(data: bytes, column: str | None, notes: Notes) -> Entries:
    import duckdb

    try:
        with tempfile.TemporaryDirectory() as folder, duckdb.connect(config=_SETTINGS) as database:
            path = Path(folder, "words.parquet")
            path.write_bytes(data)
            parameters = {"path": str(path)}
            count, size = database.execute(_STATED_SIZE, parameters).fetchall()[0]
            limits.check_count(count, "rows")
            limits.check_size(size)
            result = database.execute(_CELLS, parameters)
            names = [description[0] for description in result.description]
            notes.skip(TITLE, " ".join(names))
            entries = read_records(names, _rows(result), column, notes)
    except (duckdb.Error, UnicodeError):
        raise WordsDBError("the Parquet file is damaged or cut short: write it again") from None
    except OSError as error:
        raise WordsDBError(f"the temporary folder fails ({error.strerror}): make room") from None
    notes.lines_read += len(entries.words)
    return entries


def _rows(result: Any) -> Iterator[Row]:
    size = 0
    while batch := result.fetchmany(_BATCH):
        # A repeated value is stored once, so the stated size does not bound what comes out.
        size += sum(len(cell) + 1 for row in batch for cell in row)
        limits.check_size(size)
        yield from map(list, batch)
