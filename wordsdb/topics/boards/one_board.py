"""One board's words as rows, and in the store, without NumPy or the kernels."""

from collections.abc import Sequence
from typing import Any

from wordsdb.game.board import Board
from wordsdb.results.column_types import BIGINT, VARCHAR
from wordsdb.solver.plain import Path
from wordsdb.store.session import Session
from wordsdb.topics.boards.paths import path_text
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.scorers import Scorer

WORD_COLUMNS = {
    "board": VARCHAR,
    "dictionary": VARCHAR,
    "word": VARCHAR,
    "points": BIGINT,
    "path": VARCHAR,
    "game": VARCHAR,
    "spelling": VARCHAR,
}


def word_rows(scorer: Scorer, board: Board, paths: Sequence[Path]) -> list[tuple[Any, ...]]:
    """Rows of WORD_COLUMNS."""
    text = board.text(scorer.game.qu)
    name = scorer.dictionary.name
    game = scorer.game.name
    return [
        (
            text,
            name,
            word,
            points,
            path_text(board.size, cells),
            game,
            scorer.spelling(word),
        )
        for word, points, cells in paths
    ]


def add(session: Session, scorer: Scorer, board: Board, paths: Sequence[Path]) -> None:
    """Stores the board, unless this edition and game have scored it before."""
    dictionaries.require_still_there(session, scorer.dictionary)
    edition_id = scorer.dictionary.edition_id
    score_id = session.value(
        "add_one_score",
        edition_id=edition_id,
        game_id=games.register(session, scorer.game),
        board=board.text(scorer.game.qu),
        size=str(board.size),
        score=sum(path.points for path in paths),
        word_count=len(paths),
    )
    if score_id and paths:
        session.run(
            "add_one_boards_finds",
            edition_id=edition_id,
            score_id=score_id,
            word_ids=" ".join(str(scorer.lexicon.number(path.word)) for path in paths),
            points=" ".join(str(path.points) for path in paths),
        )
