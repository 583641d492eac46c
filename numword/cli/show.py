"""`numword show`."""

import click

from numword.cli import console
from numword.cli.options import Request, generating


@click.command()
@generating
@click.argument("mode", type=str.lower)
@click.argument("number", type=int, metavar="N")
@click.option("--solve", is_flag=True, help="Also show a solution.")
@console.showing_progress()
def show(request: Request, mode: str, number: int, solve: bool) -> None:
    """Draw one stage in the terminal, as in `numword show math 37`."""
    from numword.modes import MODES
    from numword.pipeline import one_stage

    project = request.project()
    tier, stage = one_stage(project, mode, number)
    name = tier.shown_name(project.settings.site.tier_names)
    console.result(f"{mode} stage {number}, tier {stage.tier} ({name})")
    console.result(*MODES[mode].draw(stage, solve))
