"""Every optimization's bookmark has the same keys, whichever format it was stored in.

DuckDB cannot commit an ALTER of `_searches` that follows this UPDATE in the same upgrade.
"""

import json
from typing import Any

from alembic import op
from sqlalchemy import text

revision = "0009"
down_revision = "0008"

_NO_SCORE = -1
_UPDATE = text("UPDATE _searches SET bookmark = :bookmark WHERE search_id = :number")


def upgrade() -> None:
    connection = op.get_bind()
    for number, stored in connection.execute(
        text("SELECT search_id, bookmark FROM _searches")
    ).all():
        bookmark = json.loads(stored)
        if "paused" in bookmark:  # from before format 8
            connection.execute(
                _UPDATE, {"number": number, "bookmark": json.dumps(_converted(bookmark))}
            )


def _converted(old: dict[str, Any]) -> dict[str, Any]:
    """A walk then had no population, so it starts again from the boards that it had."""
    return {
        "walks": old["walks"],
        "under_way": [[number, 0, _NO_SCORE, boards] for number, _, _, boards, *_ in old["paused"]],
        "finished": [0, _NO_SCORE, 0],
        "limits": old["limits"],
        "avoided": old.get("avoided", []),
    }
