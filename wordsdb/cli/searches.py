"""Searching for the best boards."""

import typer

app = typer.Typer()
