"""Column and line charts, drawn by leather and left for the style sheet to colour."""

import math
import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Mapping, Sequence
from itertools import accumulate
from typing import Any, NamedTuple
from xml.etree import ElementTree

import leather  # type: ignore[import-untyped]
from markupsafe import Markup

from wordsdb.report.markup import render
from wordsdb.results.cells import counted

_WIDTH, _HEIGHT = 480, 270
_MOST_LABELS, _MOST_BINS = 7, 60
_SHARE_DRAWN = 0.995
_LEATHER_STYLE = ("fill", "stroke", "font-family", "font-size", "stroke-width")
_LONG_DECIMAL = re.compile(r"(\.\d\d)\d+")

# Pairs of a score and its number of boards, from the lowest score.
Scores = Sequence[Sequence[int]]


class Chart(NamedTuple):
    drawing: Markup
    width: int = _WIDTH
    height: int = _HEIGHT


class Column(NamedTuple):
    """`at` is a whole number. `colour` is the number of a dictionary."""

    at: int
    height: int
    colour: int
    tooltip: str


def lengths_picture(counts: Mapping[int, int], title: str) -> str:
    return render("chart.svg", chart=length_chart(counts, 0), title=title)


def length_chart(
    counts: Mapping[int, int], colour: int, peers: Sequence[Mapping[int, int]] = ()
) -> Chart:
    """The axes also take in `peers`, so that charts side by side compare."""
    beside = [column for peer in peers for column in _length_columns(peer, colour)]
    return _column_chart(_length_columns(counts, colour), ("letters", "words"), 1, beside)


def difference_chart(lost: Mapping[int, int], gained: Mapping[int, int], other: int) -> Chart:
    columns = _length_columns(gained, other) + _length_columns(lost, 0, -1)
    return _column_chart(columns, ("letters", "words"))


def score_chart(scores: Scores, colour: int, peers: Sequence[Scores]) -> tuple[Chart, int, int]:
    """A histogram without its long tail; also the score it stops at, and the boards above it.

    `peers`, which include it, all get the same bins, and the same scale as a share of their boards.
    """
    lowest, highest = min(peer[0][0] for peer in peers), max(map(_start_of_tail, peers))
    step = int(_round_up((highest - lowest + 1) / _MOST_BINS))
    first, last = lowest // step * step, highest // step * step + step - 1
    bins = _binned(scores, step)
    columns = [
        Column(at, boards, colour, f"{counted(boards, 'board')} from {at:,} to {at + step - 1:,}")
        for at, boards in bins.items()
        if at <= last
    ]
    above = bins.total() - sum(column.height for column in columns)
    tallest = max(max(b.values()) / b.total() for b in (_binned(peer, step) for peer in peers))
    corners = [Column(at, round(tallest * bins.total()), colour, "") for at in (first, last)]
    return _column_chart(columns, ("points", "boards"), step, corners), last, above


def _binned(scores: Scores, step: int) -> Counter[int]:
    bins = Counter[int]()
    for score, boards in scores:
        bins[score // step * step] += boards
    return bins


def _start_of_tail(scores: Scores) -> int:
    so_far = list(accumulate(boards for _, boards in scores))
    return scores[bisect_left(so_far, so_far[-1] * _SHARE_DRAWN)][0]


def _length_columns(counts: Mapping[int, int], colour: int, sign: int = 1) -> list[Column]:
    return [
        Column(length, sign * count, colour, f"{counted(count, 'word')} of length {length}")
        for length, count in counts.items()
        if count
    ]


def _column_chart(
    columns: Sequence[Column], units: tuple[str, str], step: int = 1, beside: Sequence[Column] = ()
) -> Chart:
    """Columns stand `step` apart. Negative heights hang down, and are labelled without a sign.

    The axes also span the columns `beside`, which are not drawn.
    """
    spanned, heights, *_ = zip(*columns, *beside, strict=True)
    places = range(min(spanned), max(spanned) + 1, step)
    every = _round_up(len(places) / _MOST_LABELS)
    chart = leather.Chart()
    chart.set_x_scale(leather.Ordinal([f"{at:,}" for at in places]))
    ticks = [f"{at:,}" for at in places if at // step % every == 0]
    chart.add_x_axis(ticks, name=units[0])
    _count_axis(chart, min(0, *heights), max(0, *heights), units[1])
    chart.add_columns([(f"{column.at:,}", column.height) for column in columns])
    drawing = _drawn(chart)
    for bar, column in zip(list(drawing.iter("rect")), columns, strict=True):
        bar.set("class", f"d{column.colour}")
        ElementTree.SubElement(bar, "title").text = column.tooltip
    return _finished(drawing)


def step_chart(points: Sequence[tuple[float, int]], unit: str, colour: int, highest: int) -> Chart:
    """A value that holds from each moment to the next, on a scale up to `highest`."""
    corners = [points[0]]
    for x, y in points[1:]:
        corners += [(x, corners[-1][1]), (x, y)]
    chart = leather.Chart()
    end = points[-1][0] or 1
    ticks = [tick for tick in _ticks(0, end, least=0.001) if tick <= end]
    chart.set_x_scale(_Span(0, end))
    chart.add_x_axis(ticks, lambda value, *_: _short(value), name="seconds")
    _count_axis(chart, 0, highest, unit)
    chart.add_line(corners)
    drawing = _drawn(chart)
    for line in drawing.iter("path"):
        line.set("class", f"d{colour}")
    return _finished(drawing)


class _Span(leather.Linear):
    """A linear scale that ends where it is told to; leather's own picks ends and ticks at will."""

    def __init__(self, low: float, high: float) -> None:
        self._low, self._high = low, high

    def contains(self, value: float) -> bool:
        return self._low <= value <= self._high

    def project(self, value: float, start: float, end: float) -> float:
        return start + (end - start) * (value - self._low) / (self._high - self._low)


def _count_axis(chart: Any, low: int, high: int, unit: str) -> None:
    ticks = _ticks(low, high if high > low else low + 1, least=1)
    chart.set_y_scale(_Span(ticks[0], ticks[-1]))
    chart.add_y_axis(ticks, lambda value, *_: _short(abs(value)), name=unit)


def _ticks(low: float, high: float, least: float) -> list[float]:
    step = _round_up((high - low) / 5, least)
    return [step * i for i in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _round_up(value: float, least: float = 1) -> float:
    """The next of 1, 2, 5, 10, 20 and so on."""
    power = 10 ** math.floor(math.log10(max(value, least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= value)


def _short(value: float) -> str:
    for size, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"


def _drawn(chart: Any) -> ElementTree.Element:
    drawing: ElementTree.Element = chart.to_svg_group(_WIDTH, _HEIGHT)
    drawing.remove(drawing[0])  # the background
    return drawing


def _finished(drawing: ElementTree.Element) -> Chart:
    for element in drawing.iter():
        element.attrib = {
            key: _LONG_DECIMAL.sub(r"\1", value)
            for key, value in element.attrib.items()
            if value and key not in _LEATHER_STYLE
        }
    return Chart(Markup(ElementTree.tostring(drawing, encoding="unicode")))
