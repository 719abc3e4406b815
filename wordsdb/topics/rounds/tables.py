"""Turns a checked round into the tables of an `AuditedRound`."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence, Set
from dataclasses import dataclass
from typing import Any

from wordsdb.game.board import Size
from wordsdb.results.table import Table
from wordsdb.topics.boards.verdicts import NOT_IN_DICTIONARY
from wordsdb.topics.rounds.checking import STATUSES, Player, Round

_BEST_MISSED = 5
_WORD_COLUMNS = (
    "player",
    "place",
    "word",
    "status",
    "points",
    "cancelled",
    "found_in",
    "path",
    "spelling",
)


@dataclass
class AuditTables:
    round: Round
    checked: Sequence[Player]

    def players(self, **context: str) -> Table:
        rows: list[dict[str, Any]] = [
            {"player": one.name, **context, **self._figures(one)} for one in self.checked
        ]
        for row in rows:
            row["rank"] = 1 + sum(other["net_score"] > row["net_score"] for other in rows)
        return Table.from_rows(list(rows[0]), [list(row.values()) for row in rows])

    def words(
        self,
        size: Size,
        found_in: Mapping[tuple[str, int], list[str]],
        spelling: Callable[[str], str],
    ) -> Table:
        """`found_in` names other dictionaries, by player and place."""
        rows = [
            (
                player.name,
                place,
                play.word,
                play.status,
                play.points,
                play.cancelled,
                " ".join(found_in.get((player.name, place), ())) or None,
                " ".join(map(size.cell_name, play.cells)) or None,
                spelling(play.word),
            )
            for player in self.checked
            for place, play in enumerate(player.plays, 1)
        ]
        return Table.from_rows(_WORD_COLUMNS, rows)

    def unknown(self) -> list[tuple[str, int]]:
        """The player and place of each word that the dictionary lacks."""
        return [
            (player.name, place)
            for player in self.checked
            for place, play in enumerate(player.plays, 1)
            if play.status == NOT_IN_DICTIONARY
        ]

    def missed_without(self, avoided: Set[str]) -> dict[str, list[str]]:
        """Each player's best missed words but for those to avoid."""
        return {
            one.name: [word for word in self.round.missed(one) if word not in avoided][
                :_BEST_MISSED
            ]
            for one in self.checked
        }

    def signs(self) -> Table:
        rows = [(one.name, name, *sign) for one in self.checked for name, sign in one.signs.items()]
        return Table.from_rows(("player", "sign", "value", "shown", "reason"), rows)

    def lengths(self) -> Table:
        rows = [(one.name, *row) for one in self.checked for row in self.round.lengths(one)]
        return Table.from_rows(("player", "length", "found", "possible"), rows)

    def _figures(self, player: Player) -> dict[str, Any]:
        possible = self.round.possible
        statuses = Counter(play.status for play in player.plays)
        score = sum(play.points for play in player.plays)
        most = sum(possible.values())
        cancelled = [play.points for play in player.plays if play.cancelled]
        shown = {name: sign.reason for name, sign in player.signs.items() if sign.shown}
        lengths = (f"{n}:{found}/{total}" for n, found, total in self.round.lengths(player))
        return {
            "played": len(player.plays),
            **{status.replace(" ", "_"): statuses[status] for status in STATUSES},
            "score": score,
            "cancelled": len(cancelled),
            "net_score": score - sum(cancelled),
            "possible_words": len(possible),
            "possible_score": most,
            "word_share": len(player.found) / len(possible) if possible else None,
            "score_share": score / most if most else None,
            "words_per_second": player.signs["pace"].value,
            "by_length": " ".join(lengths),
            "best_missed": " ".join(self.round.missed(player)[:_BEST_MISSED]),
            "signs": " ".join(shown),
            "reasons": " | ".join(f"{name}: {reason}" for name, reason in shown.items()),
        }
