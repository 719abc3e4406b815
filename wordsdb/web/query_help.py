"""What the SQL view offers to start from: the cookbook, and the files in sql/."""

import re
from functools import cache
from typing import NamedTuple

from wordsdb.api.base import BUILTIN
from wordsdb.store.resources import SQL

_COOKBOOK = SQL.with_name("docs") / "cookbook.md"
_EXAMPLE = re.compile(r"\n\n((?:(?!\n\n).)+):\n\n```sql\n(.+?)\n```", re.DOTALL)
_COOKBOOK_DICTIONARY = "'club'"
_PARAMETERS = re.compile(r"MACRO \w+\((.*?)\)\s*AS\b", re.DOTALL)


class Definition(NamedTuple):
    name: str
    question: str
    parameters: str | None


def examples(dictionaries: list[str]) -> dict[str, list[tuple[str, str]]]:
    """Titles and queries by topic. The cookbook's second dictionary becomes one of the user's."""
    other = next((name for name in dictionaries if name != BUILTIN and "@" not in name), BUILTIN)
    literal = "'" + other.replace("'", "''") + "'"
    return {
        topic.partition("\n")[0]: [
            (" ".join(title.replace("`", "").split()), query.replace(_COOKBOOK_DICTIONARY, literal))
            for title, query in _EXAMPLE.findall(topic)
        ]
        for topic in _COOKBOOK.read_text(encoding="utf-8").split("\n## ")[1:]
    }


@cache
def definitions(folder: str) -> list[Definition]:
    """The public views or macros. Each file opens with the question that it answers."""
    found = []
    for path in sorted((SQL / folder).glob("[!_]*.sql")):
        text = path.read_text(encoding="utf-8")
        question = " ".join(text.partition("?")[0].replace("--", "").split()) + "?"
        parameters = _PARAMETERS.search(re.sub(r"--.*", "", text))
        found.append(
            Definition(path.stem, question, parameters and " ".join(parameters[1].split()))
        )
    return found
