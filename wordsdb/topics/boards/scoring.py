"""Scoring boards, and the games that they are scored by."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO

from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.basics.errors import UsageError, result_on_failure
from wordsdb.basics.progress import Progress, Step
from wordsdb.game.board import Board, Size
from wordsdb.game.descriptions import GAME_COLUMNS, describe
from wordsdb.game.game_files import builtin_games
from wordsdb.game.tiles import BLANK
from wordsdb.parallel.threads import thread_count
from wordsdb.results.column_types import BIGINT, VARCHAR
from wordsdb.results.table import Table, stacked
from wordsdb.store.database import Store
from wordsdb.store.session import Session
from wordsdb.topics.boards import one_board
from wordsdb.topics.boards.board_input import BoardLike, board_text
from wordsdb.topics.boards.one_board import WORD_COLUMNS, word_rows
from wordsdb.topics.boards.scored_board import ScoredBoard
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.arguments import as_list, as_size
from wordsdb.topics.shared.base import Base
from wordsdb.topics.shared.scorers import Scorer

if TYPE_CHECKING:
    from wordsdb.topics.boards.solver import Solver

BoardSource = str | Path | BinaryIO | Iterable[Any]


class Boards(Base):
    def solver(
        self,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path = DEFAULT_GAME,
        *,
        size: str | None = None,
    ) -> "Solver":
        """A solver for the dictionary as it is now. It does not use the database again."""
        from wordsdb.topics.boards.solver import Solver

        scorer = self._scorers.one(dictionary, game)
        return Solver._of(scorer.solver, size, scorer.language)

    def score_board(
        self,
        board: BoardLike | None = None,
        *,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path = DEFAULT_GAME,
        size: str | None = None,
        store: bool = True,
        dice: str | Path | None = None,
    ) -> ScoredBoard:
        """Scores one board, or without one a roll of the `dice`, and stores it with its words."""
        if board is not None and dice is not None:
            raise UsageError("`dice` roll a board; give either them or the board")
        shape = as_size(size)
        scorer = self._scorers.one(dictionary, game)
        if board is None:
            tiles = _rolled(self._store, scorer, dice, shape)
        else:
            tiles = scorer.board(board_text(board), shape)
        _notice_foreign_letters(scorer, tiles, self._progress)
        paths = scorer.lexicon.paths(tiles)
        words = Table.from_rows(WORD_COLUMNS, word_rows(scorer, tiles, paths))
        scored = ScoredBoard(
            board=tiles.text(scorer.game.qu),
            dictionary=scorer.dictionary.name,
            game=scorer.game.name,
            score=sum(words.column("points")),
            word_count=len(words),
            richer_than=None,
            words=words,
            language=scorer.language,
            _board=tiles,
            _rules=scorer.game,
        )
        key = scorer.dictionary.edition_id, games.game_id(scorer.game), str(tiles.size)
        with result_on_failure(lambda: scored):
            if store:
                with self._store.write() as session:
                    one_board.add(session, scorer, tiles, paths)
                    placings = _placings(session, *key)
            elif (placings := self._cache.get(key)) is None:
                placings = self._cache.read(key, lambda session: _placings(session, *key))
        if not placings:
            return scored
        lower = bisect_left(placings, (scored.score,))
        return replace(scored, richer_than=placings[lower - 1][1] if lower else 0.0)

    def words_through(
        self,
        board: BoardLike,
        tile: str,
        *,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path = DEFAULT_GAME,
    ) -> Table:
        """The words of a board that can be traced through one `tile`, such as b2, with a path that
        takes it. The columns are those of `ScoredBoard.words`. Nothing is stored."""
        scorer = self._scorers.one(dictionary, game)
        tiles = scorer.board(board_text(board))
        names = [tiles.size.cell_name(cell) for cell in range(tiles.size.cells)]
        if tile not in names:
            raise UsageError(f"`tile` is {tile!r}; give a cell from a1 to {names[-1]}")
        paths = scorer.solver.paths_through(tiles, names.index(tile))
        return Table.from_rows(WORD_COLUMNS, word_rows(scorer, tiles, paths))

    def score_boards(
        self,
        boards: BoardSource,
        *,
        dictionary: str | Iterable[str] = DEFAULT_DICTIONARY,
        game: str | Path | None = None,
        size: str | None = None,
        words: bool = False,
        store: bool = True,
        threads: int | None = None,
    ) -> Table:
        """Scores a list, column or table of boards, or a file by path or open, by each dictionary.

        There is a row for each board and dictionary, or with `words` for each word found. The game
        is boggle by default, but a table whose column `game` names another needs `game`.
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
        dictionary: str | Iterable[str] = DEFAULT_DICTIONARY,
        game: str | Path | None = None,
        size: str | None = None,
        words: bool = False,
        store: bool = True,
        threads: int | None = None,
    ) -> Iterator[Table]:
        """`score_boards` in bounded memory: at least one table, each made when it is asked for."""
        from wordsdb.topics.boards.batches import Scoring
        from wordsdb.topics.boards.sources import score_many

        scoring = Scoring(
            size=as_size(size),
            threads=thread_count(threads),
            scorers=self._scorers.many(as_list(dictionary), DEFAULT_GAME if game is None else game),
            store=self._store if store else None,
            words=words,
            is_game_chosen=game is not None,
        )
        yield from score_many(boards, scoring, self._progress)

    def rescore(self, dictionary: str = DEFAULT_DICTIONARY, *, threads: int | None = None) -> Table:
        """Scores every stored board that this dictionary has not, each in its own game."""
        from wordsdb.game.board_stream import runs_of_boards
        from wordsdb.topics.boards.batches import Scoring

        threads = thread_count(threads)
        with self._store.read() as session:
            target = dictionaries.require(session, dictionary)
            runs = session.rows("unscored_boards", edition_id=target.edition_id)
        total = sum(lines.count("\n") + 1 for _, lines in runs)
        done = Counter[str]()
        for game, lines in runs:
            scorers = self._scorers.many([dictionary], game)
            scoring = Scoring(scorers, size=None, store=self._store, words=False, threads=threads)
            for table in scoring.tables(runs_of_boards(lines.split("\n"))):
                done[game] += len(table)
                self._progress(Step("Scoring boards", done.total(), total))
        rows = [(target.name, game, count) for game, count in done.items()]
        table = Table.from_rows({"dictionary": VARCHAR, "game": VARCHAR, "boards": BIGINT}, rows)
        table.note = "" if rows else f"No stored board is left for {target.name} to score."
        return table

    def games(self, game: str | Path | None = None) -> Table:
        """The rules of the built-in games and of those with stored scores, or of one game."""

        def described() -> Table:
            with self._store.read() as session:
                names = (
                    [game] if game else dict.fromkeys([*builtin_games(), *games.stored(session)])
                )
                rows = [describe(games.resolve(session, name)) for name in names]
            return Table.from_rows(
                dict.fromkeys(GAME_COLUMNS, VARCHAR) | {"min_length": BIGINT}, rows
            )

        return described() if game else copy(self._cache.remembered("games", described))


