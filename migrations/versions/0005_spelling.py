"""Sets aside the results of boards that were not read in their dictionary's game spelling.

Format 4 folded the words and not the board, so an é tile spelt nothing. Such a board moves to
edition 0, which no name points to: no view shows it, and `rescore` takes it up.
"""

import re
import unicodedata

from alembic import op
from sqlalchemy import text

revision = "0005"
down_revision = "0004"

# By language, the accented letters that it keeps, and the other letters that it respells.
_KEPT = {"es": "ñ", "pt": "ç", "ru": "й"}
_RESPELT = {"de": "œæß", "en": "œæ", "fr": "œæ", "nl": "ĳ"}


def upgrade() -> None:
    op.execute("DROP MACRO TABLE IF EXISTS _links")  # these two are no longer installed
    op.execute("DROP MACRO IF EXISTS _sorted_letters")
    _set_aside("_scores", "score_id", "board")
    _set_aside("_simulations", "simulation_id", "faces")
    op.execute(
        "DELETE FROM _finds WHERE score_id IN (SELECT score_id FROM _scores WHERE edition_id = 0)"
    )


def _set_aside(table: str, key: str, tiles: str) -> None:
    connection = op.get_bind()
    rows = connection.exec_driver_sql(
        f"SELECT {key}, {tiles}, fold FROM {table} JOIN _dictionaries USING (edition_id) "
        f"WHERE fold IS NOT NULL AND strlen({tiles}) > length({tiles})"
    )
    if misread := " ".join(str(row[0]) for row in rows.all() if _was_misread(*row[1:])):
        chosen = "SELECT unnest(string_split(:misread, ' '))::BIGINT"
        change = text(f"UPDATE {table} SET edition_id = 0 WHERE {key} IN ({chosen})")
        connection.execute(change, {"misread": misread})


def _was_misread(tiles: str, language: str) -> bool:
    apart = unicodedata.normalize("NFD", "".join(set(tiles) - set(_KEPT.get(language, ""))))
    return bool(re.search(f"[\u0300-\u036f{_RESPELT.get(language, '')}]", apart))
