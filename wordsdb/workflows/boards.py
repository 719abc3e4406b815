"""Scores one board, a stream of boards, or those already stored."""

import os
import stat
from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack
from dataclasses import replace
from io import IOBase, TextIOBase
from pathlib import Path
from typing import Any, BinaryIO

from wordsdb.basics.errors import WordsDBError, result_on_failure
from wordsdb.basics.files import open_input
from wordsdb.basics.progress import Progress, Step
from wordsdb.basics.text_files import cannot_read
from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board, Size
from wordsdb.game.board_files import BoardFile
from wordsdb.game.board_stream import Run, runs_of_boards, runs_of_file
from wordsdb.game.left_out import LeftOut
from wordsdb.game.tiles import BLANK
from wordsdb.results.table import Table
from wordsdb.store import dictionaries, games, scores
from wordsdb.store.database import Store
from wordsdb.store.read_cache import ReadCache
from wordsdb.store.session import Session
from wordsdb.workflows.board_batches import Scoring
from wordsdb.workflows.board_input import board_text, board_texts
from wordsdb.workflows.board_rows import SCORE_COLUMNS, WORD_COLUMNS, solved_boards, word_rows
from wordsdb.workflows.rollers import roller_for
from wordsdb.workflows.rolls import clean_roll
from wordsdb.workflows.scored_board import ScoredBoard
from wordsdb.workflows.scorers import Scorer, Scorers


def score_one(
    store: Store, cache: ReadCache, scorer: Scorer, given: Any, size: Size | None, keep: bool
) -> ScoredBoard:
    board = _rolled(store, scorer, size) if given is None else scorer.board(board_text(given), size)
    _notice_foreign_letters(scorer, board, store.progress)
    words = Table.from_rows(WORD_COLUMNS, word_rows(scorer, board))
    names = board.text(scorer.game.qu), scorer.dictionary.name, scorer.game.name
    totals = sum(words.column("points")), len(words)
    scored = ScoredBoard(*names, *totals, None, words, board, scorer.language, scorer.game)
    key = scorer.dictionary.edition_id, games.game_id(scorer.game), str(board.size)
    with result_on_failure(lambda: scored):
        if keep:
            solved = solved_boards(scorer, BoardBatch.of([board]))
            with store.write() as session:
                scores.add(session, solved)
                placings = _placings(session, *key)
        elif (placings := cache.get(key)) is None:
            placings = cache.read(key, lambda session: _placings(session, *key))
    lower = bisect_left(placings, (scored.score,))
    share = (placings[lower - 1][1] if lower else 0.0) if placings else None
    return replace(scored, richer_than=share)


def _placings(session: Session, edition_id: int, game_id: int, size: str) -> list[tuple[Any, ...]]:
    return session.rows("placings", edition_id=edition_id, game_id=game_id, size=size)


def score_many(boards: Any, scoring: Scoring, progress: Progress) -> Iterator[Table]:
    """`boards` is a path, an open file, or a list, column or table. There is one table at least."""
    faults: list[str] = []
    with ExitStack() as opened:
        is_path = isinstance(boards, str | Path)
        source: Any = opened.enter_context(_open(Path(boards))) if is_path else boards
        left_out = LeftOut(str(boards) if is_path else "the input")
        if isinstance(source, IOBase):
            runs = _file_runs(source, scoring, left_out, progress)
            scoring = replace(scoring, place=f"{boards}, line" if is_path else "line", is_file=True)
        else:
            runs = runs_of_boards(board_texts(source, faults))
        tables = scoring.tables(runs)
        if (first := next(tables, None)) is not None or not faults:
            yield first or Table.from_rows(WORD_COLUMNS if scoring.words else SCORE_COLUMNS, [])
        yield from tables
    left_out.tell(progress)
    if faults:
        raise WordsDBError(faults[0])


def rescore(store: Store, scorers: Scorers, dictionary: str, threads: int) -> Table:
    with store.read() as session:
        target = dictionaries.require(session, dictionary)
        runs = session.rows("unscored_boards", edition_id=target.edition_id)
    total, done = sum(lines.count("\n") + 1 for _, lines in runs), Counter[str]()
    for game, lines in runs:
        scoring = Scoring(scorers.many([dictionary], game), None, store, False, threads)
        for table in scoring.tables(runs_of_boards(lines.split("\n"))):
            done[game] += len(table)
            store.progress(Step("Scoring boards", done.total(), total))
    rows = [(target.name, game, count) for game, count in done.items()]
    table = Table.from_rows(("dictionary", "game", "boards"), rows)
    table.note = "" if rows else f"No stored board is left for {target.name} to score."
    return table


def _notice_foreign_letters(scorer: Scorer, board: Board, progress: Progress) -> None:
    """A small list may well lack a q. An é, or a whole alphabet, hints at a mistake."""
    letters = {letter for tile in board.tiles for letter in "".join(tile.spellings)} - {BLANK}
    foreign = "".join(sorted(letters - scorer.solver.trie.alphabet.counts.keys()))
    if foreign and (not foreign.isascii() or len(foreign) == len(letters)):
        progress(Step(f"No word of {scorer.dictionary.name} has {' or '.join(foreign)}."))


def _rolled(store: Store, scorer: Scorer, size: Size | None) -> Board:
    roller = roller_for([scorer], None, size, store.progress)
    how = (
        f"the {roller.name} dice were rolled"
        if roller.dice
        else "one was rolled from letter frequencies"
    )
    store.progress(Step(f"No board was given, so {how}."))
    return clean_roll(store, scorer, roller)


def _file_runs(file: Any, scoring: Scoring, left_out: LeftOut, progress: Progress) -> Iterator[Run]:
    is_text = isinstance(file, TextIOBase)
    length, lines = None if is_text else _length(file), 0
    runs = runs_of_boards(file) if is_text else runs_of_file(file)
    scorer = scoring.scorers[0]
    boards = BoardFile(
        scorer.game, scoring.size, scorer.language, left_out, progress, scoring.is_game_chosen
    )
    for run in boards.read(runs):
        yield run
        lines += run.line_count
        total = lines * length // max(file.tell(), 1) if length else None
        progress(Step("Scoring boards", lines, total))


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
