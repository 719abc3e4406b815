"""Auditing the words that players found on a board."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import BinaryIO

from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.basics.errors import UsageError, result_on_failure
from wordsdb.game.tile_spelling import face_of
from wordsdb.results.table import Table
from wordsdb.store.locks import PATIENT
from wordsdb.topics.rounds.audited_round import AuditedRound
from wordsdb.topics.shared.arguments import as_size, as_spelled_in, at_least
from wordsdb.topics.shared.base import Base

PlayedFile = str | Path | BinaryIO
Played = Mapping[str, Iterable[str]] | PlayedFile | Iterable[PlayedFile]

_SHORTEST_ROUND = 0.001
_LONGEST_ROUND = 10**9


class Rounds(Base):
    def audit(
        self,
        board: str,
        played: Played,
        *,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path = DEFAULT_GAME,
        size: str | None = None,
        seconds: float | None = None,
        store: bool = True,
        common: str | Path | None = None,
    ) -> AuditedRound:
        """Checks the words, ranks the players, shows signs of a solver, and stores the round.

        `played` maps each player to words in the order played, or is one or more files.
        `common` is a dictionary or a file of the words that are not rare.
        """
        from wordsdb.game.batch import BoardBatch
        from wordsdb.topics.boards import scores
        from wordsdb.topics.boards.rows import solved_boards
        from wordsdb.topics.dictionaries.word_sets import Avoidance
        from wordsdb.topics.rounds import stored_rounds
        from wordsdb.topics.rounds.checking import Round
        from wordsdb.topics.rounds.players import players_in
        from wordsdb.topics.rounds.tables import AuditTables
        from wordsdb.topics.rounds.word_facts import frequencies_of, other_dictionaries

        _check_seconds(seconds)
        scorer = self._scorers.one(dictionary, game)
        own = scorer.dictionary
        tiles = scorer.board(board, as_size(size))
        typed = players_in(played, self._progress)
        spelled = {name: [as_spelled_in(own, w) for w in words] for name, words in typed.items()}
        solved = Round(scorer.solver, tiles)
        frequencies = frequencies_of(self._store, own, solved.possible, common)
        tables = AuditTables(solved, solved.check(spelled, frequencies, seconds))
        unknown = {(name, at): typed[name][at - 1] for name, at in tables.unknown()}
        with self._store.read(PATIENT) as session:
            found_in = other_dictionaries(session, own, unknown)
        missed = tables.missed_without(set(Avoidance(True).words(self._store, scorer)))
        names = {
            "board": tiles.text(scorer.game.qu),
            "dictionary": own.name,
            "game": scorer.game.name,
        }
        audited = AuditedRound(
            **names,
            score=sum(solved.possible.values()),
            word_count=len(solved.possible),
            round=None,
            grid=[[face_of(tile, own.fold) for tile in row] for row in tiles.rows],
            players=tables.players(**names),
            words=tables.words(tiles.size, found_in, scorer.spelling),
            signs=tables.signs(),
            lengths=tables.lengths(),
            missed={name: {w: scorer.spelling(w) for w in words} for name, words in missed.items()},
        )
        if not store:
            return audited
        scored = solved_boards(scorer, BoardBatch.of([tiles]))
        rows = stored_rounds.RoundRows(audited.players, audited.words, audited.signs)
        with result_on_failure(lambda: audited), self._store.write() as session:
            scores.add(session, scored)
            number = stored_rounds.add(session, own, scorer.game, audited.board, seconds, rows)
            return replace(audited, round=number)

    def audit_score(
        self,
        board: str,
        score: int,
        *,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path = DEFAULT_GAME,
        size: str | None = None,
        seconds: float | None = None,
        common: str | Path | None = None,
    ) -> Table:
        """What it takes to reach a score whose words are not known. Nothing is stored."""
        from wordsdb.topics.dictionaries.word_sets import common_words
        from wordsdb.topics.rounds.plausibility import plausibility

        at_least(0, score=score)
        _check_seconds(seconds)
        scorer = self._scorers.one(dictionary, game)
        tiles = scorer.board(board, as_size(size))
        possible = {path.word: path.points for path in scorer.solver.paths(tiles)}
        known = common_words(self._store, scorer.dictionary, common)
        figures = plausibility(score, possible, known, seconds)
        names = tiles.text(scorer.game.qu), scorer.dictionary.name, scorer.game.name
        return Table.from_rows(
            ("board", "dictionary", "game", *figures._fields), [(*names, *figures)]
        )

    def read_played(self, text: str, player: str = "player") -> dict[str, list[str]]:
        """Each player's words, as `audit` reads them from a file that `player` wrote."""
        from wordsdb.game.left_out import LeftOut
        from wordsdb.topics.rounds.played_files import read_played

        left_out = LeftOut(f"the words of {player}")
        players = read_played("\n".join(text.splitlines()), player, left_out)
        left_out.tell(self._progress)
        return players


def _check_seconds(seconds: float | None) -> None:
    if seconds is not None and not _SHORTEST_ROUND <= seconds <= _LONGEST_ROUND:
        raise UsageError(f"`seconds` is {seconds:g}; give the round's length, such as 180")
