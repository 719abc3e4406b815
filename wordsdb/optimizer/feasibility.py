"""Says why a puzzle cannot be made: by counting beforehand, or from a search's nearest board."""

from collections.abc import Sequence
from itertools import compress

import numpy as np

from wordsdb.basics.errors import WordsDBError
from wordsdb.game.tiles import HOLE
from wordsdb.optimizer.puzzle_search import Targets
from wordsdb.optimizer.space import Space
from wordsdb.optimizer.themes import fewest_tiles, tiles_of


def require_room(space: Space, targets: Targets, theme: Sequence[str]) -> None:
    game = space.solver.game
    trie = space.solver.trie
    language = space.problem.language
    tiles = space.problem.size.cells - [*space.problem.fixed.values()].count(HOLE)
    faces = [tile for tile in space.tiles if tile != HOLE]
    is_plain = all(
        tiles_of(tile.spellings[0], game, language) == [tile] and not tile.is_blank
        for tile in faces
    )
    if is_plain and (needed := fewest_tiles(theme, game, language)) > tiles:
        raise WordsDBError(
            f"the theme {', '.join(theme)} needs {needed} tiles, and the board has {tiles}; "
            "use fewer words or a larger `size`"
        )
    if targets.max_words is not None and len(theme) > targets.max_words:
        raise WordsDBError(f"the theme alone is over `max_words={targets.max_words}`; raise that")
    widest = max((len(letters) for tile in faces for letters in tile.spellings), default=0)
    fitting = trie.lengths[(trie.lengths >= game.min_length) & (trie.lengths <= widest * tiles)]
    longest = fitting.max(initial=0)
    if is_plain and targets.min_longest > tiles:  # only words with a tile such as Qu can fit
        long_words = trie.words(np.flatnonzero(trie.lengths >= targets.min_longest))
        if all(len(tiles_of(word, game, language)) > tiles for word in long_words):
            longest = 0
    for argument, wanted, most in (
        ("min_words", targets.min_words, len(fitting) + len(theme)),
        ("min_longest", targets.min_longest, max([longest, *map(len, theme)])),
    ):
        if wanted > most:
            raise WordsDBError(
                f"the required words cannot meet `{argument}={wanted}` on {tiles} tiles; lower it"
            )


def unmet(violations: Sequence[float] | None, targets: Targets, theme: Sequence[str]) -> str:
    """What the nearest board lacked, with the remedies."""
    if violations is None:
        return "its paths are few enough to list; use fewer blanks or repeated letters"
    missing, miscount, too_short, unused, avoided = violations
    least, most, longest, _ = targets
    if not any(violations):
        return "it meets every condition; try another `seed`"
    is_capped = most is not None and unused  # few words leave tiles unused
    lacks = {
        f"it has the theme {', '.join(theme)}": missing,
        f"it has {least:,} required words": miscount < 0,
        f"it has at most {most or 0:,} required words": miscount > 0 or is_capped,
        f"a required word has {longest} letters": too_short,
        "every tile is in a required word": unused,
        "it has no word to avoid": avoided,
    }
    remedies = (
        "use fewer words or a larger `size`",
        "lower `min_words`",
        "raise `max_words`",
        "lower `min_longest`",
        "add `unused_tiles=True`",
        "name words to `allow`",
    )
    conditions, advice = (compress(texts, lacks.values()) for texts in (lacks, remedies))
    return f"{' and '.join(conditions)}; {', '.join(advice)}"
