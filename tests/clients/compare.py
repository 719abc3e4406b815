"""Checks that another DuckDB gives the same rows as ours, for each view, macro and cookbook query.

pip install --no-deps --target FOLDER duckdb
python -m tests.clients.compare FOLDER
"""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.clients.questions import cookbook_questions, view_and_macro_questions


def answers(questions, **environment):
    client = [sys.executable, Path(__file__).with_name("client.py")]
    asked = json.dumps([(str(one.database), one.query) for one in questions])
    given = subprocess.check_output(client, input=asked, text=True, env=os.environ | environment)
    return json.loads(given)


def fault(question, ours, theirs):
    if "error" in ours:
        return f"it fails here: {ours['error']}"
    if question.needs_rows and not ours["rows"]:
        return "it has no rows to compare; add some in tests/clients/questions.py"
    if "error" in theirs:
        return f"it fails there: {theirs['error']}"
    for part in ("columns", "rows"):
        if ours[part] != theirs[part]:
            here = [one for one in ours[part] if one not in theirs[part]][:2]
            there = [one for one in theirs[part] if one not in ours[part]][:2]
            counts = f"{len(ours[part])} {part} here and {len(theirs[part])} there"
            return f"{counts}; only here {here}, only there {there}"
    return None


def compare(site, folder):
    questions = [*view_and_macro_questions(folder), *cookbook_questions(folder)]
    their_version, theirs = answers(questions, PYTHONPATH=site)
    our_version, ours = answers(questions)
    if their_version == our_version:
        sys.exit(f"{site} holds no DuckDB other than our own, {our_version}")
    found = zip(questions, map(fault, questions, ours, theirs), strict=True)
    faults = [f"{question.query}\n    {text}" for question, text in found if text]
    summary = f"{len(faults)} of {len(questions)} queries differ"
    print(*faults, f"DuckDB {our_version} and {their_version}: {summary}", sep="\n")
    return bool(faults)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        sys.exit(compare(sys.argv[1], Path(name)))
