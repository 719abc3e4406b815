"""Auditing the words that players found on a board."""

from collections.abc import Iterable, Mapping
from contextlib import nullcontext
from pathlib import Path
from typing import TYPE_CHECKING, BinaryIO

from wordsdb.basics.defaults import DEFAULT_DICTIONARY, DEFAULT_GAME
from wordsdb.basics.errors import UsageError, result_on_failure
from wordsdb.results.column_types import VARCHAR
from wordsdb.results.table import Table
from wordsdb.store.locks import PATIENT
from wordsdb.topics.rounds.audit_settings import Settings, as_seconds, settings_of
from wordsdb.topics.rounds.audited_round import AuditedRound
from wordsdb.topics.rounds.played.words import as_score
from wordsdb.topics.shared.arguments import as_size
from wordsdb.topics.shared.base import Base

if TYPE_CHECKING:
    from wordsdb.topics.rounds.checked_round import CheckedRound

PlayedFile = str | Path | BinaryIO
Played = Mapping[str, Iterable[str] | int] | PlayedFile | Iterable[PlayedFile]


class Audits(Base):
    def audit(
        self,
        board: str,
        played: Played = (),
        *,
        player: str | Iterable[str] = (),
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path | None = None,
        size: str | None = None,
        seconds: float | None = None,
        store: bool = True,
        common: str | Path | None = None,
        match: str | None = None,
        replace_round: int | None = None,
    ) -> AuditedRound:
        """Checks the words, ranks the players, shows signs of a solver, and stores the round.

        `played` maps each player to words in the order played or to a score, or is one or more
        files. `player` is one or more texts such as "Ann: pets rain" or "Dad: 900". `common` is a
        dictionary or a file of the words that are not rare.

        The round replaces a stored one of the same `match`, board and game if it has all of that
        one's players, or else the one that `replace_round` names.
        """
        settings = settings_of(board, dictionary, game, size, seconds, common, match, replace_round)
        [checked] = self._checked(played, player, settings)
        with result_on_failure(lambda: checked.audited(None)):
            return self._finished([checked], store, replace_round)[0]

    def audit_rounds(
        self,
        played: Played,
        *,
        player: str | Iterable[str] = (),
        board: str | None = None,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path | None = None,
        size: str | None = None,
        seconds: float | None = None,
        store: bool = True,
        common: str | Path | None = None,
        match: str | None = None,
        replace_round: int | None = None,
    ) -> list[AuditedRound]:
        """As `audit`, for files that hold rounds with their boards. All are stored, or none."""
        settings = settings_of(board, dictionary, game, size, seconds, common, match, replace_round)
        checked = self._checked(played, player, settings)
        with result_on_failure(lambda: [one.audited(None) for one in checked]):
            return self._finished(checked, store, replace_round)

    def stored_round(self, round: int) -> AuditedRound:
        """A round as it was stored."""
        from wordsdb.topics.rounds import stored_rounds

        return stored_rounds.read(self._store, self._scorers, round)

    def audit_score(
        self,
        board: str,
        score: int | str,
        *,
        dictionary: str = DEFAULT_DICTIONARY,
        game: str | Path = DEFAULT_GAME,
        size: str | None = None,
        seconds: float | None = None,
        common: str | Path | None = None,
    ) -> Table:
        """What it takes to make a score whose words are not known. Nothing is stored."""
        from wordsdb.topics.dictionaries.word_sets import common_words
        from wordsdb.topics.rounds.plausibility import PLAUSIBILITY_COLUMNS, plausibility

        score, seconds = as_score(score, "score"), as_seconds(seconds)
        scorer = self._scorers.one(dictionary, game)
        tiles = scorer.board(board, as_size(size))
        possible = {path.word: path.points for path in scorer.lexicon.paths(tiles)}
        known = common_words(self._store, scorer.dictionary, common)
        figures = plausibility(score, possible, known, seconds)
        names = tiles.text(scorer.game.qu), scorer.dictionary.name, scorer.game.name
        columns = dict.fromkeys(("board", "dictionary", "game"), VARCHAR) | PLAUSIBILITY_COLUMNS
        return Table.from_rows(columns, [(*names, *figures)])

    def read_played(self, text: str, player: str = "player") -> dict[str, list[str] | int]:
        """Each player's words or score, as `audit` reads them from a file that `player` wrote."""
        from wordsdb.topics.rounds.played.sources import Sources

        sources = Sources()
        name = f"the words of {player}"
        first, *others = sources.in_text("\n".join(text.splitlines()), name, player)
        if others:
            raise UsageError(f"{name} are of {1 + len(others)} rounds; give one round at a time")
        players = first.players({})
        sources.tell(self._progress)
        return players

    def _checked(
        self, played: Played, player: str | Iterable[str], settings: Settings
    ) -> list["CheckedRound"]:
        from wordsdb.topics.rounds.auditor import checked_rounds
        from wordsdb.topics.rounds.played.sources import Sources

        sources = Sources()
        rounds = sources.rounds_in(played, player)
        # One round is quick, and each of its reads is quicker while the file stays open.
        with self._store.read(PATIENT) if len(rounds) == 1 else nullcontext():
            checked = checked_rounds(self._store, self._scorers, rounds, settings)
        sources.tell(self._progress)
        return checked

    def _finished(
        self, checked: list["CheckedRound"], store: bool, replace_round: int | None
    ) -> list[AuditedRound]:
        from wordsdb.topics.rounds import stored_rounds

        if not store:
            return [one.audited(None, one.replaces) for one in checked]
        with self._store.write() as session:
            return stored_rounds.add(session, checked, replace_round)
