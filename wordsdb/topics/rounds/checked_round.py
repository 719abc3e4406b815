"""A round whose words are checked, and its tables."""

import hashlib
import json
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Any

from wordsdb.game.tile_spelling import face_of
from wordsdb.results.column_types import BIGINT, BOOLEAN, DOUBLE, VARCHAR
from wordsdb.results.table import Table
from wordsdb.topics.boards.statuses import NOT_IN_DICTIONARY
from wordsdb.topics.rounds.audited_round import AuditedRound
from wordsdb.topics.rounds.checking import STATUSES, Play, Player, SolvedBoard
from wordsdb.topics.rounds.history import Heading, Identity
from wordsdb.topics.rounds.plausibility import PLAUSIBILITY_COLUMNS, Plausibility, plausibility
from wordsdb.topics.rounds.word_facts import WordFacts
from wordsdb.topics.shared import games
from wordsdb.topics.shared.scorers import Scorer

_BEST_MISSED = 5
_PLAYER_COLUMNS = {
    **dict.fromkeys(("player", "board", "dictionary", "game"), VARCHAR),
    **dict.fromkeys(("played", *(status.replace(" ", "_") for status in STATUSES)), BIGINT),
    **dict.fromkeys(("score", "cancelled", "net_score"), BIGINT),
    **dict.fromkeys(("possible_words", "possible_score"), BIGINT),
    **dict.fromkeys(("word_share", "score_share", "words_per_second"), DOUBLE),
    **dict.fromkeys(("by_length", "best_missed", "signs", "reasons"), VARCHAR),
    "rank": BIGINT,
    "round": BIGINT,
    "match": VARCHAR,
    "fewest_words": BIGINT,
}
_WORD_COLUMNS = {
    "player": VARCHAR,
    "place": BIGINT,
    "word": VARCHAR,
    "status": VARCHAR,
    "points": BIGINT,
    "cancelled": BOOLEAN,
    "found_in": VARCHAR,
    "path": VARCHAR,
    "spelling": VARCHAR,
    "round": BIGINT,
}
_SIGN_COLUMNS = {
    "player": VARCHAR,
    "sign": VARCHAR,
    "value": DOUBLE,
    "shown": BOOLEAN,
    "reason": VARCHAR,
    "round": BIGINT,
}
_LENGTH_COLUMNS = {"player": VARCHAR, "length": BIGINT, "found": BIGINT, "possible": BIGINT}


