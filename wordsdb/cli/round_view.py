"""An audited round as people read it: the standings, the board, then each player."""

import shutil
import textwrap
from collections.abc import Iterator
from typing import TYPE_CHECKING

from wordsdb import Table
from wordsdb.cli.board_view import grid_lines
from wordsdb.report.headlines import Row, ranked, round_headline, score_doubt
from wordsdb.results.cells import counted, width

if TYPE_CHECKING:
    from wordsdb import AuditedRound

_MOST_LISTED = 20
_FAULTS = ("repeated", "too short", "not in dictionary", "not on board")


def audit_lines(audited: "AuditedRound") -> Iterator[str]:
    yield from _standings(list(audited.players))
    scores = {row["player"]: row for row in audited.scores}
    for name, score in scores.items():
        yield from ["", f"{name}: {doubt}"] if (doubt := score_doubt(score)) else []
    yield ""
    yield from grid_lines(audited.grid, audited.is_hexagonal)
    yield ""
    yield (
        f"{audited.board}: {counted(audited.score, 'point')}, "
        f"{counted(audited.word_count, 'word')} ({audited.dictionary}, {audited.game})"
    )
    words = _by_player(audited.words)
    signs = _by_player(audited.signs)
    for player in audited.players:
        name = player["player"]
        yield ""
        yield f"{name}: {_points(player)}"
        if name in scores:
            yield from (f"  {line}" for line in _what_it_takes(scores[name]))
            continue
        yield from _figures(player, words.get(name, []))
        yield from labelled("Best missed", ", ".join(audited.missed[name].values()))
        yield from _signs(signs[name])
    if any(audited.signs.column("shown")):
        yield ""
        yield "A sign is evidence, not a verdict: strong players and sorted lists show some too."


def score_lines(row: Row) -> Iterator[str]:
    holds = f"{counted(row['possible_score'], 'point')} in {counted(row['possible_words'], 'word')}"
    yield f"{row['board']} holds {holds} ({row['dictionary']}, {row['game']})."
    if doubt := score_doubt(row):
        yield doubt
        return
    yield f"{counted(row['score'], 'point')} is {row['score_share'] or 0:.1%} of that."
    yield from _what_it_takes(row)
    yield "This is evidence, not a verdict."


def _what_it_takes(row: Row) -> Iterator[str]:
    if row["fewest_words"] is None:
        yield (
            "It is not ranked."
            if row["score"] > row["possible_score"]
            else "It is ranked as given."
        )
        return
    if not row["score"]:
        return
    yield f"It takes {_effort(row['fewest_words'], row['seconds'])}, if they are the very best."
    if row["common_suffices"]:
        effort = _effort(row["fewest_common_words"], row["seconds"])
        yield f"Common words alone could reach it: {effort}."
    elif row["common_suffices"] is not None:
        worth = f"{row['common_words']:,} of them make {counted(row['common_score'], 'point')}"
        exactly = " exactly" if row["common_score"] > row["score"] else ""
        yield f"Common words alone could not reach it{exactly}: all {worth}."


def _effort(words: int, seconds: float | None) -> str:
    pace = f", one every {seconds / words:,.1f} s" if seconds and words else ""
    return f"at least {counted(words, 'word')}{pace}"


def _standings(players: list[Row]) -> Iterator[str]:
    yield f"{round_headline(players)}."
    if len(players) == 1 or not (players := ranked(players)):
        return
    yield ""
    widest = max(width(p["player"]) for p in players)
    digits = len(f"{players[0]['net_score']:,}")
    for player in players:
        name = player["player"] + " " * (widest - width(player["player"]))
        yield f"{player['rank']:>3}  {name}  {player['net_score']:>{digits},}"


def _by_player(table: Table) -> dict[str, list[Row]]:
    rows: dict[str, list[Row]] = {}
    for row in table:
        rows.setdefault(row["player"], []).append(row)
    return rows


def _points(player: Row) -> str:
    net = f", {player['net_score']:,} after shared words cancel" if player["cancelled"] else ""
    given = ", given without the words" if player["played"] is None else ""
    return counted(player["score"], "point") + net + given


def _figures(player: Row, words: list[Row]) -> Iterator[str]:
    yield from labelled("Valid", f"{player['valid']} of {player['played']} played")
    for status in _FAULTS:
        yield from labelled(
            status.capitalize(), _listed([w for w in words if w["status"] == status])
        )
    yield from labelled("Cancelled", _listed([word for word in words if word["cancelled"]]))
    if player["score_share"] is not None:
        shares = (
            f"{player['word_share']:.1%} of the words, {player['score_share']:.1%} of the points"
        )
        yield from labelled("Share", shares)
    yield from labelled("By length", player["by_length"].replace(" ", "  "))


def _listed(words: list[Row]) -> str:
    texts = [w["spelling"] + (f" (in {w['found_in']})" if w["found_in"] else "") for w in words]
    more = f" and {len(texts) - _MOST_LISTED} more" if len(texts) > _MOST_LISTED else ""
    return ", ".join(texts[:_MOST_LISTED]) + more


def _signs(signs: list[Row]) -> Iterator[str]:
    judged = sum(sign["shown"] is not None for sign in signs)
    texts = [f"{sign['sign']}: {sign['reason']}" for sign in signs if sign["shown"]]
    for place, text in enumerate(texts or [f"none ({judged} of {len(signs)} could be judged)"]):
        yield from labelled("" if place else "Signs shown", text, hanging=2)


def labelled(label: str, text: str, hanging: int = 0) -> list[str]:
    start = f"  {label:<19}"
    return textwrap.wrap(
        text,
        max(60, min(shutil.get_terminal_size((100, 0)).columns, 120)),
        initial_indent=start,
        subsequent_indent=" " * (len(start) + hanging),
        break_long_words=False,
    )
