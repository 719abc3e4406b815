"""Reports."""

from collections.abc import Iterable
from pathlib import Path
from typing import BinaryIO

from wordsdb.api.base import BUILTIN, Base
from wordsdb.workflows.arguments import as_list, as_size


class Reports(Base):
    def report(
        self,
        to: str | Path | BinaryIO,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        boards: str | Iterable[str] = (),
        game: str | Path | None = None,
        size: str | None = None,
        bag: str | Path | None = None,
    ) -> None:
        """Writes one self-contained HTML page about dictionaries and boards. Nothing is stored.

        Without `boards` it shows the best stored ones, of any game and size unless one is given.
        `bag` is a file of tiles, which orders the study sheets.
        """
        from wordsdb.workflows import reports

        request = reports.ReportRequest(
            as_list(dictionary), as_list(boards), game, as_size(size), bag
        )
        reports.write(self._store, self._scorers, request, to, self._progress)
