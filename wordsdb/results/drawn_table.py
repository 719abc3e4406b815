"""A table that has a picture, which a notebook shows."""

from collections.abc import Callable

from wordsdb.results.table import Table, columns_of, types_of


class DrawnTable(Table):
    """A result that can draw itself."""

    _picture: Callable[[], str]

    def to_svg(self) -> str:
        """The picture, as the text of an SVG file."""
        return self._picture()

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _repr_html_(self) -> str:
        # A notebook that is offered both shows only the HTML.
        return self.to_svg() + super()._repr_html_()


def drawn(table: Table, picture: Callable[[], str]) -> DrawnTable:
    made = DrawnTable(table.columns, columns_of(table), table.note, types_of(table))
    made._picture = picture
    return made
