"""A solver, with the stored dictionary and the game that its results belong to."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordsdb.basics.errors import UsageError
from wordsdb.basics.spelling import rules_of, with_final_sigma
from wordsdb.game.board import Board, Size
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.game.tile_spelling import tile_counts
from wordsdb.store import dictionaries, games
from wordsdb.store.database import Store
from wordsdb.store.dictionaries import Dictionary
from wordsdb.store.locks import PATIENT
from wordsdb.store.session import Session

if TYPE_CHECKING:
    from wordsdb.solver.batch_solver import BatchSolver

_SOLVERS_KEPT = 4


class Scorer(NamedTuple):
    dictionary: Dictionary
    game: Game
    solver: "BatchSolver"
    spellings: Mapping[str, str]  # of the words that the dictionary's file spelt otherwise

    @property
    def language(self) -> str | None:
        return self.dictionary.fold

    def board(self, text: str, size: Size | None = None) -> Board:
        return parse_board(text, self.game.qu, size, self.language)

    def spelling(self, word: str) -> str:
        return self.spellings.get(word) or with_final_sigma(word)

    def tile_counts(self) -> Mapping[str, int]:
        """How often each tile comes in the words. In most languages the tiles are the letters."""
        import numpy as np

        trie = self.solver.trie
        if not rules_of(self.language).tiles:
            return trie.alphabet.counts
        return tile_counts(trie.words(np.arange(len(trie))), self.language)


class Scorers:
    """Loads scorers by name, and keeps the solvers of the last few."""

    def __init__(self, store: Store) -> None:
        self._store, self._solvers = store, dict[tuple[int, str], "BatchSolver"]()
        self._spellings: dict[Dictionary, dict[str, str]] = {}

    def one(self, dictionary: str, game: str | Path) -> Scorer:
        return self.many([dictionary], game)[0]

    def many(self, names: Iterable[str], game: str | Path) -> list[Scorer]:
        with self._store.read(PATIENT) as session:
            rules = games.resolve(session, game)
            chosen = dict.fromkeys(dictionaries.require(session, name) for name in names)
            solvers = {d: self._solvers.get((d.edition_id, rules.rules)) for d in chosen}
            words = {d: dictionaries.lines(session, d) for d in chosen if not solvers[d]}
            spellings = {d: self._spellings_of(session, d) for d in chosen}
        if not chosen:
            raise UsageError("no dictionary was named; give at least one")
        return [
            Scorer(d, rules, solvers[d] or self._load(d, rules, words[d]), spellings[d])
            for d in chosen
        ]

    def _spellings_of(self, session: Session, dictionary: Dictionary) -> dict[str, str]:
        if dictionary.notes_checksum and dictionary not in self._spellings:
            self._spellings[dictionary] = dict(session.rows("spellings", dict=dictionary.name))
        return self._spellings.get(dictionary, {})

    def _load(self, dictionary: Dictionary, game: Game, lines: str) -> "BatchSolver":
        from wordsdb.solver.batch_solver import BatchSolver
        from wordsdb.solver.jit import announce_compiling
        from wordsdb.solver.trie import Trie

        announce_compiling(self._store.progress)
        if len(self._solvers) >= _SOLVERS_KEPT:
            self._solvers.pop(next(iter(self._solvers)), None)
        solver = self._solvers[dictionary.edition_id, game.rules] = BatchSolver(Trie(lines), game)
        return solver