@dataclass
class CheckedRound:
    scorer: Scorer
    solved: SolvedBoard
    players: Sequence[Player]
    match: str | None
    seconds: float | None
    facts: WordFacts
    found_in: Mapping[str, list[str]]  # the other dictionaries that have an unknown word
    replaces: Sequence[Heading] = ()  # as the database stood when it was checked

    def __post_init__(self) -> None:
        # Now, so that nothing is left to read or refuse while the database is held.
        self._missed = {one.name: self._best_missed(one) for one in self._with_words}
        self._scores = {
            one.name: plausibility(
                one.only_score, self.solved.possible, self.facts.common, self.seconds
            )
            for one in self.players
            if one.only_score is not None
        }

    @property
    def identity(self) -> Identity:
        names = (one.name for one in self.players)
        return Identity.of(self.match, self.solved.text, games.game_id(self.scorer.game), names)

    @property
    def _with_words(self) -> list[Player]:
        return [one for one in self.players if one.only_score is None]

    @property
    def checksum(self) -> str:
        """Of who played what, in whatever order the players were given."""
        played = {one.name: one.only_score or [p.word for p in one.plays] for one in self.players}
        return hashlib.sha256(json.dumps(played, sort_keys=True).encode()).hexdigest()

    def audited(
        self, number: int | None, replaced: Sequence[Heading] = (), similar: Sequence[Heading] = ()
    ) -> AuditedRound:
        scorer = self.scorer
        with_words = self._with_words
        signs = [
            (one.name, name, *sign, number)
            for one in with_words
            for name, sign in one.signs.items()
        ]
        lengths = [(one.name, *row) for one in with_words for row in self.solved.lengths(one)]
        return AuditedRound(
            board=self.solved.text,
            dictionary=scorer.dictionary.name,
            game=scorer.game.name,
            score=sum(self.solved.possible.values()),
            word_count=len(self.solved.possible),
            round=number,
            match=self.match,
            seconds=self.seconds,
            replaced=tuple(old.number for old in replaced),
            similar=tuple(old.number for old in similar),
            grid=[
                [face_of(tile, scorer.language) for tile in row] for row in self.solved.board.rows
            ],
            players=self._player_table(number),
            words=self._word_table(number),
            signs=Table.from_rows(_SIGN_COLUMNS, signs),
            lengths=Table.from_rows(_LENGTH_COLUMNS, lengths),
            scores=Table.from_rows(
                {"player": VARCHAR} | PLAUSIBILITY_COLUMNS,
                [(name, *row) for name, row in self._scores.items()],
            ),
            missed=self._missed,
            is_hexagonal=scorer.game.is_hexagonal,
        )

    def _best_missed(self, player: Player) -> dict[str, str]:
        missed = [word for word in self.solved.missed(player) if word not in self.facts.avoided]
        return {word: self.scorer.spelling(word) for word in missed[:_BEST_MISSED]}

    def _player_table(self, number: int | None) -> Table:
        scores = self._scores
        most = sum(self.solved.possible.values())
        rows = [
            _score_figures(scores[one.name]) if one.name in scores else self._word_figures(one)
            for one in self.players
        ]
        ranked = [row["net_score"] for row in rows if row["score"] <= most]
        for one, row in zip(self.players, rows, strict=True):
            rank = 1 + sum(other > row["net_score"] for other in ranked)
            row.update(
                player=one.name,
                board=self.solved.text,
                dictionary=self.scorer.dictionary.name,
                game=self.scorer.game.name,
                possible_words=len(self.solved.possible),
                possible_score=most,
                score_share=row["score"] / most if most else None,
                rank=rank if row["score"] <= most else None,
                round=number,
                match=self.match,
            )
        return Table.from_rows(
            _PLAYER_COLUMNS, [list(map(row.get, _PLAYER_COLUMNS)) for row in rows]
        )

    def _word_figures(self, player: Player) -> dict[str, Any]:
        possible = self.solved.possible
        statuses = Counter(play.status for play in player.plays)
        score = sum(play.points for play in player.plays)
        cancelled = [play.points for play in player.plays if play.cancelled]
        shown = {name: sign.reason for name, sign in player.signs.items() if sign.shown}
        lengths = (f"{n}:{found}/{total}" for n, found, total in self.solved.lengths(player))
        return {
            "played": len(player.plays),
            **{status.replace(" ", "_"): statuses[status] for status in STATUSES},
            "score": score,
            "cancelled": len(cancelled),
            "net_score": score - sum(cancelled),
            "word_share": len(player.found) / len(possible) if possible else None,
            "words_per_second": player.signs["pace"].value,
            "by_length": " ".join(lengths),
            "best_missed": " ".join(self.solved.missed(player)[:_BEST_MISSED]),
            "signs": " ".join(shown),
            "reasons": " | ".join(f"{name}: {reason}" for name, reason in shown.items()),
        }

    def _word_table(self, number: int | None) -> Table:
        paths = self.solved.paths(play.word for one in self.players for play in one.plays)
        cell_name = self.solved.board.size.cell_name
        rows = [
            (
                player.name,
                place,
                *play,
                self._other_dictionaries(play),
                " ".join(map(cell_name, paths.get(play.word, ()))) or None,
                self.scorer.spelling(play.word),
                number,
            )
            for player in self.players
            for place, play in enumerate(player.plays, 1)
        ]
        return Table.from_rows(_WORD_COLUMNS, rows)

    def _other_dictionaries(self, play: Play) -> str | None:
        names = self.found_in.get(play.word, ()) if play.status == NOT_IN_DICTIONARY else ()
        return " ".join(names) or None


def _score_figures(given: Plausibility) -> dict[str, Any]:
    return {"score": given.score, "net_score": given.score, "fewest_words": given.fewest_words}