def _placings(session: Session, edition_id: int, game_id: int, size: str) -> list[tuple[Any, ...]]:
    return session.rows("placings", edition_id=edition_id, game_id=game_id, size=size)


def _notice_foreign_letters(scorer: Scorer, board: Board, progress: Progress) -> None:
    """A small list may well lack a q. An é, or a whole alphabet, hints at a mistake."""
    letters = {letter for tile in board.tiles for letter in "".join(tile.spellings)} - {BLANK}
    foreign = "".join(sorted(letter for letter in letters if not scorer.lexicon.has_letter(letter)))
    if foreign and (not foreign.isascii() or len(foreign) == len(letters)):
        progress(
            Step(f"No word of {scorer.dictionary.name} has {' or '.join(foreign)}.", kind="remark")
        )


def _rolled(store: Store, scorer: Scorer, dice: str | Path | None, size: Size | None) -> Board:
    from wordsdb.topics.dice.clean_rolls import clean_roll
    from wordsdb.topics.dice.rollers import roller_for

    roller = roller_for([scorer], dice, size, store.progress)
    how = (
        f"the {roller.name} dice were rolled"
        if roller.dice
        else "one was rolled from letter frequencies"
    )
    store.progress(Step(f"No board was given, so {how}."))
    return clean_roll(store, scorer, roller)
