"""Chains and ladders as a table that can draw itself."""

from collections import ChainMap
from itertools import islice

from wordsdb.topics.words.spelt_table import SpeltTable


class ChainTable(SpeltTable):
    """Chains, ladders, or counts of chains by length, which can draw themselves."""

    def to_svg(self) -> str:
        """A picture of the chains or ladders as a tree, or of the counts as a chart."""
        from wordsdb.report import charts, tree

        names = list(self._spellings)
        place = f" in {' and '.join(names)}" if names else ""
        if "word_count" in self.columns and len(self):
            counts = dict(zip(self.column("length"), self.column("word_count"), strict=True))
            return charts.lengths_picture(counts, f"Growable words{place}")
        kind = "ladder" if "ladder" in self.columns else "chain"
        rows = list(islice(self, tree.MAX_PATHS))
        owners = {
            word: [names.index(row["only_in"])]
            for row in (rows if len(names) > 1 else ())
            for word in row["missing_links"].split(", ")
        }
        spellings = ChainMap(*map(dict, self._spellings.values()))
        labels = tree.Labels(names, owners, spellings)
        return tree.picture(kind, [row[kind] for row in rows], len(self), place, self.note, labels)

    def _repr_svg_(self) -> str:
        return self.to_svg()

    def _repr_html_(self) -> str:
        # A notebook that is offered both shows only the HTML.
        return self.to_svg() + super()._repr_html_()
