"""Runs SQL that must not reach any file.

The settings hold for every connection of the process and cannot be undone, so call this in a
process of its own.
"""

from contextlib import suppress
from pathlib import Path

import duckdb

from wordsdb.basics.errors import UsageError
from wordsdb.results.table import Table, with_rows
from wordsdb.store.session import Session, no_rows

# Without external access DuckDB still allows the database's own path and its temporary folder.
_SETTINGS = """
SET memory_limit = '2GB';
SET temp_directory = '';
SET autoload_known_extensions = false;
SET enable_external_access = false;
SET disabled_filesystems = 'LocalFileSystem';
SET lock_configuration = true;
"""


def first_rows(session: Session, text: str, count: int) -> Table:
    """Up to `count` rows of the last statement. The rest are not computed, if they need not be."""
    connection = session.connection
    _remove_spill_folder(session)
    connection.execute(_SETTINGS)
    try:
        if (result := connection.execute(text)) is None or not result.description:
            raise UsageError('the query is empty; give one, such as "FROM dictionaries"')
        return with_rows(no_rows(result), result.fetchmany(count))
    except duckdb.PermissionException:
        raise UsageError("a query here cannot use files; run it with wordsdb sql") from None
    except duckdb.OutOfMemoryException:
        raise UsageError("the query needs over 2 GB; run it with wordsdb sql") from None
    except duckdb.InvalidInputException as error:
        if "read-only mode" in str(error):
            raise UsageError(
                "a query here can only read; run it with wordsdb sql --write"
            ) from None
        raise


def _remove_spill_folder(session: Session) -> None:
    """It is not used here, and would be left behind whenever the query is stopped."""
    if folder := dict(session.rows("settings"))["temp_directory"]:
        with suppress(OSError):
            Path(folder).rmdir()
