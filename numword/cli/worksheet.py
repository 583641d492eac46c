"""`numword worksheet`."""

import click


@click.command()
def worksheet() -> None:
    raise NotImplementedError
