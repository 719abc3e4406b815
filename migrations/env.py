"""Runs the revisions on the connection that wordsdb.store.migration hands over."""

import duckdb_sqlalchemy.alembic_impl  # noqa: F401  (teaches Alembic the dialect)
from alembic import context

context.configure(
    connection=context.config.attributes["connection"],
    version_table="_wordsdb_version",
    transactional_ddl=True,
)
with context.begin_transaction():
    context.run_migrations()
