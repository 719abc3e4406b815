"""The tables as the migrations leave them, which a test holds this file to.

They are private, and have no keys or defaults; docs/architecture.md says why.
"""

from typing import Any

from sqlalchemy import (
    BigInteger,
    Boolean,
    Column,
    Date,
    DateTime,
    Double,
    Integer,
    MetaData,
    Numeric,
    Table,
    Text,
)

metadata = MetaData()


def _table(name: str, /, nullable: str = "", **types: Any) -> Table:
    columns = (Column(key, kind, nullable=key in nullable.split()) for key, kind in types.items())
    return Table(name, metadata, *columns)


def _edition_table(name: str, /, nullable: str = "", **types: Any) -> Table:
    """Rows with an edition go when its last name is removed."""
    return _table(name, nullable, edition_id=BigInteger, **types)


# A set of words, whose id comes from its checksum, and the words, numbered in sorted order.
editions = _edition_table("_editions", checksum=Text, word_count=Integer)
words = _edition_table("_words", word_id=Integer, word=Text)
# What a search would work out for each word, by the English tiles. The first search fills it.
facts = _edition_table(
    "_facts",
    "front_hooks back_hooks inner_hooks",
    word=Text,
    length=Integer,
    alphagram=Text,
    anagram_count=Integer,
    front_hooks=Text,
    back_hooks=Text,
    inner_hooks=Text,
    points=BigInteger,
    combinations=BigInteger,
    probability_rank=BigInteger,
)
# One version of a name, and what its file said about the words.
dictionaries = _table(
    "_dictionaries",
    "notes_checksum fold",
    dictionary_id=Integer,
    name=Text,
    version=Integer,
    edition_id=BigInteger,
    notes_checksum=Text,
    fold=Text,
    source=Text,
    imported_at=DateTime,
)
notes = _table(
    "_notes",
    "definition frequency spellings",
    dictionary_id=Integer,
    word=Text,
    definition=Text,
    frequency=Double,
    spellings=Text,
)
# How common each word of ENABLE is, and the editions of the built-in lists, in use or not.
levels = _table("_levels", word=Text, level=Integer)
builtins = _table("_builtins", name=Text, builtin_edition=BigInteger)

# The highest number of a round, simulation, search or proof at each removal.
last_numbers = _table("_last_numbers", kind=Text, number=Integer)

# Rules as JSON. The id comes from the name and the rules.
games = _table("_games", game_id=BigInteger, name=Text, rules=Text)
# A board under one edition and game, and each word on it.
scores = _table(
    "_scores",
    score_id=BigInteger,
    edition_id=BigInteger,
    game_id=BigInteger,
    board=Text,
    size=Text,
    score=BigInteger,
    word_count=Integer,
)
finds = _edition_table("_finds", score_id=BigInteger, word_id=Integer, points=BigInteger)

# `is_usual`: whether these are the dice that the game is rolled with when none are named.
simulations = _table(
    "_simulations",
    simulation_id=Integer,
    edition_id=BigInteger,
    game_id=BigInteger,
    size=Text,
    dice=Text,
    faces=Text,
    is_usual=Boolean,
    seed=BigInteger,
    boards=BigInteger,
)
# How many boards had each `value`, which `measure` says is a score, a word_count or a word_id.
simulated = _edition_table(
    "_simulated", simulation_id=Integer, measure=Text, value=BigInteger, boards=BigInteger
)
# For simulations that were rolled together: how many boards gained so much on the first of them,
# and what each word scored on all boards.
simulated_gains = _edition_table(
    "_simulated_gains", simulation_id=Integer, first_id=Integer, gain=BigInteger, boards=BigInteger
)
simulated_points = _edition_table(
    "_simulated_points", simulation_id=Integer, word_id=Integer, points=BigInteger
)

