"""Words DuckDB's failures for the user."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

import duckdb

from wordsdb.basics.errors import WordsDBError

# A CSV or JSON file would be opened in memory, which DuckDB refuses to do for a reader.
_OTHER_KIND_OF_FILE = re.compile("not a valid DuckDB|in-memory database|sqlite", re.IGNORECASE)
_WRITE_FAILURES = (duckdb.IOException, duckdb.FatalException, duckdb.TransactionException)


@contextmanager
def plain_errors(path: Path) -> Iterator[None]:
    try:
        yield
    except duckdb.Error as error:
        raise WordsDBError(_explain(error, path)) from None
    except RuntimeError as error:
        if "interrupted" in str(error).lower():  # how DuckDB passes on Ctrl-C
            raise KeyboardInterrupt from None
        raise


def not_ours(path: Path) -> WordsDBError:
    return WordsDBError(f"{path} is not a wordsdb database; choose another file with `path`")


def cannot_open(path: Path, error: duckdb.Error) -> WordsDBError:
    message = _one_line(error)
    if _OTHER_KIND_OF_FILE.search(message.replace(str(path), "")):
        return not_ours(path)
    if "version number" in message:
        return WordsDBError(
            f"{path} was written by another version of DuckDB; upgrade wordsdb to open it"
        )
    return WordsDBError(
        f"cannot open {path}: {message}; check the file and the disk, or choose another with `path`"
    )


def _explain(error: duckdb.Error, path: Path) -> str:
    message = _one_line(error)
    if "read-only mode" in message:
        return "this query changes the database; add `write=True` to allow that"
    if isinstance(error, _WRITE_FAILURES) and str(path) in message:
        return f"{message}; check the disk and the file's permissions"
    if isinstance(error, duckdb.ParserException | duckdb.BinderException | duckdb.CatalogException):
        return f"in the query, {message}"
    return message


def _one_line(error: duckdb.Error) -> str:
    message, _, place = str(error).partition("\n\nLINE ")
    line = f" (line {place.partition(':')[0]})" if place else ""
    return " ".join(re.sub(r"^[\w ]+ Error: ", "", message).split()) + line
