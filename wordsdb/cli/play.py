"""Rolling, simulating and auditing rounds."""

import typer

app = typer.Typer()
