"""What is said of a proof, in the terminal and the report alike."""

from typing import NamedTuple

from wordsdb.results.cells import counted


class Claim(NamedTuple):
    """What a finished proof establishes. Without `at_least`, only that `best` is the most."""

    objective: str
    fixed: str | None
    boards_possible: int
    at_least: int | None
    best: int | None
    listed: int

    def __str__(self) -> str:
        among = f"{self.boards_possible:,} boards"
        if self.fixed:
            among += f" that fit {self.fixed}"
        if self.at_least is None:
            return f"none of the {among} has more than {amount(self.best or 0, self.objective)}"
        least = amount(self.at_least, self.objective)
        if not self.listed:
            return f"none of the {among} reaches {least}"
        verb = "reaches" if self.listed == 1 else "reach"
        return f"of {among}, {self.listed:,} (up to symmetry) {verb} {least}"


def amount(value: int, objective: str) -> str:
    return counted(value, objective.removesuffix("s"))


def duration(seconds: float) -> str:
    for unit, length in (("hours", 3600), ("minutes", 60)):
        if seconds >= 2 * length:
            return f"{float(f'{seconds / length:.3g}'):,.10g} {unit}"
    return f"{seconds:.1f} s"
