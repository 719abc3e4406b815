"""A solver, with the stored dictionary and the game that its results belong to."""

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from wordsdb.basics.errors import UsageError
from wordsdb.basics.spelling import rules_of, with_final_sigma
from wordsdb.game.board import Board, Size
from wordsdb.game.game_files import builtin_games, load_game
from wordsdb.game.parsing import parse_board
from wordsdb.game.rules import Game
from wordsdb.game.tile_spelling import tile_counts
from wordsdb.store.database import Store
from wordsdb.store.read_cache import ReadCache
from wordsdb.store.session import Session
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.dictionaries import Dictionary

if TYPE_CHECKING:
    from wordsdb.solver.batch_solver import BatchSolver

SCORE_COLUMNS = ("board", "dictionary", "game", "score", "word_count")
_SOLVERS_KEPT = 4
_Sources = dict[Dictionary, "BatchSolver | str"]  # a solver, or the words to make it from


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


class _Chosen(NamedTuple):
    game: Game
    spellings: dict[Dictionary, dict[str, str]]  # for each of the dictionaries


class Scorers:
    """Loads scorers by name, and keeps the solvers of the last few.

    While the file is unchanged, a scorer that was loaded before comes without opening it.
    """

    def __init__(self, store: Store, cache: ReadCache) -> None:
        self._cache = cache
        self._progress = store.progress
        self._solvers: dict[tuple[int, Game], BatchSolver] = {}
        self._spellings: dict[Dictionary, dict[str, str]] = {}

    def one(self, dictionary: str, game: str | Path) -> Scorer:
        return self.many([dictionary], game)[0]

    def many(self, names: Iterable[str], game: str | Path) -> list[Scorer]:
        if not isinstance(game, str | Path):
            raise UsageError(f"`game` is {game!r}; give a game's name or a file")
        names = tuple(names)
        sources = _Sources()
        is_file = game not in builtin_games() and Path(game).is_file()
        key = names, load_game(game) if is_file else game  # a game's file may have been edited
        if chosen := self._cache.get(key):
            sources = self._kept(chosen)
        if not chosen or len(sources) < len(chosen.spellings):
            chosen = self._cache.read(
                key, lambda session: self._read(session, names, game, sources)
            )
        return self._scorers(chosen, sources)

    def within(self, session: Session, dictionary: str, game: str) -> Scorer:
        sources = _Sources()
        return self._scorers(self._read(session, (dictionary,), game, sources), sources)[0]

    def _read(
        self, session: Session, names: tuple[str, ...], game: str | Path, sources: _Sources
    ) -> _Chosen:
        """Also fills `sources`. Solvers are made later, so as not to hold the file meanwhile."""
        if not names:
            raise UsageError("no dictionary was named; give at least one")
        rules = games.resolve(session, game)
        found = (dictionaries.require(session, n) for n in names)
        chosen = _Chosen(rules, {d: self._spellings_of(session, d) for d in found})
        kept = self._kept(chosen)
        sources.update({d: kept.get(d) or dictionaries.lines(session, d) for d in chosen.spellings})
        return chosen

    def _kept(self, chosen: _Chosen) -> _Sources:
        solvers = ((d, self._solvers.get((d.edition_id, chosen.game))) for d in chosen.spellings)
        return {dictionary: solver for dictionary, solver in solvers if solver}

    def _scorers(self, chosen: _Chosen, sources: _Sources) -> list[Scorer]:
        return [
            Scorer(d, chosen.game, self._solver(d, chosen.game, sources[d]), spellings)
            for d, spellings in chosen.spellings.items()
        ]

    def _spellings_of(self, session: Session, dictionary: Dictionary) -> dict[str, str]:
        if dictionary.notes_checksum and dictionary not in self._spellings:
            self._spellings[dictionary] = dict(session.rows("spellings", dict=dictionary.name))
        return self._spellings.get(dictionary, {})

    def _solver(
        self, dictionary: Dictionary, game: Game, source: "BatchSolver | str"
    ) -> "BatchSolver":
        if not isinstance(source, str):
            return source
        from wordsdb.solver.batch_solver import BatchSolver
        from wordsdb.solver.jit import announce_compiling
        from wordsdb.solver.trie import Trie

        announce_compiling(self._progress)
        for oldest in list(self._solvers)[: 1 - _SOLVERS_KEPT]:
            self._solvers.pop(oldest, None)  # another thread may have been first
        solver = self._solvers[dictionary.edition_id, game] = BatchSolver(Trie(source), game)
        return solver
