"""An audited round as people read it: the board, then each player's words and signs."""

import shutil
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING, Any

from wordsdb.cli.board_view import grid_lines
from wordsdb.results.cells import counted
from wordsdb.results.table import Table

if TYPE_CHECKING:
    from wordsdb.workflows.audited_round import AuditedRound

Row = dict[str, Any]
_MOST_LISTED = 20
_FAULTS = ("repeated", "too short", "not in dictionary", "not on board")
_SIGN_HEADINGS = {True: "Signs shown", False: "Not shown", None: "Not judged"}


def audit_lines(audited: "AuditedRound") -> Iterator[str]:
    yield from grid_lines(audited.grid)
    yield ""
    yield (
        f"{audited.board}: {counted(audited.score, 'point')}, "
        f"{counted(audited.word_count, 'word')} ({audited.dictionary}, {audited.game})"
    )
    words, signs = _by_player(audited.words), _by_player(audited.signs)
    for player in audited.players:
        name = player["player"]
        yield ""
        yield _headline(player, len(audited.players) > 1)
        yield from _figures(player, words.get(name, []))
        yield from _signs(signs[name])
    if any(audited.signs.column("shown")):
        yield ""
        yield "A sign is evidence, not a verdict: strong players and sorted lists show some too."


def _by_player(table: Table) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    for row in table:
        rows.setdefault(row["player"], []).append(row)
    return rows


def _headline(player: Row, has_rivals: bool) -> str:
    net = f", {player['net_score']:,} after shared words cancel" if has_rivals else ""
    return f"{player['player']}: {counted(player['score'], 'point')}{net}"


def _figures(player: Row, words: list[Row]) -> Iterator[str]:
    yield from _item("Valid", f"{player['valid']} of {player['played']} played")
    for status in _FAULTS:
        yield from _item(status.capitalize(), _listed([w for w in words if w["status"] == status]))
    yield from _item("Cancelled", _listed([word for word in words if word["cancelled"]]))
    if player["score_share"] is not None:
        shares = (
            f"{player['word_share']:.1%} of the words, {player['score_share']:.1%} of the points"
        )
        yield from _item("Share", shares)
    yield from _item("By length", player["by_length"].replace(" ", "  "))
    yield from _item("Best missed", player["best_missed"].replace(" ", ", "))


def _listed(words: list[Row]) -> str:
    texts = [w["word"] + (f" (in {w['found_in']})" if w["found_in"] else "") for w in words]
    more = f" and {len(texts) - _MOST_LISTED} more" if len(texts) > _MOST_LISTED else ""
    return ", ".join(texts[:_MOST_LISTED]) + more


def _signs(signs: list[Row]) -> Iterator[str]:
    for shown, heading in _SIGN_HEADINGS.items():
        texts = [f"{sign['sign']}: {sign['reason']}" for sign in signs if sign["shown"] is shown]
        for place, text in enumerate(texts or ["none"] * (shown is True)):
            yield from _item("" if place else heading, text, hanging=2)


def _item(label: str, text: str, hanging: int = 0) -> list[str]:
    start = f"  {label:<19}"
    return textwrap.wrap(
        text,
        max(60, min(shutil.get_terminal_size((100, 0)).columns, 120)),
        initial_indent=start,
        subsequent_indent=" " * (len(start) + hanging),
        break_long_words=False,
    )
