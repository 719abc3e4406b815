"""Results go to standard output; messages and progress bars go to standard error."""

import re
import sys
from collections.abc import Callable, Iterable
from typing import Any

from wordsdb import Step, Table, WordsDBError
from wordsdb.cli.flags import with_flags
from wordsdb.results.cells import printable
from wordsdb.results.formats import render

_BAR = "{desc}: {percentage:3.0f}%|{bar}| {remaining} left{postfix}"
_COUNT = "{desc}: {n_fmt} in {elapsed}{postfix}"


class Bars:
    """A progress callback that draws one tqdm bar at a time, and only on a terminal."""

    def __init__(self) -> None:
        self._bar: Any = None

    def __call__(self, step: Step) -> None:
        if step.done is None:
            say(step.label)
        elif sys.stderr.isatty():
            self._draw(step)

    def _draw(self, step: Step) -> None:
        label = printable(step.label)
        if self._bar is None or self._bar.desc != label:
            from tqdm import tqdm

            self.close()
            self._bar = tqdm(
                desc=label,
                total=step.total,
                initial=step.done or 0,
                bar_format=_BAR if step.total else _COUNT,
                unit_scale=True,
                leave=False,
                miniters=0,
                smoothing=0,
                dynamic_ncols=True,
            )
        self._bar.total = step.total and max(step.total, step.done or 0)
        self._bar.set_postfix_str(printable(step.note), refresh=False)
        self._bar.update(step.done - self._bar.n)

    def clear(self) -> None:
        if self._bar is not None:
            self._bar.clear()

    def close(self) -> None:
        if self._bar is not None:
            self._bar.close()
            self._bar = None


bars = Bars()


def say(message: str) -> None:
    bars.clear()
    print(printable(with_flags(message)), file=sys.stderr, flush=True)


def write(pieces: Iterable[bytes]) -> None:
    for piece in pieces:
        if sys.stdout.isatty():
            bars.clear()
            text = piece.decode(errors="replace")  # CSV and JSON keep some control characters
            piece = re.sub(r"[^\t\n]+", lambda run: printable(run[0]), text).encode()
        sys.stdout.buffer.write(piece)
        sys.stdout.buffer.flush()


def write_lines(lines: Iterable[str]) -> None:
    """Text for people, which is the result itself."""
    bars.close()
    write(["".join(printable(line).rstrip() + "\n" for line in lines).encode()])


def show(result: Table | Iterable[Table], form: str) -> None:
    """Prints a table, with its note, or a stream of tables as it comes."""
    if not isinstance(result, Table):
        write(render(result, form))
        return
    bars.close()
    if len(result) or not result.note or form != "table":
        write(render([result], form))
    if result.note:
        say(result.note)


def show_work(work: Callable[[], Any], show_it: Callable[..., None], *how: Any) -> None:
    """Prints what `work` gives, even if that could not be stored."""
    try:
        result = work()
    except (WordsDBError, KeyboardInterrupt) as failure:
        if (unstored := getattr(failure, "result", None)) is not None:
            show_it(unstored, *how)
        raise
    show_it(result, *how)
