"""What one cell of a board can hold, and how that is written."""

import re
from dataclasses import dataclass
from functools import lru_cache

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.letters import is_word, normalize

TOKEN = re.compile(r"\[[^\[\]\n]*\]|.", re.DOTALL)
MAX_LETTERS = 12
MAX_VALUE = 1_000_000
BLANK = "?"
_BRACKETED = re.compile(r"\[(-?)([^-:]+)(-?)(?::([0-9]+))?\]")


@dataclass(frozen=True)
class Tile:
    """Stands for any one of its `spellings`. A hole has none; a blank has only `BLANK`."""

    spellings: tuple[str, ...]
    starts_word: bool = False
    ends_word: bool = False
    value: int | None = None

    @property
    def is_blank(self) -> bool:
        return self.spellings == (BLANK,)

    def text(self, qu: bool) -> str:
        """The one written form of this tile, in a game where `q` is or is not the Qu tile."""
        letters = "|".join(self.spellings) or "."
        inner = self._with_hyphens(letters)
        if self.value is not None:
            return f"[{inner}:{self.value}]"
        if qu and inner in ("q", "qu"):
            return "q" if inner == "qu" else "[q]"
        return inner if len(inner) == 1 else f"[{inner}]"

    @property
    def face(self) -> str:
        """The tile as a player sees it: A, Qu, Re-, A|O."""
        letters = "|".join(map(_capitalized, self.spellings)) or "."
        return self._with_hyphens(letters)

    def _with_hyphens(self, letters: str) -> str:
        """A hyphen stands for the rest of the word, as in re- and -ing."""
        if self.ends_word:
            letters = f"-{letters}"
        return f"{letters}-" if self.starts_word else letters


HOLE = Tile(())


def _capitalized(letters: str) -> str:
    # ß would become two letters.
    return letters.capitalize() if len(letters.capitalize()) == len(letters) else letters


@lru_cache(maxsize=4096)
def parse_tile(token: str, qu: bool) -> Tile:
    """The tile that one letter, sign or bracketed group stands for."""
    token = normalize(token)
    if token == ".":
        return HOLE
    if token == "q" and qu:
        return Tile(("qu",))
    if token == BLANK or is_word(token):
        return Tile((token,))
    if len(token) > 1:
        return _parse_bracketed(token)
    if token in "[]":
        raise WordsDBError(f"a {token} has no partner; write a tile of several letters as [th]")
    if token in "-|:":
        raise WordsDBError(f"{token!r} belongs in brackets, as in [re-], [-ing], [a|o] or [th:9]")
    raise WordsDBError(f"{token!r} is not a tile; use letters, ? for a blank or . for a hole")


def _parse_bracketed(token: str) -> Tile:
    match = _BRACKETED.fullmatch(token.replace(" ", ""))
    spellings = tuple(sorted(set(match[2].split("|")))) if match else ()
    if not match or not (spellings == (BLANK,) or all(map(is_word, spellings))):
        raise WordsDBError(
            f"{token[:30]!r} is not a tile; write it like [th], [a|o], [re-], [-ing] or [th:9]"
        )
    if match[1] and match[3]:
        raise WordsDBError(f"{token[:30]!r} both starts and ends a word; keep one hyphen")
    if max(map(len, spellings)) > MAX_LETTERS:
        raise WordsDBError(f"{token[:30]!r} is too long; a tile has at most {MAX_LETTERS} letters")
    if match[4] and (len(match[4]) > 9 or int(match[4]) > MAX_VALUE):
        raise WordsDBError(f"{token[:30]!r} is worth too much; the most is {MAX_VALUE}")
    return Tile(spellings, bool(match[3]), bool(match[1]), int(match[4]) if match[4] else None)
