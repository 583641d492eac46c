"""`numword verify`."""

import json
from dataclasses import asdict
from pathlib import Path

import click

from numword.cli import console
from numword.cli.options import FILE, Request, UserPath, generating
from numword.errors import EXIT_UNPROVEN, count


@click.command()
@generating
@click.option("--pack", "frozen", type=FILE, help="Prove this pack file.")
@click.option("--site", type=UserPath(), metavar="DIR", help="Prove a built site's data.")
@click.option("--against", type=FILE, help="Also list the stages that differ from this pack.")
@click.option("--json", "as_json", is_flag=True, help="Print the result as JSON.")
@console.showing_progress()
def verify(
    request: Request, frozen: Path | None, site: Path | None, against: Path | None, as_json: bool
) -> None:
    """Prove that every stage is solvable and clean.

    Generates the stages afresh, unless --pack or --site is given. Exits with 1 if a stage fails,
    or differs from those of --against.
    """
    from numword import api, pipeline
    from numword.pack import changes
    from numword.packfile import read_flawless_pack, read_pack
    from numword.site.check import verify_site

    if frozen and site:
        raise click.UsageError("Give --pack or --site, not both.")
    project = request.project(frozen=bool(frozen or site))
    published = read_pack(against) if against else None
    if site:
        pack, failures = verify_site(site, project.game)
    elif frozen:
        pack = read_flawless_pack(frozen)
        failures = api.verify(pack, project)
    else:
        pack, failures = pipeline.pack_and_failures(project, request.jobs_for(project))
    changed = list(changes(published, pack)) if published else []

    ok = not (failures or changed)
    if as_json:
        faults = [{"mode": f.mode, "stage": f.stage, "cause": f.cause} for f in failures]
        report = {"ok": ok, "stages": len(pack.stages), "failures": faults}
        click.echo(json.dumps(report | {"changes": list(map(asdict, changed))}, indent=2))
    else:
        found = f"Found {count(len(failures), 'failure')} in" if failures else "Proved"
        console.result(*map(str, failures), f"{found} {console.tally(pack)}.")
        if against:
            tiers = sum(change.stage is None for change in changed)
            differing = count(len(changed) - tiers, "stage")
            differing += f" and {count(tiers, 'tier')}" if tiers else ""
            console.result(*map(str, changed), f"Different from {against}: {differing}.")
    if not ok:
        raise click.exceptions.Exit(EXIT_UNPROVEN)
