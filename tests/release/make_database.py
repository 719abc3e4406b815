"""Makes, with the product, a small database that has a row in every table, and notes its content.

Run `python -m tests.release.make_database` once for each released format.
"""

import json
import lzma
import tempfile
from pathlib import Path

from wordsdb import WordsDB

HERE = Path(__file__).parent
OF_LISTS = """chain_diff_among compare_boards_among dictionary_diff_among diff_by_length_among
diff_counts mean_gains word_gains_among"""
# A call of each public macro that this database answers with rows.
MACRO_CALLS = [
    "all_chains('club', ['wheat'])",
    "all_ladders('club', 'eat', 'eat')",
    "board_placing('club', 'boggle', '2x2', 1)",
    "chain_diff('club', 'club@1')",
    "chains_by_length('club')",
    "compare_boards('club@1', 'club')",
    "compare_simulations(1, 2)",
    "derived_words(['club'])",
    "dictionary_diff('club', 'club@1')",
    "dictionary_entries('french')",
    "diff_by_length('club', 'club@1')",
    "english_bag()",
    "hook_diff('club', 'club@1')",
    "hook_diff_among(['club@1', 'club'])",
    "ladder_diff('club', 'club@1', 'eat', add_drop := true)",
    "longest_chains('club')",
    "lookup_words('club', ['eat'])",
    "search_words('club')",
    *(f"{macro}(['club@1', 'club', 'french'])" for macro in OF_LISTS.split()),
    "simulated_word_gains(1, 2)",
    "word_chains('club')",
    "word_gains('club@1', 'club')",
    "word_ladders('club', 'eat', add_drop := true)",
]


def public_views(db):
    names = db.sql("SELECT view_name FROM duckdb_views() WHERE NOT internal ORDER BY 1")
    return [name for (name,) in names.rows if not name.startswith("_")]


def fill(folder):
    db = WordsDB(folder / "words.duckdb")
    files = {
        "club.txt": "at\neat\nheat\nhate\n",
        "newer.csv": "word,definition,frequency\nat,in,9\neat,dine,5\nheat,,2\nwheat,,1\ntea,,4\n",
        "french.txt": "mère\ntue\ntué\n",
        "house.toml": "min_length = 2\nwrap = true\n[letter_values]\ne = 1\nt = 3\n",
    }
    for name, text in files.items():
        (folder / name).write_text(text, encoding="utf-8")
    db.import_words(folder / "club.txt")
    db.score_board("ea/th", dictionary="club")
    db.import_words(folder / "newer.csv", name="club", replace=True)
    db.import_words(folder / "french.txt", fold="fr")
    db.score_boards(["ea/th", "[wh]e/?t"], dictionary=["club", "enable"])
    db.score_board("ea/[t:9]h", dictionary="club", game=folder / "house.toml")
    db.audit("ea/th", {"ann": ["eat", "tea", "zoo"], "bob": ["eat"]}, dictionary="club", seconds=9)
    db.remove(round=db.audit("ta/he", {"Di": 1}, dictionary="club").round)
    db.search(dictionary="club")
    night = db.game_night()
    night.start()
    night.guests.join("0" * 32, "Bob")
    for board in ("he/at", "te/ah", "ta/eh", "ht/ea"):
        played = {"Ann": ["eat", "heat", "tea"] if board == "ht/ea" else [], "Cy": 1}
        db.audit(board, played, dictionary="club", match="Xmas")
    night.open_round("ah/te", {"Cy": 2}, match="xmas", dictionary="club")
    night.guests.hand_in("0" * 32, 1, "tea", 1)
    db.simulate(500, dictionary=["club", "club@1"], size="2x2", dice="letters", seed=1)
    db.puzzle(2, set="daily", start="2027-01-01", seed=1)
    db.edit_puzzles("daily", strike="tea")
    db.optimize(dictionary="club", size="2x3", boards=2000, seed=1, keep=2)
    db.prove(dictionary="club", size="2x2")
    db.prove(dictionary="club", size="2x2", objective="words")
    db.prove(dictionary="club", fixed="[wh]?./???", at_least=4)
    return db


def content(db, source, columns=None):
    """A view's or macro's columns, row count and a digest of all its rows."""
    columns = columns or list(db.sql(f"FROM {source} LIMIT 0").columns)
    listed = ", ".join(f'"{column}"' for column in columns)
    row = f"to_json(row({listed}))::VARCHAR"
    query = f"SELECT count(*), md5(string_agg({row}, '' ORDER BY {row})) FROM {source}"
    return [columns, *db.sql(query).rows[0]]


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as name:
        made = fill(Path(name))
        stem = HERE / f"format-{made.info()[0]['format']}"
        noted = {source: content(made, source) for source in [*public_views(made), *MACRO_CALLS]}
        with stem.with_suffix(".duckdb.xz").open("xb") as file:
            file.write(lzma.compress(made.path.read_bytes()))
        lines = (f" {json.dumps(source)}: {json.dumps(facts)}" for source, facts in noted.items())
        stem.with_suffix(".json").write_text("{\n" + ",\n".join(lines) + "\n}\n")
