"""Each player's words, from files or from a mapping."""

import unicodedata
from collections import Counter
from collections.abc import Mapping
from io import IOBase
from pathlib import Path
from typing import Any

from wordsdb.basics.errors import UsageError
from wordsdb.basics.progress import Progress
from wordsdb.basics.text_files import MAX_SMALL_FILE, decode_small_text, read_small_text
from wordsdb.game.left_out import LeftOut
from wordsdb.results.cells import printable
from wordsdb.topics.rounds.played_files import read_played
from wordsdb.topics.shared.arguments import as_list


def players_in(played: Any, progress: Progress) -> dict[str, list[str]]:
    if isinstance(played, Mapping):
        lists = ((n, w.split() if isinstance(w, str) else w) for n, w in played.items())
        players = {_text(n): [_text(w) for w in words if w.strip()] for n, words in lists}
    else:
        players = _read_files([played] if isinstance(played, IOBase) else as_list(played), progress)
    if not players:
        raise UsageError("no player was named; give at least one file of words with `played`")
    return players


def _read_files(files: list[Any], progress: Progress) -> dict[str, list[str]]:
    stems = Counter(Path(file).stem for file in files if isinstance(file, str | Path))
    players: dict[str, list[str]] = {}
    for file in files:
        if isinstance(file, str | Path):
            path = Path(file)
            label = str(path)
            text = read_small_text(path)
            owner = path.stem if stems[path.stem] == 1 else label
        else:
            label = "the input"
            owner = "player"
            text = decode_small_text(file.read(MAX_SMALL_FILE + 1), label)
        left_out = LeftOut(label)
        for name, words in read_played(text, owner, left_out).items():
            name = _text(name)
            if name.casefold() in map(str.casefold, players):
                raise UsageError(f"player {name!r} comes again in {label}; give each player once")
            players[name] = list(map(printable, words))
        left_out.tell(progress)
    return players


def _text(text: object) -> str:
    """On one line, without control characters or the stray bytes that a file's name may hold."""
    composed = unicodedata.normalize("NFC", str(text).encode(errors="replace").decode())
    return printable(" ".join(composed.split()))
