"""Expands * and ? in the names of files, which the shells of Windows leave to each program.

Typer would do that to every argument, and so turn the search pattern c* into the names of files.
"""

import glob
import os

from wordsdb import WordsDBError


def matching_files(names: list[str] | None) -> list[str]:
    return [file for name in names or () for file in _matches(name)]


def _matches(name: str) -> list[str]:
    is_address = "://" in name
    if not {"*", "?"} & set(name) or is_address or os.path.lexists(name):
        return [name]
    pattern = name.replace("[", "[[]")  # brackets are usual in names, and no wildcards on Windows
    if files := sorted(glob.glob(pattern), key=str.casefold):  # noqa: PTH207
        return files
    raise WordsDBError(f"no file matches {name}; check the path")
