"""Options that say which words are common, and which are to be avoided."""

from typing import Annotated

from typer import Option

Common = Annotated[
    str | None,
    Option(
        metavar="LIST",
        help="The common words: a dictionary or a file. Default for English: enable-common.",
    ),
]
Avoid = Annotated[bool, Option("--avoid", help="No offensive word can be traced on the board.")]
AvoidList = Annotated[
    list[str] | None,
    Option(metavar="LIST", help="Avoid the words of this dictionary or file. Repeat for more."),
]
Allow = Annotated[
    list[str] | None,
    Option(metavar="WORD", help="Do not avoid this word, or any within it. Repeat for more."),
]
