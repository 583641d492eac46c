"""`numword tune`."""

import click


@click.command()
def tune() -> None:
    raise NotImplementedError
