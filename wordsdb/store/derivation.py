"""Combines dictionaries and lists read from files, in a temporary table."""

import json
from collections.abc import Sequence

from wordsdb.store.dictionaries import Contents, Dictionary
from wordsdb.store.session import Session


def derive(
    session: Session,
    parts: Sequence[tuple[str, Dictionary | Contents]],
    min_frequency: float | None,
) -> Contents:
    """Each part has a role: take, minus or only."""
    session.run("start_parts")
    for place, (role, part) in enumerate(parts):
        if isinstance(part, Dictionary):
            session.run("add_dictionary_part", place=place, role=role, dict=part.name)
        elif part.words:
            lines = "\n".join(part.words)
            notes = json.dumps(part.notes)
            session.run("add_file_part", place=place, role=role, lines=lines, notes=notes)
    rows = session.rows("derive_from_parts", min_frequency=min_frequency)
    return Contents([row[0] for row in rows], [row for row in rows if row.count(None) < 3])
