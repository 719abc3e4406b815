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
from wordsdb.results.column_types import BIGINT, VARCHAR
from wordsdb.solver.lexicon import Lexicon
from wordsdb.store.database import Store
from wordsdb.store.read_cache import ReadCache
from wordsdb.store.session import Session
from wordsdb.topics.shared import dictionaries, games
from wordsdb.topics.shared.dictionaries import Dictionary

if TYPE_CHECKING:
    from wordsdb.solver.batch_solver import BatchSolver

SCORE_COLUMNS = {
    "board": VARCHAR,
    "dictionary": VARCHAR,
    "game": VARCHAR,
    "score": BIGINT,
    "word_count": BIGINT,
}
_LEXICONS_KEPT = 4


class Scorer(NamedTuple):
    dictionary: Dictionary
    game: Game
    lexicon: Lexicon
    spellings: Mapping[str, str]  # of the words that the dictionary's file spelt otherwise

    @property
    def solver(self) -> "BatchSolver":
        return self.lexicon.solver()

    @property
    def language(self) -> str | None:
        return self.dictionary.fold

    def board(self, text: str, size: Size | None = None) -> Board:
        return parse_board(text, self.game.qu, size, self.language)

    def spelling(self, word: str) -> str:
        return self.spellings.get(word) or with_final_sigma(word)

    def tile_counts(self) -> Mapping[str, int]:
        """How often each tile comes in the words. In most languages the tiles are the letters."""
        if not rules_of(self.language).tiles:
            return self.lexicon.letter_counts
        return tile_counts(self.lexicon.words, self.language)


class _Chosen(NamedTuple):
    game: Game
    dictionaries: list[Dictionary]


class Scorers:
    """Loads scorers by name, and keeps the words and solvers of the last few.

    While the file is unchanged, a scorer that was loaded before comes without opening it.
    """

    def __init__(self, store: Store, cache: ReadCache) -> None:
        self._cache = cache
        self._progress = store.progress
        self._lexicons: dict[tuple[int, Game], Lexicon] = {}
        self._spellings: dict[Dictionary, dict[str, str]] = {}

    def one(self, dictionary: str, game: str | Path) -> Scorer:
        return self.many([dictionary], game)[0]

    def many(self, names: Iterable[str], game: str | Path) -> list[Scorer]:
        if not isinstance(game, str | Path):
            raise UsageError(f"`game` is {game!r}; give a game's name or a file")
        names = tuple(names)
        is_file = game not in builtin_games() and Path(game).is_file()
        key = names, load_game(game) if is_file else game  # a game's file may have been edited
        if (chosen := self._cache.get(key)) and (scorers := self._kept(chosen)):
            return scorers
        scorers = []

        def read(session: Session) -> _Chosen:
            scorers.extend(self._read(session, names, game))
            return _Chosen(scorers[0].game, [one.dictionary for one in scorers])

        self._cache.read(key, read)
        return scorers

    def within(self, session: Session, dictionary: str, game: str) -> Scorer:
        return self._read(session, (dictionary,), game)[0]

    def with_rules(self, session: Session, dictionary: str, rules: Game) -> Scorer:
        """For a game that has no file, and may not be stored."""
        return self._read(session, (dictionary,), rules)[0]

    def _read(
        self, session: Session, names: tuple[str, ...], game: str | Path | Game
    ) -> list[Scorer]:
        if not names:
            raise UsageError("no dictionary was named; give at least one")
        rules = games.resolve(session, game)
        found = dict.fromkeys(dictionaries.require(session, name) for name in names)
        return [
            Scorer(d, rules, self._lexicon(session, d, rules), self._spellings_of(session, d))
            for d in found
        ]

    def _kept(self, chosen: _Chosen) -> list[Scorer]:
        """Empty unless all are."""
        scorers = []
        for dictionary in chosen.dictionaries:
            if not (lexicon := self._lexicons.get((dictionary.edition_id, chosen.game))):
                return []
            spellings = self._spellings.get(dictionary, {})
            scorers.append(Scorer(dictionary, chosen.game, lexicon, spellings))
        return scorers

    def _spellings_of(self, session: Session, dictionary: Dictionary) -> dict[str, str]:
        if dictionary.notes_checksum and dictionary not in self._spellings:
            self._spellings[dictionary] = dict(session.rows("spellings", dict=dictionary.name))
        return self._spellings.get(dictionary, {})

    def _lexicon(self, session: Session, dictionary: Dictionary, game: Game) -> Lexicon:
        if kept := self._lexicons.get((dictionary.edition_id, game)):
            return kept
        for oldest in list(self._lexicons)[: 1 - _LEXICONS_KEPT]:
            self._lexicons.pop(oldest, None)  # another thread may have been first
        lexicon = Lexicon(dictionaries.words(session, dictionary), game, self._progress)
        self._lexicons[dictionary.edition_id, game] = lexicon
        return lexicon
