"""Reads the words that players wrote down, in their order and with their repeats."""

import re
from collections.abc import Iterator
from pathlib import PurePath

from wordsdb.basics.errors import WordsDBError
from wordsdb.wordlists.formats.delimited import find_separator, split_rows

MAX_ENTRY = 200
_WORD_COLUMNS = ("word", "words", "played", "guess", "entry", "answer")
_PLAYER_COLUMNS = ("player", "player name", "player_name", "players", "name", "user", "team")
_OTHER_COLUMNS = ("points", "score", "board", "time", "seconds", "length", "status")
_TITLE_LINES = 20
_HEADING = re.compile(r"\s*([^:\t]*[^:\s])\s*:(?!\d\d)(.*)")
_SEPARATORS = re.compile(r"[\s,;|、，]+")
_NOT_A_WORD = re.compile(r"[\W\d_]*|[(\[]?\+?\d+(pts?|points?)[)\]]?", re.IGNORECASE)
_POINTS = re.compile(r"(?<=\d) +(pts?|points?)(?=[)\]]|\s*$)", re.IGNORECASE)
_EDGES = re.compile(r"^(\d+[.)]|[\W_])+|(\(\d+\)|[\"'“”‘’.!*_)\]])+$")
# Invisible characters, terminal colours, code fences, comment lines and Excel's hint.
_NOISE = re.compile(r"[\u00ad\u200b\u2060\ufeff]|\x1b\[[\d;]*m|^(```.*|#.*|sep=.)$", re.MULTILINE)

Entry = tuple[int, str | None, str | None]  # a line, a player if one is named, and a word if any


def read_played(text: str, file: str, owner: str) -> dict[str, list[str]]:
    """Each player's words. Those that come under no name are the `owner`'s."""
    text = _NOISE.sub("", text)
    if re.match(r'\s*(\{|\[\s*["{]|<[!?a-z])', text):
        raise WordsDBError(f"{file} is JSON or markup; save the words as plain text or CSV")
    players: dict[str, list[str]] = {}
    spellings: dict[str, str] = {}
    player = owner
    for line, named, word in _entries(text, file):
        if max(len(named or ""), len(word or "")) > MAX_ENTRY:
            raise WordsDBError(
                f"{file}, line {line}: an entry is over {MAX_ENTRY} characters long; "
                "separate the words with spaces or line breaks"
            )
        player = " ".join(named.split()) if named else player
        words = players.setdefault(spellings.setdefault(player.casefold(), player), [])
        words += [word] if word else []
    return players or {owner: []}


def _entries(text: str, file: str) -> Iterator[Entry]:
    lines = text.split("\n")
    suffix = PurePath(file).suffix.lower()
    is_sheet = suffix in (".csv", ".tsv")
    sample = [line[:2000] for line in lines[:1000] if line]
    separator = find_separator(sample, suffix, lambda cells: _is_header(_names(cells)))
    try:
        rows = list(split_rows(lines.copy(), separator) if separator else map(_aligned, lines))
    except WordsDBError as error:
        raise WordsDBError(f"{file}: {error}") from None
    for at, header in enumerate(map(_names, rows[:_TITLE_LINES])):
        is_prose = not separator and "  " not in lines[at].strip()
        if _is_header(header, is_prose, is_sheet and _has_only_titles(lines[:at])):
            return _table_entries(rows[at + 1 :], at + 1, header)
    _refuse_unnamed_columns(lines, file, is_sheet)
    return _list_entries(lines)


def _has_only_titles(lines: list[str]) -> bool:
    """Whether these lines end in a gap, or are all phrases rather than single words."""
    texts = [line.strip(",;\t ") for line in lines]
    return not any(texts[-1:]) or all(" " in text for text in texts if text)


def _aligned(line: str) -> list[str]:
    """Aligned columns may hold single spaces."""
    return re.split(r"\s{2,}" if "  " in line.strip() else r"\s", line.strip())


def _names(cells: list[str]) -> list[str]:
    return [cell.strip().strip('"').lower() for cell in cells]


def _is_header(cells: list[str], is_prose: bool = False, tops_a_sheet: bool = False) -> bool:
    """`word` and `name` can be played too, so a header must be mostly names of columns."""
    named = [cell for cell in cells if cell]
    known = [cell for cell in named if cell in _WORD_COLUMNS + _PLAYER_COLUMNS + _OTHER_COLUMNS]
    if not set(named) & set(_WORD_COLUMNS):
        return False
    if is_prose:
        return named == ["player", "word"]
    if tops_a_sheet and (len(named) == 1 or (len(named) == 2 and named[0] == "word")):
        return True
    if "player" in named and "word" in named and len(named) <= 12:
        return True
    return len(known) >= 2 and 2 * len(known) >= len(named)


def _table_entries(rows: list[list[str]], before: int, header: list[str]) -> Iterator[Entry]:
    word_at = next(header.index(name) for name in _WORD_COLUMNS if name in header)
    player_at = next((header.index(name) for name in _PLAYER_COLUMNS if name in header), None)
    for line, cells in enumerate(rows, before + 1):
        cells = [cell.strip() for cell in cells] + [""] * (len(header) - len(cells))
        is_header_again = len(header) > 1 and [cell.lower() for cell in cells] == header
        is_total = word_at > 0 and cells[0].lower() == "total" and not _words(cells[word_at])
        if is_header_again or is_total:
            continue
        player = None if player_at is None else cells[player_at]
        if player and player.strip("-:"):  # an empty cell continues the player above
            yield line, player, None
        last = word_at == len(header) - 1  # then further cells can only be further words
        for word in _words(" ".join(cells[word_at:]) if last else cells[word_at]):
            yield line, None, word


def _refuse_unnamed_columns(lines: list[str], file: str, is_sheet: bool) -> None:
    """Rows of `name,word`, or a column for each player, would pass for one player's words."""
    rows = [_words(line) for line in lines if re.search("[,;\t]", line) and ":" not in line]
    is_table = len(rows) >= 3 and all(len(row) == len(rows[0]) >= 2 for row in rows)
    has_names = is_table and any(len(set(c)) <= 0.7 * len(rows) for c in zip(*rows, strict=True))
    lacks_words = re.match(r'"?player"?[,;\t]', lines[0], re.IGNORECASE) and is_sheet
    is_sheet = is_sheet or all("\t" in line for line in lines[:2])  # as pasted from one
    if has_names or lacks_words or (is_sheet and sum(len(row) > 1 for row in rows) > 1):
        raise WordsDBError(
            f"{file} has several columns and none named word; "
            "give a row to each word played, under the header player,word"
        )


def _list_entries(lines: list[str]) -> Iterator[Entry]:
    for number, line in enumerate(lines, 1):
        line = re.sub(r"(^|\s)#.*", "", line)
        heading = _HEADING.fullmatch(line)
        if heading and _names_a_player(heading[1], heading[2]):
            yield number, heading[1].strip("\"'*-,; "), None
            line = heading[2]
        yield from ((number, None, word) for word in _words(line.replace(":", " ")))


def _names_a_player(before: str, after: str) -> bool:
    """`ann: cat` and `ann:` do; `cat: 1` gives points, and `1: cat` a place."""
    return bool(_words(before)) and (bool(_words(after)) or not re.search(r"\d", after))


def _words(text: str) -> list[str]:
    """Without the numbers, points, bullets and quotes around them."""
    pieces = (piece[: MAX_ENTRY + 1] for piece in _SEPARATORS.split(_POINTS.sub("", text)))
    return [_EDGES.sub("", piece) for piece in pieces if not _NOT_A_WORD.fullmatch(piece)]
