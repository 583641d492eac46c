"""`numword tune`."""

import click

from numword.cli import console
from numword.cli.console import progress_bar
from numword.cli.options import Request, force_option, generating


@click.command()
@generating
@click.option(
    "--mode",
    "modes",
    type=str.lower,
    multiple=True,
    metavar="MODE",
    help="Tune only this mode. May be given again.  [default: all that are on]",
)
@click.option(
    "--boards",
    type=click.IntRange(1, 1_000),
    default=16,
    show_default=True,
    metavar="N",
    help="Boards to try for each stage.",
)
@force_option
def tune(request: Request, modes: tuple[str, ...], boards: int, force: bool) -> None:
    """Choose boards that make the difficulty rise evenly.

    A modelled player tries several boards for each stage. The choices are saved beside the
    settings, where every later build finds them.
    """
    from numword.config.boards import claim_boards, path_for
    from numword.difficulty import tuning
    from numword.system.parallel import all_cores

    project = request.project()
    with console.showing_progress():
        schedules = tuning.tunable(project, modes)
    if graded := [mode for mode in modes or project.game.modes if mode not in schedules]:
        console.result(f"Nothing to tune in {', '.join(graded)}: a Sweep's tier sets its grade.")
    if not schedules:
        return
    if not force:
        claim_boards(path_for(project), schedules)
    with progress_bar("Tuning", tuning.games_to_tune(schedules, boards)) as progress:
        path, pack = tuning.tune(
            project, schedules, boards=boards, jobs=request.jobs or all_cores(), progress=progress
        )
    console.result(
        f"Chose boards for {console.tally(pack)}.",
        f"Wrote {path}. Keep it beside your settings, and see the result with `numword report`.",
    )
