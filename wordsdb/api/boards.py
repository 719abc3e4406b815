"""Scoring boards, and the games that they are scored by."""

from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import result_on_failure
from wordsdb.game.descriptions import GAME_COLUMNS, describe
from wordsdb.game.game_files import builtin_games
from wordsdb.parallel.threads import thread_count
from wordsdb.results.table import Table, stacked
from wordsdb.store import games
from wordsdb.workflows.arguments import as_list, as_size
from wordsdb.workflows.board_input import BoardLike
from wordsdb.workflows.scored_board import ScoredBoard

if TYPE_CHECKING:
    from wordsdb.api.solver import Solver

BoardSource = str | Path | BinaryIO | Iterable[Any]


class Boards(Base):
    def solver(
        self, dictionary: str = BUILTIN, game: str | Path = "boggle", *, size: str | None = None
    ) -> "Solver":
        """A solver for the dictionary as it is now. It does not use the database again."""
        from wordsdb.api.solver import Solver

        scorer = self._scorer(dictionary, game)
        return Solver._of(scorer.solver, size, scorer.language)

    def score_board(
        self,
        board: BoardLike | None = None,
        *,
        dictionary: str = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        store: bool = True,
    ) -> ScoredBoard:
        """Scores one board, or without one a random roll, and stores it with its words."""
        from wordsdb.workflows.boards import score_one

        shape, scorer = as_size(size), self._scorer(dictionary, game)
        return score_one(self._store, self._solvers.cache, scorer, board, shape, store)

    def score_boards(
        self,
        boards: BoardSource,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        game: str | Path | None = None,
        size: str | None = None,
        words: bool = False,
        store: bool = True,
        threads: int | None = None,
    ) -> Table:
        """Scores a list, column or table of boards, or a file by path or open, by each dictionary.

        There is a row for each board and dictionary, or with `words` for each word found.
        """
        tables = self.stream_scores(
            boards,
            dictionary=dictionary,
            game=game,
            size=size,
            words=words,
            store=store,
            threads=threads,
        )
        scored: list[Table] = []
        with result_on_failure(lambda: stacked(scored) if scored else None):
            scored.extend(tables)
        return stacked(scored)

    def stream_scores(
        self,
        boards: BoardSource,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        game: str | Path | None = None,
        size: str | None = None,
        words: bool = False,
        store: bool = True,
        threads: int | None = None,
    ) -> Iterator[Table]:
        """`score_boards` in bounded memory: at least one table, each made when it is asked for."""
        from wordsdb.workflows.boards import Scoring, score_many

        shape, threads = as_size(size), thread_count(threads)
        scorers = self._scorers(as_list(dictionary), "boggle" if game is None else game)
        scoring = Scoring(
            scorers, shape, self._store if store else None, words, threads, game is not None
        )
        yield from score_many(boards, scoring, self._progress)

    def rescore(self, dictionary: str = BUILTIN, *, threads: int | None = None) -> Table:
        """Scores every stored board that this dictionary has not, each in its own game."""
        from wordsdb.workflows.boards import rescore

        return rescore(self._store, self._solvers, dictionary, thread_count(threads))

    def games(self, game: str | Path | None = None) -> Table:
        """The rules of the built-in games and of those with stored scores, or of one game."""
        with self._store.read() as session:
            names = [game] if game else dict.fromkeys([*builtin_games(), *games.stored(session)])
            rows = [describe(games.resolve(session, name)) for name in names]
        return Table.from_rows(GAME_COLUMNS, rows)
