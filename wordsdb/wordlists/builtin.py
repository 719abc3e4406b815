"""The list that ships with the package; data/CREDITS.md says whose it is."""

import gzip
from importlib.resources import files


def builtin_words() -> list[str]:
    """ENABLE's 172,823 words, sorted."""
    packed = files("wordsdb.wordlists").joinpath("data/enable1.txt.gz").read_bytes()
    return gzip.decompress(packed).decode("ascii").split()