# An audited round, whose checksum is of who played what; each player's totals, words and signs.
rounds = _edition_table(
    "_rounds",
    "seconds match",
    round_id=Integer,
    game_id=BigInteger,
    board=Text,
    checksum=Text,
    seconds=Double,
    audited_at=DateTime,
    match=Text,
)
_PLAYER: dict[str, Any] = {"round_id": Integer, "player": Text}
players = _edition_table(
    "_players",
    "played valid word_share score_share",
    **_PLAYER,
    played=Integer,  # NULL for a player with only a score
    valid=Integer,
    score=BigInteger,
    net_score=BigInteger,
    word_share=Double,
    score_share=Double,
)
plays = _edition_table(
    "_plays", **_PLAYER, place=Integer, word=Text, status=Text, points=BigInteger, cancelled=Boolean
)
signs = _edition_table(
    "_signs", "value shown", **_PLAYER, sign=Text, value=Double, shown=Boolean, reason=Text
)
# At most one row: where guests find the night, and the round that is open to them, as JSON.
game_night = _table(
    "_game_night",
    "port match open_round",
    key=Text,
    port=Integer,
    match=Text,
    turn=Integer,  # counts the rounds opened, so that late words never join the next
    open_round=Text,
    is_closing=Boolean,
    used_at=DateTime,
)
# What each guest has typed for the open round.
guests = _table(
    "_guests",
    "key last_round",
    player=Text,
    key=Text,  # NULL while the name waits for its guest to join again
    words=Text,
    edit=BigInteger,  # rises with each change, so that a late request undoes none
    is_done=Boolean,
    last_round=Integer,
)

# A run of the optimiser, its best boards, and when its best score rose.
searches = _edition_table(
    "_searches",
    "fixed containing dice faces seconds_limit boards_limit until runs runs_at_best",
    search_id=Integer,
    game_id=BigInteger,
    size=Text,
    objective=Text,
    fixed=Text,
    containing=Text,
    dice=Text,
    faces=Text,
    seed=BigInteger,
    keep=Integer,
    seconds_limit=Double,
    boards_limit=BigInteger,
    until=BigInteger,
    finished=Boolean,
    seconds=Double,
    boards_tried=BigInteger,
    bookmark=Text,  # JSON: where a resumed search goes on
    saved_at=DateTime,
    runs=BigInteger,
    runs_at_best=BigInteger,
)
search_boards = _edition_table("_search_boards", search_id=Integer, place=Integer, board=Text)
search_history = _edition_table(
    "_search_history",
    search_id=Integer,
    seconds=Double,
    boards_tried=BigInteger,
    best_score=BigInteger,
)

# A proof, its finished classes, and the boards that they found.
proofs = _edition_table(
    "_proofs",
    "at_least fixed",
    proof_id=Integer,
    game_id=BigInteger,
    size=Text,
    at_least=BigInteger,  # NULL when only the best board is sought
    letters=Text,
    buckets=Text,  # JSON: each cell's buckets of letters
    classes=BigInteger,
    objective=Text,  # points or words
    fixed=Text,  # a board with ? for each free cell; NULL when all are free
)
proof_classes = _edition_table(
    "_proof_classes",
    "code",
    proof_id=Integer,
    **dict[str, Any]({"class": BigInteger}),
    boards=Numeric(38, 0),  # with those of its symmetric copies
    threshold=BigInteger,
    cpu_seconds=Double,
    code=Text,  # the digest of the code that ran it, if that is known
)
proof_boards = _edition_table(
    "_proof_boards", proof_id=Integer, board=Text, score=BigInteger, word_count=Integer
)

# A set of puzzles. These tables have no edition, so that a set outlasts its dictionary.
puzzle_sets = _table(
    "_puzzle_sets",
    "fold",
    set_name=Text,
    title=Text,
    start=Date,
    game_id=BigInteger,
    fold=Text,
    conditions=Text,  # JSON: what the next puzzles must meet
    curve_start=Integer,  # the number of the puzzle that has the curve's first range
    stamp=BigInteger,  # of the last writer, so that another can tell that the set has changed
    changed_at=DateTime,
)
_PUZZLE: dict[str, Any] = {"set_name": Text, "number": Integer}
puzzles = _table(
    "_puzzles",
    **_PUZZLE,
    board=Text,
    dictionary=Text,  # its name at the time
    is_english=Boolean,
    conditions=Text,  # JSON: the day's own
    theme=Text,  # JSON: its words, in the game spelling
    faults=Text,  # JSON: the broken conditions that no edit can mend
    difficulty=Double,
)
# `made_as` is required or bonus. `kind` is that after edits, and may also be struck.
puzzle_words = _table(
    "_puzzle_words",
    "spelling definition",
    **_PUZZLE,
    word=Text,
    spelling=Text,
    path=Text,
    made_as=Text,
    kind=Text,
    definition=Text,
)
# Without a number, an edit is for the whole set.
puzzle_edits = _table("_puzzle_edits", "number", **_PUZZLE, word=Text, spelling=Text, kind=Text)
