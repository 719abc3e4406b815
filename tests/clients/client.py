"""A plain DuckDB client, which knows nothing of wordsdb.

It reads pairs of a database and a query as JSON, and prints its version and their answers.
"""

import json
import sys
from functools import cache

import duckdb


@cache
def connection(path):
    return duckdb.connect(path, read_only=True, config={"threads": 1})


def text(value):
    """Sums of floats may differ in their last digits."""
    if isinstance(value, dict):
        value = list(value.items())
    if isinstance(value, list | tuple):
        return f"[{', '.join(map(text, value))}]"
    return f"{round(value, 12) + 0:.9g}" if isinstance(value, float) else repr(value)


def answer(path, query):
    try:
        result = connection(path).execute(query)
        columns = [f"{name} {kind}" for name, kind, *_ in result.description]
        return {"columns": columns, "rows": sorted(map(text, result.fetchall()))}
    except duckdb.Error as error:
        connection.cache_clear()  # after some errors, a connection answers nothing
        return {"error": str(error).splitlines()[0]}


if __name__ == "__main__":
    json.dump([duckdb.__version__, [answer(*asked) for asked in json.load(sys.stdin)]], sys.stdout)
