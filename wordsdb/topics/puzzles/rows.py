"""Puzzles as rows."""

from collections.abc import Iterable

from wordsdb.game.game_files import neighbours_name
from wordsdb.game.tile_spelling import face_of
from wordsdb.results.cells import counted
from wordsdb.results.column_types import BIGINT, DATE, DOUBLE, VARCHAR, list_of, map_of
from wordsdb.results.table import Table
from wordsdb.topics.boards.paths import path_text
from wordsdb.topics.puzzles.curves import range_text
from wordsdb.topics.puzzles.drafts import Draft
from wordsdb.topics.puzzles.series import Series

COLUMNS = {
    "board": VARCHAR,
    "grid": list_of(list_of(VARCHAR)),
    "required": list_of(VARCHAR),
    "bonus": list_of(VARCHAR),
    "theme": list_of(VARCHAR),
    "difficulty": DOUBLE,
    "paths": map_of(VARCHAR, VARCHAR),
    "dictionary": VARCHAR,
    "game": VARCHAR,
    "spellings": map_of(VARCHAR, VARCHAR),
    "number": BIGINT,
    "date": DATE,
    "range": VARCHAR,
    "breaks": list_of(VARCHAR),
    "neighbours": VARCHAR,
}


def table_of(series: Series, drafts: Iterable[Draft], notes: Iterable[str] = ()) -> Table:
    table = Table.from_rows(COLUMNS, [_row_of(series, draft) for draft in drafts])
    table.note = " ".join(filter(None, notes))
    return table


def extent(series: Series) -> str:
    """A sentence about a stored set."""
    count = len(series.drafts)
    dates = f"from {series.start} to {series.date_of(count)}" if count > 1 else f"on {series.start}"
    return f"The set {series.name} has {counted(count, 'puzzle')}, {dates}."


def _row_of(series: Series, draft: Draft) -> tuple[object, ...]:
    puzzle = draft.puzzle
    board = puzzle.board
    (wanted,) = draft.conditions.difficulty
    return (
        board.text(series.game.qu),
        [[face_of(tile, series.language) for tile in row] for row in board.rows],
        puzzle.required,
        puzzle.bonus,
        puzzle.theme,
        puzzle.difficulty,
        {word: path_text(board.size, cells) for word, cells in puzzle.paths.items()},
        draft.conditions.dictionary,
        series.game.name,
        puzzle.spellings,
        draft.number,
        series.date_of(draft.number),
        wanted and range_text(wanted),
        draft.breaks,
        neighbours_name(series.game),
    )
