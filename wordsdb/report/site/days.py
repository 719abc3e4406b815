"""What the game needs to know of a day, packed as static/site_files.js unpacks it."""

import base64
import datetime
import hashlib
import json
import zlib
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.spelling import rules_of, word_form
from wordsdb.game.game_files import neighbours_name
from wordsdb.game.rules import Game
from wordsdb.report.board import grid_of
from wordsdb.report.markup import render, shortened
from wordsdb.report.puzzles import Puzzle

_LONGEST_MEANING = 1000  # characters
_PART = 4000  # bytes of meanings, before they are packed


class Day(NamedTuple):
    number: int
    date: datetime.date
    puzzle: Puzzle
    meanings: Mapping[str, str]  # of the words that have one


def packed(value: Any) -> str:
    """Compressed, which also keeps the answers from a glance."""
    text = json.dumps(value, ensure_ascii=False, separators=(",", ":"))
    return base64.b64encode(zlib.compress(text.encode(), 9)).decode()


def packed_day(day: Day, game: Game, language: str | None, room: int) -> dict[str, str]:
    """The day's files by name. Meanings that outgrow `room` go to parts, which load on a tap."""
    name = day.date.isoformat()
    record = record_of(day, game, language)
    whole = packed(record)
    if len(whole) <= room:
        return {name: whole}
    parts = _parts(record["meanings"])
    bare = packed(record | {"meanings": [], "parts": [part[0][0] for part in parts]})
    further = {f"{name}-{number}": packed(part) for number, part in enumerate(parts)}
    if len(bare) + max(map(len, further.values()), default=0) > room:
        count = len(day.puzzle.required) + len(day.puzzle.bonus)
        raise WordsDBError(
            f"puzzle {day.number} has {count:,} words, too many for a day of a site; "
            "replace it with a smaller board, or one with fewer blanks"
        )
    return {name: bare} | further


def record_of(day: Day, game: Game, language: str | None) -> dict[str, Any]:
    """The DayRecord of static/site_puzzle.js."""
    puzzle = day.puzzle
    board = puzzle.board
    words = sorted({*puzzle.required, *puzzle.bonus})
    grid = grid_of(board, game, language).trimmed()
    # The game folds a spelling to its word, so only those that fold otherwise need both.
    odd = {w: s for w in words if word_form(s := puzzle.spelling(w), language) != w}
    written = {word: word if word in odd else puzzle.spelling(word) for word in words}
    return {
        "number": day.number,
        "date": day.date.isoformat(),
        "id": hashlib.sha256(board.text(qu=False).encode()).hexdigest()[:10],
        "picture": render("site_board.svg", grid=grid),
        "columns": board.size.columns,
        "tiles": _tiles(puzzle, game, [cell.face for cell in grid.cells]),
        "steps": _steps_in_words(game),
        "minLength": game.min_length,
        "language": language,
        "rules": _spelling_rules(language),
        "required": _front_coded(written[word] for word in puzzle.required),
        "bonus": _front_coded(written[word] for word in puzzle.bonus),
        "theme": [word for word in puzzle.theme if word in puzzle.required],
        "spellings": list(odd.items()),
        "meanings": [
            (w, shortened(day.meanings[w], _LONGEST_MEANING)) for w in words if day.meanings.get(w)
        ],
        "parts": [],
    }


def _tiles(puzzle: Puzzle, game: Game, faces: list[str]) -> list[dict[str, Any]]:
    tiles = puzzle.board.tiles
    enterable = [n for n, tile in enumerate(tiles) if tile.spellings and not tile.starts_word]
    return [
        {
            "face": face,
            "spellings": tile.spellings,
            "next": [] if tile.ends_word else [n for n in enterable if near >> n & 1],
        }
        for tile, face, near in zip(tiles, faces, game.neighbours(puzzle.board.size), strict=True)
    ]


def _steps_in_words(game: Game) -> str:
    """Nothing for the usual rule, by which a path goes to any tile that touches."""
    named = {
        "all": "",
        "hexagonal": "",
        "orthogonal": "Move across, up or down, but not diagonally.",
        "diagonal": "Move only diagonally.",
        "knight": "Move as a knight does in chess.",
    }
    steps = named.get(neighbours_name(game), "Move only to a marked tile.")
    wrap = "Opposite edges touch: tap the tiles to cross one." if game.wrap else ""
    return f"{steps} {wrap}".strip()


def _spelling_rules(language: str | None) -> dict[str, Any] | None:
    if language is None:
        return None
    rules = rules_of(language)
    return {key: getattr(rules, key) for key in ("capitals", "replacements", "ignored", "keeps")}


def _front_coded(words: Iterable[str]) -> str:
    """A line for each word: how many characters it shares with the last, up to 9, and the rest."""
    lines = []
    last = ""
    for word in words:
        shared = max(n for n in range(min(9, len(word)) + 1) if last.startswith(word[:n]))
        lines.append(f"{shared}{word[shared:]}")
        last = word
    return "\n".join(lines)


def _parts(meanings: list[tuple[str, str]]) -> list[list[tuple[str, str]]]:
    parts: list[list[tuple[str, str]]] = []
    size = 0
    # JavaScript orders text by its UTF-16.
    for entry in sorted(meanings, key=lambda entry: entry[0].encode("utf-16-be")):
        added = len("".join(entry).encode())
        if not parts or size + added > _PART:
            parts.append([])
            size = 0
        parts[-1].append(entry)
        size += added
    return parts
