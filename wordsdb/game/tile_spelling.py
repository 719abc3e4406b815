"""Tiles under a language's spelling: in German ä is the tile [ae], and in Hindi कि is one tile."""

import re
import unicodedata
from collections import Counter
from collections.abc import Iterable
from functools import cache, lru_cache

from wordsdb.basics.errors import WordsDBError
from wordsdb.basics.spelling import rules_of, without_ignored, word_form
from wordsdb.game.tiles import TOKEN, Tile, parse_tile


@cache
def token_patterns(language: str | None) -> list[re.Pattern[str]]:
    """The ways to cut text into tiles, the likeliest first."""
    tiles = rules_of(language).tiles
    return [re.compile(f"{tile}|{TOKEN.pattern}", TOKEN.flags) for tile in tiles] or [TOKEN]


def split_tokens(text: str, language: str | None, way: int = 0) -> list[str]:
    """Each tile or separator as it was typed, without what the language gives no tile."""
    text = without_ignored(unicodedata.normalize("NFC", text), language)
    tokens = token_patterns(language)[way].findall(text)
    return tokens if language is None else [t for t in tokens if word_form(t, language)]


@lru_cache(maxsize=4096)
def spelt_tile(token: str, qu: bool, language: str | None) -> Tile:
    """`parse_tile`, in the language's game spelling."""
    tile = parse_tile(word_form(token, language) or token, qu)
    signs = rules_of(language).signs
    if signs and any(re.match(signs, spelling) for spelling in tile.spellings):
        raise WordsDBError(f"{token!r} is a sign without its letter; write the two together")
    return tile


def face_of(tile: Tile, language: str | None) -> str:
    """`Tile.face` with the language's capitals: a Turkish i shows as İ."""
    face = tile.face
    for capital, small in rules_of(language).capitals.items():
        parts = zip(face.split("|"), tile.spellings or [""], strict=True)
        face = "|".join(
            part.replace(small.upper(), capital, 1) if letters.startswith(small) else part
            for part, letters in parts
        )
    return face


def tile_counts(words: Iterable[str], language: str | None) -> dict[str, int]:
    """How often each tile comes in a dictionary's words, for drawing boards that read back."""
    counts = Counter(token_patterns(language)[-1].findall("\n".join(words)))
    signs = rules_of(language).signs
    strays = {token for token in counts if token == "\n" or (signs and re.match(signs, token))}
    return {token: counts[token] for token in sorted(counts.keys() - strays)}
