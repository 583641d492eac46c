"""`numword export`."""

from pathlib import Path

import click

from numword import console
from numword.cli.options import OutputFile, Request, generating


@click.command()
@generating
@click.option("--out", type=OutputFile(".json"), help="The pack file.  [default: standard output]")
def export(request: Request, out: Path | None) -> None:
    """Write the proven stages as a JSON pack."""
    from numword.files import write_file
    from numword.packfile import dump_pack
    from numword.pipeline import proven_pack

    pack = proven_pack(request.project(), request.jobs)
    if out is None or out == Path("-"):
        click.echo(dump_pack(pack), nl=False)
    else:
        write_file(out, dump_pack(pack))
        console.result(f"Wrote {console.tally(pack)} to {out}.")
