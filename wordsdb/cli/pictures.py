"""Reports and pictures."""

import typer

app = typer.Typer()
