"""A chart's axes: where a value lies, and which round values are labelled."""

import math
from typing import NamedTuple

_ABOUT_TICKS = 5
_MOST_LABELS = 7


class Axis(NamedTuple):
    """Runs from the value `low` to `high`. `labels` maps some values to their texts."""

    unit: str
    low: float
    high: float
    labels: dict[float, str]

    def share(self, value: float) -> float:
        """How far along `value` lies, from 0 to 1."""
        return (value - self.low) / (self.high - self.low)


def count_axis(unit: str, lowest: int, highest: int) -> Axis:
    """Ends at round numbers. Counts below zero are labelled without a sign."""
    ticks = _ticks(lowest, max(highest, lowest + 1), least_step=1)
    return Axis(unit, ticks[0], ticks[-1], {tick: _short(abs(tick)) for tick in ticks})


def column_axis(unit: str, places: range) -> Axis:
    """Has room for a column centred on each of `places`."""
    every = round_up(len(places) / _MOST_LABELS)
    labelled = [at for at in places if at // places.step % every == 0]
    half = places.step / 2
    return Axis(unit, places[0] - half, places[-1] + half, {at: f"{at:,}" for at in labelled})


def time_axis(seconds: float) -> Axis:
    end = seconds or 1
    ticks = _ticks(0, end, least_step=0.001)
    return Axis("seconds", 0, end, {tick: _short(tick) for tick in ticks if tick <= end})


def round_up(value: float, least: float = 1) -> float:
    """The next of 1, 2, 5, 10, 20 and so on."""
    power = 10 ** math.floor(math.log10(max(value, least)))
    return next(power * factor for factor in (1, 2, 5, 10) if power * factor >= value)


def _ticks(low: float, high: float, least_step: float) -> list[float]:
    step = round_up((high - low) / _ABOUT_TICKS, least_step)
    return [step * i for i in range(math.floor(low / step), math.ceil(high / step) + 1)]


def _short(value: float) -> str:
    for size, suffix in ((1e9, "B"), (1e6, "M"), (1e3, "k")):
        if value >= size:
            return f"{value / size:g}{suffix}"
    return f"{value:g}"
