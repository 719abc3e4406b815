"""Auditing the words that players found on a board."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import BinaryIO

from wordsdb.api.base import BUILTIN, Base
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
    ) -> AuditedRound:
        """Checks and scores each player's words, shows signs of a solver, and stores the round.

        `played` maps each player to words in the order played, or is one or more files.
        """
        from wordsdb.workflows.rounds import audit

        shape, scorer = as_size(size), self._scorer(dictionary, game)
        return audit(self._store, scorer, scorer.board(board, shape), played, seconds, store)
