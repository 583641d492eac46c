"""`numword report`."""

import json
from pathlib import Path

import click

from numword.cli import console
from numword.cli.console import progress_bar
from numword.cli.options import OUTPUT, Request, force_option, generating
from numword.errors import EXIT_UNPROVEN

_DEFAULT_PAGE = Path("report.html")


@click.command()
@generating
@click.option(
    "--out",
    type=OUTPUT,
    help=f"The page to write.  [default: {_DEFAULT_PAGE}; none with --json or --check]",
)
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
@click.option("--check", is_flag=True, help="Exit with 1 if a limit of fair play is missed.")
@click.option(
    "--plays",
    type=click.IntRange(1, 10_000),
    default=100,
    show_default=True,
    metavar="N",
    help="Modelled games of each stage.",
)
@force_option
def report(
    request: Request, out: Path | None, as_json: bool, check: bool, plays: int, force: bool
) -> None:
    """Measure how hard each stage is, with a modelled player.

    The player is a model, and has never been checked against people.
    """
    from numword import pipeline
    from numword.difficulty.survey import survey
    from numword.report.figures import figures, summary
    from numword.report.page import report_page
    from numword.site.inputs import input_files
    from numword.system import outputs
    from numword.system.parallel import all_cores

    page = out or (None if as_json or check else _DEFAULT_PAGE)
    if force and not page:
        raise click.UsageError("--force has no file to replace. Add --out FILE, or leave it out.")
    project, jobs = request.project(), request.jobs or all_cores()
    if page:
        outputs.reject_collisions({"--out": [page]}, input_files(project))
        outputs.REPORT.claim(page, force=force)
    with console.showing_progress():
        pack = pipeline.proven_pack(project, request.jobs_for(project))
    pack, boards = pack.renamed(project.settings.site.tier_names), pipeline.boards_of(project, pack)
    with progress_bar("Playing", plays * len(pack.stages)) as progress:
        surveys = survey(pack, boards, project.settings, plays=plays, jobs=jobs, progress=progress)
    if as_json:
        click.echo(json.dumps(figures(surveys, plays), indent=2))
    else:
        console.result(*summary(surveys, practice=pack.is_practice))
    if page:
        outputs.REPORT.write(page, report_page(surveys, pack, project, plays), force=force)
        (console.notice if as_json else console.result)(f"Wrote {page}.")
    if check and any(each.failures for each in surveys):
        raise click.exceptions.Exit(EXIT_UNPROVEN)
