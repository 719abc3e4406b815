"""Scoring boards, and the games that they are scored by."""

import os
import stat
from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from io import IOBase, TextIOBase
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, cast

from wordsdb.api.base import BUILTIN, Base
from wordsdb.basics.errors import result_on_failure
from wordsdb.basics.files import open_input
from wordsdb.basics.progress import Step
from wordsdb.basics.text_files import cannot_read
from wordsdb.game.board import Board, Size
from wordsdb.game.descriptions import GAME_COLUMNS, describe
from wordsdb.game.game_files import builtin_games
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.game.tiles import BLANK
from wordsdb.parallel.threads import thread_count
from wordsdb.results.table import Table, stacked
from wordsdb.store import dictionaries, games
from wordsdb.store.locks import PATIENT
from wordsdb.workflows.arguments import as_list, as_size
from wordsdb.workflows.scored_board import ScoredBoard
from wordsdb.workflows.scorers import Scorer

if TYPE_CHECKING:
    from wordsdb.game.board_stream import Run

BoardSource = str | Path | BinaryIO | Iterable[str]


class Boards(Base):
    def score_board(
        self,
        board: str | None = None,
        *,
        dictionary: str = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        store: bool = True,
    ) -> ScoredBoard:
        """Scores one board, or without one a random roll, and stores it with its words."""
        from wordsdb.game.batch import BoardBatch
        from wordsdb.store import scores
        from wordsdb.workflows.boards import WORD_COLUMNS, solved_boards, word_rows

        shape, scorer = as_size(size), self._scorer(dictionary, game)
        rules = scorer.game
        laid = self._rolled(scorer, shape) if board is None else parse_board(board, rules.qu, shape)
        self._notice_foreign_letters(scorer, laid)
        words = Table.from_rows(WORD_COLUMNS, word_rows(scorer, laid))
        text, name, score = laid.text(rules.qu), scorer.dictionary.name, sum(words.column("points"))
        scored = ScoredBoard(text, name, rules.name, score, len(words), None, words, laid)
        solved = solved_boards(scorer, BoardBatch.of([laid])) if store else None
        with (
            result_on_failure(lambda: scored),
            self._store.write() if solved else self._store.read(PATIENT) as session,
        ):
            if solved:
                scores.add(session, solved)
            share = session.value(
                "board_placing",
                edition_id=scorer.dictionary.edition_id,
                game_id=games.game_id(rules),
                size=str(laid.size),
                score=score,
            )
        return replace(scored, richer_than=share)

    def score_boards(
        self,
        boards: BoardSource,
        *,
        dictionary: str | Iterable[str] = BUILTIN,
        game: str | Path = "boggle",
        size: str | None = None,
        words: bool = False,
        store: bool = True,
        threads: int | None = None,
    ) -> Table:
        """Scores boards given as a list or as a file, by path or open, under each dictionary.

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
        game: str | Path = "boggle",
        size: str | None = None,
        words: bool = False,
        store: bool = True,
        threads: int | None = None,
    ) -> Iterator[Table]:
        """`score_boards` in bounded memory: at least one table, each made when it is asked for."""
        from wordsdb.game.board_stream import runs_of_boards
        from wordsdb.workflows.boards import SCORE_COLUMNS, WORD_COLUMNS, Scoring

        shape, threads = as_size(size), thread_count(threads)
        with ExitStack() as opened:
            is_path = isinstance(boards, str | Path)
            source = opened.enter_context(_open(Path(str(boards)))) if is_path else boards
            scorers = self._scorers(as_list(dictionary), game)
            if isinstance(source, IOBase):
                runs = self._file_runs(source, scorers[0].game, shape)
                place = f"{boards}, line" if is_path else "line"
            else:
                runs, place = runs_of_boards(cast(Iterable[str], source)), "item"
            scoring = Scoring(scorers, shape, self._store if store else None, words, place)
            tables = scoring.tables(runs, threads)
            yield next(tables, Table.from_rows(WORD_COLUMNS if words else SCORE_COLUMNS, []))
            yield from tables

    def rescore(self, dictionary: str = BUILTIN, *, threads: int | None = None) -> Table:
        """Scores every stored board that this dictionary has not, each in its own game."""
        with self._store.read() as session:
            target = dictionaries.require(session, dictionary)
            runs = session.rows("unscored_boards", edition_id=target.edition_id)
        total, done = sum(lines.count("\n") + 1 for _, lines in runs), Counter[str]()
        for game, lines in runs:
            boards = lines.split("\n")
            for table in self.stream_scores(
                boards, dictionary=dictionary, game=game, threads=threads
            ):
                done[game] += len(table)
                self._progress(Step("Scoring boards", done.total(), total))
        rows = [(target.name, game, count) for game, count in done.items()]
        table = Table.from_rows(("dictionary", "game", "boards"), rows)
        table.note = "" if rows else f"No stored board is left for {target.name} to score."
        return table

    def games(self, game: str | Path | None = None) -> Table:
        """The rules of the built-in games and of those with stored scores, or of one game."""
        with self._store.read() as session:
            names = [game] if game else dict.fromkeys([*builtin_games(), *games.stored(session)])
            rows = [describe(games.resolve(session, name)) for name in names]
        return Table.from_rows(GAME_COLUMNS, rows)

    def _notice_foreign_letters(self, scorer: Scorer, board: Board) -> None:
        """A small list may well lack a q. An é, or a whole alphabet, hints at a mistake."""
        letters = {letter for tile in board.tiles for letter in "".join(tile.spellings)} - {BLANK}
        foreign = "".join(sorted(letters - scorer.solver.trie.alphabet.counts.keys()))
        if foreign and (not foreign.isascii() or len(foreign) == len(letters)):
            self._progress(Step(f"No word of {scorer.dictionary.name} has {' or '.join(foreign)}."))

    def _rolled(self, scorer: Scorer, size: Size | None) -> Board:
        from numpy.random import default_rng

        from wordsdb.game.rolling import draw_letters, roll_dice, usual_dice

        size = size or scorer.game.size
        if dice := usual_dice(scorer.game, size):
            self._progress(Step(f"No board was given, so the {dice.name} dice were rolled."))
            return roll_dice(dice, size, 1, default_rng()).board(0)
        self._progress(Step("No board was given, so one was rolled from letter frequencies."))
        counts = scorer.solver.trie.alphabet.counts
        return draw_letters(counts, scorer.game.qu, size, 1, default_rng()).board(0)

    def _file_runs(self, file: Any, game: Game, size: Size | None) -> Iterator["Run"]:
        from wordsdb.game.board_stream import regrouped, runs_of_boards, runs_of_file

        is_text = isinstance(file, TextIOBase)
        length, lines = None if is_text else _length(file), 0
        runs = runs_of_boards(file) if is_text else runs_of_file(file)
        for run in regrouped(runs, game, size, self._progress):
            yield run
            lines += run.line_count
            total = lines * length // max(file.tell(), 1) if length else None
            self._progress(Step("Scoring boards", lines, total))


def _open(path: Path) -> BinaryIO:
    try:
        return open_input(path)
    except OSError as error:
        raise cannot_read(path, error) from None


def _length(file: BinaryIO) -> int | None:
    try:
        status = os.fstat(file.fileno())
    except OSError:
        return None
    return status.st_size if stat.S_ISREG(status.st_mode) else None
