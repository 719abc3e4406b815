"""Auditing the words that players found on a board."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import BinaryIO

from wordsdb.api.base import BUILTIN, Base
from wordsdb.results.table import Table
from wordsdb.workflows.arguments import as_size
from wordsdb.workflows.audited_round import AuditedRound

PlayedFile = str | Path | BinaryIO
Played = Mapping[str, Iterable[str]] | PlayedFile | Iterable[PlayedFile]


class Rounds(Base):
    def audit(
        self,
        board: str,
        played: Played,
        *,
        dictionary: str = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        seconds: float | None = None,
        store: bool = True,
        common: str | Path | None = None,
    ) -> AuditedRound:
        """Checks the words, ranks the players, shows signs of a solver, and stores the round.

        `played` maps each player to words in the order played, or is one or more files.
        `common` is a dictionary or a file of the words that are not rare.
        """
        from wordsdb.workflows.rounds import audit

        shape, scorer = as_size(size), self._scorer(dictionary, game)
        return audit(
            self._store, scorer, scorer.board(board, shape), played, common, seconds, store
        )

    def audit_score(
        self,
        board: str,
        score: int,
        *,
        dictionary: str = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        seconds: float | None = None,
        common: str | Path | None = None,
    ) -> Table:
        """What it takes to reach a score whose words are not known. Nothing is stored."""
        from wordsdb.workflows.rounds import audit_score

        shape, scorer = as_size(size), self._scorer(dictionary, game)
        return audit_score(self._store, scorer, scorer.board(board, shape), score, common, seconds)
