"""Checks the words of each player in one round."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from wordsdb.basics.letters import is_word
from wordsdb.game.board import Board
from wordsdb.solver.batch_solver import BatchSolver
from wordsdb.solver.trie import Trie
from wordsdb.topics.boards.verdicts import NOT_IN_DICTIONARY, NOT_ON_BOARD, TOO_SHORT, VALID
from wordsdb.topics.rounds.signs import Evidence, Sign, signs_in

REPEATED = "repeated"
STATUSES = (VALID, REPEATED, TOO_SHORT, NOT_IN_DICTIONARY, NOT_ON_BOARD)


class Play(NamedTuple):
    word: str
    status: str
    points: int
    cancelled: bool  # another player has it too, in a game where that matters
    cells: tuple[int, ...]  # empty if the board cannot spell it


class Player(NamedTuple):
    name: str
    plays: list[Play]
    found: list[str]
    signs: dict[str, Sign]


class Round:
    def __init__(self, solver: BatchSolver, board: Board) -> None:
        self._solver = solver
        self._board = board
        paths = solver.paths(board)
        self.possible = {path.word: path.points for path in paths}
        self._cells = {path.word: path.cells for path in paths}

    def check(
        self,
        played: Mapping[str, Sequence[str]],
        frequencies: Mapping[str, float],
        seconds: float | None,
    ) -> list[Player]:
        finders = Counter(word for words in played.values() for word in set(words))
        cells = self._cells | self._unknown_paths(list(finders))
        players = []
        for name, words in played.items():
            plays = list(self._plays(words, finders, cells))
            found = [play.word for play in plays if play.status == VALID]
            shortest = self._solver.game.min_length
            signs = signs_in(Evidence(found, self.possible, frequencies, shortest, seconds))
            players.append(Player(name, plays, found, signs))
        return players

    def lengths(self, player: Player) -> list[tuple[int, int, int]]:
        """Each length of word on the board, with how many were found and how many there are."""
        found = Counter(map(len, player.found))
        possible = Counter(map(len, self.possible))
        return [(length, found[length], possible[length]) for length in sorted(possible)]

    def missed(self, player: Player) -> list[str]:
        """Best first."""
        missed = self.possible.keys() - set(player.found)
        return sorted(missed, key=lambda word: (-self.possible[word], -len(word), word))

    def _plays(
        self, words: Sequence[str], finders: Counter[str], cells: Mapping[str, tuple[int, ...]]
    ) -> Iterator[Play]:
        seen: set[str] = set()
        for word in words:
            status = REPEATED if word in seen else self._status(word)
            seen.add(word)
            points = self.possible[word] if status == VALID else 0
            cancelled = (
                status == VALID and finders[word] > 1 and self._solver.game.shared_words_cancel
            )
            yield Play(word, status, points, cancelled, cells.get(word, ()))

    def _status(self, word: str) -> str:
        if word in self.possible:
            return VALID
        if len(word) < self._solver.game.min_length:
            return TOO_SHORT
        return NOT_IN_DICTIONARY if self._solver.trie.number(word) is None else NOT_ON_BOARD

    def _unknown_paths(self, words: list[str]) -> dict[str, tuple[int, ...]]:
        """Where words that the dictionary lacks lie, should the players agree to allow them."""
        unknown = [w for w in words if is_word(w) and self._status(w) == NOT_IN_DICTIONARY]
        if not unknown:
            return {}
        paths = BatchSolver(Trie.of(unknown), self._solver.game).paths(self._board)
        return {path.word: path.cells for path in paths}
