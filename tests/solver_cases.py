"""Random games and boards for the solver's tests, and its results in the reference's form."""

from random import Random

import numpy as np
import reference

from wordsdb.game.batch import BoardBatch
from wordsdb.game.board import Board, Size
from wordsdb.game.game_files import NEIGHBOURS, game_from
from wordsdb.game.tiles import HOLE, Tile
from wordsdb.solver.kernels import batches, narrow_sweep
from wordsdb.solver.kernels.arrays import GAVE_UP

ALPHABETS = ["ab", "abcqu", "éñßжω", "aeinrst"]


def random_game(random, letters):
    settings = {
        "min_length": random.randint(1, 4),
        "neighbours": random.choice([*NEIGHBOURS, "all", "all", [[0, 1], [2, 0]]]),
        "wrap": random.random() < 0.3,
        "points": {str(n): random.randint(0, 50_000) for n in random.sample(range(1, 7), 3)},
        "extra_letter_points": random.choice([0, 7]),
        "multipliers": {"3": random.choice([1, 1.1, 2.5]), "5": 0.333},
    }
    if random.random() < 0.5:
        settings["letter_values"] = {letter: random.randint(0, 9) for letter in letters}
        settings["special_tile_bonus"] = 5
    return game_from(settings, "random")


def random_tile(random, letters, oddness):
    if random.random() > oddness:
        return Tile((random.choice(letters),))
    kind = random.random()
    if kind < 0.15:
        return HOLE
    spellings = ("?",) if kind < 0.25 else reference.random_words(random, letters + "z", 2, 3)
    place = random.choice("....se")
    value = random.choice([None, random.randint(0, 30)])
    return Tile(tuple(spellings[: random.randint(1, 2)]), place == "s", place == "e", value)


def random_case(seed, side=8):
    random = Random(seed)
    letters = random.choice(ALPHABETS)
    words = reference.random_words(random, letters, 60, 5)
    # Words in other letters, made common, push the board's letters past the 32 symbols.
    foreign = random.choice([0, 0, 28, 45, 1500])
    words += [chr(0x4E00 + i) * (90 if i < 35 else 3) for i in range(foreign)]
    random.shuffle(words)
    size = Size(random.randint(1, side), random.randint(1, side if len(letters) > 2 else 2))
    oddness = random.choice([0, 0.1, 0.5])
    boards = [
        Board(size, tuple(random_tile(random, letters, oddness) for _ in range(size.cells)))
        for _ in range(3)
    ]
    return words, random_game(random, letters), boards


def large_case(seed):
    """Boards of 33 to 64 cells, with blanks and a few special tiles or with Qu alone."""
    random, letters = Random(seed), "abcdequ"
    drawn = reference.random_words(random, [*letters, "qu"], 50, 4)
    words = [word for word in drawn if not word.endswith("qu")]
    size = Size(*random.choice([(5, 7), (6, 6), (7, 7), (8, 7), (8, 8)]))
    tiles = random.choices([Tile((text,)) for text in (*"abcdeu" * 4, "qu")], k=size.cells)
    for cell in random.sample(range(size.cells), random.choice([0, 1, 4])):
        tiles[cell] = random.choice([Tile(("?",)), random_tile(random, letters, 1)])
    return words, random_game(random, letters), [Board(size, tuple(tiles))]


def single_step_case(seed):
    """Boards of up to sixteen tiles that are each a letter, a hole, Qu or of no use."""
    random = Random(seed)
    letters = random.choice(["abqu", "aeinrstqu", "abcdefghijklmnopqrstuvwxyzäöüßéñ"])
    drawn = reference.random_words(random, [*letters, "qu"], 40 * len(letters), 4)
    words = [word for word in dict.fromkeys([letters + "a", *drawn]) if not word.endswith("qu")]
    tiles = [HOLE, *(Tile((text,)) for text in [*letters.replace("q", ""), "qu", "ж", "жa"])]
    size = Size(*random.choice([(4, 4), (4, 4), (2, 8), (3, 5), (3, 3), (1, 2), (1, 1)]))
    count = random.randint(1, 14)
    boards = [Board(size, tuple(random.choices(tiles, k=size.cells))) for _ in range(count)]
    return words, random_game(random, letters), boards


def found_by(solver, boards):
    batch = BoardBatch.of(boards)
    scores = solver.score(batch)
    finds = solver.find(batch, scores.word_counts)
    cuts = np.cumsum(scores.word_counts)[:-1]
    found = [
        dict(zip(solver.trie.words(words), points.tolist(), strict=True))
        for words, points in zip(*(np.split(part, cuts) for part in finds), strict=True)
    ]
    assert scores.scores.tolist() == [sum(words.values()) for words in found]
    assert scores.word_counts.tolist() == [len(words) for words in found]
    return found


def swept(sweeps, solver, boards):
    """Each board's words and points by these sweeps alone, or None where they gave up."""
    batch, room = BoardBatch.of(boards), len(solver.trie)
    setup, every = solver.setup(batch.size, batch.tiles), np.arange(len(boards))
    results = batches.new_results(len(boards), np.arange(len(boards) + 1) * room)
    memory = solver.scratch(), narrow_sweep.new_contexts()
    batches.score_boards(setup._replace(sweeps=sweeps), *memory, batch.cells, results)
    for start, count, score in zip(every * room, results.word_counts, results.scores, strict=True):
        if count == GAVE_UP:
            yield None
            continue
        words = solver.trie.words(solver.trie.word_of_node[results.nodes[start : start + count]])
        found = dict(zip(words, results.points[start : start + count].tolist(), strict=True))
        assert (score, count) == (sum(found.values()), len(found))
        yield found
