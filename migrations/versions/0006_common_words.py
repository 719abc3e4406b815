"""Commonness levels, built-in lists that are not yet in use, and games where nothing cancels."""

import hashlib

from alembic import op
from sqlalchemy import BigInteger, Column, Integer, Text, text

from wordsdb.wordlists.builtin import common_words, word_levels, words_to_avoid

revision = "0006"
down_revision = "0005"

_ADD_LEVELS = """
INSERT INTO _levels (word, level)
SELECT unnest(string_split(:words, ' ')), unnest(string_split(:levels, ' '))"""
_ADD_EDITION = """
INSERT INTO _editions (edition_id, checksum, word_count)
SELECT :edition_id, :checksum, :count WHERE :edition_id NOT IN (SELECT edition_id FROM _editions)"""
_ADD_WORDS = """
INSERT INTO _words (edition_id, word_id, word)
SELECT :edition_id, generate_subscripts(words, 1) - 1, unnest(words)
FROM (SELECT string_split(:words, ' ') AS words)
WHERE :edition_id NOT IN (SELECT edition_id FROM _editions)"""
_ADD_BUILTIN = "INSERT INTO _builtins (name, builtin_edition) VALUES (:name, :edition_id)"
_WITHOUT_CANCELLING = """
round_id IN (
    SELECT round_id FROM _rounds JOIN _games USING (game_id)
    WHERE name IN ('word-hunt', 'wordament')
)"""


def upgrade() -> None:
    op.create_table(
        "_levels", Column("word", Text, nullable=False), Column("level", Integer, nullable=False)
    )
    op.create_table(
        "_builtins",
        Column("name", Text, nullable=False),
        Column("builtin_edition", BigInteger, nullable=False),
    )
    levels = word_levels()
    _run(_ADD_LEVELS, words=" ".join(levels), levels=" ".join(map(str, levels.values())))
    _add_builtin("enable-common", common_words())
    _add_builtin("english-avoid", words_to_avoid())
    _run(f"UPDATE _plays SET cancelled = false WHERE {_WITHOUT_CANCELLING}")
    _run(f"UPDATE _players SET net_score = score WHERE {_WITHOUT_CANCELLING}")


def _add_builtin(name: str, words: list[str]) -> None:
    checksum = hashlib.sha256("".join(f"{word}\n" for word in words).encode()).hexdigest()
    edition_id = int(checksum[:15], 16)
    _run(_ADD_WORDS, edition_id=edition_id, words=" ".join(words))
    _run(_ADD_EDITION, edition_id=edition_id, checksum=checksum, count=len(words))
    _run(_ADD_BUILTIN, name=name, edition_id=edition_id)


def _run(statement: str, **parameters: object) -> None:
    op.get_bind().execute(text(statement), parameters)
