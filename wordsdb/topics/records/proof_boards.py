"""The boards that a question is about, between their written form and rows of tile numbers."""

import re
from collections.abc import Sequence

import numpy as np

from wordsdb.basics.errors import UsageError
from wordsdb.basics.spelling import rules_of
from wordsdb.game.board import Board
from wordsdb.game.tiles import BLANK, Tile
from wordsdb.prover.domain import Domain, counting_words
from wordsdb.report.claims import Claim, amount
from wordsdb.solver.batch_solver import Scores
from wordsdb.topics.records.stored_proofs import Question
from wordsdb.topics.shared.scorers import Scorer


class ProofBoards:
    def __init__(self, scorer: Scorer, question: Question) -> None:
        if rules_of(scorer.language).tiles:
            raise UsageError(
                f"the tiles of {scorer.dictionary.name} may have several letters, which a proof "
                "does not cover; use optimize"
            )
        self.scorer = scorer
        self.question = question
        size = question.size
        solver = counting_words(scorer.solver) if question.objective == "words" else scorer.solver
        self.domain = Domain(solver, size, question.fixed)
        # A free cell's tile is one character, so it has the same place in every board's text.
        self._pattern = question.pattern or Board(size, (Tile((BLANK,)),) * size.cells).text(False)

    @property
    def expression(self) -> str:
        """A regular expression, for Python and DuckDB alike, that only these boards match."""
        return f"[{self.domain.letters}]".join(map(re.escape, self._pattern.split(BLANK)))

    def cells(self, texts: Sequence[str]) -> np.ndarray:
        """Of boards that match `expression`."""
        domain = self.domain
        width = len(self._pattern)
        characters = np.array(texts, f"U{width}").view(np.uint32).reshape(-1, width)
        letters = characters[:, [character == BLANK for character in self._pattern]]
        cells = np.empty((len(texts), domain.size.cells), np.uint32)
        cells[:, domain.free_cells] = np.searchsorted(list(map(ord, domain.letters)), letters)
        for cell in domain.fixed:
            cells[:, cell] = domain.whole[cell]
        return cells

    def numbered(self, boards: Sequence[Board]) -> np.ndarray:
        return self.cells([board.text(self.question.game.qu) for board in boards])

    def texts(self, cells: np.ndarray) -> list[bytes]:
        return list(self.domain.batch(cells).texts(self.question.game.qu).tolist())

    def scored(self, cells: np.ndarray) -> Scores:
        """In the game's points, whatever the objective."""
        return self.scorer.solver.score(self.domain.batch(cells))

    def values(self, scored: Scores) -> np.ndarray:
        return scored.word_counts if self.question.objective == "words" else scored.scores

    def ranked(self, cells: np.ndarray) -> tuple[np.ndarray, Scores]:
        """Best first, with their scores."""
        scored = self.scored(cells)
        order = np.lexsort((-scored.scores, -self.values(scored)))
        return cells[order], Scores(scored.scores[order], scored.word_counts[order])

    def amount(self, value: int) -> str:
        return amount(value, self.question.objective)

    def claim(self, best: int | None, listed: int) -> Claim:
        question = self.question
        return Claim(
            question.objective,
            question.pattern,
            self.domain.board_count,
            question.at_least,
            best,
            listed,
        )
