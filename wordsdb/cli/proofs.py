"""Proving that a board is the best."""

import typer

app = typer.Typer()
