"""Chains merged into a tree that grows from left to right, a column for each length."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise
from typing import NamedTuple

from wordsdb.report.markup import render
from wordsdb.results.cells import width

_ROW, _GAP, _HEADING = 34, 34, 30
_LETTER, _PADDING, _MARK = 8.5, 18, 15
_MOST_WORDS, _MOST_CHAINS = 40, 1000


class Node(NamedTuple):
    """`parts` is the word split round its new letter. `owners` is empty if all have the word."""

    word: str
    parts: tuple[str, str, str]
    x: float
    y: float
    width: float
    owners: Sequence[int]
    is_leaf: bool


class Tree(NamedTuple):
    width: float
    height: float
    nodes: list[Node]
    links: list[tuple[Node, Node]]
    columns: list[tuple[int, float]]  # each length, with the middle of its column


def chains_picture(chains: Sequence[str], title: str, note: str) -> str:
    """Draws the first of `chains`, as many as one picture can hold."""
    drawn, leaves = [], set()
    for chain in chains[:_MOST_CHAINS]:
        leaves.add(words_of(chain)[-1])
        if len(leaves) > _MOST_WORDS:
            break
        drawn.append(chain)
    if len(drawn) < len(chains):
        note = f"The first {len(drawn):,} of {len(chains):,} chains."
    return render("chains.svg", tree=tree_of(drawn, {}), title=title, note=note)


def words_of(chain: str) -> list[str]:
    return chain.split(" > ")


def tree_of(chains: Iterable[str], owners: Mapping[str, Sequence[int]]) -> Tree:
    """Each word stands once, level with the first parent that it was seen to grow from."""
    parents: dict[str, str] = {}
    links: dict[tuple[str, str], None] = {}
    for words in map(words_of, chains):
        for parent, word in pairwise(["", *words]):
            parents.setdefault(word, parent)
        links.update(dict.fromkeys(pairwise(words)))
    widths = {w: _PADDING + _LETTER * width(w) + _MARK * len(owners.get(w, ())) for w in parents}
    rows, (lefts, right) = _rows(parents), _columns(widths)
    grows = {parent for parent, _ in links}
    nodes = {
        word: Node(
            word,
            _split(word, parent),
            lefts[len(word)],
            _HEADING + _ROW * (rows[word] + 0.5),
            widths[word],
            owners.get(word, ()),
            word not in grows,
        )
        for word, parent in parents.items()
    }
    middles = {len(node.word): node.x + node.width / 2 for node in nodes.values()}
    return Tree(
        right,
        _HEADING + _ROW * (max(rows.values(), default=-1) + 1),
        list(nodes.values()),
        [(nodes[parent], nodes[word]) for parent, word in links],
        sorted(middles.items()),
    )


def _rows(parents: Mapping[str, str]) -> dict[str, float]:
    """Each leaf has a row of its own, and a parent lies midway between its children."""
    children = defaultdict(list)
    for word, parent in sorted(parents.items()):
        children[parent].append(word)
    leaves, waiting = [], children[""][::-1]
    while waiting:
        word = waiting.pop()
        waiting += children[word][::-1]
        if not children[word]:
            leaves.append(word)
    rows: dict[str, float] = {word: row for row, word in enumerate(leaves)}
    for word in sorted(parents, key=len, reverse=True):
        if below := children[word]:
            rows[word] = (rows[below[0]] + rows[below[-1]]) / 2
    return rows


def _columns(widths: Mapping[str, float]) -> tuple[dict[int, float], float]:
    """The left edge for each length, and the right edge of the tree."""
    lefts, x = {}, 2.0
    for length in sorted(set(map(len, widths))):
        lefts[length] = x
        x += max(wide for word, wide in widths.items() if len(word) == length) + _GAP
    return lefts, max(x - _GAP + 2, 0)


def _split(word: str, parent: str) -> tuple[str, str, str]:
    if not parent:
        return word, "", ""
    places = (len(word) - 1, *range(len(word)))
    at = next(at for at in places if word[:at] + word[at + 1 :] == parent)
    return word[:at], word[at], word[at + 1 :]
