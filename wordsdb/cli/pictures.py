"""Reports and pictures."""

from pathlib import Path
from typing import Annotated

import typer
from typer import Option

from wordsdb.cli.output import write
from wordsdb.output_files import written_whole

app = typer.Typer()

Svg = Annotated[
    str | None, Option("--svg", metavar="FILE", help="Also draw a picture; - prints only that.")
]


def save_picture(picture: str, to: str, database: Path) -> None:
    if to == "-":
        write([picture.encode()])
        return
    with written_whole(Path(to), database) as draft:
        draft.write_bytes(picture.encode())
